//! The standard spelling and the meaning of each check.

use super::{Condition, GoalSentence, RowWords, Verdict, Who};
use crate::language::ast::Spanned;
use crate::language::english::{SEATS, counted, proper, with_article, words_if};
use crate::language::facts::Fact;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::capitalized;
use crate::language::stalemate::Measure;

impl Wording for GoalSentence {
    const SAMPLES: &[&str] = &[
        "First 3-same-color-in-a-row wins",
        "First to connect the top edge and the bottom edge wins",
        "First to connect all own pieces wins (diagonals count)",
        "First to connect 2 corners wins",
        "First to connect 3 edges wins",
        "First to form a ring wins",
        "First 3 boards in a row wins",
        "First to reach the far row wins",
        "First to fill the center wins",
        "First to form a 2x2 block wins",
        "First to form the shape a1, a2 and b1 wins",
        "First to capture 5 pieces wins",
        "First with fewer than 3 pieces loses",
        "First with no pieces on the board loses",
        "First with no legal move loses",
        "First to be checkmated loses",
        "First with 3 points wins",
        "First with no legal move is out",
        "If the player has no pieces, the player loses",
        "First to finish with all pieces wins",
    ];

    fn spell(&self, speller: Speller) -> String {
        let Self::Check(condition, verdict) = self;
        speller.check(&condition.value, *verdict)
    }

    fn meaning(&self) -> String {
        let Self::Check(condition, verdict) = self;
        [of_condition(&condition.value), of_verdict(*verdict)].concat()
    }
}

impl Speller<'_> {
    fn check(self, condition: &Condition, ruling: Verdict) -> String {
        let mut note = "";
        let on_the_board = |on_board: &bool| words_if(*on_board, " on the board");
        let condition = match condition {
            Condition::Row(row) => {
                note = row.note();
                row.spell()
            }
            Condition::BoardsInARow(length) => format!("{} in a row", counted(length.value, "board")),
            Condition::Group { goal, diagonals } => {
                note = words_if(*diagonals, " (diagonals count)");
                goal.spell()
            }
            Condition::If(test) => {
                let judgment = match ruling {
                    Verdict::Draws => "the game is drawn".to_owned(),
                    Verdict::WinsFor(Spanned { value: Who::Color(color), .. }) => format!("{} wins", color.name()),
                    _ => format!("the player {}", self.verdict(ruling)),
                };
                return format!("{}, {judgment}", capitalized(&self.test_clause(test)));
            }
            Condition::Has { test, on_board } => {
                let Fact::Has { count, measure, .. } = &test.facts[0].value else { return String::new() };
                let words = self.so_many(*count, measure);
                let words = words.strip_prefix("at least ").unwrap_or(&words);
                format!("with {words}{}", on_the_board(on_board))
            }
            Condition::Connect { items, diagonals } => {
                note = words_if(*diagonals, " (diagonals count)");
                format!("to connect {}", self.items(items, "and"))
            }
            Condition::Finish(None) => "to finish with all pieces".into(),
            Condition::Finish(Some(1)) => "to finish".into(),
            Condition::Finish(Some(count)) => format!("to finish with {count} pieces"),
            Condition::Reach(region, piece) => {
                let piece = piece.as_ref().map(|piece| format!(" with {}", with_article(&proper(&piece.text))));
                format!("to reach {}{}", self.region(region, "or"), piece.unwrap_or_default())
            }
            Condition::Fill(region) => format!("to fill {}", self.region(region, "and")),
            Condition::Form(shape) => format!("to form {}", self.shape(&shape.value)),
            Condition::Capture(count) => format!("to capture {}", counted(count, "piece")),
            Condition::FewerThan { count, on_board } => {
                format!("with fewer than {}{}", counted(count, "piece"), on_the_board(on_board))
            }
            Condition::NoPieces { piece, on_board } => {
                let piece =
                    piece.as_ref().map_or("pieces".into(), |piece| self.measure(&Measure::Piece(piece.clone())));
                format!("with no {piece}{}", on_the_board(on_board))
            }
            Condition::NoLegalMove => "with no legal move".into(),
            Condition::Checkmated => "to be checkmated".into(),
        };
        format!("First {condition} {}{note}", self.verdict(ruling))
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Wins => "wins".into(),
            Verdict::Loses => "loses".into(),
            Verdict::Draws => "draws".into(),
            Verdict::Out => "is out".into(),
            Verdict::WinsFor(who) => match who.value {
                Who::Color(color) => format!("wins for {}", color.name()),
                Who::Seat(seat) => format!("wins for the {} player", SEATS[seat]),
            },
        }
    }
}

fn of_condition(condition: &Condition) -> &'static str {
    match condition {
        Condition::Finish(None) => {
            "The player has taken a piece past the end of the track, and has none left on the board or in reserve."
        }
        Condition::Finish(Some(_)) => "The player has taken so many pieces past the end of the track.",
        Condition::Row(RowWords { exactly: true, .. }) => {
            "The game ends when a player has a straight, unbroken row of this length and no longer."
        }
        Condition::BoardsInARow(_) => "The game ends when a player has claimed so many small boards in a straight row.",
        Condition::Group { goal, .. } => goal.meaning(),
        Condition::Row(_) => "The game ends when a player has a straight, unbroken row of this length or longer.",
        Condition::Connect { .. } => {
            "The game ends when one group of a player's pieces has a piece in each of these regions."
        }
        Condition::Reach(..) => "The game ends when a player has such a piece on any one of these spots.",
        Condition::Fill(_) => "The game ends when a player has pieces of one color on all of these spots.",
        Condition::Form(_) => {
            "The game ends when a player has pieces of one color in this shape, anywhere, turned or mirrored."
        }
        Condition::Capture(_) => "The game ends when a player has captured this many pieces or more.",
        Condition::FewerThan { on_board: true, .. } | Condition::NoPieces { on_board: true, .. } => {
            "The game ends when a player has so few pieces on the board. The reserve is left out."
        }
        Condition::FewerThan { .. } | Condition::NoPieces { .. } => {
            "The game ends when a player has so few pieces, on the board and in reserve together."
        }
        Condition::NoLegalMove => {
            "The game ends when a player is to begin a turn and can neither place nor move. Without this rule they pass."
        }
        Condition::Has { .. } => "The game ends when a player has this count. A plain number is that many or more.",
        Condition::If(_) => {
            "This is a check: after every complete move and its effects, the test is asked for each player."
        }
        Condition::Checkmated => "The game ends when a player is to begin a turn in check, and has no legal move.",
    }
}

fn of_verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Wins => " That player wins, and the others lose.",
        Verdict::Loses => " That player loses, and the others win.",
        Verdict::Draws => " It is a draw.",
        Verdict::Out => " It ends only for that player, who loses. Their pieces stay, and the last one left wins.",
        Verdict::WinsFor(_) => " The one who is named wins, whoever that player is.",
    }
}
