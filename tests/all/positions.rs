//! `--position`, and positions in JSON, records and UGI.

use serde_json::json;

use crate::support::{Folder, assert_in_order, redscience};

/// Black wins at c3.
const THREAT: &str = "xx1/oo1/3 x 0 3";
/// Black's only move wins.
const LAST_MOVE: &str = "xx1/oox/xoo x 0 5";

#[test]
fn every_command_starts_from_the_position() {
    let json =
        |command: &[&str]| redscience(&[command, &["--position", LAST_MOVE, "--json"]].concat()).json().remove(0);
    assert_eq!(json(&["moves", "tic-tac-toe"])["legal"], json!(["3,3"]));
    assert_eq!(json(&["perft", "tic-tac-toe", "2"])["nodes"], json!([1, 0]));
    assert_eq!(json(&["solve", "tic-tac-toe"])["value"], "win");
    assert_eq!(json(&["bench", "tic-tac-toe", "--playouts", "5"])["wins"], json!([5, 0]));
    assert_eq!(json(&["analyze", "tic-tac-toe", "--games", "5"])["wins"], json!([5, 0]));
    assert!(redscience(&["explain", "tic-tac-toe", "--position", LAST_MOVE]).success().contains(LAST_MOVE));
    assert!(
        redscience(&["show", "tic-tac-toe", "--position", LAST_MOVE]).failure(2).contains("cannot hold a position")
    );
    assert!(
        redscience(&["moves", "tic-tac-toe", "--position", "-3"]).failure(1).contains("in --position, it has 1 row")
    );
}

#[test]
fn a_finished_position_breaks_no_command() {
    let commands: [&[&str]; 6] = [
        &["play", "tic-tac-toe"],
        &["solve", "tic-tac-toe"],
        &["bench", "tic-tac-toe", "--playouts", "3"],
        &["bench", "tic-tac-toe", "--simulations", "3"],
        &["analyze", "tic-tac-toe", "--games", "3"],
        &["match", "tic-tac-toe", "easy", "random", "--games", "2"],
    ];
    for command in commands {
        let run = redscience(&[command, &["--position", "xxx/oo1/3"]].concat());
        assert!(matches!(run.code, Some(0 | 1)), "{command:?}: {}", run.stderr);
    }
}

#[test]
fn undo_a_new_game_and_a_record_return_to_the_position() {
    let folder = Folder::new();
    let played = folder.play(&["tic-tac-toe", "--position", THREAT, "--save", "game.json"], "1,1|z|z|n|3,3|q");
    assert_in_order(&played, &["Black circle to (1,1)", "Black circle to (3,3)", "Victory"]);
    for (game, last) in [("1", THREAT), ("2", "xxx/oo1/3 o 0 3")] {
        let shown = folder.run(&["replay", "game.json", "--game", game, "--json"], "").json();
        assert_eq!((&shown[0]["position"], &shown[shown.len() - 1]["position"]), (&json!(THREAT), &json!(last)));
    }
}

#[test]
fn the_solver_heeds_a_row_that_has_yet_to_be_tested() {
    let solved = redscience(&["solve", "tic-tac-toe", "--position", "xxx/o2/2o o tested=no", "--json"]).json();
    assert_eq!(solved[0]["value"], "loss");
}

#[test]
fn a_seat_is_shown_no_secret_position_or_reserve() {
    let seen = |moves| redscience(&["moves", "phantom-tic-tac-toe", moves, "--as", "2", "--json"]).json().remove(0);
    assert_eq!(seen("2,2")["position"], json!(null));
    assert_eq!(seen("2,2")["reserves"], json!({ "black circle": null, "white circle": 4 }));
    assert_eq!(seen("1,1 1,2 2,1 2,2 3,1")["position"], "3/oo1/xxx o 0 3");
}

#[test]
fn an_engine_takes_a_position() {
    let input = "position fen xx1/oo1/3 x 0 3 moves 1,1 3,2\nquery result\nposition fen 3/3/x2\nquery p1turn\n";
    assert_eq!(Folder::new().run(&["ugi", "tic-tac-toe"], input).success(), "response p2win\nresponse false\n");
}

#[test]
fn perft_counts_a_chain_as_one_turn() {
    let nodes = |more: &[&str]| {
        let arguments = ["perft", "checkers", "3", "--position", "3o4/8/8/4o3/8/2o5/1x6/8 x", "--json"];
        redscience(&[&arguments, more].concat()).json().remove(0)["nodes"].take()
    };
    assert_eq!(nodes(&[]), json!([1, 1, 2]));
    // Once White has stepped to e7, Black must jump again.
    assert_eq!(nodes(&["--turns"]), json!([1, 2, 3]));
}
