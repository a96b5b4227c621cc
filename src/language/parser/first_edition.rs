//! What the first edition of the language read, so that no later sentence has to say that it is new.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use pest::Parser;

use crate::language::spelling::{KEYWORDS, keywords_of};
use crate::language::words::Words;

#[derive(pest_derive::Parser)]
#[grammar = "src/language/parser/first_edition.pest"]
struct Grammar;

static FIRST_WORDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| keywords_of(&[include_str!("first_edition.pest")]));

/// A heading or a sentence.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub is_heading: bool,
    /// The token after it.
    pub end: usize,
}

/// What `tokens` began with.
pub(super) fn read(words: &Words, tokens: Range<usize>) -> Option<Reading> {
    let pair = Grammar::parse(Rule::next, words.spelled(tokens.clone())).ok()?.next()?;
    let end = words.token_after(tokens.start, pair.as_span().end());
    Some(Reading { is_heading: pair.as_rule() == Rule::heading, end })
}

/// Whether `text` was nothing but headings and sentences.
pub(in crate::language) fn reads(text: &str) -> bool {
    let words = Words::new(text);
    let (mut at, end) = (0, words.tokens.len());
    while at < end {
        let stop = (at..end).find(|&token| matches!(words.word(token), ";" | ".")).unwrap_or(end);
        let Some(reading) = read(&words, at..stop) else { return false };
        at = reading.end + usize::from(!reading.is_heading);
    }
    true
}

/// Whether the grammar had this word, in its standard spelling.
pub(in crate::language) fn knows(word: &str) -> bool {
    FIRST_WORDS.contains(word)
}

/// Whether a word of today's grammar could be a name wherever one may stand.
pub(super) fn left_free(word: &str) -> bool {
    // These two were built in only where no name can stand.
    KEYWORDS.contains(word) && (!knows(word) || matches!(word, "point" | "card"))
}
