//! Reads what only a race has: `22 off`, `bar/4`, a piece that is named alone, and the moves of several dice at once.

use super::reader::{Reading, Refusal, attempted, read_moves};
use super::spelling::spell;
use super::tokens::{self, Token};
use crate::board::Spot;
use crate::engine::{Attempt, Move, State};
use crate::sole::sole;

const FINISHES: [&str; 4] = ["off", "out", "home", "finish"];
const ENTERS: [&str; 3] = ["bar", "in", "enter"];
const FILLERS: [&str; 5] = ["to", "on", "from", "move", "bear"];
const MOST_DICE_IN_A_RUN: usize = 4;
/// A list of the moves is shown at the prompt if it has no more.
pub(super) const MOST_LISTED: usize = 6;

/// The moves that an entry stands for, if it has one of those forms. `lifted` is the spot of a piece that has been named.
pub(super) fn read(text: &str, state: &State, lifted: Option<Spot>) -> Option<Reading> {
    let (rules, board) = (state.game().rules(), state.game().board());
    if let Some(legs) = legs(text).filter(|legs| legs.len() > 1 && rules.dice.each_is_a_move) {
        return Some(one_after_another(&legs, state));
    } else if rules.tracks.by_player.is_empty() || state.step().is_some() {
        return None;
    }
    let (mut spots, mut finishes, mut enters) = (Vec::new(), false, false);
    for token in tokens::tokens(text, board.sizes()[0])? {
        match token {
            Token::Word(word) if FINISHES.contains(&word.as_str()) => finishes = true,
            Token::Word(word) if ENTERS.contains(&word.as_str()) => enters = true,
            Token::Word(word) if FILLERS.contains(&word.as_str()) => {}
            Token::Word(_) => return None,
            Token::Numbers(groups) => spots.extend(tokens::spots(&groups, board).ok()?),
            Token::Lettered(at) => spots.push(at.to_vec()),
        }
    }
    let legal = state.legal_moves();
    let only =
        |test: &dyn Fn(Move) -> bool| sole(legal.iter().copied().filter(|&it| test(it))).map(|only| Ok(vec![only]));
    let attempt = match (&spots[..], finishes, enters) {
        ([from], true, false) => Attempt::Finish(from.clone()),
        ([], true, false) if let Some(from) = lifted => Attempt::Finish(board.coordinates(from).to_vec()),
        ([], true, false) => return only(&Move::finishes),
        ([at], false, true) => Attempt::Place { color: None, piece: None, at: at.clone(), choice: None },
        ([], false, true) => return only(&|it| it.arrives() && !it.travels()),
        ([from, to], false, false) if rules.dice.each_is_a_move => {
            return by_several_dice(state, board.spot_at(from)?, board.spot_at(to)?);
        }
        ([at], false, false) if lifted.is_none() => {
            let spot = board.spot_at(at)?;
            let is_entered = legal.iter().any(|it| it.arrives() && !it.travels() && it.to() == spot);
            return only(&|it| !is_entered && start_of(it) == Some(spot));
        }
        _ => return None,
    };
    Some(attempted(state, &attempt))
}

/// The moves that take one piece to a spot which no single die reaches, if some do.
fn by_several_dice(start: &State, from: Spot, to: Spot) -> Option<Reading> {
    let (mut runs, mut arrivals) = (vec![(start.clone(), from, Vec::<Move>::new())], Vec::new());
    for _ in 0..MOST_DICE_IN_A_RUN {
        let mut longer = Vec::new();
        for (state, at, moves) in runs.iter().filter(|(state, ..)| state.seat() == start.seat()) {
            for legal in state.legal_moves().into_iter().filter(|it| it.travels() && it.from() == *at) {
                let mut next = state.clone();
                next.apply(legal);
                let found = if legal.to() == to { &mut arrivals } else { &mut longer };
                found.push((next, legal.to(), [&moves[..], &[legal]].concat()));
            }
        }
        if !arrivals.is_empty() {
            break;
        }
        runs = longer;
    }
    let (end, _, moves) = arrivals.first().filter(|(.., moves)| moves.len() > 1)?;
    Some(if arrivals.iter().all(|(other, ..)| other.pieces().eq(end.pieces())) {
        Ok(moves.clone())
    } else {
        let legs: Vec<String> = moves.iter().map(|&leg| spell(start.game(), leg)).collect();
        Err(Refusal::Illegal(format!("it matters which die comes first: enter each move, as in {}", legs.join(" "))))
    })
}

/// The spot that a move takes a piece from.
pub(crate) fn start_of(chosen: Move) -> Option<Spot> {
    chosen.travels().then(|| chosen.from()).or_else(|| chosen.finishes().then(|| chosen.to()))
}

/// Each move of `24/18/13 6-off`, if the whole entry is written so.
fn legs(text: &str) -> Option<Vec<String>> {
    let mut legs = Vec::new();
    for word in text.split_whitespace() {
        let stops: Vec<&str> = word.trim_end_matches([',', '*']).split(['/', '-']).collect();
        if stops.len() < 2 || stops.contains(&"") {
            return None;
        }
        legs.extend(stops.windows(2).map(|leg| leg.join("-")));
    }
    Some(legs)
}

fn one_after_another(legs: &[String], start: &State) -> Reading {
    let (mut state, mut moves) = (start.clone(), Vec::new());
    for leg in legs {
        if state.seat() != start.seat() {
            return Err(Refusal::Illegal("that is more moves than the roll allows".to_owned()));
        }
        let read = read_moves(leg, &state.revealed(), None)?;
        read.iter().for_each(|&legal| state.apply(legal));
        moves.extend(read);
    }
    Ok(moves)
}
