//! The time that each seat has left in the current turn.

use std::time::Duration;

use crate::engine::View;
use crate::rules::MAX_SEATS;

#[derive(Default)]
pub(super) struct Clock {
    /// The phase, and the number of the turn within it.
    turn: (u8, u32),
    spent: [Duration; MAX_SEATS],
}

impl Clock {
    /// How long the seat to move may still take, if turns are timed.
    pub fn left(&mut self, view: &View) -> Option<Duration> {
        let allowed = Duration::from_secs(view.known().phase().seconds_per_turn?.into());
        let turn = (view.known().turn().phase, view.known().turn().turns);
        if turn != self.turn {
            *self = Self { turn, ..Self::default() };
        }
        Some(allowed.saturating_sub(self.spent[view.seat()?]))
    }

    pub fn charge(&mut self, seat: usize, time: Duration) {
        self.spent[seat] += time;
    }
}
