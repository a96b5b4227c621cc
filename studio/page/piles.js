// What lies on a board of seeds or of a race, where a spot can hold many things and a move takes them from place to place.

import { svg } from "./dom.js";
import { POINT_HEIGHT } from "./layout.js";
import { drawSeeds, scattered } from "./seeds.js";

/** @typedef {import("./layout.js").Stop} Stop */
/** @typedef {Map<string, Map<number, number>>} Counts By target, how many there are of each figure. */

/** What stands for a figure where there are only seeds. */
const SEED = -1;
/** In milliseconds. A move that would take longer than `whole` is hurried. */
const TIMES = { lift: 170, drop: 210, hop: 105, run: 800, flight: 280, lead: 620, whole: 6000 };
/** A piece hops over at most so many spots, and otherwise flies. */
const MOST_HOPS = 24;

/** @param {Picture} picture */
function countsOf({ pieces, seeds, docked, board }) {
  /** @type {Counts} */
  const counts = new Map();
  for (const { spot, figure, crowd } of pieces) counts.set(`s${spot}`, new Map(crowd?.length ? crowd : [[figure, 1]]));
  for (const [spot, count] of seeds.entries()) counts.set(`s${spot}`, new Map([[SEED, count]]));
  for (const [index, { target, figure }] of board.docks.entries())
    counts.set(target, new Map([[figure ?? SEED, docked[index] ?? Number.POSITIVE_INFINITY]]));
  return counts;
}

/** @type {(count: number, x: number, y: number) => SVGElement} */
function tally(count, x, y) {
  const text = Number.isFinite(count) ? String(count) : "∞";
  const width = 20 + 15 * text.length;
  const plate = svg("rect", { x: -width / 2, y: -17.5, width, height: 35, rx: 17.5 });
  return svg("g", { class: "tally", transform: `translate(${x} ${y})` }, plate, svg("text", {}, text));
}

export class Piles {
  /** When all that is moving will have come to rest. */
  endsAt = 0;
  /** @type {Counts} What is drawn, which in the middle of a move is not yet the picture. */
  #counts = new Map();
  /** @type {Map<string, {look: string, element: SVGGElement}>} */
  #drawn = new Map();
  /** @type {Picture | null} */
  #picture = null;
  #flier = svg("g", { class: "flier" });
  /** Counts the moves, so that one which is still being shown can tell that it is out of date. */
  #moves = 0;
  /** Whether the first transfer of the next move has been made by hand. */
  #isCarried = false;

  /**
   * @param {import("./layout.js").Layout} layout
   * @param {import("./pieces.js").Painter} painter
   * @param {SVGGElement} layer
   */
  constructor(layout, painter, layer) {
    this.layout = layout;
    this.painter = painter;
    this.layer = layer;
  }

  /**
   * @param {Picture} picture
   * @param {Transfer[]} transfers How it came from the last picture. Without any, it is there at once.
   */
  show(picture, transfers) {
    const [before, isCarried] = [this.#picture, this.#isCarried];
    const contents = (/** @type {Picture | null} */ it) => JSON.stringify([it?.pieces, it?.seeds, it?.docked]);
    [this.#picture, this.#isCarried] = [picture, false];
    if (transfers.length === 0 && !isCarried && contents(before) === contents(picture)) return;
    this.#rest(before ?? picture, false);
    if (isCarried && transfers[0]) this.#transfer(transfers[0]);
    this.#play(picture, transfers.slice(isCarried ? 1 : 0));
  }

  /**
   * Shows a piece where it was dropped, before the library has confirmed it.
   * @param {Transfer} transfer
   */
  carry(transfer) {
    if (this.#picture) this.#rest(this.#picture, false);
    this.#isCarried = true;
    this.#transfer(transfer);
    this.#draw();
  }

  /**
   * The piece that would be taken from a spot or a dock.
   * @param {string} target
   * @param {number} figure
   * @returns {SVGGElement | null}
   */
  top(target, figure) {
    const all = this.#drawn.get(target)?.element.querySelectorAll(`[data-figure="${figure}"]`) ?? [];
    return /** @type {SVGGElement | undefined} */ ([...all].at(-1)) ?? null;
  }

  /**
   * @param {Picture} picture
   * @param {boolean} isDrawn
   */
  #rest(picture, isDrawn) {
    [this.#counts, this.endsAt] = [countsOf(picture), 0];
    this.#moves++;
    this.#flier.remove();
    if (isDrawn) this.#draw();
  }

  /** @type {(target: string | null, figure: number | null, change: number) => void} */
  #add(target, figure, change) {
    if (target === null) return;
    const pile = this.#counts.get(target) ?? new Map();
    this.#counts.set(target, pile.set(figure ?? SEED, Math.max((pile.get(figure ?? SEED) ?? 0) + change, 0)));
  }

  /** @param {Transfer} transfer */
  #transfer({ from, to, figure, count }) {
    this.#add(from, figure, -count);
    this.#add(to, figure, count);
  }

  /**
   * The stops by which a transfer goes, and how long it takes.
   * @param {Transfer} transfer
   */
  #course({ from, to, figure }) {
    const { byTarget, plan, surface } = this.layout;
    const stopsAt = (/** @type {(string | null)[]} */ targets) => targets.flatMap((it) => byTarget.get(it ?? "") ?? []);
    const ends = stopsAt([from, to]);
    if (figure === null)
      return { stops: ends, time: from === null ? TIMES.drop : to === null ? TIMES.lift : 2 * TIMES.drop };
    if (plan.course?.leads.some((it) => `s${it.from}` === from && `s${it.to}` === to))
      return { stops: ends, time: TIMES.lead };
    const spots = plan.course?.routes.find((it) => it.color === this.painter.figures[figure]?.color)?.spots ?? [];
    const route = [`r${figure}`, ...spots.map((spot) => `s${spot}`)];
    const [start, end] = [route.indexOf(from ?? ""), route.indexOf(to ?? "")];
    if (surface === "points" || start < 0 || end <= start || end - start > MOST_HOPS)
      return { stops: ends, time: TIMES.flight };
    return { stops: stopsAt(route.slice(start, end + 1)), time: Math.min(TIMES.hop * (end - start + 1), TIMES.run) };
  }

  /**
   * @param {Picture} picture
   * @param {Transfer[]} transfers
   */
  async #play(picture, transfers) {
    const [move, legs] = [this.#moves, transfers.map((transfer) => ({ ...transfer, ...this.#course(transfer) }))];
    const whole = legs.reduce((sum, leg) => sum + leg.time, 0);
    const haste = Math.min(TIMES.whole / whole, 1);
    this.endsAt = performance.now() + Math.min(whole, TIMES.whole);
    /** @type {{seeds: number, over: Stop[]}} */
    const hand = { seeds: 0, over: [] };
    for (const { from, to, figure, count, stops, time } of legs) {
      const isSown = figure === null && (from === null || to === null);
      if (isSown && to === null) hand.seeds = count;
      const way = isSown && from === null ? [...hand.over, ...stops] : stops;
      const start = way[0] && this.#placeOn(way[0], -1);
      this.#add(from, figure, -count);
      this.#draw();
      const places = way.map((stop, index) => (index === 0 && start ? start : this.#placeOn(stop, 0)));
      const load = figure === null ? scattered(isSown ? hand.seeds : count) : [this.painter.draw({ figure })];
      await this.#fly(load, places, time * haste, isSown);
      if (move !== this.#moves) return;
      this.#add(to, figure, count);
      if (isSown) Object.assign(hand, { seeds: hand.seeds - (to === null ? 0 : 1), over: stops });
    }
    this.#rest(picture, true);
  }

  /**
   * Where the top piece of a stop lies, or with `above` at 0 where the next would.
   * @param {Stop} stop
   * @param {number} above
   */
  #placeOn(stop, above) {
    const count = [...(this.#counts.get(stop.target)?.values() ?? [])].reduce((sum, it) => sum + it, 0);
    return this.layout.level(stop, count + above);
  }

  /**
   * @param {SVGElement[]} load
   * @param {{x: number, y: number}[]} places With only one, it is lifted there, and fades unless it is `isSown`.
   * @param {number} duration
   * @param {boolean} isSown
   */
  #fly(load, places, duration, isSown) {
    this.#flier.remove();
    this.#flier = svg("g", { class: "flier" }, load);
    this.layer.append(this.#flier);
    const at = (/** @type {{x: number, y: number}} */ { x, y }, scale = 1) => ({
      transform: `translate(${x}px, ${y - (isSown ? 26 : 0)}px) scale(${scale})`,
      easing: "ease-in-out",
    });
    const frames = places.map((place) => at(place, isSown ? 1.1 : 1));
    const rising = places.flatMap((place) => [at(place), { ...at(place, 1.1), opacity: isSown ? 1 : 0 }]);
    if (places.length === 0) this.#flier.remove();
    else this.#flier.animate(places.length > 1 ? frames : rising, { duration, fill: "forwards" });
    return new Promise((done) => setTimeout(done, duration));
  }

  #draw() {
    const pieces = new Map(this.#picture?.pieces.map((piece) => [`s${piece.spot}`, piece]));
    for (const stop of this.layout.stops) {
      const pile = [...(this.#counts.get(stop.target) ?? [])].filter(([figure, count]) => count > 0 || figure === SEED);
      const piece = pieces.get(stop.target);
      const [look, old] = [JSON.stringify([pile, piece?.isPromoted, piece?.isCaptured]), this.#drawn.get(stop.target)];
      if (old?.look === look) continue;
      const [[figure, count] = [0, 0]] = pile;
      const parts = figure === SEED ? drawSeeds(this.layout, stop, count) : this.#pieces(stop, pile, piece);
      const attributes = {
        transform: `translate(${stop.x} ${stop.y})`,
        "data-pile": stop.place?.site.name ?? stop.target,
      };
      const element = svg("g", { ...attributes, "data-count": pile.reduce((sum, [, it]) => sum + it, 0) }, parts);
      old?.element.remove();
      this.layer.prepend(element);
      this.#drawn.set(stop.target, { look, element });
    }
  }

  /**
   * The pieces on a stop, round its middle: up a point, in a yard, or else a stack for each color.
   * @param {Stop} stop
   * @param {[number, number][]} pile
   * @param {Piece | undefined} piece
   */
  #pieces(stop, pile, piece) {
    const { layout, painter } = this;
    /** @type {(figure: number, x: number, y: number, scale: number) => SVGElement} */
    const one = (figure, x, y, scale) => {
      const names = { "data-spot": stop.place?.site.name, "data-piece": painter.name(figure), "data-figure": figure };
      const body = painter.draw(piece?.figure === figure ? piece : { figure }, layout.isFlipped);
      return svg("g", { class: "piece", transform: `translate(${x} ${y})scale(${scale})`, ...names }, body);
    };
    const times = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index);
    const whole = pile.reduce((sum, [, count]) => sum + count, 0);
    // Their own numbers would hide them.
    const isThronged = pile.length > 2 && pile.some(([, count]) => count > (pile.length > 4 ? 1 : 9));
    const parts = pile.flatMap(([figure, count], index) => {
      if (stop.place && layout.surface === "points") {
        const up = (/** @type {number} */ level) => layout.level(stop, level).y - stop.y;
        const pieces = times(Math.min(count, POINT_HEIGHT)).map((level) => one(figure, 0, up(level), 1));
        return count > POINT_HEIGHT ? [...pieces, tally(count, 0, up(count))] : pieces;
      }
      const size = stop.dock?.size ?? 1;
      if (size > 2 && count <= 4) {
        const far = 15 * size;
        return times(count).map((nth) => one(figure, nth % 2 ? far : -far, nth < 2 ? -far : far, size / 3.6));
      }
      const angle = (2 * Math.PI * index) / pile.length;
      const [far, scale] =
        pile.length === 1
          ? [0, stop.dock && layout.surface === "wood" ? 0.85 : 1]
          : pile.length < 5
            ? [22, 0.62]
            : [31, 0.42];
      const [x, y] = [-far * Math.cos(angle), far * Math.sin(angle)];
      const layers = times(Math.min(count, 3));
      const stack = layers.map((layer) => one(figure, x, y + scale * (3 * layers.length - 3 - 6 * layer), scale));
      if (count === 1 || isThronged) return stack;
      const corner = `translate(${x + 28 * scale} ${y + 28 * scale})scale(${Math.max(scale, 0.6)})`;
      return [...stack, svg("g", { transform: corner }, tally(count, 0, 0))];
    });
    return isThronged ? [...parts, svg("g", { transform: "scale(.6)" }, tally(whole, 0, 0))] : parts;
  }
}
