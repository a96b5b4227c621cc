//! What the sentences of heaps and pits mean.

use super::played::{after, legal, position, seat};
use super::{assert_same_game, errors};

const PITS: &str = "Played on pits (3,2)\n2 seeds start in each pit\nMost captures wins\n";

/// The seeds of row 2 and of row 1, and the captures.
fn seeds(rules: &str, moves: &str) -> String {
    let position = position(&format!("{PITS}{rules}"), moves);
    let fields = position.split(' ').filter(|field| !field.contains('=') || field.starts_with("captures="));
    fields.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_takes_the_amounts_that_are_listed() {
    let heaps =
        |amounts| format!("Played on heaps of 2 and 4\nA move takes {amounts} from one heap\nLast to move wins");
    assert_eq!(legal(&heaps("1 or more"), "3@2"), "1@1 1@2 2@1");
    assert_eq!(legal(&heaps("2 to 3"), ""), "2@1 2@2 3@2");
    assert_eq!(legal(&heaps("1, 3 or 4"), ""), "1@1 1@2 3@2 4@2");
    assert_eq!(after(&heaps("2 to 3"), "3@2 2@1"), "loss win");
}

#[test]
fn sowing_goes_round() {
    assert_eq!(seeds("", "3,1"), "2,3,3/2,2,0");
    assert_eq!(seeds("Sowing goes clockwise", "1,1"), "3,3,2/0,2,2");
    assert_eq!(seeds("Sowing includes own store", "3,1 1,2"), "0,2,3/3,2,0 captures=1/1");
    let many = "Played on pits (2,2)\n4 seeds start in each pit\nMost captures wins\n";
    assert!(position(many, "1,1").starts_with("5,5/1,5"));
    assert!(position(&format!("{many}Sowing skips its starting pit"), "1,1").starts_with("5,5/0,6"));
}

#[test]
fn the_last_seed_sets_off_its_rules() {
    let enemy = |effect| format!("After sowing into an enemy pit, {effect}");
    assert_eq!(seeds(&enemy("capture the pit"), "3,1"), "2,0,3/2,2,0 captures=3/0");
    assert_eq!(seeds(&enemy("capture the pit"), "1,1"), "2,2,2/0,3,3");
    assert_eq!(seeds(&enemy("capture the opposite pit"), "3,1"), "2,3,3/2,0,0 captures=2/0");
    assert_eq!(seeds(&enemy("capture backward while a pit has 3 seeds"), "2,1"), "2,2,0/2,0,3 captures=3/0");
    assert_eq!(seeds("After sowing into an occupied own pit, sow on", "1,1"), "3,3,3/0,3,0");
    assert_eq!(seat(&format!("{PITS}Sowing includes own store\nAfter sowing into own store, go again"), "2,1"), 1);
}

#[test]
fn an_enemy_is_left_with_seeds() {
    let rules = "Played on pits (2,2)\n2 seeds start in each pit\nMost captures wins
After sowing into an enemy pit, capture backward while a pit has 3 seeds\n";
    assert!(position(rules, "2,1").starts_with("0,0/2,0"));
    assert!(
        position(&format!("{rules}A capture that would empty the enemy side takes nothing"), "2,1")
            .starts_with("3,3/2,0")
    );
    let feeding = crate::Game::parse(&format!("{PITS}Must feed an empty side")).unwrap();
    let moves = feeding.start_from("0,0,0/2,2,1").unwrap().legal_moves();
    assert_eq!(moves.into_iter().map(|it| feeding.notation(it)).collect::<Vec<_>>(), ["2,1", "3,1"]);
}

#[test]
fn other_wordings_mean_the_same() {
    assert_same_game(
        "Played on piles of 3 and 4; A player removes any number from one pile",
        "Played on heaps of 3 and 4; A move takes 1 or more from one heap",
    );
    assert_same_game(
        "Played on pits (3,2); Each pit starts with 4 stones; After sowing into an occupied pit, sow again",
        "Played on pits (3,2); 4 seeds start in each pit; After sowing into an occupied pit, sow on",
    );
}

#[test]
fn what_does_not_fit_the_board_is_refused() {
    for (rule, code) in [
        ("Moves adjacent", "wrong-board"),
        ("3-Player", "wrong-board"),
        ("A move takes 1 to 3 from one heap", "wrong-board"),
        ("After passing, capture the pit", "undefined-name"),
        ("Most seeds wins", "undefined-name"),
    ] {
        assert_eq!(errors(&format!("{PITS}{rule}")), [(4, code.to_owned())], "{rule}");
    }
    for board in ["heaps of 1001", "pits (33,2)"] {
        assert_eq!(errors(&format!("Played on {board}"))[0].1, "over-limit", "{board}");
    }
}

#[test]
fn only_rules_that_cannot_act_are_warned_of() {
    let warnings = |text: &str| crate::lint(text).iter().map(|it| it.code().to_owned()).collect::<Vec<_>>();
    for text in [
        "Like nim; After moving, score 1 point; After capturing, score 1 point; Most points wins",
        "Like oware; Also after capturing, go again",
        "Played on pits (3,2); 2 seeds start in each pit; Sowing includes own store; First to capture 7 seeds wins",
    ] {
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
    assert_eq!(warnings("Like oware; Also after sowing into own store, go again"), ["no-effect"]);
}
