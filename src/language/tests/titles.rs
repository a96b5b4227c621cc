//! Words that were a title or a name before they were a rule.

use super::{START, assert_same_game, rules};
use crate::language::parser::first_edition;
use crate::language::{Library, check, parse};

#[test]
fn a_new_sentence_above_an_old_game_is_its_title() {
    for title in [
        "Kings are royal",
        "No Move May Capture",
        "Without Queens",
        "Castles with Rooks",
        "Men and Kings: Move Adjacent",
    ] {
        let checked = check(&format!("{title}\n\n{START}Last to move wins"));
        assert_eq!(checked.rules.unwrap().title.as_deref(), Some(title));
        assert_eq!(checked.diagnostics.iter().map(|found| found.code()).collect::<Vec<_>>(), ["title-or-rule"]);
    }
}

#[test]
fn above_a_new_or_incomplete_game_it_is_a_rule() {
    let start = "Played on squares (5,5)\nKing: Moves adjacent; Captures by covering\n";
    for rest in
        ["King: Starts on own row 1", "King: Black starts on a1; White starts on e5\nFirst to be checkmated loses"]
    {
        assert_same_game(&format!("Kings are royal\n\n{start}{rest}"), &format!("{start}{rest}\nKings are royal"));
    }
    assert_eq!(rules(&format!("The home row holds Kings\n\n{start}")).title, None);
}

#[test]
fn what_was_never_a_title_does_not_become_one() {
    for line in ["Last to move wins", "Lsat to move wins", "King: Movs adjacent", "No move may capture"] {
        assert!(parse(&format!("{line}\n\n{START}")).0.title.is_none(), "{line}");
    }
}

#[test]
fn a_comma_ends_a_rule_where_it_always_did() {
    let game = |joint: &str| {
        format!(
            "Played on squares (5,5)\nEach player has 2 pieces\nMoves 1 step forward{joint} left and right are locked"
        )
    };
    assert_same_game(&game(","), &game(";"));
}

#[test]
fn a_name_hides_a_built_in_word_only_where_it_can_stand() {
    let game = |name: &str| {
        format!("Played on squares (5,5)\n{name}: Starts on own row 1; Moves like a king\nFirst with no {name} loses")
    };
    for name in ["King", "Placement", "Check", "Royal"] {
        assert_eq!(rules(&game(name)).pieces[0].moves, rules(&game("Man")).pieces[0].moves);
    }
}

#[test]
fn the_first_edition_tells_old_from_new() {
    assert!(first_edition::reads("King: Moves 1 step forward; Becomes Man on row 1, 2-Player"));
    for new in ["Starts on row 1", "Captures Kings by covering", "Moves 1 step left", "Black men move adjacent"] {
        assert!(!first_edition::reads(new), "{new}");
    }
}

#[test]
fn a_rule_that_a_color_heading_gave_way_to_holds_for_all() {
    let game = |rest: &str| format!("Played on squares (5,5)\nEach player has 2 pieces\n{rest}First to reach top wins");
    assert_same_game(&game("Black: Moves adjacent\n  "), &game("Moves adjacent\nBlack: "));
    assert!(!rules(&game("Black: Moves adjacent\nBlack: ")).pieces_by_player.is_empty());
}

#[test]
fn a_first_line_that_may_be_a_rule_never_passes_in_silence() {
    let game =
        |first: &str| crate::Game::parse_standard(&format!("{first}\n\n{START}Last to move wins"), Library::BUNDLED);
    for first in ["No swap rule", "No diagonal moves", "Men capture backward"] {
        assert!(game(first).is_err(), "{first}");
    }
    for first in
        ["Kings move 2 or more steps forward", "Two people", "Forced Captures", "Passing Is Allowed", "7x7 Board"]
    {
        assert_eq!(game(first).unwrap().warnings()[0].code(), "title-or-rule", "{first}");
    }
    for title in ["Connect Four", "Five in a Row", "Three Player Gomoku", "Nine Men's Morris", "My game", "Solitaire"] {
        let game = game(title).unwrap();
        assert_eq!((game.title().as_str(), game.warnings()), (title, &[][..]));
    }
}
