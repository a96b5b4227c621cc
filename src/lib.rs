//! Write a board, dice or card game in plain English, then play it, check it, solve it and measure it.
//!
//! A [`Game`] is a rule file, checked and compiled. A [`State`] is a position of it, and a [`View`] is what one seat
//! knows of that. [`lint`] finds the mistakes in a file, a [`Bot`] plays, [`solve`] gives exact values, and [`analyze`]
//! reports on a design. Seats count from 0 here, and from 1 in the command and in Python.
//!
//! ```
//! use redscience::{Game, Verdict};
//!
//! let game = Game::parse("Played on squares (5); 3 of each color start in reserve; First 2-in-a-row wins")?;
//! let mut state = game.start();
//! for text in ["3", "2", "4"] {
//!     state.play(state.parse_move(text)?)?;
//! }
//! assert_eq!(state.outcome().map(|outcome| outcome.verdict(0)), Some(Verdict::Win));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A browser and a fuzzer have no command line, which is all that uses some of the library.
#![cfg_attr(any(target_family = "wasm", fuzzing), allow(dead_code, unused_imports))]

mod board;
mod bundled;
mod catalog;
#[cfg(not(any(target_family = "wasm", fuzzing)))]
mod cli;
mod display;
mod draw;
mod engine;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod language;
mod play;
#[cfg(feature = "python")]
mod python;
mod rules;
mod scene;
mod search;
mod sole;
mod studio;
mod trials;
#[cfg(feature = "web")]
mod web;

pub use bundled::{DEFAULT_RULES, bundled_games};
#[cfg(not(any(target_family = "wasm", fuzzing)))]
#[doc(hidden)]
pub use cli::run as run_command;
pub use engine::{
    Cards, Game, IllegalMove, IllegalPosition, Move, Outcome, PlacedPiece, RulesError, State, Verdict, View,
};
pub use language::{Diagnostic, Severity};
pub use search::analysis::{AnalysisOptions, Report, analyze};
pub use search::solver::{Decision, Solution, SolveOptions, Unsolvable, solve};
pub use search::{Bot, UnknownBot};
pub use trials::lint;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
