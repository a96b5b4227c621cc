//! The fast engine, held against the reference engine and against its own plain paths.

mod agreement;
mod boards;
mod contact;
mod crowded;
mod duels;
mod fairness;
pub(crate) mod generator;
mod hidden_cards;
mod made_up;
mod refusals;
mod secrets;
mod side_by_side;

use super::{Game, Move, Random, State};

pub(super) fn every_bundled_game() -> impl Iterator<Item = Game> {
    crate::bundled_games().map(|name| Game::bundled(name).unwrap_or_else(|| panic!("{name} has errors")))
}

/// The seeds of the rule files to make up. `REDSCIENCE_GENERATED` asks for a longer run, as `100000` or `5000..7000`.
fn generated_seeds() -> std::ops::Range<u64> {
    let Ok(asked) = std::env::var("REDSCIENCE_GENERATED") else { return 0..1200 };
    let (first, end) = asked.split_once("..").unwrap_or(("0", &asked));
    let [first, end] = [first, end].map(|it| it.parse().expect("REDSCIENCE_GENERATED is a number or a range"));
    first..end.max(first)
}

/// How many rule files to make up.
pub(super) fn generated_files() -> u64 {
    generated_seeds().count() as u64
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
