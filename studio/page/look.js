// What the stage and the panels read from a look: its seats, its result and its epoch.

import { svg } from "./dom.js";
import { emblem, paintOf } from "./pieces.js";

/**
 * What two looks share if only moves lie between them.
 * @param {Look} look
 */
export function epochOf({ stamp }) {
  return stamp.split(".")[0] ?? "";
}

/**
 * The first seat that is played on this screen, or else the first of all.
 * @param {Look} look
 */
export function ownSeat({ seats }) {
  const own = seats.findIndex((seat) => seat.isMine);
  return Math.max(own, 0);
}

/**
 * What a seat is called on this screen.
 * @param {Look} look
 * @param {number} index
 */
export function nameOf({ seats }, index) {
  const seat = seats[index];
  if (seat?.isMine && seats.filter((it) => it.isMine).length === 1) return "You";
  return seat?.name ?? "";
}

/**
 * A seat's color, or else its number.
 * @param {Seat} seat
 * @param {number} index
 */
export function swatch({ color }, index) {
  const paint = paintOf(color ?? "");
  const inside = color ? emblem(paint) : svg("text", {}, index + 1);
  return svg(
    "svg",
    { class: "swatch", viewBox: "-20 -20 40 40", "aria-hidden": "true" },
    svg("circle", { r: 18, fill: color ? paint.fill : "none" }),
    inside,
  );
}

/** @param {Look} look */
export function verdictOf(look) {
  const winners = look.seats.flatMap((seat, index) => (seat.verdict === "win" ? nameOf(look, index) : []));
  if (winners.length === 0) return look.seats.some((seat) => seat.verdict === "draw") ? "Draw" : "Nobody wins";
  return `${winners.join(" and ")} ${winners.length > 1 || winners[0] === "You" ? "win" : "wins"}`;
}
