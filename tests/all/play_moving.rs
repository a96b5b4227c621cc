//! Jumps, captures, chains, picks and phases at the keyboard.

use crate::support::{assert_in_order, play, play_rules};

/// Black can jump from a1 to c3, and on to e5 or a5; or from g1 to e3.
const FORK: &str = "\
Played on squares (7,5)
Man:
  Black starts on a1 and g1
  White starts on b2, d4, b4, f2 and g5
  Moves 1 step diagonally forward
  Captures by chain-jumping diagonally forward
  Becomes King on the far row
King: Moves 1 step diagonally
Must capture
First with no legal move loses";

#[test]
fn a_jump_may_be_typed_in_many_ways() {
    for entry in ["c3 d4", "c3-d4", "c3d4", "C3 to D4", "3,3-4,4", "3,3 4,4", "3 3 4 4", "33 44", "(3, 3) -> (4, 4)"] {
        let shown = play("checkers", entry);
        assert_in_order(&shown, &["\nBlack man from (3,3) to (4,4)\n", "(x)", "( )", "X black king"]);
    }
}

#[test]
fn a_refusal_gives_the_real_reason() {
    let shown = play("checkers", "b6 a5|c3 c4|d4 e5|c3|c3 d4 e5");
    assert_in_order(
        &shown,
        &["is not yours", "cannot move that way", "no piece on (4,4)", "where it goes", "ends on (4,4)"],
    );
    assert!(!shown.contains("Black man from"));
    assert!(play_rules(FORK, "g1 h2|a1 c3 c5").contains("must jump again"));
}

#[test]
fn a_chain_is_typed_at_once_or_jump_by_jump() {
    for entries in ["a1 c3 e5", "a1xc3xe5", "1,1-3,3-5,5", "a1 c3|e5", "a1 c3|c3 e5"] {
        let parts =
            ["you must capture", "Captures the white man on (2,2)", "to (5,5)", "white man on (4,4)", "becomes a king"];
        assert_in_order(&play_rules(FORK, entries), &parts);
    }
    assert!(play_rules(FORK, "a1 c3").contains("jump again from (3,3): enter x,y or"));
}

#[test]
fn a_pick_is_asked_for_or_given_with_its_move() {
    let opening = "a1|a7|d1|d7";
    for pick in ["g1|d7", "g1|x4,7", "g1|xd7", "g1 x d7"] {
        assert!(
            play("nine-mens-morris", &format!("{opening}|{pick}")).contains("Captures the black man on (4,7)"),
            "{pick}"
        );
    }
    let shown = play("nine-mens-morris", &format!("{opening}|g1|a1"));
    assert_in_order(&shown, &["In reserve: White 6, Black 7", "pick a piece to capture", "no enemy piece on (1,1)"]);
}

#[test]
fn conversions_and_scores_are_shown() {
    let shown = play("reversi", "d3|c4|e3|f4");
    assert_in_order(&shown, &["Pieces: Black 2, White 2", "Converts the white", "Pieces: Black 4, White 1"]);
}

#[test]
fn a_forced_pass_is_made_and_undone_with_the_move_before_it() {
    let rules = "Played on squares (5); 3 black and 1 white start in reserve; Most pieces wins";
    let shown = play_rules(rules, "1|2|3|z");
    assert_in_order(&shown, &["to (3)", "Player 2 (White) passes", "Undone", "│ X │ O │   │", "Player 1 (Black X)"]);
}

#[test]
fn a_new_phase_is_announced() {
    let rules = "Played on squares (5); 1 of each color starts in reserve; Moves adjacent
Phase 1: Placement only
Phase 2: Movement only; First to reach (3) wins";
    let shown = play_rules(rules, "2|5|2 3");
    let change = "Player 1 (Black) passes\nPlayer 2 (White) passes\nStalemate: nobody can move\nPhase 2 begins\n";
    assert_in_order(&shown, &["Phase 1 of 2", change, "enter x-x", "\"Phase 2: First to reach (3) wins\""]);
}
