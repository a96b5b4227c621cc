// The marks on a board of seeds or of a race that show what may be pointed at, and what that would do.

import { svg } from "./dom.js";
import { seedTargets } from "./seeds.js";
import { isSpot, numberOf } from "./ways.js";

/** @typedef {import("./board.js").Board} Board */

/**
 * The figure that a move along a way sets out with.
 * @param {Board} board
 * @param {string} source
 */
export function figureOn(board, source) {
  return isSpot(source) ? (board.shownOn(numberOf(source))?.piece.figure ?? null) : numberOf(source);
}

/**
 * A ring round each thing that can be taken up, or a dot where the one that has been would land.
 * @param {Board} board
 * @param {string[]} path
 * @param {string[]} open
 */
export function cues(board, path, open) {
  const { layout } = board;
  const held = path[0] === undefined ? null : figureOn(board, path[0]);
  return [...open, ...path].flatMap((target) => {
    const stop = layout.byTarget.get(target);
    if (!stop || layout.surface === "heaps") return [];
    const count = board.countOn(stop);
    const circle = (/** @type {string} */ kind, /** @type {number} */ below, /** @type {number} */ r) => {
      const { x, y } = layout.level(stop, below);
      return svg("circle", { class: kind, cx: x, cy: y, r });
    };
    if (stop.dock) {
      const side = 100 * stop.dock.size - 6;
      const box = { x: stop.x - side / 2, y: stop.y - side / 2, width: side, height: side, rx: side / 5 };
      return svg("rect", { class: path.includes(target) ? "ready held" : "ready", ...box });
    }
    if (path.includes(target)) return circle("ready held", count - 1, board.painter.radius + 3);
    if (count === 0) return circle("option", 0, 14);
    if (held === null) return circle("ready", count - 1, layout.surface === "pits" ? 52 : board.painter.radius + 3);
    if (figureOn(board, target) !== held) return circle("prey", count - 1, 46);
    return circle("option joins", count, 14);
  });
}

/**
 * Shows faintly what pointing at a target would do, if that is to take from a heap or to move a piece at once.
 * @param {Board} board
 * @param {string} target
 * @param {Choice | null | undefined} choice
 */
export function preview(board, target, choice) {
  const { layout, painter, picture } = board;
  const seed = choice && seedTargets(layout, picture.seeds).find((it) => it.target === target);
  if (seed) return svg("rect", { class: "taken", ...seed.taken, rx: 26 });
  const [source = "", goal = ""] = choice?.ways.at(-1) ?? [];
  const [stop, figure] = [layout.byTarget.get(goal), figureOn(board, source)];
  if (!stop || figure === null) return null;
  const { x, y } = layout.level(stop, figureOn(board, goal) === figure ? board.countOn(stop) : 0);
  return svg("g", { transform: `translate(${x} ${y})` }, painter.draw({ figure }));
}
