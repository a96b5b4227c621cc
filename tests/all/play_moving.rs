//! Jumps, captures, chains, picks and phases at the keyboard.

use crate::support::{Folder, assert_in_order, play, play_rules, redscience};

/// Black can jump from a1 to c3, and on to e5 or a5; or from g1 to e3.
const FORK: &str = "\
Played on squares (7,5)
Man:
  Black starts on a1 and g1
  White starts on b2, d4, b4, f2 and g5
  Moves 1 step diagonally forward
  Captures by chain-jumping diagonally forward
  Becomes King on the far row
King: Moves 1 step diagonally
Must capture
First with no legal move loses";

#[test]
fn a_jump_may_be_typed_in_many_ways() {
    for entry in ["c3 d4", "c3-d4", "c3d4", "C3 to D4", "3,3-4,4", "3,3 4,4", "3 3 4 4", "33 44", "(3, 3) -> (4, 4)"] {
        let shown = play("checkers", entry);
        assert_in_order(&shown, &["\nBlack piece from (3,3) to (4,4)\n", "(x)", "( )", "X black king"]);
    }
}

#[test]
fn a_refusal_gives_the_real_reason() {
    let shown = play("checkers", "b6 a5|c3 c4|d4 e5|c3|c3 d4 e5");
    assert_in_order(
        &shown,
        &[
            "is not yours",
            "cannot move that way",
            "no piece on (4,4)",
            "where should the piece on (3,3) go",
            "ends on (4,4)",
        ],
    );
    assert!(!shown.contains("Black piece from"));
    assert!(play_rules(FORK, "g1 h2|a1 c3 c5").contains("must jump again"));
}

#[test]
fn a_chain_is_typed_at_once_or_jump_by_jump() {
    for entries in ["a1 c3 e5", "a1xc3xe5", "1,1-3,3-5,5", "a1 c3|e5", "a1 c3|c3 e5"] {
        let parts = [
            "you must capture",
            "Captures the white piece on (2,2)",
            "to (5,5)",
            "white piece on (4,4)",
            "becomes a king",
        ];
        assert_in_order(&play_rules(FORK, entries), &parts);
    }
    assert!(play_rules(FORK, "a1 c3").contains("jump again from (3,3): enter x,y or"));
}

#[test]
fn a_pick_is_asked_for_or_given_with_its_move() {
    let opening = "a1|a7|d1|d7";
    for pick in ["g1|d7", "g1|x4,7", "g1|xd7", "g1 x d7"] {
        assert!(
            play("nine-mens-morris", &format!("{opening}|{pick}")).contains("Captures the black piece on (4,7)"),
            "{pick}"
        );
    }
    let shown = play("nine-mens-morris", &format!("{opening}|g1|a1"));
    assert_in_order(&shown, &["In reserve: White 6, Black 7", "pick a piece to capture", "no enemy piece on (1,1)"]);
}

#[test]
fn conversions_and_scores_are_shown() {
    let shown = play("reversi", "d3|c4|e3|f4");
    assert_in_order(&shown, &["Pieces: Black 2, White 2", "Converts the white", "Pieces: Black 4, White 1"]);
}

#[test]
fn a_forced_pass_is_made_and_undone_with_the_move_before_it() {
    let rules = "Played on squares (5); 3 black and 1 white start in reserve; Most pieces wins";
    let shown = play_rules(rules, "1|2|3|z");
    assert_in_order(&shown, &["to (3)", "Player 2 (White) passes", "Undone", "│ X │ O │   │", "Player 1 (Black X)"]);
}

#[test]
fn a_new_phase_is_announced() {
    let rules = "Played on squares (5); 1 of each color starts in reserve; Moves adjacent
Phase 1: Placement only
Phase 2: Movement only; First to reach (3) wins";
    let shown = play_rules(rules, "2|5|2 3");
    let change = "Player 1 (Black) passes\nPlayer 2 (White) passes\nStalemate: nobody can move\nPhase 2 begins\n";
    assert_in_order(&shown, &["Phase 1 of 2", change, "enter x-x", "\"Phase 2: First to reach (3) wins\""]);
}

#[test]
fn a_piece_that_is_named_alone_is_asked_where_to_go() {
    let question = "where should the piece on (3,3) go: (2,4) or (4,4)?\nPlayer 1 (Black), move from (3,3): enter x,y";
    for entries in ["c3|d4", "3,3|4,4", "e3|c3|d4", "c3|c3 d4", "c3|?|d4"] {
        assert_in_order(&play("checkers", entries), &[question, "Black piece from (3,3) to (4,4)"]);
    }
    assert!(play("checkers", "c3||d4").contains("there is no piece on (4,4)"));
    assert!(play_rules(FORK, "a1|c3 e5").contains("from (3,3) to (5,5)"));
    // Here a spot alone would be a placement.
    assert!(play("lasker-morris", "a1|g7|1,1|1,4").contains("White piece from (1,1) to (1,4)"));
}

#[test]
fn a_spot_from_which_nothing_can_move_says_so() {
    let parts = ["you cannot move the piece on (1,1)", "cannot move the piece on (2,6)", "there is no piece on (4,4)"];
    assert_in_order(&play("checkers", "a1|b6|d4"), &parts);
    assert!(play("checkers", "c3 d4|f6 e5|a3").contains("you must capture, and cannot with the piece on (1,3)"));
}

#[test]
fn no_message_reads_as_a_remark_about_people() {
    for game in ["checkers", "nine-mens-morris", "alquerque"] {
        let bots = [game, "--player", "random", "--player", "random", "--seed", "1"];
        let shown = (Folder::new().play(&bots, "q") + &play(game, "c3|a1|a1|man@4,4|man b2")).to_lowercase();
        assert!(
            shown.contains("captures the") && !shown.contains("black man ") && !shown.contains("white man "),
            "{shown}"
        );
    }
}

#[test]
fn arguments_are_read_as_at_the_prompt() {
    let folder = Folder::with_rules(FORK);
    for (game, standard, others) in [
        ("checkers", "3,3-4,4 6,6-5,5", &["c3-d4 f6e5", "c3 d4 f6 to e5", "33-44 6,6 5,5"][..]),
        ("game.rules", "1,1-3,3 3,3-5,5", &["a1xc3xe5", "a1 c3 e5", "a1-c3 5,5"]),
        ("nine-mens-morris", "1,1 1,7 4,1 4,7 7,1 x4,7", &["a1 a7 d1 d7 g1xd7", "a1 a7 d1 d7 g1 x d7"]),
        ("wild-tic-tac-toe", "white@2,2 black@1,1", &["white b2 black a1"]),
        ("connect-four", "4 1", &["4,1 1"]),
        ("noughts-and-crosses", "1,1 2,2", &["02 11"]),
    ] {
        let shown = |moves| {
            let calls = [
                &["moves", game, moves, "--each"][..],
                &["perft", game, "2", moves],
                &[game, "--in-order", "--from", moves],
            ];
            calls.map(|call| folder.run(call, "").success())
        };
        others.iter().for_each(|other| assert_eq!(shown(other), shown(standard), "{other}"));
    }
}

#[test]
fn a_faulty_argument_is_named_and_never_read_as_another_move() {
    for (game, moves, fault) in [
        ("checkers", "c3 c4 b6 a5", "move 1, `c3 c4`, is illegal: "),
        ("checkers", "c3-d4 b6", "move 2, `b6`, is illegal: where should the piece on (2,6) go"),
        ("tic-tac-toe", "b2 banana a1", "move 2, `banana`, is illegal: that is not a move"),
        ("noughts-and-crosses", "1,1 1,1", "move 2, `1,1`, is illegal: (1,1) is occupied"),
    ] {
        let error = redscience(&["moves", game, moves]).failure(1);
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn the_end_of_each_phase_has_its_cause() {
    let rules =
        "Played on squares (9); Unlimited of each color start in reserve; Moves adjacent; May move while pieces are in reserve
Phase 1: Stalemate after 2 turns
Phase 2: Option to pass; Stalemate when all players pass
Phase 3: Movement only
Phase 4: Placement only; First 3-in-a-row wins";
    let parts = [
        "to (9)\nStalemate: the limit of 2 turns is reached\nPhase 2 begins\n",
        "passes\nStalemate: all players passed\nPhase 3 begins\n",
        "Stalemate: the same move was made on the same board\nPhase 4 begins\n",
    ];
    let moves = "1 9 pass pass 1-2 9-8 2-1 8-9 1-2";
    assert_in_order(&Folder::with_rules(rules).run(&["moves", "game.rules", moves, "--each"], "").success(), &parts);
}
