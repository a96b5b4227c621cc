//! What an analysis is asked for.

use std::fmt;
use std::sync::Arc;

use super::Report;
use crate::search::{BotSpec, Stop, UnknownBot};

/// Hears what is being done, and how much of the whole is done, from 0 to 1.
type Listener = dyn Fn(&'static str, f64) + Send + Sync;

/// Is shown the report as it fills in.
type Reader = dyn Fn(&Report) + Send + Sync;

/// The settings of [`analyze`](super::analyze). By default the main sample is of random games, and the seed is fresh.
#[derive(Clone)]
#[must_use]
pub struct AnalysisOptions {
    pub(super) games: Option<u64>,
    pub(super) bot: BotSpec,
    pub(super) seed: Option<u64>,
    pub(super) stop: Stop,
    pub(super) listener: Option<Arc<Listener>>,
    pub(super) reader: Option<Arc<Reader>>,
}

impl AnalysisOptions {
    /// The default settings.
    pub fn new() -> Self {
        Self { games: None, bot: BotSpec::Random, seed: None, stop: Stop::default(), listener: None, reader: None }
    }

    /// Gives the main sample exactly so many games. No part of the analysis then looks at the clock.
    pub fn games(self, games: u64) -> Self {
        Self { games: Some(games), ..self }
    }

    /// Has this bot play the main sample, in every seat. See [`Bot::new`](crate::Bot::new) for the names.
    pub fn bot(self, name: &str) -> Result<Self, UnknownBot> {
        Ok(self.played_by(name.parse()?))
    }

    pub(crate) fn played_by(self, bot: BotSpec) -> Self {
        Self { bot, ..self }
    }

    /// With a seed and a number of games, the report is the same on any machine and any number of threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Once the flag is raised, the report is made from what there is.
    pub(crate) fn stop_on(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Tells `listener`, on any thread, what is being done and how much of the whole is done, from 0 to 1.
    pub(crate) fn on_progress(self, listener: impl Fn(&'static str, f64) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Shows `reader` the report so far whenever a part has been added, unless the analysis was stopped.
    pub(crate) fn on_draft(self, reader: impl Fn(&Report) + Send + Sync + 'static) -> Self {
        Self { reader: Some(Arc::new(reader)), ..self }
    }
}

impl Default for AnalysisOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for AnalysisOptions {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("AnalysisOptions")
            .field("games", &self.games)
            .field("bot", &self.bot.to_string())
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
