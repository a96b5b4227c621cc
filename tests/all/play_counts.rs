//! Games of seeds and of dice at the keyboard, as text, as pictures, in JSON and in records.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::{Folder, assert_in_order, play, redscience};

fn shown(game: &str, moves: &str) -> String {
    redscience(&["moves", game, moves]).success()
}

/// A transcript from after some moves, with a fixed seed.
fn played_from(game: &str, moves: &str, entries: &str) -> String {
    Folder::new().play(&[game, "--seed", "1", "--from", moves], entries)
}

#[test]
fn kinds_of_board() {
    let positions = [
        ("nim", "2@3"),
        ("kalah", "3 1"),
        ("sungka", "3"),
        ("pig", "roll roll:4"),
        ("snakes-and-ladders", "roll:2 2 roll:2 2 roll:2 2-4"),
        ("goose", "roll:3 roll:2 5 roll:1"),
        ("ludo", "roll:6 7,2 roll:6 7,2 roll:3"),
        ("ur", "roll:1 roll:1 roll:1 roll:1 a1 roll:0 roll:1 roll:0 roll:0"),
        ("senet", "roll:1 roll:0 roll:0 roll:0 1-2"),
        ("backgammon", "roll:2 roll:2 17-19"),
    ];
    insta::assert_snapshot!(positions.map(|(game, moves)| format!("== {game}\n{}", shown(game, moves))).join("\n"));
}

#[test]
fn drawings_hold_up_at_the_limits() {
    let heaps = format!("Played on heaps of {} and 1\nA move takes 1 from one heap", ["1000"; 63].join(", "));
    let race = "Each turn starts with a roll of 8 dice\nMoves along the track\nFinishes by any roll";
    let games = [
        (format!("{heaps}\nLast to move wins"), "1@1", "(999)"),
        ("Played on pits (32,2)\n100 seeds start in each pit\nMost captures wins".to_owned(), "1", "Store"),
        (
            format!(
                "Played on a track of 1000\n{race}\nPieces may share a spot\n1000 start on spot 1\nMost finished pieces wins"
            ),
            "roll:1",
            "& on (1): 1000 black and 1000 white",
        ),
        (
            format!(
                "Played on a track of 24\n{race}\nWhite runs the other way\nOwn pieces may share a spot\n\
                 1000 start on own spot 1\nMost finished pieces wins"
            ),
            "roll:1",
            "1000",
        ),
    ];
    for (rules, moves, expected) in games {
        let folder = Folder::with_rules(&rules);
        let text = folder.run(&["moves", "game.rules", moves], "").success();
        assert!(text.contains(expected) && text.lines().all(|line| line.width() <= 100), "{text}");
        let picture = folder.run(&["moves", "game.rules", moves, "--svg"], "").success();
        assert!(picture.len() < 500_000 && !picture.contains("NaN"), "{rules}");
    }
}

#[test]
fn a_picture_has_the_seeds_the_arrows_and_the_pips() {
    let count = |game, moves, part| redscience(&["moves", game, moves, "--svg"]).success().matches(part).count();
    assert_eq!(count("kalah", "3", "fill=\"#4d7a5c\""), 48);
    assert_eq!(count("snakes-and-ladders", "roll:5", "<g opacity"), 19);
    assert_eq!(count("backgammon", "roll:5 roll:2", "r=\"3.1\""), 7);
}

#[test]
fn json_has_counts_and_chance_is_the_last_seat() {
    let position = |game, moves| redscience(&["moves", game, moves, "--json"]).json().remove(0);
    assert_eq!(position("nim", "2@3")["counts"], json!({ "1": 3, "2": 4, "3": 3 }));
    let falling = position("backgammon", "roll:5");
    assert_eq!((&falling["seat"], &falling["dice"], &falling["counts"]["12"]), (&json!(3), &json!([5]), &json!(5)));
    assert_eq!(position("mancala", "3")["counts"]["3,1"], 0);
}

#[test]
fn seeds_are_asked_for_read_and_told() {
    assert_in_order(
        &play("nim", "3|9@1|take 5 from heap 3|heap 2 take 4|3 1"),
        &[
            "enter seeds@heap",
            "say how many and from which heap",
            "heap 1 has only 3",
            "Player 1 (Black) takes 5 seeds from heap 3",
            "Player 2 (White) takes 4 seeds from heap 2",
            "Victory: Player 1",
        ],
    );
    assert_in_order(
        &play("kalah", "7|1,2|3|a1|2|q"),
        &[
            "enter a pit from 1 to 6",
            "there is no pit 7",
            "not on your side",
            "Player 1 (Black) sows 4 seeds from (3,1) to the store\nPlayer 1 (Black) goes again",
            "sows 4 seeds from (1,1) to (5,1)",
            "Player 2 (White) sows 4 seeds from (2,2) to (2,1)",
        ],
    );
}

#[test]
fn a_person_asks_for_each_roll_and_cannot_choose_it() {
    let waiting = play("snakes-and-ladders", "roll:6|6|hint|q");
    assert_eq!((waiting.matches("the roll comes first").count(), waiting.matches(") rolls").count()), (3, 0));
    let text = play("goose", "|r|roll|q");
    assert_eq!((text.matches("press Enter to roll").count(), text.matches(") rolls").count()), (4, 3));
    assert_in_order(&play("ludo", "resign|q"), &["Player 1 (Yellow) resigns", "Victory: Player 2 and"]);
}

#[test]
fn an_option_that_rolls_needs_no_second_key_but_another_effect_does() {
    assert_in_order(&play("pig", "roll|q"), &["chooses to roll\nPlayer 1 (Black) rolls", "enter roll or hold"]);
    let rules =
        "Played on squares (3,3); Unlimited pieces; After placing, roll 2 dice and score the roll; Most points wins";
    assert_in_order(
        &Folder::with_rules(rules).play(&["game.rules"], "b2||q"),
        &["to (2,2)", "Player 1 (Black X), press Enter to roll", "Player 1 (Black) rolls", "gains", "Player 2"],
    );
}

#[test]
fn undo_and_a_record_bring_the_same_rolls() {
    let rolls = |text: &str| -> Vec<String> {
        text.lines().filter(|line| line.starts_with("Player 1 (Black) rolls")).map(str::to_owned).collect()
    };
    for seed in ["1", "2", "3", "4"] {
        let folder = Folder::new();
        // In between, the other player rolls.
        let text = folder.play(&["pig", "--seed", seed], "save game.json|roll|z|hint|roll|z|hold|roll|z|hold|roll|q");
        let resumed = folder.run(&["resume", "game.json"], "roll\n").success();
        let replayed = folder.run(&["replay", "game.json"], "").success();
        let all = [rolls(&text), rolls(&resumed), rolls(&replayed)].concat();
        assert!(all.len() == 5 && all.iter().all(|roll| *roll == all[0]), "{all:?}");
    }
}

#[test]
fn the_moves_of_a_race_are_read_in_their_usual_forms() {
    let told =
        |moves: &str, entries: &str, parts: &[&str]| assert_in_order(&played_from("backgammon", moves, entries), parts);
    let both = ["from spot 1 to spot 7", "from spot 7 to spot 12", "Player 2 (White O), press Enter"];
    told("roll:6 roll:5", "1/12|q", &both);
    told("roll:6 roll:5", "1/7/12|q", &both);
    told("roll:6 roll:5", "1|12|17|q", &[both[0], "move 2 of 2", "from spot 12 to spot 17"]);
    told(
        "roll:3 roll:1",
        "17/20 19/20 1/2|17|20|q",
        &["more moves than the roll allows", "(18) or (20)?", "to spot 20"],
    );
    let hit = "roll:2 roll:1 1-2 1-3 roll:4 roll:3";
    told(hit, "6-2|q", &["Captures the black circle on spot 2, which goes back to Black's reserve"]);
    assert!(shown("backgammon", &format!("{hit} 6-2 6-3 roll:4 roll:1 bar/4")).contains("Black circle to spot 4"));

    let rules = "Played on a track of 6; Black starts on spot 5; White starts on spot 1; Moves along the track
Each turn starts with a roll of 1 die; Finishes by any roll; First to finish with all pieces wins";
    for finish in ["5-off", "5 off", "off", "5"] {
        let text = Folder::with_rules(rules).run(&["moves", "game.rules", "roll:3", finish], "").success();
        assert_in_order(&text, &["Black circle finishes from spot 5", "Finished: Black 1", "Victory: Seat 1"]);
    }
}

#[test]
fn what_befalls_a_piece_is_told() {
    let inn = "roll:4 roll:4 8 roll:6 roll:2 8 roll:2 roll:1 3 roll:6 roll:5 8-19";
    let text = redscience(&["moves", "goose", inn, "--each"]).success();
    assert_in_order(
        &text,
        &[
            "Seat 1 (Black) rolls 8 (4 and 4)",
            "Captures the black circle on spot 8, which goes back to Black's reserve",
            "Seat 2 (White) will miss 2 turns",
            "Turns to miss: White 2",
        ],
    );
    assert!(shown("senet", "roll:0 roll:0 roll:0 roll:0").contains("rolls 0, which counts as 5"));
    assert!(shown("senet", "roll:1 roll:0 roll:0 roll:0 1-2").contains("white circle on spot 2, which goes to spot 1"));
}

#[test]
fn bots_roll_by_themselves_to_the_end_and_the_record_replays() {
    let folder = Folder::new();
    let bots = ["ur", "--player", "random", "--player", "easy", "--seed", "1", "--save", "game.json"];
    let text = folder.play(&bots, "q");
    assert!(text.contains("Victory: ") && !text.contains("press Enter"));
    let last = folder.run(&["replay", "game.json", "--json"], "").json().pop().unwrap();
    assert_eq!(last["outcome"].as_array().map(Vec::len), Some(2));
}
