//! `First to form SHAPE wins`.

use redscience::Game;

use crate::library::after;
use crate::support::{Folder, assert_in_order};

/// How many sets of `size` spots form the shape.
fn places(board: &str, shape: &str, size: usize) -> usize {
    fn count(state: &redscience::State, spots: &[redscience::Move], left: usize) -> usize {
        if left == 0 {
            return usize::from(state.outcome().is_some_and(|outcome| outcome.winners().eq([0])));
        }
        let with = |index: usize| {
            let mut next = state.clone();
            next.play(spots[index]).unwrap();
            count(&next, &spots[index + 1..], left - 1)
        };
        (0..spots.len()).map(with).sum()
    }
    let rules = format!("Played on {board}; 1-Player; Unlimited pieces; First to form {shape} wins");
    let start = Game::parse(&rules).unwrap().start();
    count(&start, &start.legal_moves(), size)
}

fn codes(board: &str, rules: &str) -> Vec<String> {
    let parsed = Game::parse(&format!("Played on {board}\n{rules}"));
    let found = parsed.as_ref().map_or_else(|error| error.diagnostics(), Game::warnings);
    found.iter().map(|found| found.code().to_owned()).collect()
}

#[test]
fn a_shape_counts_anywhere_turned_or_mirrored() {
    assert_eq!(places("squares (3,3)", "a 2x2 square", 4), 4);
    assert_eq!(places("squares (3,3)", "a 2x1 block", 2), 12);
    assert_eq!(places("squares (2,3)", "a 3x1 block", 3), 2);
    assert_eq!(places("squares (3,3)", "the shape a1, a2, a3 and b1", 4), 8 * 2);
    assert_eq!(places("squares (3,3)", "the shape (7,7) and (9,9)", 2), 2);
    assert_eq!(places("squares (3,3); a1 is missing", "a 2x2 block", 4), 3);
    assert_eq!(places("a hexagon of side 2", "the shape a1, a2 and b1", 3), 6);
    assert_eq!(places("a hexagon of side 2", "a 2x2 block", 4), 6);
    assert_eq!(places("a hexagon of side 2", "the shape a1, b1, c1 and a2", 4), 12);
}

#[test]
fn its_pieces_are_of_one_color() {
    let rules = "Played on squares (3,3); Players choose color; Unlimited black and white start in reserve
                 First to form a 2x1 block wins";
    let game = Game::parse(rules).unwrap();
    assert!(after(&game, "black@1,1 white@2,1").outcome().is_none());
    assert!(after(&game, "black@1,1 black@1,2").outcome().unwrap().winners().eq([1]));
}

#[test]
fn a_shape_that_cannot_be_is_refused() {
    for (board, shape, code) in [
        ("squares (3,3,3)", "a 2x2 block", "wrong-board"),
        ("squares (9)", "a 2x1 block", "wrong-board"),
        ("lines; Lines run a1-b1 and a2-b2", "a 2x2 block", "wrong-board"),
        ("squares (3,3)", "a 4x1 block", "wrong-board"),
        ("squares (3,3); b2 is missing", "a 2x2 block", "wrong-board"),
        ("hexagons (3,3)", "the shape a1 and (1000000,1000000)", "wrong-board"),
        ("squares (3,3)", "a 0x2 block", "bad-number"),
        ("squares (3,3)", "the shape a1 and (1,2,3)", "bad-region"),
        ("squares (3,3)", "the shape a1, b1 and (1,1)", "bad-region"),
        ("squares (20,20)", "a 13x5 block", "over-limit"),
        ("squares (20,20)", "a 1000000x1000000 block", "over-limit"),
        ("squares (3,3); Black starts on b2 to c3", "a 2x2 block", "already-over"),
    ] {
        assert_eq!(codes(board, &format!("Unlimited pieces; First to form {shape} wins")), [code], "{board}: {shape}");
    }
}

#[test]
fn the_limits_are_64_spots_and_32_shapes() {
    let spots = |count: usize| {
        let spots: Vec<String> = (1..=count).map(|x| format!("({x},1)")).collect();
        format!("First to form the shape {} wins", spots.join(", "))
    };
    let shapes =
        |count: usize| (2..count + 2).map(|x| format!("First to form the shape a1 and ({x},1) wins\n")).collect();
    let found = |rules: String| codes("squares (70,2); Unlimited pieces", &rules);
    assert!(found(spots(64)).is_empty() && found(shapes(32)).is_empty());
    assert_eq!([found(spots(65)), found(shapes(33))], [["over-limit"]; 2]);
}

#[test]
fn a_shape_that_never_decides_gets_a_warning() {
    let (corner, block) = ("First to form the shape b1, b2 and a2 loses", "First to form a 2x2 block wins");
    assert_eq!(codes("squares (4,4)", &format!("Unlimited pieces; {corner}; {block}")), ["shadowed-check"]);
    assert!(codes("squares (4,4)", &format!("Unlimited pieces; {block}; {corner}")).is_empty());
    assert_eq!(codes("squares (4,4)", &format!("Each player has 3 pieces; {block}")), ["small-reserve"]);
}

#[test]
fn shapes_are_spelled_and_explained() {
    let folder = Folder::with_rules(
        "Played on squares (8,8)\nUnlimited pieces\nfirst to form 8 x 2 square wins\nfirst to form shape c3,c4,e3 loses\n",
    );
    let told = folder.run(&["explain", "game.rules"], "").success().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_in_order(&told, &["your pieces form an 8x2 block anywhere", "the shape of (1,1), (1,2) and (3,1) anywhere"]);
    folder.run(&["fmt", "game.rules"], "").success();
    let shown = folder.run(&["show", "game.rules"], "").success();
    assert_in_order(&shown, &["First to form an 8x2 block wins", "First to form the shape c3, c4 and e3 loses"]);
}
