//! Geometry that knows no rules: spots, steps, straight lines and sets of spots.

mod bits;
mod directions;
mod outline;
mod patterns;

use std::ops::{Deref, Range};

pub(crate) use bits::Bits;
pub(crate) use directions::{Directions, Side};
pub(crate) use outline::{BadSize, Outline, Shape, join_coordinates};

pub(crate) const MAX_SPOTS: usize = 1024;
pub(crate) const MAX_DIMENSIONS: usize = 6;

/// A spot's number. See [`Outline`].
pub(crate) type Spot = usize;
/// A set that is wide enough for any board.
pub(crate) type SpotSet = Bits<{ MAX_SPOTS / 64 }>;

/// An [`Outline`] without its missing spots, and with the straight lines that are left.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    outline: Outline,
    spots: SpotSet,
    /// Every line's spots, in both orders, so that any ray is a slice of it.
    paths: Vec<Spot>,
    lines: Vec<Stretch>,
    rays: Vec<Vec<Stretch>>,
}

#[derive(Clone, Debug)]
struct Stretch {
    range: Range<u32>,
    direction: Directions,
}

impl Board {
    pub fn new(outline: Outline, missing: &SpotSet) -> Self {
        let mut board = Self {
            spots: outline.all() - *missing,
            paths: Vec::new(),
            lines: Vec::new(),
            rays: vec![Vec::new(); outline.spot_count()],
            outline: outline.clone(),
        };
        for line in outline.drawn_lines() {
            for part in line.split(|&spot| missing.contains(spot)) {
                board.add_line(part, false);
            }
        }
        let mut line = Vec::new();
        for axis in axes(&outline) {
            let diagonal = outline.shape().is_grid() && axis.iter().filter(|&&step| step != 0).count() > 1;
            // Each axis leads to higher numbers, so the lowest spot that is left begins a line.
            let mut left = board.spots;
            while let Some(first) = left.first() {
                let next = |&spot: &Spot| outline.offset(spot, &axis).filter(|&next| !missing.contains(next));
                line.clear();
                line.extend(std::iter::successors(Some(first), next));
                line.iter().for_each(|&spot| left.remove(spot));
                board.add_line(&line, diagonal);
            }
        }
        board
    }

    fn add_line(&mut self, line: &[Spot], diagonal: bool) {
        let start = self.paths.len() as u32;
        let direction = if diagonal { Directions::DIAGONAL } else { Directions::ORTHOGONAL };
        self.lines.push(Stretch { range: start..start + line.len() as u32, direction });
        self.add_rays(line.iter().copied(), diagonal);
        if line.len() > 1 {
            self.add_rays(line.iter().rev().copied(), diagonal);
        }
    }

    fn add_rays(&mut self, path: impl Iterator<Item = Spot>, diagonal: bool) {
        let start = self.paths.len();
        self.paths.extend(path);
        let end = self.paths.len();
        for index in start + 1..end {
            let (from, to) = (self.paths[index - 1], self.paths[index]);
            let (run, rise) = match (self.outline.coordinates(from), self.outline.coordinates(to)) {
                (&[x, y], &[u, v]) => (i64::from(u) - i64::from(x), i64::from(v) - i64::from(y)),
                (&[x], &[u]) => (i64::from(u) - i64::from(x), 0),
                _ => (0, 0),
            };
            let direction = Directions::of_step(run, rise, diagonal);
            self.rays[from].push(Stretch { range: index as u32..end as u32, direction });
        }
    }

    /// The spots that are part of the board.
    pub fn spots(&self) -> &SpotSet {
        &self.spots
    }

    /// Every longest straight line that is orthogonal or diagonal as `directions` asks, lines of one spot too.
    pub fn lines(&self, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.slices(&self.lines, directions)
    }

    /// The straight paths that lead away from a spot, without it. None is empty.
    pub fn rays(&self, spot: Spot, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.slices(&self.rays[spot], directions)
    }

    fn slices<'a>(&'a self, stretches: &'a [Stretch], directions: Directions) -> impl Iterator<Item = &'a [Spot]> {
        stretches
            .iter()
            .filter(move |stretch| stretch.direction.intersects(directions))
            .map(|stretch| &self.paths[stretch.range.start as usize..stretch.range.end as usize])
    }

    /// The spots one step away.
    pub fn neighbors(&self, spot: Spot, directions: Directions) -> impl Iterator<Item = Spot> {
        self.rays(spot, directions).map(|ray| ray[0])
    }

    /// The spots of a grid that lie `a` away along one dimension and `b` along another.
    pub fn leaps(&self, spot: Spot, a: u32, b: u32) -> SpotSet {
        let (at, sizes) = (self.coordinates(spot), self.sizes());
        // How far the spot number changes, for each way to go so far along an axis.
        let shifts = move |axis: usize, length: u32| {
            let shift = length as isize * sizes[..axis].iter().product::<u32>() as isize;
            [(length <= sizes[axis] - at[axis]).then_some(shift), (length < at[axis]).then_some(-shift)]
                .into_iter()
                .flatten()
        };
        let (long, short) = (a.max(b), a.min(b));
        let mut targets = SpotSet::EMPTY;
        for first in 0..sizes.len() {
            for along in shifts(first, long) {
                let others = (0..sizes.len()).filter(|&second| second != first || short == 0);
                for across in others.flat_map(|second| shifts(second, short)) {
                    targets.insert(spot.wrapping_add_signed(along + across));
                }
            }
        }
        targets.remove(spot);
        targets & self.spots
    }

    /// `first`, and the spots that the leap from `from` to it leads on to when it is made again and again.
    pub fn leaps_on(&self, from: Spot, first: Spot) -> Vec<Spot> {
        let leap = self.difference([from, first]);
        let next = |&spot: &Spot| self.offset(spot, &leap).filter(|&next| self.spots.contains(next));
        std::iter::successors(Some(first), next).collect()
    }

    /// Whether two steps on a grid, each from one spot to the next, are within 45 degrees of each other.
    pub fn goes_outward(&self, first: [Spot; 2], second: [Spot; 2]) -> bool {
        let (first, second) = (self.difference(first), self.difference(second));
        let dot = |a: &[i64], b: &[i64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>();
        let along = dot(&first, &second);
        along > 0 && 2 * along * along >= dot(&first, &first) * dot(&second, &second)
    }

    fn difference(&self, [from, to]: [Spot; 2]) -> [i64; MAX_DIMENSIONS] {
        let coordinate = |spot, axis| self.coordinates(spot).get(axis).copied().map_or(0, i64::from);
        std::array::from_fn(|axis| coordinate(to, axis) - coordinate(from, axis))
    }
}

impl Deref for Board {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}

/// One of each pair of opposite steps: the one that leads to a higher spot number.
fn axes(outline: &Outline) -> Vec<Vec<i64>> {
    let dimensions = outline.dimensions() as u32;
    if outline.shape() == Shape::Lines {
        return Vec::new();
    }
    if outline.shape().is_hexagonal() && dimensions == 2 {
        return vec![vec![1, 0], vec![-1, 1], vec![0, 1]];
    }
    let steps = 3_i64.pow(dimensions);
    (steps / 2 + 1..steps).map(|code| (0..dimensions).map(|axis| code / 3_i64.pow(axis) % 3 - 1).collect()).collect()
}
