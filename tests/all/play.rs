//! Placing games at the keyboard, through the real binary.

use std::collections::HashSet;
use std::time::Duration;

use redscience::DEFAULT_RULES;

use crate::support::{Dialogue, Folder, assert_in_order, play, play_rules, redscience};

const PROMPT: &str = "Player 1 (Black X), enter x,y or q (quit), z (undo), n (new), ? (help): ";
const EMPTY: &str = "3    |   |\n  ---+---+---\n2    |   |\n  ---+---+---\n1    |   |\n   1   2   3\n";
const BLACK_WINS: &str = "1,1|1,2|2,1|2,2|3,1";

fn with_rule(rule: &str) -> String {
    format!("{DEFAULT_RULES}{rule}\n")
}

#[test]
fn the_first_screen() {
    let rules = "Played on hash (3,3); 2-Player; Assigned Colors; Circle: 5 black and 4 white start in reserve; \
                 First 3-same-color-in-a-row wins; Stalemate draws";
    let heading = format!("Tic-Tac-Toe\nRules: {rules}\nPlayers: Player 1 (Black) and Player 2 (White)\n");
    assert_eq!(play("tic-tac-toe", "q"), format!("{heading}\n{EMPTY}\n{PROMPT}q\n"));
    for call in [&[][..], &["run"]] {
        assert_in_order(&redscience(call).success(), &["Tic-Tac-Toe", "redscience list", "--help", EMPTY]);
    }
}

#[test]
fn a_longer_game_opens_with_its_description_if_it_has_one() {
    let shown = play("checkers", "q");
    assert!(shown.starts_with("Checkers\nEnglish draughts: jump all") && !shown.contains("Rules:"), "{shown}");
    assert!(shown.lines().all(|line| line.chars().count() <= 100));
    let bare = redscience(&["show", "checkers"])
        .success()
        .lines()
        .skip_while(|line| line.starts_with('#'))
        .collect::<Vec<_>>()
        .join("\n");
    assert!(play_rules(&bare, "q").starts_with("Game\nRules: Played on squares (8,8); Man: "));
}

#[test]
fn resigning_loses_is_saved_and_can_be_undone() {
    let folder = Folder::new();
    let shown = folder.play(&["play", "--save", "game.json"], "2,2|resign|resign");
    assert_in_order(&shown, &["Player 2 (White) resigns\nVictory: Player 1\n", "the game is over"]);
    assert!(folder.run(&["replay", "game.json"], "").success().ends_with("(White) resigns\nVictory: Player 1\n"));
    let resumed = folder.run(&["resume", "game.json"], "z\n").success();
    assert_in_order(&resumed, &["resigns", "Undone", "| X |", "Player 2 (White O), enter"]);
}

#[test]
fn a_scored_game_ends_in_its_own_words_and_shows_extra_points_apart() {
    let shown = play("go", "5,5|pass|pass");
    let end =
        "Area: Black 81, White 0 + 7.5 extra points\n\nAll players passed\n\"Most area wins\"\nVictory: Player 1\n";
    assert!(shown.contains(end) && !shown.contains("Stalemate"), "{shown}");
}

#[test]
fn each_player_wins_across_down_and_on_both_diagonals() {
    // Each row, with three spots outside it that make no row.
    let rows = [
        (["1,2", "2,2", "3,2"], ["1,1", "2,1", "3,3"]),
        (["3,1", "3,2", "3,3"], ["1,1", "2,1", "1,2"]),
        (["1,1", "2,2", "3,3"], ["2,1", "3,1", "1,2"]),
        (["1,3", "2,2", "3,1"], ["1,1", "2,1", "1,2"]),
    ];
    for ([a, b, c], [x, y, z]) in rows {
        for (moves, mark, winner) in [([a, x, b, y, c].join("|"), "[X]", 1), ([x, a, y, b, z, c].join("|"), "[O]", 2)] {
            let shown = play("tic-tac-toe", &moves);
            assert_eq!(shown.matches(mark).count(), 3, "{shown}");
            assert_in_order(
                &shown,
                &[&format!("\n\"First 3-same-color-in-a-row wins\"\nVictory: Player {winner}\n"), "Enter q"],
            );
        }
    }
}

#[test]
fn a_draw_shows_the_automatic_move_and_the_passes_and_undo_steps_over_them() {
    let shown = play("tic-tac-toe", "1,1|2,2|3,3|1,2|3,2|3,1|1,3|2,3|z|2,1");
    let end =
        "Player 2 (White) passes\nPlayer 1 (Black) passes\nStalemate: nobody can move\n\"Stalemate draws\"\nDraw\n";
    assert_in_order(
        &shown,
        &["\nBlack circle to (2,1)\n", end, "Undone", "Player 2 (White O)", "to (2,1)", "Victory: Player 1"],
    );
}

#[test]
fn a_refused_entry_says_why_and_changes_nothing() {
    let shown = play(
        "tic-tac-toe",
        &format!("2,2|2,2|4,1|41|0 0|banana|1,1 1,2|pass||99999999999999,1|{}", "7".repeat(1 << 20)),
    );
    let reasons = [
        "(2,2) is occupied",
        "(4,1) is off the board",
        "(4,1) is off",
        "(0,0) is off",
        "not a move",
        "one move at a time",
        "pass only",
    ];
    assert_in_order(&shown, &reasons);
    assert_eq!((shown.matches("circle to").count(), shown.matches("Player 2 (White O)").count()), (1, 11));
    assert!(shown.len() < 3000);
    assert!(Folder::new().run(&[], b"\xff\xfe\n").success().contains("not a move"));
}

#[test]
fn a_spot_may_be_typed_in_many_ways() {
    for entry in ["2,3", "2 3", " (2, 3) ", "b3", "B3\r", "23", "black 2,3", "circle to b3"] {
        assert!(play("tic-tac-toe", entry).contains("\nBlack circle to (2,3)\n"), "{entry}");
    }
    assert_in_order(&play("gomoku", "111|1515|11 12"), &["(1,11) or (11,1)", "to (15,15)", "to (11,12)"]);
    assert_in_order(&play("connect-four", "4|4,1|4,2|8"), &["to (4,1)", "lands on (4,2)", "to (4,2)", "off the board"]);
    assert_in_order(
        &play("wild-tic-tac-toe", "2,2|white 2,2|x 1,1"),
        &["say what to place", "White circle to", "Black circle to"],
    );
}

#[test]
fn quit_undo_and_new_work_at_any_time() {
    for so_far in ["", "2,2", BLACK_WINS] {
        for (quit, new) in [("q", "n"), ("QUIT", "new")] {
            assert!(play("tic-tac-toe", &format!("{so_far}|{quit}|3,3")).ends_with(&format!(": {quit}\n")));
            let shown = play("tic-tac-toe", &format!("{so_far}|{new}|undo"));
            assert_in_order(&shown, &["Players:", "Players:", EMPTY, PROMPT, "nothing to undo"]);
        }
    }
    let shown = play("tic-tac-toe", &format!("{BLACK_WINS}|3,3|z|3,3|3,2"));
    assert_in_order(&shown, &["Victory: Player 1", "the game is over", "Undone", PROMPT, "Victory: Player 2"]);
}

#[test]
fn the_order_is_drawn_for_each_game_and_repeats_with_the_seed() {
    let sitting = || Folder::new().run(&["--seed", "1", "--player", "Ann"], "n\n".repeat(12)).success();
    let shown = sitting();
    let orders: HashSet<&str> = shown.lines().filter(|line| line.starts_with("Players:")).collect();
    assert_eq!(
        orders,
        ["Players: Ann (Black) and Player 2 (White)", "Players: Player 2 (Black) and Ann (White)"].into()
    );
    assert_eq!(shown, sitting());
    assert!(redscience(&["--player", "A", "--player", "B", "--player", "C"]).failure(2).contains("3 players"));
}

#[test]
fn help_and_rules_are_at_hand() {
    let shown = play("tic-tac-toe", "2,2|?|rules");
    assert_in_order(&shown, &["Legal moves: 1,1 2,1 3,1 1,2 3,2 1,3 2,3 3,3\n", "save FILE", DEFAULT_RULES]);
}

#[test]
fn every_game_starts_after_the_given_moves() {
    let shown = Folder::new().play(&["--from", "2,2 1,1"], "z|n|1,1");
    assert_in_order(&shown, &["| X |", "nothing to undo", "Players:", "| X |", "(1,1) is occupied"]);
}

#[test]
fn n_at_an_offer_asks_what_it_means() {
    let shown = play_rules(&with_rule("Option to agree draw"), "draw|n|no|2,2|draw|yes");
    assert_in_order(&shown, &["offers a draw", "no, or new?", "refuses", "to (2,2)", "agrees", "\nDraw\n"]);
    assert_eq!(shown.matches("Players:").count(), 1);
}

#[test]
fn a_swap_exchanges_the_colors() {
    let shown = play_rules(&with_rule("Option to swap"), "1,1|swap|1,2|2,1|2,2|3,1");
    assert_in_order(
        &shown,
        &["or swap", "Player 1 (White O), enter", "Player 2 (Black X), enter", "Victory: Player 2"],
    );
}

#[test]
fn winners_are_joined_and_a_loss_for_all_is_a_defeat() {
    let board = "Played on squares (3); 1 of each color starts in reserve; 3-Player";
    assert!(
        play_rules(&format!("{board}; First to reach (1) loses"), "1").contains("\nVictory: Player 2 and Player 3\n")
    );
    let shown = play_rules(&format!("{board}; All players lose if stalemate"), "1|2");
    assert!(shown.contains("\nDefeat: Player 1 and Player 2 and Player 3\n"));
}

#[test]
fn a_late_move_loses() {
    let folder = Folder::with_rules(&with_rule("1 second per turn"));
    let mut game = Dialogue::start(&folder, &["game.rules", "--in-order", "--save", "late.json"]);
    std::thread::sleep(Duration::from_millis(1050));
    assert_in_order(&game.enter("z"), &["nothing to undo", "0 s left"]);
    assert_in_order(&game.enter("2,2"), &["out of time", "Victory: Player 2"]);
    assert_eq!(folder.run(&["replay", "late.json", "--json"], "").json()[0]["outcome"][0], "loss");
    assert_in_order(&game.enter("z"), &[EMPTY, "1 s left"]);
    game.finish();
}

#[test]
fn warnings_are_shown_once() {
    let run = Folder::with_rules(&with_rule("Stalemate draws")).run(&["game.rules"], "2,2\nn\n1,1\n");
    assert_eq!(run.stderr.matches("warning").count(), 1, "{}", run.stderr);
}

#[test]
fn new_reads_the_file_again_and_keeps_the_old_rules_if_it_is_faulty() {
    let folder = Folder::with_rules(DEFAULT_RULES);
    let mut game = Dialogue::start(&folder, &["run", "game.rules"]);
    folder.write("game.rules", DEFAULT_RULES.replace("(3,3)", "(4,4)"));
    assert!(game.enter("new").contains("hash (4,4)"));
    folder.write("game.rules", DEFAULT_RULES.replace("(3,3)", "(3,0)"));
    assert!(game.enter("new").contains("hash (4,4)"));
    assert!(game.enter("4,4").contains("to (4,4)"));
    assert_in_order(&game.finish(), &["(3,0)", "The old rules stay"]);
}

#[test]
fn classroom_style_is_the_school_exercise() {
    let shown = play("noughts-and-crosses", "11|21|20|02|00|10|22|n");
    let board = |last| format!("  0 1 2\n0 X|O|X\n---------\n1  |X|O\n---------\n2 O| |{last}\n");
    assert!(shown.starts_with("  0 1 2\n0  | |\n"));
    assert!(shown.ends_with(&format!("{}Enter xy position: 22\n{}X wins.\n", board(""), board("X"))), "{shown}");
    assert!(
        play("noughts-and-crosses", "00|11|22|01|21|20|02|12|10")
            .ends_with("10\n  0 1 2\n0 X|X|O\n---------\n1 O|O|X\n---------\n2 X|O|X\nDraw.\n")
    );
    let shown = play("noughts-and-crosses", "00|00|30|7|z|z");
    assert_in_order(&shown, &["00 is occupied", "30 is off the board", "two digits", "0  | |\n", "nothing to undo"]);
}
