//! `redscience solve`.

use serde_json::json;

use crate::support::{Folder, assert_in_order, redscience};

#[test]
fn json_gives_the_value_the_quickest_win_and_each_move() {
    let run = redscience(&["solve", "tic-tac-toe", "1,1 1,2 2,1 2,2", "--all", "--json"]);
    let values = json!({"3,1": "win", "3,2": "draw", "1,3": "loss", "2,3": "loss", "3,3": "loss"});
    assert_eq!(run.json(), [json!({"value": "win", "best": "3,1", "distance": 1, "values": values})]);
    assert_eq!(run.stderr, "");
}

#[test]
fn the_text_names_the_mover_and_groups_the_moves() {
    let text = redscience(&["solve", "tic-tac-toe", "1,1", "--all"]).success();
    assert_in_order(&text, &["Seat 2 (White) to move: draw\n", "Best move: 2,2\n", "Drawing moves: 2,2\n", "Losing"]);
}

#[test]
fn a_game_of_chance_has_an_expected_result_for_the_first_seat() {
    let folder = Folder::with_rules("Each turn starts with a roll of 1 coin; After rolling 1, the player wins");
    let wanted = json!({
        "value": "unknown", "best": null, "distance": null, "expected": 0.666667, "ignores_turn_limit": true,
        "expected_after": {"roll:0": 0.333333, "roll:1": 1.0},
    });
    assert_eq!(folder.run(&["solve", "game.rules", "--all", "--json"], "").json(), [wanted]);
}

#[test]
fn a_game_of_secrets_has_an_equilibrium() {
    let found = redscience(&["solve", "kuhn-poker", "--json"]).json().remove(0);
    let number = |field: &str| found[field].as_f64().unwrap();
    assert!((number("expected") + 1.0 / 18.0).abs() < 1e-4 && number("exploitability") < 1e-4, "{found}");
    let mut decisions = found["strategy"].as_array().unwrap().iter();
    let king = decisions.find(|it| it["seat"] == 2 && it["hand"] == json!(["king"]) && it["after"] == json!(["bet"]));
    assert!(king.unwrap()["mix"]["call"].as_f64() > Some(0.999), "{found}");
}

#[test]
fn a_limit_gives_unknown() {
    let run = redscience(&["solve", "go-9x9", "--seconds", "0.05", "--memory", "4", "--json"]);
    assert_eq!(run.json(), [json!({"value": "unknown", "best": null, "distance": null})]);
    assert_in_order(&redscience(&["solve", "hex", "--seconds", "0"]).success(), &["unknown", "The time ran out"]);
}

#[test]
fn a_line_of_play_that_is_too_long_for_the_memory_gives_unknown() {
    let rules = "Played on squares (2,1); 1-Player; Black starts on (1); Moves adjacent; Repetition is allowed
                 Last to move wins";
    let text = Folder::with_rules(rules).run(&["solve", "game.rules", "--memory", "1"], "").success();
    assert_in_order(&text, &["unknown", "More --memory"]);
}

#[test]
fn other_games_are_told_why_not() {
    for (arguments, reason) in [
        (&["solve", "three-player-notakto"][..], "has 3 players"),
        (&["solve", "phantom-tic-tac-toe"], "hidden pieces"),
        (&["solve", "limit-holdem"], "there are too many"),
        (&["solve", "kuhn-poker", "deal:king"], "only from its start"),
        (&["solve", "chaos-connect-four", "--memory", "1"], "do not fit in memory"),
        (&["solve", "tic-tac-toe", "1,1 1,2 2,1 2,2 3,1"], "already over"),
    ] {
        assert_in_order(&redscience(arguments).failure(1), &["cannot solve", reason, "help:"]);
    }
}

#[test]
fn senseless_limits_are_wrong_calls() {
    for (option, value) in [("--seconds", "-1"), ("--seconds", "NaN"), ("--memory", "0"), ("--memory", "1GB")] {
        assert_in_order(&redscience(&["solve", "tic-tac-toe", option, value]).failure(2), &[option, "expected"]);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress_and_ctrl_c_gives_what_is_known() {
    let folder = Folder::new();
    let mut command = folder.command(&["solve", "hex"]);
    command.env("TERM", "xterm");
    let mut session = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    session.exp_string("positions, no win within").unwrap();
    session.send_control('c').unwrap();
    assert_in_order(&session.exp_eof().unwrap(), &["to move: unknown", "Stopped after"]);
}
