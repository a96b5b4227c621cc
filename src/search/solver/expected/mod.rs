//! What the first seat can expect in a game of chance, against an opponent who plays to make that less.
//!
//! All the [`Positions`] are listed. [`Bounds`] on their values then close in from both sides, and only a value on which
//! they meet is given.

mod bounds;
mod circles;
mod positions;

use bounds::Bounds;
use positions::{Mover, Positions, ROOT};

use super::engine_tree::EngineTree;
use super::meter::{Halt, Meter};
use super::tree::Value;
use super::{Solution, SolveOptions, Unsolvable};
use crate::engine::State;

pub(super) fn solve(state: &State, options: &SolveOptions) -> Result<Solution, Unsolvable> {
    let (game, engine) = (state.game(), EngineTree::new(state, 0));
    // A stalemate before the last phase ends nothing, and one with Chaos may find the first seat out.
    let is_plain = state.phase_index() + 1 == game.phase_count() && game.chaos_seat().is_none();
    let endless = engine.history.stalemate.filter(|_| is_plain && state.scores().is_none()).map(worth);
    let mut meter = Meter::new(game, options);
    meter.grant(u64::MAX);
    let found = Positions::list(&engine, options.bytes, &mut meter)
        .and_then(|positions| Ok((Bounds::close_in(&positions, endless, &mut meter)?, positions)));
    let unknown = Solution::unknown(meter.progress.positions);
    let (bounds, positions) = match found {
        Ok(found) => found,
        Err(Halt::Limit(limit)) => return Ok(Solution { limit: Some(limit), ..unknown }),
        Err(Halt::Share | Halt::Stuck) => return Err(Unsolvable::TooLarge),
    };
    let after = positions.first_moves.iter().zip(positions.after(ROOT)).filter(|_| options.all_moves);
    let has_a_best = match positions.mover(ROOT) {
        Mover::First => true,
        Mover::Second => positions.are_opposed,
        Mover::Luck | Mover::Nobody => false,
    };
    Ok(Solution {
        expected: Some(bounds.value(ROOT).ok_or(Unsolvable::Endless)?),
        expected_after: after.filter_map(|(&first, &node)| Some((first, bounds.value(node)?))).collect(),
        best: has_a_best.then(|| positions.first_moves[bounds.choice]),
        ..unknown
    })
}

fn worth(value: Value) -> f64 {
    f64::from(value as u8) / 2.0
}

/// What a finished game is worth to a seat that it has.
pub(super) fn result(state: &State, seat: usize) -> Option<f64> {
    share_of(state, seat).map(|share| state.stake_of(seat).unwrap_or(share))
}

/// The same by its verdict alone.
pub(super) fn share_of(state: &State, seat: usize) -> Option<f64> {
    let outcome = state.outcome().filter(|_| seat < state.game().seats())?;
    Some(worth(Value::of(outcome.verdict(seat))))
}
