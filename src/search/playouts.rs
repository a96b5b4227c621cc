//! Uniformly random games, counted.

use rayon::prelude::*;

use super::length::LONGEST_GAME;
use super::share;
use crate::engine::{Random, State};
use crate::rules::MAX_SEATS;

/// What a number of random games came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub moves: u64,
    /// By seat.
    pub wins: [u64; MAX_SEATS],
    pub draws: u64,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            draws: self.draws + other.draws,
        }
    }
}

/// Plays `games` random games from a position on the current thread pool. The result does not depend on its size.
/// There is none if a game outlasts [`LONGEST_GAME`].
pub(crate) fn tally(start: &State, games: u64, seed: u64) -> Option<Tally> {
    let batch = (games / 256).clamp(1, 4096);
    (0..games.div_ceil(batch))
        .into_par_iter()
        .map(|index| tally_batch(start, batch.min(games - index * batch), &mut Random::stream(seed, index)))
        .try_reduce(Tally::default, |all, more| Some(all.plus(more)))
}

/// How many turns so many random games have on average, the one in which each ends included.
pub(crate) fn mean_turns(start: &State, games: u64, seed: u64) -> f64 {
    let (mut state, mut random, mut turns) = (start.clone(), Random::new(seed), 0_u64);
    for _ in 0..games {
        state.clone_from(start);
        let mut latest = None;
        for _ in 0..LONGEST_GAME {
            let turn = Some((state.phase_index(), state.turns_played()));
            if state.play_out(&mut random, 1) == 0 {
                break;
            }
            turns += u64::from(std::mem::replace(&mut latest, turn) != turn);
        }
    }
    share(turns, games)
}

fn tally_batch(start: &State, games: u64, random: &mut Random) -> Option<Tally> {
    let seats = start.game().seats();
    let mut outcomes = vec![None; games as usize];
    let moves = start.play_out_often(random, LONGEST_GAME, &mut outcomes);
    // The last game has an outcome only if all have.
    outcomes.last().copied().flatten()?;
    let outcomes = || outcomes.iter().flatten();
    let wins_of = |seat| outcomes().map(|outcome| u64::from(outcome.is_winner(seat))).sum();
    let wins = std::array::from_fn(|seat| if seat < seats { wins_of(seat) } else { 0 });
    Some(Tally { moves, wins, draws: outcomes().map(|outcome| u64::from(outcome.is_draw())).sum() })
}
