//! Write a board game in plain English, then play it, check it, solve it and measure it.

mod board;
mod bundled;
mod engine;
mod language;
mod search;

pub use bundled::{DEFAULT_RULES, bundled_games};
pub use engine::{Game, IllegalMove, Move, Outcome, PlacedPiece, RulesError, State, Verdict, View, lint};
pub use language::{Diagnostic, Severity};
