//! The fast engine, held against the reference engine and against its own plain paths.

mod agreement;
mod crowded;
pub(crate) mod generator;
mod refusals;
mod secrets;
mod side_by_side;

use super::{Game, Move, Random, State};

pub(super) fn every_bundled_game() -> impl Iterator<Item = Game> {
    crate::bundled_games().map(|name| Game::bundled(name).unwrap_or_else(|| panic!("{name} has errors")))
}

/// How many rule files to make up. `REDSCIENCE_GENERATED` asks for a longer run.
pub(super) fn generated_files() -> u64 {
    std::env::var("REDSCIENCE_GENERATED").ok().and_then(|count| count.parse().ok()).unwrap_or(1200)
}

fn random_move(state: &State, random: &mut Random) -> Option<Move> {
    random.pick(&state.legal_moves())
}

#[test]
fn seeds_give_the_same_numbers_everywhere() {
    // The first output of xoshiro256++ for the state that SplitMix64 makes of 0.
    assert_eq!(Random::new(0).next(), 0x5317_5d61_490b_23df);
    let mut random = Random::new(0);
    assert_eq!([9, 8, 1000].map(|bound| random.below(bound)), [2, 3, 359]);
}
