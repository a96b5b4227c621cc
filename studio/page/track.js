// Draws the bare board of a race: a track or points, each color's way, ladders and snakes, and the docks.

import { svg } from "./dom.js";
import { path, STEP } from "./layout.js";
import { emblem, paintOf } from "./pieces.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Place} Place */

const SNAKES = 4;
const PETAL = "M0 0C-13-12-9-28 0-35 9-28 13-12 0 0z";
const FLAG = "M-13 20V-20h28l-7 9 7 9h-28";

/** @type {(from: Place, to: Place) => string} Puts the origin on one place, with x toward the other. */
const toward = (from, to) =>
  `translate(${from.x} ${from.y})rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;

/**
 * Numbered squares, with a wall between two rows but where the track turns.
 * @param {Layout} layout
 */
export function drawTrack(layout) {
  const { places } = layout;
  const cells = [0, 1].map((parity) => {
    const d = places.map((place) => (place.spot % 2 === parity ? layout.outline(place) : "")).join("");
    return svg("path", { class: parity ? "cells odd" : "cells", d });
  });
  const spots = new Map(places.map(({ x, y, spot }) => [`${x} ${y}`, spot]));
  const walls = places.map(({ x, y, spot }) =>
    (spots.get(`${x} ${y - STEP}`) ?? spot + 1) === spot + 1 ? "" : `M${x - 50} ${y - 50}h100`,
  );
  return [...cells, svg("path", { class: "walls", d: walls.join("") })];
}

/**
 * Two fields of points, with the bar between them.
 * @param {Layout} layout
 */
export function drawPoints(layout) {
  const xs = [...new Set(layout.places.map(({ x }) => x))].sort((one, other) => one - other);
  const [top, bottom] = [Math.min, Math.max].map((end) => end(...layout.places.map(({ y }) => y)));
  const bar = xs.findIndex((x, index) => x - (xs[index - 1] ?? x) > 1.5 * STEP);
  const fields = [xs.slice(0, bar), xs.slice(bar)].map((half) => {
    const box = { x: (half[0] ?? 0) - 50, y: (top ?? 0) - 50, width: half.length * STEP };
    return svg("rect", { class: "field", ...box, height: (bottom ?? 0) + 50 - box.y });
  });
  const points = layout.places.map((place) =>
    svg("path", { class: place.spot % 2 ? "spike odd" : "spike", d: layout.spike(place) }),
  );
  return [...fields, ...points];
}

/**
 * All that a race has on top of the spots.
 * @param {Layout} layout
 */
export function drawCourse(layout) {
  const { course } = layout.plan;
  if (!course) return [];
  const isNumbered = layout.surface === "track" || layout.surface === "points";
  const on = (/** @type {Place} */ { x, y }) => `translate(${x} ${y})`;
  const owned = course.owners.flatMap(([spot, color]) =>
    layout.placesOf(isNumbered ? [] : [spot]).map((place) => {
      const paint = paintOf(color);
      const sign = emblem({ ...paint, ink: paint.edge }, `translate(${place.x - 33} ${place.y - 33})scale(.7)`);
      return svg(
        "g",
        { class: `own ${color}` },
        svg("path", { d: layout.outline(place, 0.97), fill: paint.fill }),
        sign,
      );
    }),
  );
  const chevrons = course.steps.flatMap((step) => {
    const [from, to] = layout.placesOf(step);
    if (!from || !to || isNumbered || from.site.slice !== to.site.slice) return [];
    return svg("path", { class: "chevron", d: "M-6-13 7 0-6 13", transform: toward(from, to) });
  });
  const petals = () =>
    Array.from({ length: 8 }, (_, index) =>
      svg("path", { class: index % 2 ? "odd" : null, d: PETAL, transform: `rotate(${45 * index})` }),
    );
  const scale = isNumbered ? "translate(4 7)scale(.8)" : "scale(1.3)";
  const rosettes = layout
    .placesOf(course.special)
    .map((place) => svg("g", { class: "rosette", transform: on(place) + scale }, petals(), svg("circle", { r: 7 })));
  const setbacks = layout.placesOf(course.setbacks).map((place) => {
    const parts = [svg("path", { d: "M0-30 33 26H-33z" }), svg("text", { y: 6 }, "!")];
    return svg("g", { class: "setback", transform: on(place) + scale }, parts);
  });
  return [
    ...owned,
    ...chevrons,
    ...rosettes,
    ...setbacks,
    ...leads(layout, course),
    ...(isNumbered ? numbers(layout) : []),
  ];
}

/** @param {Layout} layout */
function numbers(layout) {
  return layout.places.map((place) => {
    const { x, y, site } = place;
    if (layout.surface === "track") return svg("text", { class: "number", x: x - 44, y: y - 32 }, site.name);
    const outside = y - layout.inward(place) * (50 + 0.85 * layout.lettering);
    return svg("text", { class: "coordinate", x, y: outside, "font-size": layout.lettering }, site.name);
  });
}

/**
 * An arrow for each spot that leads to another: a ladder forward, and a snake back.
 * @param {Layout} layout
 * @param {Course} course
 */
function leads(layout, course) {
  const sorted = course.leads.toSorted((one, other) => Number(other.isForward) - Number(one.isForward));
  return sorted.flatMap((lead, index) => {
    const [from, to] = layout.placesOf([lead.from, lead.to]);
    if (!from || !to) return [];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const tip = svg("path", { class: "tip", d: `M${length + 4} 0l-32-${lead.isForward ? "24v48" : "15v30"}z` });
    const kind = lead.isForward ? "ladder" : `snake tint-${index % SNAKES}`;
    const parts = lead.isForward ? ladder(length - 28) : snake(length - 26);
    return svg("g", { class: kind, transform: toward(from, to) }, parts, tip);
  });
}

/** @param {number} length */
function ladder(length) {
  const count = Math.max(Math.round(length / 30), 2);
  const rungs = Array.from({ length: count }, (_, index) => `M${((index + 0.4) * length) / count}-13v26`);
  const d = `M0-13H${length}M0 13H${length}${rungs.join("")}`;
  return [svg("path", { class: "edge", d }), svg("path", { class: "rails", d })];
}

/** @param {number} length */
function snake(length) {
  const [waves, count] = [Math.max(Math.round(length / 170), 1), Math.ceil(length / 7)];
  const d = path(
    Array.from({ length: count + 1 }, (_, index) => {
      const along = index / count;
      return [along * length, 24 * Math.sin(along * waves * 2 * Math.PI) * Math.sin(along * Math.PI) ** 0.7];
    }),
  );
  return [
    ...["edge", "skin", "scales"].map((kind) => svg("path", { class: kind, d })),
    svg("path", { class: "tongue", d: "M-18 0h-12l-7-5m7 5-7 5" }),
    svg("ellipse", { class: "head", rx: 21, ry: 15 }),
    ...[-7, 7].map((cy) => svg("circle", { class: "eye", cx: -7, cy, r: 3.5 })),
  ];
}

/**
 * Where pieces wait, and where they go at the end.
 * @param {Layout} layout
 */
export function drawDocks({ docks, surface }) {
  return docks.flatMap(({ x, y, dock }) => {
    // The bar is dock enough.
    if (!dock || dock.figure === null || (surface === "points" && dock.target.startsWith("r"))) return [];
    const [paint, side] = [paintOf(dock.color), dock.size * STEP - 16];
    const box = { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 5 };
    const sign = dock.target.startsWith("f")
      ? svg("path", { class: "flag", d: FLAG, fill: paint.fill })
      : svg("circle", { class: "socket", r: dock.size > 2 ? side * 0.4 : 24 });
    const floor = svg("rect", { class: "floor", ...box, fill: paint.fill, stroke: paint.fill });
    return svg("g", { class: dock.size > 2 ? "dock yard" : "dock", transform: `translate(${x} ${y})` }, floor, sign);
  });
}
