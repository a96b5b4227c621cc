//! Rewrites a rule file in the standard spelling, with its comments and its meaning.

mod layout;
mod page;
#[cfg(test)]
mod tests;

use super::ast::{Name, Statement};
use super::drafts::Sign;
use super::effects::counter_names;
use super::{Diagnostic, Library, fingerprint_of, parse, try_examine};
use crate::rules::Rules;
use layout::Style;

#[cfg(test)]
pub(crate) fn format(text: &str) -> Option<String> {
    format_with(text, &Library::BUNDLED)
}

/// Why a text has no standard spelling.
pub(crate) enum Unformatted {
    Draft,
    /// It is no draft, and has an error.
    Faulty,
    /// The standard spelling would be another game.
    OtherGame,
}

/// `text` in the standard spelling, if it has one.
pub(crate) fn format_with(text: &str, library: &Library) -> Option<String> {
    try_format(text, library).ok()
}

/// The same, or why it has none.
pub(crate) fn try_format(text: &str, library: &Library) -> Result<String, Unformatted> {
    let (whole, rules, found) = try_examine(text, library).map_err(|_| Unformatted::Faulty)?;
    let Some(rules) = rules.filter(|_| !found.iter().any(Diagnostic::is_error)) else {
        return Err(if Sign::of(&whole, &found).is_some() { Unformatted::Draft } else { Unformatted::Faulty });
    };
    let (before, file, counters) = (fingerprint(rules), parse(text).0, counter_names(&whole));
    // A heading in place of a subject may reorder the pieces, and not every title can be quoted.
    let styles = [(true, true), (false, true), (true, false), (false, false)];
    styles
        .into_iter()
        .map(|(quotes_title, heads_subjects)| {
            layout::write(&file, text, &counters, Style { quotes_title, heads_subjects })
        })
        .find(|formatted| formatted == text || fingerprint_of(formatted, library).as_ref() == Some(&before))
        .ok_or(Unformatted::OtherGame)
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
