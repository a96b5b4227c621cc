//! The reader of drafts: from any English to standard sentences.

use std::ops::Range;

/// A draft in standard sentences.
pub(crate) struct Reading {
    /// A whole rule file, with the draft's comments. It may still have errors, such as a spot off the board.
    pub text: String,
    /// For each line of `text`, the bytes of the draft that it comes from. They are empty for a line that is implied.
    pub sources: Vec<Range<usize>>,
}

/// Why a draft has no reading.
pub(crate) enum Trouble {
    /// A sentence cannot be read. `word` is the one that found no place, if the rest of it did.
    Unread { sentence: Range<usize>, word: Option<Range<usize>> },
    /// The language has no `what`, such as "auctions". It is then the only trouble.
    Lacks { words: Range<usize>, what: String },
    /// Something is missing or has two readings. At most one is asked, and only once every sentence is read.
    Question { words: Range<usize>, question: String, choices: Vec<Choice> },
    /// The draft is longer than `MAX_DRAFT_BYTES`.
    TooLong,
}

/// An answer to a question, as an edit after which the draft is read again. It may be that a question has none.
pub(crate) struct Choice {
    /// A few words for a button or a menu.
    pub label: String,
    /// Empty, at the end of the draft, if a sentence is added.
    pub replaces: Range<usize>,
    pub text: String,
}

/// The most bytes of a draft, comments and standard sentences aside.
pub(crate) const MAX_DRAFT_BYTES: usize = 20_000;

/// Reads a text that has words in it that are no standard sentences. It is deterministic.
pub(crate) fn read(text: &str) -> Result<Reading, Vec<Trouble>> {
    Err(super::parse(text).0.unread.iter().map(|span| Trouble::Unread { sentence: span.range(), word: None }).collect())
}
