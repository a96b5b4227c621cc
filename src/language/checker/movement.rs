//! How the pieces move and capture.

use std::mem::discriminant;

use super::{Checker, blame};
use crate::board::{Directions, Shape};
use crate::language::ast::{self, Capture, Sentence, Spanned, Statement, Ways, When};
use crate::language::code::Code;
use crate::language::source::{excerpt, listed};
use crate::rules::{self, Flank, MoveLimit, Movement, Piece, Way};

/// The directions in the language's words, the wider ones first.
const DIRECTION_WORDS: [(Directions, &str); 8] = [
    (Directions::ANY, "in any direction"),
    (Directions::ORTHOGONAL, "orthogonally"),
    (Directions::DIAGONAL, "diagonally"),
    (Directions::FORWARD, "forward"),
    (Directions::BACKWARD, "backward"),
    (Directions::SIDEWAYS, "sideways"),
    (Directions::DIAGONALLY_FORWARD, "diagonally forward"),
    (Directions::DIAGONALLY_BACKWARD, "diagonally backward"),
];

impl Checker<'_> {
    pub fn add_movement(self, pieces: &mut [Piece]) {
        for statement in self.script.statements() {
            if let Sentence::Moves(ways) = &statement.sentence {
                let movements = self.movements(ways, statement);
                for piece in &mut pieces[self.concerned(statement)] {
                    self.extend(&mut piece.moves, movements.iter().cloned(), statement);
                }
            }
        }
        // Captures come second, since some go by the moves, wherever those are written.
        for statement in self.script.statements() {
            if let Sentence::Captures(capture) = &statement.sentence {
                self.add_capture(&mut pieces[self.concerned(statement)], capture, statement);
            }
        }
    }

    fn extend<T: PartialEq>(self, known: &mut Vec<T>, more: impl Iterator<Item = T>, statement: &Statement) {
        for one in more {
            if !self.script.has_room(known.len(), "ways for one piece to move or capture", statement.span) {
                return;
            }
            if !known.contains(&one) {
                known.push(one);
            }
        }
    }

    fn movements(self, ways: &Ways, statement: &Statement) -> Vec<Movement> {
        let limits = self.limits(ways);
        let mut movements = Vec::new();
        self.extend(
            &mut movements,
            ways.ways.iter().map(|way| Movement { way: self.way(way), limits: limits.clone() }),
            statement,
        );
        movements
    }

    fn limits(self, ways: &Ways) -> Vec<MoveLimit> {
        match &ways.when {
            Some(When::From(region)) => vec![MoveLimit::From(Box::new(self.geometry.region(region)))],
            Some(When::DownTo(count)) => vec![MoveLimit::DownTo(*count)],
            None => Vec::new(),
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

    fn way(self, way: &Spanned<ast::Way>) -> Way {
        let straight = |fewest: u32, most: Option<u32>, directions: &ast::DirectionList| Way::Straight {
            fewest: fewest as usize,
            most: most.map_or(usize::MAX, |most| most as usize),
            directions: self.geometry.directions(directions),
        };
        let leap = |a: u32, b: u32| {
            if !self.geometry.shape().is_none_or(Shape::is_grid) {
                let help = "move in a straight line, as in `2 steps in any direction`";
                self.geometry.refuse(way.span, "leaps need a grid of squares", help);
            }
            Way::Leap(a, b)
        };
        match &way.value {
            ast::Way::Steps(steps, directions) => straight(*steps, Some(*steps), directions),
            ast::Way::UpToSteps(steps, directions) => straight(1, Some(*steps), directions),
            ast::Way::AnyDistance(directions) => straight(1, None, directions),
            ast::Way::Adjacent => straight(1, Some(1), &Vec::new()),
            ast::Way::Linear => straight(1, None, &Vec::new()),
            &ast::Way::Leap(a, b) => leap(a, b),
            ast::Way::Knight => leap(2, 1),
            ast::Way::Anywhere => Way::Anywhere,
        }
    }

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
}

/// The directions in which a piece moves.
pub(super) fn directions_of(piece: &Piece) -> Directions {
    piece.moves.iter().fold(Directions::NONE, |all, movement| match movement.way {
        Way::Straight { directions, .. } => all | directions,
        Way::Anywhere => Directions::ANY,
        Way::Leap(..) => all,
    })
}

pub(super) fn in_words(directions: Directions) -> Option<String> {
    let (mut said, mut words) = (Directions::NONE, Vec::new());
    for (some, word) in DIRECTION_WORDS {
        if directions.contains(some) && !said.contains(some) {
            said = said | some;
            words.push(word);
        }
    }
    (!words.is_empty()).then(|| listed(words, "or"))
}
