//! The spots of a board and their coordinates, as `Played on` gives them.

use super::{MAX_DIMENSIONS, MAX_SPOTS, Spot, SpotSet};

/// The kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Squares,
    Hash,
    Vertices,
    Stacks,
    /// `hexagons (W,H)`.
    Rhombus,
    Hexagon,
    Triangle,
    Star,
    Lines,
    /// Boxes, and the lines round them.
    Boxes,
    /// One row of spots, which is drawn winding.
    Track,
    /// One row of spots that hold seeds.
    Heaps,
    /// Two such rows.
    Pits,
    /// A game of dice alone. Its one spot is missing.
    Nothing,
}

impl Shape {
    /// Whether the board has diagonal steps and leaps.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Squares | Self::Hash | Self::Vertices | Self::Stacks | Self::Boxes | Self::Track)
    }

    pub fn holds_pieces(self) -> bool {
        !matches!(self, Self::Heaps | Self::Pits | Self::Nothing)
    }

    pub fn is_hexagonal(self) -> bool {
        matches!(self, Self::Rhombus | Self::Hexagon | Self::Triangle | Self::Star)
    }
}

/// A board has more than [`MAX_SPOTS`] spots or [`MAX_DIMENSIONS`] dimensions, or no spot at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadSize;

/// Every spot of a board, missing ones too. They are numbered from 0 with x changing fastest.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    shape: Shape,
    /// The sizes of the dimensions that are kept.
    sizes: Vec<u32>,
    /// For each dimension as written, whether it is kept.
    kept: Vec<bool>,
    /// The coordinates of all spots, end to end.
    points: Vec<u32>,
    drawn: Vec<Vec<Spot>>,
    /// Whether the left edge joins the right, and the top the bottom.
    joined: [bool; 2],
    /// The width and height of each small board.
    cut: Option<[u32; 2]>,
    /// By spot, the numbers by which people name it. Empty if those are its coordinates.
    labels: Vec<Vec<u32>>,
}

impl Outline {
    /// A grid, stacks (which need two dimensions or more) or a rhombus, with its sizes as written.
    pub fn boxed(shape: Shape, sizes: &[u32]) -> Result<Self, BadSize> {
        let spots = sizes.iter().fold(1_usize, |spots, &size| spots.saturating_mul(size as usize));
        let fewest_dimensions = if shape == Shape::Stacks { 2 } else { 1 };
        if !(1..=MAX_SPOTS).contains(&spots) || !(fewest_dimensions..=MAX_DIMENSIONS).contains(&sizes.len()) {
            return Err(BadSize);
        }
        Self::cut_from_box(shape, sizes, |_| true)
    }

    pub fn hexagon(side: u32) -> Result<Self, BadSize> {
        let width = Self::small_side(side)? * 2 - 1;
        Self::cut_from_box(Shape::Hexagon, &[width, width], |at| (side + 1..3 * side).contains(&(at[0] + at[1])))
    }

    pub fn triangle(side: u32) -> Result<Self, BadSize> {
        Self::cut_from_box(Shape::Triangle, &[Self::small_side(side)?; 2], |at| at[0] + at[1] <= side + 1)
    }

    /// Two triangles of hexagons, one upside down on the other. `side` is the length of each point.
    pub fn star(side: u32) -> Result<Self, BadSize> {
        Self::cut_from_box(Shape::Star, &[Self::small_side(side)? * 4 + 1; 2], |at| {
            let (low, high, sum) = (at[0].min(at[1]), at[0].max(at[1]), at[0] + at[1]);
            low > side && sum <= 5 * side + 2 || high <= 3 * side + 1 && sum >= 3 * side + 2
        })
    }

    /// A drawn board, from the `[x, y]` of each spot of each line.
    pub fn lines(lines: &[Vec<[u32; 2]>]) -> Result<Self, BadSize> {
        let mut points: Vec<[u32; 2]> = lines.iter().flatten().copied().collect();
        points.sort_unstable_by_key(|&[x, y]| (y, x));
        points.dedup();
        if !(1..=MAX_SPOTS).contains(&points.len()) {
            return Err(BadSize);
        }
        let size = |axis: usize| points.iter().map(|at| at[axis]).max().unwrap_or(1);
        let mut outline =
            Self::new(Shape::Lines, vec![size(0), size(1)], vec![true; 2], points.as_flattened().to_vec());
        outline.drawn = lines.iter().map(|line| line.iter().filter_map(|at| outline.spot_at(at)).collect()).collect();
        Ok(outline)
    }

    fn new(shape: Shape, sizes: Vec<u32>, kept: Vec<bool>, points: Vec<u32>) -> Self {
        Self { shape, sizes, kept, points, drawn: Vec::new(), joined: [false; 2], cut: None, labels: Vec::new() }
    }

    /// The same with the two ends of x or of y joined. Such a dimension has a size of 3 or more, so that a spot's
    /// neighbors all differ.
    pub fn joining(self, joined: [bool; 2]) -> Self {
        Self { joined, ..self }
    }

    pub(super) fn cut_into(self, sizes: [u32; 2]) -> Self {
        Self { cut: Some(sizes), ..self }
    }

    pub(super) fn labeled(self, label: impl Fn(&[u32]) -> Vec<u32>) -> Self {
        Self { labels: self.points.chunks(self.dimensions()).map(label).collect(), ..self }
    }

    fn small_side(side: u32) -> Result<u32, BadSize> {
        if (1..=64).contains(&side) { Ok(side) } else { Err(BadSize) }
    }

    pub(super) fn cut_from_box(
        shape: Shape,
        written: &[u32],
        inside: impl Fn(&[u32]) -> bool,
    ) -> Result<Self, BadSize> {
        let mut kept: Vec<bool> = written.iter().map(|&size| size > 1 || shape == Shape::Pits).collect();
        let base = written.len() - usize::from(shape == Shape::Stacks);
        kept[base..].fill(true);
        kept[0] |= !kept[..base].contains(&true);

        let mut points = Vec::new();
        let mut at = vec![1; written.len()];
        loop {
            if inside(&at) {
                points.extend(only_kept(&at, &kept));
            }
            let Some(axis) = (0..at.len()).find(|&axis| at[axis] < written[axis]) else { break };
            at[..axis].fill(1);
            at[axis] += 1;
        }
        let sizes = only_kept(written, &kept).collect();
        let outline = Self::new(shape, sizes, kept, points);
        if outline.spot_count() > MAX_SPOTS { Err(BadSize) } else { Ok(outline) }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The size of each dimension, dropped ones aside.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    pub fn dimensions(&self) -> usize {
        self.sizes.len()
    }

    /// How many spots are numbered, missing ones too.
    pub fn spot_count(&self) -> usize {
        self.points.len() / self.dimensions()
    }

    /// Every numbered spot, missing ones too.
    pub fn all(&self) -> SpotSet {
        (0..self.spot_count()).collect()
    }

    /// A spot's coordinates, counted from 1, dropped dimensions aside.
    pub fn coordinates(&self, spot: Spot) -> &[u32] {
        &self.points[spot * self.dimensions()..][..self.dimensions()]
    }

    /// The spot at these coordinates, which may be written with the dropped dimensions or without.
    pub fn spot_at(&self, at: &[u32]) -> Option<Spot> {
        if at.len() != self.dimensions() {
            let fits = at.len() == self.kept.len() && at.iter().zip(&self.kept).all(|(&at, &kept)| kept || at == 1);
            return fits.then(|| self.spot_at(&only_kept(at, &self.kept).collect::<Vec<_>>()))?;
        }
        let (mut low, mut high) = (0, self.spot_count());
        while low < high {
            let middle = low.midpoint(high);
            match self.coordinates(middle).iter().rev().cmp(at.iter().rev()) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// Whether the left edge joins the right, and the top the bottom.
    pub fn joined(&self) -> [bool; 2] {
        self.joined
    }

    pub fn has_joined_edges(&self) -> bool {
        self.joined != [false; 2]
    }

    /// The width and height of each small board, if it is cut into some.
    pub fn cut(&self) -> Option<[u32; 2]> {
        self.cut
    }

    /// The spot that lies `offset` away, perhaps across joined edges.
    pub fn offset(&self, spot: Spot, offset: &[i64]) -> Option<Spot> {
        self.shifted(spot, offset, self.joined)
    }

    /// The same on the board as it is drawn.
    pub fn offset_as_drawn(&self, spot: Spot, offset: &[i64]) -> Option<Spot> {
        self.shifted(spot, offset, [false; 2])
    }

    fn shifted(&self, spot: Spot, offset: &[i64], joined: [bool; 2]) -> Option<Spot> {
        let mut at = [0; MAX_DIMENSIONS];
        for (axis, &from) in self.coordinates(spot).iter().enumerate() {
            let (to, size) = (i64::from(from) + offset[axis] * self.stride(), self.sizes[axis]);
            let to = if joined.get(axis) == Some(&true) { (to - 1).rem_euclid(size.into()) + 1 } else { to };
            at[axis] = u32::try_from(to).ok().filter(|at| (1..=size).contains(at))?;
        }
        self.spot_at(&at[..self.dimensions()])
    }

    /// The offset from one spot to another. Across joined edges it is the shorter one.
    pub fn difference(&self, [from, to]: [Spot; 2]) -> [i64; MAX_DIMENSIONS] {
        let mut difference = [0; MAX_DIMENSIONS];
        for (axis, (&from, &to)) in self.coordinates(from).iter().zip(self.coordinates(to)).enumerate() {
            let (plain, size) = ((i64::from(to) - i64::from(from)) / self.stride(), i64::from(self.sizes[axis]));
            let is_joined = self.joined.get(axis) == Some(&true);
            difference[axis] = if is_joined { (plain + size / 2).rem_euclid(size) - size / 2 } else { plain };
        }
        difference
    }

    /// Whether the step from one spot to the next goes across joined edges.
    pub fn crosses_a_join(&self, from: Spot, to: Spot) -> bool {
        self.has_joined_edges() && self.offset_as_drawn(from, &self.difference([from, to])).is_none()
    }

    /// How far a coordinate changes in one step.
    fn stride(&self) -> i64 {
        1 + i64::from(self.shape == Shape::Boxes)
    }

    /// The lines of a drawn board, as the file gives them.
    pub fn drawn_lines(&self) -> &[Vec<Spot>] {
        &self.drawn
    }

    /// On stacks, how many there are. Spot `s` is in stack `s % count`, and the next one up is `s + count`.
    pub fn stack_count(&self) -> Option<usize> {
        let height = *self.sizes.last()? as usize;
        (self.shape == Shape::Stacks).then(|| self.spot_count() / height)
    }

    /// The numbers by which people name a spot: its coordinates, those of a box among the boxes, or those of a line's two dots.
    pub fn label(&self, spot: Spot) -> &[u32] {
        self.labels.get(spot).map_or_else(|| self.coordinates(spot), Vec::as_slice)
    }

    /// A spot in the notation of moves: `2,3`, or `1,1-2,1` for a line between dots.
    pub fn name(&self, spot: Spot) -> String {
        self.label(spot).chunks(self.dimensions()).map(join_coordinates).collect::<Vec<_>>().join("-")
    }
}

/// Coordinates in the notation of moves: `2,3`.
pub(crate) fn join_coordinates(at: &[u32]) -> String {
    at.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn only_kept<'a>(values: &'a [u32], kept: &'a [bool]) -> impl Iterator<Item = u32> + 'a {
    values.iter().zip(kept).filter(|(_, kept)| **kept).map(|(&value, _)| value)
}
