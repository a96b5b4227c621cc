// After a game: its course as a plot, and the moves at which it turned.

import { button, html, percent, put, quoted, svg } from "./dom.js";
import { nameOf } from "./look.js";
import { complain } from "./messages.js";

const [WIDTH, HEIGHT] = [400, 90];

/** @param {import("./table.js").Table} table */
export function reviewer(table) {
  const element = html("div", { class: "review" });
  let stamp = "";
  const offer = () => put(element, button("Where did it turn?", run, { kind: "primary" }));

  async function run() {
    const [{ look }, points, chart] = [table, /** @type {ReviewPoint[]} */ ([]), html("div", {})];
    if (!look) return;
    const progress = (/** @type {ReviewPoint} */ point) =>
      points.push(point) && put(chart, plot(look, { points, turns: [] }));
    put(
      element,
      chart,
      button("Cancel", () => table.backend.cancel("review")),
    );
    try {
      const review = await table.act("review", null, { lane: "review", progress });
      const turns = review.turns.map((turn) =>
        html(
          "li",
          {},
          html(
            "button",
            { type: "button", class: "plain", onclick: () => table.goTo(turn.at) },
            html("span", {}, told(look, turn)),
          ),
        ),
      );
      put(
        element,
        plot(look, review),
        turns.length > 0
          ? html("ul", { class: "turns" }, turns)
          : html("p", {}, "No one move was found to have turned this game."),
      );
    } catch (error) {
      complain(error);
      offer();
    }
  }

  table.on("look", () => {
    if (table.look?.stamp === stamp) return;
    stamp = table.look?.stamp ?? "";
    table.backend.cancel("review");
    offer();
  });
  return element;
}

/**
 * @param {Look} look
 * @param {Review["turns"][number]} turn
 */
function told(look, { seat, played, better, before, after, exact }) {
  const [from, to] = exact?.map((it) => `a sure ${it}`) ?? [before, after].map((it) => `about ${percent(it)}`);
  return quoted(
    `${nameOf(look, seat)} played \`${played}\`, and went from ${from} to ${to}. Better was \`${better}\`.`,
  );
}

/**
 * A line for each seat that has values, each with its own dashes.
 * @param {Look} look
 * @param {Review} review
 */
function plot(look, { points, turns }) {
  const first = points[0]?.at ?? 0;
  const x = (/** @type {number} */ at) =>
    6 + ((WIDTH - 12) * (at - first)) / Math.max(look.moves.length - 1 - first, 1);
  const y = (/** @type {number} */ value) => 6 + (HEIGHT - 12) * (1 - value);
  const seats = [...new Set(points.map((point) => point.seat))].sort();
  const lines = seats.map((seat, index) => {
    const own = points.flatMap(({ at, value, seat: whose }) =>
      whose === seat && value !== null ? `${x(at)},${y(value)}` : [],
    );
    return svg("polyline", { points: own.join(" "), "stroke-dasharray": index > 0 && `${12 / index} 4` });
  });
  const marks = turns.map(({ at }) => svg("path", { class: "turned", d: `M${x(at + 0.5)} 0V${HEIGHT}` }));
  const whose = seats.map(
    (seat, index) =>
      nameOf(look, seat).replace(/^You$/, "you") +
      (seats.length > 1 ? ` (${["solid", "dashed"][index] ?? "finer dashes"})` : ""),
  );
  const caption = `The score expected for ${whose.join(", ")}, move by move`;
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    svg("path", { class: "level", d: `M0 ${y(0.5)}H${WIDTH}` }),
    marks,
    lines,
  );
  return html("figure", { class: "course" }, chart, html("figcaption", {}, caption));
}
