//! The file of `match --save`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::cli::context::printable_json;
use crate::cli::{Done, Failure};
use crate::engine::Game;
use crate::play::log_line;
use crate::search::Bout;

/// Writes each game as soon as those before it have ended, so that a seed gives the same file on any number of threads.
pub(super) struct Log<'a> {
    path: &'a Path,
    game: &'a Game,
    rules: String,
    bots: &'a [String],
    writer: Mutex<Writer>,
}

struct Writer {
    /// Or the first error in writing to it.
    file: io::Result<File>,
    next: u64,
    waiting: BTreeMap<u64, String>,
}

impl Writer {
    fn write(&mut self, line: &str) {
        if let Ok(Err(error)) = self.file.as_mut().map(|file| file.write_all(line.as_bytes())) {
            self.file = Err(error);
        }
    }
}

impl<'a> Log<'a> {
    pub fn create(path: &'a Path, game: &'a Game, bots: &'a [String]) -> Result<Self, Failure> {
        let file = File::create_new(path).map_err(|error| Failure::unsaved(path, &error))?;
        let writer = Mutex::new(Writer { file: Ok(file), next: 0, waiting: BTreeMap::new() });
        Ok(Self { path, game, rules: game.whole_text(), bots, writer })
    }

    /// Whether the file can still be written.
    pub fn add(&self, bout: &Bout) -> bool {
        let line = printable_json(&log_line(self.game, &self.rules, self.bots, bout)) + "\n";
        let writer = &mut *self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        writer.waiting.insert(bout.index, line);
        while let Some(line) = writer.waiting.remove(&writer.next) {
            writer.write(&line);
            writer.next += 1;
        }
        writer.file.is_ok()
    }

    /// Writes the games that were waiting for one which was interrupted.
    pub fn finish(self) -> Done {
        let mut writer = self.writer.into_inner().unwrap_or_else(PoisonError::into_inner);
        std::mem::take(&mut writer.waiting).values().for_each(|line| writer.write(line));
        writer.file.and_then(|file| file.sync_all()).map_err(|error| Failure::unsaved(self.path, &error))
    }
}
