//! A grid that is cut into small boards. They are numbered from 0 at the bottom left, with x changing fastest.

use super::{BadSize, Board, Directions, Outline, Shape, Spot, SpotSet, join_coordinates};

/// A set of them is one word.
pub(crate) const MAX_SMALL_BOARDS: usize = 64;

impl Outline {
    /// A flat grid of `counts` small boards across and up, each of `sizes`, which are 2 or more.
    pub fn of_small_boards(shape: Shape, counts: [u32; 2], sizes: [u32; 2]) -> Result<Self, BadSize> {
        let whole = Self::boxed(shape, &[0, 1].map(|axis| counts[axis].saturating_mul(sizes[axis])))?;
        Ok(whole.cut_into(sizes))
    }

    /// How many small boards there are across and up, if the board is cut.
    pub fn small_board_counts(&self) -> Option<[u32; 2]> {
        self.cut().map(|sizes| [0, 1].map(|axis| self.sizes()[axis] / sizes[axis]))
    }

    /// The small board on which a spot lies. A board that is not cut is a single one.
    pub fn small_board_of(&self, spot: Spot) -> usize {
        let (Some([width, height]), at) = (self.cut(), self.coordinates(spot)) else { return 0 };
        ((at[1] - 1) / height * (self.sizes()[0] / width) + (at[0] - 1) / width) as usize
    }

    /// A spot's number within its small board.
    pub fn place_in_small_board(&self, spot: Spot) -> usize {
        let (Some([width, height]), at) = (self.cut(), self.coordinates(spot)) else { return spot };
        ((at[1] - 1) % height * width + (at[0] - 1) % width) as usize
    }

    /// A small board by its column and row among them: `2,3`.
    pub fn small_board_name(&self, index: usize) -> String {
        let across = self.small_board_counts().map_or(1, |[across, _]| across);
        join_coordinates(&[index as u32 % across + 1, index as u32 / across + 1])
    }

    /// The sets of so many small boards that lie in a straight row, with a bit for each board.
    pub fn rows_of_small_boards(&self, length: usize) -> Vec<u64> {
        let Some(Ok(whole)) = self.small_board_counts().map(|counts| Self::boxed(Shape::Squares, &counts)) else {
            return Vec::new();
        };
        let whole = Board::new(whole, &SpotSet::EMPTY);
        whole.windows(length, Directions::ANY).map(|row| row.iter().map(|index| 1 << index).sum()).collect()
    }
}

impl Board {
    /// The spots of each small board. There is none unless the board is cut.
    pub fn small_boards(&self) -> Vec<SpotSet> {
        let count = self.small_board_counts().map_or(0, |[across, up]| (across * up) as usize);
        (0..count).map(|index| self.spots().iter().filter(|&it| self.small_board_of(it) == index).collect()).collect()
    }
}
