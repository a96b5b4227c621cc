//! The compiled part of the Python package, `redscience._native`. The rest is in `python/redscience`.

mod cards;
mod checkpoints;
mod contests;
mod counts;
mod encoding;
mod evaluation;
mod game;
mod records;
mod search;
mod state;
mod threads;
mod vector;

use std::ffi::OsString;

use pyo3::prelude::*;

pyo3::import_exception!(redscience._errors, IllegalMove);
pyo3::import_exception!(redscience._errors, IllegalPosition);
pyo3::import_exception!(redscience._errors, RulesError);

/// Runs the `redscience` command, and returns its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| crate::run_command(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::contests::{compare, play_match, variants};
    #[pymodule_export]
    use super::encoding::Encoding;
    #[pymodule_export]
    use super::evaluation::evaluate;
    #[pymodule_export]
    use super::game::{Game, bundled_games, lint, load, parse};
    #[pymodule_export]
    use super::records::{read_record, write_record};
    #[pymodule_export]
    use super::run_command;
    #[pymodule_export]
    use super::search::{Bot, analyze, solve};
    #[pymodule_export]
    use super::state::{State, View};
    #[pymodule_export]
    use super::vector::Games;

    #[pymodule_export]
    const MAX_RECORD_BYTES: usize = crate::play::MAX_RECORD_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
