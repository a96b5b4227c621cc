//! Plays as many games as a part of the analysis can afford, on all threads.

use std::ops::{AddAssign, Range};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use super::AnalysisOptions;
use super::cost::{cost_of_a_move, pilot};
use crate::engine::{Game, Move, Random, State};
use crate::search::length::is_endless;
use crate::search::material::Scale;
use crate::search::meter::Meter;
use crate::search::skill::{Skill, Style};
use crate::search::tree::Payoffs;
use crate::search::{BotSpec, Stop};

/// A part begins with so many games, and none may take more than its share of their budget.
const FIRST_WAVE: u64 = 8;

/// Its number goes into the seeds of its games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Main,
    FirstMoves,
    Ladder,
    SelfPlay,
    Solver,
    /// A quick look at one number of extra points.
    Points,
    /// The test of one change to the rules.
    Advice,
    Luck,
}

impl Part {
    /// What it is called, its budget in milliseconds of one core, and its stretch of the progress bar. The ladder's
    /// budget is for each rung, and about three rungs use theirs.
    fn plan(self) -> (&'static str, u64, Range<f64>) {
        match self {
            Self::Main => ("playing the main sample", 1_500, 0.0..0.1),
            Self::Solver => ("solving", 0, 0.1..0.3),
            Self::FirstMoves => ("trying each first move", 1_500, 0.3..0.38),
            Self::Ladder => ("climbing the ladder", 1_800, 0.38..0.58),
            Self::SelfPlay => ("playing bot against bot", 4_500, 0.58..0.8),
            Self::Luck => ("measuring luck", 3_000, 0.8..1.0),
            Self::Points => ("trying extra points", 350, 0.8..0.9),
            Self::Advice => ("trying a fairer rule", 2_500, 0.9..1.0),
        }
    }

    /// Whoever names a slow bot or a number of games is willing to wait for them.
    fn deadline(self, options: &AnalysisOptions, start: Instant) -> Option<Instant> {
        let is_timed = options.games.is_none() && options.bot == BotSpec::Random;
        is_timed.then(|| start + WHOLE_TIME.mul_f64(self.plan().2.end))
    }
}

/// Where the clock may end the work, a part ends when its share of this time has passed.
const WHOLE_TIME: Duration = Duration::from_secs(15);

pub(super) type Guess = OnceLock<Option<Arc<Skill>>>;

/// What all the parts of one analysis share.
#[derive(Clone, Copy)]
pub(super) struct Analysis<'a> {
    pub game: &'a Game,
    pub payoffs: Payoffs,
    pub seed: u64,
    pub stop: &'a Stop,
    /// What the rules tell a bot, once one has asked. Nothing that was learned goes into a report.
    skill: &'a Guess,
    /// The moves of a random game. It is too low where games are too long to finish.
    pub usual_length: u64,
    pub usual_branching: u64,
    /// How often in a random game a player has more than one move.
    pub usual_choices: u64,
    /// Whether random games go on for longer than any is played.
    pub is_endless: bool,
    nanoseconds_per_work: u64,
    options: &'a AnalysisOptions,
    start: Instant,
}

/// Plays games one after another on one thread, each with its own chance.
pub(super) struct Worker<'a> {
    pub analysis: &'a Analysis<'a>,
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

impl Worker<'_> {
    pub fn restart(&mut self) {
        self.state.clone_from(&self.start);
    }
}

/// What a part's games came to.
#[derive(Default)]
pub(super) struct Totals<T> {
    pub sum: T,
    pub games: u64,
    pub work: u64,
}

impl<T: AddAssign> AddAssign for Totals<T> {
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.games += other.games;
        self.work += other.work;
    }
}

/// Plays one game, and adds its result to a total unless its meter was interrupted.
type Play<'p, T> = dyn Fn(&mut Worker, &mut T) + Sync + 'p;

/// Trials that are played side by side.
struct Wave {
    part: Part,
    series: u64,
    indices: Range<u64>,
    most_work: u64,
    deadline: Option<Instant>,
    /// How many games the part is expected to have, for the progress bar.
    expected: u64,
}

impl<'a> Analysis<'a> {
    pub fn new(game: &'a Game, options: &'a AnalysisOptions, skill: &'a Guess) -> Self {
        let (seed, payoffs) = (options.seed.unwrap_or_else(Random::fresh_seed), Payoffs::of(game));
        let start = Instant::now();
        let mut meter = Meter::new(game, Part::Main.deadline(options, start), &options.stop);
        let (usual_length, usual_branching, usual_choices) = pilot(game, &payoffs, &mut meter);
        let is_endless = is_endless(game, &mut meter);
        let nanoseconds_per_work = cost_of_a_move(game, usual_branching);
        Self {
            game,
            payoffs,
            seed,
            stop: &options.stop,
            skill,
            usual_length,
            usual_branching,
            usual_choices,
            is_endless,
            nanoseconds_per_work,
            options,
            start,
        }
    }

    /// The same analysis, of a game that differs too little to cost more.
    pub fn of_variant<'v>(&'v self, game: &'v Game, skill: &'v Guess) -> Analysis<'v> {
        Analysis { game, skill, ..*self }
    }

    pub fn skill(&self) -> Option<Arc<Skill>> {
        let mut meter = Meter::new(self.game, self.deadline(Part::Advice), self.stop);
        self.skill.get_or_init(|| Skill::guessed(self.game, &mut meter).ok().map(Arc::new)).clone()
    }

    /// About how often the bots of a game have to think.
    pub fn usual_thoughts(&self) -> u64 {
        if self.game.chance_seat().is_some() { self.usual_choices } else { self.usual_length }
    }

    /// Whether the players bet for a score, so that counting wins says little of their skill.
    pub fn is_for_stakes(&self) -> bool {
        self.payoffs.has_stake && self.game.has_betting()
    }

    /// Whether `hard` has more than the plain search.
    pub fn has_a_skill(&self) -> bool {
        self.skill().is_some_and(|skill| skill.style != Style::Plain) || Scale::of(self.game).is_some()
    }

    /// When a part has to end, if the clock may end it.
    pub fn deadline(&self, part: Part) -> Option<Instant> {
        part.deadline(self.options, self.start)
    }

    /// The work after which one game of a part is left unfinished.
    fn most_work(&self, part: Part) -> u64 {
        if part == Part::Main && !self.is_endless { u64::MAX } else { self.budget(part) / FIRST_WAVE }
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

    /// Plays so many games, whatever they cost.
    pub fn run_exactly<T: Default + AddAssign + Send>(&self, part: Part, games: u64, play: &Play<T>) -> T {
        let wave = Wave {
            part,
            series: 0,
            indices: 0..games,
            most_work: self.most_work(part),
            deadline: None,
            expected: games,
        };
        self.run_wave(&wave, play).sum
    }

    /// Plays up to `most` games within the part's budget. Each `series` of a part has other luck.
    pub fn run<T: Default + AddAssign + Send>(&self, part: Part, series: u64, most: u64, play: &Play<T>) -> Totals<T> {
        let (deadline, budget, most_work) = (self.deadline(part), self.budget(part), self.most_work(part));
        let mut wave = Wave { part, series, indices: 0..FIRST_WAVE.min(most), most_work, deadline, expected: most };
        if part == Part::Main {
            // A report without any game is of no use, so the first few may take the time of later parts.
            wave.deadline = self.deadline(Part::Ladder);
        }
        let mut totals = Totals::default();
        while !wave.indices.is_empty() {
            totals += self.run_wave(&wave, play);
            if totals.games < wave.indices.end {
                break;
            }
            // The size of a wave follows from the work of those before it, so it too is the same on any machine.
            wave.expected = (budget / totals.work.div_ceil(totals.games).max(1)).min(most);
            wave.deadline = deadline;
            let end = wave.expected.min(totals.games * FIRST_WAVE);
            wave.indices = totals.games..end - end % self.payoffs.player_count() as u64;
        }
        totals
    }

    fn run_wave<T: Default + AddAssign + Send>(&self, wave: &Wave, play: &Play<T>) -> Totals<T> {
        let Range { start: first, end } = wave.indices;
        let (batch, done) = (((end - first) / 256).clamp(1, 1024), AtomicU64::new(first));
        let seed = Random::stream(self.seed, wave.series << 8 | wave.part as u64).next();
        let may_go_on = || !self.stop.is_raised() && wave.deadline.is_none_or(|deadline| Instant::now() < deadline);
        let run_batch = |number: u64| {
            let from = first + number * batch;
            let totals = self.run_batch(wave, seed, from..end.min(from.saturating_add(batch)), play);
            let done = done.fetch_add(totals.games, Ordering::Relaxed) + totals.games;
            self.announce(wave.part, done as f64 / wave.expected.max(1) as f64);
            totals
        };
        let batches = (0..(end - first).div_ceil(batch)).into_par_iter().take_any_while(|_| may_go_on());
        batches.map(run_batch).reduce(Totals::default, |mut all, more| {
            all += more;
            all
        })
    }

    fn run_batch<T: Default>(&self, wave: &Wave, seed: u64, indices: Range<u64>, play: &Play<T>) -> Totals<T> {
        let (start, meter) = (self.game.start(), Meter::new(self.game, wave.deadline, self.stop));
        let (state, random) = (start.clone(), Random::new(seed));
        let mut worker =
            Worker { analysis: self, index: 0, random, meter, most_work: 0, state, moves: Vec::new(), start };
        let mut totals = Totals::default();
        for index in indices {
            (worker.index, worker.random) = (index, Random::stream(seed, index));
            worker.most_work = worker.meter.work().saturating_add(wave.most_work);
            play(&mut worker, &mut totals.sum);
            if worker.meter.is_interrupted() {
                break;
            }
            totals.games += 1;
        }
        Totals { work: worker.meter.work(), ..totals }
    }
}
