//! The reader of drafts: from any English to standard sentences.
//!
//! `passages` cuts a draft into sentences, and `sentence` finds the clauses of each by the families' vocabularies. A
//! clause means standard rules, and notes for what needs the whole file. Those make a [`Plan`], which each family
//! completes in turn, and `writing` puts down.

mod chart;
mod definitions;
mod denials;
mod directions;
mod families;
mod holes;
mod kinds;
mod layout;
mod lexicon;
mod passages;
mod plan;
mod references;
mod remarks;
mod sentence;
pub(super) mod standard;
mod template;
#[cfg(test)]
mod tests;
mod titles;
mod tokens;
mod vocabulary;
mod writing;

use std::ops::Range;

pub(super) use directions::directions;
pub(super) use plan::{Note, Origin, Outcome, Plan};

/// A draft in standard sentences.
pub(crate) struct Reading {
    /// A whole rule file, with the draft's comments. It may still have errors, such as a spot off the board.
    pub text: String,
    /// For each line of `text`, the bytes of the draft that it comes from. They are empty for a line that is implied.
    pub sources: Vec<Range<usize>>,
}

/// Why a draft has no reading.
#[derive(Debug)]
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
#[derive(Debug)]
pub(crate) struct Choice {
    /// A few words for a button or a menu.
    pub label: String,
    /// Empty, at the end of the draft, if a sentence is added.
    pub replaces: Range<usize>,
    pub text: String,
}

/// The most bytes of a draft, comments aside.
pub(crate) const MAX_DRAFT_BYTES: usize = 20_000;

/// Reads a text that has words in it that are no standard sentences. It is deterministic.
pub(crate) fn read(text: &str) -> Result<Reading, Vec<Trouble>> {
    let layout = layout::layout(text);
    if layout.lines.iter().map(|line| line.span.len()).sum::<usize>() > MAX_DRAFT_BYTES {
        return Err(vec![Trouble::TooLong]);
    }
    let mut plan = passages::read(&layout)?;
    families::complete(&mut plan).and_then(|()| writing::write(plan, text, &layout)).map_err(|trouble| vec![trouble])
}
