//! What headings and statements mean, whatever the rest of the file says.

use crate::language::ast::{Heading, Statement};

pub(super) fn of_heading(heading: &Heading) -> &'static str {
    match heading {
        Heading::Phase(_) => {
            "The rules under it hold in this phase only. A stalemate begins the next phase, if there is one."
        }
        Heading::Color(_) => "The checks under it are tested for this color's player only.",
        Heading::Piece(_) => "A kind of piece. The rules on its line and those indented below it are about this piece.",
        Heading::AllPieces => "The rules under it hold for every kind of piece.",
        Heading::Label => "A label for the reader. It changes nothing.",
    }
}

pub(super) fn of_statement(statement: &Statement) -> String {
    let (scope, mut meaning) = (&statement.scope, statement.sentence.meaning());
    meaning.extend(scope.piece.as_ref().map(|piece| format!(" This is about the {} only.", piece.text.to_lowercase())));
    meaning.extend(scope.color.map(|color| format!(" It is tested for {} only.", color.value.name())));
    meaning.extend(scope.phase.map(|phase| format!(" It holds in phase {} only.", phase.value)));
    meaning
}
