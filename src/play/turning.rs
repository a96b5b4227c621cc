//! Reads the turning up of a face-down piece: `flip b3`, or only its spot.

use super::reader::{Reading, Refusal, attempted};
use super::spelling::spell;
use super::tokens::{self, Token};
use crate::engine::{Attempt, Move, MoveKind, State};

const VERBS: [&str; 3] = ["flip", "turn", "reveal"];
const FILLERS: [&str; 3] = ["up", "over", "on"];

/// The first legal move that turns up a piece.
pub(super) fn example(legal: &[Move]) -> Option<Move> {
    legal.iter().copied().find(|it| it.kind() == MoveKind::Flip)
}

/// The move that an entry names, if it is meant as such a one. After a piece was lifted, a bare spot is where that goes.
pub(super) fn read(text: &str, state: &State, is_lifted: bool) -> Option<Reading> {
    let (game, board) = (state.game(), state.game().board());
    let back = game.rules().shuffles.as_ref().filter(|it| it.face_down().is_some())?.back;
    let (mut spots, mut has_verb) = (Vec::new(), false);
    for token in tokens::tokens(text, board.sizes()[0])? {
        match token {
            Token::Word(word) if VERBS.contains(&word.as_str()) && spots.is_empty() => has_verb = true,
            Token::Word(word) if FILLERS.contains(&word.as_str()) && has_verb => {}
            Token::Word(_) => return None,
            Token::Numbers(groups) => spots.extend(tokens::spots(&groups, board).ok()?),
            Token::Lettered(at) => spots.push(at.to_vec()),
        }
    }
    let is_meant = has_verb || !game.has_moving_pieces() && !game.has_placements() && state.step().is_none();
    let is_face_down =
        |at: &[u32]| board.spot_at(at).and_then(|spot| state.occupant(spot)).is_some_and(|it| it.piece == back);
    match &spots[..] {
        [at] if is_meant || !is_lifted && state.step().is_none() && is_face_down(at) => {
            Some(attempted(state, &Attempt::Flip(at.clone())))
        }
        _ if is_meant => {
            let example = spell(game, example(&state.legal_moves())?);
            Some(Err(Refusal::Illegal(format!("name one piece to turn up, as in {example}"))))
        }
        _ => None,
    }
}
