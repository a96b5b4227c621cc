//! Counts the work, and says when to stop.

use std::time::Duration;

use web_time::Instant;

use super::{Limit, SolveOptions};
use crate::engine::Game;
use crate::search::length::stretch;

/// Listing so many moves is about the effort of looking at one position.
const MOVES_LISTED_PER_EFFORT: usize = 256;
const REPORT_EVERY: Duration = Duration::from_millis(100);

/// How far the solver has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub positions: u64,
    /// Nobody can force a win within this many moves.
    pub depth: u32,
    /// How many legal moves have a value, when all are asked for.
    pub moves_solved: usize,
}

/// Why a piece of work stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// It has used its share of this round.
    Share,
    /// It cannot go on, but other work may.
    Stuck,
    Limit(Limit),
}

pub(super) struct Meter<'a> {
    options: &'a SolveOptions,
    started: Instant,
    reported: Instant,
    pub progress: Progress,
    /// The positions so far, each weighted by its cost. Shares and the node limit are in this unit.
    effort: u64,
    /// How much effort goes by between two looks at the limits.
    between_polls: u64,
    next_poll: u64,
    share_ends: u64,
}

impl<'a> Meter<'a> {
    pub fn new(game: &Game, options: &'a SolveOptions) -> Self {
        let (started, progress) = (Instant::now(), Progress::default());
        let between_polls = 2 * stretch(game);
        Self {
            options,
            started,
            reported: started,
            progress,
            effort: 0,
            between_polls,
            next_poll: between_polls,
            share_ends: 0,
        }
    }

    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Lets the next piece of work spend this much effort.
    pub fn grant(&mut self, share: u64) {
        self.share_ends = self.effort.saturating_add(share);
    }

    /// Counts a position that takes this many bytes to copy.
    #[inline]
    pub fn count(&mut self, bytes: usize) -> Result<(), Halt> {
        self.progress.positions += 1;
        self.spend(1 + bytes as u64 / 4096)?;
        if self.effort > self.share_ends { Err(Halt::Share) } else { Ok(()) }
    }

    /// Counts a list of moves, which can be long although none of them is tried.
    #[inline]
    pub fn count_listing(&mut self, moves: usize) -> Result<(), Halt> {
        self.spend((moves / MOVES_LISTED_PER_EFFORT) as u64)
    }

    /// Counts work that only a limit may interrupt.
    #[inline]
    pub fn spend(&mut self, effort: u64) -> Result<(), Halt> {
        self.effort += effort;
        if self.effort >= self.next_poll { self.poll().map_err(Halt::Limit) } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Limit> {
        let (options, now) = (self.options, Instant::now());
        if let Some(report) = options.report.as_ref().filter(|_| now - self.reported >= REPORT_EVERY) {
            self.reported = now;
            report(&self.progress);
        }
        if options.stop.is_raised() {
            Err(Limit::Stopped)
        } else if self.effort >= options.nodes {
            Err(Limit::Nodes)
        } else if options.time.is_some_and(|time| now - self.started >= time) {
            Err(Limit::Time)
        } else {
            self.next_poll = self.effort + self.between_polls;
            Ok(())
        }
    }
}
