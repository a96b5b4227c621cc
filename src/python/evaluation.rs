//! What `hard` thinks of a position.

use std::collections::HashMap;

use pyo3::prelude::*;
use serde_json::json;

use super::search::{Position, duration, interruptibly, value_error};
use crate::engine::{Move, Random, Verdict};
use crate::search::{BotSpec, Valued};

/// The evaluation, as JSON.
#[pyfunction]
pub(super) fn evaluate(py: Python<'_>, state: Position<'_>, seconds: f64, seed: Option<u64>) -> PyResult<String> {
    let (time, (_, view)) = (duration("seconds", seconds)?, state.view_to_move(py));
    let memory = crate::Bot::from_spec(BotSpec::Hard, 0).with_cache().memory().cloned().unwrap_or_default();
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    let think = |stop| crate::search::evaluate(&view, time, seed, &stop, &memory);
    let evaluation = interruptibly(py, 0, think)?.ok_or_else(|| {
        let why = match view.seat() {
            None => "the game is over",
            Some(_) if view.known().awaits_chance() => "Chance moves next",
            Some(_) if view.known().awaits_luck() => "Chaos moves next",
            Some(_) => "another seat is to move",
        };
        value_error(format!("cannot evaluate {}: {why}", view.game().title()))
    })?;
    let (game, number) = (view.game(), |numbers: &HashMap<Move, f64>, chosen| numbers.get(&chosen).copied());
    let of_move = |&Valued { chosen, value, exact }: &Valued| {
        json!({
            "move": game.notation(chosen), "value": value, "exact": exact.map(Verdict::as_str),
            "score": number(&evaluation.scores, chosen), "probability": number(&evaluation.mix, chosen),
        })
    };
    let fields = json!({
        "seat": evaluation.seat + 1,
        "value": evaluation.best.value,
        "exact": evaluation.exact().map(Verdict::as_str),
        "best": game.notation(evaluation.best.chosen),
        "line": evaluation.line.iter().map(|&chosen| game.notation(chosen)).collect::<Vec<_>>(),
        "moves": evaluation.moves.iter().map(of_move).collect::<Vec<_>>(),
    });
    Ok(fields.to_string())
}
