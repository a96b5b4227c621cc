//! From a GAME argument to a rule file and a game.

use std::io;
use std::path::{Path, PathBuf};

use super::files;
use crate::bundled;
use crate::engine::{Game, State};
use crate::language::source::{excerpt, listed};
use crate::language::{self, Diagnostic};

/// The text of a bundled game or of a file, not yet checked.
pub(crate) struct RuleFile {
    /// The name without folder and extension, from which a title is made.
    pub name: String,
    /// What to call it in messages.
    pub label: String,
    pub text: String,
    /// Where it can be read again. A bundled game and a pipe cannot.
    pub path: Option<PathBuf>,
}

/// A game cannot be had.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("no {sought} is called `{}`\n  help: {}", excerpt(&name.to_string_lossy()), advice(nearest))]
    Unknown { name: PathBuf, nearest: Vec<String>, sought: &'static str },
    #[error("cannot read {}: {}", files::label(path), files::cause(cause))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", language::render(diagnostics, label, text, false).trim_end())]
    Faulty { label: String, text: String, diagnostics: Vec<Diagnostic> },
}

fn advice(nearest: &[String]) -> String {
    let list = "`redscience list` shows the bundled games";
    match nearest {
        [] => list.to_owned(),
        _ => format!("did you mean {}? {list}", listed(nearest.iter().map(|name| format!("`{name}`")), "or")),
    }
}

/// The game that a GAME argument names: a bundled one, or else a rule file.
pub(crate) fn game(name: &Path) -> Result<Game, LoadError> {
    RuleFile::find(name)?.compile()
}

impl RuleFile {
    /// The bundled game of this name, or else the file.
    pub fn find(name: &Path) -> Result<Self, LoadError> {
        if let Some((name, text)) = name.to_str().and_then(bundled::find) {
            return Ok(Self::embedded(name, text));
        }
        let is_bare_name = name.extension().is_none() && name.components().count() <= 1;
        match Self::read(name) {
            Err(LoadError::Unreadable { cause, .. }) if is_bare_name && cause.kind() == io::ErrorKind::NotFound => {
                let file = Some(name.with_extension("rules")).filter(|file| file.is_file());
                let games = bundled::nearest(&name.to_string_lossy()).into_iter().map(str::to_owned);
                let nearest = file.map(|file| files::label(&file)).into_iter().chain(games).collect();
                Err(LoadError::Unknown { name: name.to_owned(), nearest, sought: "game or file" })
            }
            read => read,
        }
    }

    /// Rules that are built into the program.
    pub fn embedded(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), label: name.to_owned(), text: text.to_owned(), path: None }
    }

    /// The file at this path, whatever its name.
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let bytes = files::read_up_to(path, language::MAX_FILE_BYTES)
            .map_err(|cause| LoadError::Unreadable { path: path.to_owned(), cause })?;
        let label = files::label(path);
        match language::decode(&bytes) {
            Ok(text) => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                Ok(Self { name, label, text, path: path.is_file().then(|| path.to_owned()) })
            }
            Err(diagnostic) => Err(LoadError::Faulty { label, text: String::new(), diagnostics: vec![diagnostic] }),
        }
    }

    pub fn compile(&self) -> Result<Game, LoadError> {
        Game::parse(&self.text).map(|game| game.named(&self.name)).map_err(|error| LoadError::Faulty {
            label: self.label.clone(),
            text: self.text.clone(),
            diagnostics: error.diagnostics().to_vec(),
        })
    }
}

/// The moves in MOVE arguments, each of which may hold several.
pub(super) fn split_moves(arguments: &[String]) -> impl Iterator<Item = &str> {
    arguments.iter().flat_map(|argument| argument.split_whitespace())
}

/// The position after the moves in MOVE arguments.
pub(super) fn position(game: &Game, arguments: &[String]) -> Result<State, super::Failure> {
    let mut state = game.start();
    for (index, text) in split_moves(arguments).enumerate() {
        state.apply(crate::play::listed_move(&state, index, text).map_err(super::Failure::input)?);
    }
    Ok(state)
}
