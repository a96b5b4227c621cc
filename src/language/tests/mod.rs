mod advice;
mod boards;
mod cards;
mod codes;
mod dice;
mod effects;
mod endings;
mod files;
mod headings;
mod like;
mod limits;
mod moving;
mod played;
mod reading;
mod seeds;
mod setup;
mod surprises;
mod titles;
mod tracks;
mod variants;

use super::{Diagnostic, check, fingerprint};
use crate::rules::Rules;

/// A game that has everything but a goal.
const START: &str = "Played on squares (5,5)\nUnlimited pieces\n";

#[track_caller]
fn rules(text: &str) -> Rules {
    let checked = check(text);
    checked.rules.unwrap_or_else(|| panic!("{}", super::render(&checked.diagnostics, "test", text, false)))
}

/// All that a file means, without how it is worded.
#[track_caller]
fn meaning(text: &str) -> String {
    let mut rules = rules(text);
    (rules.title, rules.description) = (None, String::new());
    fingerprint(rules)
}

#[track_caller]
fn assert_same_game(one: &str, other: &str) {
    assert!(meaning(one) == meaning(other), "these are different games:\n{one}\n----\n{other}");
}

/// The line and the code of each error.
fn errors(text: &str) -> Vec<(usize, String)> {
    let errors = check(text).diagnostics.into_iter().filter(Diagnostic::is_error);
    errors.map(|error| (error.line(), error.code().to_owned())).collect()
}

fn assert_page(name: &str, page: &str) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, page);
    });
}
