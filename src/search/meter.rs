//! Counts the work of a search, and tells it when to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use super::length::stretch;
use crate::engine::Game;

/// Stops work from outside. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A unit of work is about one move made. Unlike time, it comes out the same on every machine.
pub(super) struct Meter<'a> {
    work: u64,
    stretch: u64,
    next_look: u64,
    deadline: Option<Instant>,
    stop: &'a Stop,
    interrupted: bool,
}

impl<'a> Meter<'a> {
    pub fn new(game: &Game, deadline: Option<Instant>, stop: &'a Stop) -> Self {
        let stretch = stretch(game);
        Self { work: 0, stretch, next_look: 2 * stretch, deadline, stop, interrupted: false }
    }

    /// The most moves that may be made before they are counted.
    #[inline]
    pub fn stretch(&self) -> u64 {
        self.stretch
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Counts work that was done, and says whether more may follow.
    #[inline]
    pub fn spend(&mut self, work: u64) -> bool {
        self.work += work;
        if self.work >= self.next_look {
            self.look();
        }
        !self.interrupted
    }

    #[cold]
    fn look(&mut self) {
        self.next_look = self.work + 2 * self.stretch;
        self.interrupted |= self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether the time is up or the work was stopped.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted
    }
}
