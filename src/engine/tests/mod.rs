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

use super::{Game, State};

pub(super) fn every_bundled_game() -> impl Iterator<Item = Game> {
    crate::bundled_games().map(|name| Game::bundled(name).unwrap_or_else(|| panic!("{name} has errors")))
}

/// A bundled game by its name, or some rules. Lines that are indented by eight spaces count as not indented.
pub(super) fn game(text: &str) -> Game {
    let parsed = || Game::parse(&text.replace("\n        ", "\n")).unwrap_or_else(|error| panic!("{error}\n{text}"));
    Game::bundled(text).unwrap_or_else(parsed)
}

/// The position after some moves in the standard notation, with spaces between them.
pub(super) fn after(mut state: State, moves: &str) -> State {
    for text in moves.split_whitespace() {
        state.apply(state.parse_move(text).unwrap_or_else(|why| panic!("{text}: {why}\n{}", state.game().text())));
    }
    state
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
