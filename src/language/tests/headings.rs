//! Headings and subjects for several pieces, and for one color.

use super::{assert_same_game, errors, rules};
use crate::language::{check, explain, format};
use crate::rules::{Fate, Power};

const GAME: &str =
    "Played on squares (5,5)\nFirst with no legal move loses\nMan: Starts on own row 2\nKing: Starts on own row 1\n";

fn with(rules: &str) -> String {
    format!("{GAME}{rules}\n")
}

#[test]
fn a_list_gives_each_piece_the_rules() {
    let apart = with("Man: Moves adjacent; Captures by covering\nKing: Moves adjacent; Captures by covering");
    for together in [
        "Man and King: Moves adjacent; Captures by covering",
        "King, Man:\n  Moves adjacent\n  Captures by covering",
        "Men and Kings move adjacent, men and kings capture by covering",
    ] {
        assert_same_game(&with(together), &apart);
    }
}

#[test]
fn a_fault_under_a_list_is_reported_once() {
    assert_eq!(errors(&with("Man and King: Moves adjacent from row 9")), [(5, "off-board".to_owned())]);
    assert_eq!(errors(&with("Man and King: Captures by covering")).len(), 1);
    assert_eq!(check(&with("Man and King: Moves adjacent; Moves adjacent")).diagnostics.len(), 1);
}

#[test]
fn a_list_begins_its_line_and_has_only_pieces() {
    for heading in ["Option to pass; Man and King", "Man and Men", "Black and White"] {
        assert_eq!(errors(&with(&format!("{heading}: Moves adjacent"))), [(5, "bad-heading".to_owned())]);
    }
    assert_same_game(&with("Swap rule, King: Moves adjacent"), &with("Swap rule\nKing: Moves adjacent"));
}

#[test]
fn a_game_has_up_to_32_kinds_of_piece() {
    let game = |count: u8| {
        let names: Vec<String> =
            (0..count).map(|it| format!("Q{}{}q", char::from(b'a' + it / 8), char::from(b'a' + it % 8))).collect();
        format!("Played on squares (5,5)\n{}: 1 of each color starts in reserve", names.join(", "))
    };
    assert_eq!(rules(&game(32)).pieces.len(), 32);
    assert_eq!(errors(&game(33)), [(2, "over-limit".to_owned())]);
}

#[test]
fn a_color_heading_confines_a_rule() {
    let standard = with("King: Moves adjacent\nBlack: Man: Moves 1 step forward");
    let game = rules(&standard);
    let moves = |player: usize| game.pieces_of(player).iter().map(|piece| piece.moves.len()).collect::<Vec<_>>();
    assert_eq!((moves(0), moves(1), game.pieces[0].moves.len()), (vec![1, 1], vec![0, 1], 1));
    for other in
        ["Man: Black: Moves 1 step forward", "Black men move 1 step forward", "Black:\n  Men move 1 step forward"]
    {
        assert_same_game(&with(&format!("King: Moves adjacent\n{other}")), &standard);
    }
    let told: Vec<String> = explain(&game).into_iter().flat_map(|section| section.points).collect();
    assert!(told.iter().any(|point| point.starts_with("Black only: ") && point.contains("forward")), "{told:?}");
}

#[test]
fn colors_may_differ_where_one_color_may_not() {
    let flanks = "All pieces: Moves adjacent; Captures by flanking\nBlack: Man: Captives are converted\n";
    let game = rules(&with(&format!("{flanks}White: Man: Captives are reincarnated")));
    assert_eq!([0, 1].map(|player| game.pieces_of(player)[0].captives), [Fate::Converted, Fate::Reincarnated]);
    assert_eq!(errors(&with(&format!("{flanks}Man: Captives are reincarnated"))), [(7, "contradiction".to_owned())]);
}

#[test]
fn one_color_may_supply_what_a_rule_needs() {
    let game = rules(&with(
        "All pieces: Moves adjacent; Captures by covering\nBlack: King: Is royal\nFirst to be checkmated loses",
    ));
    assert_eq!([0, 1].map(|player| game.pieces_of(player)[1].has(Power::Royal)), [true, false]);
}

#[test]
fn a_fault_is_not_repeated_for_each_color() {
    let text = with(
        "Black: King: Moves adjacent from row 8\nMan: Moves adjacent from row 9\nBlack:\n  Man: White starts on c3",
    );
    assert_eq!(
        errors(&text),
        [(5, "off-board"), (6, "off-board"), (8, "wrong-heading")].map(|(line, code)| (line, code.to_owned()))
    );
}

#[test]
fn after_a_check_on_its_line_a_color_holds_only_checks() {
    let check = "First to reach c3 wins";
    assert!(rules(&with(&format!("Black: {check}; Moves adjacent"))).pieces_by_player.is_empty());
    assert!(!rules(&with(&format!("Black: Moves adjacent; {check}"))).pieces_by_player.is_empty());
    let indented = with(&format!("Black:\n  {check}; Moves adjacent"));
    assert_same_game(&format(&indented).unwrap(), &indented);
}

#[test]
fn formatting_keeps_lists_and_colors() {
    let formatted = format(&with("men and kings move adjacent\nblack kings move linear")).unwrap();
    assert!(formatted.contains("\nMan and King: Moves adjacent\nBlack:\n  King: Moves "), "{formatted}");
}
