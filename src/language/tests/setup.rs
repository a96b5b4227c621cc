//! The short ways to set up, promotions, and the limits on placing.

use super::played::{after, legal};
use super::{START, assert_same_game, errors, rules};
use crate::language::{check, format};
use crate::rules::{Color, UNLIMITED};

const BOARD: &str = "Played on squares (3,4)\nLast to move wins\n";

#[track_caller]
fn assert_short_for(short: &str, long: &str) {
    assert_same_game(&format!("{BOARD}{short}"), &format!("{BOARD}{long}"));
    assert_same_game(&format(&format!("{BOARD}{short}")).unwrap(), &format!("{BOARD}{long}"));
}

#[track_caller]
fn assert_refused(start: &str, cases: &[(&str, &str)]) {
    for (text, code) in cases {
        let found: Vec<String> = errors(&format!("{start}{text}")).into_iter().map(|(_, code)| code).collect();
        assert_eq!(found, [*code], "{text}");
    }
}

#[test]
fn every_player_starts_on_their_own_rows() {
    assert_short_for("Starts on the home row", "Black starts on row 1; White starts on row 4");
    assert_short_for("Men start on own row 2", "Man: Black starts on row 2; White starts on row 3");
    assert_short_for(
        "Red moves first; Starts on own row 1",
        "Red moves first; Red starts on row 1; Black starts on row 4",
    );
    assert_short_for(
        "Black: Unlimited pieces\nWhite: Starts on a1",
        "Unlimited black start in reserve; White starts on a1",
    );
    assert_short_for("Black: Starts on a1\nWhite: Starts on own row 1", "Black starts on a1; White starts on row 4");
}

#[test]
fn a_row_holds_its_pieces_from_the_left_for_both_sides() {
    assert_short_for(
        "The home row holds a Rook, nothing and a King\nOwn row 2 holds Men",
        "Rook: Black starts on a1; White starts on a4\nKing: Black starts on c1; White starts on c4\n\
         Man: Black starts on row 2; White starts on row 3",
    );
    assert_short_for(
        "Black: c2 and a1 hold Rook, King\nWhite: Row 4 holds Rooks",
        "Rook: Black starts on a1; White starts on row 4\nKing: Black starts on c2",
    );
}

#[test]
fn a_heading_gives_a_held_piece_its_spelling() {
    let names = |text: &str| rules(&format!("{BOARD}{text}")).pieces.into_iter().map(|piece| piece.name);
    assert!(names("Own row 1 holds Foxes, Atlas and nothing\nAtlas: Moves adjacent").eq(["atlas", "fox"]));
    assert!(names("Own row 1 holds Fox, Fox and nothing\nNothing: Moves adjacent").eq(["nothing", "fox"]));
}

#[test]
fn a_start_that_is_unclear_is_refused() {
    assert_refused(
        BOARD,
        &[
            ("Starts on a1", "needs-heading"),
            ("Row 1 holds Rooks", "needs-heading"),
            ("Starts on own rows 1 to 3", "spot-taken"),
            ("The home row holds Rook and King", "wrong-count"),
            ("The home row holds Rook, King, Rook and nothing", "wrong-count"),
            ("Own rows 1 to 2 in column 1 hold Rook and King", "two-readings"),
            ("The home row holds black", "bad-name"),
            ("The home row holds nothing", "no-pieces"),
            ("3-Player; Starts on own row 1", "wrong-players"),
        ],
    );
    assert_refused("Played on stacks (3,3)\n1-Player\n", &[("b2 holds Rook", "mid-air"), ("Starts on b2", "mid-air")]);
}

#[test]
fn an_item_in_another_is_the_spots_that_they_share() {
    let placed = |region: &str| format!("Unlimited pieces; The moat means column 2; Placed only on {region}");
    assert_short_for(&placed("rows 1 to 2 in the moat"), &placed("b1 and b2"));
    assert_short_for(&placed("the edge in the dark spots in row 3 or b1"), &placed("a3, c3 and b1"));
    assert_short_for("Starts on own row 1 in columns 2 to 3", "Black starts on b1 and c1; White starts on b4 and c4");
    assert_eq!(check(&format!("{BOARD}{}", placed("row 1 in the moat"))).diagnostics, []);
}

#[test]
fn a_file_that_mentions_no_pieces_has_an_unlimited_reserve() {
    assert_short_for("", "Unlimited pieces");
    let game = rules(&format!("{BOARD}3-Player; Red moves first"));
    assert_eq!(game.colors, [Color::Red, Color::Black, Color::White]);
    assert_eq!(game.pieces[0].reserve, [UNLIMITED; 3]);
    assert_refused(BOARD, &[("King: Placed only on a1", "no-pieces"), ("Moves adjacent", "no-pieces")]);
}

fn promoting(rule: &str) -> String {
    format!(
        "Played on squares (2,5); Column 2 is missing\nLast to move wins\nMan: Starts on own row 1; Moves 1 step forward; {rule}\n\
         Rook: Moves 1 step backward\nKing: Moves 1 step forward"
    )
}

#[test]
fn a_promotion_may_be_a_choice() {
    assert_eq!(legal(&promoting("Becomes Rook or King on row 2"), ""), "1,1-1,2=king 1,1-1,2=rook");
    assert_eq!(legal(&promoting("May become Rook on row 2"), ""), "1,1-1,2 1,1-1,2=rook");
    assert_eq!(legal(&promoting("May become Rook on row 1"), ""), "1,1-1,2");
    assert_eq!(legal(&promoting("May become Rook when moving in row 1"), ""), "1,1-1,2 1,1-1,2=rook");
    assert_eq!(legal(&promoting("May become Rook on row 2; Becomes Rook on row 2"), ""), "1,1-1,2");
}

#[test]
fn a_promotion_ends_a_chain_or_goes_on_with_it_or_waits() {
    let game = |timing: &str| {
        format!(
            "Played on squares (5,3)\nFirst to reach e1 with a King wins\nFirst to reach e1 with a Man loses\n\
             Man: Black starts on a1; White starts on b2, d2 and a3; Moves 1 step sideways\n\
             Man: Becomes King on row 3 {timing}\nAll pieces: Captures by chain-jumping diagonally\nKing: Moves adjacent"
        )
    };
    assert_eq!(after(&game("and jumps on"), "1,1-3,3 3,3-5,1"), "win loss");
    assert_eq!(after(&game("at the end of a move"), "1,1-3,3 3,3-5,1"), "loss win");
    assert!(!legal(&game(""), "1,1-3,3").contains("3,3-5,1"));
}

#[test]
fn a_drop_may_be_kept_from_a_column_or_from_checkmate() {
    let columns = "Played on squares (2,2)\nPawn: 2 of each color start in reserve\nLast to move wins\n\
        Pawns are never placed in a column with an own Pawn";
    assert_eq!(legal(columns, "1,1 2,1"), "2,2");
    let mating = "Played on squares (2,4); Column 2 is missing\nKing: Black starts on a1; White starts on a4; Is royal\nLast to move wins\n\
        Pawn: 1 black starts in reserve; Captures by covering 1 step forward";
    assert_eq!(legal(mating, ""), "1,2 1,3");
    assert_eq!(legal(&format!("{mating}; Never placed to give checkmate"), ""), "1,2");
}

#[test]
fn promotions_and_limits_that_do_not_combine_are_refused() {
    assert_refused(
        START,
        &[
            ("May become Circle on a1 and jumps on", "incompatible"),
            ("Becomes Circle or Circle on a1 at the end of a move", "incompatible"),
            ("Becomes Circle when moving in a1 at the end of a move", "incompatible"),
            ("Becomes Circle on a1 at the end of a move; No move may repeat the previous board", "incompatible"),
            ("May become Circle on a1; Simultaneous", "incompatible"),
            ("May become Circle on a1; b2 is cloaked", "incompatible"),
            ("Becomes Circle or Queen on a1", "undefined-name"),
            ("Never placed to give checkmate", "no-royal"),
            ("Never placed in a column with an own Circle; Shared Color", "wrong-players"),
        ],
    );
}
