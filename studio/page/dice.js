// Draws dice and coins.

import { svg } from "./dom.js";

/** How far apart two dice are. Each is 100 units wide. */
const PITCH = 116;

/** By half of a face, one of each two pips that lie across the middle from each other. */
const PIPS = [
  [],
  [[-25, 25]],
  [
    [-25, 25],
    [25, 25],
  ],
  [
    [-25, 25],
    [25, 25],
    [25, 0],
  ],
];

/**
 * @param {Tray} tray
 * @param {number | null} face
 */
function die({ areCoins, sides }, face) {
  const body = areCoins
    ? [svg("circle", { class: "shadow", r: 48, cx: 2, cy: 5 }), svg("circle", { class: `coin side-${face}`, r: 48 })]
    : [
        svg("rect", { class: "shadow", x: -47, y: -44, width: 98, height: 98, rx: 20 }),
        svg("rect", { class: "cube", x: -49, y: -49, width: 98, height: 98, rx: 20 }),
      ];
  if (face === null) return [...body, svg("text", { class: "blank-face" }, "?")];
  if (areCoins) return [...body, svg("circle", { class: face ? "pip" : "rim", r: face ? 17 : 34 })];
  if (sides > 6) return [...body, svg("text", { class: face > 99 ? "face long" : "face" }, face)];
  const pairs = (PIPS[face >> 1] ?? []).flatMap(([x = 0, y = 0]) => [
    [x, y],
    [-x, -y],
  ]);
  const pips = [...pairs, ...(face % 2 ? [[0, 0]] : [])];
  return [...body, ...pips.map(([cx, cy]) => svg("circle", { class: "pip", cx, cy, r: 9.5 }))];
}

/**
 * The dice in a row round the origin, and how wide that is.
 * @param {Dice} dice
 * @param {boolean} isThrown Whether they are seen to fall.
 */
export function drawDice({ tray, isOld }, isThrown) {
  const width = PITCH * (tray.dice.length + (tray.total === null ? 0 : 1.3));
  const middle = (/** @type {number} */ index) => (index + 0.5) * PITCH - width / 2;
  const dice = tray.dice.map(({ face, isUsed }, index) => {
    const body = svg("g", {}, die(tray, face));
    const start = tray.areCoins ? "scaleY(-1)" : `rotate(${index % 2 ? 200 : -250}deg)`;
    if (isThrown) {
      const transform = [`translateY(-40px) scale(.4) ${start}`, "scale(1.12)", "none"];
      body.animate({ transform, offset: [0, 0.7, 1] }, { duration: 340 + 30 * index, easing: "ease-out" });
    }
    const transform = `translate(${middle(index)} 0)${isUsed ? "scale(.72)" : ""}`;
    return svg("g", { class: isUsed ? "die used" : "die", transform }, body);
  });
  const total =
    tray.total !== null && svg("text", { class: "total", x: middle(dice.length + 0.15) }, `= ${tray.total}`);
  return { element: svg("g", { class: isOld ? "roll old" : "roll" }, dice, total), width };
}

/** @param {Dice} dice */
export function diceInWords({ tray, isOld }) {
  const name = tray.areCoins ? "Coins" : "Dice";
  if (tray.dice[0]?.face === null) return `${name}: not yet thrown`;
  const faces = tray.dice.map(({ face, isUsed }) => (isUsed ? `${face} (used)` : face)).join(", ");
  return `${isOld ? "Last roll" : name}: ${faces}${tray.total === null ? "" : `, which makes ${tray.total}`}`;
}
