//! Geometry that knows no rules: spots, steps, straight lines and sets of spots.

mod bits;
mod boxes;
mod courses;
mod directions;
mod outline;
mod patterns;
mod small_boards;

use std::ops::{Deref, Range};

pub(crate) use bits::Bits;
pub(crate) use directions::{Directions, Side};
pub(crate) use outline::{BadSize, Outline, Shape, join_coordinates};
pub(crate) use small_boards::MAX_SMALL_BOARDS;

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
    lines: Vec<Line>,
    /// On small boards, the parts of the lines that lie within one. Otherwise empty.
    parts: Vec<Line>,
    rays: Vec<Vec<Ray>>,
}

#[derive(Clone, Debug)]
struct Line {
    range: Range<u32>,
    direction: Directions,
    /// Whether it goes round across joined edges, and so has no end. Its spots then follow it once more in `paths`.
    is_loop: bool,
}

#[derive(Clone, Debug)]
struct Ray {
    range: Range<u32>,
    direction: Directions,
    /// An index into `lines`.
    line: u32,
}

impl Board {
    pub fn new(outline: Outline, missing: &SpotSet) -> Self {
        let is_stray =
            |&spot: &Spot| outline.is_between_dots(spot) && outline.touching(spot).all(|it| missing.contains(it));
        let mut board = Self {
            spots: outline.all() - *missing - outline.all().iter().filter(is_stray).collect(),
            paths: Vec::new(),
            lines: Vec::new(),
            parts: Vec::new(),
            rays: vec![Vec::new(); outline.spot_count()],
            outline: outline.clone(),
        };
        for line in outline.drawn_lines() {
            for part in line.split(|&spot| missing.contains(spot)) {
                board.add_line(part, false, false);
            }
        }
        let (cells, mut line) = (outline.cells() - *missing, Vec::new());
        for axis in axes(&outline) {
            let diagonal = outline.shape().is_grid() && axis.iter().filter(|&&step| step != 0).count() > 1;
            let back: Vec<i64> = axis.iter().map(|step| -step).collect();
            let follow = |line: &mut Vec<Spot>, first: Spot, step: &[i64]| {
                let next = |&spot: &Spot| outline.offset(spot, step).filter(|&it| it != first && cells.contains(it));
                line.clear();
                line.extend(std::iter::successors(Some(first), next));
            };
            // Each axis leads to higher numbers, so unless edges join, the lowest spot that is left begins a line.
            let mut left = cells;
            while let Some(mut first) = left.first() {
                if outline.has_joined_edges() {
                    follow(&mut line, first, &back);
                    first = line[line.len() - 1];
                }
                follow(&mut line, first, &axis);
                line.iter().for_each(|&spot| left.remove(spot));
                let is_loop = outline.has_joined_edges() && outline.offset(line[line.len() - 1], &axis) == Some(first);
                board.add_line(&line, diagonal, is_loop);
            }
        }
        board
    }

    fn add_line(&mut self, line: &[Spot], diagonal: bool, is_loop: bool) {
        let start = self.paths.len() as u32;
        let direction = if diagonal { Directions::DIAGONAL } else { Directions::ORTHOGONAL };
        self.add_rays(line.iter().copied(), diagonal, is_loop);
        if line.len() > 1 {
            self.add_rays(line.iter().rev().copied(), diagonal, is_loop);
        }
        self.lines.push(Line { range: start..start + line.len() as u32, direction, is_loop });
        if self.outline.cut().is_some() {
            let mut end = start;
            for part in
                line.chunk_by(|&one, &next| self.outline.small_board_of(one) == self.outline.small_board_of(next))
            {
                self.parts.push(Line { range: end..end + part.len() as u32, direction, is_loop });
                end += part.len() as u32;
            }
        }
    }

    fn add_rays(&mut self, path: impl Iterator<Item = Spot>, diagonal: bool, is_loop: bool) {
        let start = self.paths.len();
        self.paths.extend(path);
        let end = self.paths.len();
        if is_loop {
            self.paths.extend_from_within(start..end);
        }
        for index in start + 1..end + usize::from(is_loop) {
            let (from, to) = (self.paths[index - 1], self.paths[index]);
            let [run, rise, ..] =
                if self.dimensions() <= 2 { self.difference([from, to]) } else { [0; MAX_DIMENSIONS] };
            let range = index as u32..if is_loop { index + (end - start) - 1 } else { end } as u32;
            let (direction, line) = (Directions::of_step(run, rise, diagonal), self.lines.len() as u32);
            self.rays[from].push(Ray { range, direction, line });
        }
    }

    /// The spots that are part of the board.
    pub fn spots(&self) -> &SpotSet {
        &self.spots
    }

    /// Every longest straight line along which a row can run, orthogonal or diagonal as `directions` asks, lines of one spot
    /// too. None leaves its small board. A [loop](Self::loops) is cut open somewhere.
    pub fn lines(&self, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.laps(directions).map(|(line, _)| line)
    }

    /// The same, each with the spots that follow it: none, or on a loop the same again.
    pub fn laps(&self, directions: Directions) -> impl Iterator<Item = (&[Spot], &[Spot])> {
        let lines = if self.cut().is_some() { &self.parts } else { &self.lines };
        lines.iter().filter(move |line| line.direction.intersects(directions)).map(|line| {
            let (start, length) = (line.range.start as usize, line.range.len());
            (self.path(&line.range), &self.paths[start..start + (length << u8::from(line.is_loop))])
        })
    }

    /// The lines that go all the way round, across joined edges.
    pub fn loops(&self, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.laps(directions).filter(|(line, laps)| laps.len() > line.len()).map(|(line, _)| line)
    }

    /// Every place for a row of this length, which is 1 or more. A whole loop is one place.
    pub fn windows(&self, length: usize, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.laps(directions).flat_map(move |(line, laps)| {
            laps.windows(length).take(if line.len() > length { line.len() } else { usize::from(line.len() == length) })
        })
    }

    /// The straight paths that lead away from a spot, without it. None is empty. On a loop they stop short of the spot.
    pub fn rays(&self, spot: Spot, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.rays[spot].iter().filter(move |ray| ray.direction.intersects(directions)).map(|ray| self.path(&ray.range))
    }

    /// The same, as far as they go without crossing joined edges.
    pub fn rays_as_drawn(&self, spot: Spot, directions: Directions) -> impl Iterator<Item = &[Spot]> {
        self.rays(spot, directions)
            .filter(move |ray| !self.crosses_a_join(spot, ray[0]))
            .map(|ray| &ray[..1 + ray.windows(2).take_while(|step| !self.crosses_a_join(step[0], step[1])).count()])
    }

    /// The whole line of which a ray from a spot is a part, across small boards too.
    pub fn line_of(&self, from: Spot, ray: &[Spot]) -> &[Spot] {
        self.path(&self.line_with(from, ray[0]).range)
    }

    /// Whether a ray from a spot ends only because it has come round to that spot, and not at an edge or a gap.
    pub fn comes_round(&self, from: Spot, ray: &[Spot]) -> bool {
        self.has_joined_edges() && self.line_with(from, ray[0]).is_loop
    }

    fn line_with(&self, from: Spot, next: Spot) -> &Line {
        let ray = self.rays[from].iter().find(|ray| self.paths[ray.range.start as usize] == next);
        &self.lines[ray.expect("the two are neighbors").line as usize]
    }

    fn path(&self, range: &Range<u32>) -> &[Spot] {
        &self.paths[range.start as usize..range.end as usize]
    }

    /// The ray along which a jump goes from one spot to another, and the index of that. Of several it is the shortest way.
    pub fn course_of_jump(&self, from: Spot, to: Spot) -> Option<(&[Spot], usize)> {
        let course = |ray| Some((ray, 1 + <[Spot]>::iter(ray).skip(1).position(|&spot| spot == to)?));
        self.rays(from, Directions::ANY).filter_map(course).min_by_key(|&(_, index)| index)
    }

    /// The spots one step away.
    pub fn neighbors(&self, spot: Spot, directions: Directions) -> impl Iterator<Item = Spot> {
        self.rays(spot, directions).map(|ray| ray[0])
    }

    /// The spots of a grid that lie `a` away along one dimension and `b` along another.
    pub fn leaps(&self, spot: Spot, a: u32, b: u32) -> SpotSet {
        if self.has_joined_edges() {
            let signed =
                |x: u32, y: u32| [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(|[u, v]| [u * x as i64, v * y as i64]);
            let leaps = [signed(a, b), signed(b, a)].into_iter().flatten();
            let leaps = leaps.filter(|&[_, rise]| rise == 0 || self.dimensions() == 2);
            return leaps.filter_map(|leap| self.offset(spot, &leap)).filter(|&to| to != spot).collect::<SpotSet>()
                & self.spots;
        }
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
        let next = |&spot: &Spot| self.offset(spot, &leap).filter(|&next| next != from && self.spots.contains(next));
        std::iter::successors(Some(first), next).collect()
    }

    /// Whether two steps on a grid, each from one spot to the next, are within 45 degrees of each other.
    pub fn goes_outward(&self, first: [Spot; 2], second: [Spot; 2]) -> bool {
        let (first, second) = (self.difference(first), self.difference(second));
        let dot = |a: &[i64], b: &[i64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>();
        let along = dot(&first, &second);
        along > 0 && 2 * along * along >= dot(&first, &first) * dot(&second, &second)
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
