//! What headings and statements mean, whatever the rest of the file says.

use crate::language::ast::{Heading, Statement};
use crate::language::source::listed;

pub(super) fn of_heading(heading: &Heading) -> &'static str {
    match heading {
        Heading::Phase(_) => {
            "The rules under it hold in this phase only. A stalemate begins the next phase, if there is one."
        }
        Heading::Color(_) => "The checks, the effects and the rules of pieces under it hold for this color only.",
        Heading::Pieces(names) if names.len() > 1 => {
            "Kinds of piece. Each has the rules that stand under this heading."
        }
        Heading::Pieces(_) => {
            "A kind of piece. The rules on its line and those indented below it are about this piece."
        }
        Heading::AllPieces => "The rules under it hold for every kind of piece.",
        Heading::Label => "A label for the reader. It changes nothing.",
    }
}

/// `rule` has a statement for each of its pieces.
pub(super) fn of_rule(rule: &[Statement]) -> String {
    let (scope, mut meaning) = (&rule[0].scope, rule[0].sentence.meaning());
    let pieces = rule.iter().filter_map(|statement| Some(statement.scope.piece.as_ref()?.text.to_lowercase()));
    meaning.extend(scope.piece.as_ref().map(|_| format!(" This is about the {} only.", listed(pieces, "and"))));
    let verb = if rule[0].sentence.facts().is_a_check() { "is tested" } else { "holds" };
    meaning.extend(scope.color.map(|color| format!(" It {verb} for {} only.", color.value.name())));
    meaning.extend(rule[0].adds.then_some(" With `Also` it replaces none of the rules that `Like` takes over."));
    meaning.extend(scope.phase.map(|phase| format!(" It holds in phase {} only.", phase.value)));
    meaning
}
