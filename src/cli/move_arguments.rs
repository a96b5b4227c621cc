//! From MOVE arguments to moves and a position.

use super::Failure;
use crate::engine::{Game, Move, State};
use crate::play::MoveList;

/// The words of MOVE arguments, each of which may hold several moves.
pub(super) fn split_moves(arguments: &[String]) -> impl Iterator<Item = &str> {
    /// A score has a number such as `1.` or `1...` before a move.
    fn unnumbered(word: &str) -> &str {
        let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let bare = rest.trim_start_matches('.');
        let is_number = rest.len() < word.len() && bare.len() < rest.len();
        if is_number && bare.chars().next().is_none_or(char::is_alphabetic) { bare } else { word }
    }
    arguments.iter().flat_map(|argument| argument.split_whitespace()).map(unnumbered).filter(|word| !word.is_empty())
}

/// Makes the moves in MOVE arguments, and returns them.
pub(super) fn play_moves(state: &mut State, arguments: &[String]) -> Result<Vec<Move>, String> {
    MoveList::new(&split_moves(arguments).collect::<Vec<_>>()).play(state)
}

/// The position after the moves in MOVE arguments.
pub(super) fn position(game: &Game, arguments: &[String]) -> Result<State, Failure> {
    let mut state = game.start();
    play_moves(&mut state, arguments).map_err(Failure::Input)?;
    Ok(state)
}

/// The moves in MOVE arguments, after which the game must go on.
pub(crate) fn opening(game: &Game, arguments: &[String]) -> Result<Vec<Move>, String> {
    let mut state = game.start();
    let moves = play_moves(&mut state, arguments)?;
    if state.seat().is_none() && !moves.is_empty() {
        Err("the game is over after these moves".to_owned())
    } else {
        Ok(moves)
    }
}

pub(super) fn fault_in_from(why: String) -> Failure {
    Failure::Input(format!("in --from, {why}"))
}
