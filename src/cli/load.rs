//! From a GAME argument to a rule file and a game.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::context::print_error;
use super::{Failure, files, questions};
use crate::bundled;
use crate::engine::Game;
use crate::language::source::{excerpt, listed};
use crate::language::{self, Advice, Checked, Diagnostic, Library};

/// What every command that takes a GAME can change about it.
#[derive(Args, Clone, Default, PartialEq)]
pub(super) struct GameOptions {
    /// Start from this position: FEN, or `position` as `moves --json` prints it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Change the game as a file of `Like GAME` and this sentence would; may be repeated
    #[arg(long = "rule", value_name = "SENTENCE", allow_hyphen_values = true)]
    pub rules: Vec<String>,
}

impl GameOptions {
    /// The game that a GAME argument names, with these changes. The reading of a draft is noted.
    pub fn game(&self, name: &Path) -> Result<Game, Failure> {
        let game = self.compile(&mut RuleFile::find(name)?)?;
        note_the_reading(&game, "these rules are");
        Ok(game)
    }

    /// The game of a file, with these changes. `file` becomes the text to which the game's warnings point.
    pub fn compile(&self, file: &mut RuleFile) -> Result<Game, Failure> {
        file.ask_questions();
        self.apply(file)
    }

    /// The same for a file whose own questions have been asked.
    pub fn apply(&self, file: &mut RuleFile) -> Result<Game, Failure> {
        if !self.rules.is_empty() {
            file.change(&self.rules, "--rule")?;
            questions::ask(file);
        }
        let game = file.compile()?;
        if !self.rules.is_empty() {
            let standard = game.draft().map_or(file.text.as_str(), |draft| draft.reading());
            let changes = language::report_changes(standard, &file.library);
            changes.iter().for_each(|change| print_error(&format!("note: {change}\n")));
        }
        let Some(position) = &self.position else { return Ok(game) };
        game.beginning_at(position).map_err(|why| Failure::Input(format!("in --position, {why}")))
    }
}

/// Says how a game was read, if it is a draft. `subject` has its verb.
pub(super) fn note_the_reading(game: &Game, subject: &str) {
    if game.reading().is_some() {
        let rules = language::without_comments(game.text());
        print_error(&format!("note: {subject} a draft, which is read as:\n  {}\n", rules.join("\n  ")));
    }
}

/// The text of a bundled game or of a file, not yet checked.
pub(crate) struct RuleFile {
    /// The name without folder and extension, from which a title is made.
    pub name: String,
    /// What to call it in messages.
    pub label: String,
    pub text: String,
    /// Where it can be read again. A bundled game and a pipe cannot.
    pub path: Option<PathBuf>,
    /// Where its `Like` is looked up.
    pub library: Library,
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

impl RuleFile {
    /// The bundled game of this name, or else the file, or else the game that is commonly called so.
    pub fn find(name: &Path) -> Result<Self, LoadError> {
        match name.to_str().and_then(bundled::find_by_own_name) {
            Some((name, text)) => Ok(Self::embedded(name, text)),
            None => Self::find_file_first(name),
        }
    }

    /// The file of this name, with or without `.rules`, or else the bundled game.
    pub fn find_file_first(name: &Path) -> Result<Self, LoadError> {
        let (path, cause) = match Self::read(name) {
            Err(LoadError::Unreadable { path, cause }) if cause.kind() == io::ErrorKind::NotFound || name.is_dir() => {
                (path, cause)
            }
            read => return read,
        };
        let in_full = name.with_added_extension("rules");
        if in_full.is_file() {
            return Self::read(&in_full);
        }
        if let Some((name, text)) = name.to_str().and_then(bundled::find) {
            return Ok(Self::embedded(name, text));
        }
        if name.extension().is_some() || name.components().count() > 1 || name.is_dir() {
            return Err(LoadError::Unreadable { path, cause });
        }
        let nearest = bundled::nearest(&name.to_string_lossy()).into_iter().map(str::to_owned).collect();
        Err(LoadError::Unknown { name: path, nearest, sought: "game or file" })
    }

    /// Rules that are built into the program.
    pub fn embedded(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            label: name.to_owned(),
            text: text.to_owned(),
            path: None,
            library: Library::BUNDLED,
        }
    }

    /// The file at this path, whatever its name.
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let bytes = files::read_up_to(path, language::MAX_FILE_BYTES)
            .map_err(|cause| LoadError::Unreadable { path: path.to_owned(), cause })?;
        let label = files::label(path);
        match language::decode(&bytes) {
            Ok(text) => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let path = path.is_file().then(|| path.to_owned());
                Ok(Self { name, label, text, library: Library::beside(path.as_deref()), path })
            }
            Err(diagnostic) => Err(LoadError::Faulty { label, text: String::new(), diagnostics: vec![diagnostic] }),
        }
    }

    /// Asks at a terminal what a draft leaves open, and offers to keep the answers in its file.
    pub fn ask_questions(&mut self) {
        let written = self.text.clone();
        questions::ask(self);
        if let Some(path) = self.path.as_ref().filter(|_| self.text != written) {
            questions::offer_to_keep(path, &written, &self.text);
        }
    }

    /// Makes it the variant of itself that has these sentences. Messages call them `label`.
    pub fn change(&mut self, sentences: &[String], label: &str) -> Result<(), LoadError> {
        if sentences.is_empty() {
            return Ok(());
        }
        let Checked { rules, diagnostics, draft } = language::understand(&self.text, &self.library, Advice::Given);
        if rules.is_none() {
            return Err(self.faulty(diagnostics));
        }
        self.library = match draft {
            Some(draft) => self.library.for_changes_to_draft(&self.label, draft.reading()),
            None => self.library.for_changes_to(&self.text),
        };
        let text = language::changed_by(bundled::name_of(&self.name, &self.text), sentences, &self.library);
        (self.text, self.label) = (text, label.to_owned());
        Ok(())
    }

    /// The warnings of its game, with what trial games find. A bundled game has been through those.
    pub fn warnings(&self, game: &Game) -> Vec<Diagnostic> {
        if bundled::name_of(&self.name, &self.text).is_some() {
            return game.warnings().to_vec();
        }
        crate::trials::warnings(game, &self.text, &self.library)
    }

    pub fn compile(&self) -> Result<Game, LoadError> {
        let game = Game::parse_with(&self.text, self.library.clone());
        game.map(|game| game.named(&self.name)).map_err(|error| self.faulty(error.diagnostics().to_vec()))
    }

    fn faulty(&self, diagnostics: Vec<Diagnostic>) -> LoadError {
        LoadError::Faulty { label: self.label.clone(), text: self.text.clone(), diagnostics }
    }
}
