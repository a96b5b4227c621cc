// The parts of a report, each as a plot.

import { capitalized, counted, html, percent, quoted, styled } from "./dom.js";

const MOST_FIRST_MOVES = 8;
const SEATS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/**
 * A bar with its name and its figure, and whiskers for its 95% interval.
 * @param {string} name
 * @param {number} share
 * @param {Span} [interval]
 * @param {string | null} [remark]
 */
function bar(name, share, interval, remark) {
  const whiskers = interval && styled(html("i", {}), { from: interval[0], to: interval[1] });
  const title = interval && `Between ${percent(interval[0])} and ${percent(interval[1])}, 19 times in 20`;
  const figure = share > 0 && share < 0.005 ? "<1%" : percent(share);
  const label = html("span", {}, name, remark && html("small", {}, ` ${remark}`));
  return html(
    "li",
    { title },
    label,
    html("b", {}, figure),
    styled(html("div", { class: "bar" }, whiskers), { share }),
  );
}

/** @type {(note: string | null, rows: HTMLElement[]) => HTMLElement | null} */
const bars = (note, rows) =>
  rows.length === 0
    ? null
    : html("div", {}, html("ul", { class: "bars" }, rows), note && html("p", { class: "quiet" }, note));

/**
 * @param {Sample | null} sample
 * @param {number} players How many seats there are without Chaos.
 */
function results(sample, players) {
  if (!sample?.games) return null;
  const wins = sample.wins.map((count, seat) =>
    bar(seat < players ? `${SEATS[seat]} player` : "Chaos", count / sample.games, sample.win_intervals[seat]),
  );
  const who = sample.bot === "random" ? "" : ` of ${sample.bot}`;
  return bars(counted(sample.games, "game") + who, [
    ...wins,
    bar("Draw", sample.draws / sample.games, sample.draw_interval),
  ]);
}

/** @param {AnalysisReport} report */
function lengths({ lengths, games, mean_length, mean_branching }) {
  if (lengths.length === 0) return null;
  const most = Math.max(...lengths.map((bin) => bin.games));
  const told = lengths.map(
    ({ from, to, games: count }) => `${from === to ? from : `${from} to ${to}`} moves: ${percent(count / games)}`,
  );
  const columns = lengths.map((bin, index) => styled(html("i", { title: told[index] }), { share: bin.games / most }));
  return html(
    "div",
    {},
    html("div", { class: "histogram", role: "img", "aria-label": told.join(", ") }, columns),
    html(
      "div",
      { class: "axis", "aria-hidden": "true" },
      html("span", {}, lengths[0]?.from),
      html("span", {}, `${lengths.at(-1)?.to} moves`),
    ),
    html(
      "p",
      { class: "quiet" },
      `${mean_length.toFixed(1)} moves on average, with ${mean_branching.toFixed(1)} to choose from`,
    ),
  );
}

/** @param {AnalysisReport} report */
function firstMoves({ first_moves }) {
  const all = first_moves.filter((it) => it.same_as === null);
  const isCut = all.length > MOST_FIRST_MOVES;
  const shown = isCut ? [...all.slice(0, MOST_FIRST_MOVES - 3), ...all.slice(-3)] : all;
  const rows = shown.map((it) => bar(it.move, it.score, it.interval, it.value && `sure ${it.value}`));
  return bars(
    `The score in random games${isCut ? `, of the best and the worst of ${all.length}` : ""}. Mirror images count as one.`,
    rows,
  );
}

/**
 * Each has a title, and gives nothing for a report that has not come so far.
 * @type {[string, (report: AnalysisReport, players: number) => HTMLElement | null][]}
 */
export const PLOTS = [
  ["Who wins at random", results],
  ["Who wins between bots", (report, players) => results(report.self_play, players)],
  ["How long games last", lengths],
  [
    "What ends them",
    ({ ending_rules, games }) =>
      bars(null, games ? ending_rules.map((it) => bar(capitalized(it.text), it.games / games)) : []),
  ],
  ["First moves", firstMoves],
  [
    "Whether thinking pays",
    ({ ladder }) =>
      bars(
        "The score of each bot against the one before it",
        ladder.map((it) => bar(`${it.bot} v ${it.against}`, it.score, it.interval)),
      ),
  ],
  [
    "Findings",
    ({ findings }) =>
      findings.length > 0
        ? html(
            "ul",
            { class: "findings" },
            findings.map((it) => html("li", {}, quoted(it))),
          )
        : null,
  ],
];
