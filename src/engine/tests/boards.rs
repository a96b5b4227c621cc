//! Joined edges, boxes, small boards and the goals of groups: what they mean, and that both engines agree on it.

use super::agreement::assert_sound;
use super::game;
use crate::engine::State;

fn after(rules: &str, moves: &str) -> State {
    super::after(game(rules).start(), moves)
}

fn legal(state: &State) -> String {
    let mut moves: Vec<String> = state.legal_moves().into_iter().map(|it| state.game().notation(it)).collect();
    moves.sort();
    moves.join(" ")
}

#[test]
fn goals_are_met_by_the_last_of_these_moves_or_not_at_all() {
    const CYLINDER: &str = "squares (4,4); The left and right edges join";
    const TORUS: &str = "squares (4,4); The left and right edges join; The top and bottom edges join";
    for (board, goal, moves, is_met) in [
        (CYLINDER, "3-in-a-row", "4,1 1,1 2,1", true),
        (CYLINDER, "3-in-a-row", "4,1 1,2 2,3", true),
        (CYLINDER, "3-in-a-row", "1,4 1,1 1,2", false),
        (CYLINDER, "exactly 4-in-a-row", "1,1 3,1 2,1 4,1", true),
        (CYLINDER, "exactly 3-in-a-row", "1,1 3,1 4,1", true),
        (TORUS, "3-in-a-row", "4,4 1,1 2,2", true),
        (TORUS, "to form a 2x2 block", "1,1 4,1 1,4 4,4", true),
        (CYLINDER, "to connect column 2 and column 4", "2,1 1,1 4,1", true),
        ("2x2 boards of hash (3,3)", "3-in-a-row", "2,1 3,1 4,1 5,1 6,1", true),
        ("squares (4,4)", "to form a ring", "1,1 2,1 1,2 2,2 3,1 3,2 1,3 2,3 3,3", true),
        ("squares (4,4)", "to form a ring", "2,1 1,2 3,2 2,3", false),
        ("a hexagon of side 3", "to form a ring", "3,3 2,3 2,4 3,4 4,3 4,2 3,2", true),
        ("a hexagon of side 3", "to connect 2 corners", "3,1 5,1 4,1", true),
        ("a hexagon of side 3", "to connect 2 edges", "3,1 5,1 4,1 5,2", true),
        ("a star of side 1", "to connect 6 corners", "4,1 3,2 4,2", false),
    ] {
        let state = after(&format!("Played on {board}; 1-Player; Unlimited pieces; First {goal} wins"), moves);
        assert_eq!(state.outcome().is_some(), is_met, "{board}: {goal}: {moves}");
    }
}

#[test]
fn a_slide_goes_round_once_and_stops_short_of_its_start() {
    let rules = "Played on squares (4,1); The left and right edges join; Black starts on (1); White starts on (2)
        Moves any distance orthogonally; Captures by covering";
    assert_eq!(legal(&after(rules, "")), "1-2 1-3 1-4");
}

#[test]
fn a_move_picks_the_next_board_unless_that_is_claimed() {
    const GAME: &str = "Played on 2x2 boards of hash (2,2); 2-in-a-row claims a board
        The spot played picks the next board; First 2 boards in a row wins";
    assert_eq!(legal(&after(GAME, "2,1")), "3,1 3,2 4,1 4,2");
    assert_eq!(legal(&after(GAME, "2,1 3,1 1,1")), "1,3 1,4 2,3 2,4 3,2 3,3 3,4 4,1 4,2 4,3 4,4");
}

#[test]
fn one_line_can_complete_two_boxes() {
    let rules = "Played on boxes (3,1); After completing a box, score 1 point and go again; First with 2 points wins";
    let sides = "1,1-2,1 2,1-3,1 1,2-2,2 2,2-3,2 1,1-1,2";
    assert_eq!(after(rules, &format!("{sides} 2,1-2,2")).turn().player, 1);
    assert!(after(rules, &format!("{sides} 3,1-3,2 2,1-2,2")).outcome().is_some());
}

#[test]
fn crowded_boards_agree_with_the_reference() {
    for rules in [
        "Played on squares (4,4); The left and right edges join; The home row holds King, Rook, Bishop and Pawn
        King: Moves adjacent; Is royal\nRook: Moves any distance orthogonally\nBishop: Moves any distance diagonally
        Pawn: Moves like a knight\nAll pieces: Captures by covering\nFirst to be checkmated loses; Stalemate after 30 turns",
        "Played on squares (4,4); The left and right edges join; The top and bottom edges join; Unlimited pieces
        Black starts on a1 and b2; White starts on a2 and b1; Captures by flanking; Captives are converted; Largest group wins",
        "Played on vertices (3,4); The left and right edges join; The top and bottom edges join; Unlimited pieces
        Captures by surrounding; Stalemate after 25 turns; Most area wins",
        "Played on hexagons (4,3); The left and right edges join; Unlimited pieces
        After making exactly 2-in-a-row, score 1 point for each group; Most points wins",
        "Played on a hexagon of side 3; Unlimited pieces; Placed only on every spot except the center; First to form a ring wins
        First to connect 3 corners wins; First to connect 4 edges loses; Fewest groups wins",
        "Played on 2x2 boards of hash (2,2); 2-in-a-row claims a board (no diagonal); The spot played picks the next board
        After claiming a board, place a piece anywhere and go again; Most boards wins",
        "Played on 2x2 boards of hash (2,2); 2-in-a-row claims a board (no diagonal); After placing, rotate b2 to c3
        After claiming a board, convert 1 enemy piece and score 1 point; First 2 boards in a row wins; Most points wins",
        "Played on boxes (3,2); 3-Player; After completing a box, convert every enemy piece next to it and go again
        After making 2-in-a-row, convert 1 enemy piece; After completing a box, if it is on row 1, skip the next player
        Most boxes wins",
    ] {
        assert_sound(&game(rules), 4, 6);
    }
}
