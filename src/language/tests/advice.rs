//! What is said of words that are no rule, where the reader of drafts has no say.

use super::START;
use crate::DEFAULT_RULES;
use crate::language::{Diagnostic, Library, check, fix};

fn only_error(rule: &str) -> Diagnostic {
    let found = check(&format!("{START}{rule}\n")).diagnostics;
    assert_eq!(found.len(), 1, "{found:?}");
    found[0].clone()
}

#[test]
fn a_spelling_is_certain_only_if_nothing_else_can_be_meant() {
    let is_certain = |rule: &str| only_error(rule).fixes().iter().any(|fix| fix.certain);
    assert!(is_certain("Stalemate drows") && is_certain("Moves adjacnt"));
    for doubtful in ["The center is unlocked", "Lik Checkers", "Moves # how?\nadjacnt"] {
        let found = check(&format!("{START}{doubtful}\n")).diagnostics;
        assert!(found.iter().flat_map(Diagnostic::fixes).all(|fix| !fix.certain), "{doubtful}");
    }
}

#[test]
fn a_spelling_that_its_file_would_refuse_is_not_offered() {
    let error = only_error("Row 9 is lcoked");
    assert!(error.fixes().is_empty() && error.help().unwrap().starts_with("the nearest rule does not fit this file"));
}

#[test]
fn no_example_is_given_for_a_negation() {
    assert!(only_error("Pieces capture by jumping wildly").help().unwrap().contains("`Captures by jumping"));
    assert!(only_error("Pieces never capture by jumping").help().unwrap().starts_with("no rule is close"));
}

#[test]
fn fix_mends_a_spelling_and_keeps_the_layout() {
    let typed = DEFAULT_RULES.replace("Stalemate draws", "- Stalemate drwas").replace('\n', "\r\n");
    assert_eq!(fix(&typed, &Library::BUNDLED), typed.replace("drwas", "draws"));
    assert_eq!(fix(DEFAULT_RULES, &Library::BUNDLED), DEFAULT_RULES);
}
