// What the `hard` bot thinks: the bar, the value of each move on the board, and hints.

import { html, percent, put, styled, svg } from "./dom.js";
import { stored } from "./keep.js";
import { nameOf, ownSeat } from "./look.js";
import { complain } from "./messages.js";
import { paintOf } from "./pieces.js";
import { isSpot, numberOf } from "./ways.js";

/** More estimates than so many would hide the board. */
const MOST_BADGES = 32;
const MOST_LISTED = 6;

/** @param {{value: number | null, exact: Verdict | null}} valued */
function inWords({ value, exact }) {
  return exact ? `sure ${exact}` : value === null ? "not tried" : `about ${percent(value)}`;
}

export class Evaluator {
  #switch = html("input", {
    type: "checkbox",
    checked: stored.getForTab("evaluation") === "on",
    onchange: () => this.#toggle(),
  });
  #details = html("div", { class: "thoughts" });
  element = html(
    "div",
    { class: "evaluation" },
    html("label", { class: "switch" }, this.#switch, "Show the evaluation"),
    this.#details,
  );
  /** @type {Evaluation | null} */
  #found = null;
  #position = "";
  #isAsked = false;
  #isHinting = false;

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./stage.js").Stage} stage
   */
  constructor(table, stage) {
    this.table = table;
    this.stage = stage;
    table.on("look", () => this.#follow());
    table.on("resume", () => (this.#position = ""));
    stage.onPoint = () => this.#mark();
  }

  hint() {
    this.#isHinting = true;
    this.stage.say("Thinking…");
    this.#update();
  }

  #toggle() {
    stored.setForTab("evaluation", this.#switch.checked ? "on" : "off");
    this.#update();
  }

  #follow() {
    const { look, seat } = this.table;
    const position = [look?.stamp, look?.at, seat].join();
    if (position === this.#position) return;
    [this.#position, this.#found, this.#isAsked, this.#isHinting] = [position, null, false, false];
    this.table.backend.cancel("evaluation");
    this.#update();
  }

  async #update() {
    const [{ look, at }, position] = [this.table, this.#position];
    const canKnow = look && (at === null ? !look.result && (!look.keepsSecrets || look.turn) : !look.keepsSecrets);
    const isDue = (this.#switch.checked || this.#isHinting) && canKnow && !this.#isAsked;
    this.#draw(Boolean(isDue));
    if (!isDue) return;
    this.#isAsked = true;
    const found = await this.table.act("evaluate", { at }, { lane: "evaluation" }).catch(complain);
    if (position !== this.#position) return;
    this.#found = found ?? null;
    this.#draw(false);
  }

  /** @param {boolean} isThinking */
  #draw(isThinking) {
    const [{ look }, found, { gauge }] = [this.table, this.#found, this.stage];
    const best = found?.moves[0];
    gauge.hidden = !this.#switch.checked;
    gauge.classList.toggle("stale", !found);
    if (this.#isHinting && best) this.stage.say(`Hint: ${best.label}`);
    this.#mark();
    if (!this.#switch.checked || !look) return put(this.#details);
    if (!found)
      return put(
        this.#details,
        html(
          "p",
          { class: "quiet" },
          isThinking
            ? "Thinking…"
            : look.turn?.isRoll
              ? "The evaluation follows the roll."
              : "There is nothing to evaluate here.",
        ),
      );

    const seat = found.isDuel ? ownSeat(look) : found.seat;
    const value = seat === found.seat ? (found.value ?? 0.5) : 1 - (found.value ?? 0.5);
    const colors = [seat, found.isDuel ? 1 - seat : -1].map((it) => look.seats[it]?.color);
    styled(gauge, {
      value,
      own: paintOf(colors[0] ?? "white").fill,
      other: paintOf(colors[1] ?? (colors[0] === "black" ? "white" : "black")).fill,
    });
    const attributes = {
      role: "meter",
      "aria-valuemin": 0,
      "aria-valuemax": 100,
      "aria-valuenow": Math.round(100 * value),
      "aria-label": `Score expected for ${nameOf(look, seat)}`,
    };
    for (const [name, it] of Object.entries(attributes)) gauge.setAttribute(name, String(it));
    const mover = nameOf(look, found.seat);
    const row = (/** @type {Valued} */ move) =>
      html("li", {}, html("span", {}, move.label), html("span", { class: move.exact }, inWords(move)));
    put(
      this.#details,
      html("p", {}, html("b", {}, `${mover === "You" ? "Your move" : `${mover} to move`}: ${inWords(found)}`)),
      html("p", { class: "quiet" }, `Expected play: ${found.line.slice(0, 8).join("  ")}`),
      html("ul", { class: "valued" }, found.moves.slice(0, MOST_LISTED).map(row)),
    );
  }

  /** A badge stands where a move ends, but on its piece until that is chosen. */
  #mark() {
    const [{ board, hand }, moves] = [this.stage, this.#found?.moves ?? []];
    if (!board || !hand) return;
    const { layout } = board;
    const { lettering } = layout;
    /** Where a mark goes: on the top piece of a pile, but at the foot of a heap. */
    const placeOf = (/** @type {Spot | null | undefined} */ spot) => {
      const stop = layout.byTarget.get(`s${spot}`);
      return stop && (layout.surface === "points" ? layout.level(stop, board.countOn(stop) - 1) : stop);
    };
    const size = Math.min(lettering / 18, 1);
    const chosen = hand.path.filter(isSpot).map(numberOf)[0];
    const shown = this.#switch.checked
      ? moves.filter((it) => it.value !== null && (chosen === undefined || it.from === chosen))
      : [];
    const badges = new Map(
      shown.toReversed().map((move) => [chosen === undefined ? (move.from ?? move.to) : move.to, move]),
    );
    const ranked = [...badges].sort(([, one], [, other]) => moves.indexOf(one) - moves.indexOf(other));
    const badge = (/** @type {[Spot | null, Valued]} */ [spot, { exact, value }]) => {
      const place = placeOf(spot);
      if (!place) return null;
      const transform =
        board.shownOn(spot ?? -1) || board.picture.seeds.length > 0
          ? `translate(${place.x + 24} ${place.y - 31})scale(${0.74 * size})`
          : `translate(${place.x} ${place.y})scale(${size})`;
      const text = exact ? { win: "Win", draw: "Draw", loss: "Loss" }[exact] : Math.round(100 * (value ?? 0));
      const width = exact ? 84 : 58;
      return svg(
        "g",
        { class: `badge ${exact ?? ""}`, transform },
        svg("rect", { x: -width / 2, y: -21, width, height: 42, rx: 21 }),
        svg("text", {}, text),
      );
    };
    const [from, to] = [moves[0]?.from, moves[0]?.to].map(placeOf);
    const isBestShown = to && (this.#isHinting || (this.#switch.checked && chosen === undefined));
    put(
      board.layers.values,
      isBestShown && best(moves[0]?.from === moves[0]?.to ? undefined : from, to),
      ranked.filter(([, move], rank) => rank < MOST_BADGES || move.exact).map(badge),
    );
  }
}

/**
 * An arrow for a move on the board, and a ring for any other.
 * @param {{x: number, y: number} | undefined} from
 * @param {{x: number, y: number}} to
 */
function best(from, to) {
  if (!from) return svg("circle", { class: "best", cx: to.x, cy: to.y, r: 44 });
  const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
  const d = `M20-8H${length - 44}v-16l40 24-40 24v-16H20z`;
  return svg("path", {
    class: "best",
    d,
    transform: `translate(${from.x} ${from.y})rotate(${(angle * 180) / Math.PI})`,
  });
}
