//! `Game`, and the ways to get one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::OnceLock;

use pyo3::exceptions::{PyFileNotFoundError, PyIsADirectoryError, PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString, PyTuple};

use super::RulesError;
use super::state::State;
use crate::cli::load::{LoadError, RuleFile};
use crate::engine::actions::Actions;
use crate::engine::{self, Move};
use crate::language::{Diagnostic, Severity};
use crate::rules::{Deck, cards_in};

/// A game's rules, ready to play. `load` and `parse` make one.
#[pyclass(frozen, module = "redscience")]
pub(super) struct Game {
    pub inner: engine::Game,
    spellings: OnceLock<Spellings>,
}

/// Each move's notation is made once, so that listing moves costs no more than listing numbers.
pub(super) struct Spellings {
    game: engine::Game,
    actions: Actions,
    texts: Vec<OnceLock<Py<PyString>>>,
}

impl Game {
    pub fn new(inner: engine::Game) -> Self {
        Self { inner, spellings: OnceLock::new() }
    }

    pub fn spellings(&self) -> &Spellings {
        self.spellings.get_or_init(|| {
            let actions = Actions::of(self.inner.rules());
            Spellings {
                game: self.inner.clone(),
                texts: actions.moves.iter().map(|_| OnceLock::new()).collect(),
                actions,
            }
        })
    }
}

impl Spellings {
    /// A legal move's notation. It is the same object for as long as the game lives.
    #[inline(always)]
    pub fn of(&self, py: Python<'_>, legal: Move) -> PyResult<&Py<PyString>> {
        let number = self.actions.number(legal).map_err(|unknown| PyRuntimeError::new_err(unknown.to_string()))?;
        Ok(self.texts[number].get_or_init(|| PyString::new(py, &self.game.notation(legal)).unbind()))
    }

    pub fn of_all(&self, py: Python<'_>, legal: &[Move]) -> PyResult<Vec<&Py<PyString>>> {
        let mut texts = Vec::with_capacity(legal.len());
        for &each in legal {
            texts.push(self.of(py, each)?);
        }
        Ok(texts)
    }
}

#[pymethods]
impl Game {
    /// The title that the rules give, or else one made from the name of the file.
    #[getter]
    fn title(&self) -> String {
        self.inner.title()
    }

    /// The comment that opens the rule file.
    #[getter]
    fn description(&self) -> &str {
        self.inner.description()
    }

    /// The rule file, in standard sentences.
    #[getter]
    fn text(&self) -> &str {
        self.inner.text()
    }

    /// The standard sentences that it was read as, if it comes from a draft, or else None.
    #[getter]
    fn reading(&self) -> Option<&str> {
        self.inner.reading()
    }

    /// How many seats there are, that of Chaos included and that of Chance not.
    #[getter]
    fn seats(&self) -> usize {
        self.inner.seats()
    }

    /// The seat of Chaos, counted from 1, or None.
    #[getter]
    fn chaos_seat(&self) -> Option<usize> {
        self.inner.chaos_seat().map(|seat| seat + 1)
    }

    /// The seat of Chance, which rolls the dice and deals, or None. It comes after all the `seats`.
    #[getter]
    fn chance_seat(&self) -> Option<usize> {
        self.inner.chance_seat().map(|seat| seat + 1)
    }

    /// Whether its spots hold seeds, and no pieces.
    #[getter]
    fn has_seeds(&self) -> bool {
        self.inner.rules().seeds.is_some()
    }

    /// Its cards, suit by suit and from low to high. Most games have none.
    #[getter]
    fn deck<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let names = |deck: &Deck| cards_in(deck.all()).map(|card| deck.notation(card)).collect();
        PyTuple::new(py, self.inner.deck().map_or(Vec::new(), names))
    }

    /// Whether pieces that were turned up can lie face down again, as `View.remembered` lists them.
    #[getter]
    fn turns_pieces_back(&self) -> bool {
        self.inner.rules().shuffles.as_ref().is_some_and(|shuffles| shuffles.in_pairs)
    }

    /// What the linter has to say about the rule file.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        as_objects(py, self.inner.warnings())
    }

    /// The spots of the board, named as in `State.pieces`.
    #[getter]
    fn spots<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let board = &self.inner.rules().board;
        PyTuple::new(py, board.spots().iter().map(|spot| board.name(spot)).collect::<Vec<_>>())
    }

    /// The colors in play. Assigned ones are in the order of play.
    #[getter]
    fn colors<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.inner.rules().colors.iter().map(|color| color.name()))
    }

    /// The names of the kinds of piece.
    #[getter]
    fn piece_names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.inner.rules().pieces.iter().map(|piece| &piece.name))
    }

    /// Those of the names whose pieces belong to nobody, and have the color "neutral".
    #[getter]
    fn neutral_names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rules = self.inner.rules();
        PyTuple::new(py, rules.pieces[rules.owned_pieces().len()..].iter().map(|piece| &piece.name))
    }

    /// What `View.marks` can say of a spot. Only games of small boards have any.
    #[getter]
    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let claiming = self.inner.rules().claiming;
        let claims =
            (1..=self.inner.seats()).filter(|_| claiming.row.is_some()).map(|seat| format!("claimed by seat {seat}"));
        PyTuple::new(py, claims.chain(claiming.picks_next.then(|| "next".to_owned())).collect::<Vec<_>>())
    }

    /// Every move that can ever be legal, and some that cannot, each once and always in the same order.
    fn all_moves(&self, py: Python<'_>) -> PyResult<Vec<&Py<PyString>>> {
        self.spellings().of_all(py, &self.spellings().actions.moves)
    }

    /// The turns and reflections of the board that are known to keep the rules and the start, the identity first.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (class, rules) = (py.import("redscience._symmetry")?.getattr("Symmetry")?, self.inner.rules());
        let (board, all) = (&rules.board, &self.spellings().actions.moves);
        let symmetry = |map: &Vec<usize>| {
            let spots = board.spots().iter().map(|spot| (board.name(spot), board.name(map[spot])));
            let images = all.iter().filter_map(|&each| Some([each, rules.image_of(each, map)?]));
            let moves = images.map(|both| both.map(|it| self.inner.notation(it))).map(<(String, String)>::from);
            class.call1((spots.into_py_dict(py)?, moves.into_py_dict(py)?))
        };
        rules.symmetries_of_the_start().iter().map(symmetry).collect()
    }

    /// The position before the first move, or the one that `position` gives: FEN, or a `State.position`.
    ///
    /// Raises IllegalPosition if the text is no position of this game.
    #[pyo3(signature = (position = None))]
    pub fn start(this: Py<Self>, position: Option<&Bound<'_, PyString>>) -> PyResult<State> {
        State::start(this, position.map(|text| text.to_string_lossy()).as_deref())
    }

    fn __repr__(&self) -> String {
        format!("<Game {}>", self.inner.title())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner.text() == other.inner.text()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.inner.text().hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (&str, &str))> {
        Ok((py.import("redscience")?.getattr("parse")?, (self.inner.text(), self.inner.name())))
    }
}

/// Loads a bundled game by its name, or a rule file by its path.
///
/// `rules` are sentences that change it, as they would in a file that begins with `Like` and this game.
///
/// Raises RulesError if the file or the sentences have errors, and OSError if there is no such game or it cannot be read.
#[pyfunction]
#[pyo3(signature = (game, rules = None))]
pub(super) fn load(py: Python<'_>, game: PathBuf, rules: Option<Vec<String>>) -> PyResult<Game> {
    let load = || {
        let mut file = RuleFile::find(&game)?;
        file.change(rules.as_deref().unwrap_or_default(), "rules")?;
        file.compile()
    };
    finish(py, py.detach(load))
}

/// Makes a game from the text of a rule file or a draft. Without a `Called` rule, the title is made from `name`.
///
/// Raises RulesError if the text has errors.
#[pyfunction]
#[pyo3(signature = (text, name = "untitled"))]
pub(super) fn parse(py: Python<'_>, text: &str, name: &str) -> PyResult<Game> {
    finish(py, py.detach(|| RuleFile::embedded(name, text).compile()))
}

/// Every error and warning in the text of a rule file, in line order.
#[pyfunction]
pub(super) fn lint<'py>(py: Python<'py>, text: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    as_objects(py, &py.detach(|| crate::lint(text)))
}

/// The names of the bundled games, in alphabetical order.
#[pyfunction]
pub(super) fn bundled_games() -> Vec<&'static str> {
    crate::bundled_games().collect()
}

fn finish(py: Python<'_>, loaded: Result<engine::Game, LoadError>) -> PyResult<Game> {
    let error = match loaded {
        Ok(inner) => return Ok(Game::new(inner)),
        Err(error) => error,
    };
    Err(match &error {
        LoadError::Faulty { diagnostics, .. } => {
            let diagnostics: Vec<Py<PyAny>> = as_objects(py, diagnostics)?.into_iter().map(Bound::unbind).collect();
            RulesError::new_err((error.to_string(), diagnostics))
        }
        LoadError::Unreadable { cause, .. } => match cause.raw_os_error() {
            // There the number is no errno but a `winerror`, from which Python works the errno out.
            Some(number) if cfg!(windows) => PyOSError::new_err((0, error.to_string(), py.None(), number)),
            Some(number) => PyOSError::new_err((number, error.to_string())),
            None if cause.kind() == ErrorKind::IsADirectory => PyIsADirectoryError::new_err(error.to_string()),
            None => PyOSError::new_err(error.to_string()),
        },
        LoadError::Unknown { .. } => PyFileNotFoundError::new_err(error.to_string()),
    })
}

fn as_objects<'py>(py: Python<'py>, diagnostics: &[Diagnostic]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("redscience._errors")?.getattr("Diagnostic")?;
    let object = |found: &Diagnostic| {
        let severity = if found.severity() == Severity::Error { "error" } else { "warning" };
        class.call1((found.line(), found.column(), severity, found.code(), found.message(), found.help()))
    };
    diagnostics.iter().map(object).collect()
}
