//! `redscience eval`.

use serde_json::{Value, json};

use crate::support::{assert_in_order, redscience};

fn eval(arguments: &[&str]) -> Value {
    redscience(&[&["eval"], arguments, &["--json", "--seed", "1"]].concat()).json().remove(0)
}

#[test]
fn values_are_the_solvers_wherever_it_knows() {
    let found = eval(&["tic-tac-toe", "1,1"]);
    let solved = redscience(&["solve", "tic-tac-toe", "1,1", "--all", "--json"]).json().remove(0);
    assert_eq!((&found["seat"], &found["value"], &found["exact"]), (&json!(2), &json!(0.5), &json!("draw")));
    assert_eq!([&found["best"], &found["line"][0], &found["moves"][0]["move"]], [&json!("2,2"); 3]);
    assert_eq!(found["moves"].as_array().unwrap().len(), 8);
    for valued in found["moves"].as_array().unwrap() {
        assert_eq!(valued["exact"], solved["values"][valued["move"].as_str().unwrap()]);
    }
}

#[test]
fn a_mate_is_found_and_every_other_move_has_a_value_too() {
    let found = eval(&["chess", "f3", "e5", "g4", "--movetime", "4000"]);
    assert_eq!((&found["value"], &found["line"]), (&json!(1.0), &json!(["4,8-8,4"])));
    let moves = found["moves"].as_array().unwrap();
    assert!(moves.len() == 30 && moves.iter().all(|it| (0.0..=1.0).contains(&it["value"].as_f64().unwrap())));
    let text = redscience(&["eval", "chess", "f3", "e5", "g4", "--movetime", "100"]).success();
    assert_in_order(&text, &["Seat 2 (Black) to move: a sure win", "Expected play: d8-h4", "and 18 more"]);
}

#[test]
fn the_line_can_be_played_and_an_estimate_is_not_called_exact() {
    let found = eval(&["hex"]);
    let line: Vec<&str> = found["line"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    redscience(&[&["moves", "hex"], &line[..]].concat()).success();
    assert!(found["exact"].is_null() && (0.01..0.99).contains(&found["value"].as_f64().unwrap()));
}

#[test]
fn a_secret_move_is_not_known_to_the_seat_that_answers_it() {
    let found = eval(&["rock-paper-scissors", "rock"]);
    assert!(found["moves"].as_array().unwrap().iter().all(|it| (0.2..0.8).contains(&it["value"].as_f64().unwrap())));
}

#[test]
fn a_game_played_for_chips_has_a_score_for_each_move() {
    let solved = eval(&["kuhn-poker", "deal:jack deal:king bet"]);
    assert_eq!(
        solved["moves"][0],
        json!({"move": "call", "value": 1.0, "exact": null, "score": 2.0, "probability": 1.0})
    );
    let searched = eval(&["blackjack", "deal:10-spades deal:king-spades deal:6-hearts", "--movetime", "200"]);
    assert!(searched["best"] == "stand" && searched["moves"][0]["score"].as_f64() > Some(1.0), "{searched}");
    assert_in_order(&redscience(&["eval", "hearts"]).failure(1), &["Chance deals next", "`deal:2-spades`"]);
}

#[test]
fn there_is_nothing_to_say_after_the_end_or_of_chaos() {
    for (arguments, cause) in
        [(["tic-tac-toe", "1,1 1,2 2,1 2,2 3,1"], "already over"), (["chaos-connect-four", "1 2"], "Chaos moves next")]
    {
        let run = redscience(&[&["eval"], &arguments[..]].concat());
        assert!(run.code == Some(1) && run.stderr.contains(cause), "{run:?}");
    }
}
