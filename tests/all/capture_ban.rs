//! `No move may capture`.

use redscience::{Game, lint};

use crate::library::{after, legal, refusal};

const REASON: &str = "that would capture, and no move may";

fn codes(rules: &str) -> Vec<String> {
    let text = format!("Played on squares (4,4); Unlimited pieces; Captures by flanking\n{rules}");
    lint(&text).iter().map(|found| found.code().to_owned()).collect()
}

#[test]
fn every_way_to_capture_is_forbidden() {
    for (way, attempt) in [
        ("covering", "2-3"),
        ("jumping orthogonally", "2-4"),
        ("flanking", "4"),
        ("touching", "4"),
        ("surrounding", "4"),
        ("making 2-same-color-in-a-row", "1"),
    ] {
        let rules = format!(
            "Played on squares (6); Unlimited pieces; Black starts on (2); White starts on (3); Moves adjacent
             May move while pieces are in reserve; Captures by {way}; Must capture"
        );
        let free = Game::parse(&rules).unwrap().start();
        assert!(free.parse_move(attempt).is_ok() && free.parse_move("6").is_err(), "{way}");
        let banned = Game::parse(&format!("{rules}; No move may capture")).unwrap().start();
        assert_eq!(refusal(&banned, attempt), REASON, "{way}");
        assert!(banned.parse_move("6").is_ok(), "{way}");
    }
}

#[test]
fn the_ban_ends_with_its_phase() {
    let rules = "Played on squares (5); Unlimited pieces; Captures by touching
                 Phase 1: No move may capture; Stalemate after 2 turns\nPhase 2: First to capture 1 piece wins";
    let game = Game::parse(rules).unwrap();
    assert_eq!(legal(&after(&game, "1")), "3 4 5");
    assert!(after(&game, "1 3 2").outcome().unwrap().winners().eq([0]));
}

#[test]
fn it_contradicts_a_duty_to_capture_only_in_the_same_phase() {
    assert_eq!(codes("No move may capture; Every move must capture; Last to move wins"), ["contradiction"]);
    assert_eq!(codes("No move may capture; Last to move wins\nPhase 1: Every move must capture"), ["contradiction"]);
    assert!(codes("Last to move wins\nPhase 1: No move may capture\nPhase 2: Every move must capture").is_empty());
    let variant = Game::parse("Like Reversi; No move may capture").unwrap();
    assert_eq!(variant.start().legal_moves().len(), 60 - 4);
}

#[test]
fn a_goal_of_captures_is_out_of_reach() {
    assert_eq!(codes("No move may capture; First to capture 1 piece wins"), ["nobody-can-win"]);
}
