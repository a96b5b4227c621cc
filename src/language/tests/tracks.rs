//! What the sentences of tracks and of shared spots mean.

use super::played::{after, legal};
use super::{assert_same_game, errors};

fn race(rules: &str) -> String {
    format!(
        "Played on a track of 8\nEach turn starts with a roll of 1 die\nMoves along the track\nMost captures wins\n{rules}"
    )
}

#[test]
fn a_placement_is_a_move_from_before_the_track() {
    let rules = race(
        "Each player has 1 piece; White runs the other way; Captures by covering; Captives go back to their owner",
    );
    assert_eq!(legal(&rules, "roll:3"), "3");
    assert_eq!(legal(&rules, "roll:3 3 roll:6"), "3");
    assert_eq!(legal(&rules, "roll:3 3 roll:6 3 roll:2"), "2");
    let entering = race("Each player has 1 piece; Enters on spot 2; Placed only if the roll is 6");
    assert_eq!(["roll:5", "roll:6"].map(|roll| legal(&entering, roll)), ["pass", "2"]);
}

#[test]
fn the_end_of_the_track_is_as_the_rules_say() {
    let at_the_end = |rule: &str, roll| {
        legal(&race(&format!("Black starts on spots 5 and 7; White starts on spot 1; {rule}")), roll)
    };
    assert_eq!(at_the_end("", "roll:4"), "pass");
    assert_eq!(at_the_end("Finishes by the exact roll", "roll:4"), "5-off");
    assert_eq!(at_the_end("Finishes by any roll", "roll:4"), "5-off 7-off");
    assert_eq!(at_the_end("Finishes by the exact roll; The last piece may overshoot", "roll:6"), "5-off");
    assert_eq!(at_the_end("Finishes by any roll; Finishes only when all are on spots 6 to 8", "roll:3"), "5-8");
    assert_eq!(at_the_end("Bounces back from the end of the track", "roll:5"), "5-6 7-4");
    assert_eq!(at_the_end("Moves backward when no piece can move forward", "roll:4"), "7-3");
    let finishing = race(
        "Black starts on spot 7; White starts on spot 1; Finishes by any roll; First to finish with all pieces wins",
    );
    assert_eq!(after(&finishing, "roll:5 7-off"), "win loss");
}

#[test]
fn a_spot_leads_to_one_other() {
    let rules = race("Each player has 1 piece; Spot 2 leads to spot 5; Spot 5 leads to spot 1");
    assert_eq!(legal(&rules, "roll:2 2 roll:3 3 roll:1"), "5-6");
    // The spot that it leads to is taken, so the piece stays.
    assert_eq!(legal(&rules, "roll:2 2 roll:2 2 roll:6 pass roll:1"), "2-3");
}

#[test]
fn only_a_lone_piece_is_covered() {
    let crowded = |rule: &str, moves| {
        let start = "2 black start on spot 1; 2 white start on spot 3; 1 white starts on spot 4; Captures by covering";
        legal(&race(&format!("{rule}; {start}")), moves)
    };
    assert_eq!(crowded("Own pieces may share a spot", "roll:2"), "pass");
    assert_eq!(crowded("Pieces may share a spot", "roll:2"), "1-3");
    assert_eq!(crowded("Own pieces may share a spot", "roll:3 1-4 roll:2"), "3-5");
    assert_eq!(crowded("Own pieces may share a spot; Cannot pass 2 enemy pieces on one spot", "roll:4"), "pass");
}

#[test]
fn neighbors_protect_and_block() {
    let senet = |rule: &str, moves| {
        legal(
            &race(&format!("Black starts on spot 1; White starts on spots 3 and 4; Captures by covering; {rule}")),
            moves,
        )
    };
    assert_eq!(senet("Captives swap places with their captor", "roll:2 1-3 roll:1"), "1-2 4-5");
    assert_eq!(senet("Cannot be captured next to an own piece", "roll:2"), "pass");
    assert_eq!(senet("Cannot pass 2 enemy pieces in a row", "roll:4"), "pass");
    assert_eq!(senet("Cannot pass 3 enemy pieces in a row", "roll:4"), "1-5");
    assert_eq!(["roll:4", "roll:5"].map(|roll| senet("Cannot pass spot 5", roll)), ["1-5", "pass"]);
}

#[test]
fn effects_move_a_piece_along() {
    let then = |effect: &str| {
        legal(&race(&format!("Each player has 1 piece; After landing on spot 3, {effect}")), "roll:3 3 roll:1 1 roll:2")
    };
    assert_eq!(
        ["move it on by the roll", "move it back by 1", "the piece goes to the reserve"].map(then),
        ["6-8", "2-4", "2"]
    );
}

#[test]
fn other_wordings_mean_the_same() {
    assert_same_game(
        &race(
            "Each player has 1 piece; 4 leads to 7; White moves the opposite way; Enters only if the roll is 6
After landing on spot 2, the piece goes forward 3 spots",
        ),
        &race(
            "Each player has 1 piece; Spot 4 leads to spot 7; White runs the other way; Placed only if the roll is 6
After landing on spot 2, move it on by 3",
        ),
    );
}

#[test]
fn what_cannot_go_with_tracks_is_refused() {
    for (rule, code) in [
        ("Spot 2 leads to spot 2", "bad-region"),
        ("Spot 2 leads to spot 9", "off-board"),
        ("Spot 2 leads to spot 3; Spot 2 leads to spot 4", "contradiction"),
        ("Finishes by any roll; Bounces back", "contradiction"),
        ("First to finish with all pieces wins", "no-track"),
        ("Pieces may share a spot; Captures by jumping orthogonally", "incompatible"),
    ] {
        assert_eq!(errors(&race(&format!("Each player has 1 piece\n{rule}"))), [(6, code.to_owned())], "{rule}");
    }
}
