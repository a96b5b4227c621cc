//! `--save`, `save FILE`, `resume` and `replay`.

use std::fs;

use redscience::DEFAULT_RULES;
use serde_json::{Value, json};

use crate::support::{Dialogue, Folder, assert_in_order};

/// Written by the first release. It must open for ever, so never regenerate it.
const VERSION_1: &str = include_str!("../records/version-1.json");

fn saved(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn a_version_1_record_opens() {
    let folder = Folder::new();
    folder.write("old.json", VERSION_1);
    let positions = folder.run(&["replay", "old.json", "--json"], "").json();
    assert_eq!(positions, folder.run(&["moves", "tic-tac-toe", "1,1 1,2 2,1 2,2", "--each", "--json"], "").json());
    let shown = folder.run(&["resume", "old.json"], "3,1\n").success();
    assert_in_order(&shown, &["Tic-Tac-Toe", "Players: Ann (Black) and Bo (White)", "Victory: Ann"]);
}

#[test]
fn a_record_holds_every_game_and_outlives_the_rule_file() {
    let folder = Folder::with_rules(DEFAULT_RULES);
    folder.play(&["game.rules", "--save", "r.json", "--seed", "7"], "1,1|n|2,2|3,3|z|1,3");
    let record = saved(&folder, "r.json");
    let (first, last) = (&record["games"][0], &record["games"][1]);
    assert_eq!([&record["version"], &first["seed"], &first["rules"]], [&json!(1), &json!(7), &json!(DEFAULT_RULES)]);
    assert_eq!([&first["moves"], &last["moves"]], [&json!(["1,1"]), &json!(["2,2", "1,3"])]);

    fs::remove_file(folder.path("game.rules")).unwrap();
    assert_in_order(
        &folder.run(&["resume", "r.json"], "z\n3,1\n").success(),
        &["3  O |", "Undone", "White circle to (3,1)"],
    );
    assert_eq!(saved(&folder, "r.json")["games"][1]["moves"], json!(["2,2", "3,1"]));
}

#[test]
fn a_kill_loses_no_move_that_was_shown() {
    let folder = Folder::new();
    let mut game = Dialogue::start(&folder, &["--save", "r.json"]);
    game.enter("2,2");
    game.kill();
    assert_eq!(saved(&folder, "r.json")["games"][0]["moves"], json!(["2,2"]));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn only_the_sittings_own_records_are_overwritten() {
    let folder = Folder::new();
    folder.write("taken", "precious");
    assert!(folder.run(&["--save", "taken"], "").failure(1).contains("already exists"));
    let shown = folder.play(&[], "save taken|save|save no/folder|save My Game.json|2,2|save ./My Game.json");
    assert_in_order(&shown, &["already exists", "Name the file", "no such file or folder", "Saved to", "Saved to"]);
    assert_eq!(saved(&folder, "My Game.json")["games"][0]["moves"], json!(["2,2"]));
    assert_eq!(folder.read("taken"), "precious");
}

#[test]
fn a_failed_save_is_reported_while_play_goes_on() {
    let folder = Folder::new();
    fs::create_dir(folder.path("disk")).unwrap();
    let mut game = Dialogue::start(&folder, &["--save", "disk/r.json"]);
    folder.write("disk/r.json", "someone else's");
    assert!(game.enter("1,1").contains("to (1,1)"));
    assert_eq!(folder.read("disk/r.json"), "someone else's");
    fs::remove_dir_all(folder.path("disk")).unwrap();
    game.enter("2,2");
    fs::create_dir(folder.path("disk")).unwrap();
    game.enter("3,3");
    assert_in_order(&game.finish(), &["something else has changed it", "no such file or folder", "up to date again"]);
    assert_eq!(saved(&folder, "disk/r.json")["games"][0]["moves"], json!(["1,1", "2,2", "3,3"]));
}

#[test]
fn a_faulty_record_gets_a_clear_error_and_is_left_alone() {
    let edited = |from, to| VERSION_1.replace(from, to);
    let cases = [
        (VERSION_1[..VERSION_1.len() / 2].to_owned(), "cut short"),
        (edited("\"version\": 1", "\"version\": 2"), "version 2"),
        (edited("\"2,1\"", "\"1,1\""), "move 3, `1,1`, is illegal"),
        (edited("\"2,1\"", "\"3,3\""), "checksum"),
        (edited("Played on", "Plaid on"), "rules is faulty"),
        (edited("2-Player", "1-Player"), "edited or damaged"),
        (edited("\"seats\"", "\"sets\""), "unknown field"),
        (DEFAULT_RULES.to_owned(), "not a record"),
        ("{}".to_owned(), "not a record"),
        (String::new(), "empty"),
    ];
    let folder = Folder::new();
    for (text, complaint) in cases {
        folder.write("r.json", &text);
        for command in ["resume", "replay"] {
            assert_in_order(&folder.run(&[command, "r.json"], "3,1\n").failure(1), &["r.json", complaint]);
        }
        assert_eq!(folder.read("r.json"), text);
    }
}

#[test]
fn a_resumed_game_has_the_same_luck() {
    let folder = Folder::new();
    folder.play(&["chaos-connect-four", "--seed", "3", "--save", "whole.json"], "1|2|3|4");
    folder.play(&["chaos-connect-four", "--seed", "3", "--save", "halves.json"], "1|2");
    folder.run(&["resume", "halves.json"], "3\n4\n").success();
    assert_eq!(folder.read("halves.json"), folder.read("whole.json"));
}
