//! Tries an edit in its own file before it is offered.

use std::cell::Cell;
use std::collections::HashSet;

use crate::language::code::Code;
use crate::language::source::{Span, without_rule};
use crate::language::{Diagnostic, Library, examine};

/// How many bytes may be read again for the trials of one file, and the least that a trial counts as.
const BUDGET: usize = 600_000;
const LEAST_COST: usize = 2_000;

/// Why an edit is not offered.
pub(super) enum Refusal {
    Error(Diagnostic),
    /// The file has had its share of trials.
    Untried,
}

pub(super) struct Trials<'a> {
    text: &'a str,
    library: &'a Library,
    /// The messages about the rules that the file has anyway.
    known: HashSet<String>,
    budget: Cell<usize>,
}

impl<'a> Trials<'a> {
    pub fn new(text: &'a str, library: &'a Library, found: &[Diagnostic]) -> Self {
        let mistakes = found.iter().filter(|found| !found.is(Code::UnknownRule));
        let known = mistakes.map(|found| found.message().to_owned()).collect();
        Self { text, library, known, budget: Cell::new(BUDGET) }
    }

    /// Pays for one pass over the file, unless nothing is left.
    pub fn spend(&self) -> bool {
        self.budget.replace(self.budget.get().saturating_sub(self.text.len().max(LEAST_COST))) > 0
    }

    /// Checks the file, as standard sentences, with `replacement` at `span`. The rule is the author's, so a quarrel
    /// with another rule is too.
    pub fn run(&self, span: Span, replacement: &str) -> Result<(), Refusal> {
        if !self.spend() {
            return Err(Refusal::Untried);
        }
        let span = if replacement.is_empty() { without_rule(self.text, span) } else { span };
        let (file, _, found) =
            examine(&[&self.text[..span.start], replacement, &self.text[span.end..]].concat(), self.library);
        let edited = Span::new(span.start, span.start + replacement.len());
        // What the file lacks comes to light when its last unread rule is mended.
        let is_to_blame = |error: &Diagnostic| {
            !error.is(Code::NoBoard)
                && !error.is(Code::NoPieces)
                && !self.known.contains(error.message())
                && (file.place_in_text(error.span()).overlaps(edited) || error.is(Code::EmptyHeading))
        };
        found.into_iter().filter(Diagnostic::is_error).find(is_to_blame).map_or(Ok(()), |it| Err(Refusal::Error(it)))
    }
}
