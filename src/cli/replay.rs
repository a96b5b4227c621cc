//! `redscience replay`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::moves::{Format, Listing};
use super::{Context, Done, Failure, files};
use crate::play::{MAX_RECORD_BYTES, Sitting};

/// Show every position of the last game in a record
#[derive(Args)]
pub(super) struct Replay {
    /// A file written by --save or by `save`
    record: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Replay {
    pub fn run(self, context: &Context) -> Done {
        let (Sitting { table, .. }, _) = open(&self.record)?;
        let (game, names, forfeit) = (table.game(), table.names().to_vec(), table.forfeit());
        let moves: Vec<String> = table.moves().map(|made| game.notation(made)).collect();
        let moves = moves.iter().map(String::as_str).collect();
        self.format.show(&Listing { game, names, moves, forfeit, each: true }, context)
    }
}

/// The sitting of a record, and the bytes that it was read from.
pub(super) fn open(path: &Path) -> Result<(Sitting, Vec<u8>), Failure> {
    let label = files::label(path);
    let bytes = files::read_up_to(path, MAX_RECORD_BYTES)
        .map_err(|error| Failure::input(format!("cannot read {label}: {}", files::cause(&error))))?;
    let sitting = Sitting::from_record(&bytes).map_err(|error| Failure::input(format!("{label} {error}")))?;
    Ok((sitting, bytes))
}
