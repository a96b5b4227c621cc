//! `redscience match` between built-in bots.

use serde_json::{Value, json};

use crate::support::{Folder, assert_in_order, redscience};

fn result(arguments: &str) -> Value {
    let arguments: Vec<&str> = ["match", "--json"].into_iter().chain(arguments.split(' ')).collect();
    redscience(&arguments).json().remove(0)
}

#[test]
fn the_seats_rotate() {
    let folder = Folder::with_rules(
        "Played on squares (1); 3-Player; 1 of each color starts in reserve; First to reach (1) wins",
    );
    let result =
        folder.run(&["match", "game.rules", "easy", "random", "easy", "--games", "7", "--json"], "").json().remove(0);
    assert_eq!((&result["games"], &result["wins"], &result["draws"]), (&json!(7), &json!([3, 2, 2]), &json!(0)));
}

#[test]
fn the_stronger_bot_gets_the_higher_rating_wherever_it_is_listed() {
    let result = result("connect-four random mcts:50 --games 40 --seed 1");
    let number = |field: &str, index: usize| result[field][index].as_i64().unwrap();
    assert!(number("wins", 1) >= 36, "{result}");
    assert!(number("elo", 1) > number("elo_error", 1) && number("elo", 0) == -number("elo", 1), "{result}");
}

#[test]
fn a_seed_repeats_on_any_number_of_threads() {
    for game in [
        "connect-four easy mcts:20",
        "phantom-tic-tac-toe easy mcts:20",
        "chaos-connect-four easy random",
        "pig easy random",
    ] {
        let on = |threads| result(&format!("{game} --games 30 --seed 5 --threads {threads}"));
        assert_eq!(on(1), on(3));
    }
    let with = |seed| result(&format!("tic-tac-toe random random --games 1000 --seed {seed}"))["wins"].clone();
    assert_ne!(with(1), with(2));
}

#[test]
fn the_table_tells_namesakes_apart_and_owns_up_to_doubt() {
    let text = redscience(&["match", "tic-tac-toe", "random", "random", "--seed", "1"]).success();
    assert_in_order(&text, &["100 games", "Wins", "random (1)", "random (2)", "Elo", "±", "too close to call"]);
}

#[test]
fn a_game_played_for_chips_gives_the_mean_score_of_each_bot() {
    let result = result("leduc-poker hard random --games 2000 --seed 1");
    let [won, lost] = [0, 1].map(|bot| result["scores"][bot].as_f64().unwrap());
    assert!(won == -lost && won > result["score_errors"][0].as_f64().unwrap(), "{result}");
}

#[test]
fn movetime_ends_a_search_that_would_take_hours() {
    assert_eq!(result("hex mcts:100000000 hard --games 1 --movetime 1")["games"], 1);
}

#[test]
fn wrong_bots_are_refused() {
    assert!(redscience(&["match", "hex", "easy"]).failure(2).contains("2 in all, not 1"));
    assert!(redscience(&["match", "hex", "easy", "meduim"]).failure(2).contains("did you mean `medium`?"));
    assert!(redscience(&["match", "hex", "easy", "mcts:0"]).failure(2).contains("from 1 to"));
    assert!(redscience(&["match", "hex", "easy", "engine:"]).failure(2).contains("needs a command"));
    assert!(redscience(&["match", "hex", "easy", "engine:'open"]).failure(2).contains("quote"));
    assert!(
        redscience(&["match", "hex", "easy", "engine:./absent"])
            .failure(1)
            .contains("cannot start the engine `./absent`")
    );
}
