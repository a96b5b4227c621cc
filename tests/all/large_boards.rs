//! Check on boards that are too large for tables, where the engine has shortcuts of its own.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use redscience::{Game, State};

const WAYS: [&str; 5] = [
    "up to 3 steps in any direction",
    "any distance orthogonally over 1 piece",
    "by leaping (2,1) repeatedly",
    "1 step orthogonally then 1 step diagonally outward",
    "as far as possible in any direction",
];

fn legal(state: &State) -> BTreeSet<String> {
    state.legal_moves().into_iter().map(|legal| state.game().notation(legal)).collect()
}

/// Six kings a side on 8 by 8 spots, which may be the corner of a larger board.
fn six_kings(board: &str, way: &str) -> State {
    let rules = format!(
        "{board}
King: Black starts on a1 to c2; White starts on f7 to h8; Moves adjacent; Captures by covering; Is royal
Lion: Black starts on a6; White starts on h3; Moves adjacent; Captures by covering {way}
Repetition is allowed
First to be checkmated loses"
    );
    Game::parse(&rules).unwrap().start()
}

#[test]
fn many_kings_have_the_moves_that_they_have_on_a_small_board() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for way in WAYS {
        let large = "Played on squares (20,20)\nRows 9 to 20 are missing\nColumns 9 to 20 are missing";
        let mut states = ["Played on squares (8,8)", large].map(|board| six_kings(board, way));
        assert!(!legal(&states[0]).is_empty(), "{way}");
        for _ in 0..150 {
            assert_eq!(legal(&states[0]), legal(&states[1]), "{way}: {}", states[0].position());
            let Some(text) = legal(&states[0]).into_iter().choose(&mut random) else { break };
            states.iter_mut().for_each(|state| state.play(state.parse_move(&text).unwrap()).unwrap());
        }
    }
}

/// To ask each enemy about each king would take minutes.
#[test]
fn hundreds_of_royal_sliders_in_check_have_no_move() {
    let rules = "Played on squares (32,32)
King: Starts on own rows 1 to 8; Moves any distance orthogonally; Captures by covering; Is royal
First to be checkmated loses";
    assert!(redscience::lint(rules).iter().any(|found| found.code() == "nobody-can-move"));
}
