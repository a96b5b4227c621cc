//! From the text of a rule file to [`Rules`], or to diagnostics.
//!
//! Each family of sentences has a folder, and `family` lists them. The other modules know no sentence.

mod advice;
pub(crate) mod ast;
mod board;
mod capturing;
mod cards;
mod checker;
mod code;
mod decode;
mod diagnostic;
mod dice;
mod display;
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
pub(crate) mod words;

pub(crate) use board::EDGES;
pub(crate) use cards::cards_in_words;
pub(crate) use decode::{MAX_FILE_BYTES, decode};
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use explain::{Section, Teller, explain};
pub(crate) use findings::{Finding, Stuck, Unreached, Win, with_findings};
pub(crate) use fix::fix;
#[cfg(test)]
pub(crate) use format::format;
pub(crate) use format::{fingerprint, format_with};
pub(crate) use library::Library;
pub(crate) use parser::parse;
pub(crate) use render::render;
#[cfg(test)]
pub(crate) use variants::expand;
pub(crate) use variants::{changed_by, expand_with, report_changes};

use crate::rules::Rules;

/// What [`check`] found.
pub(crate) struct Checked {
    /// The game, unless there is an error.
    pub rules: Option<Rules>,
    /// Errors and warnings, in line order.
    pub diagnostics: Vec<Diagnostic>,
}

/// Reads a rule file and finds every mistake in it.
pub(crate) fn check(text: &str) -> Checked {
    check_with(text, &Library::BUNDLED)
}

/// The same, where `Like` names a game of `library`.
pub(crate) fn check_with(text: &str, library: &Library) -> Checked {
    if let Err(refusal) = refuse_unread(text) {
        return Checked { rules: None, diagnostics: vec![refusal] };
    }
    let (file, rules, diagnostics) = examine(text, library);
    let mut diagnostics = advice::advise(text, &file, library, diagnostics);
    surprises::warn(rules.as_ref(), &file, &mut diagnostics);

    diagnostic::locate(&mut diagnostics, &file, text);
    diagnostics.dedup();
    Checked { rules: rules.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)), diagnostics }
}

/// Only the errors of a file, and without fixes, which take far longer to find than the errors do.
pub(crate) fn errors_at_once(text: &str, library: &Library) -> Vec<Diagnostic> {
    if let Err(refusal) = refuse_unread(text) {
        return vec![refusal];
    }
    let (file, _, found) = examine(text, library);
    let mut errors: Vec<_> =
        found.into_iter().filter(Diagnostic::is_error).map(|it| it.retain_fixes(|_| false)).collect();
    diagnostic::locate(&mut errors, &file, text);
    errors.dedup();
    errors
}

/// What the readable part of a file says, without a look at its mistakes.
pub(crate) fn rules_of(text: &str, library: &Library) -> Option<Rules> {
    refuse_unread(text).ok().and_then(|()| examine(text, library).1)
}

fn refuse_unread(text: &str) -> Result<(), Diagnostic> {
    decode::refuse_document(text.as_bytes()).and_then(|()| decode::refuse_size(text))
}

/// The game and its mistakes, without advice on the rules that cannot be read.
fn examine(text: &str, library: &Library) -> (ast::File, Option<Rules>, Vec<Diagnostic>) {
    let (file, mut diagnostics) = read_with(text, library);
    let (rules, found) = checker::check(&file, text);
    diagnostics.extend(found);
    (file, rules, diagnostics)
}

/// Like [`parse`], with the rules that `Like` stands for added after it.
pub(crate) fn read(text: &str) -> (ast::File, Vec<Diagnostic>) {
    read_with(text, &Library::BUNDLED)
}

fn read_with(text: &str, library: &Library) -> (ast::File, Vec<Diagnostic>) {
    let (mut file, mut diagnostics) = parse(text);
    diagnostics.extend(variants::inherit(&mut file, text, library));
    (file, diagnostics)
}

/// The warning for a game in which nobody has a first move, which it takes the engine to find out.
pub(crate) fn nobody_can_move(_rules: &Rules, text: &str, library: &Library) -> Diagnostic {
    let file = read_with(text, library).0;
    let mut warning = [checker::nobody_can_move(&file)];

    diagnostic::locate(&mut warning, &file, text);
    let [warning] = warning;
    warning
}
