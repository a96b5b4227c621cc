//! The time that each seat has left in the current turn.

use std::collections::HashMap;
use std::time::Duration;

use crate::engine::View;

#[derive(Default)]
pub(crate) struct Clock {
    /// The phase, and the number of the turn within it.
    turn: (usize, u32),
    /// By seat.
    spent: HashMap<usize, Duration>,
}

impl Clock {
    /// How long the seat to move may still take, if turns are timed.
    pub fn left(&mut self, view: &View) -> Option<Duration> {
        let allowed = Duration::from_secs(view.known().seconds_per_turn()?.into());
        let turn = (view.known().phase_index(), view.known().turns_played());
        if turn != self.turn {
            *self = Self { turn, ..Self::default() };
        }
        Some(allowed.saturating_sub(self.spent.get(&view.seat()?).copied().unwrap_or_default()))
    }

    pub fn charge(&mut self, seat: usize, time: Duration) {
        *self.spent.entry(seat).or_default() += time;
    }
}
