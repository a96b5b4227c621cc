//! Applies the suggestions that are certain.

use super::check;
use super::diagnostic::Fix;

/// One fix may bring the next to light, but not without end.
const MAX_ROUNDS: usize = 12;

/// `text` with the certain suggestions applied, until none is left.
pub(crate) fn fix(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MAX_ROUNDS {
        let diagnostics = check(&text).diagnostics;
        let fixes = diagnostics.iter().filter_map(|diagnostic| diagnostic.fixes().iter().find(|fix| fix.certain));
        // Whether a rule holds anyway depends on the others, so they are mended first.
        let (deletions, changes): (Vec<&Fix>, _) = fixes.partition(|fix| fix.replacement.is_empty());
        let fixed = apply(&text, if changes.is_empty() { deletions } else { changes });
        if fixed == text {
            break;
        }
        text = fixed;
    }
    text
}

/// `text` with those of `fixes` made that do not overlap an earlier one.
pub(super) fn apply(text: &str, mut fixes: Vec<&Fix>) -> String {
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
