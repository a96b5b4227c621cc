//! A board of boxes brings its own pieces, and takes no rule about any.

use super::BoardSentence;
use crate::board::Shape;
use crate::language::Diagnostic;
use crate::language::ast::{Heading, Name, Statement};
use crate::language::checker::{Checker, Script, blame};
use crate::language::code::Code;
use crate::language::effects::EffectSentence;
use crate::language::family::Sentence;
use crate::language::variants::VariantSentence;
use crate::rules::{BOX, PlacingLimit, Region, Rules};

fn rule_of_boxes<'a>(script: &Script<'a>) -> Option<&'a Statement> {
    script.find(|sentence| matches!(sentence, BoardSentence::PlayedOn(Shape::Boxes, _, None)))
}

/// The names of [`BOX`] and [`LINE`](crate::rules::LINE), if the board is one of boxes.
pub(crate) fn pieces_of_boxes(script: &Script) -> Option<Vec<Name>> {
    rule_of_boxes(script).map(|rule| ["Box", "Line"].map(|name| Name::new(name.to_owned(), rule.span)).into())
}

impl Checker<'_> {
    pub fn is_on_boxes(self) -> bool {
        rule_of_boxes(self.script).is_some()
    }

    /// Lets the players place between dots, and only there.
    pub(super) fn hand_out_lines(self, rules: &mut Rules) {
        if self.is_on_boxes() {
            let lines = *rules.board.spots() - rules.board.cells();
            rules.pieces[BOX].limit_placing(PlacingLimit::On(Box::new(Region::fixed(lines))));
        }
    }

    pub(super) fn refuse_beside_boxes(self) {
        const NO_PIECES: &str = "there a move draws a line, and there are no pieces to give rules to";
        let (script, Some(boxes)) = (self.script, rule_of_boxes(self.script)) else { return };
        let names_pieces = |heading: &Heading| matches!(heading, Heading::Pieces(names) if !names.is_empty());
        if let Some(heading) = script.file.headings.iter().find(|it| names_pieces(&it.value)) {
            let error = Diagnostic::new(Code::WrongBoard, heading.span, "a board of boxes has no pieces");
            return script.report(error.with_label(boxes.span, "the board").with_help("delete this heading"));
        }
        for statement in script.statements() {
            let why = match &statement.sentence {
                Sentence::Secrets(_) => "lines are drawn in turn and in the open",
                Sentence::Setup(_)
                | Sentence::Moving(_)
                | Sentence::Capturing(_)
                | Sentence::Kings(_)
                | Sentence::Tracks(_)
                | Sentence::Variants(VariantSentence::Kinds(_)) => NO_PIECES,
                Sentence::Board(BoardSentence::Locked(_) | BoardSentence::Exclusive(..)) => {
                    "anyone may draw any line, though boxes can be `missing`"
                }
                Sentence::Effects(EffectSentence::Costs(_) | EffectSentence::OutLosePieces) => NO_PIECES,
                _ if statement.scope.piece.is_some() => NO_PIECES,
                _ => continue,
            };
            script.refuse_pair(statement, boxes, why);
        }
        if let Some(ownership) = self.cast.ownership_rule.filter(|_| !self.cast.is_assigned()) {
            let error = blame(boxes, Code::WrongPlayers, "a box is marked with the color of its player");
            script.report(
                error.with_label(ownership, "here the colors belong to everyone").with_help("write `Assigned Colors`"),
            );
        }
    }
}
