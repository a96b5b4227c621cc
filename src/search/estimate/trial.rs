//! Finds out whether a guess has missed the point of a game.

use std::sync::Arc;

use super::{Estimator, Model};
use crate::engine::{Game, Random, Verdict};
use crate::search::meter::Meter;
use crate::search::tree::Payoffs;

/// The moves that the trial may make in all, and in one game.
const MOST_MOVES: u64 = 10_000;
const LONGEST_GAME: usize = 300;
/// The estimate chooses among so many random moves.
const CHOICES: usize = 3;
/// With fewer results a guess stands untested, and with so many more wins than losses it has passed.
const FEWEST_RESULTS: u32 = 16;
const CLEAR_LEAD: u32 = 20;

/// Whether a player who follows the estimate, and looks no further, fails to win three games for two against chance.
pub(in crate::search) fn misleads(model: &Arc<Model>, game: &Game, meter: &mut Meter) -> bool {
    let (mut estimator, mut random, payoffs) = (Estimator::new(Arc::clone(model)), Random::new(0), Payoffs::of(game));
    let (end, mut after, mut moves, mut wins, mut losses) = (meter.work() + MOST_MOVES, game.start(), Vec::new(), 0, 0);
    for follower in [0, 1].into_iter().cycle() {
        let mut state = game.start();
        for _ in 0..LONGEST_GAME {
            let Some(seat) = state.seat().filter(|_| !meter.is_interrupted()) else { break };
            payoffs.list_moves(&state, &mut moves);
            meter.spend(1 + moves.len() as u64 / 16);
            let Some(mut chosen) = random.pick(&moves) else { break };
            let (mut highest, mut next) = (i32::MIN, chosen);
            for _ in (0..CHOICES).filter(|_| seat == follower) {
                after.clone_from(&state);
                after.apply(next);
                // To see an ending would show what a search can do, and not what the estimate can.
                let Some(mover) = after.seat().filter(|_| meter.spend(1)) else { break };
                let estimate = estimator.estimate(&after) * if mover == seat { 1 } else { -1 };
                if estimate > highest {
                    (highest, chosen) = (estimate, next);
                }
                next = random.pick(&moves).unwrap_or(next);
            }
            state.apply(chosen);
        }
        let verdict = state.outcome().map(|outcome| outcome.verdict(follower));
        wins += u32::from(verdict == Some(Verdict::Win));
        losses += u32::from(verdict == Some(Verdict::Loss));
        if !meter.spend(1) || meter.work() >= end || wins >= 2 * losses + CLEAR_LEAD {
            break;
        }
    }
    // It is given the benefit of one standard error.
    let results = (wins + losses) as f32;
    wins + losses >= FEWEST_RESULTS && wins as f32 + 0.5 * results.sqrt() < 0.6 * results
}
