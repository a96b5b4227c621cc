//! The games of a match, each as a line of JSON that stands alone.

use std::io::{BufRead, Read};

use serde::{Deserialize, Serialize};

use super::{MAX_RECORD_BYTES, RecordError, SavedGame};
use crate::engine::Game;
use crate::language::Library;
use crate::language::source::excerpt;
use crate::play::{Lapse, Player, Table};
use crate::search::Bout;

const FORMAT: &str = "redscience-match";
const VERSION: u64 = 1;
/// How every line begins.
pub(crate) const LOG_START: &str = r#"{"format":"redscience-match""#;

#[derive(Serialize, Deserialize)]
struct Line {
    format: String,
    version: u64,
    /// Counted from 1.
    game: u64,
    /// By seat.
    bots: Vec<String>,
    outcome: Vec<String>,
    scores: Option<Vec<f64>>,
    /// Why the seat to move lost after the last move.
    forfeit: Option<String>,
    unfinished: bool,
    opening: usize,
    moves: Vec<String>,
    name: String,
    position: Option<String>,
    rules: String,
}

/// One game, without a line end. `bots` are as listed, and `rules` is the whole text of `game`.
pub(crate) fn log_line(game: &Game, rules: &str, bots: &[String], bout: &Bout) -> String {
    let line = Line {
        format: FORMAT.to_owned(),
        version: VERSION,
        game: bout.index + 1,
        bots: bout.entrants.iter().map(|&entrant| bots[entrant].clone()).collect(),
        outcome: bout.outcome.verdicts().map(|verdict| verdict.to_string()).collect(),
        scores: bout.scores.clone(),
        forfeit: bout.forfeit.as_ref().map(|(_, reason)| reason.clone()),
        unfinished: bout.is_unfinished,
        opening: bout.opening,
        moves: bout.moves.iter().map(|&made| game.notation(made)).collect(),
        name: game.name().to_owned(),
        position: game.first_position().map(str::to_owned),
        rules: rules.to_owned(),
    };
    serde_json::to_string(&line).expect("a line holds only strings, numbers and lists")
}

/// The game on one line.
pub(crate) struct LoggedGame {
    saved: SavedGame,
    /// Its place in the file, from 1.
    pub number: usize,
}

impl LoggedGame {
    /// Reads up to the game with this number, or else to the last.
    pub fn read(mut log: impl BufRead, wanted: Option<usize>) -> Result<Self, RecordError> {
        let (mut text, mut games) = (Vec::new(), 0);
        while wanted.is_none_or(|wanted| wanted == 0 || games < wanted) {
            let mut next = Vec::new();
            let read = log.by_ref().take(MAX_RECORD_BYTES as u64 + 1).read_until(b'\n', &mut next);
            match read.map_err(|error| RecordError::Damaged(error.kind().to_string()))? {
                0 => break,
                length if length > MAX_RECORD_BYTES => return Err(RecordError::TooLarge),
                _ if next.trim_ascii().is_empty() => {}
                _ => (text, games) = (next, games + 1),
            }
        }
        if let Some(wanted) = wanted.filter(|&wanted| wanted != games) {
            return Err(RecordError::NoSuchGame { wanted, games });
        }
        let fault = |error: serde_json::Error| {
            if error.is_eof() { RecordError::Cut } else { RecordError::Damaged(excerpt(&error.to_string())) }
        };
        let value: serde_json::Value = serde_json::from_slice(&text).map_err(fault)?;
        if value["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(RecordError::Foreign("its games were saved by a newer redscience".to_owned()));
        }
        let Line { bots, forfeit, opening, moves, name, position, rules, .. } =
            serde_json::from_value(value).map_err(fault)?;
        let (players, seats) = (bots.iter().map(|bot| Player::bot(bot)).collect(), (1..=bots.len()).collect());
        let forfeit = forfeit.map(|_| Lapse::Failed);
        let saved =
            SavedGame { name, rules, position, players, seats, in_order: true, seed: 0, opening, moves, forfeit };
        Ok(Self { saved, number: games })
    }

    /// Its table after the last move.
    pub fn table(&self) -> Result<Table, RecordError> {
        self.saved.restore(Library::EMPTY).map_err(RecordError::Damaged)
    }
}
