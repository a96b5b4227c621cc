//! `redscience replay`.

use std::path::PathBuf;

use clap::Args;

use super::context::print_error;
use super::moves::{Format, Listing};
use super::{Context, Done, Failure, files};
use crate::play::{MAX_RECORD_BYTES, Sitting};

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
        let (Sitting { table, .. }, _) = self.record.open()?;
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
        let label = files::label(&self.path);
        let bytes = files::read_up_to(&self.path, MAX_RECORD_BYTES)
            .map_err(|error| Failure::input(format!("cannot read {label}: {}", files::cause(&error))))?;
        let sitting =
            Sitting::from_record(&bytes, self.number).map_err(|error| Failure::input(format!("{label} {error}")))?;
        if let (None, games @ 2..) = (self.number, sitting.games()) {
            print_error(&format!("note: this is the last of {games} games in {label}; `--game 1` is the first\n"));
        }
        Ok((sitting, bytes))
    }
}
