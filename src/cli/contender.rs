//! A BOT argument, and the player that it stands for: a built-in bot or a UGI engine.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Failure;
use super::ugi::{self, Engine, EngineCommand};
use crate::engine::{Game, Move, View};
use crate::search::practice::Memory;
use crate::search::{Bot, BotSpec, Contestant, Stop, TurnClock};

const ENGINE_PREFIX: &str = "engine:";
/// An engine's time for a move, unless `--movetime` gives another.
const ENGINE_MOVETIME: Duration = Duration::from_secs(1);

/// A BOT argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ContenderSpec {
    BuiltIn(BotSpec),
    Engine(EngineCommand),
}

impl FromStr for ContenderSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_at_checked(ENGINE_PREFIX.len()) {
            Some((prefix, command)) if prefix.eq_ignore_ascii_case(ENGINE_PREFIX) => command.parse().map(Self::Engine),
            _ => text.parse().map(Self::BuiltIn).map_err(|unknown| format!("{unknown}")),
        }
    }
}

impl fmt::Display for ContenderSpec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(spec) => spec.fmt(out),
            Self::Engine(command) => write!(out, "{ENGINE_PREFIX}{command}"),
        }
    }
}

impl ContenderSpec {
    /// Refuses an engine that cannot play this game, or whose program is not there.
    pub fn check(&self, game: &Game) -> Result<(), Failure> {
        let Self::Engine(command) = self else { return Ok(()) };
        ugi::check_game(game)?;
        command.check().map_err(Failure::input)
    }

    /// A player for one game or for several in a row. Check the spec first. Dropping the player ends its program.
    pub fn enter(&self, seed: u64, movetime: Option<Duration>, stop: &Stop, memory: &Arc<Memory>) -> Contender {
        Contender(match self {
            Self::BuiltIn(spec) => Kind::BuiltIn(built_in_bot(*spec, seed, movetime, stop, memory)),
            Self::Engine(command) => Kind::Engine {
                engine: Engine::start(command, stop),
                movetime: movetime.unwrap_or(ENGINE_MOVETIME),
                clock: TurnClock::default(),
            },
        })
    }
}

/// A bot as it sits down to play.
pub(crate) fn built_in_bot(
    spec: BotSpec,
    seed: u64,
    movetime: Option<Duration>,
    stop: &Stop,
    memory: &Arc<Memory>,
) -> Bot {
    let mut bot = movetime.into_iter().fold(Bot::from_spec(spec, seed).remembering(memory), Bot::with_movetime);
    bot.stop_on(stop.clone());
    bot
}

/// A computer player of either kind. Both keep within `N seconds per turn`.
pub(super) struct Contender(Kind);

enum Kind {
    BuiltIn(Bot),
    Engine { engine: Engine, movetime: Duration, clock: TurnClock },
}

impl Contestant for Contender {
    /// An error completes a sentence that begins with the player's name: `sent no move within 2 s`. An engine that has
    /// failed is started again for its next move.
    fn choose(&mut self, view: &View, moves: &[Move]) -> Result<Move, String> {
        match &mut self.0 {
            Kind::BuiltIn(bot) => bot.choose(view).ok_or_else(|| "was asked to move out of turn".to_owned()),
            Kind::Engine { engine, movetime, clock } => {
                let (start, time) =
                    (Instant::now(), clock.allowance(view).map_or(*movetime, |left| left.min(*movetime)));
                let answer = engine.best_move(view, moves, time);
                clock.charge(start.elapsed());
                answer
            }
        }
    }
}
