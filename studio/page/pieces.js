// Draws a piece round the origin, in a spot that is 100 units wide.

import { artOf, drawing } from "./art.js";
import { svg } from "./dom.js";

/** @typedef {{fill: string, edge: string, ink: string, emblem?: string}} Paint `ink` shows on `fill`. */
/** @typedef {import("./art.js").Art} Art */

const [DARK, LIGHT, CREAM] = ["#26231f", "#fbf8f1", "#f7e8c6"];

/**
 * Every color but black and white has an emblem, so that nobody has to tell them by their hue.
 * @type {Record<string, Paint>}
 */
const PAINTS = {
  black: { fill: "#2e2d30", edge: "#0c0b0d", ink: "#ece7dc" },
  white: { fill: LIGHT, edge: "#37322b", ink: DARK },
  pink: {
    fill: "#f58cba",
    edge: "#7c2850",
    ink: "#5a1434",
    emblem: "M0 12-12-1A6.6 6.6 0 0 1 0-6 6.6 6.6 0 0 1 12-1z",
  },
  yellow: { fill: "#f6cf35", edge: "#6f5704", ink: "#4d3c00", emblem: "M0-14 4-4 14 0 4 4 0 14-4 4-14 0-4-4z" },
  red: { fill: "#c62d27", edge: "#5c0e0b", ink: LIGHT, emblem: "M0-13 11 0 0 13-11 0z" },
  blue: { fill: "#2262cc", edge: "#0b2656", ink: LIGHT, emblem: "M-9-9H9V9H-9z" },
  green: { fill: "#22803f", edge: "#0a3517", ink: LIGHT, emblem: "M0-12 12 9H-12z" },
  orange: { fill: "#f28a1f", edge: "#6e3702", ink: "#452100", emblem: "M-4-12h8v8h8v8H4v8h-8V4h-8v-8h8z" },
  purple: { fill: "#7b3fc0", edge: "#311356", ink: LIGHT, emblem: "M0 12 12-9H-12z" },
  gray: { fill: "#92969c", edge: "#34373b", ink: "#1c1e20", emblem: "M-12-4h24v8h-24z" },
};
/** @type {Paint} */
const NEUTRAL = { fill: "#6d5a48", edge: "#33281e", ink: "#f0dfc4" };
/** Pieces with these names stand for a spot that is gone. */
const GAPS = ["hole", "pit", "gap", "bite"];
const TILE = { x: -44, y: -44, width: 88, height: 88, rx: 10 };
const PICTURE_INKS = [
  "#1c56b8",
  "#b8860b",
  "#7435b8",
  "#c4201b",
  "#a5683a",
  "#0f7f8c",
  "#8a2466",
  "#c25a00",
  "#4d535c",
  "#1b7238",
];
const PROMOTED = { light: "#b3160f", dark: "#ffb3a1" };

/** @param {string} color */
export function paintOf(color) {
  return PAINTS[color] ?? NEUTRAL;
}

/**
 * @param {Paint} paint
 * @param {string} [transform]
 */
export function emblem(paint, transform) {
  return paint.emblem ? svg("path", { d: paint.emblem, fill: paint.ink, transform }) : null;
}

/**
 * @param {Art} art
 * @param {{fill: string, edge: string, ink: string}} paint
 * @param {string} transform
 * @returns {SVGGElement}
 */
export function drawn(art, paint, transform) {
  const other = art.beside && drawing(art.beside);
  if (other) {
    const parts = [
      drawn(other, paint, "translate(67 56)scale(.84)"),
      drawn({ ...art, beside: "" }, paint, "translate(41 57)scale(.82)"),
    ];
    return svg("g", { transform: `${transform}translate(-50-50)` }, parts);
  }
  const pairs = (art.pairs ?? []).flatMap((d) => [
    svg("path", { d }),
    svg("path", { d, transform: "matrix(-1 0 0 1 100 0)" }),
  ]);
  const shapes = art.shapes.map((d) => svg("path", { d }));
  const lines = art.lines && svg("path", { d: art.lines, fill: "none", stroke: paint.ink });
  const attributes = { class: "art", fill: paint.fill, stroke: paint.edge, transform: `${transform}translate(-50-50)` };
  return svg("g", attributes, pairs, shapes, lines);
}

/**
 * A drawing or some letters, in one ink on a ground.
 * @param {Art | string} face
 * @param {string} ink
 * @param {string} ground
 * @param {number} size As a share of a spot.
 */
function inlay(face, ink, ground, size) {
  if (typeof face !== "string") return drawn(face, { fill: ink, edge: ground, ink: ground }, `scale(${size})`);
  return svg("text", { class: "sign", fill: ink, "font-size": size * ([...face].length > 1 ? 58 : 80) }, face);
}

/**
 * @param {{fill: string, edge: string}} paint
 * @param {number} radius
 * @param {string} sheen
 */
function round({ fill, edge }, radius, sheen) {
  return [
    svg("circle", { class: "shadow", r: radius, cx: 2, cy: 4 }),
    svg("circle", { r: radius, fill, stroke: edge, "stroke-width": 1.5 }),
    svg("circle", { r: radius, fill: `url(#${sheen})` }),
  ];
}

/** @type {(radius: number, stroke: string, opacity?: number) => SVGElement} */
const ring = (radius, stroke, opacity = 0.35) =>
  svg("circle", { r: radius, fill: "none", stroke, "stroke-width": 2, opacity });

/**
 * A cross, a ring or a sign, as if drawn with a pen.
 * @param {string} color
 * @param {string | null} sign
 */
export function penMark(color, sign) {
  const paint = paintOf(color);
  const shape = sign ?? { black: "X", white: "O" }[color];
  const d = { X: "M-24-24 24 24M24-24-24 24", O: "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0" }[shape ?? ""];
  if (!d) return [...round(paint, 34, "sheen"), shape ? inlay(shape, paint.ink, paint.fill, 0.5) : emblem(paint)];
  const stroke = (/** @type {string} */ ink, /** @type {number} */ width) =>
    svg("path", { d, class: "pen", stroke: ink, "stroke-width": width });
  return [stroke(paint.edge, 14), stroke(paint.fill, 10)];
}

function gap() {
  return [
    svg("rect", { x: -49, y: -49, width: 98, height: 98, rx: 8, fill: "#24160b" }),
    svg("rect", { x: -49, y: -37, width: 98, height: 86, rx: 8, fill: "#3d2715" }),
  ];
}

/** Draws the pieces of one game. */
export class Painter {
  /** @param {Picture} picture */
  constructor({ figures, board }) {
    const possible = figures.filter((figure) => figure.canAppear);
    this.figures = figures;
    this.nouns = [...new Set(figures.map((figure) => figure.noun))];
    this.surface = board.decor.surface;
    this.radius =
      { grid: 46, lines: 37, hexagons: 38, holes: 40, rack: 41, track: 33, points: 44 }[
        /** @type {string} */ (this.surface)
      ] ?? 40;
    // A rosette shows round the piece that stands on it.
    if (this.surface === "wood" && board.course?.special.length) this.radius = 34;
    this.isOnSquares = ["checkered", "wood", "felt", "paper", "track"].includes(this.surface);
    // Against black alone, a color shows by being lighter.
    this.needsEmblems =
      new Set(possible.map((it) => it.color).filter((it) => it !== "black" && it !== "neutral")).size > 1;
  }

  /** @param {number} index */
  name(index) {
    return this.figures[index]?.name ?? "";
  }

  /**
   * @param {Omit<Piece, "spot">} piece
   * @param {boolean} isFlipped
   */
  draw(piece, isFlipped = false) {
    const figure = this.figures[piece.figure];
    const parts = figure ? this.#parts(figure, piece, isFlipped) : [];
    const isBadged = piece.isPromoted && figure?.body !== "tile";
    const badge =
      isBadged && svg("circle", { cx: 33, cy: -33, r: 8, fill: PROMOTED.light, stroke: LIGHT, "stroke-width": 3 });
    return svg("g", { class: piece.isCaptured ? "doomed" : null }, parts, badge);
  }

  /**
   * A piece by itself, outside the board.
   * @param {number} figure
   */
  sample(figure) {
    return svg("svg", { class: "sample", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, this.draw({ figure }));
  }

  /**
   * @param {Figure} figure
   * @param {Omit<Piece, "spot">} piece
   * @param {boolean} isFlipped
   * @returns {(SVGElement | null | false)[]}
   */
  #parts(figure, piece, isFlipped) {
    const paint = paintOf(figure.color);
    const face = figure.sign ?? artOf(figure.noun, this.nouns);
    const smallEmblem = this.needsEmblems && emblem({ ...paint, ink: paint.edge }, "translate(-37 -37)scale(.7)");
    if (this.surface === "boxes") return this.#box(figure, paint);
    if (figure.body === "back") return this.#back();
    if (figure.body === "picture") {
      const ink = PICTURE_INKS[figure.kind % PICTURE_INKS.length] ?? DARK;
      return [svg("rect", { ...TILE, fill: LIGHT, stroke: DARK }), inlay(face ?? figure.letter, ink, LIGHT, 0.78)];
    }
    if (figure.body === "mark") return penMark(figure.color, figure.sign);
    if (figure.noun === "cross" && this.nouns.length === 1 && figure.color === "black")
      return penMark("black", figure.sign);
    if (GAPS.includes(figure.noun) && !figure.sign && (figure.color === "neutral" || this.figures.length === 1))
      return gap();
    if (figure.body === "tile") return [this.#tile(figure, piece, isFlipped), smallEmblem];
    if (figure.body === "block") {
      const shown = face ?? (this.nouns.length > 2 || figure.color === "neutral" ? figure.letter : null);
      const block = svg("rect", {
        x: -40,
        y: -40,
        width: 80,
        height: 80,
        rx: 14,
        fill: paint.fill,
        stroke: paint.edge,
      });
      return [block, shown ? inlay(shown, paint.ink, paint.fill, 0.62) : emblem(paint)];
    }
    if (figure.body === "crowned") {
      const crown = figure.sign ?? drawing("crown") ?? figure.letter;
      return [...round(paint, 40, "matt"), ring(33, paint.ink), inlay(crown, paint.ink, paint.fill, 0.52), smallEmblem];
    }
    if (typeof face === "object" && face.stands && this.isOnSquares) return [drawn(face, paint, ""), smallEmblem];
    if (face || figure.body === "token") {
      const [ground, ink] = paint.emblem
        ? [CREAM, paint.ink === LIGHT ? paint.fill : paint.edge]
        : [paint.fill, paint.ink];
      const radius = Math.max(this.radius, 41);
      const rim = paint.emblem ? ring(radius - 5, paint.fill, 1) : ring(radius - 5, ink);
      const inlaid = inlay(face ?? figure.letter, ink, ground, 0.64);
      return [...round({ fill: ground, edge: paint.edge }, radius, "matt"), rim, inlaid, smallEmblem];
    }
    if (figure.body === "stone") return [...round(paint, this.radius, "sheen"), emblem(paint)];
    const rings = this.surface === "felt" ? [] : [ring(32, paint.ink), ring(23, paint.ink, 0.2)];
    return [...round(paint, this.radius, "matt"), ...rings, emblem(paint)];
  }

  /**
   * @param {Figure} figure
   * @param {Omit<Piece, "spot">} piece
   * @param {boolean} isFlipped
   */
  #tile(figure, piece, isFlipped) {
    const isDark = figure.color === "black";
    const paint = paintOf(figure.color);
    const [ground, ink] = isDark
      ? ["#4a3220", CREAM]
      : figure.color === "white"
        ? ["#fcf0d2", DARK]
        : [paint.fill, paint.ink];
    const shown = this.figures[piece.origin ?? piece.figure] ?? figure;
    const face = shown.sign ?? artOf(shown.noun, this.nouns) ?? shown.letter;
    const isTurned = figure.isAtTop !== isFlipped;
    const [d, transform] = ["M0-45 29-33 38 43H-38L-29-33z", isTurned ? "rotate(180)" : ""];
    const faceInk = piece.isPromoted ? PROMOTED[isDark ? "dark" : "light"] : ink;
    return svg(
      "g",
      {},
      svg("path", { d, class: "shadow", transform: `translate(2 3)${transform}` }),
      svg("path", { d, transform, fill: ground, stroke: "#2c1d10", "stroke-width": 2, "stroke-linejoin": "round" }),
      svg("g", { transform: `translate(0 ${isTurned ? -5 : 5})` }, inlay(face, faceInk, ground, 0.62)),
      piece.isPromoted && svg("path", { d: "M-6-32h12M0-38v12", transform, stroke: faceInk, "stroke-width": 4 }),
    );
  }

  /** It has the shape of what is under it. */
  #back() {
    if (this.figures.some((figure) => figure.body === "picture")) {
      const field = { x: -39, y: -39, width: 78, height: 78, rx: 6, fill: "url(#lattice)" };
      return [svg("rect", { ...TILE, fill: LIGHT, stroke: DARK }), svg("rect", field)];
    }
    return [...round({ fill: "#3f6b57", edge: "#16301f" }, 40, "matt"), ring(31, CREAM, 0.6), ring(9, CREAM, 0.6)];
  }

  /**
   * @param {Figure} figure
   * @param {Paint} paint
   */
  #box(figure, paint) {
    const tile = svg("rect", {
      x: -56,
      y: -56,
      width: 112,
      height: 112,
      rx: 16,
      fill: paint.fill,
      stroke: paint.edge,
      opacity: 0.9,
    });
    return [tile, figure.sign ? inlay(figure.sign, paint.ink, paint.fill, 0.8) : emblem(paint, "scale(2)")];
  }
}
