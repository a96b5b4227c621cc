//! Tries an edit in its own file before it is offered.

use std::cell::Cell;
use std::collections::HashSet;

use crate::language::ast::{File, Statement};
use crate::language::code::Code;
use crate::language::diagnostic::Fix;
use crate::language::source::{Span, without_rule};
use crate::language::{Diagnostic, Library, examine, fix};

/// How many bytes may be read again for the trials of one file, and the least that a trial counts as.
const BUDGET: usize = 600_000;
const LEAST_COST: usize = 2_000;

/// How much of the file an edit answers for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duty {
    /// The rule is the author's, so a quarrel with another rule is too.
    Itself,
    /// The rule is the linter's: it has to agree with the others, and leave them as they are.
    WholeFile,
}

/// Why an edit is not offered.
pub(super) enum Refusal {
    Error(Diagnostic),
    /// Another rule would be read differently.
    Disturbs,
    /// The file has had its share of trials.
    Untried,
}

pub(super) struct Trials<'a> {
    text: &'a str,
    file: &'a File,
    library: &'a Library,
    /// The messages about the rules that the file has anyway.
    known: HashSet<String>,
    budget: Cell<usize>,
}

impl<'a> Trials<'a> {
    pub fn new(text: &'a str, file: &'a File, library: &'a Library, found: &[Diagnostic]) -> Self {
        let mistakes = found.iter().filter(|found| found.code() != Code::UnknownRule.name());
        let known = mistakes.map(|found| found.message().to_owned()).collect();
        Self { text, file, library, known, budget: Cell::new(BUDGET) }
    }

    /// Pays for one pass over the file, unless nothing is left.
    pub fn spend(&self) -> bool {
        self.budget.replace(self.budget.get().saturating_sub(self.text.len().max(LEAST_COST))) > 0
    }

    /// Checks the file with `replacement` at `span`. Returns the inherited rules that are then no longer in force.
    pub fn run(&self, span: Span, replacement: &str, duty: Duty) -> Result<Vec<&'a Statement>, Refusal> {
        if !self.spend() {
            return Err(Refusal::Untried);
        }
        let span = if replacement.is_empty() { without_rule(self.text, span) } else { span };
        let edit = Fix { span, replacement: replacement.to_owned(), certain: false };
        let (file, _, found) = examine(&fix::apply(self.text, vec![&edit]), self.library);
        let edited = Span::new(span.start, span.start + replacement.len());
        let is_to_blame = |error: &Diagnostic| {
            let is = |codes: &[Code]| codes.iter().any(|code| code.name() == error.code());
            let is_here = |place: Span| overlap(file.place_in_text(place), edited);
            let is_nearby = || {
                file.is_inherited(error.span())
                    || is(&[Code::NeedsHeading])
                    || error.labels().iter().any(|label| is_here(label.span))
            };
            // What the file lacks comes to light when its last unread rule is mended.
            !is(&[Code::NoBoard, Code::NoPieces])
                && !self.known.contains(error.message())
                && (is_here(error.span()) || is(&[Code::EmptyHeading]) || duty == Duty::WholeFile && is_nearby())
        };
        if let Some(error) = found.into_iter().filter(Diagnostic::is_error).find(is_to_blame) {
            return Err(Refusal::Error(error));
        }
        let (inherited, own): (Vec<&Statement>, _) =
            self.file.statements.iter().partition(|rule| self.file.is_inherited(rule.span));
        let kept: HashSet<_> = file.statements.iter().map(|rule| wording(&file, rule)).collect();
        let is_disturbed = |rule: &&Statement| !overlap(rule.span, span) && !kept.contains(&wording(self.file, rule));
        if duty == Duty::WholeFile && own.iter().any(is_disturbed) {
            return Err(Refusal::Disturbs);
        }
        let stays = |old: &Statement| {
            let is_for_its_piece = |new: &Statement| old.scope.piece.is_none() || new.scope.piece == old.scope.piece;
            file.statements.iter().any(|new| new.text == old.text && is_for_its_piece(new))
        };
        Ok(inherited.into_iter().filter(|old| !stays(old)).collect())
    }
}

fn overlap(one: Span, other: Span) -> bool {
    one.start < other.end && other.start < one.end
}

/// The words of a rule and of its headings.
fn wording<'a>(file: &'a File, rule: &'a Statement) -> (&'a str, Vec<&'a str>) {
    (&rule.text, rule.headings.iter().map(|&index| file.headings[index].text.as_str()).collect())
}
