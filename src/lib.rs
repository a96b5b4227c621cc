//! Write a board game in plain English, then play it, check it, solve it and measure it.

mod board;
mod bundled;
mod cli;
mod draw;
mod engine;
mod language;
mod play;
#[cfg(feature = "python")]
mod python;
mod search;

pub use bundled::{DEFAULT_RULES, bundled_games};
#[doc(hidden)]
pub use cli::run as run_command;
pub use engine::{Game, IllegalMove, Move, Outcome, PlacedPiece, RulesError, State, Verdict, View, lint};
pub use language::{Diagnostic, Severity};
pub use search::analysis::{AnalysisOptions, Report, analyze};
pub use search::solver::{Solution, SolveOptions, Unsolvable, solve};
pub use search::{Bot, UnknownBot};
