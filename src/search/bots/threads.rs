//! Runs a search on every core, each with a tree of its own.
//!
//! The first tree is the same however many there are. When it ends by itself, with a proof or at its count, its answer
//! alone is used, so the number of threads matters only where the clock ends the search.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::spec::Effort;
use crate::engine::{Move, Random, View};
use crate::search::meter::{Meter, Stop};
use crate::search::tree::{CAPACITY, Candidate, Search, search_for};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);
const WORK_BETWEEN_REPORTS: u64 = 20_000;
/// All the further threads together may hold so many times the moves of the first.
const FURTHER_CAPACITY: usize = 2;

/// What the threads have found.
pub(super) struct SearchResult {
    pub candidates: Vec<Candidate>,
    pub simulations: u64,
    pub work: u64,
    pub depth: usize,
}

/// One move's search, but for the trees.
pub(super) struct Task<'a> {
    pub view: &'a View,
    pub effort: Effort,
    pub deadline: Option<Instant>,
    pub seed: u64,
}

#[derive(Default)]
pub(super) struct Trees(Vec<Box<dyn Search>>);

impl Trees {
    /// Searches, and reports on this thread from time to time.
    pub fn search(&mut self, task: &Task, stop: &Stop, report: &mut dyn FnMut(SearchResult)) -> SearchResult {
        // On a thread of the pool, other games are keeping the other cores busy.
        let spreads = task.effort.all_cores && rayon::current_thread_index().is_none();
        let count = if spreads { rayon::current_num_threads() } else { 1 };
        while self.0.len() < count {
            let capacity = if self.0.is_empty() { CAPACITY } else { CAPACITY * FURTHER_CAPACITY / (count - 1).max(2) };
            self.0.push(search_for(task.view, capacity));
        }
        let ([first, further @ ..], done) = (&mut self.0[..count], &Stop::default()) else {
            unreachable!("a pool has a thread")
        };
        thread::scope(|scope| {
            // Where no more threads can be had, fewer will do.
            let spawned = (1..).zip(further).map_while(|(thread, search)| {
                let work = move || task.run(&mut **search, thread, done, &mut |_| {}).0;
                thread::Builder::new().spawn_scoped(scope, work).ok()
            });
            let running: Vec<_> = spawned.collect();
            let (mut result, interrupted) = task.run(&mut **first, 0, stop, report);
            done.raise();
            for more in running.into_iter().filter_map(|thread| thread.join().ok()).filter(|_| interrupted) {
                result.merge(more);
            }
            result
        })
    }

    /// The play that the last search expects, from one of its candidates on.
    pub fn line(&self, first: Move) -> Vec<Move> {
        self.0.first().map_or_else(|| vec![first], |tree| tree.line(first))
    }
}

impl Task<'_> {
    /// Runs one thread, and says too whether it was cut short.
    fn run(
        &self,
        search: &mut dyn Search,
        thread: u64,
        stop: &Stop,
        report: &mut dyn FnMut(SearchResult),
    ) -> (SearchResult, bool) {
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
        (SearchResult::of(search, simulations, &meter), meter.is_interrupted())
    }
}

impl SearchResult {
    fn of(search: &dyn Search, simulations: u64, meter: &Meter) -> Self {
        Self { candidates: search.candidates(), simulations, work: meter.work(), depth: search.depth() }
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
                candidate.proven = candidate.proven.or(more.proven);
            }
        }
    }
}
