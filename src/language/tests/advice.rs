//! First drafts, as a new user would write them, and what they are told.

use std::fs;

use super::{START, assert_page, assert_same_game};
use crate::language::{Diagnostic, check, fix};
use crate::{DEFAULT_RULES, Game};

/// The file that a draft becomes if its author takes the first suggestion of each error.
fn follow(draft: &str) -> String {
    let mut text = draft.to_owned();
    for _ in 0..8 {
        let diagnostics = check(&text).diagnostics;
        let errors = diagnostics.iter().filter(|found| found.is_error());
        text = crate::language::fix::apply(&text, errors.filter_map(|error| error.fixes().first()).collect());
    }
    text
}

fn draft(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/drafts/{name}.rules", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each draft, and how deep it has to agree with the bundled game of its name.
const DRAFTS: [(&str, usize); 11] = [
    ("ataxx", 3),
    ("breakthrough", 3),
    ("clobber", 3),
    ("connect6", 2),
    ("fox-and-hounds", 6),
    ("go-9x9", 2),
    ("nine-holes", 7),
    ("notakto", 7),
    ("pente", 0),
    ("score-four", 4),
    ("y", 0),
];

#[test]
fn following_the_suggestions_gives_the_game_that_was_meant() {
    let mut page = String::new();
    for (name, depth) in DRAFTS {
        let text = follow(&draft(name));
        let game = Game::parse(&text).unwrap_or_else(|error| panic!("{text}\n{:#?}", error.diagnostics()));
        assert_eq!(game.start().perft(depth), Game::bundled(name).unwrap().start().perft(depth), "{text}");
        page += &format!("===== {name}\n{text}");
    }
    assert_page("drafts-followed", &page);
}

#[test]
fn what_the_language_lacks_is_said() {
    let diagnostics = check(&draft("dice-race")).diagnostics;
    let lines: Vec<usize> =
        diagnostics.iter().filter(|found| found.code() == "unsupported").map(Diagnostic::line).collect();
    assert_eq!(lines, [4, 5, 6, 7]);
}

#[test]
fn single_sentences_get_their_advice() {
    let mut page = String::new();
    for sentence in include_str!("../../../tests/drafts/sentences.txt").lines() {
        let text = format!("Option to agree draw\n{sentence}");
        let diagnostics = crate::language::parse(&text).1;
        assert!(!diagnostics.is_empty(), "`{sentence}` is accepted");
        for found in diagnostics {
            let sure = if found.fixes().iter().any(|edit| edit.certain) { ", certain" } else { "" };
            page += &format!("{sentence}\n    [{}{sure}] {}\n", found.code(), found.help().unwrap());
            // What is offered has to be a rule, or at worst one with two readings.
            for edit in found.fixes() {
                let edited = crate::language::fix::apply(&text, vec![edit]);
                let left = crate::language::parse(&edited).1;
                assert!(left.iter().all(|found| found.code() == "two-readings"), "{edited}");
            }
        }
    }
    assert_page("sentences", &page);
}

#[test]
fn fix_mends_what_is_certain_and_keeps_the_rest() {
    let typed = "# Mine.\r\n- Plaid on hsah (3,3) # small\r\n- Players take turns.\r\n- 2 players, black and white\r\n";
    assert_eq!(fix(typed), "# Mine.\r\n- Played on hash (3,3) # small\r\n- 2 players\r\n");
    for doubtful in
        ["Moves orthogonally", "Stalemate wins", "The center is unlocked", "Roll a die", "Moves # how?\nadjacnt"]
    {
        let text = format!("{START}{doubtful}\n");
        assert_eq!(fix(&text), text);
    }
    assert_eq!(fix(DEFAULT_RULES), DEFAULT_RULES);
    assert_same_game(&fix(&format!("{START}Pieces fall to the bottom")), "Played on stacks (5,5); Unlimited pieces");
}
