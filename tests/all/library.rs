//! Plays through the public library, with moves as text.

use rand::Rng;
use rand::seq::IndexedRandom;
use redscience::{Game, State, lint};

pub fn after(game: &Game, moves: &str) -> State {
    let mut state = game.start();
    for text in moves.split_whitespace() {
        state.play(state.parse_move(text).unwrap_or_else(|reason| panic!("{text}: {reason}\n{state}"))).unwrap();
    }
    state
}

pub fn legal(state: &State) -> String {
    state.legal_moves().into_iter().map(|legal| state.game().notation(legal)).collect::<Vec<_>>().join(" ")
}

pub fn refusal(state: &State, text: &str) -> String {
    state.parse_move(text).unwrap_err().to_string()
}

/// `place` says where the rules are from.
pub fn assert_lints_clean_and_ends(rules: &str, place: &str, random: &mut impl Rng) {
    assert_eq!(lint(rules), [], "{place}");
    let mut state = Game::parse(rules).unwrap().start();
    while let Some(&chosen) = state.legal_moves().choose(random) {
        state.play(chosen).unwrap();
    }
    assert!(state.outcome().is_some(), "{place} has no move and no outcome");
}
