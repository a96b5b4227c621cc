//! The runs of a duel, held against its moves one by one.

use super::agreement::assert_sound;
use crate::engine::{Game, Random};

const STONES: &str = "Unlimited black and white start in reserve";
const DISCS: &str = "Black starts on b3 and c2; White starts on b2 and c3; Captures by flanking; Captives are converted
    Every move must capture; Most pieces wins";
const PAWNS: &str = "Starts on own rows 1 to 2; Moves 1 step forward or diagonally forward
    Captures by covering 1 step diagonally forward";
const HEX: &str = "Black: First to connect the bottom edge and the top edge wins
White: First to connect the left edge and the right edge wins";

fn duels() -> Vec<String> {
    vec![
        "Played on hash (3,3); 3 black and 1 white start in reserve; First 3-in-a-row wins".to_owned(),
        format!("Played on stacks (5,4); {STONES}; First 4-in-a-row loses; Stalemate after 17 turns"),
        format!("Played on squares (4,4); {STONES}; First 4-in-a-row wins; First 3-in-a-row loses; Option to swap"),
        format!("Played on stacks (8,8); {STONES};  First 6-in-a-row wins"),
        format!("Played on stacks (10,6); {STONES}; First 4-in-a-row wins"),
        format!("Played on stacks (9,9); {STONES}; First 5-in-a-row wins"),
        format!("Played on squares (32,4); {STONES}; First exactly 4-in-a-row wins"),
        format!("Played on hexagons (5,5); {STONES}\n{HEX}"),
        format!("Played on hexagons (9,9); {STONES}; Option to swap\n{HEX}"),
        format!("Played on squares (12,12); {STONES}; First to connect the left edge and the right edge wins"),
        format!("Played on squares (4,4); {STONES}; {DISCS}"),
        format!("Played on squares (8,8); 9 black and 20 white start in reserve; {DISCS}"),
        format!("Played on squares (21,3); {STONES}; {DISCS}"),
        format!("Played on squares (9,9); {STONES}; {DISCS}"),
        format!("Played on squares (4,5); {PAWNS}; First to reach the far row wins"),
        format!("Played on squares (4,6); {PAWNS}; First to capture 3 pieces wins"),
        format!("Played on squares (3,6); {PAWNS}; First with fewer than 4 pieces loses; Most captures wins"),
        format!("Played on squares (9,9); {PAWNS}; Most captures wins"),
    ]
}

#[test]
fn duels_agree_with_the_reference_and_runs_with_single_moves() {
    for rules in duels() {
        let game = Game::parse(&rules).unwrap_or_else(|error| panic!("{rules}\n{error}"));
        assert_sound(&game, 1, 1);
        let mut runs = 0;
        for (seed, stretch) in (0..40).zip([2, 3, 7, 1_000].into_iter().cycle()) {
            let (mut at_once, mut random) = (game.start(), Random::new(seed));
            at_once.play_out(&mut random, seed % 3);
            while at_once.outcome().is_none() {
                runs += u32::from(at_once.machine.is_in_a_duel());
                let (mut singly, mut same) = (at_once.clone(), random.clone());
                for _ in 0..at_once.play_out(&mut random, stretch) {
                    singly.play_out(&mut same, 1);
                }
                assert!(at_once == singly, "seed {seed}\n{rules}");
            }
        }
        assert!(runs > 0, "no duel:\n{rules}");
    }
}
