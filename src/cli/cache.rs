//! The folder where what `hard` has learned is kept.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use super::files;
use crate::search::Bot;
use crate::search::practice::{Memory, Store};

const ENDING: &str = "learned";
/// A longer file is not one of ours.
const LONGEST_FILE: usize = 64 << 20;
/// Past this size, the files that were written longest ago are removed.
const MOST_BYTES: u64 = 256 << 20;

/// The folder that `REDSCIENCE_CACHE` names, or else one in the user's cache.
pub(super) fn folder() -> Option<PathBuf> {
    let named = env::var_os("REDSCIENCE_CACHE").filter(|name| !name.is_empty());
    named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("redscience")))
}

/// A memory that lasts from one run to the next. Nothing is read until it is asked.
pub(crate) fn memory() -> Arc<Memory> {
    Arc::new(Memory::new(Cache(folder())))
}

impl Bot {
    /// Lets `hard` use what `redscience learn` has kept in the user's cache, wherever it thinks by the clock.
    #[must_use]
    pub fn with_cache(self) -> Self {
        self.remembering(&memory())
    }
}

struct Cache(Option<PathBuf>);

impl Store for Cache {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        // Reading a pipe could take for ever.
        let path = Some(self.0.as_ref()?.join(name).with_extension(ENDING)).filter(|path| path.is_file())?;
        files::read_up_to(&path, LONGEST_FILE).ok()
    }

    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let folder = self.0.as_ref().ok_or_else(|| io::Error::other("this user has no folder for caches"))?;
        if folder.exists() && !folder.is_dir() {
            return Err(io::Error::other("it is not a folder"));
        }
        fs::create_dir_all(folder)?;
        files::put(&folder.join(name).with_extension(ENDING), bytes)?;
        prune(folder, MOST_BYTES);
        Ok(())
    }
}

/// The folder may hold a user's own files too, so only those that are named as ours are counted or removed.
fn prune(folder: &Path, most_bytes: u64) {
    let is_hash = |stem: &str| stem.len() == 32 && stem.bytes().all(|digit| digit.is_ascii_hexdigit());
    let ours = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let (name, metadata) = (entry.file_name(), entry.metadata().ok()?);
        name.to_str()?.split_once('.').filter(|&(stem, ending)| is_hash(stem) && ending == ENDING)?;
        Some((Reverse(metadata.modified().ok()?), metadata.len(), entry.path()))
    });
    let (mut ours, mut total): (Vec<_>, u64) = (ours.collect(), 0);
    ours.sort();
    for (_, length, path) in ours {
        total += length;
        if total > most_bytes {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn a_full_cache_loses_its_oldest_files_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let ours = |digit: &str| format!("{}.learned", digit.repeat(32));
        let names = [ours("a"), ours("b"), ours("c"), "thesis.learned".into(), "c".repeat(32)];
        for (age, name) in (1..).zip(&names) {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_len(100).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * age)).unwrap();
        }
        prune(folder.path(), 250);
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, true, false, true, true]);
    }
}
