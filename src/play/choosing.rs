//! Asks for the choice that an effect is waiting for, and reads the answers that no other move has.

use super::cards;
use super::reader::{Reading, Refusal, attempted};
use super::tokens::{self, Token};
use crate::board::Spot;
use crate::engine::{Attempt, Choosing, Game, State};
use crate::language::english::with_article;
use crate::language::source::listed;
use crate::rules::{Kinds, Taking, Whose};

const LEFT: [&str; 5] = ["left", "l", "ccw", "anticlockwise", "counterclockwise"];
const RIGHT: [&str; 4] = ["right", "r", "cw", "clockwise"];
const FILLERS: [&str; 6] = ["turn", "rotate", "the", "block", "at", "to"];

/// What has to be done, and the form of an entry that does it. `spot` is how that calls a spot.
pub(super) fn question(state: &State, spot: &str) -> Option<(String, String)> {
    let game = state.game();
    Some(match state.effect_choice()?.what {
        Choosing::Placement(kind) => (format!("place {}", some(game, "", Kinds::only(kind))), spot.to_owned()),
        Choosing::Travel { kinds, only_it: _ } => match only_mover(state) {
            Some(from) => (format!("move the piece on {}", game.spot_name(from)), spot.to_owned()),
            None => (format!("move {}", some(game, "", kinds)), format!("{spot}-{spot}")),
        },
        Choosing::Pick { how, whose, kinds, named } => {
            let whose = match whose {
                Whose::Own => "own ",
                Whose::Enemy => "enemy ",
                Whose::Any => "",
            };
            let verb = match how {
                Taking::Remove => "remove",
                Taking::Capture => "capture",
                Taking::Convert => "convert",
            };
            (format!("pick {} to {verb}", some(game, whose, if named { kinds } else { Kinds::ALL })), spot.to_owned())
        }
        Choosing::Card { to, owed } => cards::giving(state, to, owed),
        Choosing::Number(counter) => cards::numbering(state, counter),
        Choosing::Rotation => ("turn a block".to_owned(), format!("left or right and {spot} of a spot in it")),
    })
}

/// `an enemy pawn or rook`.
fn some(game: &Game, whose: &str, kinds: Kinds) -> String {
    let names = game.rules().pieces.iter().enumerate().filter(|&(kind, _)| kinds.contains(kind));
    let names = if kinds == Kinds::ALL { "piece".to_owned() } else { listed(names.map(|(_, it)| &it.name), "or") };
    with_article(&format!("{whose}{names}"))
}

/// Where the piece stands that an effect has to move, if there is just one to choose from.
fn only_mover(state: &State) -> Option<Spot> {
    let legal = state.legal_moves();
    let first = legal.first().filter(|first| first.travels())?.from();
    legal.iter().all(|other| other.from() == first).then_some(first)
}

/// What the next spots of an entry choose, and how many of them that takes.
pub(super) fn attempt(state: &State, spots: &[Vec<u32>], color: Option<usize>) -> Option<(Attempt, usize)> {
    let (first, board) = (spots.first()?.clone(), state.game().board());
    let travel = |from, to| Attempt::Travel { from, to, choice: None };
    Some(match state.effect_choice()?.what {
        Choosing::Placement(_) => (Attempt::Place { color, piece: None, at: first, choice: None }, 1),
        Choosing::Pick { .. } => (Attempt::Pick(first), 1),
        Choosing::Travel { .. } => match (only_mover(state), spots.get(1)) {
            (Some(from), _) if board.coordinates(from) != first && spots.len() == 1 => {
                (travel(board.coordinates(from).to_vec(), first), 1)
            }
            (_, to) => (travel(first, to?.clone()), 2),
        },
        Choosing::Rotation | Choosing::Card { .. } | Choosing::Number(_) => return None,
    })
}

/// The rotation that an entry names, if it is meant as one.
pub(super) fn read(text: &str, state: &State) -> Option<Reading> {
    let blocks = state.blocks_to_turn();
    (!blocks.is_empty()).then(|| rotation(text, state, blocks))
}

fn rotation(text: &str, state: &State, blocks: &[Vec<Spot>]) -> Reading {
    let (game, board) = (state.game(), state.game().board());
    let unreadable = || {
        let example = board.name(blocks[0][0]);
        Refusal::Unreadable(format!(
            "a block has to be turned: enter a direction and a spot in it, like left {example}"
        ))
    };
    let (mut turns_right, mut spots) = (Vec::new(), Vec::new());
    for token in tokens::tokens(text, board.sizes()[0]).ok_or_else(unreadable)? {
        match token {
            Token::Word(word) if LEFT.contains(&word.as_str()) => turns_right.push(false),
            Token::Word(word) if RIGHT.contains(&word.as_str()) => turns_right.push(true),
            Token::Word(word) if FILLERS.contains(&word.as_str()) => {}
            Token::Word(_) => return Err(unreadable()),
            Token::Numbers(groups) => spots.extend(tokens::spots(&groups, board).map_err(Refusal::Illegal)?),
            Token::Lettered(at) => spots.push(at.to_vec()),
        }
    }
    let (&[right], [] | [_]) = (&turns_right[..], &spots[..]) else { return Err(unreadable()) };
    let named = spots.first().map(|at| board.spot_at(at));
    let holds = |block: &&Vec<Spot>| named.is_none_or(|spot| spot.is_some_and(|spot| block.contains(&spot)));
    let corners: Vec<Spot> = blocks.iter().filter(holds).map(|block| block[0]).collect();
    let corner = match corners[..] {
        [only] => only,
        [] => return Err(Refusal::Illegal("no block that can be turned has that spot".to_owned())),
        _ => named.flatten().filter(|spot| corners.contains(spot)).ok_or_else(|| {
            let corners = listed(corners.iter().map(|&corner| game.spot_name(corner)), "or");
            Refusal::Illegal(format!("say which block by its lower left corner: {corners}"))
        })?,
    };
    attempted(state, &Attempt::Rotate { corner: board.coordinates(corner).to_vec(), right })
}
