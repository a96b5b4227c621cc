// Where the spots of a board lie in its picture. Neighbors are 100 units apart.

/** @typedef {[number, number]} Point */
/** @typedef {{spot: Spot, site: Site, x: number, y: number}} Place */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const STEP = 100;
/** How far a line between two dots reaches from its middle. */
export const HALF_LINE = 75;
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
  return plan.decor.surface !== "rack" && plan.slices.length === 1;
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
    /** The size of the coordinates, which grows with the board so that they can still be read. */
    this.lettering = Math.min(
      Math.max(boxOf(flat, STEP).width / 52, 13) * Math.sqrt(Math.min(plan.slices.length, 2)),
      36,
    );
    const slice = this.isRound ? circleRound(flat) : boxOf(flat, MARGINS[this.surface] + 1.7 * this.lettering);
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
    const [corners, size] =
      this.surface !== "boxes" ? [this.corners, scale] : this.ends(place) ? [DIAMOND, scale] : [SQUARE, scale / 4];
    return `${path(corners.map(([x, y]) => [place.x + x * size, place.y + y * size]))}z`;
  }

  /**
   * The place that an arrow key leads to.
   * @param {Place} from
   * @param {Point} direction
   */
  neighbor(from, [right, down]) {
    const cost = (/** @type {Place} */ { x, y }) => {
      const [ahead, aside] = [(x - from.x) * right + (y - from.y) * down, (x - from.x) * down - (y - from.y) * right];
      return ahead > 1 ? ahead + 2.5 * Math.abs(aside) : Number.POSITIVE_INFINITY;
    };
    return this.places.reduce((best, place) => (cost(place) < cost(best) ? place : best), from);
  }
}
