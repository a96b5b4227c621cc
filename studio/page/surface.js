// Draws the bare board.

import { svg } from "./dom.js";
import { boxOf, path, STEP } from "./layout.js";
import { emblem, paintOf } from "./pieces.js";
import { drawHeaps, drawPits } from "./seeds.js";
import { drawCourse, drawDocks, drawPoints, drawTrack } from "./track.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Place} Place */
/** @typedef {import("./layout.js").Point} Point */

/** @type {Record<Edge, Point>} */
const OUTWARD = { left: [-1, 0], right: [1, 0], bottom: [0, 1], top: [0, -1] };

/** @type {(kind: string, d: string) => SVGElement} */
const shape = (kind, d) => svg("path", { class: kind, d });
/** @type {(kind: string, at: {x: number, y: number}, radius: number) => SVGElement} */
const disc = (kind, { x, y }, radius) => svg("circle", { class: kind, cx: x, cy: y, r: radius });
/** @type {(places: Place[]) => string} */
const through = (places) => path(places.map(({ x, y }) => [x, y]));

/**
 * @param {Layout} layout
 * @param {Picture} picture
 */
export function drawSurface(layout, picture) {
  const parts = [
    frames(layout),
    goals(layout),
    spots(layout, picture),
    landmarks(layout),
    drawDocks(layout),
    drawCourse(layout),
    joins(layout),
    coordinates(layout),
  ];
  return svg("g", { class: `surface ${layout.surface}` }, parts.flat());
}

/** @param {Layout} layout */
function frames({ frames, surface, plan, isRound, places }) {
  return frames.flatMap((frame, index) => {
    const caption = svg(
      "text",
      { class: "caption", x: frame.x + frame.width / 2, y: frame.y - 26 },
      `Layer ${plan.slices[index]}`,
    );
    const rim = { ...frame, rx: isRound ? frame.width / 2 : surface === "pits" ? 90 : 14 };
    const d = surface === "hexagons" && `${through(hull(places.filter((it) => it.site.slice === index)))}z`;
    const body = d
      ? [shape("slab", d)]
      : [svg("rect", { class: "frame", ...rim }), svg("rect", { class: "grain", ...rim })];
    return frames.length > 1 ? [...body, caption] : body;
  });
}

/**
 * The corners of the convex hull.
 * @param {Place[]} places
 */
function hull(places) {
  const half = (/** @type {Place[]} */ sorted) => {
    /** @type {Place[]} */
    const kept = [];
    for (const next of sorted) {
      for (let [a, b] = kept.slice(-2); a && b; [a, b] = kept.slice(-2)) {
        if ((b.x - a.x) * (next.y - a.y) - (b.y - a.y) * (next.x - a.x) > 1) break;
        kept.pop();
      }
      kept.push(next);
    }
    return kept;
  };
  const sorted = places.toSorted((one, other) => one.x - other.x || one.y - other.y);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/**
 * @param {Layout} layout
 * @param {Picture} picture
 */
function spots(layout, picture) {
  const { places, surface } = layout;
  const outlines = (/** @type {Place[]} */ some) => some.map((place) => layout.outline(place)).join("");
  const parts = picture.smallBoards.map((it) => layout.placesOf(it.spots)).filter((part) => part.length > 0);
  const blocks = layout.plan.decor.blocks.map((block) => layout.placesOf(block)).filter((block) => block.length > 0);
  const smallBoards = [...parts, ...blocks].map((part) => svg("rect", { class: "part", ...boxOf(part, STEP / 2) }));
  switch (surface) {
    case "checkered":
      return [
        shape("light", outlines(places)),
        shape("dark", outlines(places.filter((it) => !it.site.isLight))),
        ...smallBoards,
      ];
    case "wood":
    case "felt":
    case "hexagons":
      return [shape("cells", outlines(places)), ...smallBoards];
    case "paper":
      if (parts.length === 0) return [shape("rules", hash(places, 8))];
      return [
        shape("rules fine", parts.map((part) => hash(part, 12)).join("")),
        shape("rules", between(layout, parts)),
      ];
    case "grid":
      return [shape("threads", threads(layout)), ...stars(layout, picture), ...smallBoards];
    case "lines":
      return [shape("threads", threads(layout)), ...places.map((place) => disc("point", place, 9))];
    case "holes":
      return places.map((place) => disc("hole", place, 24));
    case "rack":
      return places.map((place) => disc("hole", place, 42));
    case "track":
      return drawTrack(layout);
    case "points":
      return drawPoints(layout);
    case "heaps":
      return drawHeaps(layout);
    case "pits":
      return drawPits(layout);
    case "table":
      return [];
    case "boxes":
      return [shape("guides", places.map((place) => lineOf(layout, place)).join(""))];
  }
}

/**
 * The path of a line between two dots, or nothing for any other place.
 * @param {Layout} layout
 * @param {Place} place
 */
export function lineOf(layout, place) {
  const ends = layout.ends(place);
  return ends ? path(ends.map(([x, y]) => [place.x + x, place.y + y])) : "";
}

/**
 * The dots of a board of boxes, which lie on top of the lines.
 * @param {Layout} layout
 */
export function drawDots(layout) {
  const ends = layout.places.flatMap((it) => (layout.ends(it) ?? []).map(([x, y]) => ({ x: it.x + x, y: it.y + y })));
  return [...new Map(ends.map((end) => [`${end.x} ${end.y}`, end])).values()].map((end) => disc("dot", end, 13));
}

/**
 * The lines between neighbors, which stop short of the rim by `inset`.
 * @param {Place[]} places
 * @param {number} inset
 */
function hash(places, inset) {
  const all = new Set(places.map(({ x, y }) => `${x} ${y}`));
  const has = (/** @type {number} */ x, /** @type {number} */ y) => all.has(`${x} ${y}`);
  const reach = (/** @type {boolean} */ goesOn) => STEP / 2 - (goesOn ? 0 : inset);
  const lines = places.map(({ x, y }) => {
    const right = `M${x + 50} ${y - reach(has(x, y - STEP))}V${y + reach(has(x, y + STEP))}`;
    const below = `M${x - reach(has(x - STEP, y))} ${y + 50}H${x + reach(has(x + STEP, y))}`;
    const alone = [
      [STEP, 0],
      [-STEP, 0],
      [0, STEP],
      [0, -STEP],
    ].every(([dx = 0, dy = 0]) => !has(x + dx, y + dy));
    return (
      (has(x + STEP, y) ? right : "") +
      (has(x, y + STEP) ? below : "") +
      (alone ? `M${x - 45} ${y - 45}h90v90h-90z` : "")
    );
  });
  return lines.join("");
}

/**
 * The lines between small boards.
 * @param {Layout} layout
 * @param {Place[][]} parts
 */
function between(layout, parts) {
  const whole = boxOf(layout.places, STEP / 2);
  const lines = parts.map((part) => {
    const { x, y, width, height } = boxOf(part, STEP / 2);
    return (x > whole.x ? `M${x} ${y}v${height}` : "") + (y > whole.y ? `M${x} ${y}h${width}` : "");
  });
  return lines.join("");
}

/** @param {Layout} layout */
function threads(layout) {
  const { lines, decor, sizes } = layout.plan;
  const crossesRiver = (/** @type {Site} */ one, /** @type {Site} */ other) =>
    one.row + other.row === 2 * (decor.river ?? -1) + 1 && one.column > 1 && one.column < (sizes[0] ?? 0);
  const steps = [...lines, ...decor.diagonals].flatMap((line) => {
    const places = layout.placesOf(line);
    return places.slice(1).map((to, index) => /** @type {[Place, Place]} */ ([places[index], to]));
  });
  return steps.map((step) => (crossesRiver(step[0].site, step[1].site) ? "" : through(step))).join("");
}

/**
 * The dots by which the eye finds its way on a large square grid of stones.
 * @param {Layout} layout
 * @param {Picture} picture
 */
function stars({ plan, places }, { figures }) {
  const [width = 0, height] = plan.sizes;
  if (width !== height || width < 9 || width % 2 === 0 || figures.some((figure) => figure.body !== "stone")) return [];
  const [near, middle] = [width < 13 ? 3 : 4, (width + 1) / 2];
  const isStar = (/** @type {Site} */ { column, row }) => {
    const [x, y] = [column, row].map((at) => Math.min(at, width + 1 - at));
    return [x, y].every((at) => at === near || at === middle) && (x === y || width > 15);
  };
  return places.filter((place) => isStar(place.site)).map((place) => disc("point", place, 10));
}

/** @param {Layout} layout */
function landmarks(layout) {
  return layout.plan.decor.landmarks.flatMap(({ spots, color }) =>
    layout.placesOf(spots).map((place) => {
      const { x, y } = place;
      if (!color) return shape("landmark", `M${x} ${y - 34}l34 34-34 34-34-34zM${x} ${y - 16}l16 16-16 16-16-16z`);
      const attributes = { class: "home", fill: paintOf(color).fill };
      if (layout.surface === "holes") return svg("circle", { ...attributes, cx: x, cy: y, r: 46 });
      return svg("path", { ...attributes, d: layout.outline(place) });
    }),
  );
}

/**
 * Each color's edges, in its paint. An end that lies on no edge gets a ring on each spot.
 * @param {Layout} layout
 */
function goals(layout) {
  const isTaken = (/** @type {number} */ x, /** @type {number} */ y) =>
    layout.places.some((it) => Math.hypot(it.x - x, it.y - y) < 20);
  return layout.plan.goals.flatMap(({ color, ends }) =>
    ends.flatMap(({ spots, edge }) => {
      const [paint, places] = [paintOf(color), layout.placesOf(spots)];
      const [right = 0, down = 0] = edge ? OUTWARD[edge].map((it) => (layout.isFlipped ? -it : it)) : [];
      const sides = places.flatMap(({ x, y }) =>
        layout.corners.map(([x1, y1], index) => {
          const [x2, y2] = layout.corners[(index + 1) % layout.corners.length] ?? [0, 0];
          const facesOut = !edge || ((x1 + x2) * right + (y1 + y2) * down > 30 && !isTaken(x + x1 + x2, y + y1 + y2));
          return facesOut
            ? path([
                [x + x1, y + y1],
                [x + x2, y + y2],
              ])
            : "";
        }),
      );
      const middle = places[places.length >> 1];
      return [
        svg("path", { class: "goal", d: sides.join(""), stroke: paint.fill }),
        middle && emblem({ ...paint, ink: paint.edge }, `translate(${middle.x + right * 78} ${middle.y + down * 78})`),
      ];
    }),
  );
}

/**
 * A dashed stroke beside each of two edges that join.
 * @param {Layout} layout
 */
function joins({ plan, places }) {
  return plan.joined.flatMap((isJoined, axis) => {
    const along = (/** @type {Place} */ { site }) => (axis ? site.row : site.column);
    const edges = [1, plan.sizes[axis]].map((at) =>
      places.filter((place) => along(place) === at && place.site.slice === 0),
    );
    const center = boxOf(places, 0);
    const shifted = (/** @type {Place} */ it) =>
      axis
        ? { ...it, y: it.y + Math.sign(it.y - center.y - center.height / 2) * 54 }
        : { ...it, x: it.x + Math.sign(it.x - center.x - center.width / 2) * 54 };
    return isJoined
      ? edges.filter((edge) => edge.length > 0).map((edge) => shape(`join axis-${axis}`, through(edge.map(shifted))))
      : [];
  });
}

/**
 * The names of the columns and rows, where those run straight.
 * @param {Layout} layout
 */
function coordinates({ places, plan, surface, frames, isHexagonal, isRound, isFlipped, lettering }) {
  if (isRound || ["track", "points", "heaps", "pits"].includes(surface)) return [];
  const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string | number} */ text) =>
    svg("text", { class: "coordinate", x, y, "font-size": lettering }, text);
  const firstOf = (/** @type {Place[]} */ some, /** @type {"column" | "row"} */ axis) => [
    ...new Map(some.toReversed().map((it) => [it.site[axis], it])).values(),
  ];
  return frames.flatMap((frame, slice) => {
    const own = places.filter((place) => place.site.slice === slice);
    const [columns, rows] = [firstOf(own, "column"), firstOf(own, "row")];
    if (isHexagonal) {
      const out = isFlipped ? -1 : 1;
      if (columns.some(({ site }) => site.row > 1) || rows.some(({ site }) => site.column > 1)) return [];
      const below = columns.map(({ x, y, site }) => label(x - 30 * out, y + 88 * out, site.column));
      return [...below, ...rows.map(({ x, y, site }) => label(x - 90 * out, y - 16 * out, site.row))];
    }
    const name = (/** @type {number} */ at) => (surface !== "boxes" ? at : at % 2 ? (at + 1) / 2 : "");
    const letter = (/** @type {number} */ at) => String.fromCharCode(96 + at);
    const bottom = frame.y + frame.height - 0.85 * lettering;
    const below = columns.map(({ x, site }) =>
      label(x, bottom, plan.isLettered ? letter(site.column) : name(site.column)),
    );
    const beside = rows.map(({ y, site }) => label(frame.x + 0.85 * lettering, y, name(site.row)));
    return own.length < 2 ? [] : surface === "rack" || rows.length === 1 ? below : [...below, ...beside];
  });
}
