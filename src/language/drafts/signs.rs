//! Tells a draft from a file of standard sentences, by the errors that it has as one.

use crate::language::Diagnostic;
use crate::language::ast::File;
use crate::language::code::Code;
use crate::language::reader::Trouble;
use crate::language::source::Span;

/// What the grammar makes of plain English that happens to fit it, as in `Win: 4 in a row wins` or `Like Go but smaller`.
const MISTAKEN: [Code; 7] = [
    Code::TwoReadings,
    Code::OtherWording,
    Code::BadHeading,
    Code::EmptyHeading,
    Code::WrongHeading,
    Code::UnknownGame,
    Code::TitleOrRule,
];

/// Why a text is given to the reader. Unless it is `Unread`, the text keeps its own errors where the reader has nothing
/// better.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::language) enum Sign {
    /// It has words that are no rule.
    Unread,
    /// The grammar reads all its words, but has probably mistaken some.
    Mistaken,
    /// It has no board, and its title may name a known game.
    Title,
}

impl Sign {
    /// There is none in a file without errors.
    pub fn of(file: &File, found: &[Diagnostic]) -> Option<Self> {
        let has = |code: Code| found.iter().any(|found| found.is(code));
        if !found.iter().any(Diagnostic::is_error) {
            None
        } else if has(Code::UnknownRule) {
            Some(Self::Unread)
        } else if MISTAKEN.into_iter().any(has) {
            Some(Self::Mistaken)
        } else {
            (file.title.is_some() && has(Code::NoBoard)).then_some(Self::Title)
        }
    }

    /// Whether this trouble of the reader tells the author more than the text's own errors do.
    pub fn gives_way_to(self, trouble: &Trouble) -> bool {
        match self {
            Self::Unread => true,
            Self::Mistaken => matches!(trouble, Trouble::Lacks { .. } | Trouble::Question { .. }),
            Self::Title => false,
        }
    }
}

/// The first words that make a text a draft.
pub(super) fn first_words(file: &File, found: &[Diagnostic]) -> Span {
    let is_a_sign = |found: &&Diagnostic| found.is(Code::UnknownRule) || MISTAKEN.iter().any(|&code| found.is(code));
    let first = found.iter().filter(is_a_sign).map(|found| file.place_in_text(found.span())).min();
    first.or(file.title.as_ref().map(|title| title.span)).unwrap_or_default()
}
