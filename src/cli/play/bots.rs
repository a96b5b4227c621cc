//! The bots that sit at the table, and the one that gives hints.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::cli::background::in_the_background;
use crate::cli::contender::{Contender, ContenderSpec, built_in_bot};
use crate::cli::{Done, Failure};
use crate::engine::{Game, Move, View};
use crate::play::{Audience, Player, Table};
use crate::search::practice::Memory;
use crate::search::{BotSpec, Contestant, Stop};

/// A hint uses at most one part in so many of the time left in a turn.
const HINTS_PER_TURN: u32 = 8;
/// For each prompt, since the person may have left.
const MOST_PRACTICE: Duration = Duration::from_secs(60);

/// Whether a BOT runs within this program.
pub(super) fn is_built_in(name: &str) -> bool {
    name.parse::<BotSpec>().is_ok()
}

/// Refuses a name that is no BOT.
pub(super) fn check(name: &str) -> Done {
    name.parse::<ContenderSpec>().map(drop).map_err(Failure::Usage)
}

/// Refuses a game that an engine at this table cannot play, and an engine that is not there.
pub(super) fn check_engines(table: &Table, game: &Game) -> Done {
    let mut bots = (0..table.names().len()).filter_map(|seat| table.bot(seat)?.parse::<ContenderSpec>().ok());
    bots.try_for_each(|bot| bot.check(game))
}

/// The player that `--player` names. A name with a colon after `mcts` or `engine` is never a person's.
pub(super) fn player(who: &str) -> Result<Player, Failure> {
    let person = Player::person(who);
    if is_built_in(who) || ["mcts:", "engine:"].iter().any(|kind| who.to_lowercase().starts_with(kind)) {
        check(who).map(|()| Player::bot(who))
    } else if person.name.is_empty() {
        Err(Failure::usage("--player needs a name"))
    } else {
        Ok(person)
    }
}

pub(super) struct Bots {
    movetime: Option<Duration>,
    memory: Arc<Memory>,
    /// By seat. Each is made when it is first asked, so that the first prompt does not wait.
    seated: HashMap<usize, Contender>,
}

impl Bots {
    /// `movetime` is in milliseconds.
    pub fn new(movetime: Option<u32>, memory: &Arc<Memory>) -> Self {
        Self {
            movetime: movetime.map(|time| Duration::from_millis(time.into())),
            memory: Arc::clone(memory),
            seated: HashMap::new(),
        }
    }

    /// Dismisses the bots, with all that they remember of the game.
    pub fn forget(&mut self) {
        self.seated.clear();
    }

    /// The move of the bot in a seat, or why it has none, in words that follow its name.
    pub fn choose(&mut self, table: &Table, seat: usize) -> Result<Move, String> {
        let bot = match self.seated.entry(seat) {
            Entry::Occupied(seated) => seated.into_mut(),
            Entry::Vacant(free) => {
                let spec: ContenderSpec = table.bot(seat).unwrap_or_default().parse()?;
                free.insert(spec.enter(table.seed_for(seat), self.movetime, &Stop::default(), &self.memory))
            }
        };
        // Only engines ask for the moves, and they play no game with secrets. Listing them costs more with each one.
        let wants_moves = !table.bot(seat).is_some_and(is_built_in) && !table.game().has_secrets();
        let moves: Vec<Move> = if wants_moves { table.moves().collect() } else { Vec::new() };
        bot.choose(&table.view(Audience::Seat(seat)), &moves)
    }

    /// Waits for a person, and meanwhile lets `hard` practise if it is at the table.
    pub fn practise_during<T>(&self, table: &Table, wait: impl FnOnce() -> T) -> T {
        if !table.has_use_for_practice() {
            return wait();
        }
        let (game, memory, stop) = (table.game(), &self.memory, Stop::default());
        thread::scope(|scope| {
            let practise = || in_the_background(1, || memory.practise(game, MOST_PRACTICE, &stop));
            let _ = thread::Builder::new().spawn_scoped(scope, practise);
            let answer = wait();
            stop.raise();
            answer
        })
    }

    /// The move that `hard` would make.
    pub fn hint(&self, view: &View, seed: u64, time_left: Option<Duration>) -> Option<Move> {
        let share = time_left.map(|left| (left / HINTS_PER_TURN).min(Duration::from_secs(1)));
        let movetime = self.movetime.into_iter().chain(share).min();
        built_in_bot(BotSpec::Hard, seed, movetime, &Stop::default(), &self.memory).choose(view)
    }
}
