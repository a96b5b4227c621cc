//! Whose turn it is in a position, how far it has got, and what is due next.

use super::{Ending, Move, Outcome, Stalemate};
use crate::rules::MAX_SEATS;

/// A choice that someone must make before the move in hand is complete. Each choice is a [`Move`] of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// The piece that has arrived must jump again.
    JumpOn,
    /// The piece that has arrived has earned a pick. If it came by a jump that `chains`, it may jump on afterwards.
    Pick { chains: bool },
    /// This player must answer an offer of a draw.
    Answer { player: u8 },
    /// This player must make the choice of an effect, which [`State::effect_choice`](super::State::effect_choice)
    /// describes. At the start or end of a game or turn, there is no move in hand.
    Effect { player: u8 },
    /// Chance, whose number is `chance`, must throw a die, deal a card or turn up a piece for this player.
    Chance { player: u8, chance: u8 },
}

/// What kind of move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    /// A new complete move.
    Free,
    Step(Step),
    Over,
}

/// Players are numbered as in [`Rules`](crate::rules::Rules), so a swap only sets `swapped`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub stage: Stage,
    /// Whose turn it is. After the end, whose it would have been.
    pub player: u8,

    pub phase: u8,
    /// The complete moves that this turn has had, and how many it may have.
    pub moves_made: u32,
    pub moves_allowed: u32,
    /// The turns that this phase has had.
    pub turns: u32,
    /// The count of `turns` at which a limit makes a stalemate.
    pub deadline: u32,
    /// The latest placement or travel, as a placement of the piece that it left on its target.
    pub arrival: Move,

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
            Stage::Step(Step::Answer { player } | Step::Effect { player } | Step::Chance { chance: player, .. }) => {
                Some(player.into())
            }
            Stage::Free | Stage::Step(Step::JumpOn | Step::Pick { .. }) => Some(self.player.into()),
        }
    }

    /// Whether an offer of a draw is waiting for an answer.
    #[inline(always)]
    pub fn awaits_answer(&self) -> bool {
        matches!(self.stage, Stage::Step(Step::Answer { .. }))
    }

    /// Whether an effect is waiting for a choice or a die.
    #[inline(always)]
    pub fn awaits_effect(&self) -> bool {
        matches!(self.stage, Stage::Step(Step::Effect { .. } | Step::Chance { .. }))
    }

    /// A player's seat, and also a seat's player.
    #[inline(always)]
    pub fn seat_of(&self, player: usize) -> usize {
        player ^ usize::from(self.swapped & (player < 2))
    }
}
