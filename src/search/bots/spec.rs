//! The names of the bots, and how hard each thinks.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::engine::Game;
use crate::language::source::excerpt;

/// The most simulations and the most work that can be asked for a move.
const MOST_SIMULATIONS: u64 = 100_000_000;
const MOST_WORK: u64 = 10_000_000_000;

/// What `hard` does for a move with cards, unless it is given a time. It ends well within the second, so a seed repeats.
const WORK_ON_CARDS: u64 = 1_500_000;

const NAMES: [(&str, BotSpec); 5] = [
    ("random", BotSpec::Random),
    ("easy", BotSpec::Easy),
    ("medium", BotSpec::Medium),
    ("hard", BotSpec::Hard),
    ("bot", BotSpec::Hard),
];

/// Which built-in bot is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BotSpec {
    Random,
    Easy,
    Medium,
    Hard,
    /// So many simulations a move.
    Mcts(u64),
    /// `hard` with so much work for a move, in place of a time.
    Steady(u64),
}

/// How much of its skill a bot uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// None: it is the plain search.
    Plain,
    Easy,
    Medium,
    Hard,
}

/// The limits of one search. It ends at the first that is reached, or with a proof.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub level: Level,
    /// For minimax, the positions that it looks at.
    pub simulations: u64,
    /// In the units of a [`Meter`](crate::search::meter::Meter). It keeps a level quick where playouts are long.
    pub work: u64,
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    pub all_cores: bool,
    /// Whether the move is checked for a loss in one and a quicker win.
    pub careful: bool,
    /// Whether a value is wanted for every move.
    pub every_move: bool,
    /// Whether it only repeats a search that has found a proof.
    pub is_repeat: bool,
}

impl Effort {
    /// As strong as can be, until it is stopped.
    pub const UNLIMITED: Self = Self {
        level: Level::Hard,
        simulations: u64::MAX,
        work: u64::MAX,
        time: None,
        depth: None,
        all_cores: true,
        careful: true,
        every_move: false,
        is_repeat: false,
    };

    /// A plain search on one thread.
    pub fn simulations(simulations: u64) -> Self {
        Self { level: Level::Plain, simulations, all_cores: false, careful: false, ..Self::UNLIMITED }
    }

    /// Whether nothing but the clock or a proof ends the search, so that no seed could repeat it.
    pub(super) fn is_open(&self) -> bool {
        self.level == Level::Hard && self.simulations == u64::MAX && self.work == u64::MAX && self.depth.is_none()
    }
}

impl BotSpec {
    /// How it thinks in a game, or `None` if it does not. `movetime` replaces the second of `hard` and limits the rest.
    pub(super) fn effort(self, game: &Game, movetime: Option<Duration>) -> Option<Effort> {
        let effort = match self {
            Self::Random => return None,
            Self::Easy => Effort { level: Level::Easy, work: 100_000, ..Effort::simulations(25) },
            Self::Medium => {
                Effort { level: Level::Medium, work: 2_000_000, careful: true, ..Effort::simulations(1_500) }
            }
            Self::Mcts(simulations) => Effort::simulations(simulations),
            Self::Steady(work) => Effort { work, all_cores: false, ..Effort::UNLIMITED },
            Self::Hard if game.deck().is_some() && movetime.is_none() => Effort {
                simulations: 100_000,
                work: WORK_ON_CARDS,
                time: Some(Duration::from_secs(1)),
                all_cores: false,
                ..Effort::UNLIMITED
            },
            Self::Hard => {
                // With Chaos or secrets a proof seldom ends the search, and small games have little more to tell.
                let is_uncertain = game.has_secrets() || game.chaos_seat().is_some();
                let simulations = if is_uncertain && movetime.is_none() { 100_000 } else { u64::MAX };
                Effort { simulations, time: Some(Duration::from_secs(1)), ..Effort::UNLIMITED }
            }
        };
        Some(Effort { time: movetime.or(effort.time), ..effort })
    }
}

/// A name is not that of a bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownBot(String);

impl FromStr for BotSpec {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        let lower = name.to_lowercase();
        if let Some(&(_, spec)) = NAMES.iter().find(|(known, _)| *known == lower) {
            return Ok(spec);
        }
        if let Some(count) = lower.strip_prefix("mcts:").or((lower == "mcts").then_some("")) {
            let count = count.parse().ok().filter(|count| (1..=MOST_SIMULATIONS).contains(count));
            return count.map(Self::Mcts).ok_or_else(|| {
                UnknownBot(format!(
                    "`mcts:N` needs a number of simulations from 1 to {MOST_SIMULATIONS}, as in `mcts:1000`"
                ))
            });
        }
        if let Some(work) = lower.strip_prefix("hard:") {
            let work = work.parse().ok().filter(|work| (1..=MOST_WORK).contains(work));
            return work.map(Self::Steady).ok_or_else(|| {
                UnknownBot(format!("`hard:N` needs a number of steps from 1 to {MOST_WORK}, as in `hard:100000`"))
            });
        }
        let shown = excerpt(name);
        let nearest =
            NAMES.iter().find(|(known, _)| strsim::damerau_levenshtein(known, &shown.to_lowercase()) < known.len() / 2);
        let guess = nearest.map(|(known, _)| format!(" did you mean `{known}`?")).unwrap_or_default();
        Err(UnknownBot(format!(
            "no bot is called `{shown}`;{guess} the built-in bots are random, easy, medium, hard (or bot), hard:N and mcts:N"
        )))
    }
}

impl fmt::Display for BotSpec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mcts(simulations) => write!(out, "mcts:{simulations}"),
            Self::Steady(work) => write!(out, "hard:{work}"),
            _ => out.write_str(NAMES.iter().find(|(_, spec)| spec == self).map_or("", |(name, _)| name)),
        }
    }
}
