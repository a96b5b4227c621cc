//! Plays a few moves of a rule file, to show what its words mean.

use crate::{Game, State};

/// The position after `moves`.
#[track_caller]
pub(super) fn play(text: &str, moves: &str) -> State {
    let mut state = Game::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}")).start();
    for written in moves.split_whitespace() {
        state.play(state.parse_move(written).unwrap_or_else(|why| panic!("{text}\n{written}: {why}"))).unwrap();
    }
    state
}

/// The legal moves after `moves`, in alphabetical order.
#[track_caller]
pub(super) fn legal(text: &str, moves: &str) -> String {
    let state = play(text, moves);
    let mut legal: Vec<String> = state.legal_moves().into_iter().map(|legal| state.game().notation(legal)).collect();
    legal.sort();
    legal.join(" ")
}

/// The board and the named fields of the position after `moves`, without the mover and the clocks.
#[track_caller]
pub(super) fn position(text: &str, moves: &str) -> String {
    let position = play(text, moves).position();
    let fields = position.split(' ').enumerate().filter(|(index, field)| *index == 0 || field.contains('='));
    fields.map(|(_, field)| field).collect::<Vec<_>>().join(" ")
}

/// The seat that is to move after `moves`, from 1.
#[track_caller]
pub(super) fn seat(text: &str, moves: &str) -> usize {
    play(text, moves).seat().expect("the game goes on") + 1
}

/// The verdicts after `moves`, which are none if the game goes on.
#[track_caller]
pub(super) fn after(text: &str, moves: &str) -> String {
    let outcome = play(text, moves).outcome();
    outcome.iter().flat_map(|outcome| outcome.verdicts()).map(|verdict| verdict.as_str()).collect::<Vec<_>>().join(" ")
}
