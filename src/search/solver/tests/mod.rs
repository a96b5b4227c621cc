//! The solver, held against plain minimax, against its own advice, and against known values.

mod agreement;
mod chance;
mod known;
mod minimax;
mod secrets;
mod seeds;
pub mod tiny_games;

use super::{Solution, SolveOptions, solve};
use crate::engine::{Game, State};

/// The position after some moves of a bundled game, or of the game with these rules.
fn position(game: &str, moves: &str) -> State {
    let mut state = Game::bundled(game).unwrap_or_else(|| Game::parse(game).unwrap()).start();
    for text in moves.split_whitespace() {
        state.play(state.parse_move(text).unwrap()).unwrap();
    }
    state
}

fn solved(state: &State) -> Solution {
    solve(state, &SolveOptions::new()).unwrap()
}
