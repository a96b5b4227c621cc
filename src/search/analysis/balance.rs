//! Whether the seats win equally often.

use super::report::Sample;
use crate::search::statistics::{interval, share};
use crate::search::tree::Payoffs;

/// Fewer games than this show nothing.
pub(crate) const LEAST_GAMES: u64 = 20;
/// Of the games that two sides do not share, the leader must take more than this for the game to be called unfair,
const UNFAIR: f64 = 0.55;
/// and less than this for it to be called even.
const EVEN: f64 = 0.62;

/// How the sides of a sample compare.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Balance {
    /// The seat that wins most does clearly better than the one that wins least.
    Uneven {
        leader: usize,
        last: usize,
    },
    Even,
    Unclear,
}

pub(super) fn balance(sample: &Sample, payoffs: &Payoffs) -> Balance {
    let seats = 0..payoffs.player_count();
    let leader = seats.clone().rev().max_by_key(|&seat| sample.wins[seat]).unwrap_or(0);
    let last = seats.min_by_key(|&seat| sample.wins[seat]).unwrap_or(0);
    let (most, least) = (sample.wins[leader], sample.wins[last]);
    let [low, high] = interval(share(most, most + least), most + least);
    // A lead in a handful of games that were not drawn is no unfairness.
    if low > UNFAIR && share(most - least, sample.games) > 0.1 {
        Balance::Uneven { leader, last }
    } else if high < EVEN {
        Balance::Even
    } else {
        Balance::Unclear
    }
}
