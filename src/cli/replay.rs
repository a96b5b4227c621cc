//! `redscience replay`.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::PathBuf;

use clap::Args;

use super::context::print_error;
use super::moves::{Format, Listing};
use super::{Context, Done, Failure, files};
use crate::play::{LOG_START, LoggedGame, MAX_RECORD_BYTES, Sitting, Table};

/// Show every position of a game in a record
#[derive(Args)]
pub(super) struct Replay {
    #[command(flatten)]
    record: RecordedGame,
    #[command(flatten)]
    format: Format,
}

impl Replay {
    pub fn run(self, context: &Context) -> Done {
        let table = self.record.table()?;
        let (game, names, forfeit) = (table.game(), table.names().to_vec(), table.forfeit());
        let moves: Vec<String> = table.moves().map(|made| game.notation(made)).collect();
        let moves = moves.iter().map(String::as_str).collect();
        self.format.show(&Listing { game, names, moves, forfeit, each: true }, context)
    }
}

/// One game of a record.
#[derive(Args)]
pub(super) struct RecordedGame {
    /// A file written by --save or by `save`
    #[arg(value_name = "RECORD")]
    pub path: PathBuf,
    /// Which of its games, counted from 1 [default: the last]
    #[arg(long = "game", value_name = "N")]
    number: Option<usize>,
}

impl RecordedGame {
    /// The sitting at the end of that game, and the bytes that it was read from.
    pub fn open(&self) -> Result<(Sitting, Vec<u8>), Failure> {
        let bytes =
            files::read_up_to(&self.path, MAX_RECORD_BYTES).map_err(|error| Failure::unreadable(&self.path, error))?;
        Ok((self.sitting_of(&bytes)?, bytes))
    }

    /// That game alone, from a record or from the games of a match, of which there may be any number.
    fn table(&self) -> Result<Table, Failure> {
        let unreadable = |error| Failure::unreadable(&self.path, error);
        let (mut file, mut bytes) = (File::open(&self.path).map_err(unreadable)?, Vec::new());
        (&mut file).take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if !bytes.starts_with(LOG_START.as_bytes()) {
            return Ok(self.sitting_of(&bytes)?.table);
        }
        let log = BufReader::new(bytes.as_slice().chain(file));
        let logged = LoggedGame::read(log, self.number).map_err(|error| self.faulty(error))?;
        self.note_the_last(logged.number);
        logged.table().map_err(|error| self.faulty(error))
    }

    fn sitting_of(&self, bytes: &[u8]) -> Result<Sitting, Failure> {
        let sitting = Sitting::from_record(bytes, self.number).map_err(|error| self.faulty(error))?;
        self.note_the_last(sitting.games());
        Ok(sitting)
    }

    fn note_the_last(&self, games: usize) {
        if self.number.is_none() && games > 1 {
            let label = files::label(&self.path);
            print_error(&format!("note: this is the last of {games} games in {label}; `--game 1` is the first\n"));
        }
    }

    fn faulty(&self, error: impl Display) -> Failure {
        Failure::input(format!("{} {error}", files::label(&self.path)))
    }
}
