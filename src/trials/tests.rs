//! What trial games find, and above all what they keep quiet about. No bundled game has a finding either, which
//! `no_bundled_game_has_a_warning` holds.

use super::lint;
use crate::Game;

/// Each case is a file with `;` for its line ends, and the code and line of each finding.
fn assert_findings(cases: &[(&str, &str)]) {
    let found = |text: &str| {
        let text = text.replace("; ", "\n");
        assert!(Game::parse(&text).unwrap().warnings().iter().all(|it| !it.is_from_play()));
        let findings = lint(&text).into_iter().filter(|it| it.is_from_play());
        findings.map(|it| format!("{} {}", it.code(), it.line())).collect::<Vec<_>>().join(", ")
    };
    let wrong: Vec<_> =
        cases.iter().map(|&(text, wanted)| (text, wanted, found(text))).filter(|it| it.1 != it.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_first_move_counts_only_if_its_win_is_sure_and_takes_no_skill() {
    assert_findings(&[
        ("Played on squares (5,5); First to reach the center wins", "first-move-wins 2"),
        ("Played on squares (9,9); First 2-in-a-row wins", "first-move-wins 2"),
        ("Played on squares (3,3); Last to move wins", "first-move-wins 2"),
        ("Played on squares (5,5); 3 moves per turn; First 3-in-a-row wins", "first-move-wins 3"),
        ("Played on squares (4,4); First 3-in-a-row wins", ""),
        ("Played on squares (3,3); 1-Player; First to reach the center wins", ""),
        // Black wins nearly every random game, which proves nothing.
        ("Played on squares (9,9); White: First 9-in-a-row wins; Stalemate wins for black", ""),
    ]);
}

#[test]
fn a_piece_is_stuck_only_if_it_had_its_chances() {
    assert_findings(&[
        ("Played on squares (4,4); Unlimited pieces; Moves adjacent; First 4-in-a-row wins", "piece-never-moves 3"),
        ("Like Gardner Minichess; Knight: Moves 6 steps orthogonally", "piece-never-moves 2"),
        // Random games end before the reserves do.
        ("Played on squares (7,7); Each player has 24 pieces; Moves adjacent; First 3-in-a-row wins", ""),
        (
            "Played on squares (5,5); The home row holds Man, Man, Flag, Man and Man; Man: Moves adjacent; \
             Man: Captures by covering; First with no Flag loses",
            "",
        ),
    ]);
}

#[test]
fn a_goal_is_out_of_reach_only_for_a_reason() {
    assert_findings(&[
        (
            "Played on squares (5,5); Black starts on a1, White starts on e5; Moves 1 step sideways; First to reach row 3 wins",
            "goal-never-reached 4",
        ),
        (
            "Played on squares (6,6); Black starts on a1; White starts on a6; Moves 1 step diagonally; \
             Captures by covering; First with no pieces loses",
            "goal-never-reached 6",
        ),
        ("Played on squares (4,4); After placing, gain 1 point; First with 20 points wins", "goal-never-reached 3"),
        ("Played on squares (3,3); Stalemate after 4 turns; First 3-in-a-row wins", "goal-never-reached 3"),
        // No jumps leave one peg of these.
        (
            "Played on squares (4,4); 1-Player; Shared Color; Black starts on every spot except a1; \
             Captures by jumping orthogonally; First with fewer than 2 pieces wins",
            "goal-never-reached 6",
        ),
        ("Played on squares (9,9); First 9-in-a-row wins", ""),
        (
            "Played on squares (9,9); Black starts on e1; White starts on e9; Moves adjacent; \
             Stalemate after 16 turns; First to reach the far row wins",
            "",
        ),
    ]);
}

#[test]
fn a_player_who_never_plays_is_found() {
    assert_findings(&[
        ("Played on squares (5,5); Only black plays; First 5-in-a-row loses", "no-turn 2"),
        ("Played on squares (5,5); After placing, go again; First 5-in-a-row loses", "no-turn 2"),
        (
            "Played on squares (4,4); Phase 1: Only black plays, Stalemate after 2 turns; Phase 2: First 4-in-a-row wins",
            "",
        ),
    ]);
}

#[test]
fn a_game_that_is_too_long_gets_no_finding() {
    assert_findings(&[(
        "Played on squares (32,32); Starts on own rows 1 to 2; Moves any distance sideways or backward; \
         Moves 1 step forward from own row 2; 1000 moves per turn; Repetition is allowed; First to reach the far row wins",
        "",
    )]);
}
