//! Writes a sitting's records, and never over a file that is not one of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::context::{print_error, printable_json};
use crate::cli::{Done, Failure, files};
use crate::play::{MAX_RECORD_BYTES, Sitting};

#[derive(Default)]
pub(super) struct Keeper {
    /// The record that is rewritten after every move.
    kept: Option<PathBuf>,
    /// What this sitting last saw in each of its files, by their canonical paths.
    own: HashMap<PathBuf, Vec<u8>>,
    /// Why the kept record is behind, if it is.
    trouble: Option<String>,
}

impl Keeper {
    /// Writes a record now, and after every move from now on.
    pub fn keep(&mut self, path: PathBuf, sitting: &Sitting) -> Done {
        self.save(&path, sitting).map_err(Failure::Input)?;
        self.kept = Some(path);
        Ok(())
    }

    /// Keeps the record that the sitting was read from, unless it came through a pipe.
    pub fn adopt(&mut self, path: PathBuf, contents: Vec<u8>) {
        if let Some(canonical) = fs::canonicalize(&path).ok().filter(|file| file.is_file()) {
            self.own.insert(canonical, contents);
            self.kept = Some(path);
        }
    }

    /// Brings the kept record up to date. A failure is reported once, and play goes on.
    pub fn update(&mut self, sitting: &Sitting) {
        let Some(path) = self.kept.clone() else { return };
        let trouble = self.save(&path, sitting).err();
        match &trouble {
            _ if trouble == self.trouble => {}
            Some(trouble) => {
                print_error(&format!("warning: {trouble}; play goes on, and `save FILE` writes elsewhere\n"))
            }
            None => print_error(&format!("note: {} is up to date again\n", files::label(&path))),
        }
        self.trouble = trouble;
    }

    /// Writes a record once, or says why not.
    pub fn save(&mut self, path: &Path, sitting: &Sitting) -> Result<(), String> {
        self.write(path, printable_json(&sitting.record()))
            .map_err(|error| format!("cannot save to {}: {}", files::label(path), files::cause(&error)))
    }

    fn write(&mut self, path: &Path, record: String) -> io::Result<()> {
        if record.len() > MAX_RECORD_BYTES {
            return Err(io::Error::other("the record would be over 16 MiB"));
        }
        match fs::canonicalize(path).ok().and_then(|canonical| self.own.get(&canonical)) {
            None if path.symlink_metadata().is_ok() => return Err(io::ErrorKind::AlreadyExists.into()),
            None => files::create(path, &record)?,
            Some(seen) if path.is_file() && files::read_up_to(path, seen.len())? == *seen => {
                files::replace(path, &record)?
            }
            Some(_) => return Err(io::Error::other("something else has changed it, so it is left as it is")),
        }
        self.own.insert(fs::canonicalize(path)?, record.into_bytes());
        Ok(())
    }
}
