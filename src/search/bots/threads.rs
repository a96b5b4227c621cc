//! Runs a tree search on every core, each with a tree of its own.
//!
//! The first tree is the same however many there are. When it ends by itself, with a proof or at its count, its answer
//! alone is used, so the number of threads matters only where the clock ends the search.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::spec::Effort;
use crate::engine::{Move, Random, View};
use crate::search::meter::{Meter, Stop};
use crate::search::tree::guided::{GuidedTree, Habits, Setting};
use crate::search::tree::{CAPACITY, Candidate, Search, search_for};

pub(super) const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);
const WORK_BETWEEN_REPORTS: u64 = 20_000;
/// All the further threads together may hold so many times the moves of the first.
const FURTHER_CAPACITY: usize = 2;

/// What the threads have found.
pub(super) struct SearchResult {
    pub candidates: Vec<Candidate>,
    pub simulations: u64,
    pub work: u64,
    pub depth: usize,
    /// The play that is expected after the move that was best when it was last looked at, with that move first.
    pub line: Vec<Move>,
    /// Whether the clock or a stop ended the search.
    pub was_cut_short: bool,
}

/// One move's search, but for the trees.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub view: &'a View,
    pub effort: Effort,
    pub deadline: Option<Instant>,
    pub seed: u64,
}

/// How many threads a search may have.
pub(super) fn thread_count(effort: Effort) -> usize {
    // On a thread of the pool, other games are keeping the other cores busy.
    let spreads = effort.all_cores && rayon::current_thread_index().is_none();
    if spreads { rayon::current_num_threads() } else { 1 }
}

pub(super) struct Trees {
    /// By thread.
    trees: Vec<Box<dyn Search>>,
    guide: Option<(Arc<Setting>, Arc<Habits>)>,
}

impl Trees {
    /// Without a guide they are the plain search.
    pub fn new(guide: Option<(Arc<Setting>, Arc<Habits>)>) -> Self {
        Self { trees: Vec::new(), guide }
    }

    /// Searches, and reports on this thread from time to time.
    pub fn search(&mut self, task: &Task, stop: &Stop, report: &mut dyn FnMut(SearchResult)) -> SearchResult {
        let count = thread_count(task.effort);
        while self.trees.len() < count {
            let capacity =
                if self.trees.is_empty() { CAPACITY } else { CAPACITY * FURTHER_CAPACITY / (count - 1).max(2) };
            self.trees.push(match self.guide.clone() {
                Some((setting, habits)) => Box::new(GuidedTree::new(task.view.known(), setting, habits, capacity / 2)),
                None => search_for(task.view, capacity),
            });
        }
        let ([first, further @ ..], done) = (&mut self.trees[..count], &Stop::default()) else {
            unreachable!("a pool has a thread")
        };
        thread::scope(|scope| {
            // Where no more threads can be had, fewer will do.
            let spawned = (1..).zip(further).map_while(|(thread, search)| {
                let work = move || task.run(&mut **search, thread, done, &mut |_| {});
                thread::Builder::new().spawn_scoped(scope, work).ok()
            });
            let running: Vec<_> = spawned.collect();
            let mut result = task.run(&mut **first, 0, stop, report);
            let interrupted = result.was_cut_short;
            done.raise();
            for more in running.into_iter().filter_map(|thread| thread.join().ok()).filter(|_| interrupted) {
                result.merge(more);
            }
            result
        })
    }

    /// The play that the last search expects, from one of its candidates on.
    pub fn line(&self, first: Move) -> Vec<Move> {
        self.trees.first().map_or_else(|| vec![first], |tree| tree.line(first))
    }
}

impl Task<'_> {
    /// Runs one thread.
    fn run(
        &self,
        search: &mut dyn Search,
        thread: u64,
        stop: &Stop,
        report: &mut dyn FnMut(SearchResult),
    ) -> SearchResult {
        let new_meter = || Meter::new(self.view.game(), self.deadline, stop);
        search.turn_to(self.view, Random::stream(self.seed, thread), &mut new_meter());
        let (mut meter, mut simulations) = (new_meter(), 0);
        let (mut reported, mut next_look) = (Instant::now(), WORK_BETWEEN_REPORTS);
        while simulations < self.effort.simulations
            && meter.work() < self.effort.work
            && !search.is_finished()
            && meter.spend(1)
        {
            search.simulate(&mut meter);
            simulations += 1;
            if thread == 0 && meter.work() >= next_look {
                next_look = meter.work() + WORK_BETWEEN_REPORTS;
                if reported.elapsed() >= TIME_BETWEEN_REPORTS {
                    report(SearchResult::of(search, simulations, &meter));
                    reported = Instant::now();
                }
            }
        }
        SearchResult::of(search, simulations, &meter)
    }
}

impl SearchResult {
    fn of(search: &dyn Search, simulations: u64, meter: &Meter) -> Self {
        let (candidates, was_cut_short) = (search.candidates(), meter.is_interrupted());
        let line = candidates.iter().max_by_key(|it| it.visits).map_or_else(Vec::new, |best| search.line(best.chosen));
        Self { candidates, simulations, work: meter.work(), depth: search.depth(), line, was_cut_short }
    }

    fn merge(&mut self, other: Self) {
        self.simulations += other.simulations;
        self.work += other.work;
        self.depth = self.depth.max(other.depth);
        let more: HashMap<_, _> = other.candidates.iter().map(|candidate| (candidate.chosen, candidate)).collect();
        for candidate in &mut self.candidates {
            if let Some(more) = more.get(&candidate.chosen) {
                candidate.visits += more.visits;
                candidate.points += more.points;
                candidate.scores = candidate.scores.zip(more.scores).map(|(own, more)| own + more);
                candidate.proven = candidate.proven.or(more.proven);
            }
        }
    }
}
