//! Where drafts and `Like` meet: a draft that another text is like, and a draft that is like a file.

use super::reading::shown;
use super::{Attempt, Draft, attempt, troubles};
use crate::language::ast::File;
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::source::excerpt;
use crate::language::variants::{VariantSentence, names_a_file};
use crate::language::{Advice, Diagnostic, Library, diagnostic, examine, parse};

/// What a file that `Like` names has turned out to be.
#[derive(Clone)]
pub(in crate::language) enum Base {
    Standard,
    /// A draft, with its reading.
    Read(String),
    /// A draft without a reading, with its first error.
    Unread(Diagnostic),
}

impl Base {
    /// It looks at no other file, so that the chain of `Like` is followed in one place only.
    pub fn of(text: &str) -> Self {
        let (file, _, found) = examine(text, &Library::BUNDLED);
        let errors = match attempt(text, &file, &found) {
            Attempt::Standard => return Self::Standard,
            Attempt::Read(draft, _) => return Self::Read(draft.reading().to_owned()),
            Attempt::Refused(errors) => errors,
            Attempt::Troubled(troubles) => {
                troubles::explain(&troubles, text, &file, &found, &Library::BUNDLED, Advice::Skipped)
            }
        };
        errors.into_iter().next().map_or(Self::Standard, Self::Unread)
    }
}

/// The reader sees no other file. So where a draft is like one, what it passes over as the default may be a change, as
/// "captures are optional" is to Checkers. `found` has the words of `text` that are no standard sentence.
pub(super) fn refuse_defaults(draft: &Draft, text: &str, found: &[Diagnostic]) -> Vec<Diagnostic> {
    let is_like_a_file = |sentence: &Sentence| matches!(sentence, Sentence::Variants(VariantSentence::Like(game)) if names_a_file(&game.value));
    if !parse(draft.reading()).0.statements.iter().any(|statement| is_like_a_file(&statement.sentence)) {
        return Vec::new();
    }
    let unused = found.iter().filter(|found| found.is(Code::UnknownRule) && !draft.has_a_rule_from(found.span()));
    let error = |unused: &Diagnostic| {
        let message =
            format!("`{}` cannot be held against the rules of another file", excerpt(&text[unused.span().range()]));
        Diagnostic::new(Code::UnknownRule, unused.span(), message).with_help(
            "if they say the same, delete it; to drop one of them, quote it, as in `Without \"Must capture\"`",
        )
    };
    let mut errors: Vec<Diagnostic> = unused.map(error).collect();
    diagnostic::number(&mut errors, text);
    errors
}

/// A warning with the reading of each draft that the `Like` of `file` has led to.
pub(in crate::language) fn taken_over(file: &File, library: &Library) -> Vec<Diagnostic> {
    let Some(inheritance) = &file.inheritance else { return Vec::new() };
    let warning = |(name, reading): (String, String)| {
        let name = excerpt(&name);
        let message = format!("`{name}` is a draft: check that it is read as you mean it");
        Diagnostic::new(Code::Draft, inheritance.like, message)
            .with_help(shown(&reading, &format!("`redscience lint --fix {name}` writes that down")))
    };
    library.drafts().into_iter().map(warning).collect()
}
