// A board that knows no rules: it is told the pieces, and what to mark.

import { drawDice } from "./dice.js";
import { capitalized, counted, html, put, styled, svg } from "./dom.js";
import { boxOf, Layout, path, STEP } from "./layout.js";
import { Painter, paintOf, penMark } from "./pieces.js";
import { Piles } from "./piles.js";
import { drawDots, drawSurface, lineOf } from "./surface.js";

/** @typedef {import("./layout.js").Place} Place */

const SLIDE = { duration: 180, easing: "cubic-bezier(.3,.1,.2,1)" };
const LAYERS = /** @type {const} */ ([
  "surface",
  "under",
  "chosen",
  "pieces",
  "over",
  "dice",
  "lights",
  "options",
  "values",
  "targets",
]);

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Board {
  layers = /** @type {Record<typeof LAYERS[number], SVGGElement>} */ (
    Object.fromEntries(
      LAYERS.map((name) => [name, svg("g", { class: name, "aria-hidden": name !== "targets" && "true" })]),
    )
  );
  /** What never changes is in pictures of its own, so that a move does not have it laid out and painted again. */
  #sheets = [LAYERS.slice(0, 1), LAYERS.slice(1, -1), LAYERS.slice(-1)].map((names) =>
    svg(
      "svg",
      {},
      names.map((name) => this.layers[name]),
    ),
  );
  element = html("div", { class: "board" }, this.#sheets);
  /** @type {Map<Spot, {piece: Piece, look: string, element: SVGGElement}>} */
  #shown = new Map();
  #planText = "";
  /** @type {Piles | null} It takes the place of `#shown` on a board of seeds or of a race. */
  piles = null;

  /**
   * @param {Picture} picture
   * @param {boolean} isFlipped
   */
  constructor(picture, isFlipped = false) {
    this.picture = picture;
    this.layout = new Layout(picture.board, isFlipped);
    this.painter = new Painter(picture);
    this.show(picture, isFlipped, null);
  }

  /**
   * @param {Picture} picture
   * @param {boolean} isFlipped
   * @param {[Spot, Spot][] | null} slides How the pieces got there. Without it, nothing is animated.
   * @param {Transfer[]} transfers The same for piles.
   */
  show(picture, isFlipped, slides, transfers = []) {
    const planText = JSON.stringify([
      picture.board,
      picture.figures,
      picture.smallBoards.map((it) => it.spots),
      isFlipped,
    ]);
    const isNew = planText !== this.#planText;
    this.picture = picture;
    if (isNew) {
      this.#planText = planText;
      this.layout = new Layout(picture.board, isFlipped);
      this.painter = new Painter(picture);
      const { width, height, surface } = this.layout;
      for (const sheet of this.#sheets) sheet.setAttribute("viewBox", `0 0 ${width} ${height}`);
      this.element.dataset.surface = surface;
      styled(this.element, { width, height });
      put(this.layers.surface, drawSurface(this.layout, picture));
      put(this.layers.pieces);
      this.#shown.clear();
      const hasPiles = picture.board.course !== null || picture.seeds.length > 0;
      this.piles = hasPiles ? new Piles(this.layout, this.painter, this.layers.pieces) : null;
    }
    this.#markBelow();
    if (this.piles) this.piles.show(picture, isNew || isStill() ? [] : transfers);
    else this.#place(picture.pieces, isNew ? null : slides);
    this.#markAbove();
    if (isNew) this.showDice(false);
  }

  /**
   * Lays the dice on the board, and says whether it has room for them.
   * @param {boolean} isThrown
   */
  showDice(isThrown) {
    const [{ surface, width, height, places }, { dice }] = [this.layout, this.picture];
    const hasRoom = dice !== null && (surface === "table" || surface === "points");
    put(this.layers.dice);
    if (!hasRoom) return false;
    const drawn = drawDice(dice, isThrown);
    const field = boxOf(places, STEP / 2);
    const [x, room, most] =
      surface === "table"
        ? [width / 2, width - 60, 1.3]
        : [field.x + 0.75 * field.width + 25, field.width / 2 - 70, 0.9];
    const transform = `translate(${x} ${height / 2})scale(${Math.min(room / drawn.width, most)})`;
    put(this.layers.dice, svg("g", { transform }, drawn.element));
    return true;
  }

  /**
   * Shows an arrival before the library has confirmed it.
   * @param {Piece} piece
   * @param {Spot | null} from
   * @param {boolean} isAnimated
   */
  anticipate(piece, from, isAnimated) {
    const others = this.picture.pieces.filter(({ spot }) => spot !== from && spot !== piece.spot);
    this.#place([...others, piece], isAnimated ? (from === null ? [] : [[from, piece.spot]]) : null);
  }

  /**
   * @param {Spot} spot
   * @returns {{piece: Piece, element: SVGGElement | null} | undefined}
   */
  shownOn(spot) {
    if (!this.piles) return this.#shown.get(spot);
    const piece = this.picture.pieces.find((it) => it.spot === spot);
    return piece && { piece, element: this.piles.top(`s${spot}`, piece.figure) };
  }

  /**
   * How many pieces or seeds a stop has.
   * @param {import("./layout.js").Stop} stop
   */
  countOn({ place, dock }) {
    const { seeds, docked, board } = this.picture;
    if (dock) return docked[board.docks.findIndex((it) => it.target === dock.target)] ?? Number.POSITIVE_INFINITY;
    const piece = place && this.shownOn(place.spot)?.piece;
    if (!piece) return seeds[place?.spot ?? -1] ?? 0;
    return Math.max(
      (piece.crowd ?? []).reduce((sum, [, count]) => sum + count, 0),
      1,
    );
  }

  /**
   * What a stop is, and what it holds.
   * @param {import("./layout.js").Stop} stop
   */
  inWords(stop) {
    const [{ place, dock }, { painter }] = [stop, this];
    if (dock) {
      const count = Number.isFinite(this.countOn(stop)) ? this.countOn(stop) : "any number";
      return `${capitalized(painter.name(dock.figure ?? -1))}: ${count} ${dock.target.startsWith("r") ? "in reserve" : "finished"}`;
    }
    const piece = place && this.shownOn(place.spot)?.piece;
    const crowd = piece?.crowd?.map(([figure, count]) => counted(count, painter.name(figure))).join(" and ");
    const nothing = this.picture.seeds.length > 0 ? counted(this.countOn(stop), "seed") : "empty";
    return `${place?.site.name}, ${crowd || (piece ? painter.name(piece.figure) : nothing)}`;
  }

  /**
   * @param {Piece[]} pieces
   * @param {[Spot, Spot][] | null} slides
   */
  #place(pieces, slides) {
    const [before, isAnimated] = [this.#shown, slides !== null && !isStill()];
    // A piece that was anticipated is no longer where it set out from.
    const sources = new Map((slides ?? []).filter(([from]) => before.has(from)).map(([from, to]) => [to, from]));
    const departed = new Set(sources.values());
    this.#shown = new Map();
    for (const piece of pieces) {
      const place = this.layout.bySpot.get(piece.spot);
      if (!place) continue;
      const look = [piece.figure, piece.origin ?? "", +!!piece.isPromoted, +!!piece.isCaptured].join();
      const [old, from] = [before.get(piece.spot), this.layout.bySpot.get(sources.get(piece.spot) ?? -1)];
      const stays = old?.look === look && !from;
      const element = stays ? old.element : this.#draw(piece, place);
      this.#shown.set(piece.spot, { piece, look, element });
      if (stays) continue;
      this.layers.pieces.append(element);
      if (isAnimated) element.firstElementChild?.animate(...this.#entrance(place, from, old !== undefined));
    }
    for (const [spot, { element }] of before) {
      if (this.#shown.get(spot)?.element === element) continue;
      element.classList.remove("piece");
      if (!isAnimated || departed.has(spot)) element.remove();
      else element.animate({ opacity: [1, 0] }, { duration: 240, fill: "forwards" }).onfinish = () => element.remove();
    }
  }

  /**
   * @param {Piece} piece
   * @param {Place} place
   */
  #draw(piece, place) {
    const ends = this.layout.ends(place);
    const body = ends
      ? svg("g", {}, svg("path", { class: "drawn", d: path(ends) }))
      : this.painter.draw(piece, this.layout.isFlipped);
    const attributes = { class: "piece", transform: `translate(${place.x} ${place.y})`, "data-spot": place.site.name };
    return svg("g", { ...attributes, "data-piece": this.painter.name(piece.figure) }, body);
  }

  /**
   * @param {Place} to
   * @param {Place | undefined} from
   * @param {boolean} replaces
   * @returns {[PropertyIndexedKeyframes, KeyframeAnimationOptions]}
   */
  #entrance(to, from, replaces) {
    if (from) return [{ transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] }, SLIDE];
    if (replaces) return [{ transform: ["scaleX(0)", "none"] }, { duration: 300, easing: "ease-out" }];
    if (this.layout.surface !== "rack")
      return [{ transform: ["scale(.6)", "none"], opacity: [0.4, 1] }, { duration: 120 }];
    return [
      { transform: [`translateY(${STEP / 2 - to.y}px)`, "none"] },
      { duration: 11 * Math.sqrt(to.y), easing: "ease-in" },
    ];
  }

  /**
   * Fills a spot, in the shape that suits the board.
   * @param {Place} place
   * @param {string} kind
   */
  patch(place, kind) {
    const { layout } = this;
    if (layout.ends(place)) return svg("path", { class: `${kind} stroke`, d: lineOf(layout, place) });
    if (layout.surface === "points") return svg("path", { class: kind, d: layout.spike(place) });
    if (layout.surface === "heaps")
      return svg("rect", { class: kind, x: place.x - 44, y: place.y - 24, width: 88, height: 48, rx: 12 });
    const isRound = ["grid", "lines", "holes", "rack", "boxes", "pits"].includes(layout.surface);
    if (isRound) return svg("circle", { class: kind, cx: place.x, cy: place.y, r: 50 });
    return svg("path", { class: kind, d: layout.outline(place, layout.surface === "paper" ? 0.86 : 1) });
  }

  #markBelow() {
    const { layout, picture } = this;
    const patches = (/** @type {Spot[]} */ spots, /** @type {string} */ kind) =>
      layout.placesOf(spots).map((it) => this.patch(it, kind));
    const next = picture.smallBoards.filter((it) => it.isNext);
    put(
      this.layers.under,
      next.map((it) => svg("rect", { class: "next", ...boxOf(layout.placesOf(it.spots), 42), rx: 12 })),
      patches(picture.locked, "locked"),
      patches(picture.cloaked, "cloaked"),
      patches(picture.exclusive, "exclusive"),
      patches(picture.last, "last"),
      layout.placesOf(picture.checked).map(({ x, y }) => svg("circle", { class: "checked", cx: x, cy: y, r: 50 })),
    );
  }

  #markAbove() {
    const { layout, picture } = this;
    const bonds = picture.bonds.flatMap((spots) => {
      const places = layout.placesOf(spots);
      const paint = paintOf(picture.figures[this.#shown.get(spots[0] ?? -1)?.piece.figure ?? -1]?.color ?? "");
      const joints = places.flatMap((one) =>
        places
          .filter((it) => it.spot > one.spot && Math.hypot(it.x - one.x, it.y - one.y) < STEP + 1)
          .map((it) => boxOf([one, it], 40)),
      );
      const layer = (/** @type {import("./dom.js").Attributes} */ look) =>
        svg(
          "g",
          look,
          joints.map((box) => svg("rect", { ...box, rx: 14 })),
        );
      const seams = joints.map(({ x, y, width, height }) =>
        width > height ? `M${x + width / 2} ${y + 12}v56` : `M${x + 12} ${y + height / 2}h56`,
      );
      const seam = svg("path", { d: seams.join(""), stroke: paint.ink, "stroke-width": 3, opacity: 0.5 });
      return [layer({ stroke: paint.edge, "stroke-width": 4 }), layer({ fill: paint.fill }), seam];
    });
    const claims = picture.smallBoards.flatMap(({ spots, owner }) => {
      if (!owner) return [];
      const box = boxOf(layout.placesOf(spots), 42);
      const transform = `translate(${box.x + box.width / 2} ${box.y + box.height / 2})scale(${Math.min(box.width, box.height) / 85})`;
      return [
        svg("rect", { class: "veil", ...box, rx: 12 }),
        svg("g", { transform }, penMark(owner.color, owner.mark)),
      ];
    });
    const stones = layout.surface === "grid" || layout.surface === "holes" ? layout.placesOf(picture.last) : [];
    const newest = stones.filter(
      ({ spot }) => picture.figures[this.#shown.get(spot)?.piece.figure ?? -1]?.body === "stone",
    );
    put(
      this.layers.over,
      bonds,
      drawDots(layout),
      claims,
      newest.map(({ x, y }) => svg("circle", { class: "newest", cx: x, cy: y, r: 21 })),
      layout.placesOf(picture.deciding).map(({ x, y }) => svg("circle", { class: "deciding", cx: x, cy: y, r: 45 })),
    );
  }

  /**
   * Lights up the spots and pieces that a rule is about.
   * @param {Subject | null} subject
   */
  light(subject) {
    const isMeant = (/** @type {number} */ index) => {
      const figure = this.picture.figures[index];
      return (
        figure &&
        subject?.kinds.includes(figure.kind) &&
        (subject.colors.length === 0 || subject.colors.includes(figure.color))
      );
    };
    const pieces = this.layout.placesOf(this.picture.pieces.filter((it) => isMeant(it.figure)).map((it) => it.spot));
    put(
      this.layers.lights,
      this.layout.placesOf(subject?.spots ?? []).map((place) => this.patch(place, "lit-spot")),
      pieces.map(({ x, y }) => svg("circle", { class: "lit-piece", cx: x, cy: y, r: 46 })),
    );
  }
}
