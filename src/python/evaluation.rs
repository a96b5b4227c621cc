//! What `hard` thinks of a position.

use pyo3::prelude::*;

use super::search::{Position, duration, value_error};
use super::threads::interruptibly;
use crate::cli::cache;
use crate::engine::Random;

/// The evaluation, as JSON.
#[pyfunction]
pub(super) fn evaluate(py: Python<'_>, state: Position<'_>, seconds: f64, seed: Option<u64>) -> PyResult<String> {
    let (time, (_, view)) = (duration("seconds", seconds)?, state.view_to_move(py));
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    let think = |stop| crate::search::evaluate(&view, time, seed, &stop, &cache::memory());
    let evaluation = interruptibly(py, 0, think)?.ok_or_else(|| {
        let why = match view.seat() {
            None => "the game is over",
            Some(_) if view.known().awaits_chance() => "Chance moves next",
            Some(_) if view.known().awaits_luck() => "Chaos moves next",
            Some(_) => "another seat is to move",
        };
        value_error(format!("cannot evaluate {}: {why}", view.game().title()))
    })?;
    Ok(evaluation.to_json(view.game()).to_string())
}
