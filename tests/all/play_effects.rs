//! Games with effects at the keyboard, in JSON, in records and for bots.

use redscience::{Bot, Game};
use serde_json::json;

use crate::support::{Folder, assert_in_order, play_rules};

const CRABS: &str = "Played on squares (5,5)
Crab: Starts on the home row; Moves adjacent
Rock: Belongs to nobody
After a Crab lands on the center, gain 2 shells and place a Rock next to it
Option to raid: pay 1 shell and remove 1 enemy piece and go again
First with 9 shells wins";

const THREE: &str = "Played on squares (3,3)
3-Player
Unlimited pieces
After landing on a1, the player is out
After landing on b2, reverse the order of play and skip the next player
First 3-in-a-row wins";

#[test]
fn each_effect_is_told_and_each_choice_is_asked_for() {
    assert_in_order(
        &play_rules(CRABS, "raid|c1 c2|a5 a4|c2 c3|a1|b3|a4 a5|raid|a1|a5|q"),
        &[
            "Shells: Black 0, White 0",
            "shell",
            "Player 1 (Black) gains 2 shells, and has 2",
            "place a rock: enter x,y",
            "Neutral rock to (2,3)",
            "enter x,y-x,y or raid",
            "Player 1 (Black) chooses to raid\nPlayer 1 (Black) loses 1 shell, and has 1",
            "pick an enemy piece to remove: enter x,y",
            "Removes the white crab on (1,5)\nPlayer 1 (Black) goes again",
            "Shells: Black 1, White 0",
        ],
    );
}

#[test]
fn a_choice_may_follow_its_move_on_one_line_and_be_undone() {
    let text = play_rules(CRABS, "c1 c2|a5 a4|c2-c3/b3|z|z|q");
    assert_in_order(&text, &["Neutral rock to (2,3)", "Player 2", "place a rock", "Shells: Black 0, White 0"]);
}

#[test]
fn a_block_is_turned_by_any_of_its_spots() {
    let rules =
        "Played on squares (4,2); Unlimited pieces; After placing, rotate a1 to b2 or c1 to d2; First 4-in-a-row wins";
    let text = play_rules(rules, "a1|b2|left|b2 clockwise|q");
    assert_in_order(
        &text,
        &["turn a block: enter left or right", "like left 1,1", "say which block", "at (1,1) right"],
    );
}

#[test]
fn the_order_of_play_and_who_is_out_are_told_and_shown() {
    let text = play_rules(THREE, "b2|a1|resign|q");
    assert_in_order(
        &text,
        &[
            "The order of play is reversed\nPlayer 3 (Pink) is skipped",
            "Player 2 (White) is out: \"After landing on a1, the player is out\"",
            "Out: White\nThe order of play is reversed",
            "Player 1 (Black) resigns\nVictory: Player 3\n",
        ],
    );
}

#[test]
fn json_and_pictures_have_counters_scores_and_who_is_out() {
    let folder = Folder::with_rules(&format!("{THREE}\nAfter placing, gain 2 coins\nPlayed for fewest coins"));
    let position = folder.run(&["moves", "game.rules", "c3", "a1", "--json"], "").json().remove(0);
    assert_eq!((&position["counters"], &position["out"]), (&json!({"coins": [2, 0, 0]}), &json!([2])));
    assert_eq!(position["scores"], json!([-2, 0, 0]));
    assert!(folder.run(&["moves", "game.rules", "c3", "a1", "--svg"], "").success().contains(">Out: White<"));
}

#[test]
fn a_record_resumes_in_the_middle_of_a_choice() {
    let folder = Folder::with_rules(CRABS);
    folder.play(&["game.rules", "--save", "game.json"], "c1 c2|a5 a4|c2 c3|q");
    assert_in_order(
        &folder.run(&["resume", "game.json"], "b3\nq\n").success(),
        &["Shells: Black 2", "place a rock", "(2,3)"],
    );
}

#[test]
fn bots_play_for_the_score_where_any_move_wins() {
    let rules = "Played on squares (3,3); Unlimited pieces; Black starts with 50 points; Stalemate after 2 turns
After landing on b3, score 5 points\nAfter landing on row 1, score 1 point\nPlayed for points";
    let state = Game::parse(rules).unwrap().start();
    for (name, seed) in [("mcts:300", 1), ("medium", 2)] {
        assert_eq!(Bot::new(name, seed).unwrap().choose(&state.view(0)), state.parse_move("2,3").ok(), "{name}");
    }
}

#[test]
fn a_bot_does_not_take_being_out_for_a_draw() {
    let rules = "Played on squares (3); 3-Player; Unlimited pieces\nAfter landing on (1) or (3), the player is out
Stalemate after 1 turn";
    let state = Game::parse(rules).unwrap().start();
    for seed in 0..5 {
        assert_eq!(Bot::new("mcts:50", seed).unwrap().choose(&state.view(0)), state.parse_move("2").ok());
    }
}

#[test]
fn the_report_names_the_rules_that_end_games() {
    let rules = "Played on squares (3,3); Unlimited pieces\nAfter landing on a1, the player loses
Stalemate if there are 4 pieces";
    let report =
        Folder::with_rules(rules).run(&["analyze", "game.rules", "--games", "200", "--seed", "1"], "").success();
    assert_in_order(&report, &["After landing on a1, the player loses", "Stalemate if there are 4 pieces"]);
}
