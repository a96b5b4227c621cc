//! Hidden pieces, simultaneous moves and Chaos at the keyboard.

use serde_json::json;

use crate::support::{Folder, assert_in_order, play, play_rules, redscience};

const PHANTOM: &str = "phantom-tic-tac-toe";
const ABRUPT: &str =
    "Played on hash (3,3); 5 black and 4 white start in reserve; Every spot is cloaked; First 3-in-a-row wins";

/// What is shown from the last hand-over on.
fn last_screen(transcript: &str) -> &str {
    transcript.rsplit("Hand the keyboard").next().unwrap()
}

#[test]
fn moves_as_a_seat_leaves_out_what_it_cannot_see() {
    let position = |seat| redscience(&["moves", PHANTOM, "2,2", "--json", "--as", seat]).json().remove(0);
    assert_eq!(position("1")["pieces"], json!({ "2,2": "black circle" }));
    assert_eq!((&position("2")["pieces"], position("2")["legal"].as_array().unwrap().len()), (&json!({}), 9));
    let shown = |first| redscience(&["moves", PHANTOM, first, "--each", "--as", "2"]).success();
    assert_eq!(shown("2,2"), shown("1,3"));
}

#[test]
fn people_hand_the_keyboard_over_and_a_secret_move_is_not_echoed() {
    let shown = play(PHANTOM, "|2,3|");
    assert_in_order(
        &shown,
        &["Hand the keyboard to Player 1", "(Black X)", "Hand the keyboard to Player 2", "in secret", "(White O)"],
    );
    assert!(!shown.contains("2,3"));
    assert_eq!(shown, play(PHANTOM, "|1,1|"));
}

#[test]
fn a_try_is_told_to_its_player_alone() {
    assert_in_order(&play(PHANTOM, "|2,2||2,2"), &["(2,2) is occupied", "(X)", "Player 2 (White O)"]);
    assert_eq!(last_screen(&play(PHANTOM, "|2,2||2,2|1,1|")), last_screen(&play(PHANTOM, "|2,2||3,3|")));
    let [bumped, placed] = ["|2,2||2,2||z", "|2,2||3,3||z"].map(|entries| play_rules(ABRUPT, entries));
    assert_eq!(last_screen(&bumped), last_screen(&placed));
}

#[test]
fn undo_does_not_pass_a_revealed_secret_until_the_end() {
    assert!(play(PHANTOM, "|2,2|z").contains("Undone"));
    assert!(play(PHANTOM, "|2,2||2,2|z").contains("Cannot undo"));
    let shown = play("rock-paper-scissors", "|rock||paper|z");
    assert_in_order(&shown, &["Black rock to (1)\nWhite paper to (1)\n", "Victory: Player 2", "Undone"]);
}

#[test]
fn everything_is_revealed_at_the_end() {
    let shown = play(PHANTOM, "1,1|1,2|2,1|2,2|3,1");
    assert_in_order(last_screen(&shown), &["2  O | O |\n", "1 [X]|[X]|[X]", "Victory: Player 1"]);
}

#[test]
fn against_a_bot_nothing_is_handed_over_or_shown_of_its_moves() {
    let against_bot = |seed| Folder::new().play(&[PHANTOM, "--vs", "random", "--seed", seed], "2,2");
    let shown = against_bot("0");
    assert!(!shown.contains("Hand the keyboard") && shown.contains("random (White) moves in secret"));
    for seed in ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] {
        assert_eq!(against_bot(seed), shown);
    }
}

#[test]
fn undoing_a_move_and_making_it_again_brings_the_same_luck() {
    let rules =
        "Played on squares (9,9); 1 vs Chaos; 9 black and 9 gray start in reserve; Black: First 5-in-a-row wins";
    let luck = |seed| {
        let shown = Folder::with_rules(rules).play(&["game.rules", "--seed", seed], "5,5|z|5,5|z|5,5");
        shown.lines().filter(|line| line.starts_with("Gray circle to")).map(str::to_owned).collect::<Vec<_>>()
    };
    let drawn = luck("1");
    assert_eq!(drawn, [drawn[0].as_str(); 3]);
    assert_ne!(drawn, luck("2"));
}

#[test]
fn what_a_hidden_move_brings_about_is_told_only_to_those_who_see_it() {
    let rules = "Played on squares (3,3); Every spot is cloaked; First 3-in-a-row wins
Pawn: 5 of each color start in reserve; Becomes Queen on the center
Queen: Placed only on the center
Phase 1: Stalemate after 1 turn
Phase 2: Option to pass";
    let folder = Folder::with_rules(rules);
    let shown = |first, seat: &[&str]| folder.run(&[&["moves", "game.rules", first], seat].concat(), "").success();
    assert_in_order(&shown("2,2", &[]), &["on (2,2) becomes a queen", "limit of 1 turn", "Phase 2 begins"]);
    assert!(shown("2,2", &["--as", "1"]).contains("becomes a queen"));
    assert!(shown("2,2", &["--as", "2"]).starts_with("Seat 1 (Black) moves in secret\nStalemate\nPhase 2 begins\n"));
    assert_eq!(shown("2,2", &["--as", "2"]), shown("1,1", &["--as", "2"]));
}
