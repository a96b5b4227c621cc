// Draws heaps, pits and stores, and the seeds in them.

import { svg } from "./dom.js";
import { SEED_RISE } from "./layout.js";
import { emblem, paintOf } from "./pieces.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** The most seeds that are drawn in a pit or a hand, and in a store. */
const MOST = { pit: 26, store: 60 };
/** How far a store reaches from its middle, and how far outside it or a pit their count stands. */
const STORE = 122;
const COUNT = 22;
const TINTS = 5;

/**
 * The bare pits and stores, with the columns and the way that seeds go between the rows.
 * @param {Layout} layout
 */
export function drawPits({ places, docks, height }) {
  const stores = docks.map(({ x, y }) =>
    svg("rect", { class: "pit", x: x - 50, y: y - STORE, width: 100, height: 2 * STORE, rx: 50 }),
  );
  const pits = places.map(({ x, y }) => svg("circle", { class: "pit", cx: x, cy: y, r: 50 }));
  const columns = places
    .filter(({ site }) => site.row === 1)
    .map(({ x, site }) => svg("text", { class: "coordinate", x, y: height / 2, "font-size": 19 }, site.column));
  const arrows = places.flatMap(({ x, y, site }) => {
    const way = Math.sign((docks[site.row - 1]?.x ?? 0) - x);
    return svg("path", {
      class: "chevron",
      d: `M${x + 53 * way} ${y + 38 * Math.sign(y - height / 2) - 6}l${6 * way} 6 ${-6 * way} 6`,
    });
  });
  return [...stores, ...pits, ...columns, ...arrows];
}

/**
 * The plate on which each heap stands, with its number.
 * @param {Layout} layout
 */
export function drawHeaps(layout) {
  return layout.places.flatMap((place) => [
    svg("rect", { class: "plate", x: place.x - 44, y: place.y - 24, width: 88, height: 48, rx: 12 }),
    svg("text", { class: "coordinate", x: place.x, y: place.y + 50, "font-size": 17 }, `Heap ${place.site.name}`),
  ]);
}

/**
 * Seeds round the origin, as they lie in a sunflower. Those that are there stay where they are when one is added.
 * @param {number} count
 * @param {number} turn Makes one pit unlike the next.
 * @param {boolean} isStore
 */
export function scattered(count, turn = 0, isStore = false) {
  return Array.from({ length: Math.min(count, isStore ? MOST.store : MOST.pit) }, (_, index) => {
    const layer = isStore ? 36 : 13;
    const [distance, angle] = [Math.sqrt(((index % layer) + 0.4) / layer), index * 2.4 + turn];
    const [x, y] = [distance * Math.cos(angle) * 34, distance * Math.sin(angle) * (isStore ? 100 : 34)];
    return bead(x, y, [11.5, 9.5], index + turn, (index + turn) * 67);
  });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {[number, number]} radii
 * @param {number} tint
 * @param {number} degrees
 */
function bead(x, y, [rx, ry], tint, degrees) {
  const transform = `rotate(${degrees % 180})`;
  return svg(
    "g",
    { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` },
    svg("ellipse", { class: `seed tint-${tint % TINTS}`, rx, ry, transform }),
    svg("ellipse", { fill: "url(#sheen)", rx, ry, transform }),
  );
}

/**
 * What lies in a heap, a pit or a store, round its middle.
 * @param {Layout} layout
 * @param {import("./layout.js").Stop} stop
 * @param {number} count
 */
export function drawSeeds(layout, { y, place, dock }, count) {
  const number = (/** @type {number} */ down) => svg("text", { class: "count", y: down }, count);
  if (dock) {
    const paint = paintOf(dock.color);
    const isBelow = (dock.target === "f0") !== layout.isFlipped;
    const down = (STORE + COUNT + 1) * (isBelow ? 1 : -1);
    return [
      ...scattered(count, 0, true),
      svg("rect", { x: -42, y: down - 17, width: 84, height: 34, rx: 17, fill: paint.fill, stroke: paint.edge }),
      emblem(paint, `translate(-28 ${down})scale(.6)`),
      svg("text", { y: down, fill: paint.ink, "font-size": 26 }, count),
    ];
  }
  if (layout.surface === "pits")
    return [...scattered(count, place?.spot), number((50 + COUNT) * Math.sign(y - layout.height / 2))];
  const room = layout.plan.heapHeight;
  const stones = Array.from({ length: Math.min(count, room) }, (_, level) =>
    level === 0 && count > room
      ? svg("text", { class: "count", y: -SEED_RISE }, `+${count - room + 1}`)
      : bead(0, -SEED_RISE * (level + 1), [36, 26], place?.spot ?? 0, ((level * 7) % 11) - 5),
  );
  return [...stones, number(0)];
}

/**
 * Each seed of a heap that is drawn, as a target that takes it with those above it, and the box of all those.
 * @param {Layout} layout
 * @param {number[]} seeds By spot.
 */
export function seedTargets({ places, plan, surface }, seeds) {
  if (surface !== "heaps") return [];
  return places.flatMap(({ spot, x, y }) => {
    const count = seeds[spot] ?? 0;
    const shown = Math.min(count, plan.heapHeight);
    const top = y - SEED_RISE * (shown + 0.5);
    return Array.from({ length: count > shown ? shown - 1 : shown }, (_, above) => ({
      target: `t${spot}.${above + 1}`,
      d: `M${x - 48} ${top + SEED_RISE * above}h96v${SEED_RISE}h-96z`,
      taken: { x: x - 44, y: top - 3, width: 88, height: SEED_RISE * (above + 1) + 4 },
    }));
  });
}
