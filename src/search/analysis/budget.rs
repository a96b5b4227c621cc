//! Plays as many games as a part of the analysis can afford, on all threads.

use std::ops::{AddAssign, Range};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::AnalysisOptions;
use super::cost::{cost_of_a_move, pilot};
use crate::engine::{Game, Move, Random, State};
use crate::search::meter::Meter;
use crate::search::tree::Stakes;
use crate::search::{BotSpec, Stop};

/// A part begins with so many trials, and none may take more than its share of their budget.
const FIRST_WAVE: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Main,
    FirstMoves,
    Ladder,
    SelfPlay,
    Solver,
}

impl Part {
    /// What it is called, its budget in milliseconds of one core, and its stretch of the progress bar. The ladder's
    /// budget is for each rung, and about three rungs use theirs.
    fn plan(self) -> (&'static str, u64, Range<f64>) {
        match self {
            Self::Main => ("playing the main sample", 1_500, 0.0..0.15),
            Self::FirstMoves => ("trying each first move", 1_500, 0.15..0.3),
            Self::Ladder => ("climbing the ladder", 1_800, 0.3..0.6),
            Self::SelfPlay => ("playing bot against bot", 4_500, 0.6..0.9),
            Self::Solver => ("solving", 0, 0.9..1.0),
        }
    }
}

/// Where the clock may end the work, a part ends when its share of this time has passed.
const WHOLE_TIME: Duration = Duration::from_secs(12);

/// What all the parts of one analysis share.
pub(super) struct Lab<'a> {
    pub game: &'a Game,
    pub stakes: Stakes,
    pub seed: u64,
    pub stop: &'a Stop,
    /// The moves of a random game. It is too low where games are too long to finish.
    pub usual_length: u64,
    pub usual_branching: u64,
    nanoseconds_per_work: u64,
    options: &'a AnalysisOptions,
    start: Instant,
}

/// One game or a few, with their own chance.
pub(super) struct Trial<'a> {
    pub lab: &'a Lab<'a>,
    pub index: u64,
    pub random: Random,
    pub meter: Meter<'a>,
    /// The work after which a game is left unfinished.
    pub most_work: u64,
    /// Room to work in.
    pub state: State,
    pub moves: Vec<Move>,
    start: State,
}

impl Trial<'_> {
    pub fn restart(&mut self) {
        self.state.clone_from(&self.start);
    }
}

/// What a part's trials came to.
#[derive(Default)]
pub(super) struct Harvest<T> {
    pub total: T,
    pub trials: u64,
    pub work: u64,
}

impl<T: AddAssign> AddAssign for Harvest<T> {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.trials += other.trials;
        self.work += other.work;
    }
}

/// Plays one trial, and adds its result to a total unless its meter was interrupted.
type Play<'p, T> = dyn Fn(&mut Trial, &mut T) + Sync + 'p;

/// Trials that are played side by side.
struct Wave {
    part: Part,
    series: u64,
    indices: Range<u64>,
    most_work: u64,
    deadline: Option<Instant>,
    /// How many trials the part is expected to have, for the progress bar.
    expected: u64,
}

impl<'a> Lab<'a> {
    pub fn new(game: &'a Game, options: &'a AnalysisOptions) -> Self {
        let (seed, stakes) = (options.seed.unwrap_or_else(Random::fresh_seed), Stakes::of(game));
        let (usual_length, usual_branching) = pilot(game, &stakes);
        let nanoseconds_per_work = cost_of_a_move(game, usual_branching);
        Self {
            game,
            stakes,
            seed,
            stop: &options.stop,
            usual_length,
            usual_branching,
            nanoseconds_per_work,
            options,
            start: Instant::now(),
        }
    }

    /// The work that a part may do.
    pub fn budget(&self, part: Part) -> u64 {
        // Unit tests run many analyses without optimisation.
        part.plan().1 * if cfg!(test) { 30_000 } else { 1_000_000 } / self.nanoseconds_per_work
    }

    /// The work of listing so many moves, at about two nanoseconds each.
    pub fn work_to_list(&self, moves: usize) -> u64 {
        2 * moves as u64 / self.nanoseconds_per_work
    }

    pub fn announce(&self, part: Part, done: f64) {
        let (name, _, stretch) = part.plan();
        if let Some(listener) = &self.options.listener {
            listener(name, stretch.start + (stretch.end - stretch.start) * done.min(1.0));
        }
    }

    /// Plays so many trials to their ends, whatever they cost.
    pub fn run_exactly<T: Default + AddAssign + Send>(&self, part: Part, trials: u64, play: &Play<T>) -> T {
        let wave = Wave { part, series: 0, indices: 0..trials, most_work: u64::MAX, deadline: None, expected: trials };
        self.run_wave(&wave, play).total
    }

    /// Plays up to `most` trials within the part's budget. Each `series` of a part has other luck.
    pub fn run<T: Default + AddAssign + Send>(&self, part: Part, series: u64, most: u64, play: &Play<T>) -> Harvest<T> {
        // Whoever names a slow bot or a number of games is willing to wait for them.
        let is_timed = self.options.games.is_none() && self.options.bot == BotSpec::Random;
        let deadline = is_timed.then(|| self.start + WHOLE_TIME.mul_f64(part.plan().2.end));
        let budget = self.budget(part);
        let most_work = if part == Part::Main { u64::MAX } else { budget / FIRST_WAVE };
        let mut wave = Wave { part, series, indices: 0..FIRST_WAVE.min(most), most_work, deadline, expected: most };
        if part == Part::Main {
            // A report without any game is of no use, so the first few may take the time of later parts.
            wave.deadline = deadline.map(|_| self.start + WHOLE_TIME.mul_f64(Part::SelfPlay.plan().2.end));
        }
        let mut harvest = Harvest::default();
        while !wave.indices.is_empty() {
            harvest += self.run_wave(&wave, play);
            if harvest.trials < wave.indices.end {
                break;
            }
            // The size of a wave follows from the work of those before it, so it too is the same on any machine.
            wave.expected = (budget / harvest.work.div_ceil(harvest.trials).max(1)).min(most);
            wave.deadline = deadline;
            let end = wave.expected.min(harvest.trials * FIRST_WAVE);
            wave.indices = harvest.trials..end - end % self.stakes.player_count() as u64;
        }
        harvest
    }

    fn run_wave<T: Default + AddAssign + Send>(&self, wave: &Wave, play: &Play<T>) -> Harvest<T> {
        let Range { start: first, end } = wave.indices;
        let (batch, done) = (((end - first) / 256).clamp(1, 1024), AtomicU64::new(first));
        let seed = Random::stream(self.seed, wave.series << 8 | wave.part as u64).next();
        let may_go_on = || !self.stop.is_raised() && wave.deadline.is_none_or(|deadline| Instant::now() < deadline);
        let run_batch = |number: u64| {
            let from = first + number * batch;
            let harvest = self.run_batch(wave, seed, from..end.min(from.saturating_add(batch)), play);
            let done = done.fetch_add(harvest.trials, Ordering::Relaxed) + harvest.trials;
            self.announce(wave.part, done as f64 / wave.expected.max(1) as f64);
            harvest
        };
        let batches = (0..(end - first).div_ceil(batch)).into_par_iter().take_any_while(|_| may_go_on());
        batches.map(run_batch).reduce(Harvest::default, |mut all, more| {
            all += more;
            all
        })
    }

    fn run_batch<T: Default>(&self, wave: &Wave, seed: u64, indices: Range<u64>, play: &Play<T>) -> Harvest<T> {
        let (start, meter) = (self.game.start(), Meter::new(wave.deadline, self.stop));
        let (state, random) = (start.clone(), Random::new(seed));
        let mut trial = Trial { lab: self, index: 0, random, meter, most_work: 0, state, moves: Vec::new(), start };
        let mut harvest = Harvest::default();
        for index in indices {
            (trial.index, trial.random) = (index, Random::stream(seed, index));
            trial.most_work = trial.meter.work().saturating_add(wave.most_work);
            play(&mut trial, &mut harvest.total);
            if trial.meter.is_interrupted() {
                break;
            }
            harvest.trials += 1;
        }
        Harvest { work: trial.meter.work(), ..harvest }
    }
}
