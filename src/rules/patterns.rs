//! A figure of several spots, wherever it lies and however it is turned.

use std::collections::HashSet;

use crate::board::{Board, Spot, SpotSet};

/// Spots of a flat board, as `[x, y]` from the lowest x and y among them, in rising order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pattern(Vec<[i64; 2]>);

impl Pattern {
    /// There must be at least one cell.
    pub fn new(cells: impl IntoIterator<Item = [i64; 2]>) -> Self {
        let mut cells: Vec<[i64; 2]> = cells.into_iter().collect();
        let [left, bottom] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis]).min().unwrap_or(0));
        cells.iter_mut().for_each(|[x, y]| (*x, *y) = (*x - left, *y - bottom));
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }

    pub fn cells(&self) -> &[[i64; 2]] {
        &self.0
    }

    /// Its different rotations and mirror images: up to 8 on squares, and 12 on hexagons.
    pub(super) fn images(&self, hexagonal: bool) -> Vec<Self> {
        let turn = |[x, y]: [i64; 2]| if hexagonal { [-y, x + y] } else { [-y, x] };
        let turned =
            std::iter::successors(Some(self.clone()), |last| Some(Self::new(last.0.iter().copied().map(turn))));
        let mirrored = |image: &Self| Self::new(image.0.iter().map(|&[x, y]| [y, x]));
        let mut images: Vec<Self> = turned.take(6).flat_map(|image| [mirrored(&image), image]).collect();
        images.sort_unstable();
        images.dedup();
        images
    }

    /// Whether `part` lies within it, turned or mirrored as on this board.
    pub fn includes(&self, part: &Self, board: &Board) -> bool {
        let lies_at = |image: &Self, &[at_x, at_y]: &[i64; 2]| {
            let [left, bottom] = image.0[0];
            image.0.iter().all(|&[x, y]| self.0.binary_search(&[at_x + x - left, at_y + y - bottom]).is_ok())
        };
        part.images(board.shape().is_hexagonal()).iter().any(|image| self.0.iter().any(|at| lies_at(image, at)))
    }

    /// Every set of spots of a flat board that it can cover, turned or mirrored.
    pub fn places(&self, board: &Board) -> Vec<Vec<Spot>> {
        let lay = |image: &Self, first: Spot| -> Option<Vec<Spot>> {
            let [left, bottom] = image.0[0];
            let spot = |&[x, y]: &[i64; 2]| board.offset(first, &[x - left, y - bottom]);
            image.0.iter().map(|cell| spot(cell).filter(|&spot| board.spots().contains(spot))).collect()
        };
        let images = self.images(board.shape().is_hexagonal());
        let firsts = *board.spots() & board.cells();
        let mut places: Vec<Vec<Spot>> =
            images.iter().flat_map(|image| firsts.iter().filter_map(|first| lay(image, first))).collect();
        // Across joined edges it may lie on itself, or on the same spots from several starts.
        if board.has_joined_edges() {
            let mut seen = HashSet::new();
            places.retain(|place| {
                let spots: SpotSet = place.iter().copied().collect();
                spots.len() == place.len() && seen.insert(spots)
            });
        }
        places
    }
}
