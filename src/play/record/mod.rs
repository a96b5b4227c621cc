//! A sitting as JSON, and back.

#[cfg(feature = "python")]
pub(super) mod games;
mod log;
mod version_1;

use serde::{Deserialize, Serialize};

use super::roster::places;
use super::sitting::play_listed;
use super::{Lapse, Player, Table};
use crate::engine::Game;
use crate::language::english::counted;
use crate::language::source::excerpt;
use crate::language::{Library, Severity};
pub(crate) use log::{LOG_START, LoggedGame, log_line};

/// The size of the largest record. Reading one byte more is enough to have a larger one refused.
pub(crate) const MAX_RECORD_BYTES: usize = 16 << 20;
const FORMAT: &str = "redscience-record";
const VERSION: u64 = 2;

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
    /// Only while moves are being added in place: how far the record went when its checksum was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    open: Option<Progress>,
    checksum: String,
}

/// How far a game of a record has got.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    /// Its number, from 1.
    pub(super) game: usize,
    pub(super) moves: usize,
}

impl Progress {
    /// Whether it is just one move further than `earlier`.
    pub fn follows(self, earlier: Self) -> bool {
        (self.game, self.moves) == (earlier.game, earlier.moves + 1)
    }
}

/// A record, with one of its games played up to its end.
pub(super) struct Opened {
    pub games: Vec<SavedGame>,
    /// The index of that game.
    pub current: usize,
    pub table: Table,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    name: String,
    /// With its `Like` written out.
    rules: String,
    /// Where the game began, if not at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    players: Vec<Player>,
    /// By seat, the number of its player, from 1.
    seats: Vec<usize>,
    pub in_order: bool,
    pub seed: u64,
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
    #[error("is a record of version {0}, but this program reads versions up to {VERSION}: it needs a newer redscience")]
    Newer(u64),
    #[error("has no game {wanted}: it holds {}", counted(*.games, "game"))]
    NoSuchGame { wanted: usize, games: usize },
    #[error("is a record that was edited or damaged: {0}")]
    Damaged(String),
}

impl SavedGame {
    /// `rules` is the whole text of the table's game.
    pub fn of(table: &Table, rules: &str, in_order: bool) -> Self {
        let game = table.game();
        Self {
            name: game.name().to_owned(),
            rules: rules.to_owned(),
            position: game.first_position().map(str::to_owned),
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

    pub fn rules(&self) -> &str {
        &self.rules
    }

    fn restore(&self, library: Library) -> Result<Table, String> {
        self.play(self.game(library)?)
    }

    fn game(&self, library: Library) -> Result<Game, String> {
        Game::parse_standard(&self.rules, library).map_err(|error| {
            let first = error.diagnostics().iter().find(|diagnostic| diagnostic.severity() == Severity::Error);
            first
                .map(|first| format!("line {} of its rules is faulty: {}", first.line(), first.message()))
                .unwrap_or_default()
        })
    }

    /// Seats its players at the game of its rules, and makes its moves.
    fn play(&self, game: Game) -> Result<Table, String> {
        let game = match &self.position {
            Some(position) => game.beginning_at(position).map_err(|why| format!("in its position, {why}"))?,
            None => game,
        };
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

pub(super) fn write(games: &[&SavedGame], open: Option<Progress>) -> String {
    let (format, checksum) = (FORMAT.to_owned(), checksum(&games));
    let record = Record { format, version: VERSION, games: games.to_vec(), open, checksum };
    serde_json::to_string_pretty(&record).expect("a record holds only strings, numbers and lists") + "\n"
}

/// A record in two parts, between which more of a game's moves can be put, each as an [`entry`].
pub(super) fn write_open(games: &[&SavedGame], progress: Progress) -> [String; 2] {
    // No JSON string holds a line end, so these can only be the brackets of a game's list.
    const START: &str = "\n      \"moves\": [";
    const END: &str = "\n      ]";
    let mut head = write(games, Some(progress));
    let start = head.match_indices(START).nth(progress.game - 1).expect("each game has moves").0 + START.len();
    let length = if progress.moves == 0 { 0 } else { head[start..].find(END).expect("the list ends") };
    let tail = head.split_off(start + length);
    [head, tail]
}

/// What the move at an index adds to the list of moves.
pub(super) fn entry(index: usize, notation: &str) -> String {
    format!("{}\n        {}", if index == 0 { "" } else { "," }, serde_json::Value::from(notation))
}

/// Opens the game of this number, from 1, or else the last.
pub(super) fn read(bytes: &[u8], wanted: Option<usize>) -> Result<Opened, RecordError> {
    let mut record = parse(bytes)?;
    // A fuzzer could never guess a checksum, and would not get past it.
    let is_intact = cfg!(fuzzing) || record.matches_its_checksum();
    let Record { version, mut games, .. } = record;
    if games.is_empty() {
        return Err(RecordError::Damaged("it holds no game".to_owned()));
    }
    let wanted = wanted.unwrap_or(games.len());
    let current = wanted.wrapping_sub(1);
    let library = if version == 1 { version_1::LIBRARY } else { Library::EMPTY };
    // A fault that can be named helps more than the checksum, so that is looked for first.
    let table = match games.get(current) {
        None => Err(RecordError::NoSuchGame { wanted, games: games.len() }),
        Some(game) => Ok(game.restore(library).map_err(RecordError::Damaged)?),
    };
    if !is_intact {
        return Err(RecordError::Damaged("its contents do not match its checksum".to_owned()));
    }
    let table = table?;
    if version == 1 {
        version_1::migrate(&mut games);
    }
    Ok(Opened { games, current, table })
}

impl Record<SavedGame> {
    fn matches_its_checksum(&mut self) -> bool {
        let Some(Progress { game, moves }) = self.open else { return checksum(&self.games) == self.checksum };
        let index = game.wrapping_sub(1);
        let Some(open) = self.games.get_mut(index).filter(|open| open.moves.len() >= moves) else { return false };
        let added = open.moves.split_off(moves);
        let matches = checksum(&self.games) == self.checksum;
        self.games[index].moves.extend(added);
        matches
    }
}

fn parse(bytes: &[u8]) -> Result<Record<SavedGame>, RecordError> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if bytes.starts_with(LOG_START.as_bytes()) {
        return Err(RecordError::Foreign("it holds the games of a match, which `redscience replay` shows".to_owned()));
    }
    let explain = |error: serde_json::Error| excerpt(&error.to_string());
    let header: Header = serde_json::from_slice(bytes).map_err(|error| match bytes.trim_ascii_start().first() {
        None => RecordError::Foreign("it is empty".to_owned()),
        Some(b'{') if error.is_eof() => RecordError::Cut,
        Some(b'{') => RecordError::Damaged(explain(error)),
        Some(_) => RecordError::Foreign("it is not a JSON object".to_owned()),
    })?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(1..=VERSION)) => {}
        (Some(FORMAT), Some(newer @ 1..)) => return Err(RecordError::Newer(newer)),
        (Some(FORMAT), _) => return Err(RecordError::Damaged("it has no valid version".to_owned())),
        _ => return Err(RecordError::Foreign(format!("its `format` is not `{FORMAT}`"))),
    }
    serde_json::from_slice(bytes).map_err(|error| RecordError::Damaged(explain(error)))
}

/// The 64-bit FNV-1a hash of the games as JSON without spaces. It shows accidents and edits, and is no seal.
fn checksum(games: &impl Serialize) -> String {
    let bytes = serde_json::to_vec(games).unwrap_or_default();
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
