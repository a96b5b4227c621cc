//! Applies the suggestions that are certain, and writes the reading of a draft down.

use super::diagnostic::Fix;
use super::{Advice, Checked, Library, check_with, fingerprint, fingerprint_of, understand};

/// One fix may bring the next to light, but not without end.
const MAX_ROUNDS: usize = 12;

/// `text` with the certain suggestions applied, until none is left. A draft that can be read becomes standard.
pub(crate) fn fix(text: &str, library: &Library) -> String {
    let mut text = text.to_owned();
    for _ in 0..MAX_ROUNDS {
        let fixed = match understand(&text, library, Advice::Given) {
            Checked { rules: Some(rules), draft: Some(draft), .. } => {
                // Where a few letters make the same game, the file keeps its layout.
                let respelled = mended(&text, &check_with(&text, library));
                let is_enough = fingerprint_of(&respelled, library) == Some(fingerprint(rules));
                if is_enough { respelled } else { draft.written_down(&text) }
            }
            checked => mended(&text, &checked),
        };
        if fixed == text {
            break;
        }
        text = fixed;
    }
    text
}

/// `text` with those of its certain fixes made that do not overlap an earlier one.
fn mended(text: &str, checked: &Checked) -> String {
    let fixes = checked.diagnostics.iter().filter_map(|found| found.fixes().iter().find(|fix| fix.certain));
    let mut fixes: Vec<&Fix> = fixes.collect();
    fixes.sort_by_key(|fix| fix.span);
    let (mut fixed, mut done) = (String::new(), 0);
    for fix in fixes {
        if fix.span.start >= done {
            fixed.extend([&text[done..fix.span.start], &fix.replacement]);
            done = fix.span.end;
        }
    }
    fixed + &text[done..]
}
