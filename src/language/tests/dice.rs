//! What the sentences of dice mean.

use super::played::{after, legal, seat};
use super::{assert_same_game, errors};

const ROW: &str =
    "Played on squares (9)\nBlack starts on (1)\nWhite starts on (9)\nMoves by the roll right\nLast to move wins\n";

fn row(dice: &str) -> String {
    format!("{ROW}Each turn starts with a roll of {dice}")
}

#[test]
fn each_die_is_a_move_of_the_last_seat() {
    assert_eq!(legal(&row("2 dice of 3 sides"), "roll:2"), "roll:1 roll:2 roll:3");
    assert_eq!(legal(&row("2 coins"), ""), "roll:0 roll:1");
    assert_eq!(["", "roll:2", "roll:2 roll:3"].map(|moves| seat(&row("2 dice"), moves)), [3, 3, 1]);
}

#[test]
fn the_roll_is_a_distance_over_empty_spots() {
    assert_eq!(legal(&row("2 dice"), "roll:2 roll:3"), "1-6");
    assert_eq!(legal(&row("2 dice").replace("on (9)", "on (4)"), "roll:2 roll:3"), "pass");
    assert_eq!(legal(&row("2 coins"), "roll:0 roll:0"), "pass");
    assert_eq!(legal(&row("2 coins; A roll of 0 counts as 5"), "roll:0 roll:0"), "1-6");
}

#[test]
fn dice_are_used_one_at_a_time() {
    let each = row("2 dice; Each die is a move; Doubles are played twice");
    assert_eq!(legal(&each, "roll:2 roll:3"), "1-3 1-4");
    assert_eq!(legal(&each, "roll:2 roll:3 1-4"), "4-6");
    assert_eq!(legal(&each, "roll:1 roll:1 1-2 2-3 3-4"), "4-5");
    assert_eq!(seat(&each, "roll:1 roll:1 1-2 2-3 3-4 4-5"), 3);
    // The other die cannot be used, and no pass is asked for.
    assert_eq!(seat(&each, "roll:4 roll:5 1-5"), 3);
    assert_eq!(legal(&format!("{each}; Must use as much of the roll as possible"), "roll:4 roll:5"), "1-6");
}

#[test]
fn effects_roll_without_a_board() {
    let rules = "Option to throw: roll 2 dice and add the roll to points\nAfter rolling a double, go again
After rolling 3, miss 2 turns\nOption to rest: score 1 point\nFirst with 20 points wins";
    assert_eq!(seat(rules, "throw roll:5 roll:5"), 1);
    assert_eq!(after(rules, "throw roll:5 roll:5 throw roll:4 roll:6"), "win loss");
    assert_eq!(
        ["", "rest", "rest rest", "rest rest rest"].map(|it| seat(rules, &format!("throw roll:1 roll:2 {it}"))),
        [2, 2, 2, 1]
    );
}

#[test]
fn other_wordings_mean_the_same() {
    assert_same_game(&format!("{ROW}Every turn begins by rolling two 8-sided dice"), &row("2 dice of 8 sides"));
    assert_same_game(
        &row("4 sticks; When a player rolls 2, they go again"),
        &row("4 coins; After rolling 2, go again"),
    );
    assert_same_game(&row("a die; After throwing 1, lose a turn"), &row("1 die; After rolling 1, miss 1 turn"));
}

#[test]
fn what_cannot_go_with_dice_is_refused() {
    for (dice, code) in [
        ("9 dice", "over-limit"),
        ("5 dice; Each die is a move; Must use as much of the roll as possible", "over-limit"),
        ("2 dice; Doubles are played twice", "incompatible"),
        ("2 dice; Each die is a move; 2 moves per turn", "incompatible"),
        ("2 dice; Every spot is cloaked", "incompatible"),
        ("2 dice; A roll of 2 counts as 3; A roll of 2 counts as 4", "contradiction"),
    ] {
        assert_eq!(errors(&row(dice)).last().map(|(_, code)| code.as_str()), Some(code), "{dice}");
    }
}
