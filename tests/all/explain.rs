//! `redscience explain`. The manual holds a longer sample.

use crate::support::{Folder, assert_in_order, redscience};

/// The explanation on one line.
fn explained(game: &str) -> String {
    redscience(&["explain", game]).success().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn tells_the_defaults_that_a_file_leaves_out() {
    let defaults = [
        "Black moves first, then White",
        "Black sits at the bottom",
        "If you have no legal move, you pass",
        "repeats a move on the same board",
        "after 10,000 turns",
        "the game is drawn",
    ];
    assert_in_order(&explained("breakthrough"), &defaults);
}

#[test]
fn its_example_of_a_move_can_be_played() {
    for game in ["connect-four", "checkers", "wild-tic-tac-toe", "rock-paper-scissors", "qubic", "yavalath"] {
        let words = explained(game);
        let example = words.split_once("as in `").unwrap().1.split_once('`').unwrap().0;
        redscience(&["moves", game, example]).success();
    }
}

#[test]
fn a_faulty_file_gets_its_diagnostics() {
    let run = Folder::with_rules("Like gomoku\nz99 is locked").run(&["explain", "game.rules"], "");
    assert_eq!(run.stdout, "");
    assert_in_order(&run.failure(1), &["off the board", "game.rules:2"]);
}
