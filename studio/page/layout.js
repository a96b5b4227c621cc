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
const SQUARE = [[-50, -50], [50, -50], [50, 50], [-50, 50]];
/** @type {Point[]} */
const HEXAGON = [[0, -57.7], [50, -28.9], [50, 28.9], [0, 57.7], [-50, 28.9], [-50, -28.9]];
/** @type {Point[]} */
const DIAMOND = [[0, -HALF_LINE], [HALF_LINE, 0], [0, HALF_LINE], [-HALF_LINE, 0]];

/** From the middle of the outermost spots to the rim. */
const MARGINS = { paper: 84, checkered: 82, wood: 82, felt: 82, grid: 86, lines: 80, hexagons: 118, holes: 95, rack: 84, boxes: 62 };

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
    this.isHexagonal = this.surface === "hexagons" || this.surface === "holes";
    this.corners = this.isHexagonal ? HEXAGON : SQUARE;

    const turn = this.isFlipped ? -STEP : STEP;
    const flat = plan.sites.flatMap((site, spot) => (site ? [{ spot, site, x: site.x * turn, y: -site.y * turn }] : []));
    const slice = boxOf(flat, MARGINS[this.surface]);
    if (this.surface === "holes") {
      slice.x -= (slice.height - slice.width) / 2;
      slice.width = slice.height;
    }
    const count = plan.slices.length;
    const abreast = plan.sizes.length > 3 ? Math.min(plan.sizes[2] ?? 1, 16) : Math.ceil(Math.sqrt((count * slice.height) / slice.width));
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
    return site.row % 2 ? [[-HALF_LINE, 0], [HALF_LINE, 0]] : [[0, -HALF_LINE], [0, HALF_LINE]];
  }

  /**
   * The outline of a spot, as a path.
   * @param {Place} place
   * @param {number} scale
   */
  outline(place, scale = 1) {
    const [corners, size] = this.surface !== "boxes" ? [this.corners, scale] : this.ends(place) ? [DIAMOND, scale] : [SQUARE, scale / 4];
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
