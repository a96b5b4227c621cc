//! The compiled side of `redscience.vector.VectorEnv`: many games, stepped together without the GIL.

use std::sync::Arc;

use numpy::{PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::IllegalMove;
use super::encoding::{self, flat};
use super::search::value_error;
use super::threads::thread_pool;
use crate::engine::encoding::{Encoding, Episode, Share};
use crate::engine::{Random, State};

/// Waking a thread takes longer than stepping fewer games.
const LEAST_GAMES_A_THREAD: usize = 32;
/// So that a thread whose games are quick can take over some of another's.
const SHARES_A_THREAD: usize = 4;

/// The threads of one process. A child that `multiprocessing` has forked has the pool, but none of its threads.
struct Workers {
    pool: ThreadPool,
    process: u32,
}

/// Games that are stepped together.
#[pyclass(module = "redscience._native")]
pub(super) struct Games {
    encoding: Arc<Encoding>,
    start: State,
    episodes: Vec<Episode>,
    threads: usize,
    workers: Option<Workers>,
}

/// The observations, masks, seats, rewards and ends.
type Arrays<'py> = (
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, i64>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, u8>,
);

#[pymethods]
impl Games {
    /// `threads` is 0 for all cores.
    #[new]
    fn new(encoding: &encoding::Encoding, count: usize, threads: usize) -> Self {
        let (encoding, cores) =
            (Arc::clone(&encoding.inner), std::thread::available_parallelism().map_or(1, usize::from));
        let start = encoding.game().start();
        let episodes = (0..count).map(|_| Episode::new(&start)).collect();
        let threads = if threads == 0 { cores } else { threads }.min(count / LEAST_GAMES_A_THREAD);
        Self { episodes, encoding, start, threads, workers: None }
    }

    /// Gives each game its stream of luck.
    fn seed(&mut self, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(Random::fresh_seed);
        (0..).zip(&mut self.episodes).for_each(|(index, episode)| episode.random = Random::stream(seed, index));
    }

    /// Takes an action in each game, or without any starts them all anew, and fills the arrays.
    fn advance(
        &mut self,
        py: Python<'_>,
        actions: Option<PyReadonlyArray1<'_, i64>>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        if let Some(actions) = &actions {
            self.choose(actions.as_slice()?)?;
        }
        self.start_workers()?;
        let (encoding, start, count, anew) = (&*self.encoding, &self.start, self.episodes.len(), actions.is_none());
        let all = Share {
            episodes: &mut self.episodes,
            observations: flat(&mut arrays.0, count * encoding.size())?,
            masks: flat(&mut arrays.1, count * encoding.moves().len())?,
            seats: flat(&mut arrays.2, count)?,
            rewards: flat(&mut arrays.3, count * encoding.agents())?,
            done: flat(&mut arrays.4, count)?,
        };
        let (pool, threads) = (self.workers.as_ref().map(|workers| &workers.pool), self.threads);
        let advanced = py.detach(|| match pool {
            None => all.advance(encoding, start, anew),
            Some(pool) => {
                let shares: Vec<Share> = all.split(count.div_ceil(threads * SHARES_A_THREAD), encoding).collect();
                pool.install(|| shares.into_par_iter().try_for_each(|share| share.advance(encoding, start, anew)))
            }
        });
        advanced.map_err(|cause| PyRuntimeError::new_err(cause.to_string()))
    }
}

impl Games {
    /// Finds each game's move before any is made, so that an illegal action changes nothing.
    fn choose(&mut self, actions: &[i64]) -> PyResult<()> {
        if actions.len() != self.episodes.len() {
            return Err(value_error(format!("there are {} games, but {} actions", self.episodes.len(), actions.len())));
        }
        for (index, (episode, &action)) in self.episodes.iter_mut().zip(actions).enumerate() {
            if !u32::try_from(action).is_ok_and(|action| episode.choose(&self.encoding, action)) {
                return Err(match episode.has_started() {
                    true => refusal(&self.encoding, index, action),
                    false => PyRuntimeError::new_err("call reset before step"),
                });
            }
        }
        Ok(())
    }

    fn start_workers(&mut self) -> PyResult<()> {
        if self.threads > 1 {
            self.forget_inherited_workers();
            if self.workers.is_none() {
                self.workers = Some(Workers { pool: thread_pool(self.threads)?, process: std::process::id() });
            }
        }
        Ok(())
    }

    /// Dropping them could wait for a lock that no thread is left to give back.
    fn forget_inherited_workers(&mut self) {
        std::mem::forget(self.workers.take_if(|workers| workers.process != std::process::id()));
    }
}

impl Drop for Games {
    fn drop(&mut self) {
        self.forget_inherited_workers();
    }
}

fn refusal(encoding: &Encoding, index: usize, action: i64) -> PyErr {
    let why = match usize::try_from(action).ok().and_then(|action| encoding.moves().get(action)) {
        Some(&chosen) => format!("action {action}, `{}`, is illegal", encoding.game().notation(chosen)),
        None => format!("there is no action {action}: the actions are 0 to {}", encoding.moves().len() - 1),
    };
    IllegalMove::new_err(format!("in game {index}, {why}"))
}
