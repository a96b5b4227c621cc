//! Rewrites a rule file in the standard spelling, with its comments and its meaning.

mod layout;
mod page;
#[cfg(test)]
mod tests;

use super::ast::{Name, Statement};
use super::effects::counter_names;
use super::{Library, check_with, parse, read_with};
use crate::rules::Rules;
use layout::Style;

#[cfg(test)]
pub(crate) fn format(text: &str) -> Option<String> {
    format_with(text, &Library::BUNDLED)
}

/// `text` in the standard spelling. There is none if it has an error, or if the result would be another game.
pub(crate) fn format_with(text: &str, library: &Library) -> Option<String> {
    let check = |text: &str| check_with(text, library);
    let before = fingerprint(check(text).rules?);
    let (file, counters) = (parse(text).0, counter_names(&read_with(text, library).0));
    // A heading in place of a subject may reorder the pieces, and not every title can be quoted.
    let styles = [(true, true), (false, true), (true, false), (false, false)];
    styles
        .into_iter()
        .map(|(quotes_title, heads_subjects)| {
            layout::write(&file, text, &counters, Style { quotes_title, heads_subjects })
        })
        .find(|formatted| formatted == text || check(formatted).rules.is_some_and(|after| fingerprint(after) == before))
}

/// Spells a sentence. Each family adds the methods for its parts.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    /// The file's text, since `b3` and `(2,3)` are both standard and stay.
    pub text: &'a str,
    /// The sentence as it is written.
    pub written: &'a str,
    /// The file's counters, which take no capital as a piece does.
    pub counters: &'a [Name],
}

/// A statement of `text` in the standard spelling, without its headings or its subject. It may take several sentences.
pub(crate) fn standard_sentences(statement: &Statement, text: &str, counters: &[Name]) -> Vec<String> {
    statement.sentence.spell(Speller { text, written: &statement.text, counters }).lines().map(str::to_owned).collect()
}

/// Everything about a game but the words and places of its rules.
pub(crate) fn fingerprint(mut rules: Rules) -> String {
    rules.forget_wording();
    format!("{rules:?}")
}
