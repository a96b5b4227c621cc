//! `redscience analyze`. The parts of the analysis have tests of their own, with smaller budgets.

use serde_json::json;

use crate::support::{assert_in_order, redscience};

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
