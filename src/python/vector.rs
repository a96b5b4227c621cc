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
use crate::engine::encoding::{Encoding, NoAction, Scratch};
use crate::engine::{Move, Random, State, Verdict};

/// Waking a thread takes longer than stepping fewer games.
const LEAST_GAMES_A_THREAD: usize = 32;
/// So that a thread whose games are quick can take over some of another's.
const SHARES_A_THREAD: usize = 4;

/// One game after another, with its own stream of luck.
struct Episode {
    state: State,
    random: Random,
    has_luck: bool,
    /// The seat to move, if the game is not over.
    seat: Option<usize>,
    /// The legal moves, and the action of each. A game that luck has decided at once has only the idle action.
    legal: Vec<Move>,
    actions: Vec<u32>,
    /// The index of the one that is to be made.
    chosen: usize,
}

impl Episode {
    fn restart(&mut self, start: &State) {
        self.state.clone_from(start);
        self.let_luck_move();
    }

    #[inline]
    fn let_luck_move(&mut self) {
        while self.has_luck && self.state.awaits_luck() {
            self.state.list_moves(&mut self.legal);
            // The order of a list depends on the build of the engine, and a seed has to repeat on any machine.
            self.legal.sort_unstable();
            self.state.apply(self.legal[self.random.below(self.legal.len())]);
        }
        self.seat = self.state.seat();
    }

    /// Makes the chosen move, and says whether the game is then over.
    #[inline]
    fn step(&mut self) -> bool {
        if self.seat.is_some() {
            self.state.apply(self.legal[self.chosen]);
            self.let_luck_move();
        }
        self.seat.is_none()
    }

    fn reward(&self, seat: usize) -> f32 {
        let by_verdict = || match self.state.outcome().map(|outcome| outcome.verdict(seat)) {
            Some(Verdict::Win) => 1.0,
            Some(Verdict::Loss) => -1.0,
            Some(Verdict::Draw) | None => 0.0,
        };
        self.state.stake_of(seat).map_or_else(by_verdict, |score| score as f32)
    }

    /// Lists the legal actions, and sets them in `mask`.
    #[inline]
    fn list(&mut self, encoding: &Encoding, mask: &mut [u8]) -> Result<(), NoAction> {
        self.state.list_moves(&mut self.legal);
        if self.seat.is_none() {
            self.legal.push(encoding.moves()[encoding.idle_action()]);
        }
        self.actions.clear();
        for &legal in &self.legal {
            let action = encoding.action(legal)?;
            mask[action] = 1;
            self.actions.push(action as u32);
        }
        Ok(())
    }
}

/// Some of the games, with their rows of each array.
struct Share<'a> {
    episodes: &'a mut [Episode],
    observations: &'a mut [f32],
    masks: &'a mut [u8],
    seats: &'a mut [i64],
    rewards: &'a mut [f32],
    done: &'a mut [u8],
}

impl<'a> Share<'a> {
    /// Splits it into shares of so many games.
    fn split(self, games: usize, encoding: &Encoding) -> Vec<Self> {
        let mut rest = self;
        let mut shares = Vec::new();
        while !rest.episodes.is_empty() {
            let count = games.min(rest.episodes.len());
            shares.push(Self {
                episodes: take(&mut rest.episodes, count),
                observations: take(&mut rest.observations, count * encoding.size()),
                masks: take(&mut rest.masks, count * encoding.moves().len()),
                seats: take(&mut rest.seats, count),
                rewards: take(&mut rest.rewards, count * encoding.agents()),
                done: take(&mut rest.done, count),
            });
        }
        shares
    }

    /// Makes each game's chosen move, or with `anew` starts it again, and fills in its rows.
    fn advance(self, encoding: &Encoding, start: &State, anew: bool) -> Result<(), NoAction> {
        let (size, actions, agents) = (encoding.size(), encoding.moves().len(), encoding.agents());
        let mut scratch = Scratch::default();
        self.masks.fill(0);
        self.rewards.fill(0.0);
        for (index, episode) in self.episodes.iter_mut().enumerate() {
            let is_done = !anew && episode.step();
            if is_done {
                (0..agents).for_each(|seat| self.rewards[index * agents + seat] = episode.reward(seat));
            }
            if is_done || anew {
                episode.restart(start);
            }
            episode.list(encoding, &mut self.masks[index * actions..][..actions])?;
            let (seat, observation) = (episode.seat.unwrap_or(0), &mut self.observations[index * size..][..size]);
            encoding.observe(&episode.state, seat, &episode.legal, &mut scratch, observation);
            (self.seats[index], self.done[index]) = (seat as i64 + 1, is_done.into());
        }
        Ok(())
    }
}

fn take<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("each array has a row for each game")
}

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
        let episode = |_| Episode {
            state: start.clone(),
            random: Random::new(0),
            has_luck: start.game().has_luck(),
            seat: None,
            legal: Vec::new(),
            actions: Vec::new(),
            chosen: 0,
        };
        let threads = if threads == 0 { cores } else { threads }.min(count / LEAST_GAMES_A_THREAD);
        Self { episodes: (0..count).map(episode).collect(), encoding, start, threads, workers: None }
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
                let shares = all.split(count.div_ceil(threads * SHARES_A_THREAD), encoding);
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
            match episode.actions.iter().position(|&legal| i64::from(legal) == action) {
                Some(chosen) => episode.chosen = chosen,
                None if episode.actions.is_empty() => return Err(PyRuntimeError::new_err("call reset before step")),
                None => return Err(refusal(&self.encoding, index, action)),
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
