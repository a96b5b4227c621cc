//! What a player is told of a move that cannot be made.

use crate::engine::{Game, State};

fn after(rules: &str, moves: &str) -> State {
    super::after(Game::parse(rules).unwrap().start(), moves)
}

fn refusal(state: &State, text: &str) -> String {
    state.parse_move(text).unwrap_err().to_string()
}

#[test]
fn a_refusal_points_at_a_piece_and_does_not_name_it() {
    let state = after(
        "Played on squares (4,4)
        Man: Black starts on a1; White starts on d4; Moves 1 step forward; Captures by covering
        Woman: Black starts on b1; 1 of each color starts in reserve; Placed only on row 2; Moves adjacent
        Child: Black starts on c1; 1 white starts in reserve",
        "",
    );
    for (attempt, reason) in [
        ("man@3,3", "you have no piece of that kind left to place: name a piece to move and where it goes"),
        ("child@3,3", "you have no piece of that kind left to place"),
        ("woman@3,3", "that piece may not be placed on (3,3)"),
        ("1,1-1,3", "the piece on (1,1) cannot move that way"),
        ("1,1-4,4", "the piece on (1,1) cannot capture that way"),
        ("2,1-2,2", "the piece on (2,1) may not move while one of its kind is still in reserve"),
        ("3,1-3,2", "the piece on (3,1) never moves"),
    ] {
        assert_eq!(refusal(&state, attempt), reason);
    }
    let checkers = Game::bundled("checkers").unwrap().start();
    assert_eq!(refusal(&checkers, "3,3"), "you have no piece left to place: name a piece to move and where it goes");
}

#[test]
fn a_refusal_is_the_same_wherever_a_hidden_piece_stands() {
    let rules = "Played on squares (3,3); Unlimited pieces; Every spot is cloaked; a1 is exclusive to black
        Placed only on rows 1 to 2; First 3-same-color-in-a-row wins";
    let states = ["1,1", "2,2", "3,1"].map(|hidden| after(rules, hidden));
    for attempt in ["1,1", "1,3", "1,1-2,2", "2,2-1,1", "3,1-3,2", "x1,1", "x2,2", "black@2,2", "pass"] {
        let reasons = states.each_ref().map(|state| refusal(state, attempt));
        assert!(reasons.iter().all(|reason| *reason == reasons[0]), "{attempt}: {reasons:?}");
    }
}

/// Chess without its knights and queens, and without pieces on the board.
const CHESS: &str = "Played on squares (8,8); White moves first
    All pieces: Captives are reincarnated; May move while pieces are in reserve
    King: Moves adjacent; Captures by covering; Is royal; Castles with a Rook
    Rook: Moves like a rook; Captures by covering
    Bishop: Moves like a bishop; Captures by covering
    Pawn: Moves 1 step forward; Moves 2 steps forward on its first move; Captures by covering 1 step diagonally forward
    Pawn: Captures en passant; Becomes Rook or Bishop on the far row
    Pawn: Never placed in a column with an own Pawn; Never placed to give checkmate
    King: White starts on e1; Black starts on h8";

/// Each row is more rules, the moves that are made, one that is tried, and the answer.
fn assert_refusals(rules: &str, rows: &[[&str; 4]]) {
    for [more, moves, attempt, reason] in rows {
        let state = after(&format!("{rules}\n{more}").replace("\n    ", "\n"), moves);
        assert_eq!(refusal(&state, attempt), *reason, "{more}");
    }
}

#[test]
fn a_check_names_the_attacker() {
    let (check, pin) = (
        "Bishop: Black starts on b4\nPawn: White starts on a2",
        "Bishop: Black starts on b4\nPawn: White starts on d2",
    );
    assert_refusals(
        CHESS,
        &[
            [check, "", "1,2-1,3", "your king is in check from the bishop on b4"],
            [check, "", "5,1-4,2", "your king would be in check from the bishop on b4"],
            [pin, "", "4,2-4,3", "your king would be in check from the bishop on b4"],
            [
                "Bishop: Black starts on b4\n\nOption to pass",
                "",
                "pass",
                "you may not pass: your king is in check from the bishop on b4",
            ],
        ],
    );
}

#[test]
fn castling_is_refused_with_its_cause() {
    let with = |more| format!("Rook: White starts on a1 and h1\nPawn: Black starts on h7\n{more}");
    let (plain, castle) = (with(""), "5,1-7,1");
    let there_and_back = |one, other| format!("{one}-{other} 8,8-7,8 {other}-{one} 7,8-8,8");
    assert_refusals(
        CHESS,
        &[
            [&plain, "5,1-6,1 8,8-7,8", "6,1-4,1", "you cannot castle, since the king has moved"],
            [
                &plain,
                &there_and_back("5,1", "5,2"),
                castle,
                "you cannot castle on that side, since the king or the rook has moved",
            ],
            [&plain, &there_and_back("8,1", "8,2"), castle, "you cannot castle on that side, since the rook has moved"],
            [&plain, "8,1-8,2 8,8-7,8", castle, "there is no rook on that side to castle with"],
            [
                &with("Bishop: White starts on b1"),
                "",
                "5,1-3,1",
                "you cannot castle with pieces between the king and the rook",
            ],
            [
                &with("Bishop: Black starts on b4"),
                "",
                castle,
                "you cannot castle out of check: your king is in check from the bishop on b4",
            ],
            [
                &with("Bishop: Black starts on c4"),
                "",
                castle,
                "you cannot castle through check: on f1 your king would be in check from the bishop on c4",
            ],
            [&with("Bishop: Black starts on d4"), "", castle, "your king would be in check from the bishop on d4"],
        ],
    );
}

#[test]
fn pawns_are_told_their_limits() {
    let (far, mate) = ("Pawn: White starts on a7", "Pawn: 1 white starts in reserve\nRook: White starts on g1");
    assert_refusals(
        CHESS,
        &[
            [far, "", "1,7-1,8", "say what the pawn becomes: rook or bishop"],
            [far, "", "1,7-1,8=king", "the pawn cannot become a king, only: rook or bishop"],
            [far, "", "5,1-5,2=rook", "the king cannot become another piece with that move"],
            [
                "Pawn: White starts on a7\nRook: Black starts on e5",
                "",
                "1,7-1,8",
                "your king is in check from the rook on e5",
            ],
            [
                "Pawn: White starts on a2",
                "1,2-1,3 8,8-8,7",
                "1,3-1,5",
                "the piece on a3 may move that way only on its first move",
            ],
            [
                "Pawn: White starts on a2; 1 white starts in reserve",
                "",
                "pawn@1,5",
                "there is a pawn of yours in that column",
            ],
            [
                &format!("{mate}\nBishop: White starts on a2 and b1"),
                "",
                "pawn@7,7",
                "a pawn may not be placed to give checkmate",
            ],
        ],
    );
}

#[test]
fn fairy_ways_say_what_they_need() {
    let rules = "Played on squares (6,6)
    Soldier: Black starts on b3; White starts on b5 and d1; Moves adjacent
    Chariot: Black starts on f3; White starts on f6; Moves like a rook
    General: Black starts on b1; Moves 5 steps diagonally";
    assert_refusals(
        rules,
        &[
            [
                "General: Moves adjacent; Never leaves b1 to c2",
                "",
                "2,1-1,1",
                "the general may not leave the area from b1 to c2",
            ],
            ["General: Moves adjacent; Never stops on a2", "", "2,1-1,2", "the general may not stop on a2"],
            [
                "General: Moves any distance orthogonally over 1 piece",
                "",
                "2,1-2,6",
                "the piece on b1 must pass over exactly 1 piece",
            ],
            ["General: Moves as far as possible diagonally", "", "2,1-3,2", "the piece on b1 must go as far as it can"],
            [
                "General: Moves as many steps as the line has pieces orthogonally",
                "",
                "2,1-2,2",
                "the piece on b1 must go 3 steps, as many as that line has pieces",
            ],
            [
                "General: Moves 1 step orthogonally then 1 step diagonally outward",
                "2,3-2,2 2,5-2,6",
                "2,1-3,3",
                "the way is blocked",
            ],
            [
                "General: Captures Generals by covering linear",
                "",
                "2,1-4,1",
                "the piece on b1 cannot capture a soldier that way",
            ],
            [
                "General: Captures by covering linear\nSoldier: Cannot be captured on row 1",
                "",
                "2,1-4,1",
                "the piece on d1 cannot be captured",
            ],
        ],
    );
}

#[test]
fn chains_say_where_they_must_go() {
    let rules = "Played on squares (8,8); Black starts on c3; Moves adjacent";
    let (flies, two) = ("Captures by chain-jumping any distance orthogonally", "White starts on b3, d3 and f5");
    assert_refusals(
        rules,
        &[
            [
                "Captures by chain-jumping; Must capture as many as possible; White starts on b3, d3, f3 and g4",
                "",
                "3,3-1,3",
                "you must take the longest chain, which captures 3",
            ],
            [
                &format!("{flies}; {two}; Jumps never turn back"),
                "",
                "3,3-7,3",
                "the piece on c3 must land where it can jump again, as on f3",
            ],
            [&format!("{flies}; {two}; Jumps never turn back"), "3,3-6,3", "6,3-1,3", "a jump may not turn back"],
            [
                &format!("{flies}; {two}; May stop jumping"),
                "3,3-6,3",
                "pass",
                "the piece on f3 must jump again, or stop",
            ],
            [&format!("{flies}; {two}"), "", "stop", "there is no chain of jumps to stop"],
        ],
    );
}

#[test]
fn a_refusal_does_not_follow_every_chain_of_a_huge_board() {
    let lattice = (1..=30).flat_map(|x| (1..=30).map(move |y| (x, y))).filter(|(x, y)| x % 2 == 0 && y % 2 == 0);
    let spots: Vec<String> = lattice.map(|(x, y)| format!("({x},{y})")).collect();
    let rules = format!(
        "Played on squares (31,31); Black starts on (3,3); White starts on {}
        Moves adjacent; Captures by chain-jumping diagonally; Must capture as many as possible",
        spots.join(" and ")
    );
    let state = after(&rules, "");
    assert_eq!(refusal(&state, "3,3-3,4"), "you must capture");
    assert_eq!(refusal(&state, "3,3-1,1"), "you must take the longest chain");
}
