//! The long calls: bots, the solver and the analysis. They release the GIL, and Ctrl-C stops them.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde_json::json;

use super::game::Game;
use super::state::{State, View};
use super::threads::interruptibly;
use crate::engine::{Random, Verdict};
use crate::search::{BotSpec, Stop};
use crate::{AnalysisOptions, SolveOptions};

pub(super) fn duration(name: &str, seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| PyValueError::new_err(format!("{name} must be a finite number, and not negative")))
}

pub(super) fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A computer player: "random", "easy", "medium", "hard", "hard:N" for N steps of work a move, or "mcts:N" for N
/// simulations. "hard" uses what `redscience learn` has kept.
///
/// With a seed it repeats its moves, unless time ends a search. `seconds` limits the time for each move.
#[pyclass(frozen, module = "redscience")]
pub(super) struct Bot {
    spec: BotSpec,
    inner: Mutex<crate::Bot>,
}

#[derive(FromPyObject)]
pub(super) enum Position<'py> {
    State(PyRef<'py, State>),
    View(PyRef<'py, View>),
}

impl Position<'_> {
    /// Its game, and the view itself or that of the seat to move.
    pub fn view_to_move(self, py: Python<'_>) -> (Py<Game>, crate::View) {
        match self {
            // Chance knows the deck, and does not think.
            Self::State(state) if state.inner.awaits_chance() => (state.game.clone_ref(py), state.inner.revealed()),
            Self::State(state) => (state.game.clone_ref(py), state.inner.view(state.inner.seat().unwrap_or(0))),
            Self::View(view) => (view.game.clone_ref(py), view.inner.clone()),
        }
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed = None, *, seconds = None))]
    fn new(name: &str, seed: Option<u64>, seconds: Option<f64>) -> PyResult<Self> {
        let spec: BotSpec = name.parse().map_err(value_error)?;
        let mut bot = crate::Bot::from_spec(spec, seed.unwrap_or_else(Random::fresh_seed)).with_cache();
        if let Some(seconds) = seconds {
            bot = bot.with_movetime(duration("seconds", seconds)?);
        }
        Ok(Self { spec, inner: Mutex::new(bot) })
    }

    /// A legal move for the seat to move. The bot is shown only what that seat knows.
    ///
    /// Raises ValueError if the game is over.
    fn choose(&self, py: Python<'_>, state: Position<'_>) -> PyResult<Py<PyString>> {
        let (game, view) = state.view_to_move(py);
        let think = |stop| {
            let mut bot = self.inner.lock().unwrap_or_else(PoisonError::into_inner);
            bot.stop_on(stop);
            bot.choose(&view)
        };
        let chosen = match self.spec {
            BotSpec::Random => think(Stop::default()),
            _ if view.known().awaits_chance() => think(Stop::default()),
            BotSpec::Hard => interruptibly(py, 0, think)?,
            _ => interruptibly(py, 1, think)?,
        };
        let reason = if view.outcome().is_some() { "the game is over" } else { "another seat is to move" };
        Ok(game.get().spellings().of(py, chosen.ok_or_else(|| value_error(reason))?)?.clone_ref(py))
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}')", self.spec)
    }
}

/// The solver's answer, as JSON.
#[pyfunction]
pub(super) fn solve(
    py: Python<'_>,
    state: Py<State>,
    all_moves: bool,
    seconds: Option<f64>,
    memory: usize,
) -> PyResult<String> {
    let state = state.try_borrow(py)?.inner.clone();
    let mut options = SolveOptions::new().all_moves(all_moves).memory_limit(memory);
    if let Some(seconds) = seconds {
        options = options.time_limit(duration("seconds", seconds)?);
    }
    let solution = interruptibly(py, 1, |stop| crate::solve(&state, &options.stop_on(stop)))?.map_err(value_error)?;
    let (word, game) = (|value: Option<Verdict>| value.map_or("unknown", Verdict::as_str), state.game());
    let values: serde_json::Map<_, _> =
        solution.values().iter().map(|&(each, value)| (game.notation(each), word(value).into())).collect();
    let best = solution.best().map(|best| game.notation(best));
    let after: serde_json::Map<_, _> =
        solution.expected_after().iter().map(|&(each, worth)| (game.notation(each), worth.into())).collect();
    let fields = json!({
        "value": word(solution.value()), "best": best, "distance": solution.distance(), "values": values,
        "expected": solution.expected(), "expected_after": after, "exploitability": solution.exploitability(),
        "strategy": solution.strategy().iter().map(|decision| decision.to_json(game)).collect::<Vec<_>>(),
    });
    Ok(fields.to_string())
}

/// The report of an analysis, as JSON and as text.
#[pyfunction]
pub(super) fn analyze(
    game: &Bound<'_, Game>,
    games: Option<u64>,
    bot: &str,
    seed: Option<u64>,
    threads: usize,
) -> PyResult<(String, String)> {
    let (py, game) = (game.py(), &game.get().inner);
    let mut options = AnalysisOptions::new().bot(bot).map_err(value_error)?;
    if let Some(games) = games {
        options = options.games(games);
    }
    if let Some(seed) = seed {
        options = options.seed(seed);
    }
    let report = interruptibly(py, threads, |stop| crate::analyze(game, &options.stop_on(stop)))?;
    Ok((serde_json::to_string(&report).map_err(value_error)?, report.to_text(game)))
}
