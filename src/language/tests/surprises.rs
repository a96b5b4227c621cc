//! The warnings about rules that are each right.

use super::START;
use crate::DEFAULT_RULES;
use crate::bundled::GAMES;

fn codes(text: &str) -> String {
    crate::lint(text)
        .iter()
        .filter(|found| !found.is_from_play())
        .map(|found| found.code())
        .collect::<Vec<_>>()
        .join(" ")
}

fn assert_codes(start: &str, cases: &[(&str, &str)]) {
    for (rules, expected) in cases {
        assert_eq!(codes(&format!("{start}{rules}\n")), *expected, "{rules}");
    }
}

#[test]
fn no_bundled_game_has_a_warning() {
    for (name, text) in GAMES {
        assert_eq!(crate::lint(text), [], "{name}");
    }
}

#[test]
fn a_color_named_in_passing_is_no_choice_of_colors() {
    let cases = [
        ("Gray starts on c3", "replaced-color"),
        ("Black moves first; Red starts on c3", "replaced-color"),
        ("The center is exclusive to blue", "replaced-color"),
        ("3-Player; Green is shown as \"G\"", "replaced-color"),
        ("White starts on c3", ""),
        ("3-Player; Pink starts on c3", ""),
        ("Red starts on a1; Blue starts on e5", ""),
        ("Black starts on a1; Gray starts on e5", ""),
        ("Red moves first; Red starts on c3", ""),
    ];
    assert_codes(&format!("{START}First 3 in a row wins\n"), &cases);
}

#[test]
fn a_larger_board_needs_more_pieces() {
    for size in ["(4,4)", "(5,5)", "(4,3)", "(9,9)"] {
        assert_eq!(codes(&DEFAULT_RULES.replace("(3,3)", size)), "pieces-run-out", "{size}");
    }
    let cases = [
        ("", "pieces-run-out"),
        ("Unlimited pieces", ""),
        ("8 of each color start in reserve", ""),
        ("4 of each color start in reserve", ""),
        ("Moves adjacent", ""),
        ("Last to move loses", ""),
        ("Row 4 and column 4 are locked", ""),
    ];
    assert_codes("Like Tic-Tac-Toe\nPlayed on hash (4,4)\n", &cases);
}

#[test]
fn a_piece_must_not_look_like_something_else_on_its_board() {
    let cases = [
        ("Black is shown as \"#\"; a1 is locked", "look-alike"),
        ("Black is shown as \"~\"; a1 is exclusive to white", "look-alike"),
        ("White is shown as \"?\"; a1 is cloaked", "look-alike"),
        ("White is shown as \"░\"; a1 is missing", "look-alike"),
        ("Black is shown as \"*\"; White is shown as \"*\"", "look-alike"),
        ("Black is shown as \"#\"; White is shown as \"?\"", ""),
        ("Black is shown as \"#\"; a1 is exclusive to white", ""),
        ("Black is shown as \"+\"; White is shown as \"X\"", ""),
    ];
    assert_codes(&format!("{START}First 3 in a row wins\n"), &cases);
    assert_eq!(codes("Like Gomoku\nBlack is shown as \"+\""), "look-alike");
}
