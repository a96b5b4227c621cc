//! Every kind of board, as text.

use std::collections::HashSet;

use redscience::Game;
use unicode_width::UnicodeWidthStr;

use crate::support::{Folder, redscience};

/// What `moves` prints above the legal moves.
fn picture(rules: &str, moves: &str) -> String {
    let folder = Folder::with_rules(&format!("{rules}\nUnlimited of each color start in reserve"));
    let shown = folder.run(&["moves", "game.rules", moves], "").success();
    shown.split("\nSeat ").next().unwrap().to_owned()
}

#[test]
fn kinds_of_board() {
    let boards = [
        ("Played on hash (5)", "2 3"),
        ("Played on squares (4,3); b2 is missing; a1 is locked; d3 is exclusive to white", "2,1 3,3"),
        ("Played on squares (40,2)", "1,1 40,2"),
        ("Played on squares (2,2,2,2); 3-Player", "1,1,2,1 2,2,2,2 1,2,1,1"),
        ("Played on vertices (5,4); c2 is missing", "2,1 3,3"),
        ("Played on vertices (11,11)", "1,1 10,3"),
        ("Played on stacks (4,3); First 2-in-a-row wins", "2 2 3"),
        ("Played on stacks (3,2,2)", "1,1 1,1"),
        ("Played on hexagons (4,3)", "1,1 2,3"),
        ("Played on hexagons (15,15); First 2-in-a-row wins", "11,3 1,1 12,3"),
        ("Played on a hexagon of side 3; c3 is missing", "3,1 2,3"),
        ("Played on a triangle of side 3; Black is shown as \"猫\"", "1,1 2,2"),
        ("Played on lines; Lines run a1-b1-c1, a1-b2-c3, b1-a2 and c1-c3", "2,2"),
        ("Played on lines; Lines run a1-c2-e3, a1-a2-b3 and e1-e3", "1,1"),
        ("Played on lines; Lines run (1,1)-(50,1)-(99,1) and (1,1)-(1,90)", "50,1"),
    ];
    insta::assert_snapshot!(boards.map(|(rules, moves)| format!("== {rules}\n{}", picture(rules, moves))).join("\n"));
}

#[test]
fn each_color_is_shown_what_it_must_join() {
    let goals = "Black: First to connect the bottom edge and the top edge wins
White: First to connect the left edge and the right edge wins";
    let boards = ["hexagons (3,3)", "squares (3,3)", "vertices (3,3)", "a hexagon of side 2", "hexagons (3,15)"];
    let inner = "Played on squares (3,3); White: First to connect b2 and the top edge wins".to_owned();
    let all = boards.map(|board| format!("Played on {board}\n{goals}")).into_iter().chain([inner]);
    insta::assert_snapshot!(all.map(|rules| picture(&rules, "2,2")).collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_largest_boards_show_every_piece_within_the_width() {
    let diagonal = (1..=60).map(|at| format!("({at},{at})")).collect::<Vec<_>>().join("-");
    let boards = [
        ("squares (32,32)", "32,32"),
        ("squares (1024)", "1024"),
        ("hash (512,2)", "512,2"),
        ("vertices (64,16)", "33,16"),
        ("squares (4,4,4,4,2,2)", "4,4,4,4,2,2"),
        ("stacks (2,2,256)", "2,2"),
        ("hexagons (32,32)", "32,32"),
        ("hexagons (256,4)", "256,4"),
        ("a hexagon of side 18", "35,1"),
        ("a triangle of side 44", "44,1"),
        (&format!("lines; Lines run {diagonal}"), "60,60"),
    ];
    for (board, corner) in boards {
        let shown = picture(&format!("Played on {board}"), corner);
        assert_eq!(shown.matches('X').count(), 1, "{shown}");
        assert!(shown.lines().all(|line| line.width() <= 100), "{shown}");
    }
}

#[test]
fn no_two_pieces_look_alike() {
    let pieces = ["Sun", "Star"].map(|name| format!("{name}: 1 of each color starts in reserve\n")).concat();
    let game = Game::parse(&format!("Played on squares (3,3); 8-Player; Black is shown as \"P\"\n{pieces}")).unwrap();
    let shown = game.start().to_string();
    let legend = shown.lines().filter(|line| line.contains(" sun") || line.contains(" star"));
    let glyphs: HashSet<_> = legend.flat_map(|line| line.split("   ")).map(|entry| entry.split(' ').next()).collect();
    assert_eq!(glyphs.len(), 16, "{shown}");
}

#[test]
fn black_and_white_bring_their_own_backgrounds() {
    let shown = redscience(&["moves", "tic-tac-toe", "1,1 2,2", "--color", "always"]).success();
    assert!(shown.contains("\x1b[48;5;16m X ") && shown.contains("\x1b[48;5;231m O "), "{shown:?}");
}

#[test]
fn a_state_displays_everything_and_a_view_only_what_it_sees() {
    let mut state = Game::bundled("phantom-tic-tac-toe").unwrap().start();
    state.play(state.parse_move("2,2").unwrap()).unwrap();
    assert_eq!(state.to_string(), "3    |   |\n  ---+---+---\n2    | X |\n  ---+---+---\n1    |   |\n   1   2   3");
    assert!(state.view(0).to_string().contains('X') && !state.view(1).to_string().contains('X'));
}
