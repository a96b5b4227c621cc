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

#[test]
fn in_a_league_everyone_meets_everyone_in_every_seat() {
    let folder =
        Folder::with_rules("Played on squares (1); 1 of each color starts in reserve; First to reach (1) wins");
    let league = ["match", "game.rules", "easy", "random", "random", "mcts:1", "--games", "2", "--json"];
    let result = folder.run(&league, "").json().remove(0);
    assert_eq!(json!([result["games"], result["played"], result["seat_wins"]]), json!([12, [6, 6, 6, 6], [12, 0]]));
    assert_eq!(result["wins_by_seat"][3], json!([3, 0]));
    let pairs: Vec<_> =
        result["pairs"].as_array().unwrap().iter().map(|it| json!([it["places"], it["wins"]])).collect();
    assert_eq!(pairs, [[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]].map(|places| json!([places, [1, 1]])));
    let crowd: Vec<&str> = ["match", "hearts"].into_iter().chain(["random"; 60]).collect();
    assert!(redscience(&crowd).failure(2).contains("5000 tables"));
}

#[test]
fn each_opening_is_played_from_both_sides_and_every_game_is_saved() {
    let folder = Folder::new();
    folder.write("book.txt", "\u{feff}# Two openings\r\n1. b2 a1\r\n\r\n1,1\r\n");
    let play = |file, threads| {
        let words = "match tic-tac-toe easy random --openings book.txt --games 40 --seed 1 --json --save";
        folder.run(&words.split(' ').chain([file, "--threads", threads]).collect::<Vec<_>>(), "")
    };
    let result = play("games.jsonl", "1").json().remove(0);
    play("again.jsonl", "3").success();
    assert_eq!(folder.read("games.jsonl"), folder.read("again.jsonl"));
    assert!(play("games.jsonl", "1").failure(1).contains("already exists"));

    let games: Vec<Value> =
        folder.read("games.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let starts: Vec<_> = games.iter().take(4).map(|it| json!([it["bots"][0], it["opening"], it["moves"][0]])).collect();
    assert_eq!(
        json!(starts),
        json!([["easy", 2, "2,2"], ["random", 2, "2,2"], ["easy", 1, "1,1"], ["random", 1, "1,1"]])
    );
    assert_eq!(games.iter().filter(|it| it["outcome"][0] == "win").count(), result["seat_wins"][0]);
    let last = folder.run(&["replay", "games.jsonl", "--game", "7", "--json"], "").json().pop().unwrap();
    assert_eq!(last["outcome"], games[6]["outcome"]);
    assert!(folder.run(&["replay", "games.jsonl", "--game", "41"], "").failure(1).contains("holds 40 games"));
    assert!(folder.run(&["resume", "games.jsonl"], "").failure(1).contains("games of a match"));
}

#[test]
fn a_faulty_opening_is_named() {
    let folder = Folder::new();
    let failure = |book: &str| {
        folder.write("book.txt", book);
        folder.run(&["match", "tic-tac-toe", "easy", "easy", "--openings", "book.txt"], "").failure(1)
    };
    assert!(failure("b2\nb2 b2").contains("in line 2 of book.txt"));
    assert!(failure("a1 b1 a2 b2 a3").contains("the game is over"));
    assert!(failure("# none").contains("no opening"));
    assert_eq!(result("tic-tac-toe random random --from a1 --from b1 --from a2 --from b2 --games 1")["games"], 1);
}

#[test]
fn saved_games_of_version_1_keep_opening() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/match-version-1.jsonl");
    let saved: Value = serde_json::from_str(std::fs::read_to_string(sample).unwrap().lines().last().unwrap()).unwrap();
    assert_eq!(redscience(&["replay", sample, "--json"]).json().pop().unwrap()["outcome"], saved["outcome"]);
}
