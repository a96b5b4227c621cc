//! First drafts, as a new user would write them, and what they are told.

use std::fs;

use super::{START, assert_page, assert_same_game};
use crate::language::source::clean;
use crate::language::{Diagnostic, check, fix};
use crate::{DEFAULT_RULES, Game};

/// The file that a draft becomes if its author takes the first suggestion of each error.
fn follow(draft: &str) -> String {
    let mut text = draft.to_owned();
    for _ in 0..8 {
        let diagnostics = check(&text).diagnostics;
        let errors = diagnostics.iter().filter(|found| found.is_error());
        text = fix::apply(&text, errors.filter_map(|error| error.fixes().first()).collect());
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
    let diagnostics = check(&(draft("dice-race") + "\nPlayers may trade")).diagnostics;
    let lines: Vec<usize> =
        diagnostics.iter().filter(|found| found.code() == "unsupported").map(Diagnostic::line).collect();
    assert_eq!(lines, [10]);
}

/// `text` after each fix of `found` in turn must have no error where the fix was made, but for a further question.
fn assert_fixes_are_accepted(text: &str, found: &Diagnostic) {
    for edit in found.fixes() {
        let edited = fix::apply(text, vec![edit]);
        let place = edit.span.start..edit.span.start + edit.replacement.len();
        let is_refusal = |error: &Diagnostic| {
            error.is_error() && place.contains(&error.span().start) && !matches!(error.code(), "no-board" | "no-pieces")
        };
        assert!(!check(&edited).diagnostics.iter().any(is_refusal), "{edited}");
    }
}

#[test]
fn single_sentences_get_their_advice() {
    let mut page = String::new();
    for sentence in include_str!("../../../tests/drafts/sentences.txt").lines() {
        let text = format!("Repetition is allowed\n{sentence}");
        let mut diagnostics = check(&text).diagnostics;
        diagnostics.retain(|found| !matches!(found.code(), "no-board" | "no-pieces"));
        assert!(!diagnostics.is_empty(), "`{sentence}` is accepted");
        for found in diagnostics {
            let sure = if found.fixes().iter().any(|edit| edit.certain) { ", certain" } else { "" };
            page += &format!("{sentence}\n    [{}{sure}] {}\n", found.code(), found.help().unwrap());
            assert_fixes_are_accepted(&text, &found);
        }
    }
    assert_page("sentences", &page);
}

/// What becomes of the one mistake of `text`, as `newcomers.txt` puts it.
fn fate(text: &str) -> String {
    let errors: Vec<Diagnostic> = check(text).diagnostics.into_iter().filter(Diagnostic::is_error).collect();
    let [error] = &errors[..] else { return format!("{} errors", errors.len()) };
    assert_fixes_are_accepted(text, error);
    let choices: Vec<String> = error.fixes().iter().map(|edit| clean(&edit.replacement)).collect();
    let is_fixed = error.fixes().iter().any(|edit| edit.certain) && fix(text) != text;
    match (error.code(), choices.join(" | ").as_str()) {
        ("unsupported", _) if !is_fixed => "lacking".to_owned(),
        ("already-default", _) => if is_fixed { "deleted" } else { "default" }.to_owned(),
        (_, "") if !is_fixed => "nothing".to_owned(),
        (_, choices) => format!("{} {choices}", if is_fixed { "fixed" } else { "offered" }),
    }
}

#[test]
fn advice_keeps_what_was_meant() {
    let mut wrong = String::new();
    for group in include_str!("../../../tests/drafts/newcomers.txt").split("\n\n").skip(1) {
        let start: String = group.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix("@ ")?))).collect();
        for line in group.lines().filter(|line| !line.starts_with('@')) {
            let (sentence, expected) = line.split_once("  => ").unwrap();
            let found = fate(&format!("{start}{sentence}\n"));
            if found != expected {
                wrong += &format!("{sentence}  => {found}\n");
            }
        }
    }
    assert!(wrong.is_empty(), "the table says otherwise:\n{wrong}");
}

#[test]
fn a_mistaken_first_rule_is_no_title() {
    for first in ["No swap rule", "No diagonal moves", "Men capture backward"] {
        assert!(check(&format!("{first}\n\n{START}")).rules.is_none(), "{first}");
    }
    // The first edition took this for a title, so it stays one.
    let found = check(&format!("Kings move 2 or more steps forward\n\n{START}")).diagnostics;
    assert_eq!((found[0].code(), found.iter().any(Diagnostic::is_error)), ("title-or-rule", false));
}

#[test]
fn a_default_waits_for_the_rules_that_may_take_it_away() {
    let jumping = format!("{START}Captures by jumping diagonally\n");
    for other in ["Must captur", "Jumps are compulsory"] {
        let fixed = fix(&format!("{jumping}Captures are optional\n{other}\n"));
        assert_eq!(fixed, format!("{jumping}Captures are optional\nMust capture\n"));
    }
    for start in ["Like Chekers", "Lik Checkers"] {
        let text = format!("{start}\nCaptures are optional\n");
        assert_eq!(fix(&text), text);
    }
    let only_rule = format!("{START}Rules:\n  Players take turns\n");
    assert_eq!(fix(&only_rule), only_rule);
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
