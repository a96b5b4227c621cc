//! What a player is told of a move that cannot be made.

use crate::engine::{Game, State};

fn after(rules: &str, moves: &str) -> State {
    let mut state = Game::parse(rules).unwrap().start();
    moves.split_whitespace().for_each(|text| state.apply(state.parse_move(text).unwrap()));
    state
}

fn refusal(state: &State, text: &str) -> String {
    state.parse_move(text).unwrap_err().to_string()
}

#[test]
fn a_refusal_points_at_a_piece_and_does_not_name_it() {
    let state = after(
        "Played on squares (4,4)
        Man: Black starts on a1; White starts on d4; Moves 1 step forward; Captures by covering
        Woman: Black starts on b1; 1 of each color starts in reserve; Placed only on row 2; Moves adjacent
        Child: Black starts on c1; 1 white starts in reserve",
        "",
    );
    for (attempt, reason) in [
        ("man@3,3", "you have no piece of that kind left to place: name a piece to move and where it goes"),
        ("child@3,3", "you have no piece of that kind left to place"),
        ("woman@3,3", "that piece may not be placed on (3,3)"),
        ("1,1-1,3", "the piece on (1,1) cannot move that way"),
        ("1,1-4,4", "the piece on (1,1) cannot capture that way"),
        ("2,1-2,2", "the piece on (2,1) may not move while one of its kind is still in reserve"),
        ("3,1-3,2", "the piece on (3,1) never moves"),
    ] {
        assert_eq!(refusal(&state, attempt), reason);
    }
    let checkers = Game::bundled("checkers").unwrap().start();
    assert_eq!(refusal(&checkers, "3,3"), "you have no piece left to place: name a piece to move and where it goes");
}

#[test]
fn a_refusal_is_the_same_wherever_a_hidden_piece_stands() {
    let rules = "Played on squares (3,3); Unlimited pieces; Every spot is cloaked; a1 is exclusive to black
        Placed only on rows 1 to 2; First 3-same-color-in-a-row wins";
    let states = ["1,1", "2,2", "3,1"].map(|hidden| after(rules, hidden));
    for attempt in ["1,1", "1,3", "1,1-2,2", "2,2-1,1", "3,1-3,2", "x1,1", "x2,2", "black@2,2", "pass"] {
        let reasons = states.each_ref().map(|state| refusal(state, attempt));
        assert!(reasons.iter().all(|reason| *reason == reasons[0]), "{attempt}: {reasons:?}");
    }
}
