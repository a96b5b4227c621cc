//! `redscience analyze`. The parts of the analysis have tests of their own, with smaller budgets.

use serde_json::json;

use crate::support::{Folder, assert_in_order, redscience};

#[test]
fn random_tic_tac_toe_comes_out_near_its_exact_odds() {
    let report = redscience(&["analyze", "tic-tac-toe", "--games", "50000", "--seed", "1", "--json"]).json().remove(0);
    let figures = [(&report["wins"][0], 737.0), (&report["wins"][1], 363.0), (&report["draws"], 160.0)];
    for (games, odds) in figures {
        assert!((games.as_f64().unwrap() / 50_000.0 - odds / 1260.0).abs() < 0.008, "{report}");
    }
    assert!((report["mean_length"].as_f64().unwrap() - 7.626).abs() < 0.03);
    assert_eq!(report["endings"].as_object().unwrap().values().nth(1), Some(&report["draws"]));
    assert_eq!((&report["value"], &report["first_moves"][0]["move"]), (&json!("draw"), &json!("2,2")));
}

#[test]
fn the_text_has_every_part() {
    let text = redscience(&["analyze", "hexapawn", "--games", "500", "--bot", "easy", "--seed", "1"]).success();
    let parts = [
        "500 games played by easy",
        "First player",
        "Draws",
        "Length",
        "What ended",
        "The leader at half-time, as the bot sees it, loses 0%",
        "Pawn",
        "captured",
        "A typical game, won by the second player",
        "First moves",
        "Ladder",
        "Findings",
    ];
    assert_in_order(&text, &parts);
    assert!(text.contains("With perfect play the first player loses."), "{text}");
}

#[test]
fn an_engine_is_refused_with_the_reason() {
    assert!(redscience(&["analyze", "hex", "--bot", "engine:any"]).failure(2).contains("needs a built-in bot"));
}

#[test]
fn margins_leads_and_use_are_exact_where_they_cannot_vary() {
    // Black leads by 2 to 1 after three moves, and the game ends 3 to 3.
    let folder = Folder::with_rules(
        "Played on squares (6); Unlimited black and white start in reserve; Most pieces wins; White gets 0.5 extra points",
    );
    let analyze = ["analyze", "game.rules", "--games", "30", "--seed", "1", "--json", "--save", "typical.json"];
    let report = folder.run(&analyze, "").json().remove(0);
    let (study, games) =
        (&report["study"], report["self_play"].as_object().map_or(&report["games"], |it| &it["games"]));
    assert_eq!(
        (&study["games"], &study["half_time"]["games"], &study["half_time"]["lost"]),
        (games, games, &json!(1.0))
    );
    assert_eq!(study["margins"]["bins"], json!([{ "from": -0.5, "to": -0.5, "games": games }]));
    assert_eq!(
        (&study["pieces"][0]["moves"], &study["spots"][5]),
        (&json!(6.0), &json!({ "spot": "6", "moves": 1.0 }))
    );
    let positions = folder.run(&["replay", "typical.json", "--json"], "").json();
    assert_eq!((positions.len(), &positions[6]["outcome"]), (7, &study["typical_game"]["outcome"]));
    assert!(folder.run(&analyze, "").failure(1).contains("already exists"));
}
