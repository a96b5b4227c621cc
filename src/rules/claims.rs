//! Boxes that are completed, and small boards that are claimed or that pick the next.

use super::{MAX_SEATS, Row};

/// The two kinds of piece on a board of boxes. A move is the placement of a `BOX` between two dots. It turns into a neutral
/// `LINE` at once, and each box whose last side that is gets a `BOX` of the mover's, by rising spot.
pub(crate) const BOX: usize = 0;
pub(crate) const LINE: usize = 1;

/// The rules of small boards. With either, no piece moves on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Claiming {
    /// A small board on which this stands, in a color of a player's, is theirs for good, and no piece is put on it any more.
    /// That is looked for when a move is otherwise complete, for the mover first. Its `same_shape` is false.
    pub row: Option<Row>,
    /// Whether a placement of the turn's own sends the next to the small board that lies as its spot does within its own.
    /// That binds nobody once it is claimed, and no player for whom all its spots are occupied or locked.
    pub picks_next: bool,
}

impl Claiming {
    /// Whether there is any such rule.
    pub fn applies(&self) -> bool {
        *self != Self::default()
    }
}

/// What those rules have come to in a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Claims {
    /// By player, a bit for each small board that is theirs.
    pub by_player: [u64; MAX_SEATS],
    /// The small board that was picked last, unless it is claimed.
    pub next: Option<u8>,
}

impl Claims {
    pub fn owner(&self, small_board: usize) -> Option<usize> {
        self.by_player.iter().position(|boards| boards >> small_board & 1 != 0)
    }
}
