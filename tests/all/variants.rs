//! `--rule`, and files that are like other files.

use std::fs;

use crate::support::{Folder, assert_in_order, redscience};

const LARGER: &str = "Played on hash (4,4)";

fn family() -> Folder {
    let folder = Folder::with_rules("# Mine.\nCalled \"Child\"\nLike \"base.rules\"\nRow 1 is locked\n");
    folder.write("base.rules", format!("Like tic-tac-toe\n{LARGER}\n"));
    folder
}

#[test]
fn every_command_with_a_game_takes_rules() {
    for command in ["play", "run", "show", "explain", "moves", "perft", "solve", "analyze", "match", "bench", "ugi"] {
        assert!(redscience(&[command, "--help"]).success().contains("--rule <SENTENCE>"), "{command}");
    }
}

#[test]
fn a_rule_changes_a_file_and_says_what_it_replaced() {
    let run = family().run(&["perft", "game.rules", "1", "--rule", "a1 is locked", "--rule", "Option to pass"], "");
    assert!(run.stdout.ends_with(" 16\n"), "{}", run.stdout);
    assert_in_order(&run.stderr, &["`A1 is locked` replaces `Row 1 is locked`", "`Option to pass` is added"]);
    let shown = family().run(&["show", "game.rules", "--rule", "Option to pass"], "").stdout;
    assert_in_order(&shown, &["# Mine.\nCalled \"Child\"\n", LARGER, "Option to pass"]);
}

#[test]
fn an_error_points_at_the_sentence_or_at_the_file() {
    let errors = redscience(&["moves", "hex", "--rule", "Row 99 is locked"]).failure(1);
    assert_in_order(&errors, &["[--rule:2:", "Row 99 is locked"]);
    let folder = Folder::with_rules("Like hex\nRow 99 is locked");
    assert!(folder.run(&["moves", "game.rules", "--rule", "Option to pass"], "").failure(1).contains("[game.rules:2:"));
}

#[test]
fn the_commands_find_a_file_beside_the_file() {
    let (folder, elsewhere) = (family(), Folder::new());
    let path = folder.path("game.rules");
    for command in [&["lint"][..], &["fmt", "--check"], &["explain"], &["show", "--expand"]] {
        assert_eq!(elsewhere.run(&[command, &[path.to_str().unwrap()]].concat(), "").code, Some(0), "{command:?}");
    }
}

#[test]
fn a_record_needs_neither_the_files_nor_the_rules() {
    let folder = family();
    folder.run(&["game.rules", "--rule", "Option to pass", "--save", "saved.json"], "4,4\npass\n");
    fs::remove_file(folder.path("base.rules")).unwrap();
    assert_in_order(&folder.read("saved.json"), &["Child", LARGER, "Option to pass"]);
    assert!(folder.run(&["replay", "saved.json"], "").success().contains("pass"));
}
