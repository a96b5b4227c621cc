//! Write a board game in plain English, then play it, check it, solve it and measure it.

mod board;
mod bundled;
mod language;

pub use bundled::{DEFAULT_RULES, bundled_games};
pub use language::{Diagnostic, Severity};
