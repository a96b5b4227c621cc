//! How much the results of a search differ, which is the scale of its exploration where they have no fixed range.

use super::payoffs::{Payoffs, TIE_BREAK, Winners};
use crate::engine::State;
use crate::rules::MAX_SEATS;

/// So many standard deviations count as the gap between a loss and a win.
const DEVIATIONS: f64 = 1.5;

/// By seat, what one game was [worth](Payoffs::worth).
pub(super) type Worths = [f64; MAX_SEATS];

#[derive(Default)]
pub(super) struct Spread {
    games: f64,
    means: Worths,
    /// The sum of the squared distances from them, in the mean of the seats.
    squares: f64,
    deviation: f64,
}

impl Spread {
    /// Takes note of a game that has been played out.
    pub fn add(&mut self, state: &State, winners: Winners, payoffs: &Payoffs) -> Worths {
        let (mut worths, players) = (Worths::default(), payoffs.player_count());
        self.games += 1.0;
        for (seat, (worth, mean)) in worths.iter_mut().zip(&mut self.means).enumerate().take(players) {
            *worth = payoffs.worth(state, winners, seat);
            let gap = *worth - *mean;
            *mean += gap / self.games;
            self.squares += gap * (*worth - *mean) / players as f64;
        }
        self.deviation = (self.squares.max(0.0) / self.games).sqrt();
        worths
    }

    pub fn mean(&self, seat: usize) -> f64 {
        self.means[seat]
    }

    /// The standard deviation. It is never 0.
    pub fn deviation(&self) -> f64 {
        self.deviation.max(TIE_BREAK)
    }

    /// The factor for [`exploration`](super::exploration).
    pub fn scale(&self) -> f64 {
        DEVIATIONS * self.deviation()
    }
}
