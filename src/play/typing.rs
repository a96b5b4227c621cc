//! How the moves of a game are typed, with an example of each kind.

use super::spell;
use crate::board::Directions;
use crate::engine::{Game, Move, MoveKind};
use crate::language::source::listed;
use crate::rules::{Phase, TurnOption};

/// A sentence for each kind of move that the game has.
pub(crate) fn typing_moves(game: &Game) -> Vec<String> {
    let (rules, opening) = (game.rules(), game.start().legal_moves());
    let board = &rules.board;
    let spot = board.spots().first().unwrap_or(0);
    let neighbor = board.neighbors(spot, Directions::ANY).next().unwrap_or(spot);
    // A move that is legal at the start makes the best example.
    let example = |kind: MoveKind, made_up: Move| {
        spell(game, opening.iter().copied().find(|legal| legal.kind() == kind).unwrap_or(made_up))
    };
    let mut points = Vec::new();
    if rules.pieces.iter().any(|piece| rules.can_be_in_reserve(piece)) {
        let example = example(MoveKind::Place, Move::place(0, 0, spot));
        let what = if example.contains('@') { "what to place, `@` and " } else { "" };
        let target = match board.stack_count() {
            _ if rules.classroom => "the column and the row as two digits",
            Some(_) => "the stack",
            None => "the spot",
        };
        points.push(format!("To place a piece, type {what}{target}, as in `{example}`."));
    }
    if rules.pieces.iter().any(|piece| piece.ever_moves()) {
        let example = example(MoveKind::Travel, Move::travel(0, 0, spot, neighbor));
        points.push(format!("To move a piece, type where from and where to, as in `{example}`."));
    }
    if rules.pieces.iter().any(|piece| piece.picks_after_row().is_some()) {
        points.push(format!("To pick a captive, type `x` and its spot, as in `{}`.", spell(game, Move::pick(spot))));
    }
    if board.dimensions() == 2 && board.stack_count().is_none() && !rules.classroom {
        points.push("A letter may stand for x: `b3` is `2,3`.".to_owned());
    }
    let in_a_phase = |test: fn(&Phase) -> bool| rules.phases.iter().any(test);
    let words = [
        (in_a_phase(|phase| phase.offers(TurnOption::Pass)), "`pass` to pass"),
        (rules.swap, "`swap` to swap"),
        (
            in_a_phase(|phase| phase.offers(TurnOption::OfferDraw)),
            "`offer` to offer a draw (the answers are `agree` and `refuse`)",
        ),
    ];
    let words = listed(words.into_iter().filter(|&(is_open, _)| is_open).map(|(_, words)| words), "and");
    points.extend((!words.is_empty()).then(|| format!("Type {words}.")));
    points
}
