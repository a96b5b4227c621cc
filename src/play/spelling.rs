//! Writes moves as they are typed at the prompt.

use crate::board::{Board, Spot};
use crate::engine::{Game, Move, MoveKind, State, UNSEEN, View};
use crate::rules::Ownership;
use crate::scene::CardFace;

/// The legal moves as they are typed.
pub(crate) fn spell_all(view: &View) -> Vec<String> {
    let legal = moves_in_reading_order(view);
    legal.iter().map(|&chosen| spell_among(view.known(), &legal, chosen)).collect()
}

/// One of the legal moves as it is typed. One that turns down a promotion ends in `=`, so that nothing is left to ask.
pub(crate) fn spell_among(state: &State, legal: &[Move], chosen: Move) -> String {
    let promotes = |&other: &Move| other.choice().is_some() && state.unchosen(other) == chosen;
    let declines = state.game().speaks_in_letters() && legal.iter().any(promotes);
    spell(state.game(), chosen) + if declines { "=" } else { "" }
}

/// The legal moves, with those on stacks in the order of the stacks and not of the heights.
pub(crate) fn moves_in_reading_order(view: &View) -> Vec<Move> {
    let mut moves = view.legal_moves();
    if let Some(stacks) = view.game().board().stack_count() {
        moves.sort_by_key(|legal| (legal.kind() != MoveKind::Place, legal.piece(), legal.color(), legal.to() % stacks));
    }
    moves
}

/// A move as it is typed at the prompt of this game.
pub(crate) fn spell(game: &Game, chosen: Move) -> String {
    match (chosen.kind(), game.deck()) {
        (MoveKind::Card, Some(deck)) if chosen.card() != UNSEEN => {
            let named = chosen.named_suit().map(|suit| format!("={}", deck.suits[usize::from(suit)]));
            return CardFace::of(deck, chosen.card()).code + &named.unwrap_or_default();
        }
        (MoveKind::Choose, _) => return chosen.value().to_string(),
        (MoveKind::Flip, _) if game.speaks_in_letters() => return format!("flip {}", game.spot_name(chosen.to())),
        _ => {}
    }
    if game.speaks_in_letters() && (chosen.arrives() || chosen.picks()) {
        let to = game.targets(chosen).into_iter().map(|spot| game.spot_name(spot)).collect::<Vec<_>>().join("+");
        let choice = chosen.choice().map(|into| format!("={}", game.letter(into))).unwrap_or_default();
        return match game.notation(chosen).split_once('@') {
            _ if chosen.picks() => format!("x{to}"),
            _ if chosen.travels() => format!("{}-{to}{choice}", game.spot_name(chosen.from())),
            Some(_) if game.rules().ownership == Ownership::Assigned => {
                format!("{}@{to}{choice}", game.letter(chosen.piece()))
            }
            Some((names, _)) => format!("{names}@{to}{choice}"),
            None => format!("@{to}{choice}"),
        };
    }
    let notation = game.notation(chosen);
    if !game.is_classroom() || chosen.kind() != MoveKind::Place {
        return notation;
    }
    let names = notation.find('@').map_or("", |at| &notation[..=at]);
    format!("{names}{}", classroom_digits(game.board(), chosen.to()))
}

/// A spot's column and row, from 0 at the top left.
pub(super) fn classroom_digits(board: &Board, spot: Spot) -> String {
    let (columns, count) = (board.sizes()[0] as usize, board.spot_count());
    format!("{}{}", spot % columns, (count - 1 - spot) / columns)
}
