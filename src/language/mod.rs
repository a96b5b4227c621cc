//! From the text of a rule file to [`Rules`], or to diagnostics.
//!
//! Each family of sentences has a folder, and `family` lists them. The other modules are the stages that they share.
//! [`check_with`] takes standard sentences only, and [`understand`] drafts too.

mod advice;
mod ast;
mod board;
mod capturing;
mod cards;
mod checker;
mod code;
mod decode;
mod diagnostic;
mod dice;
mod display;
mod drafts;
pub(crate) mod editing;
mod effects;
pub(crate) mod english;
mod explain;
mod facts;
mod family;
mod findings;
mod fix;
mod format;
mod goals;
mod kings;
mod library;
mod moving;
mod parser;
mod players;
mod reader;
mod regions;
mod render;
mod secrets;
mod seeds;
mod setup;
mod shuffles;
pub(crate) mod source;
pub(crate) mod spelling;
mod stalemate;
mod surprises;
#[cfg(test)]
mod tests;
mod tracks;
mod turns;
mod variants;
mod words;

pub(crate) use board::EDGES;
pub(crate) use cards::cards_in_words;
pub(crate) use decode::{MAX_FILE_BYTES, decode};
pub(crate) use diagnostic::Fix;
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use drafts::{Draft, is_a_draft, rules_of, understand, without_comments};
pub(crate) use explain::{Section, Teller, explain};
pub(crate) use facts::title_of;
pub(crate) use findings::{Finding, Stuck, Unreached, Win, nobody_can_move, with_findings};
pub(crate) use fix::fix;
#[cfg(test)]
pub(crate) use format::format;
pub(crate) use format::{Unformatted, fingerprint, format_with, try_format};
pub(crate) use library::Library;
use parser::parse;
pub(crate) use render::render;
#[cfg(test)]
pub(crate) use variants::expand;
pub(crate) use variants::{changed_by, expand_with, report_changes};

use crate::rules::Rules;

/// What a look at a text has found.
pub(crate) struct Checked {
    /// The game, unless there is an error.
    pub rules: Option<Rules>,
    /// Errors and warnings, in line order.
    pub diagnostics: Vec<Diagnostic>,
    /// Its reading, if the text is a draft. The places in the `rules` are then those of the reading.
    pub draft: Option<Draft>,
}

impl Checked {
    fn refused(diagnostics: Vec<Diagnostic>) -> Self {
        Self { rules: None, diagnostics, draft: None }
    }
}

/// Whether errors come with advice and fixes, which take far longer to find than the errors do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Advice {
    Given,
    /// There are then no warnings beside errors either.
    Skipped,
}

/// Reads a file of standard sentences and finds every mistake in it.
#[cfg(test)]
pub(crate) fn check(text: &str) -> Checked {
    check_with(text, &Library::BUNDLED)
}

/// Reads a file of standard sentences, whose `Like` names a game of `library`, and finds every mistake in it.
pub(crate) fn check_with(text: &str, library: &Library) -> Checked {
    check_advising(text, library, Advice::Given)
}

/// The same, with or without advice.
pub(crate) fn check_advising(text: &str, library: &Library, advice: Advice) -> Checked {
    match try_examine(text, library) {
        Ok(examined) => conclude(text, examined, library, advice),
        Err(refusal) => Checked::refused(vec![refusal]),
    }
}

/// What the standard sentences of a text say, the game that they make, and its mistakes.
type Examined = (ast::File, Option<Rules>, Vec<Diagnostic>);

/// Makes the mistakes of a text fit to be shown.
fn conclude(text: &str, (file, rules, mut diagnostics): Examined, library: &Library, advice: Advice) -> Checked {
    if advice == Advice::Skipped && diagnostics.iter().any(Diagnostic::is_error) {
        let errors = diagnostics.into_iter().filter(Diagnostic::is_error);
        diagnostics = errors.map(|error| error.retain_fixes(|_| false)).collect();
    } else {
        diagnostics = advice::advise(text, &file, library, diagnostics);
        surprises::warn(rules.as_ref(), &file, &mut diagnostics);
    }
    let rules = rules.filter(|_| !diagnostics.iter().any(Diagnostic::is_error));
    diagnostics.extend(drafts::taken_over(&file, library).into_iter().filter(|_| rules.is_some()));
    diagnostic::locate(&mut diagnostics, &file, text);
    diagnostics.dedup();
    Checked { rules, diagnostics, draft: None }
}

/// The [`fingerprint`] of a file of standard sentences, unless it has an error.
fn fingerprint_of(text: &str, library: &Library) -> Option<String> {
    let (_, rules, found) = try_examine(text, library).ok()?;
    rules.filter(|_| !found.iter().any(Diagnostic::is_error)).map(fingerprint)
}

/// Like [`examine`], for a text that may be too long or no text at all.
fn try_examine(text: &str, library: &Library) -> Result<Examined, Diagnostic> {
    decode::refuse_document(text.as_bytes())?;
    decode::refuse_size(text)?;
    Ok(examine(text, library))
}

/// The game and its mistakes, without advice on the rules that cannot be read.
fn examine(text: &str, library: &Library) -> Examined {
    let (file, mut diagnostics) = read_with(text, library);
    let (rules, found) = checker::check(&file, text);
    diagnostics.extend(found);
    (file, rules, diagnostics)
}

/// Like [`parse`], with the rules that `Like` stands for added after it.
fn read(text: &str) -> (ast::File, Vec<Diagnostic>) {
    read_with(text, &Library::BUNDLED)
}

fn read_with(text: &str, library: &Library) -> (ast::File, Vec<Diagnostic>) {
    let (mut file, mut diagnostics) = parse(text);
    diagnostics.extend(variants::inherit(&mut file, text, library));
    (file, diagnostics)
}
