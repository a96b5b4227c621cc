//! Everything about a position but its pieces.

use super::{Ending, Move, Outcome, Stalemate};
use crate::rules::MAX_SEATS;

/// What kind of move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// A new complete move.
    Free,
    /// The piece of [`Turn::arrival`] must jump again.
    Chain,
    /// The piece of [`Turn::arrival`] has earned a pick.
    Pick,
    /// [`Turn::answering`] must answer an offer of a draw.
    Answer,
    Over,
}

/// Players are numbered as in [`Rules`](crate::rules::Rules), so a swap only sets `swapped`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub stage: Stage,
    /// Whose turn it is. After the end, whose it would have been.
    pub player: u8,
    pub answering: u8,
    pub phase: u8,
    /// The complete moves that this turn has had, and how many it may have.
    pub moves_made: u32,
    pub moves_allowed: u32,
    /// The turns that this phase has had.
    pub turns: u32,
    /// The count of `turns` at which a limit makes a stalemate.
    pub deadline: u32,
    /// The latest placement or jump, as a placement of the piece that it left on its target.
    pub arrival: Move,
    /// While a pick is due, whether `arrival` was a chain-jump.
    pub chaining: bool,
    /// Passes in a row.
    pub passes: u8,
    pub last_mover: Option<u8>,
    /// Whether this turn has had an offer or a try.
    pub begun: bool,
    /// Whether an earlier phase had a move.
    pub played_before: bool,
    pub swapped: bool,
    /// Whether more has changed than `arrival` shows, so that the checks must look at the whole board.
    pub disturbed: bool,
    /// Whether a piece was captured or promoted since the checks were last tested.
    pub counts_changed: bool,
    /// A stalemate that comes once the move in hand is complete.
    pub looming: Option<Stalemate>,
    /// By player.
    pub captures: [u32; MAX_SEATS],
    pub end: Option<(Outcome, Ending)>,
}

impl Turn {
    /// The player who makes the next move.
    #[inline(always)]
    pub fn actor(&self) -> Option<usize> {
        match self.stage {
            Stage::Over => None,
            Stage::Answer => Some(self.answering.into()),
            _ => Some(self.player.into()),
        }
    }

    /// A player's seat, and also a seat's player.
    #[inline(always)]
    pub fn seat_of(&self, player: usize) -> usize {
        player ^ usize::from(self.swapped)
    }
}
