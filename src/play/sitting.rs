//! A series of games among the same players.

use std::cell::OnceCell;

use super::record::{self, Opened, Progress, RecordError, SavedGame};
use super::table::Luck;
use super::{Player, Roster, Table, places};
use crate::engine::Game;
use crate::language::source::excerpt;
use crate::search::analysis::Report;

pub(crate) struct Sitting {
    roster: Roster,
    /// All its games but the one in progress.
    others: Vec<SavedGame>,
    /// How many of them come before it.
    current: usize,
    /// Its whole rules, which are written out when a record first needs them.
    rules: OnceCell<String>,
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
        let table = set_up(game, &roster, opening, seed)?;
        Ok(Self { roster, others: Vec::new(), current: 0, rules: OnceCell::new(), table })
    }

    /// The record of the typical game of a report on `game`, if it has one.
    pub fn typical_record(game: &Game, report: &Report) -> Option<String> {
        let study = report.study.as_ref()?;
        let roster = Roster { listed: vec![Player::bot(&study.bot); places(game)], opponent: None, in_order: true };
        let mut sitting = Self::new(game, roster, &[], 0).ok()?;
        play_listed(&mut sitting.table, &study.typical_game.moves).ok()?;
        Some(sitting.record())
    }

    /// Starts a game after all the others, by these rules. On an error the game in progress goes on.
    pub fn start_again(&mut self, game: &Game) -> Result<(), SetUpError> {
        let finished = self.saved();
        let opening: Vec<&str> = finished.opening().collect();
        let last_seed = self.others[self.current..].last().map_or(self.table.seed, |last| last.seed);
        // Short enough for JSON readers that hold numbers as doubles.
        let seed = Luck::NextGame.of(last_seed).next() >> 11;
        self.table = set_up(game, &self.roster, &opening, seed)?;
        self.others.insert(self.current, finished);
        (self.current, self.rules) = (self.others.len(), OnceCell::new());
        Ok(())
    }

    /// How many games it has.
    pub fn games(&self) -> usize {
        self.others.len() + 1
    }

    /// The record of all its games.
    pub fn record(&self) -> String {
        record::write(&self.with_the_others(&self.saved()), None)
    }

    /// A record of the game in progress with another seed, so that it tells nothing of the rolls to come.
    pub fn record_without_luck(&self) -> String {
        let mut saved = self.saved();
        saved.seed = 0;
        record::write(&[&saved], None)
    }

    /// The record in two parts, between which [`Self::last_entry`] can be put after each further move.
    pub fn open_record(&self) -> [String; 2] {
        record::write_open(&self.with_the_others(&self.saved()), self.place())
    }

    /// How far the game in progress has got, unless a forfeit has ended it, which takes more than moves to tell.
    pub fn progress(&self) -> Option<Progress> {
        self.table.forfeit().is_none().then(|| self.place())
    }

    /// What the last move adds to an open record.
    pub fn last_entry(&self) -> Option<String> {
        let (index, last) = self.table.moves().enumerate().next_back()?;
        Some(record::entry(index, &self.table.game().notation(last)))
    }

    fn place(&self) -> Progress {
        Progress { game: self.current + 1, moves: self.table.moves().len() }
    }

    /// The whole rules of the game in progress, which need no other file.
    pub fn rules(&self) -> &str {
        self.rules.get_or_init(|| self.table.game().whole_text())
    }

    fn saved(&self) -> SavedGame {
        SavedGame::of(&self.table, self.rules(), self.roster.in_order)
    }

    fn with_the_others<'a>(&'a self, current: &'a SavedGame) -> Vec<&'a SavedGame> {
        let (before, after) = self.others.split_at(self.current);
        before.iter().chain([current]).chain(after).collect()
    }

    /// The sitting of a record, at the end of the game with this number, from 1, or else of its last.
    pub fn from_record(bytes: &[u8], number: Option<usize>) -> Result<Self, RecordError> {
        let Opened { games: mut others, current, table } = record::read(bytes, number)?;
        let saved = others.remove(current);
        let roster = Roster { listed: table.players.clone(), opponent: None, in_order: saved.in_order };
        Ok(Self { roster, others, current, rules: saved.rules().to_owned().into(), table })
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
    for (number, text) in (1..).zip(moves.iter().map(AsRef::as_ref)) {
        let illegal = |reason| format!("move {number}, `{}`, is illegal: {reason}", excerpt(text));
        table.play(table.parse_move(text).map_err(illegal)?);
    }
    Ok(())
}
