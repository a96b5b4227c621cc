//! Plays a few moves of a rule file, to show what its words mean.

use crate::{Game, State};

#[track_caller]
fn play(text: &str, moves: &str) -> (Game, State) {
    let game = Game::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let mut state = game.start();
    for written in moves.split_whitespace() {
        state.play(state.parse_move(written).unwrap_or_else(|why| panic!("{text}\n{written}: {why}"))).unwrap();
    }
    (game, state)
}

/// The legal moves after `moves`, in alphabetical order.
#[track_caller]
pub(super) fn legal(text: &str, moves: &str) -> String {
    let (game, state) = play(text, moves);
    let mut legal: Vec<String> = state.legal_moves().into_iter().map(|legal| game.notation(legal)).collect();
    legal.sort();
    legal.join(" ")
}

/// The verdicts after `moves`, which are none if the game goes on.
#[track_caller]
pub(super) fn after(text: &str, moves: &str) -> String {
    let outcome = play(text, moves).1.outcome();
    outcome.iter().flat_map(|outcome| outcome.verdicts()).map(|verdict| verdict.as_str()).collect::<Vec<_>>().join(" ")
}
