//! Games whose values are known, and the limits.

use super::{position, solved};
use crate::engine::Verdict::{Draw, Loss, Win};
use crate::search::Stop;
use crate::search::solver::{Limit, SolveOptions, solve};

fn in_a_row(board: &str, length: usize) -> String {
    format!("Played on {board}; Unlimited pieces; First {length}-in-a-row wins")
}

#[test]
fn small_games_have_their_known_values() {
    for (game, value) in [
        ("tic-tac-toe", Draw),
        ("misere-tic-tac-toe", Draw),
        ("wild-tic-tac-toe", Win),
        ("notakto", Win),
        ("tapatan", Win),
        ("pong-hau-ki", Draw),
        ("nine-holes", Draw),
        ("Like NoGo\nPlayed on vertices (3,3)", Win),
        ("hexapawn", Loss),
        ("Like Dots and Boxes\nPlayed on boxes (2,2)", Win),
        ("Played on squares (15,1); Shared Color; 15 black start in reserve; First 3-in-a-row wins", Win),
        (&in_a_row("squares (4,4)", 4), Draw),
        (&in_a_row("stacks (5,4)", 4), Draw),
        (&in_a_row("stacks (5,5)", 4), Draw),
        (&in_a_row("stacks (6,4)", 4), Loss),
    ] {
        assert_eq!(solved(&position(game, "")).value(), Some(value), "{game}");
    }
}

#[test]
fn only_the_short_diagonal_wins_hex_on_4x4() {
    let state = position("Like Hex\nPlayed on hexagons (4,4)", "");
    let solution = solve(&state, &SolveOptions::new().all_moves(true)).unwrap();
    let not_lost = solution.values().iter().filter(|&&(_, value)| value != Some(Loss));
    let wins: Vec<_> = not_lost.map(|&(legal, value)| (state.game().notation(legal), value)).collect();
    assert_eq!(wins, ["4,1", "3,2", "2,3", "1,4"].map(|spot| (spot.to_owned(), Some(Win))));
}

#[test]
fn a_quick_win_is_found_on_a_board_that_is_far_too_big_to_solve() {
    let solution = solved(&position("gomoku", "8,8 1,1 9,8 1,15 10,8 15,1"));
    assert_eq!((solution.value(), solution.distance()), (Some(Win), Some(3)));
}

#[test]
fn moves_that_were_played_before_count() {
    let rules = "Played on squares (7,1); Black starts on (2); White starts on (7); (5) is missing; Moves adjacent
                 Black: First to reach (4) wins";
    assert_eq!(solved(&position(rules, "")).distance(), Some(3));
    // Black has stepped right from both of the boards that White can offer.
    assert_eq!(solved(&position(rules, "2-3 7-6 3-2 6-7")).value(), Some(Draw));
}

#[test]
fn a_win_must_come_before_the_limit_on_turns() {
    let value = |turns| solved(&position(&format!("Like Tapatan\nStalemate after {turns} turns"), "")).value();
    assert_eq!([8, 9].map(value), [Some(Draw), Some(Win)]);
}

#[test]
fn a_game_deeper_than_the_call_stack_is_solved() {
    let rules = "Played on squares (2,1); 1-Player; Black starts on (1); Moves adjacent; Repetition is allowed
                 Stalemate after 20000 turns; Last to move wins";
    assert_eq!(solved(&position(rules, "")).value(), Some(Win));
}

#[test]
fn a_full_table_changes_no_value() {
    let solution = solve(&position(&in_a_row("stacks (6,4)", 4), ""), &SolveOptions::new().memory_limit(1)).unwrap();
    assert_eq!(solution.value(), Some(Loss));
}

#[test]
fn limits_leave_the_value_unknown() {
    let (state, stop) = (position("checkers", ""), Stop::default());
    stop.raise();
    for (options, limit) in [
        (SolveOptions::new().node_limit(20_000), Limit::Nodes),
        (SolveOptions::new().stop_on(stop), Limit::Stopped),
        (SolveOptions::new().time_limit(std::time::Duration::ZERO), Limit::Time),
    ] {
        let solution = solve(&state, &options).unwrap();
        assert_eq!((solution.value(), solution.best(), solution.limit()), (None, None, Some(limit)));
        assert_eq!(solve(&state, &options).unwrap(), solution);
    }
}

#[test]
fn symmetries_are_those_of_the_rules() {
    for (game, count) in [
        ("tic-tac-toe", 8),
        ("connect-four", 2),
        ("score-four", 8),
        ("qubic", 48),
        ("hex", 2),
        ("y", 6),
        ("yavalath", 12),
        ("breakthrough", 2),
        ("teeko", 8),
        ("nine-mens-morris", 8),
        ("Like Tic-Tac-Toe\na1 is locked", 2),
        ("Like Tic-Tac-Toe\nMoves 1 step forward; a1 is missing", 1),
        ("Like Tic-Tac-Toe\nBlack: First to fill the left edge wins", 2),
        ("Like Tic-Tac-Toe\na1 is cloaked", 2),
    ] {
        assert_eq!(position(game, "").game().rules().symmetries().len(), count, "{game}");
    }
}

#[test]
fn limits_hold_where_the_moves_of_one_position_do_not_fit_in_memory() {
    let rules = "Played on squares (24,24); Black starts on rows 1 to 6; White starts on rows 19 to 24; Moves anywhere
                 Most pieces wins";
    let state = position(rules, "");
    // Giving each move a look at whether it ends the game takes this much.
    let moves = state.legal_moves().len() as u64;
    let options = SolveOptions::new().all_moves(true).memory_limit(1).node_limit(moves + 5_000);
    assert_eq!(solve(&state, &options).unwrap().limit(), Some(Limit::Nodes));
}

/// Morphy's problem, Légal's mate, and the ends of two famous games: the Opera Game, and Réti against Tartakower.
#[test]
fn known_mates_in_two_and_three_are_found() {
    let chess = position("chess", "");
    for (fen, key, plies) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "1,1-1,6", 3),
        ("r2qkbnr/ppp2ppp/2np4/4N3/2B1P3/2N4P/PPPP1PP1/R1BbK2R w KQkq - 0 7", "3,4-6,7", 3),
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "2,3-2,8", 3),
        ("rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9", "4,3-4,8", 5),
    ] {
        let state = chess.game().start_from(fen).unwrap();
        let solution = solved(&state);
        let expected = (Some(Win), state.parse_move(key).ok(), Some(plies));
        assert_eq!((solution.value(), solution.best(), solution.distance()), expected, "{fen}");
    }
}
