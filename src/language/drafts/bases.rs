//! Drafts that another text is `Like`.

use super::reading::shown;
use super::{Attempt, attempt, troubles};
use crate::language::ast::File;
use crate::language::code::Code;
use crate::language::source::excerpt;
use crate::language::{Advice, Diagnostic, Library, examine};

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
        match attempt(text, &file, &found) {
            Attempt::Standard => Self::Standard,
            Attempt::Read(draft, _) => Self::Read(draft.reading().to_owned()),
            Attempt::Troubled(troubles) => {
                let errors = troubles::explain(&troubles, text, &file, &found, &Library::BUNDLED, Advice::Skipped);
                errors.into_iter().next().map_or(Self::Standard, Self::Unread)
            }
        }
    }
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
