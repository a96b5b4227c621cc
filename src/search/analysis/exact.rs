//! What the solver can prove of the start in a few seconds.

use std::collections::HashMap;

use web_time::Instant;

use super::budget::{Analysis, Part};
use crate::engine::{Move, Verdict};
use crate::search::solver::{SolveOptions, solve};

/// About two seconds for the game's value, and one for those of the first moves. Unit tests run many analyses without
/// optimisation.
const POSITIONS_FOR_THE_VALUE: u64 = if cfg!(test) { 100_000 } else { 3_000_000 };
const POSITIONS_FOR_THE_MOVES: u64 = POSITIONS_FOR_THE_VALUE / 2;
const MEGABYTES_FOR_THE_VALUE: usize = 256;
const MEGABYTES_FOR_THE_MOVES: usize = 64;

/// The results of perfect play for the seat that moves first, as far as they were found.
pub(super) struct Exact {
    pub value: Option<Verdict>,
    pub first_moves: HashMap<Move, Verdict>,
    /// In a game of chance or of secrets, all that there is.
    pub expected: Option<f64>,
}

/// `None` for a game that has no value to find. Asking for every move slows the search, so the value has its own.
pub(super) fn solve_start(analysis: &Analysis) -> Option<Exact> {
    analysis.announce(Part::Solver, 0.0);
    let search = |all_moves, positions, megabytes| {
        let mut options = SolveOptions::new().all_moves(all_moves).node_limit(positions).memory_limit(megabytes);
        if let Some(deadline) = analysis.deadline(Part::Solver) {
            options = options.time_limit(deadline.saturating_duration_since(Instant::now()));
        }
        solve(&analysis.game.start(), &options.stop_on(analysis.stop.clone())).ok()
    };
    if analysis.game.has_luck() || analysis.game.has_secrets() {
        let solution = search(false, POSITIONS_FOR_THE_MOVES, MEGABYTES_FOR_THE_VALUE)?;
        let expected = solution.expected().filter(|_| solution.limit().is_none())?;
        return Some(Exact { value: None, first_moves: HashMap::new(), expected: Some(expected) });
    }
    let (alone, with_moves) = rayon::join(
        || search(false, POSITIONS_FOR_THE_VALUE, MEGABYTES_FOR_THE_VALUE),
        || search(true, POSITIONS_FOR_THE_MOVES, MEGABYTES_FOR_THE_MOVES),
    );
    let (alone, with_moves) = (alone?, with_moves?);
    let values = with_moves.values().iter().filter_map(|&(first, value)| Some((first, value?)));
    let first_moves = values.chain(alone.best().zip(alone.value())).collect();
    Some(Exact { value: alone.value().or(with_moves.value()), first_moves, expected: None })
}
