//! The parts of a board that have names.

use crate::board::{Board, Directions, Outline, Shape, Spot, SpotSet};

/// A board with no spot missing, and those of its regions that are costly to find.
pub(crate) struct Landmarks {
    pub board: Board,
    /// The lowest and the highest coordinate along each dimension.
    pub bounds: Vec<(u32, u32)>,
    pub edge: SpotSet,
    pub corners: SpotSet,
    pub left: SpotSet,
    pub right: SpotSet,
    pub dark: SpotSet,
    /// For each dimension and each coordinate, the spots that lie no further along than that.
    up_to: Vec<Vec<SpotSet>>,
    /// On a board of boxes, `board` is a grid of the boxes alone, and this has the true spot of each. Otherwise it is empty.
    boxes: Vec<Spot>,
}

impl Landmarks {
    pub fn new(outline: Outline) -> Self {
        if let (Shape::Boxes, &[width, height]) = (outline.shape(), outline.sizes()) {
            let grid = Outline::boxed(Shape::Squares, &[width / 2, height / 2]).expect("it is a part of the board");
            return Self { boxes: outline.cells().iter().collect(), ..Self::new(grid) };
        }
        let board = Board::new(outline, &SpotSet::EMPTY);
        let spots =
            |test: &dyn Fn(usize) -> bool| (0..board.spot_count()).filter(|&spot| test(spot)).collect::<SpotSet>();
        let lowest = |axis: usize| board.spots().iter().map(|spot| board.coordinates(spot)[axis]).min().unwrap_or(1);
        let bounds: Vec<_> = (0..board.dimensions()).map(|axis| (lowest(axis), board.sizes()[axis])).collect();
        let neighbors = |spot: usize| board.neighbors(spot, Directions::ORTHOGONAL).count();
        let most_neighbors = if board.shape().is_hexagonal() && bounds.len() == 2 { 6 } else { 2 * bounds.len() };
        let is_corner = |spot: usize| match board.shape() {
            Shape::Hexagon => neighbors(spot) <= 3,
            Shape::Triangle | Shape::Star => neighbors(spot) <= 2,
            _ => board.coordinates(spot).iter().zip(&bounds).all(|(&at, &(low, high))| at == low || at == high),
        };
        let row = |spot: usize| board.coordinates(spot).last().copied();
        let up_to = |axis: usize| {
            (0..=bounds[axis].1).map(|last| spots(&|spot| board.coordinates(spot)[axis] <= last)).collect()
        };
        Self {
            edge: spots(&|spot| neighbors(spot) < most_neighbors),
            corners: spots(&is_corner),
            left: spots(&|spot| spot == 0 || row(spot - 1) != row(spot)),
            right: spots(&|spot| spot + 1 == board.spot_count() || row(spot + 1) != row(spot)),
            dark: spots(&|spot| board.coordinates(spot).iter().map(|at| at - 1).sum::<u32>() % 2 == 0),
            up_to: (0..bounds.len()).map(up_to).collect(),
            boxes: Vec::new(),
            bounds,
            board,
        }
    }

    pub fn outline(&self) -> &Outline {
        &self.board
    }

    /// Some of its spots, as the game's board numbers them.
    pub(super) fn true_spots(&self, spots: SpotSet) -> SpotSet {
        if self.boxes.is_empty() { spots } else { spots.iter().map(|spot| self.boxes[spot]).collect() }
    }

    /// On a flat board, the spots of the edge from each corner to the next, without the corners.
    pub fn sides(&self) -> Vec<SpotSet> {
        let at = |spot, axis: usize| f64::from(self.board.coordinates(spot)[axis]);
        let middle =
            [0, 1].map(|axis| self.corners.iter().map(|it| at(it, axis)).sum::<f64>() / self.corners.len() as f64);
        let angle = |spot| (at(spot, 1) - middle[1]).atan2(at(spot, 0) - middle[0]);
        let mut sides = vec![SpotSet::EMPTY; self.corners.len()];
        for spot in (self.edge - self.corners).iter() {
            let passed = self.corners.iter().filter(|&corner| angle(corner) < angle(spot)).count();
            sides[passed % self.corners.len()].insert(spot);
        }
        sides
    }

    /// The spots from `first` to `last` along a dimension. Both must lie within its size.
    pub fn slab(&self, axis: usize, first: u32, last: u32) -> SpotSet {
        self.up_to[axis][last as usize] - self.up_to[axis][first as usize - 1]
    }

    /// The spots within a range of each dimension.
    pub fn block(&self, ranges: impl Iterator<Item = (u32, u32)>) -> SpotSet {
        ranges
            .enumerate()
            .fold(*self.board.spots(), |spots, (axis, (first, last))| spots & self.slab(axis, first, last))
    }
}
