// Draws a card, which is 100 units wide and 140 high, and a chip.

import { drawing } from "./art.js";
import { capitalized, svg } from "./dom.js";
import { drawn, paintOf } from "./pieces.js";

const [BLACK, RED] = ["#1f1d22", "#c4201b"];
/**
 * The suits that everyone knows, each in about 26 units round the origin.
 * @type {Record<string, {ink: string, d: string, sign: string}>}
 */
const SUITS = {
  spades: {
    ink: BLACK,
    sign: "♠",
    d: "M0-13C4-7 12-3 12 3c0 6-7 8-10.5 3.5Q2 11 5 13H-5q3-2 3.5-6.5C-5 11-12 9-12 3c0-6 8-10 12-16z",
  },
  hearts: {
    ink: RED,
    sign: "♥",
    d: "M0 13C-4 6-12.5 2-12.5-5c0-8 10-10 12.5-2 2.5-8 12.5-6 12.5 2 0 7-8.5 11-12.5 18z",
  },
  diamonds: { ink: RED, sign: "♦", d: "M0-14Q4.5-6.5 11 0 4.5 6.5 0 14-4.5 6.5-11 0-4.5-6.5 0-14z" },
  clubs: {
    ink: BLACK,
    sign: "♣",
    d: "M-3.5-2a6 6 0 1 1 7 0 6 6 0 1 1-2 8.5Q2 11 5 13H-5q3-2 3.5-6.5a6 6 0 1 1-2-8.5z",
  },
};
/** Any other suit has the ink of the color that it is named after, or else the next of these, and a shape of its own. */
const INKS = new Map(
  Object.entries({
    black: BLACK,
    red: RED,
    blue: "#1c56b8",
    green: "#1b7238",
    purple: "#7435b8",
    orange: "#c25a00",
    yellow: "#9c7a00",
    gold: "#9c7a00",
    pink: "#c22d75",
    gray: "#5f636a",
    white: "#5f636a",
    brown: "#74461c",
  }),
);
const SHAPES = [
  "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z",
  "M-10-10h20v20h-20z",
  "M0-12 13 10H-13z",
  "M0-13 4-4l9 1-7 6 2 9-8-5-8 5 2-9-7-6 9-1z",
  "M-4-12h8v8h8v8H4v8h-8V4h-8v-8h8z",
  "M4-12A12 12 0 1 0 11 5 10 10 0 0 1 4-12z",
  "M0 12 13-10H-13z",
  "M-6-11H6L12 0 6 11H-6L-12 0z",
  "M-12-5h24v10h-24z",
  "M4-13-9 3h7l-2 10L9-3H2z",
  "M-11-11h22L-11 11h22z",
  "M0-13 4-4 13 0 4 4 0 13-4 4-13 0-4-4z",
];
/** By number, the rows of a card's pips: how far down each lies, and how many it has. */
const PIPS = [
  [
    [-34, 1],
    [34, 1],
  ],
  [
    [-34, 1],
    [0, 1],
    [34, 1],
  ],
  [
    [-34, 2],
    [34, 2],
  ],
  [
    [-34, 2],
    [0, 1],
    [34, 2],
  ],
  [
    [-34, 2],
    [0, 2],
    [34, 2],
  ],
  [
    [-34, 2],
    [-17, 1],
    [0, 2],
    [34, 2],
  ],
  [
    [-34, 2],
    [-17, 1],
    [0, 2],
    [17, 1],
    [34, 2],
  ],
  [
    [-36, 2],
    [-12, 2],
    [0, 1],
    [12, 2],
    [36, 2],
  ],
  [
    [-36, 2],
    [-24, 1],
    [-12, 2],
    [12, 2],
    [24, 1],
    [36, 2],
  ],
];

/** @param {string} suit */
const known = (suit) => (Object.hasOwn(SUITS, suit) ? SUITS[suit] : undefined);

/**
 * A suit's name, after its sign if it has one. The selector keeps emoji away.
 * @param {string} suit
 */
export function suitInWords(suit) {
  const sign = known(suit)?.sign;
  return sign ? `${sign}\ufe0e ${capitalized(suit)}` : capitalized(suit);
}

/** @param {CardFace} face */
function suitOf({ suit, suitNumber }) {
  if (suit === null) return { ink: BLACK, d: null };
  return (
    known(suit) ?? { ink: INKS.get(suit) ?? [...INKS.values()][suitNumber % 6] ?? BLACK, d: SHAPES[suitNumber] ?? null }
  );
}

/**
 * Writing that is made smaller until it fits a width.
 * @param {string} text
 * @param {{x?: number, y: number, size: number, width: number}} place
 */
function writing(text, { x = 0, y, size, width }) {
  return svg("text", { x, y, "font-size": Math.min(size, (1.65 * width) / [...text].length) }, text);
}

/** @param {CardFace} face */
function front(face) {
  const { ink, d } = suitOf(face);
  const pip = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ size) =>
    d && svg("path", { d, transform: `translate(${x} ${y})scale(${size} ${y > 0 && x > -30 ? -size : size})` });
  const corner = () => [
    writing([...face.index].slice(0, 3).join(""), { x: -34, y: -52, size: 29, width: 28 }),
    pip(-34, -27, 0.76),
  ];
  const rows = d ? PIPS[Number(face.rank) - 2] : undefined;
  const art = drawing(face.rank === "jack" ? "knight" : face.rank);
  const middle = () => {
    if (rows) return rows.flatMap(([y = 0, count]) => (count === 1 ? [0] : [-13.5, 13.5]).map((x) => pip(x, y, 0.7)));
    if (d && ["ace", "1"].includes(face.rank)) return [pip(0, 0, 1.75)];
    if (art) {
      const paint = { fill: ink === BLACK ? "#3d4f86" : ink, edge: BLACK, ink: paintOf("white").fill };
      const frame = svg("rect", { class: "court", x: -21, y: -44, width: 42, height: 88, rx: 5 });
      return [frame, drawn(art, paint, "translate(0 -1)scale(.58 .82)")];
    }
    return [writing(capitalized(face.rank), { y: d ? 4 : 0, size: 40, width: d ? 56 : 80 })];
  };
  const suit = face.suit && !known(face.suit) && writing(face.suit, { x: 8, y: -59, size: 12, width: 50 });
  return svg("g", { fill: ink }, corner(), svg("g", { transform: "rotate(180)" }, corner()), middle(), suit);
}

/**
 * A card round the origin. Without a face it shows its back.
 * @param {CardFace | null} face
 */
function drawCard(face) {
  const stock = svg("rect", { class: "stock-of-card", x: -49.5, y: -69.5, width: 99, height: 139, rx: 8 });
  if (face) return [stock, front(face)];
  const field = { x: -43, y: -63, width: 86, height: 126, rx: 4 };
  return [
    stock,
    svg("rect", { ...field, fill: "url(#lattice)" }),
    svg("path", { d: "M0-24 17 0 0 24-17 0z", fill: "#27447f", stroke: "#f3e9cf", "stroke-width": 3 }),
  ];
}

/**
 * A card by itself.
 * @param {CardFace | null} face
 * @param {string} [label] Without one, it is only for the eye.
 */
export function cardPicture(face, label) {
  const name = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { class: "playing-card", viewBox: "-50 -70 100 140", ...name }, drawCard(face));
}

/**
 * Some chips in a stack, which stands on the origin.
 * @param {number} count
 */
export function drawChips(count) {
  return Array.from({ length: Math.min(count, 7) }, (_, level) =>
    svg(
      "g",
      { class: `chip tone-${level % 2}`, transform: `translate(${level % 3 === 1 ? 1.5 : 0} ${-8 * level})` },
      svg("path", { d: "M-26 0v6a26 12 0 0 0 52 0v-6z" }),
      svg("ellipse", { rx: 26, ry: 12 }),
      svg("ellipse", { class: "dashes", rx: 20, ry: 8.5 }),
    ),
  );
}

/**
 * A game of cards in the gallery: a hand, and above it what lies in the middle.
 * @param {Spread} spread
 */
export function cardThumbnail({ hands, trick, table, pile, pot, lastTrick, areFaceDown }) {
  const at = (/** @type {string} */ transform, /** @type {CardFace | null} */ face) =>
    svg("g", { transform }, drawCard(face));
  const own = hands[0]?.cards ?? [];
  const held = areFaceDown ? [null, null, null] : own.filter((_, index) => own.length < 8 || index % 2 === 0);
  const played = (trick?.length ? trick : (lastTrick?.plays ?? [])).map(([, face]) => face);
  const shared = [...(pile?.top ? [null, pile.top] : []), ...(table?.cards ?? []), ...played].slice(0, 3);
  const middle = shared.length > 0 ? shared : Array(Math.min(hands[1]?.unseen ?? 0, 3)).fill(null);
  const offset = (/** @type {number} */ index, /** @type {unknown[]} */ all) => index - (all.length - 1) / 2;
  return svg(
    "svg",
    { class: "board playing-card", viewBox: "-200 -200 400 400" },
    svg("rect", { class: "cloth", x: -196, y: -196, width: 392, height: 392, rx: 20 }),
    middle.map((face, index) => at(`translate(${92 * offset(index, middle)} -104)scale(.84)`, face)),
    held.map((face, index) =>
      at(`translate(0 400)rotate(${6.8 * offset(index, held)})translate(0 -325)scale(1.1)`, face),
    ),
    pot ? svg("g", { transform: "translate(138 130)scale(1.3)" }, drawChips(pot)) : null,
  );
}
