//! A series of games among the same players.

use super::record::{self, RecordError, SavedGame};
use super::table::Luck;
use super::{Player, Roster, Table, listed_move};
use crate::engine::Game;

pub(crate) struct Sitting {
    roster: Roster,
    earlier: Vec<SavedGame>,
    /// The game in progress.
    pub table: Table,
}

/// A game cannot be set up.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SetUpError {
    #[error("{0}")]
    TooManyPlayers(String),
    #[error("{0}")]
    IllegalOpening(String),
}

impl Sitting {
    /// Seats the players for a first game, and makes the opening moves with which every game will start.
    pub fn new(game: &Game, roster: Roster, opening: &[&str], seed: u64) -> Result<Self, SetUpError> {
        Ok(Self { table: set_up(game, &roster, opening, seed)?, roster, earlier: Vec::new() })
    }

    /// Starts the next game, by these rules. On an error the game in progress goes on.
    pub fn start_again(&mut self, game: &Game) -> Result<(), SetUpError> {
        let finished = SavedGame::of(&self.table, self.roster.in_order);
        let opening: Vec<&str> = finished.opening().collect();
        // Short enough for JSON readers that hold numbers as doubles.
        let seed = Luck::NextGame.of(self.table.seed).next() >> 11;
        self.table = set_up(game, &self.roster, &opening, seed)?;
        self.earlier.push(finished);
        Ok(())
    }

    /// The record of all its games.
    pub fn record(&self) -> String {
        record::write(self.earlier.iter().chain([&SavedGame::of(&self.table, self.roster.in_order)]))
    }

    /// The sitting of a record, at the end of its last game.
    pub fn from_record(bytes: &[u8]) -> Result<Self, RecordError> {
        let (earlier, table, in_order) = record::read(bytes)?;
        Ok(Self { roster: Roster { listed: table.players.clone(), opponent: None, in_order }, earlier, table })
    }

    /// Has `substitute` say which BOT plays in place of each, in this game and later ones.
    pub fn substitute_bots(&mut self, mut substitute: impl FnMut(&str) -> String) {
        for player in &mut self.roster.listed {
            if let Some(bot) = player.bot.as_deref().map(&mut substitute) {
                *player = Player::bot(&bot);
            }
        }
        if let Ok(players) = self.roster.players(self.table.game()) {
            self.table.players = players;
            self.table.name_the_seats();
        }
    }
}

fn set_up(game: &Game, roster: &Roster, opening: &[&str], seed: u64) -> Result<Table, SetUpError> {
    let players = roster.players(game).map_err(SetUpError::TooManyPlayers)?;
    let mut seating: Vec<usize> = (0..players.len()).collect();
    if !roster.in_order {
        Luck::Seating.of(seed).shuffle(&mut seating);
    }
    let mut table = Table::new(game, players, seating, seed, opening.len());
    play_listed(&mut table, opening).map_err(SetUpError::IllegalOpening)?;
    Ok(table)
}

/// Makes the moves of a list from the start, or names the first that is illegal.
pub(super) fn play_listed(table: &mut Table, moves: &[impl AsRef<str>]) -> Result<(), String> {
    for (index, text) in moves.iter().enumerate() {
        table.play(listed_move(table.state(), index, text.as_ref())?);
    }
    Ok(())
}
