//! The rules of the bundled games that their goldens and move counts are too short to reach.

use redscience::{Game, State};

use crate::library::{after, legal};
use crate::support::redscience;

fn like(rules: &str) -> Game {
    Game::parse(&format!("Like {rules}")).unwrap()
}

fn is_drawn(state: &State) -> bool {
    state.outcome().is_some_and(|outcome| outcome.is_draw())
}

/// The state in which the position after `opening` has occurred so many times. It must not have ended a move earlier.
fn repeated(game: &str, opening: &str, round: &str, times: usize) -> State {
    let moves = format!("{opening}{}", format!(" {round}").repeat(times - 1));
    let game = like(game);
    assert!(after(&game, moves.rsplit_once(' ').unwrap().0).outcome().is_none(), "{game:?}");
    after(&game, &moves)
}

#[test]
fn repetition_ends_each_game_when_its_rules_say() {
    let kings = "Checkers\nWithout Men\nKing: Black starts on a1; White starts on h8";
    let morris = "Nine Men's Morris\nMan: 0 of each color start in reserve; \
                  White starts on a1, b2, c3 and e5; Black starts on g7, f6, d5 and e3";
    for (game, opening, round, times) in [
        ("Chess", "", "7,1-6,3 7,8-6,6 6,3-7,1 6,6-7,8", 3),
        ("Shogi", "", "8,2-7,2 2,8-3,8 7,2-8,2 3,8-2,8", 4),
        (kings, "", "1,1-2,2 8,8-7,7 2,2-1,1 7,7-8,8", 3),
        (morris, "", "1,1-4,1 7,7-4,7 4,1-1,1 4,7-7,7", 3),
        ("Three Men's Morris", "1,1 3,3 1,2 3,2 2,1 2,3", "2,1-3,1 2,3-1,3 3,1-2,1 1,3-2,3", 3),
    ] {
        assert!(is_drawn(&repeated(game, opening, round, times)), "{game}");
    }
    let minishogi = repeated("Minishogi", "", "5,1-5,2 1,5-1,4 5,2-5,1 1,4-1,5", 4);
    assert!(minishogi.outcome().unwrap().winners().eq([1]));
}

#[test]
fn a_hundred_leaps_draw_ataxx_whoever_is_ahead() {
    assert!(is_drawn(&repeated("Ataxx", "1,6 1,1-3,1 2,7", "7,7-7,5 7,1-5,1 7,5-7,7 5,1-7,1", 26)));
}

#[test]
fn a_horde_pawn_from_the_first_row_is_not_taken_en_passant() {
    let game = like("Horde\nPawn: White starts on a1 and h2; Black starts on b3 and g4");
    assert!(!legal(&after(&game, "1,1-1,3")).contains("2,3-1,2"));
    assert!(legal(&after(&game, "8,2-8,4")).contains("7,4-8,3"));
}

#[test]
fn chess_is_drawn_for_want_of_material_only_with_the_pieces_that_cannot_mate() {
    for (piece, draws) in [("N", true), ("B", true), ("R", false), ("P", false), ("A", false)] {
        let position = format!("k9/10/10/10/10/10/1q1{piece}6/K9 w - - 0 1");
        let run = redscience(&["moves", "capablanca-chess", "--position", &position, "--json", "1,1-2,2"]);
        assert_eq!(run.json()[0]["outcome"][0] == "draw", draws, "{piece}");
    }
}

#[test]
fn chess_can_do_without_its_minor_pieces() {
    assert_eq!(like("Chess\nWithout Bishops and Knights").start().pieces().count(), 24);
}
