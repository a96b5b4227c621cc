//! Shares out `N seconds per turn` among the moves of a turn.

use std::time::Duration;

use crate::engine::View;

/// One player's account of the turn in hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct TurnClock {
    spent: Duration,
    /// The phase and the count of turns that `spent` belongs to.
    turn: (usize, u32),
}

impl TurnClock {
    /// How long the next move may take, if the rules limit that.
    pub fn allowance(&mut self, view: &View) -> Option<Duration> {
        let state = view.known();
        let (limit, turn) = (state.phase().seconds_per_turn?, (state.phase_index(), state.turns_played()));
        if state.turn_is_fresh() || self.turn != turn {
            *self = Self { spent: Duration::ZERO, turn };
        }
        // One share is always kept back, for picks, further jumps and tries.
        let (made, allowed) = state.moves_in_turn();
        let shares = allowed.saturating_sub(made).max(1) + 1;
        Some((Duration::from_secs(limit.into()) * 9 / 10).saturating_sub(self.spent) / shares)
    }

    pub fn charge(&mut self, time: Duration) {
        self.spent += time;
    }
}
