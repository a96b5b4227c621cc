//! Gives the pieces their ways to capture.

use std::collections::HashMap;
use std::mem::discriminant;

use super::{Capture, CapturingSentence};
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::language::moving::{directions_of, in_words};
use crate::language::source::excerpt;
use crate::rules::{self, Fate, Flank, MoveLimit, Piece, Power, Rules};

impl Lower for CapturingSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let mut fates = HashMap::new();
        for (statement, sentence) in checker.script.all() {
            match sentence {
                Self::Captures(capture) => {
                    checker.add_capture(&mut rules.pieces[checker.concerned(statement)], capture, statement)
                }
                Self::Captives(fate) => {
                    checker.pieces(statement, rules).for_each(|piece| piece.captives = *fate);
                    let earlier = checker.concerned(statement).filter_map(|piece| fates.insert(piece, statement));
                    if let Some(earlier) = earlier.filter(|earlier| earlier.sentence != statement.sentence).last() {
                        let message = "one piece's captives are given two fates";
                        checker.script.report(contradiction(earlier, statement, message));
                    }
                }
                Self::MustCapture => {
                    checker.pieces(statement, rules).for_each(|piece| piece.add_power(Power::MustCapture))
                }
            }
        }
    }

    fn refuse_combinations(checker: Checker, _: &Rules) {
        let (script, conversions) = (checker.script, checker.conversions());
        let stacks = checker.stacks().filter(|_| script.file.unread.is_empty());
        for (statement, sentence) in script.all() {
            let Self::Captures(capture) = sentence else { continue };
            let conversions = &conversions[checker.concerned(statement)];
            if let (Capture::Covering(_), Some(converted)) = (capture, conversions.iter().flatten().next()) {
                script.refuse_pair(
                    statement,
                    converted,
                    "a converted piece stays on its spot, so nothing can land there",
                );
            }
            if let Some(stacks) = stacks
                && !statement.sentence.facts().moves_pieces
                && conversions.iter().any(Option::is_none)
            {
                let why = "a captive would leave a gap in its stack unless you add `Captives are converted`";
                script.refuse_pair(statement, stacks, why);
            }
        }
    }

    fn warn(checker: Checker, rules: &Rules) {
        checker.warn_of_lost_captures(rules);
    }
}

impl<'a> Checker<'a> {
    fn add_capture(self, pieces: &mut [Piece], capture: &Capture, statement: &Statement) {
        match capture {
            Capture::Covering(ways) if ways.ways.is_empty() => {
                self.cover_as_it_moves(pieces, &self.limits(ways), statement)
            }
            Capture::Covering(ways) => {
                let movements = self.movements(ways, statement);
                pieces.iter_mut().for_each(|piece| {
                    self.add_captures(piece, movements.iter().cloned().map(rules::Capture::Cover), statement)
                });
            }
            Capture::Jumping { chain, directions } => {
                if directions.is_empty() {
                    self.require_every_direction(pieces, statement);
                }
                let directions = self.geometry.directions(directions);
                pieces
                    .iter_mut()
                    .for_each(|piece| piece.add_capture(rules::Capture::Jump { directions, chains: *chain }));
            }
            Capture::Flanking { exactly, directions } => {
                let flank = Flank {
                    exactly: exactly.map(|count| count as usize),
                    directions: self.geometry.directions(directions),
                };
                pieces
                    .iter_mut()
                    .for_each(|piece| self.add_captures(piece, [rules::Capture::Flank(flank)].into_iter(), statement));
            }
            Capture::Touching(directions) => {
                let directions = self.geometry.directions(directions);
                pieces.iter_mut().for_each(|piece| piece.add_capture(rules::Capture::Touch(directions)));
            }
            Capture::Surrounding => pieces.iter_mut().for_each(|piece| piece.add_capture(rules::Capture::Surround)),
            Capture::MakingRow(length) => {
                let length = self.geometry.require_row(*length, Directions::ANY);
                pieces.iter_mut().for_each(|piece| piece.add_capture(rules::Capture::Row(length)));
            }
        }
    }

    fn add_captures(self, piece: &mut Piece, more: impl Iterator<Item = rules::Capture>, statement: &Statement) {
        for one in more {
            let of_its_kind = piece.captures.iter().filter(|old| discriminant(*old) == discriminant(&one)).count();
            if !self.script.has_room(of_its_kind, "ways for one piece to move or capture", statement.span) {
                return;
            }
            piece.add_capture(one);
        }
    }

    fn cover_as_it_moves(self, pieces: &mut [Piece], limits: &[MoveLimit], statement: &Statement) {
        if !pieces.is_empty() && pieces.iter().all(|piece| piece.moves.is_empty()) {
            self.script.report_if_all_read(
                blame(statement, Code::TwoReadings, "this captures as the piece moves, but it does not move")
                    .with_help(
                        "add a rule such as `Moves adjacent`, or say how it captures: `Captures by covering adjacent`",
                    ),
            );
        }
        for piece in pieces {
            let covers = piece.moves.clone().into_iter().map(|movement| movement.limited(limits));
            self.add_captures(piece, covers.map(rules::Capture::Cover), statement);
        }
    }

    /// A jump without directions goes in all of them, which is a surprise for a piece that does not move so.
    fn require_every_direction(self, pieces: &[Piece], statement: &Statement) {
        let Some(board) = self.geometry.board() else { return };
        let all =
            if board.shape().is_grid() && board.dimensions() > 1 { Directions::ANY } else { Directions::ORTHOGONAL };
        let Some(moves) = pieces.iter().map(directions_of).find(|moves| !moves.contains(all)) else { return };
        let (text, any) = (excerpt(&statement.text), format!("{} in any direction", statement.text));
        let error = blame(statement, Code::TwoReadings, "this does not say in which directions the piece jumps");
        let ways = ["adjacent", "linear", "anywhere", "step", "distance", "direction", "orthogonally", "diagonally"];
        if !self.script.file.unread.is_empty() && (moves == Directions::NONE || self.script.has_unread_like(&ways)) {
            return;
        }
        self.script.report(match in_words(moves) {
            Some(own) => error
                .with_help(format!("write `{text} {own}` to jump as it moves, or `{text} in any direction`"))
                .with_fix(statement.span, format!("{} {own}", statement.text), false)
                .with_fix(statement.span, any, false),
            None => error
                .with_help(format!("write `{text} orthogonally`, `{text} diagonally` or `{text} in any direction`"))
                .with_fix(statement.span, any, false),
        });
    }

    /// Whether the captives of each piece are converted, and by which rule.
    fn conversions(self) -> Vec<Option<&'a Statement>> {
        let mut conversions = vec![None; self.names.len()];
        for (statement, _) in
            self.script.all().filter(|(_, sentence)| matches!(sentence, CapturingSentence::Captives(Fate::Converted)))
        {
            conversions[self.concerned(statement)].fill(Some(statement));
        }
        conversions
    }

    /// "Men capture by jumping" is often meant for the kings too.
    fn warn_of_lost_captures(self, rules: &Rules) {
        let is_harmless = |piece: &Piece| !piece.moves.is_empty() && !piece.ever_captures();
        for (new, name) in self.names.iter().enumerate().filter(|&(new, _)| is_harmless(&rules.pieces[new])) {
            let mut sources = rules.pieces.iter().zip(self.names).filter(|(piece, _)| piece.can_become(new));
            let Some((old, old_name)) =
                sources.find(|(piece, _)| piece.jumps() | piece.chain_jumps() != Directions::NONE)
            else {
                continue;
            };
            let chain = if old.chain_jumps() == Directions::NONE { "" } else { "chain-" };
            let directions =
                in_words(directions_of(&rules.pieces[new])).unwrap_or_else(|| "in any direction".to_owned());
            let message = format!("a {} stops capturing when it becomes a {}", old_name.text, name.text);
            let help = format!("rules are not inherited: add `{}: Captures by {chain}jumping {directions}`", name.text);
            self.script.report(Diagnostic::new(Code::LostCapture, name.span, message).with_help(help));
        }
    }
}
