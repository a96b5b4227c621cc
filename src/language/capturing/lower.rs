//! Gives the pieces their ways to capture.

use std::mem::discriminant;

use super::{CapturingSentence, syntax};
use crate::board::Directions;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::family::{Lower, Sentence};
use crate::language::moving::{Limits, directions_of, in_words};
use crate::language::source::{Span, excerpt};
use crate::rules::{Capture, Flank, Kinds, Method, Piece, Power, Region, Rules, join_limits};

impl Lower for CapturingSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let all = *rules.board.spots();
        for (statement, sentence) in checker.script.all() {
            let pieces = checker.pieces(statement, rules);
            match sentence {
                Self::Captures(capture) => checker.add_capture(pieces.collect(), capture, statement),
                Self::Captives(fate) => pieces.for_each(|piece| piece.captives = *fate),
                Self::MustCapture => pieces.for_each(|piece| piece.add_power(Power::MustCapture)),
                Self::MustCaptureMost => pieces.for_each(|piece| {
                    piece.add_power(Power::MustCapture);
                    piece.add_power(Power::LongestCapture);
                }),
                Self::Safe(region) | Self::Enclosed(region) => {
                    let anywhere = Region::fixed(all);
                    let new = region.as_ref().map_or(anywhere, |region| checker.geometry.region(region));
                    for piece in pieces {
                        let is_safe = matches!(sentence, Self::Safe(_));
                        let spots =
                            if is_safe { &mut piece.safe_on } else { &mut piece.enclosed_on }.get_or_insert(new);
                        *spots = spots.union(new);
                    }
                }
                Self::Hostile(region) => rules.hostile |= checker.geometry.region(region).anyones(),
                Self::Chains(rule) => pieces.for_each(|piece| piece.add_power(rule.power())),
            }
        }
        // Whoever arrives last takes such a piece, be it of a color whose rules are not being read.
        let mut all_rules = checker.script.rules.iter().map(|(_, statement)| &statement.sentence);
        if all_rules.any(|sentence| matches!(sentence, Sentence::Capturing(Self::Enclosed(_)))) {
            let captors = rules.pieces[..checker.owned].iter_mut().filter(|piece| piece.footprint.is_none());
            captors.for_each(|piece| piece.add_capture(Method::Enclose.into()));
        }
    }

    fn refuse_combinations(checker: Checker, _: &Rules) {
        checker.refuse_captures();
    }

    fn warn(checker: Checker, rules: &Rules) {
        checker.warn_of_captures(rules);
    }
}

impl Checker<'_> {
    fn add_capture(self, pieces: Vec<&mut Piece>, written: &syntax::Capture, statement: &Statement) {
        let prey = match &written.prey[..] {
            [] => Kinds::ALL,
            names => names.iter().filter_map(|name| self.piece(name)).collect(),
        };
        let limits = self.limits(&written.limits, statement);
        let methods = match &written.method {
            syntax::Method::Covering(ways) if ways.is_empty() => {
                self.require_moves(&pieces, statement);
                for piece in pieces {
                    let covers = piece.moves.clone().into_iter().map(|movement| Capture {
                        method: Method::Cover(movement.way),
                        prey,
                        limits: join_limits(&movement.limits, &limits),
                    });
                    self.add_captures(piece, covers, statement);
                }
                return;
            }
            syntax::Method::Covering(ways) => self.ways(ways, statement).into_iter().map(Method::Cover).collect(),
            &syntax::Method::Jumping { chain, flies, ref directions } => {
                if directions.is_empty() {
                    self.require_every_direction(&pieces, &written.limits, statement);
                }
                vec![Method::Jump { directions: self.geometry.directions(directions), chains: chain, flies }]
            }
            syntax::Method::Flanking { exactly, directions } => {
                let exactly = exactly.map(|count| count as usize);
                vec![Method::Flank(Flank { exactly, directions: self.geometry.directions(directions) })]
            }
            syntax::Method::Touching(directions) => vec![Method::Touch(self.geometry.directions(directions))],
            &syntax::Method::Runs { approach, withdrawal } => {
                let sides = [(approach, true), (withdrawal, false)].into_iter().filter(|&(is_named, _)| is_named);
                sides.map(|(_, ahead)| Method::Run { ahead }).collect()
            }
            syntax::Method::Surrounding => vec![Method::Surround],
            syntax::Method::MakingRow(length) => vec![Method::Row(self.geometry.require_row(*length, Directions::ANY))],
        };
        for piece in pieces {
            let captures = methods.iter().map(|&method| Capture { method, prey, limits: limits.clone() });
            self.add_captures(piece, captures, statement);
        }
    }

    fn add_captures(self, piece: &mut Piece, more: impl Iterator<Item = Capture>, statement: &Statement) {
        for one in more {
            let of_its_kind = piece.methods().filter(|old| discriminant(old) == discriminant(&one.method)).count();
            if !self.script.has_room(of_its_kind, "ways for one piece to move or capture", statement.span) {
                return;
            }
            piece.add_capture(one);
        }
    }

    fn require_moves(self, pieces: &[&mut Piece], statement: &Statement) {
        if !pieces.is_empty() && pieces.iter().all(|piece| piece.moves.is_empty()) {
            self.script.report_if_all_read(
                blame(statement, Code::TwoReadings, "this captures as the piece moves, but it does not move")
                    .with_help(
                        "add a rule such as `Moves adjacent`, or say how it captures: `Captures by covering adjacent`",
                    ),
            );
        }
    }

    /// A jump without directions goes in all of them, which is a surprise for a piece that does not move so.
    fn require_every_direction(self, pieces: &[&mut Piece], limits: &Limits, statement: &Statement) {
        let Some(board) = self.geometry.board() else { return };
        let all =
            if board.shape().is_grid() && board.dimensions() > 1 { Directions::ANY } else { Directions::ORTHOGONAL };
        let Some(moves) = pieces.iter().map(|piece| directions_of(piece)).find(|moves| !moves.contains(all)) else {
            return;
        };
        let ways = ["adjacent", "linear", "anywhere", "step", "distance", "direction", "orthogonally", "diagonally"];
        if !self.script.file.unread.is_empty() && (moves == Directions::NONE || self.script.has_unread_like(&ways)) {
            return;
        }
        // The directions go before any limit.
        let (before, place) = match limits.span() {
            Some(span) => ("… jumping".to_owned(), Span::new(span.start, span.start)),
            None => (excerpt(&statement.text), statement.span),
        };
        let with = |directions: &str| match limits.span() {
            Some(_) => format!("{directions} "),
            None => format!("{} {directions}", statement.text),
        };
        let error = blame(statement, Code::TwoReadings, "this does not say in which directions the piece jumps");
        let error = match in_words(moves) {
            Some(own) => error
                .with_help(format!("write `{before} {own}` to jump as it moves, or `{before} in any direction`"))
                .with_fix(place, with(&own), false),
            None => error.with_help(format!(
                "write `{before} orthogonally`, `{before} diagonally` or `{before} in any direction`"
            )),
        };
        self.script.report(error.with_fix(place, with("in any direction"), false));
    }
}
