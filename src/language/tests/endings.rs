//! Checkmate, the causes of stalemate, and tests.

use super::played::{after, legal};
use super::{START, assert_same_game, errors};
use crate::language::{Library, check, check_with, format};
use crate::rules::Cause;

const WALKERS: &str = "Played on squares (4,2)\nStalemate wins for white\n\
    King: Black starts on a1; White starts on d2; Moves 1 step sideways\n\
    Pawn: 2 of each color start in reserve; Moves 1 step sideways; May move while pieces are in reserve\n";
const TO_AND_FRO: &str = "1,1-2,1 4,2-3,2 2,1-1,1 3,2-4,2";

/// What the last of `moves` brings under one more rule. The game must not be over before.
#[track_caller]
fn verdicts(rule: &str, moves: &str) -> String {
    after(&format!("{WALKERS}{rule}"), moves)
}

#[test]
fn the_start_counts_as_an_occurrence() {
    assert_eq!(verdicts("Stalemate if the same position occurs twice", TO_AND_FRO), "loss win");
    assert_eq!(verdicts("Stalemate when a position occurs 3 times", &format!("{TO_AND_FRO} {TO_AND_FRO}")), "loss win");
}

#[test]
fn only_what_a_count_names_restarts_it() {
    let moves = "1,1-2,1 1,2 3,1 1,2-2,2 2,1-1,1 4,2-3,2";
    let first = |count: usize| moves.split(' ').take(count).collect::<Vec<_>>().join(" ");
    assert_eq!(verdicts("Stalemate after 3 turns without a capture or a Pawn move", &first(3)), "loss win");
    assert_eq!(verdicts("Stalemate after 3 turns without a King move", &first(4)), "loss win");
    assert_eq!(verdicts("Stalemate after 2 turns without a piece move", &first(3)), "loss win");
    assert_eq!(verdicts("Stalemate after 2 turns without a capture, a placement or a Pawn move", moves), "loss win");
    assert_eq!(verdicts("Stalemate after 3 turns without a Pawn or King move", moves), "");
    assert_eq!(verdicts("Draw after 3 turns without a placement", moves), "draw draw");
}

#[test]
fn a_player_who_cannot_move_is_checkmated_only_in_check() {
    let game = "Played on squares (2,4); Column 2 is missing\nKing: Black starts on a1; White starts on a4; Is royal\n\
        Pawn: 1 black starts in reserve; Captures by covering 1 step forward\n\
        First to be checkmated loses\nStalemate when a player cannot move";
    assert_eq!((after(game, "1,3"), after(game, "1,2")), ("win loss".into(), "draw draw".into()));
}

#[test]
fn simple_ko_forbids_only_the_board_that_the_player_last_left() {
    let game = "Played on squares (4,2)\nBlack starts on a1 and b2; White starts on d1, c2 and b1; Unlimited pieces\n\
        Captures by surrounding; Option to pass; Repetition is allowed; Most area wins\n";
    let retakes = |rule: &str, moves: &str| legal(&format!("{game}{rule}"), moves).contains("2,1");
    assert!(retakes("", "3,1"));
    assert!(retakes("", "pass pass 3,1"));
    assert!(!retakes("No move may repeat the previous board", "pass pass 3,1"));
}

#[test]
fn each_test_holds_first_when_it_should() {
    let moves = ["2,1", "3,2", "3,1", "3,2-2,2"];
    let cases = [
        ("if there are 4 pieces", 2),
        ("if there is a Pawn on row 2", 2),
        ("if there are more than 2 Pawns on the board", 3),
        ("if there is exactly 1 King or Pawn on columns 2 to 3", 1),
        ("if there is no Pawn on c2 or d2 and there are 3 Pawns", 4),
        ("if there is no King, there are 2 Pawns or there are 9 pieces", 2),
        ("unless there are at most 2 Pawns", 3),
        ("unless there are fewer than 2 Pawns or it is on row 2", 3),
        ("if the player has 2 Pawns", 3),
        ("if the player has 3-in-a-row and the next player has exactly 2 pieces", 3),
        ("if the player has 0 Pawns and the next player has a Pawn", 1),
        ("if it is on b2", 4),
        ("if it is next to 2 enemy pieces and it is on row 1", 3),
        ("if it is orthogonally next to 2 pieces", 3),
        ("when it is the player's second turn", 3),
    ];
    for (test, count) in cases {
        let rule = format!("Stalemate {test}");
        assert_eq!(verdicts(&rule, &moves[..count].join(" ")), "loss win", "{test}");
        let text = format!("{WALKERS}{rule}");
        assert_same_game(&format(&text).unwrap(), &text);
    }
}

#[test]
fn both_readings_of_and_with_or_are_offered() {
    let readings = |test: &str| {
        let found = check(&format!("{START}Stalemate {test}")).diagnostics.remove(0);
        assert_eq!(found.code(), "two-readings");
        found.fixes().iter().map(|fix| fix.replacement.replace("it is on ", "")).collect::<Vec<_>>()
    };
    assert_eq!(
        readings("if it is on a1 and it is on a2 or it is on a3"),
        ["Stalemate if a1 and a2; Stalemate if a3", "Stalemate if a1 and a2; Stalemate if a1 and a3"]
    );
    assert_eq!(
        readings("unless it is on a1 and it is on a2 or it is on a3"),
        ["Stalemate unless a1; Stalemate unless a2 or a3", "Stalemate unless a1 or a3; Stalemate unless a2 or a3"]
    );
}

#[test]
fn causes_that_cannot_work_are_refused() {
    let counts: String = (1..=5).map(|turns| format!("Draw after {turns} turns without a placement;")).collect();
    for (text, code) in [
        ("Stalemate when a position occurs 1 time", "bad-number"),
        ("Stalemate if there are fewer than 0 pieces", "bad-number"),
        ("Stalemate after 5 turns without a Pawn move", "undefined-name"),
        ("Stalemate if the player has 3 pieces; Shared Color", "wrong-players"),
        ("Stalemate when a player cannot move; Simultaneous", "incompatible"),
        ("No move may repeat the previous board; Simultaneous", "incompatible"),
        ("Stalemate if there are 3 pieces; a1 is cloaked", "incompatible"),
        ("Stalemate when a position occurs 3 times; a1 is cloaked", "incompatible"),
        ("Draw after 5 turns without a capture; a1 is cloaked", "incompatible"),
        ("Moves adjacent unless the player is in check", "no-royal"),
        (&counts, "over-limit"),
    ] {
        assert_eq!(errors(&format!("{START}{text}")), [(3, code.to_owned())], "{text}");
    }
}

#[test]
fn a_variant_replaces_the_inherited_count_and_the_rule_about_repetition() {
    const BASE: &str = "Played on squares (3,3); Stalemate when a position occurs 3 times\n\
        Stalemate after 8 turns without a capture or a placement; Draw after 9 turns without a placement";
    let causes = |rule: &str| {
        let game = check_with(&format!("Like base\n{rule}"), &Library::new(|_| Some(BASE))).rules.unwrap();
        game.phases[0].stalemates.iter().map(|rule| rule.cause.clone()).collect::<Vec<_>>()
    };
    assert_eq!(causes("Repetition is allowed; Stalemate after 50 turns without a capture"), [Cause::QuietTurns(50)]);
    assert!(matches!(
        causes("Stalemate when a player cannot move; Stalemate when a position occurs 5 times")[..],
        [Cause::CannotMove, Cause::Occurs(5), Cause::Lull(_), Cause::Lull(_)]
    ));
}
