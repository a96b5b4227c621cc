//! The games that `Like` can name.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::drafts::Base;
use super::{MAX_FILE_BYTES, decode};
use crate::bundled;

/// Where the text of a game is looked up. One library serves a whole chain of `Like`.
#[derive(Clone)]
pub(crate) struct Library {
    lookup: fn(&str) -> Option<&'static str>,
    folder: Option<Arc<Folder>>,
    /// The game that the first `Like` of a chain stands for, whatever it names.
    given: Option<Arc<str>>,
    /// The name of the draft of which that is the reading.
    given_draft: Option<Arc<str>>,
}

struct Folder {
    path: PathBuf,
    /// Each file is read once, so that every stage sees the same text.
    texts: Mutex<HashMap<String, Result<String, String>>>,
    /// And each draft is given to the reader once.
    bases: Mutex<BTreeMap<String, Base>>,
}

impl Library {
    /// The bundled games, by name or by title.
    pub const BUNDLED: Self = Self::new(bundled_game);
    /// No game at all, for a text that must stand alone.
    pub const EMPTY: Self = Self::new(|_| None);

    /// `lookup` is given a name without its quotes, and with plain hyphens.
    pub const fn new(lookup: fn(&str) -> Option<&'static str>) -> Self {
        Self { lookup, folder: None, given: None, given_draft: None }
    }

    /// The bundled games, and the rule files in the folder of `file`, if there is one.
    pub fn beside(file: Option<&Path>) -> Self {
        let folder = file.and_then(Path::parent).map(|path| Folder {
            path: path.to_owned(),
            texts: Mutex::default(),
            bases: Mutex::default(),
        });
        Self { folder: folder.map(Arc::new), ..Self::BUNDLED }
    }

    /// The library for a text that changes the game `text`, and keeps its title and description.
    pub fn for_changes_to(&self, text: &str) -> Self {
        Self { given: Some(text.into()), ..self.clone() }
    }

    /// The same, where that game is the `reading` of the draft with this `name`.
    pub fn for_changes_to_draft(&self, name: &str, reading: &str) -> Self {
        Self { given_draft: Some(name.into()), ..self.for_changes_to(reading) }
    }

    /// Whether it has supplied a text that cannot be had from the name alone.
    pub fn has_supplied_a_text(&self) -> bool {
        let is_used = |folder: &Arc<Folder>| folder.texts.lock().is_ok_and(|texts| !texts.is_empty());
        self.given.is_some() || self.folder.as_ref().is_some_and(is_used)
    }

    pub(super) fn given(&self) -> Option<&str> {
        self.given.as_deref()
    }

    pub(super) fn find(&self, name: &str) -> Option<&str> {
        (self.lookup)(name)
    }

    /// What the `text` of the file with this `name` is.
    pub(super) fn base(&self, name: &str, text: &str) -> Base {
        let Some(folder) = &self.folder else { return Base::Standard };
        let mut bases = folder.bases.lock().unwrap_or_else(PoisonError::into_inner);
        bases.entry(name.to_owned()).or_insert_with(|| Base::of(text)).clone()
    }

    /// The name and the reading of each draft that it has supplied.
    pub(super) fn drafts(&self) -> Vec<(String, String)> {
        let given = self.given_draft.as_deref().zip(self.given());
        let mut drafts = Vec::from_iter(given.map(|(name, reading)| (name.to_owned(), reading.to_owned())));
        if let Some(folder) = &self.folder {
            for (name, base) in folder.bases.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                if let Base::Read(reading) = base {
                    drafts.push((name.clone(), reading.clone()));
                }
            }
        }
        drafts
    }

    /// The text of a file in its folder, or why it cannot be had. There is neither without a folder.
    pub(super) fn read(&self, name: &str) -> Option<Result<String, String>> {
        let folder = self.folder.as_ref()?;
        let mut texts = folder.texts.lock().unwrap_or_else(PoisonError::into_inner);
        Some(texts.entry(name.to_owned()).or_insert_with(|| read_rules(&folder.path.join(name))).clone())
    }
}

fn read_rules(path: &Path) -> Result<String, String> {
    let cause = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file beside this one".to_owned(),
        kind => kind.to_string(),
    };
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(cause)?.is_file() {
        return Err("it is not a regular file".to_owned());
    }
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)).map_err(cause)?;
    decode(&bytes).map_err(|refusal| refusal.message().replacen("this", "that", 1))
}

fn bundled_game(name: &str) -> Option<&'static str> {
    let title = format!("called \"{}\"", name.to_lowercase().replace('’', "'"));
    let by_title =
        || bundled::GAMES.iter().copied().find(|(_, text)| text.lines().any(|line| line.to_lowercase() == title));
    bundled::find(name).or_else(by_title).map(|(_, text)| text)
}
