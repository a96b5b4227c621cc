//! Everything around the [reader](super::reader): which texts it is given, and what authors are told of its work.
//!
//! It is asked once for a text. Its reading is then checked as standard sentences, like every edit that is tried.

mod bases;
mod reading;
mod signs;
#[cfg(test)]
mod tests;
mod troubles;

pub(super) use bases::{Base, taken_over};
pub(crate) use reading::{Draft, without_comments};
pub(super) use signs::Sign;

use super::advice::has_control_characters;
use super::ast::File;
use super::reader::{self, Trouble};
use super::{Advice, Checked, Diagnostic, Library, conclude, diagnostic, examine, try_examine};
use crate::rules::Rules;

/// What becomes of a text.
enum Attempt {
    /// It stays as it is, with any errors that it has.
    Standard,
    Read(Draft, Sign),
    Troubled(Vec<Trouble>),
    /// It has a reading that cannot be trusted, for these reasons.
    Refused(Vec<Diagnostic>),
}

impl Attempt {
    fn draft(self) -> Option<Draft> {
        if let Self::Read(draft, _) = self { Some(draft) } else { None }
    }
}

/// Gives a text to the reader, if the mistakes `found` in its `file` are signs of a draft.
fn attempt(text: &str, file: &File, found: &[Diagnostic]) -> Attempt {
    let Some(sign) = Sign::of(file, found) else { return Attempt::Standard };
    // The reader might pass over them, and take the digits of a color code for a number.
    let spoiled = file.unread.iter().filter(|span| text.get(span.range()).is_some_and(has_control_characters));
    let spoiled: Vec<Trouble> = spoiled.map(|span| Trouble::Unread { sentence: span.range(), word: None }).collect();
    match if spoiled.is_empty() { reader::read(text) } else { Err(spoiled) } {
        Ok(reading) => {
            let draft = Draft::new(reading, text);
            let errors = bases::refuse_defaults(&draft, text, found);
            if errors.is_empty() { Attempt::Read(draft, sign) } else { Attempt::Refused(errors) }
        }
        Err(troubles) if troubles.iter().any(|trouble| sign.gives_way_to(trouble)) => Attempt::Troubled(troubles),
        Err(_) => Attempt::Standard,
    }
}

/// Reads a rule file, be it standard or a draft, and finds every mistake in it. All are shown at its own words.
pub(crate) fn understand(text: &str, library: &Library, advice: Advice) -> Checked {
    let examined = match try_examine(text, library) {
        Ok(examined) => examined,
        Err(refusal) => return Checked::refused(vec![refusal]),
    };
    let (file, _, found) = &examined;
    match attempt(text, file, found) {
        Attempt::Standard => {}
        Attempt::Refused(errors) => return Checked::refused(errors),
        Attempt::Troubled(troubles) => {
            return Checked::refused(troubles::explain(&troubles, text, file, found, library, advice));
        }
        Attempt::Read(draft, sign) => {
            let reading = draft.reading();
            let Checked { rules, mut diagnostics, .. } = conclude(reading, examine(reading, library), library, advice);
            draft.bring_back(&mut diagnostics, text);
            if rules.is_some() {
                diagnostics.insert(0, draft.warning(text, signs::first_words(file, found)));
                diagnostic::number(&mut diagnostics, text);
                return Checked { rules, diagnostics, draft: Some(draft) };
            }
            if sign == Sign::Unread {
                return Checked::refused(diagnostics);
            }
        }
    }
    conclude(text, examined, library, advice)
}

/// What the readable part of a file says, without a look at its mistakes.
pub(crate) fn rules_of(text: &str, library: &Library) -> Option<Rules> {
    let (file, rules, found) = try_examine(text, library).ok()?;
    attempt(text, &file, &found).draft().map_or(rules, |draft| examine(draft.reading(), library).1)
}

/// Whether the reader would be given this text.
pub(crate) fn is_a_draft(text: &str, library: &Library) -> bool {
    try_examine(text, library).is_ok_and(|(file, _, found)| Sign::of(&file, &found).is_some())
}

/// The reading of a text, without a look at its mistakes or at other files.
pub(super) fn reading_of(text: &str) -> Option<Draft> {
    let (file, _, found) = try_examine(text, &Library::BUNDLED).ok()?;
    attempt(text, &file, &found).draft()
}
