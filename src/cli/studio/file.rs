//! The rule file that the studio was started on: saved in one step, and never over what another editor wrote.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use crate::cli::files;
use crate::language;

const MARK: &str = "\u{feff}";

pub(super) struct FollowedFile {
    path: PathBuf,
    seen: Mutex<Seen>,
    /// Held from reading the file to replacing it.
    saving: Mutex<()>,
}

struct Seen {
    /// When it was written, and its size.
    stamp: Option<(SystemTime, u64)>,
    /// Counts its changes.
    version: u64,
}

impl FollowedFile {
    pub fn new(path: PathBuf) -> Self {
        let path = std::path::absolute(&path).unwrap_or(path);
        Self { seen: Mutex::new(Seen { stamp: stamp(&path), version: 0 }), path, saving: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn label(&self) -> String {
        files::label(&self.path)
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn version(&self) -> u64 {
        self.seen().version
    }

    /// Whether it has changed since this was last asked.
    pub fn has_changed(&self) -> bool {
        let (now, mut seen) = (stamp(&self.path), self.seen());
        let has_changed = std::mem::replace(&mut seen.stamp, now) != now;
        seen.version += u64::from(has_changed);
        has_changed
    }

    /// Its text, with the line ends that a page has.
    pub fn read(&self) -> Result<String, String> {
        self.contents().map(|(_, text)| text).map_err(|why| format!("cannot read {}: {why}", self.label()))
    }

    fn contents(&self) -> Result<(Vec<u8>, String), String> {
        // Opening a pipe would wait for ever.
        if self.path.exists() && !self.path.is_file() {
            return Err("it is not a regular file".to_owned());
        }
        let bytes = files::read_up_to(&self.path, language::MAX_FILE_BYTES).map_err(|error| files::cause(&error))?;
        let text = language::decode(&bytes).map_err(|refusal| refusal.message().to_owned())?;
        Ok((bytes, text.trim_start_matches(MARK).replace("\r\n", "\n").replace('\r', "\n")))
    }

    /// Writes `text` if the file still has the text `base`, and says whether it had. Its line ends stay as they were.
    pub fn save(&self, base: &str, text: &str) -> Result<bool, String> {
        let _saving = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let complaint = |why: String| format!("cannot save to {}: {why}", self.label());
        let (bytes, found) = self.contents().map_err(complaint)?;
        if found != base || found == text {
            return Ok(found == text);
        }
        let has_returns = bytes.contains(&b'\r');
        let mark = if bytes.starts_with(MARK.as_bytes()) { MARK } else { "" };
        let contents = mark.to_owned() + &text.replace('\n', if has_returns { "\r\n" } else { "\n" });
        if contents.len() > language::MAX_FILE_BYTES {
            return Err(complaint("a rule file has at most 1 MiB".to_owned()));
        }
        files::replace(&self.path, &contents).map(|()| true).map_err(|error| complaint(files::cause(&error)))
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
