//! Matches between agents, and comparisons of variants.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use serde_json::json;

use super::IllegalMove;
use super::game::Game;
use super::search::{duration, value_error};
use super::state::View;
use super::threads::{Caller, attending};
use crate::cli::cache;
use crate::cli::contender::built_in_bot;
use crate::cli::matches::USUAL_GAMES;
use crate::cli::move_arguments::opening;
use crate::draw::{Medium, entrant_name};
use crate::engine::{self, Move, Random};
use crate::language::source::excerpt;
use crate::play::{log_line, read_written};
use crate::search::comparison::{self, Comparison, Variant};
use crate::search::length::move_limit;
use crate::search::{Bot, BotSpec, Bout, Contestant, Match, Schedule};

enum Entrant {
    BuiltIn(BotSpec),
    Agent(Arc<Agent>),
}

/// One seat's player for one game.
enum Player<'a> {
    BuiltIn(Box<Bot>),
    Agent {
        agent: &'a Arc<Agent>,
        caller: &'a Caller,
        /// The rest of a chain that it has given as one move, the next last.
        ahead: Vec<Move>,
    },
}

/// A callable from a view to a move.
struct Agent {
    name: String,
    callable: Py<PyAny>,
    game: Py<Game>,
}

impl Agent {
    fn moves(&self, py: Python<'_>, view: engine::View, seat: usize) -> PyResult<Vec<Move>> {
        let known = view.known().clone();
        let answer = self.callable.bind(py).call1((View {
            game: self.game.clone_ref(py),
            inner: view,
            player: known.player_in(seat),
        },))?;
        let text: String = answer.extract().map_err(|_| {
            PyTypeError::new_err(format!("{} must return a move as a string, not {}", self.name, answer.get_type()))
        })?;
        read_written(&known, &text)
            .map_err(|reason| IllegalMove::new_err(format!("{} cannot play `{}`: {reason}", self.name, excerpt(&text))))
    }
}

impl Contestant for Player<'_> {
    fn choose(&mut self, view: &engine::View, _: &[Move]) -> Result<Move, String> {
        let chosen = match self {
            Self::BuiltIn(bot) => bot.choose(view),
            Self::Agent { agent, caller, ahead } => {
                ahead.pop().filter(|&next| view.known().is_legal(next)).or_else(|| {
                    let (agent, view, seat) = (Arc::clone(agent), view.clone(), view.seat()?);
                    *ahead = caller.ask(move |py| agent.moves(py, view, seat))?;
                    ahead.reverse();
                    ahead.pop()
                })
            }
        };
        chosen.ok_or_else(|| "gave no move".to_owned())
    }
}

#[derive(FromPyObject)]
pub(super) struct MatchOptions {
    games: Option<u64>,
    seed: Option<u64>,
    seconds: Option<f64>,
    openings: Vec<String>,
    threads: usize,
    keeps_games: bool,
}

/// The standings as JSON and as text, and a line of JSON for each game that is kept. An entrant is a name, with a
/// callable unless that is a built-in bot's.
#[pyfunction]
pub(super) fn play_match(
    game: &Bound<'_, Game>,
    entrants: Vec<(String, Option<Py<PyAny>>)>,
    options: MatchOptions,
) -> PyResult<(String, String, Vec<String>)> {
    let MatchOptions { games, seed, seconds, openings, threads, keeps_games } = options;
    let (py, shared, game) = (game.py(), game.as_unbound(), &game.get().inner);
    let names: Vec<String> = entrants.iter().map(|(name, _)| name.clone()).collect();
    let entered = entrants.into_iter().enumerate().map(|(place, (name, callable))| match callable {
        Some(callable) => Ok(Entrant::Agent(Arc::new(Agent {
            name: entrant_name(&names, place),
            callable,
            game: shared.clone_ref(py),
        }))),
        None => name.parse().map(Entrant::BuiltIn).map_err(value_error),
    });
    let entered: Vec<Entrant> = entered.collect::<PyResult<_>>()?;
    let read = |moves: &String| {
        opening(game, std::slice::from_ref(moves))
            .map_err(|why| IllegalMove::new_err(format!("in the opening `{}`, {why}", excerpt(moves))))
    };
    let openings = openings.iter().map(read).collect::<PyResult<_>>()?;
    let schedule = &Schedule::new(game, names.len(), openings, games, USUAL_GAMES).map_err(value_error)?;
    let movetime = seconds.map(|seconds| duration("seconds", seconds)).transpose()?;
    let (seed, rules, lines) = (seed.unwrap_or_else(Random::fresh_seed), game.whole_text(), Mutex::new(Vec::new()));
    // An agent may keep notes or draw random numbers of its own, so it is given one game after another.
    let threads = if entered.iter().any(|it| matches!(it, Entrant::Agent(_))) { 1 } else { threads };
    let memory = cache::memory();
    let standings = attending(py, threads, |stop, caller| {
        let enter = |place: usize, seed| match &entered[place] {
            Entrant::BuiltIn(spec) => Player::BuiltIn(built_in_bot(*spec, seed, movetime, &stop, &memory).into()),
            Entrant::Agent(agent) => Player::Agent { agent, caller, ahead: Vec::new() },
        };
        let announce = |bout: &Bout| {
            let line = keeps_games.then(|| (bout.index, log_line(game, &rules, &names, bout)));
            lines.lock().unwrap_or_else(PoisonError::into_inner).extend(line);
        };
        Match {
            game,
            schedule,
            seed,
            move_limit: move_limit(game, &stop),
            stop: &stop,
            enter: &enter,
            announce: &announce,
        }
        .play()
    })?;
    let mut lines = lines.into_inner().unwrap_or_else(PoisonError::into_inner);
    lines.sort_unstable();
    let lines = lines.into_iter().map(|(_, line)| line).collect();
    Ok((standings.to_json(&names, seed).to_string(), standings.to_text(game, &names), lines))
}

/// The games that sentences with choices make, each with its name.
#[pyfunction]
pub(super) fn variants(games: Vec<PyRef<'_, Game>>, patterns: Vec<String>) -> PyResult<Vec<(String, Game)>> {
    let games = games.iter().map(|game| Variant { name: game.inner.title(), game: game.inner.clone() }).collect();
    let variants = comparison::variants(games, &patterns).map_err(value_error)?;
    Ok(variants.into_iter().map(|Variant { name, game }| (name, Game::new(game))).collect())
}

/// All the forms of the comparison of these reports, as JSON. They come with their names, and as JSON too.
#[pyfunction]
pub(super) fn compare(reports: Vec<(String, String)>) -> PyResult<String> {
    let read = |(name, report): (String, String)| Ok((name, serde_json::from_str(&report).map_err(value_error)?));
    let comparison = Comparison::of(reports.into_iter().map(read).collect::<PyResult<_>>()?);
    let forms = json!({
        "details": comparison.to_json(), "findings": comparison.findings(), "text": comparison.to_text(Medium::PLAIN),
        "csv": comparison.to_csv(), "html": comparison.to_html(),
    });
    Ok(forms.to_string())
}
