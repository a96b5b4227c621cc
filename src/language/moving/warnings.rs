//! Rules of moving that do nothing, or not what was meant.

use super::pushing::has_a_step;
use super::{MovingSentence, ways};
use crate::board::Side;
use crate::language::Diagnostic;
use crate::language::ast::{Spanned, Statement};
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::english::with_article;
use crate::rules::{Method, Piece, Region, Rules, Way};

/// How many moves of two legs are tried out on the board, which takes a while for each.
const MAX_BENDS_TRIED: usize = 32;

impl Checker<'_> {
    pub(super) fn warn_of_moves(self, rules: &Rules) {
        let mut bends = Vec::new();
        for (statement, sentence) in self.script.all() {
            match sentence {
                MovingSentence::Moves(ways, _) => {
                    bends.extend(ways.iter().filter(|way| matches!(way.value, ways::Way::Bent(..))));
                }
                MovingSentence::MovesThrough(_) => {
                    let passes =
                        |way: Way| matches!(way, Way::Straight { most: 2.., .. } | Way::Line { over: None, .. });
                    if !self.as_played(statement, rules).any(|(_, _, piece)| travels(piece).any(passes)) {
                        let help =
                            "it is about straight moves of 2 steps or more, such as `Moves any distance orthogonally`";
                        self.warn_of_no_effect(statement, "the piece has no move that another could block", help);
                    }
                }
                MovingSentence::NeverLeaves(region) => {
                    self.warn_of_start_outside(statement, self.geometry.region(region), rules);
                }
                MovingSentence::Pushes(_) if !self.as_played(statement, rules).any(|(.., piece)| has_a_step(piece)) => {
                    let help = "it goes with a rule such as `Moves 1 step orthogonally`";
                    self.warn_of_no_effect(statement, "the piece has no move of one step", help);
                }
                MovingSentence::PiecesFall | MovingSentence::Falls
                    if rules.every_piece().all(|piece| piece.pushes().is_none()) =>
                {
                    self.warn_of_no_effect(statement, "no piece pushes", "add a rule such as `Pushes up to 2 pieces`");
                }
                MovingSentence::Pushes(_) | MovingSentence::PiecesFall | MovingSentence::Falls => {}
                MovingSentence::MovesInReserve | MovingSentence::NeverStops(_) => {}
            }
        }
        bends.into_iter().take(MAX_BENDS_TRIED).for_each(|way| self.warn_of_bend(way, rules));
    }

    fn warn_of_bend(self, written: &Spanned<ways::Way>, rules: &Rules) {
        let (way, board) = (self.way(written), &rules.board);
        let is_stuck = |side: Side| board.spots().iter().all(|from| way.lanes(board, side, from).is_empty());
        if is_stuck(Side::Bottom) && is_stuck(Side::Top) {
            let help = "both legs must fit on the board, and the second may turn by 45 degrees at most";
            self.script.report(Diagnostic::new(Code::NoEffect, written.span, "this way leads nowhere").with_help(help));
        }
    }

    fn warn_of_start_outside(self, statement: &Statement, region: Region, rules: &Rules) {
        let stray = self.as_played(statement, rules).find_map(|(color, kind, piece)| {
            let side = rules.sides.get(color).copied().unwrap_or(Side::Bottom);
            Some((color, kind, (piece.start[color] - *region.seen_from(side)).first()?))
        });
        if let Some((color, kind, spot)) = stray {
            let piece = with_article(&format!("{} {}", rules.colors[color].name(), self.names[kind].text));
            let message = format!("{piece} starts outside these spots, on ({})", rules.board.name(spot));
            let help =
                "it can only move into them: name each color's spots too, or count from its side with `own rows`";
            self.script.report(blame(statement, Code::StartsOutside, message).with_help(help));
        }
    }

    /// Each color and kind of piece that a statement is about, with the rules that hold for them.
    pub fn as_played<'r>(
        self,
        statement: &Statement,
        rules: &'r Rules,
    ) -> impl Iterator<Item = (usize, usize, &'r Piece)> + use<'r> {
        let only = statement.scope.color.and_then(|color| self.cast.index(color.value));
        let colors = (0..rules.colors.len()).filter(|&color| only.is_none_or(|only| only == color));
        let pairs = colors.flat_map(|color| self.concerned(statement).map(move |kind| (color, kind)));
        pairs.map(|(color, kind)| (color, kind, &rules.pieces_of(color)[kind])).collect::<Vec<_>>().into_iter()
    }

    /// Says that a statement is sure to do nothing, and `why`.
    pub fn warn_of_no_effect(self, statement: &Statement, why: &str, help: &str) {
        let piece = statement.scope.piece.as_ref().filter(|_| self.script.is_for_several(statement.span));
        let whom = piece.map_or(String::new(), |piece| format!(" for {}", with_article(&piece.text)));
        self.script.report(blame(statement, Code::NoEffect, format!("this does nothing{whom}: {why}")).with_help(help));
    }
}

/// The ways in which a piece moves or covers.
pub(crate) fn travels(piece: &Piece) -> impl Iterator<Item = Way> {
    let covers = piece.methods().filter_map(|method| if let Method::Cover(way) = method { Some(way) } else { None });
    piece.moves.iter().map(|movement| movement.way).chain(covers)
}

/// Whether it can move or cover 2 or more steps in a straight line.
pub(crate) fn has_long_move(piece: &Piece) -> bool {
    travels(piece).filter_map(Way::straight_leg).any(|leg| leg.most > 1)
}
