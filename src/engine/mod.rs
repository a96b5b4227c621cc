//! Plays by [`Rules`](crate::rules::Rules): a compiled [`Game`], its [`State`]s and their [`Move`]s.

mod about;
#[cfg(any(test, feature = "python"))]
pub(crate) mod actions;
mod agenda;
mod attempt;
mod cards;
mod counters;
mod counts;
#[cfg(feature = "python")]
pub(crate) mod encoding;
mod events;
mod fast;
mod fen;
mod game;
mod images;
mod letters;
mod moves;
mod notation;
mod outcome;
mod perft;
mod poses;
mod progress;
mod random;
mod reference;
mod refusal;
mod roll;
mod setup;
mod sight;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod view;

pub(crate) use attempt::Attempt;
pub use cards::Cards;
pub(crate) use cards::{Backs, Bet, CardState, Destination, Entry, Layout, News, PokerHand, Promise, UNSEEN};
#[cfg(feature = "python")]
pub(crate) use cards::{DealSoFar, seen};
pub(crate) use counters::{Choosing, EffectChoice};
pub(crate) use events::Event;
pub(crate) use fast::{Cell, Changes, Key, Keys};
pub use fen::IllegalPosition;
pub(crate) use game::lint_without_trials;
pub use game::{Game, RulesError};
pub use moves::Move;
pub(crate) use moves::MoveKind;
pub(crate) use outcome::{Ending, Stalemate};
pub use outcome::{Outcome, Verdict};
pub(crate) use random::{Random, mix};
pub use refusal::IllegalMove;
pub(crate) use roll::Roll;
pub(crate) use setup::Setup;
pub(crate) use state::Occupant;
pub use state::{PlacedPiece, State};
use turn::Stage;
pub(crate) use turn::Step;
pub(crate) use view::Held;
pub use view::View;

// It is part of an event.
pub(crate) use crate::rules::Fate;
