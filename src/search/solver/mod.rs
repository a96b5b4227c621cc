//! Exact values, for games of one or two players with nothing hidden. Those of chance are in [`expected`], and
//! those with secrets in [`equilibrium`].
//!
//! A value is found by asking yes-or-no [`Question`](tree::Question)s. A [`Subproblem`](subproblem::Subproblem) puts
//! them in turn to a depth-first [`Prover`](prover::Prover) and, where boards can return, to a [`Graph`](graph::Graph).

mod engine_tree;
mod equilibrium;
mod expected;
mod graph;
mod history;
mod line;
mod meter;
mod options;
mod prover;
mod row_game;
mod row_rules;
mod scheduler;
mod solution;
mod subproblem;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod tree;

pub use equilibrium::Decision;
pub(super) use equilibrium::{Play, Strategy, Study};
pub(crate) use meter::Progress;
pub use options::SolveOptions;
pub(crate) use solution::Limit;
pub use solution::{Solution, Unsolvable};

use crate::engine::State;
use engine_tree::EngineTree;
use row_game::RowGame;
use scheduler::Scheduler;

/// Finds the best result that the seat to move can force, whatever the other does.
///
/// The value is exact, or unknown if a limit came first. The moves that led to `state` count, as they do in play.
/// A game of chance has an [expected](Solution::expected) result in place of a value. So has a small game with hidden
/// cards or simultaneous moves, of which it finds an equilibrium from the start.
///
/// ```
/// use redscience::{Game, SolveOptions, Verdict, solve};
///
/// let game = Game::bundled("tic-tac-toe").unwrap();
/// let solution = solve(&game.start(), &SolveOptions::new())?;
/// assert_eq!(solution.value(), Some(Verdict::Draw));
/// # Ok::<(), redscience::Unsolvable>(())
/// ```
pub fn solve(state: &State, options: &SolveOptions) -> Result<Solution, Unsolvable> {
    let game = state.game();
    let players = game.seats() - usize::from(game.chaos_seat().is_some());
    if players > 2 {
        return Err(Unsolvable::TooManyPlayers(players));
    }
    let seat = state.seat().ok_or(Unsolvable::Over)?;
    if players == 0 {
        return Err(Unsolvable::Chance);
    } else if game.has_secrets() {
        return equilibrium::solve(state, options);
    } else if game.has_luck() {
        return expected::solve(state, options);
    }
    let engine = EngineTree::new(state, seat);
    Ok(if let Some(rows) = RowGame::<1>::new(&engine) {
        Scheduler::new(&rows, &engine, options).solve()
    } else if let Some(rows) = RowGame::<8>::new(&engine) {
        Scheduler::new(&rows, &engine, options).solve()
    } else {
        Scheduler::new(&engine, &engine, options).solve()
    })
}

/// Whether the solver has its quick way with a position, which is that of a game of rows.
pub(super) fn is_row_game(state: &State) -> bool {
    state.seat().is_some_and(|seat| RowGame::<1>::new(&EngineTree::new(state, seat)).is_some())
}
