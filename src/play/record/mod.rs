//! A sitting as JSON, and back.

use serde::{Deserialize, Serialize};

use super::roster::places;
use super::sitting::play_listed;
use super::{Lapse, Player, Table};
use crate::engine::Game;
use crate::language::Severity;
use crate::language::source::excerpt;

/// The size of the largest record. Reading one byte more is enough to have a larger one refused.
pub(crate) const MAX_RECORD_BYTES: usize = 16 << 20;
const FORMAT: &str = "redscience-record";
const VERSION: u64 = 1;

/// What every version of the format starts with.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record<G> {
    format: String,
    version: u64,
    games: Vec<G>,
    checksum: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    name: String,
    rules: String,
    players: Vec<Player>,
    /// By seat, the number of its player, from 1.
    seats: Vec<usize>,
    in_order: bool,
    seed: u64,
    opening: usize,
    moves: Vec<String>,
    /// Why the seat to move lost after the last move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forfeit: Option<Lapse>,
}

/// What is wrong with a record. It displays as the rest of a sentence that starts with the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("is too large for a record: the limit is 16 MiB")]
    TooLarge,
    #[error("is not a record of a game: {0}")]
    Foreign(String),
    #[error("is cut short, so it is not a whole record")]
    Cut,
    #[error("is a record of version {0}, but this program reads version {VERSION}: it needs a newer redscience")]
    Newer(u64),
    #[error("is a record that was edited or damaged: {0}")]
    Damaged(String),
}

impl SavedGame {
    pub fn of(table: &Table, in_order: bool) -> Self {
        let game = table.game();
        Self {
            name: game.name().to_owned(),
            rules: game.text().to_owned(),
            players: table.players.clone(),
            seats: table.seating.iter().map(|index| index + 1).collect(),
            in_order,
            seed: table.seed,
            opening: table.opening,
            moves: table.moves().map(|made| game.notation(made)).collect(),
            forfeit: table.forfeit().map(|forfeit| forfeit.cause),
        }
    }

    pub fn opening(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().take(self.opening).map(String::as_str)
    }

    fn restore(&self) -> Result<Table, String> {
        let game = Game::parse(&self.rules).map_err(|error| {
            let first = error.diagnostics().iter().find(|diagnostic| diagnostic.severity() == Severity::Error);
            first
                .map(|first| format!("line {} of its rules is faulty: {}", first.line(), first.message()))
                .unwrap_or_default()
        })?;
        let (game, count) = (game.named(&excerpt(&self.name)), self.players.len());
        if count != places(&game) {
            return Err(format!("it has {count} players for a game of {}", places(&game)));
        }
        if self.seats.len() != count || !(1..=count).all(|number| self.seats.contains(&number)) {
            return Err("its seats do not hold each player once".to_owned());
        }
        if self.opening > self.moves.len() {
            return Err("its opening is longer than its moves".to_owned());
        }
        let players = self.players.iter().map(|player| Player { name: excerpt(&player.name), bot: player.bot.clone() });
        let seating = self.seats.iter().map(|number| number - 1).collect();
        let mut table = Table::new(&game, players.collect(), seating, self.seed, self.opening);
        play_listed(&mut table, &self.moves)?;
        if let Some(cause) = self.forfeit {
            table.give_up(cause);
        }
        Ok(table)
    }
}

pub(super) fn write<'a>(games: impl Iterator<Item = &'a SavedGame>) -> String {
    let games: Vec<&SavedGame> = games.collect();
    let record = Record { format: FORMAT.to_owned(), version: VERSION, checksum: checksum(&games), games };
    serde_json::to_string_pretty(&record).expect("a record holds only strings, numbers and lists") + "\n"
}

/// The games before the last, the last one played up to its end, and whether its players sit as listed.
pub(super) fn read(bytes: &[u8]) -> Result<(Vec<SavedGame>, Table, bool), RecordError> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let explain = |error: serde_json::Error| excerpt(&error.to_string());
    let header: Header = serde_json::from_slice(bytes).map_err(|error| match bytes.trim_ascii_start().first() {
        None => RecordError::Foreign("it is empty".to_owned()),
        Some(b'{') if error.is_eof() => RecordError::Cut,
        Some(b'{') => RecordError::Damaged(explain(error)),
        Some(_) => RecordError::Foreign("it is not a JSON object".to_owned()),
    })?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(VERSION)) => {}
        (Some(FORMAT), Some(newer @ 2..)) => return Err(RecordError::Newer(newer)),
        (Some(FORMAT), _) => return Err(RecordError::Damaged("it has no valid version".to_owned())),
        _ => return Err(RecordError::Foreign(format!("its `format` is not `{FORMAT}`"))),
    }
    let mut record: Record<SavedGame> =
        serde_json::from_slice(bytes).map_err(|error| RecordError::Damaged(explain(error)))?;
    // A fuzzer could never guess a checksum, and would not get past it.
    let is_intact = cfg!(fuzzing) || checksum(&record.games) == record.checksum;
    let last = record.games.pop().ok_or_else(|| RecordError::Damaged("it holds no game".to_owned()))?;
    // A fault that can be named helps more than the checksum, so that is looked for first.
    let table = last.restore().map_err(RecordError::Damaged)?;
    if !is_intact {
        return Err(RecordError::Damaged("its contents do not match its checksum".to_owned()));
    }
    Ok((record.games, table, last.in_order))
}

/// The 64-bit FNV-1a hash of the games as JSON without spaces. It shows accidents and edits, and is no seal.
fn checksum(games: &impl Serialize) -> String {
    let bytes = serde_json::to_vec(games).unwrap_or_default();
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
