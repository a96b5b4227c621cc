//! How the moves of a game are typed, with an example of each kind.

use super::spell;
use crate::board::Directions;
use crate::engine::{Game, Move, MoveKind};
use crate::language::source::listed;

/// A sentence for each kind of move that the game has.
pub(crate) fn typing_moves(game: &Game) -> Vec<String> {
    let (board, opening) = (game.board(), game.start().legal_moves());
    let spot = board.spots().first().unwrap_or(0);
    let neighbor = board.neighbors(spot, Directions::ANY).next().unwrap_or(spot);
    // A move that is legal at the start makes the best example.
    let example = |kind: MoveKind, made_up: Move| {
        spell(game, opening.iter().copied().find(|legal| legal.kind() == kind).unwrap_or(made_up))
    };
    let mut points = Vec::new();
    if game.has_placements() {
        let example = example(MoveKind::Place, Move::place(0, 0, spot));
        let what = if example.contains('@') { "what to place, `@` and " } else { "" };
        let target = match board.stack_count() {
            _ if game.is_classroom() => "the column and the row as two digits",
            Some(_) => "the stack",
            None => "the spot",
        };
        points.push(format!("To place a piece, type {what}{target}, as in `{example}`."));
    }
    if game.has_moving_pieces() {
        let example = example(MoveKind::Travel, Move::travel(0, 0, spot, neighbor));
        points.push(format!("To move a piece, type where from and where to, as in `{example}`."));
    }
    if game.has_picks() {
        points.push(format!("To pick a captive, type `x` and its spot, as in `{}`.", spell(game, Move::pick(spot))));
    }
    if board.dimensions() == 2 && board.stack_count().is_none() && !game.is_classroom() {
        points.push("A letter may stand for x: `b3` is `2,3`.".to_owned());
    }
    let words = [
        (game.has_passing(), "`pass` to pass"),
        (game.has_swap(), "`swap` to swap"),
        (game.has_draw_offers(), "`offer` to offer a draw (the answers are `agree` and `refuse`)"),
    ];
    let words = listed(words.into_iter().filter(|&(is_open, _)| is_open).map(|(_, words)| words), "and");
    points.extend((!words.is_empty()).then(|| format!("Type {words}.")));
    points
}
