// The drawings of pieces, by their names. Each fills a square of 100 units.

/**
 * @typedef {object} Art
 * @property {string[]} shapes Filled, from back to front.
 * @property {string[]} [pairs] Shapes that are drawn behind those, and once more in mirror image.
 * @property {string} [lines] Strokes on top.
 * @property {boolean} [stands] Whether it can stand on a square by itself, like a piece of chess.
 * @property {string} [beside] The name of a second drawing, half hidden behind this one.
 */

/** @type {(x: number, y: number, radius: number) => string} */
const ball = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
/** @type {(x: number, y: number) => string} */
const dot = (x, y) => ball(x, y, 1.3);
/** @type {(y: number, width: number) => string} */
const collar = (y, width) => `M${50 - width / 2} ${y}h${width}a3.5 3.5 0 0 1 0 7h${-width}a3.5 3.5 0 0 1 0-7z`;

const BASE = "M24 88h52a3 3 0 0 0 3-3v-2a6 6 0 0 0-6-6H27a6 6 0 0 0-6 6v2a3 3 0 0 0 3 3z";
const SMALL_BASE = "M29 88h42a3 3 0 0 0 3-3v-2a6 6 0 0 0-6-6H32a6 6 0 0 0-6 6v2a3 3 0 0 0 3 3z";
const STEM = "M33 77c7-7 11-14 11-24h12c0 10 4 17 11 24z";

/** @type {Art} */
const KNIGHT = {
  stands: true,
  shapes: [
    "M29 77c0-12 8-18 15-24 2-2 3-4 3-7-4 3-8 4-12 6l-5 5c-3 2-7 1-10-2-2-2-2-5-1-8 4-7 8-12 11-18 2-4 5-6 8-8l1-10 8 8c20 1 29 20 26 58z",
    BASE,
  ],
  lines: `${dot(37, 33)}M55 28c8 6 11 20 11 40`,
};

/** @type {Record<string, Art>} */
const DRAWINGS = {
  pawn: { stands: true, shapes: [STEM, ball(50, 35, 12.5), collar(46, 22), SMALL_BASE] },
  rook: {
    stands: true,
    shapes: ["M31 77l4-37h30l4 37z", "M27 16h10v8h8v-8h10v8h8v-8h10v17l-7 7H34l-7-7z", BASE],
    lines: "M37 69h26",
  },
  knight: KNIGHT,
  bishop: {
    stands: true,
    shapes: [
      "M32 77c7-4 10-8 11-13h14c1 5 4 9 11 13z",
      "M50 19c11 8 18 17 18 26 0 6-3 10-7 13H39c-4-3-7-7-7-13 0-9 7-18 18-26z",
      ball(50, 15, 5),
      collar(58, 26),
      BASE,
    ],
    lines: "M57 32l-8 13",
  },
  queen: {
    stands: true,
    shapes: [
      "M30 77l2-11-15-35 18 18-2-27 12 24 5-29 5 29 12-24-2 27 18-18-15 35 2 11z",
      ball(16, 28, 4.5) + ball(32, 19, 4.5) + ball(50, 14, 4.5) + ball(68, 19, 4.5) + ball(84, 28, 4.5),
      BASE,
    ],
    lines: "M37 67h26",
  },
  king: {
    stands: true,
    shapes: [
      "M47 7h6v6h6v6h-6v12h-6V19h-6v-6h6z",
      "M50 27c5 0 8 4 8 10l-8 17-8-17c0-6 3-10 8-10z",
      "M30 77l2-11C21 59 15 51 18 42c4-11 23-12 32 6 9-18 28-17 32-6 3 9-3 17-14 24l2 11z",
      BASE,
    ],
    lines: "M37 67h26M50 53v8",
  },
  archbishop: { ...KNIGHT, beside: "bishop" },
  chancellor: { ...KNIGHT, beside: "rook" },
  counsellor: { stands: true, shapes: [STEM, "M38 46l-7-22 12 9 7-16 7 16 12-9-7 22z", collar(46, 24), SMALL_BASE] },
  khon: {
    stands: true,
    shapes: ["M50 13c2 11 19 20 19 36 0 8-4 14-10 17l8 11H33l8-11c-6-3-10-9-10-17 0-16 17-25 19-36z", BASE],
    lines: "M38 49h24",
  },
  elephant: {
    stands: true,
    pairs: ["M38 29C24 16 9 26 13 44c2 11 12 17 25 12z", "M39 52c-2 8-6 13-12 16 9 1 15-4 18-10z"],
    shapes: ["M50 19c11 0 17 8 17 19 0 9-5 15-10 20v19H43V58c-5-5-10-11-10-20 0-11 6-19 17-19z", BASE],
    lines: `${dot(42, 38)}${dot(58, 38)}M47 62h6M47 69h6`,
  },
  cannon: {
    stands: true,
    shapes: ["M19 55l55-32a4 4 0 0 1 5 1l5 9a4 4 0 0 1-1 5L31 75a11.5 11.5 0 0 1-12-20z", ball(52, 68, 18)],
    lines: `${ball(52, 68, 11)}M52 57v22M41 68h22`,
  },
  lance: { stands: true, shapes: ["M46 42h8v35h-8z", "M50 8l14 28-10 8h-8l-10-8z", SMALL_BASE], lines: "M50 22v14" },
  gold: { shapes: ["M50 10l11 27 29 2-22 19 7 28-25-15-25 15 7-28-22-19 29-2z"] },
  silver: { shapes: ["M50 10l11 29 29 11-29 11-11 29-11-29-29-11 29-11z"] },
  crown: { shapes: ["M22 66l-7-36 21 15 14-24 14 24 21-15-7 36z", "M22 71h56v8H22z"] },
  fox: { shapes: ["M50 86 18 56l-3-40 25 17h20l25-17-3 40z"], lines: `M32 50l9 5M68 50l-9 5${ball(50, 73, 2)}` },
  hound: {
    pairs: ["M38 22C22 22 11 40 13 62c9 2 15-5 18-16z"],
    shapes: ["M37 22h26c5 10 5 24 3 35-1 15-7 25-16 25s-15-10-16-25c-2-11-2-25 3-35z"],
    lines: `${dot(42, 44)}${dot(58, 44)}${ball(50, 65, 2.5)}M50 68v7`,
  },
  goose: {
    shapes: [
      "M10 29l14-5c2-9 17-10 19 1 1 9-7 17-6 25 10-6 26-2 37-4l14-7c0 24-15 42-38 42-17 0-27-9-27-24 0-9 7-16 7-24z",
    ],
    lines: `${dot(33, 25)}M43 61c8 8 20 6 28-3`,
  },
  hare: {
    pairs: ["M41 50C29 37 27 16 33 7c10 6 15 23 15 41z"],
    shapes: [ball(50, 66, 22)],
    lines: `${dot(41, 62)}${dot(59, 62)}M46 73l4 3 4-3`,
  },
  tiger: {
    pairs: [ball(26, 26, 11)],
    shapes: [ball(50, 53, 33)],
    lines: `M50 23v12M39 26l3 7M61 26l-3 7M19 54h10M71 54h10M23 67l8-4M77 67l-8-4M50 63v6M41 72q9 2 9-3 0 5 9 3${dot(38, 48)}${dot(62, 48)}`,
  },
  goat: {
    pairs: ["M43 33C40 17 30 9 18 12c9 4 13 13 14 25z", "M35 39l-23 6c7 7 16 7 25 4z"],
    shapes: ["M35 31h30l2 17-9 28-8 16-8-16-9-28z"],
    lines: `${dot(42, 48)}${dot(58, 48)}M46 68l4 3 4-3`,
  },
  rock: { shapes: ["M15 62l9-27 24-15 26 9 12 27-11 22H30z"], lines: "M26 37l20 12 26-18M46 49l4 26" },
  paper: { shapes: ["M24 13h36l17 17v57H24z"], lines: "M59 16v15h15M35 47h31M35 59h31M35 71h20" },
  scissors: {
    pairs: ["M27 9l37 56-9 5-25-38z", ball(33, 76, 14)],
    shapes: [],
    lines: ball(33, 76, 5) + ball(67, 76, 5) + dot(50, 51),
  },
  car: {
    shapes: ["M9 66V53l13-5 11-18h30l13 18 15 5v13z", ball(29, 67, 10), ball(71, 67, 10)],
    lines: "M32 48l6-11h21l7 11z",
  },
  flame: {
    shapes: ["M52 8c2 18 26 28 26 54 0 17-13 28-28 28S22 79 22 63c0-11 5-19 12-26 0 7 2 11 6 13-1-17 2-31 12-42z"],
    lines: "M50 80c-9-5-8-14 0-22 8 8 9 17 0 22z",
  },
  anchor: {
    pairs: ["M50 90C31 88 19 78 16 65l-7 3 6-19 16 13-7 2c4 9 13 14 26 15z"],
    shapes: ["M46 24h8v10h14v8H54v42h-8V42H32v-8h14z", ball(50, 18, 10)],
    lines: ball(50, 18, 3),
  },
  bell: {
    shapes: [ball(50, 80, 9), ball(50, 16, 6), "M14 77c10-9 12-20 13-33 1-16 10-25 23-25s22 9 23 25c1 13 3 24 13 33z"],
    lines: "M27 66h46",
  },
  drum: {
    pairs: ["M14 11l4-4 32 26-3 4z"],
    shapes: ["M16 44c0-16 68-16 68 0v32c0 17-68 17-68 0z"],
    lines: "M17 45c4 13 62 13 66 0M20 54l10 28 13-25 14 28 12-28 10 22",
  },
  egg: {
    shapes: ["M50 9c17 0 31 31 31 51 0 19-13 31-31 31S19 79 19 60C19 40 33 9 50 9z"],
    lines: "M21 56l10-8 10 9 9-9 9 9 10-9 10 8",
  },
  fish: {
    shapes: ["M36 34l17-16 7 20z", "M7 52c15-25 45-26 63-6l22-16-5 22 5 22-22-16C52 78 22 77 7 52z"],
    lines: `${dot(23, 48)}M33 39q8 13 0 26`,
  },
  grape: {
    shapes: [
      "M47 30V10h6v8c6-9 18-9 25-5-5 10-16 12-25 9v8z",
      ball(50, 80, 11),
      ball(39, 61, 11.5),
      ball(61, 61, 11.5),
      ball(28, 41, 11.5),
      ball(72, 41, 11.5),
      ball(50, 41, 11.5),
    ],
  },
  harp: {
    shapes: ["M20 12c22-10 34 20 64 10l2 9-42 52h8v8H18v-8h4z"],
    lines: "M33 22v56M42 26v44M51 31v28M60 34v14M69 35v3",
  },
  key: { shapes: ["M38 44h54v26h-9V56h-6v10h-9V56H38z", ball(27, 50, 20)], lines: ball(23, 50, 6) },
  leaf: {
    shapes: ["M12 86l12-14C12 38 42 14 88 12c0 46-24 76-59 65L17 91z"],
    lines: "M28 73l42-43M42 58V40M42 59h19M55 45V32M56 45h14",
  },
  moon: { shapes: ["M56 10a40 40 0 1 0 32 56A33 33 0 0 1 56 10z"] },
  sun: {
    shapes: ["M50 6l8 20 20-9-5 21 21 12-21 10 6 22-21-8-8 20-8-20-21 8 6-22L6 50l21-12-5-21 20 9z", ball(50, 50, 21)],
  },
  arrow: { shapes: ["M50 10l21 28H55v32l12 18-17-6-17 6 12-18V38H29z"] },
};

/** Other names for the same drawings. */
const LIKENESSES = new Map(
  Object.entries({
    general: "king",
    star: "gold",
    shah: "king",
    amazon: "queen",
    chariot: "rook",
    castle: "rook",
    tower: "rook",
    horse: "knight",
    cardinal: "archbishop",
    marshal: "chancellor",
    soldier: "pawn",
    advisor: "counsellor",
    fers: "counsellor",
    ferz: "counsellor",
    met: "counsellor",
    alfil: "elephant",
    ash: "flame",
    fire: "flame",
    wolf: "fox",
    dog: "hound",
    rabbit: "hare",
  }),
);

/** @param {string} name */
export function drawing(name) {
  return Object.hasOwn(DRAWINGS, name) ? DRAWINGS[name] : undefined;
}

/**
 * The drawing of a piece, unless another of the game has a better claim to it.
 * @param {string} noun
 * @param {string[]} nouns Those of all the game's pieces.
 */
export function artOf(noun, nouns) {
  const likeness = LIKENESSES.get(noun);
  if (!likeness) return drawing(noun);
  const first = nouns.find((other) => LIKENESSES.get(other) === likeness);
  return first === noun && !nouns.includes(likeness) ? drawing(likeness) : undefined;
}
