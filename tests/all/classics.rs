//! Published counts, and the rules that programs commonly get wrong.

use redscience::{DEFAULT_RULES, Game, State};

use crate::library::{after, legal, refusal};

fn bundled(name: &str) -> Game {
    Game::bundled(name).unwrap()
}

/// A bundled game in which the pieces start elsewhere.
fn set_up(name: &str, black: &str, white: &str) -> Game {
    let line = |line: &str| match line.split_once(" starts on ") {
        Some((color, _)) => format!("{color} starts on {}\n", if color.trim() == "Black" { black } else { white }),
        None => format!("{line}\n"),
    };
    Game::parse(&bundled(name).text().lines().map(line).collect::<String>()).unwrap()
}

fn piece_on(state: &State, spot: [u32; 2]) -> Option<String> {
    state.pieces().find(|piece| piece.coordinates() == spot).map(|piece| format!("{} {}", piece.color(), piece.name()))
}

#[test]
fn the_default_rules_are_six_lines() {
    let rules: Vec<&str> = DEFAULT_RULES.lines().filter(|line| !line.starts_with('#')).collect();
    let expected = "Played on hash (3,3); 2-Player; Assigned Colors; Circle: 5 black and 4 white start in reserve; \
                    First 3-same-color-in-a-row wins; Stalemate draws";
    assert_eq!(rules.join("; "), expected);
}

#[test]
fn tic_tac_toe_has_255_168_games() {
    fn count(state: &State, totals: &mut [u32; 3]) {
        if let Some(outcome) = state.outcome() {
            totals[outcome.winners().next().unwrap_or(2)] += 1;
        }
        for chosen in state.legal_moves() {
            let mut next = state.clone();
            next.play(chosen).unwrap();
            count(&next, totals);
        }
    }
    let mut totals = [0; 3];
    count(&bundled("tic-tac-toe").start(), &mut totals);
    assert_eq!(totals, [131_184, 77_904, 46_080]);
}

#[test]
fn move_counts_are_the_published_ones() {
    assert_eq!(bundled("reversi").start().perft(8), [4, 12, 56, 244, 1396, 8200, 55092, 390_216]);
    assert_eq!(bundled("checkers").start().perft(6), [7, 49, 302, 1469, 7361, 36768]);
    assert_eq!(bundled("ataxx").start().perft(4), [16, 256, 6460, 155_888]);
    assert_eq!(bundled("breakthrough").start().perft(4), [22, 484, 11132, 256_036]);
}

#[test]
fn a_stuck_reversi_player_passes_and_the_game_goes_on() {
    let game = set_up("reversi", "a1 and a8", "b1 and b8");
    let stuck = after(&game, "3,1");
    assert_eq!((stuck.seat(), legal(&stuck)), (Some(1), "pass".into()));
    assert_eq!(legal(&after(&game, "3,1 pass")), "3,8");
    assert!(after(&game, "3,1 pass 3,8").outcome().unwrap().winners().eq([0]));
}

#[test]
fn flips_do_not_cascade() {
    // Once b1 is flipped, b2 lies between it and b3.
    let state = after(&set_up("reversi", "a1 and b3", "b1 and b2"), "3,1");
    assert_eq!(piece_on(&state, [2, 1]).unwrap(), "black disc");
    assert_eq!(piece_on(&state, [2, 2]).unwrap(), "white disc");
}

#[test]
fn only_the_jumping_piece_continues_a_chain() {
    let game = set_up("checkers", "a1 and h2", "b2, d4, g3 and a7");
    assert_eq!(legal(&game.start()), "1,1-3,3 8,2-6,4");
    let state = after(&game, "1,1-3,3");
    assert_eq!((state.seat(), legal(&state)), (Some(0), "3,3-5,5".into()));
    assert_eq!(refusal(&state, "8,2-6,4"), "the piece on (3,3) must jump again");
}

#[test]
fn being_crowned_ends_the_move() {
    // A king on d8 could jump e7.
    let state = after(&set_up("checkers", "b6", "c7 and e7"), "2,6-4,8");
    assert_eq!(piece_on(&state, [4, 8]).unwrap(), "black king");
    assert_eq!(state.seat(), Some(1));
}

#[test]
fn a_mill_made_by_the_last_placement_captures() {
    let opening = "1,1 4,1 7,1 1,4 2,2 4,2 6,2 2,4 3,4 3,3 4,3 5,3 5,4 1,7 6,6 4,7 3,5";
    let state = after(&bundled("nine-mens-morris"), &format!("{opening} 7,7"));
    assert_eq!(state.pieces().count(), 18);
    assert_eq!(state.seat(), Some(1));
    assert_eq!(state.legal_moves().len(), 9);
    assert!(legal(&state).split(' ').all(|pick| pick.starts_with('x')));
}

#[test]
fn a_piece_in_a_mill_can_be_taken_only_when_all_are_in_mills() {
    let (game, opening) = (bundled("nine-mens-morris"), "1,1 1,7 4,1 4,7 7,1 x4,7 4,7");
    let loose = after(&game, &format!("{opening} 2,2 7,7"));
    assert_eq!(legal(&loose), "x2,2");
    assert_eq!(refusal(&loose, "x1,1"), "(1,1) stands in a row, and others do not");
    let all_in_mills = after(&game, "1,1 1,7 4,1 4,7 2,2 7,7 x2,2 7,1");
    assert_eq!(legal(&all_in_mills), "x1,7 x4,7 x7,7");
}

#[test]
fn a_ko_cannot_be_retaken_at_once() {
    let (game, ko) = (bundled("go-9x9"), "2,1 3,1 1,2 4,2 2,3 3,3 9,9 2,2 3,2");
    let taken = after(&game, ko);
    assert_eq!(piece_on(&taken, [2, 2]), None);
    assert_eq!(refusal(&taken, "2,2"), "that would repeat an earlier board");
    assert_eq!(piece_on(&after(&game, &format!("{ko} 8,8 9,1 2,2")), [3, 2]), None);
}

#[test]
fn suicide_is_illegal_unless_it_captures() {
    let game = bundled("go-9x9");
    let reason = "that would leave your group with no empty spot next to it";
    assert_eq!(refusal(&after(&game, "2,1 9,9 1,2"), "1,1"), reason);
    assert_eq!(refusal(&after(&game, "3,1 1,1 2,2 9,9 1,2"), "2,1"), reason);
    assert_eq!(piece_on(&after(&game, "2,1 3,1 1,2 2,2 9,9 1,1"), [2, 1]), None);
}

#[test]
fn refusals_give_the_real_reason() {
    let checkers = set_up("checkers", "c3 and g1", "d4 and a7").start();
    assert_eq!(refusal(&checkers, "4,4-5,3"), "the piece on (4,4) is not yours");
    assert_eq!(refusal(&checkers, "7,1-7,2"), "the piece on (7,1) cannot move that way");
    assert_eq!(refusal(&checkers, "7,1-8,2"), "you must capture");
    assert_eq!(refusal(&checkers, "7,1-9,2"), "(9,2) is off the board");
    let rooks = Game::parse("Played on squares (4); Black starts on (1); White starts on (2); Moves linear").unwrap();
    assert_eq!(refusal(&rooks.start(), "1-4"), "the way is blocked");
}

#[test]
fn a_move_of_another_game_is_refused() {
    let foreign = *bundled("gomoku").start().legal_moves().last().unwrap();
    let mut state = bundled("tic-tac-toe").start();
    assert_eq!(state.play(foreign).unwrap_err().to_string(), "that move belongs to another game");
    assert_eq!(state.game().notation(foreign), "?");
}

#[test]
fn nogo_allows_neither_capture_nor_suicide_nor_a_pass() {
    let game = bundled("nogo");
    assert_eq!(refusal(&after(&game, "2,1 1,1"), "1,2"), "that would capture, and no move may");
    assert_eq!(
        refusal(&after(&game, "2,1 9,9 1,2"), "1,1"),
        "that would leave your group with no empty spot next to it"
    );
    assert_eq!(refusal(&game.start(), "pass"), "you may pass only when you have no move");
}

#[test]
fn teeko_has_44_winning_positions() {
    let (game, mut wins) = (bundled("teeko"), 0);
    let sets =
        (0..25).flat_map(|a| (0..a).flat_map(move |b| (0..b).flat_map(move |c| (0..c).map(move |d| [a, b, c, d]))));
    let drop = |state: &mut State, spot: usize| {
        state.play(state.parse_move(&format!("{},{}", spot % 5 + 1, spot / 5 + 1)).unwrap()).unwrap();
    };
    for set in sets {
        let (mut state, mut elsewhere) = (game.start(), (0..25).filter(|spot| !set.contains(spot)));
        for spot in &set[..3] {
            drop(&mut state, *spot);
            drop(&mut state, elsewhere.next().unwrap());
        }
        drop(&mut state, set[3]);
        wins += usize::from(state.outcome().is_some_and(|outcome| outcome.winners().eq([0])));
    }
    assert_eq!(wins, 44);
}
