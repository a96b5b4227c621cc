//! Exact values, for games of one or two players with no chance and nothing hidden.
//!
//! A value is found by asking yes-or-no [`Question`](tree::Question)s. An [`Inquiry`](inquiry::Inquiry) puts them in
//! turn to a depth-first [`Prover`](prover::Prover) and, where boards can return, to a [`Graph`](graph::Graph).

mod graph;
mod history;
mod inquiry;
mod key;
mod meter;
mod options;
mod plain;
mod prover;
mod race;
mod rounds;
mod solution;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use meter::Progress;
pub use options::SolveOptions;
pub(crate) use solution::Limit;
pub use solution::{Solution, Unsolvable};

use crate::engine::State;
use plain::Plain;
use race::Race;
use rounds::Rounds;

/// Finds the best result that the seat to move can force, whatever the other does.
///
/// The value is exact, or unknown if a limit came first. The moves that led to `state` count, as they do in play.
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
    if game.chaos_seat().is_some() {
        return Err(Unsolvable::Chance);
    } else if game.has_secrets() {
        return Err(Unsolvable::Secrets);
    } else if game.seats() > 2 {
        return Err(Unsolvable::TooManyPlayers(game.seats()));
    }
    let plain = Plain::new(state, state.seat().ok_or(Unsolvable::Over)?);
    Ok(if let Some(race) = Race::<1>::new(&plain) {
        Rounds::new(&race, &plain, options).solve()
    } else if let Some(race) = Race::<8>::new(&plain) {
        Rounds::new(&race, &plain, options).solve()
    } else {
        Rounds::new(&plain, &plain, options).solve()
    })
}
