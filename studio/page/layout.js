// Where the spots of a board lie in its picture. Neighbors are 100 units apart.

/** @typedef {[number, number]} Point */
/** @typedef {{spot: Spot, site: Site, x: number, y: number}} Place */
/** @typedef {{target: string, x: number, y: number, place?: Place, dock?: Dock}} Stop A spot or a dock. */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const STEP = 100;
/** How far a line between two dots reaches from its middle. */
const HALF_LINE = 75;
/** How far apart the seeds of a heap are. */
export const SEED_RISE = 56;
/** The most pieces that are drawn one above the other on a point, and how far apart they are. */
export const POINT_HEIGHT = 5;
const PIECE_RISE = 90;
const SLICE_GAP = 36;
const CAPTION = 56;

/** @type {Point[]} */
const SQUARE = [
  [-50, -50],
  [50, -50],
  [50, 50],
  [-50, 50],
];
/** @type {Point[]} */
const HEXAGON = [
  [0, -57.7],
  [50, -28.9],
  [50, 28.9],
  [0, 57.7],
  [-50, 28.9],
  [-50, -28.9],
];
/** @type {Point[]} */
const DIAMOND = [
  [0, -HALF_LINE],
  [HALF_LINE, 0],
  [0, HALF_LINE],
  [-HALF_LINE, 0],
];

/** From the middle of the outermost spots to the strip of coordinates. */
const MARGINS = {
  paper: 56,
  checkered: 50,
  wood: 50,
  felt: 50,
  grid: 52,
  lines: 46,
  hexagons: 86,
  holes: 50,
  rack: 52,
  boxes: 26,
  track: 44,
  points: 50,
  heaps: 54,
  pits: 76,
  table: 0,
};

/** @param {Point[]} points */
export function path(points) {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/**
 * The smallest box that holds some places, with a margin.
 * @param {{x: number, y: number}[]} places
 * @param {number} margin
 * @returns {Box}
 */
export function boxOf(places, margin) {
  const [xs, ys] = [places.map((it) => it.x), places.map((it) => it.y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/**
 * The box of a round board that holds some places.
 * @param {{x: number, y: number}[]} places
 */
function circleRound(places) {
  const { x, y, width, height } = boxOf(places, 0);
  const middle = { x: x + width / 2, y: y + height / 2 };
  return boxOf([middle], Math.max(...places.map((it) => Math.hypot(it.x - middle.x, it.y - middle.y))) + 80);
}

/** @param {Plan} plan */
export function canFlip(plan) {
  return !["rack", "track", "heaps", "table"].includes(plan.decor.surface) && plan.slices.length === 1;
}

/**
 * What a board has to hold besides its spots and docks: the tops of its heaps, or the dice.
 * @param {Plan} plan
 * @param {{x: number, y: number}[]} places
 */
function reach({ decor, heapHeight }, places) {
  if (decor.surface === "table") return [0, 1].map((it) => ({ x: 520 * it, y: 260 * it }));
  return heapHeight > 0 ? places.map(({ x, y }) => ({ x, y: y - SEED_RISE * heapHeight + 20 })) : [];
}

export class Layout {
  /**
   * @param {Plan} plan
   * @param {boolean} isFlipped
   */
  constructor(plan, isFlipped) {
    this.plan = plan;
    this.isFlipped = isFlipped && canFlip(plan);
    // Stacks on a square base are shown layer by layer.
    /** @type {Surface} */
    this.surface = plan.decor.surface === "rack" && plan.sizes.length > 2 ? "wood" : plan.decor.surface;
    this.isHexagonal = plan.isHexagonal;
    this.isRound = this.surface === "holes" && (plan.isHexagonal || plan.sites.includes(null));
    this.corners = this.isHexagonal ? HEXAGON : SQUARE;

    const turn = this.isFlipped ? -STEP : STEP;
    const flat = plan.sites.flatMap((site, spot) =>
      site ? [{ spot, site, x: site.x * turn, y: -site.y * turn }] : [],
    );
    const docks = plan.docks.map((dock) => ({ target: dock.target, dock, x: dock.x * turn, y: -dock.y * turn }));
    const all = [...flat, ...docks, ...reach(plan, flat)];
    /** The size of the coordinates, which grows with the board so that they can still be read. */
    this.lettering = Math.min(
      Math.max(boxOf(all, STEP).width / 52, 13) * Math.sqrt(Math.min(plan.slices.length, 2)),
      36,
    );
    const slice = this.isRound ? circleRound(flat) : boxOf(all, MARGINS[this.surface] + 1.7 * this.lettering);
    const count = plan.slices.length;
    const abreast =
      plan.sizes.length > 3
        ? Math.min(plan.sizes[2] ?? 1, 16)
        : Math.ceil(Math.sqrt((count * slice.height) / slice.width));
    const caption = count > 1 ? CAPTION : 0;
    /** @type {Box[]} */
    this.frames = plan.slices.map((_, index) => ({
      x: (index % abreast) * (slice.width + SLICE_GAP),
      y: Math.floor(index / abreast) * (slice.height + caption + SLICE_GAP / 2) + caption,
      width: slice.width,
      height: slice.height,
    }));
    /** @type {Place[]} */
    this.places = flat.map((place) => {
      const frame = this.frames[place.site.slice] ?? slice;
      return { ...place, x: place.x - slice.x + frame.x, y: place.y - slice.y + frame.y };
    });
    this.bySpot = new Map(this.places.map((place) => [place.spot, place]));
    /** @type {Stop[]} */
    this.docks = docks.map((it) => ({ ...it, x: it.x - slice.x, y: it.y - slice.y }));
    /** @type {Stop[]} */
    this.stops = [
      ...this.places.map((place) => ({ target: `s${place.spot}`, x: place.x, y: place.y, place })),
      ...this.docks,
    ];
    this.byTarget = new Map(this.stops.map((stop) => [stop.target, stop]));
    /** Those that can be pointed at, which a store cannot. */
    this.targets = this.stops.filter((stop) => stop.dock?.figure !== null);
    this.width = Math.max(...this.frames.map((frame) => frame.x + frame.width));
    this.height = Math.max(...this.frames.map((frame) => frame.y + frame.height));
  }

  /** @param {Spot[]} spots */
  placesOf(spots) {
    return spots.flatMap((spot) => this.bySpot.get(spot) ?? []);
  }

  /**
   * The ends of the line between two dots that a place stands for, from its middle.
   * @param {Place} place
   * @returns {[Point, Point] | null}
   */
  ends({ site }) {
    if (this.surface !== "boxes" || (site.column + site.row) % 2 === 0) return null;
    return site.row % 2
      ? [
          [-HALF_LINE, 0],
          [HALF_LINE, 0],
        ]
      : [
          [0, -HALF_LINE],
          [0, HALF_LINE],
        ];
  }

  /**
   * The outline of a spot, as a path.
   * @param {Place} place
   * @param {number} scale
   */
  outline(place, scale = 1) {
    if (this.surface === "points")
      return `M${place.x - 50} ${place.y - 50 * this.inward(place)}h100v${490 * this.inward(place)}h-100z`;
    if (this.surface === "heaps") return `M${place.x - 48} ${place.y - 28}h96v92h-96z`;
    if (this.surface === "pits") return `M${place.x - 54} ${place.y}a54 54 0 1 0 108 0a54 54 0 1 0-108 0z`;
    const [corners, size] =
      this.surface !== "boxes" ? [this.corners, scale] : this.ends(place) ? [DIAMOND, scale] : [SQUARE, scale / 4];
    return `${path(corners.map(([x, y]) => [place.x + x * size, place.y + y * size]))}z`;
  }

  /**
   * Whether a point runs down from its foot, or up.
   * @param {{y: number}} place
   */
  inward({ y }) {
    return y < this.height / 2 ? 1 : -1;
  }

  /**
   * The triangle of a point, as a path.
   * @param {Place} place
   */
  spike(place) {
    return `M${place.x - 48} ${place.y - 50 * this.inward(place)}h96l-48 ${460 * this.inward(place)}z`;
  }

  /**
   * Where a piece or a seed lies that has so many below it. Only on a point and in a heap does that matter.
   * @param {Stop} stop
   * @param {number} below
   */
  level({ x, y, place }, below) {
    const upTo = (/** @type {number} */ most) => Math.max(Math.min(below, most - 1), 0);
    if (this.surface === "heaps") return { x, y: y - SEED_RISE * (upTo(this.plan.heapHeight) + 1) };
    if (!place || this.surface !== "points") return { x, y };
    return { x, y: y + this.inward(place) * (PIECE_RISE * upTo(POINT_HEIGHT) - 4) };
  }

  /**
   * The target that an arrow key leads to.
   * @param {Stop} from
   * @param {Point} direction
   */
  neighbor(from, [right, down]) {
    const cost = (/** @type {Stop} */ { x, y }) => {
      const [ahead, aside] = [(x - from.x) * right + (y - from.y) * down, (x - from.x) * down - (y - from.y) * right];
      return ahead > 1 ? ahead + 2.5 * Math.abs(aside) : Number.POSITIVE_INFINITY;
    };
    return this.targets.reduce((best, stop) => (cost(stop) < cost(best) ? stop : best), from);
  }
}
