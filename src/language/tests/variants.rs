//! `Also`, `Without`, variants of files, and writing a variant out.

use std::fs;

use super::{errors, meaning, rules};
use crate::Game;
use crate::engine::Random;
use crate::engine::tests::generator::Generator;
use crate::language::format::fingerprint;
use crate::language::{Library, MAX_FILE_BYTES, check, check_with, expand_with, parse, render, report_changes};

const BASE: &str = "# Small.\nCalled \"Small\"\nPlayed on squares (5,5)\nThe home row holds Rook, Bishop, King, Bishop and Rook\n\
    Own row 2 holds Pawns\nKing: Moves adjacent; Is royal; Castles with a Rook\nRook: Moves like a rook\n\
    Bishop: Moves like a bishop\nPawn: Moves 1 step forward; Becomes Rook or Bishop on the far row\n\
    Kings, Rooks, Bishops and Pawns capture by covering\nMust capture\nFirst to be checkmated loses\n\
    Stalemate if there is no Pawn or Rook\n";

fn changing(base: &str, changes: &str) -> (String, Library) {
    (format!("Like GAME\n{}\n", changes.trim()), Library::BUNDLED.for_changes_to(base))
}

/// The text of [`BASE`] with `changes`, written out.
#[track_caller]
fn changed(changes: &str) -> String {
    let (text, library) = changing(BASE, changes);
    let checked = check_with(&text, &library);
    assert!(checked.rules.is_some(), "{}", render(&checked.diagnostics, "test", &text, false));
    expand_with(&text, &library)
}

/// [`BASE`], with each of some words replaced.
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(BASE.to_owned(), |text, (old, new)| text.replace(old, new))
}

#[track_caller]
fn assert_changes(changes: &str, edits: &[(&str, &str)]) {
    let written = changed(changes);
    assert!(meaning(&written) == meaning(&edited(edits)), "{written}");
}

#[track_caller]
fn refusal(text: &str, library: &Library) -> String {
    let found = check_with(text, library).diagnostics;
    let errors: Vec<_> = found.iter().filter(|found| found.is_error()).collect();
    assert_eq!(errors.len(), 1, "{}", render(&found, "test", text, false));
    format!("{}: {}", errors[0].message(), errors[0].help().unwrap())
}

#[test]
fn also_adds_a_rule() {
    for also in ["Rook: Also moves adjacent", "Also Rook: Moves adjacent", "Also rooks move adjacent"] {
        assert_changes(also, &[("like a rook", "like a rook; Moves adjacent")]);
    }
    assert_changes("Rook: Moves adjacent", &[("like a rook", "adjacent")]);
}

#[test]
fn a_rule_for_a_list_is_replaced_piece_by_piece() {
    let own = "Pawn: Captures by covering 1 step diagonally forward";
    assert_changes(
        own,
        &[(", Bishops and Pawns capture by covering", &format!(" and Bishops capture by covering\n{own}"))],
    );
}

#[test]
fn a_rule_for_one_color_leaves_the_other_alone() {
    assert_changes(
        "Black: Rook: Moves adjacent",
        &[("Rook: Moves like a rook", "Rook: White: Moves like a rook; Black: Moves adjacent")],
    );
    assert_changes("Black: Without \"Must capture\"", &[("Must capture", "White: Must capture")]);
}

#[test]
fn without_a_rule_drops_it_however_it_is_worded() {
    assert_changes("Without \"captures are mandatory\"", &[("Must capture\n", "")]);
    for without in ["Without \"Pawn: Must capture\"", "Pawn: Without \"Must capture\""] {
        assert_changes(without, &[("Must capture", "King, Rook and Bishop: Must capture")]);
    }
}

#[test]
fn without_a_piece_drops_all_mention_of_it() {
    let edits = [
        ("Rook, Bishop, King, Bishop and Rook", "nothing, Bishop, King, Bishop and nothing"),
        ("; Castles with a Rook\nRook: Moves like a rook", ""),
        ("Rook or Bishop", "Bishop"),
        ("Rooks, ", ""),
        ("Pawn or Rook", "Pawn"),
    ];
    assert_changes("Without Rooks", &edits);
}

#[test]
fn what_cannot_be_dropped_is_refused() {
    for (changes, words) in [
        ("Without Rooks and Pawns", "add `Without \"Stalemate if there is no Pawn or Rook\"`"),
        ("Without Bishps", "did you mean `Bishop`?"),
        ("Without \"Must captur\"", "the nearest are `Must capture`"),
        ("Without \"Rook: Is royal\"", "the nearest are `King: Is royal`"),
    ] {
        let (text, library) = changing(BASE, changes);
        let refusal = refusal(&text, &library);
        assert!(refusal.contains(words), "{refusal}");
    }
    assert_eq!(
        rules(&changed("Without Rooks and Pawns; Without \"Stalemate if there is no Pawn or Rook\"")).pieces.len(),
        2
    );
    assert_eq!(errors(&format!("{BASE}Without Rooks")), [(14, "bad-without".to_owned())]);
}

#[test]
fn changes_keep_the_title_and_say_what_they_replace() {
    let game = rules(&changed("Option to pass"));
    assert_eq!((game.title.as_deref(), game.description.as_str()), (Some("Small"), "Small."));
    assert_eq!(rules(&changed("Called \"Other\"")).title.as_deref(), Some("Other"));
    let (text, library) = changing(BASE, "Rook: Moves adjacent; Option to pass");
    assert_eq!(
        report_changes(&text, &library),
        ["`Rook: Moves adjacent` replaces `Rook: Moves like a rook`", "`Option to pass` is added"]
    );
}

#[test]
fn files_beside_a_file_are_followed_and_blamed() {
    let folder = tempfile::tempdir().unwrap();
    let huge = "#".repeat(MAX_FILE_BYTES + 1);
    for (name, text) in [
        ("base", BASE),
        ("child", "Like \"base.rules\"\nWithout Rooks"),
        ("ring", "Like \"back.rules\""),
        ("back", "Like \"ring.rules\""),
        ("orphan", "Like \"gone.rules\""),
        ("broken", "Like hex\nRow 99 is locked"),
        ("heir", "Like \"broken.rules\""),
        ("huge", &huge),
    ] {
        fs::write(folder.path().join(format!("{name}.rules")), text).unwrap();
    }
    fs::create_dir(folder.path().join("folder.rules")).unwrap();
    let library = Library::beside(Some(&folder.path().join("this.rules")));
    let game = Game::parse_with("Like \"child.rules\"", library.clone()).unwrap();
    assert_eq!(meaning(game.text()), meaning(&changed("Without Rooks")));
    for (name, words) in [
        ("ring", "`ring.rules` is like `back.rules`, which is like `ring.rules`"),
        ("orphan", "cannot read `gone.rules`, which `orphan.rules` is like: there is no such file"),
        ("heir", "`broken.rules` has an error on line 2"),
        ("huge", "cannot read `huge.rules`: that file is too large"),
        ("folder", "not a regular file"),
        ("../base", "same folder"),
    ] {
        let refusal = refusal(&format!("Like \"{name}.rules\""), &library);
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(refusal("Like \"base.rules\"", &Library::BUNDLED).contains("no folder"));
    assert_eq!(check_with("Like base.rules", &library).diagnostics[0].help(), Some("write `Like \"base.rules\"`"));
}

/// Whether the variant is valid.
#[track_caller]
fn assert_exact_expansion(text: &str, library: &Library) -> bool {
    let Some(game) = check_with(text, library).rules else { return false };
    let written = expand_with(text, library);
    let again = check_with(&written, &Library::EMPTY).rules.map(fingerprint);
    assert!(again == Some(fingerprint(game)), "{}\n----\n{text}\n----\n{written}", library.given().unwrap_or_default());
    true
}

#[test]
fn expanding_keeps_the_order_of_the_pieces() {
    for changes in [
        "Tower: Men move adjacent",
        "Tower: Black starts on a4\nKing: Men move adjacent\nBecomes Tower on c5",
        "Without \"Becomes King on the far row\"\nGoals move adjacent",
    ] {
        assert!(assert_exact_expansion(&format!("Like checkers\n{changes}"), &Library::BUNDLED), "{changes}");
    }
}

#[test]
fn a_made_up_variant_is_the_game_that_it_expands_to() {
    let mut valid = 0;
    for seed in 0..200 {
        let (base, other, random) = (Generator::rules(seed), Generator::rules(seed + 1), &mut Random::new(seed));
        if check(&base).rules.is_none() {
            continue;
        }
        let (own, others) = (parse(&base).0.statements, parse(&other).0.statements);
        let changes: Vec<String> = (0..=random.below(3))
            .map(|_| {
                let rules = if random.below(3) == 0 { &others } else { &own };
                let rule = &rules[random.below(rules.len())];
                let piece = random.pick(&["Circle", "Star", "Tower", "Star and Newt"]).unwrap();
                let headings = match random.below(4) {
                    _ if !rule.sentence.facts().fits_a_piece => String::new(),
                    0 => format!("Black: {piece}: "),
                    1 => String::new(),
                    _ => format!("{piece}: "),
                };
                match random.below(8) {
                    0 => format!("Without {}", random.pick(&["Circles", "Stars"]).unwrap()),
                    1 | 2 => format!("Without \"{}\"", rule.text),
                    3 => format!("{headings}Also {}", rule.text),
                    _ => format!("{headings}{}", rule.text),
                }
            })
            .collect();
        valid += usize::from(assert_exact_expansion(
            &format!("Like GAME\n{}\n", changes.join("\n")),
            &Library::BUNDLED.for_changes_to(&base),
        ));
    }
    assert!(valid > 30, "only {valid} variants are valid");
}
