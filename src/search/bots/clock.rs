//! Shares out `N seconds per turn` among the moves of a turn.

use std::time::Duration;

use crate::engine::{Stage, View};

/// One player's account of the turn in hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct TurnClock {
    spent: Duration,
    /// The phase and the count of turns that `spent` belongs to.
    turn: (u8, u32),
}

impl TurnClock {
    /// How long the next move may take, if the rules limit that.
    pub fn allowance(&mut self, view: &View) -> Option<Duration> {
        let (limit, turn) = (view.known().phase().seconds_per_turn?, view.known().turn());
        let is_opening = turn.stage == Stage::Free && turn.moves_made == 0 && !turn.begun;
        if is_opening || self.turn != (turn.phase, turn.turns) {
            *self = Self { spent: Duration::ZERO, turn: (turn.phase, turn.turns) };
        }
        // One share is always kept back, for picks, further jumps and tries.
        let shares = turn.moves_allowed.saturating_sub(turn.moves_made).max(1) + 1;
        Some((Duration::from_secs(limit.into()) * 9 / 10).saturating_sub(self.spent) / shares)
    }

    pub fn charge(&mut self, time: Duration) {
        self.spent += time;
    }
}
