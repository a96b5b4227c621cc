//! Commands that are given a game which does not end, or has a vast number of moves.

use serde_json::json;

use crate::support::{Folder, assert_in_order};

const ENDLESS: &str = "Played on squares (3,3); Black starts on a1; White starts on c3; Moves adjacent
                       1000000 moves per turn; Repetition is allowed; Most pieces wins";
const CAUSE: &str = "the rules allow 10,000 turns of 1,000,000 moves each";

#[test]
fn bench_gives_up_and_names_the_cause() {
    for arguments in [&["bench", "game.rules"][..], &["bench", "game.rules", "--playouts", "100000"]] {
        assert_in_order(&Folder::with_rules(ENDLESS).run(arguments, "").failure(1), &["still going after", CAUSE]);
    }
}

#[test]
fn a_match_counts_unfinished_games_as_draws_and_names_the_cause() {
    let run =
        Folder::with_rules(ENDLESS).run(&["match", "game.rules", "random", "random", "--games", "2", "--json"], "");
    let standings = run.json().remove(0);
    assert_eq!((&standings["draws"], &standings["unfinished"]), (&json!(2), &json!(2)));
    assert_in_order(&run.stderr, &[CAUSE, "counts as a draw"]);
}

#[test]
fn the_solver_stops_and_names_the_cause() {
    let text = Folder::with_rules(ENDLESS).run(&["solve", "game.rules", "--seconds", "0"], "").success();
    assert_in_order(&text, &["The time ran out", CAUSE]);
}

#[test]
fn the_solver_stops_on_time_among_a_vast_number_of_moves() {
    let rules = "Played on squares (24,24); Black starts on rows 1 to 6; White starts on rows 19 to 24; Moves anywhere
                 Most pieces wins";
    let run =
        Folder::with_rules(rules).run(&["solve", "game.rules", "--all", "--seconds", "0.5", "--memory", "16"], "");
    assert_in_order(&run.success(), &["unknown", "The time ran out"]);
}
