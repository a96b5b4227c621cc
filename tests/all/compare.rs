//! `redscience compare`, on games so small that their results are certain.

use serde_json::json;

use crate::support::{Folder, Run, assert_in_order};

/// Black gets two of the three spots.
const RULES: &str = "Played on squares (3); Unlimited black and white start in reserve; Most pieces wins";
const POINTS: &str = "White gets {0.5, 1, 1.5} extra points";

fn compare(folder: &Folder, more: &[&str]) -> Run {
    folder.run(&[&["compare", "game.rules", "--games", "50", "--seed", "1"], more].concat(), "")
}

#[test]
fn the_fairest_is_named_and_so_are_its_draws() {
    let folder = Folder::with_rules(RULES);
    let lines = compare(&folder, &["--vary", POINTS, "--json"]).json();
    let figures = lines.iter().map(|it| json!([it["variant"], it["wins"], it["gap"], it["may_be_fairest"]]));
    let expected = json!([
        ["White gets 0.5 extra points", [50, 0], 1.0, false],
        ["White gets 1 extra points", [0, 0], 0.0, true],
        ["White gets 1.5 extra points", [0, 50], 1.0, false],
    ]);
    assert_eq!(json!(figures.collect::<Vec<_>>()), expected);
    assert_eq!(lines[2]["study"]["margins"]["mean"], -0.5);
    let text = compare(&folder, &["--vary", POINTS]).success();
    assert_in_order(
        &text,
        &["Variant", "The fairest is `White gets 1 extra points`", "Luck does not explain", "draws"],
    );
}

#[test]
fn variants_that_play_alike_are_not_told_apart() {
    let folder =
        Folder::with_rules("Played on squares (4); Unlimited black and white start in reserve; First 2-in-a-row wins");
    let text = compare(&folder, &["--vary", "Played on squares {(4), (1,4)}", "--bot", "mcts:1"]).success();
    assert_in_order(&text, &["played by mcts:1", "may be luck"]);
}

#[test]
fn games_and_sentences_multiply() {
    let folder = Folder::with_rules(RULES);
    folder.write("other.rules", RULES);
    let vary = ["other.rules", "--vary", "Played on squares ({1,2})", "--vary", "{, Least pieces wins}", "--json"];
    let names: Vec<_> = compare(&folder, &vary).json().iter().map(|line| line["variant"].clone()).collect();
    assert_eq!(names.len(), 8);
    assert_eq!(names[0], "game.rules: Played on squares (1)");
    assert_eq!(names[7], "other.rules: Played on squares (2); Least pieces wins");
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_on_a_page() {
    let folder = Folder::with_rules(RULES);
    folder.write("=1+1.rules", RULES);
    let vary = ["=1+1.rules", "--vary", r#"Called "<b>A, B</b>""#, "--csv", "--html", "page.html"];
    let csv = compare(&folder, &vary).success();
    assert!(csv.starts_with("variant,bot,games,wins_1,wins_2,draws,"), "{csv}");
    assert!(csv.contains("\n\"'=1+1.rules: Called \"\"<b>A, B</b>\"\"\","), "{csv}");
    let page = folder.read("page.html");
    assert!(page.contains("&lt;b&gt;A, B") && !page.contains("<b>A") && page.contains("Who wins between bots"));
    compare(&folder, &vary).success();
}

#[test]
fn what_is_wrong_is_said_before_any_game_is_played() {
    let folder = Folder::with_rules(RULES);
    let failure = |more: &[&str], code| {
        folder.run(&[&["compare", "game.rules", "--games", "999999999"], more].concat(), "").failure(code)
    };
    assert!(failure(&[], 2).contains("nothing to compare"));
    assert!(failure(&["--vary", "Played on squares ({3, 4)"], 2).contains("not closed"));
    assert!(failure(&["--vary", "Played on squares ({1,2,3,4,5},{1,2,3,4,5},{1,2,3})"], 2).contains("more than 64"));
    assert!(failure(&["--vary", "Played on squares ({3, 0})"], 1).contains("`Played on squares (0)` cannot be played"));
    assert!(failure(&["--vary", POINTS, "--html", "game.rules"], 1).contains("already exists"));
    assert!(failure(&["--vary", POINTS, "--html", "absent/page.html"], 1).contains("no such file or folder"));
    assert_eq!(folder.read("game.rules"), RULES);
}
