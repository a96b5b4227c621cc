//! A move that cannot be made, and the reason.

use super::{Move, State};

/// A move cannot be made. It displays as the reason, such as `(2,2) is occupied`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct IllegalMove {
    reason: String,
}

impl IllegalMove {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into() }
    }

    pub(super) fn game_over() -> Self {
        Self::new("the game is over")
    }
}

impl State {
    /// Whether a move is legal, and if not, why. The fast engine decides, and the reference engine explains.
    pub(crate) fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        if !self.game().could_have(chosen) {
            return Err(IllegalMove::new("that move belongs to another game"));
        }
        if self.machine.is_legal(chosen) {
            return Ok(());
        }
        self.judge(chosen)?;
        Err(IllegalMove::new("that move is not legal"))
    }
}
