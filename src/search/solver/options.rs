//! What the solver is asked for, and what it may spend.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::Progress;
use crate::search::Stop;

type Report = dyn Fn(&Progress) + Send + Sync;

/// The settings of [`solve`](super::solve). By default it takes as long as it needs, and up to 1 GB.
#[derive(Clone)]
#[must_use]
pub struct SolveOptions {
    pub(super) all_moves: bool,
    pub(super) time: Option<Duration>,
    pub(super) bytes: usize,
    pub(super) nodes: u64,
    pub(super) stop: Stop,
    pub(super) report: Option<Arc<Report>>,
}

impl SolveOptions {
    pub(crate) const DEFAULT_MEGABYTES: usize = 1024;

    /// The default settings.
    pub fn new() -> Self {
        let bytes = Self::DEFAULT_MEGABYTES << 20;
        Self { all_moves: false, time: None, bytes, nodes: u64::MAX, stop: Stop::default(), report: None }
    }

    /// Whether to find the value of every legal move too.
    pub fn all_moves(self, all_moves: bool) -> Self {
        Self { all_moves, ..self }
    }

    /// Gives up after this long.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Keeps the search within this many megabytes, and at least one. It takes them only as it needs them.
    pub fn memory_limit(self, megabytes: usize) -> Self {
        Self { bytes: megabytes.max(1).saturating_mul(1 << 20), ..self }
    }

    /// Gives up after about this many positions, at the same point on any machine. Costly ones count as several.
    pub(crate) fn node_limit(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Gives up once the flag is raised.
    pub(crate) fn stop_on(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Calls `report` about ten times a second, on the thread that solves.
    pub(crate) fn on_progress(self, report: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        Self { report: Some(Arc::new(report)), ..self }
    }
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SolveOptions {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("SolveOptions")
            .field("all_moves", &self.all_moves)
            .field("time_limit", &self.time)
            .field("memory_limit", &(self.bytes >> 20))
            .finish_non_exhaustive()
    }
}
