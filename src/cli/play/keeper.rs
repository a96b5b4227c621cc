//! Writes a sitting's records, and never over a file that is not one of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::room::Room;
use crate::cli::context::{print_error, printable_json};
use crate::cli::{Done, Failure, files};
use crate::play::{MAX_RECORD_BYTES, Sitting};

/// A record of up to so many bytes is cheap enough to rewrite after every move. A larger one is given a [`Room`].
const SMALL: usize = 8 << 10;

#[derive(Default)]
pub(super) struct Keeper {
    /// The record that follows every move.
    kept: Option<PathBuf>,
    /// This sitting's files, by their canonical paths.
    own: HashMap<PathBuf, Own>,
    /// Why the kept record is behind, if it is.
    trouble: Option<String>,
    /// How many changes go by before a write that failed is tried again, so that trying costs little for each.
    pause: usize,
}

struct Own {
    /// What this sitting last saw in the file.
    contents: Vec<u8>,
    room: Option<Room>,
}

impl Keeper {
    /// Writes a record now, and after every move from now on. Only a lack of space may pass, so all else is an error.
    pub fn keep(&mut self, path: PathBuf, sitting: &Sitting) -> Done {
        match self.write(&path, closed(sitting)) {
            Err(error) if !files::lacks_space(&error) => return Err(Failure::unsaved(&path, &error)),
            written => self.report(&path, written),
        }
        self.kept = Some(path);
        Ok(())
    }

    /// Keeps the record that the sitting was read from, unless it came through a pipe.
    pub fn adopt(&mut self, path: PathBuf, contents: Vec<u8>) {
        if let Some(canonical) = fs::canonicalize(&path).ok().filter(|file| file.is_file()) {
            self.own.insert(canonical, Own { contents, room: None });
            self.kept = Some(path);
        }
    }

    /// Brings the kept record up to date. It must hear of every change. A failure is reported once, and play goes on.
    pub fn update(&mut self, sitting: &Sitting) {
        let Some(path) = self.kept.clone() else { return };
        if self.pause > 0 {
            self.pause -= 1;
        } else if !self.add_move(&path, sitting) {
            let written = self.rewrite(&path, sitting);
            self.report(&path, written);
        }
    }

    /// Leaves the kept record without blank space, and tries once more if it is behind.
    pub fn close(&mut self, sitting: &Sitting) {
        let Some(path) = self.kept.take() else { return };
        if self.trouble.is_some() {
            let written = self.write(&path, closed(sitting));
            self.report(&path, written);
        } else if self.own(&path).is_some_and(|own| own.room.is_some()) {
            match self.write(&path, closed(sitting)) {
                // The record has every move as it is.
                Err(error) if files::lacks_space(&error) => {}
                written => self.report(&path, written),
            }
        }
    }

    /// Writes a record once, or says why not.
    pub fn save(&mut self, path: &Path, sitting: &Sitting) -> Result<(), String> {
        self.write(path, closed(sitting)).map_err(|error| files::cannot_save(path, &error))
    }

    fn own(&mut self, path: &Path) -> Option<&mut Own> {
        self.own.get_mut(&fs::canonicalize(path).ok()?)
    }

    fn report(&mut self, path: &Path, written: io::Result<()>) {
        let trouble = written.err().map(|error| files::cannot_save(path, &error));
        match &trouble {
            _ if trouble == self.trouble => {}
            Some(trouble) => {
                print_error(&format!("warning: {trouble}; play goes on, and `save FILE` writes elsewhere\n"))
            }
            None => print_error(&format!("note: {} is up to date again\n", files::label(path))),
        }
        self.trouble = trouble;
    }

    /// Whether the change was one more move, and has been written in place.
    fn add_move(&mut self, path: &Path, sitting: &Sitting) -> bool {
        let is_behind = self.trouble.is_some();
        let Some(Own { contents, room: Some(room) }) = self.own(path).filter(|_| !is_behind) else { return false };
        let (Some(progress), Some(entry)) = (sitting.progress(), sitting.last_entry()) else { return false };
        room.fill(path, contents, progress, &printable_json(&entry)).unwrap_or(false)
    }

    /// Writes the whole record. A large one gets room in proportion to its size, so that this is needed ever less often.
    fn rewrite(&mut self, path: &Path, sitting: &Sitting) -> io::Result<()> {
        let record = closed(sitting);
        let size = record.len();
        let written = match sitting.progress().filter(|_| size > SMALL) {
            None => self.write(path, record),
            Some(progress) => {
                let [head, tail] = sitting.open_record().map(|part| printable_json(&part));
                let mut blank = (size / 2).min(MAX_RECORD_BYTES.saturating_sub(head.len() + tail.len()));
                loop {
                    match self.write(path, [&head, " ".repeat(blank).as_str(), &tail].concat()) {
                        Err(error) if files::lacks_space(&error) && blank > 0 => blank /= 8,
                        Err(error) => break Err(error),
                        Ok(()) => {
                            let room = Room::new(path, head.len()..head.len() + blank, progress).ok();
                            self.own(path).into_iter().zip(room).for_each(|(own, room)| own.room = Some(room));
                            break Ok(());
                        }
                    }
                }
            }
        };
        self.pause = if written.is_err() { size / SMALL } else { 0 };
        written
    }

    fn write(&mut self, path: &Path, record: String) -> io::Result<()> {
        if record.len() > MAX_RECORD_BYTES {
            return Err(io::Error::other("the record would be over 16 MiB"));
        }
        match self.own(path).map(|own| &own.contents) {
            None if path.symlink_metadata().is_ok() => return Err(io::ErrorKind::AlreadyExists.into()),
            None => files::create(path, &record)?,
            Some(seen) if path.is_file() && files::read_up_to(path, seen.len())? == *seen => {
                files::replace(path, &record)?
            }
            Some(_) => return Err(io::Error::other("something else has changed it, so it is left as it is")),
        }
        self.own.insert(fs::canonicalize(path)?, Own { contents: record.into_bytes(), room: None });
        Ok(())
    }
}

fn closed(sitting: &Sitting) -> String {
    printable_json(&sitting.record())
}
