//! `State` and `View`.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple};

use super::checkpoints::Checkpoints;
use super::counts::{counts, tallies};
use super::game::Game;
use super::{IllegalMove, IllegalPosition, cards};
use crate::draw::svg;
use crate::engine::{self, Held, Move, Outcome, PlacedPiece};
use crate::language::source::excerpt;
use crate::play::read_written;
use crate::rules::Ownership;
use crate::scene::Scene;

/// A position. It knows everything, hidden pieces too; `view` gives what one seat knows.
#[pyclass(module = "redscience")]
pub(super) struct State {
    pub game: Py<Game>,
    pub inner: engine::State,
    /// The position that it began at, if one was given.
    pub first: Option<String>,
    pub played: Vec<Move>,
    checkpoints: Checkpoints,
    /// The legal moves as they were last listed.
    listed: Vec<Move>,
    /// The addresses of their strings, which the game keeps alive. Empty once a move has been made.
    handed_out: Vec<usize>,
}

impl State {
    pub fn start(game: Py<Game>, position: Option<&str>) -> PyResult<Self> {
        let inner = first_position(&game.get().inner, position)?;
        let first = position.map(|_| inner.position());
        let (played, checkpoints) = (Vec::new(), Checkpoints::default());
        Ok(Self { inner, game, first, played, checkpoints, listed: Vec::new(), handed_out: Vec::new() })
    }

    pub fn make(&mut self, legal: Move) {
        self.inner.apply(legal);
        self.played.push(legal);
    }
}

#[pymethods]
impl State {
    /// The game that this is a position of.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<Game> {
        self.game.clone_ref(py)
    }

    /// The seat that moves next, counted from 1, or None after the end.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.inner.seat().map(|seat| seat + 1)
    }

    /// None, or once the game has ended "win", "loss" or "draw" for each seat.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        verdicts(py, self.inner.outcome())
    }

    /// The position as one line, which `Game.start` reads. For chess it is FEN. It holds the secrets too.
    #[getter]
    fn position(&self) -> String {
        self.inner.position()
    }

    /// The reserves that are not empty, as in {"white pawn": 2}. One that never runs out is "unlimited".
    #[getter]
    fn reserves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_piece(py, &self.inner.revealed())
    }

    /// Each counter with its value for every seat, as in {"points": (2, 0)}.
    #[getter]
    fn counters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_name(py, self.inner.counters())
    }

    /// What each seat has of what the game is `Played for`, higher being better. Other games have None.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.inner.scores().map(|scores| PyTuple::new(py, scores)).transpose()
    }

    /// The seats that are out, counted from 1.
    #[getter]
    fn out(&self) -> Vec<usize> {
        (1..=self.inner.game().seats()).filter(|seat| self.inner.is_out(seat - 1)).collect()
    }

    /// By spot, the seeds of each heap or pit, or where spots are shared how many pieces each has.
    #[getter]
    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        counts(py, &self.inner)
    }

    /// What the dice of the present roll show so far, the highest first.
    #[getter]
    fn dice<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.inner.dice())
    }

    /// Each piece that can be seen, with its spot, as in ("2,2", "black circle"). Those that share a spot are all listed.
    fn occupants(&self) -> Vec<(String, String)> {
        self.inner.pieces().map(named).collect()
    }

    /// The cards by place, the hidden ones too, or None in a game without cards.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        cards::by_place(py, self.inner.cards())
    }

    /// The moves that have been made.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        spelled(py, &self.game, &self.played)
    }

    /// The moves that the seat to move may make. A forced pass is listed like any other.
    fn legal_moves<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.inner.list_moves(&mut self.listed);
        self.listed.sort_unstable();
        self.handed_out.clear();
        let texts = self.game.get().spellings().of_all(py, &self.listed)?;
        self.handed_out.extend(texts.iter().map(|text| text.as_ptr().addr()));
        PyList::new(py, texts)
    }

    /// Makes a move, which may be written as at the prompt. An illegal one raises IllegalMove and changes nothing.
    #[pyo3(signature = (r#move))]
    fn play(&mut self, r#move: &Bound<'_, PyString>) -> PyResult<()> {
        // A string that `legal_moves` has just handed out needs no reading.
        match self.handed_out.iter().position(|&address| address == r#move.as_ptr().addr()) {
            Some(index) => self.make(self.listed[index]),
            None => {
                let text = r#move.to_string_lossy();
                let refused = |reason| IllegalMove::new_err(format!("cannot play `{}`: {reason}", excerpt(&text)));
                read_written(&self.inner, &text).map_err(refused)?.into_iter().for_each(|read| self.make(read));
            }
        }
        self.handed_out.clear();
        Ok(())
    }

    /// Takes back the last of `moves`, and returns it. Raises ValueError if there is none.
    fn undo(&mut self, py: Python<'_>) -> PyResult<Py<PyString>> {
        let (&last, earlier) =
            self.played.split_last().ok_or_else(|| PyValueError::new_err("there is no move to undo"))?;
        let game = self.game.get();
        let text = game.spellings().of(py, last)?.clone_ref(py);
        self.checkpoints.go_back(&mut self.inner, earlier, || first_position(&game.inner, self.first.as_deref()))?;
        self.played.pop();
        self.handed_out.clear();
        Ok(text)
    }

    /// The pieces by spot, as in {"2,2": "black circle"}. A shared spot shows one of them.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_spot(py, self.inner.pieces())
    }

    /// What a seat, counted from 1, knows.
    fn view(&self, py: Python<'_>, seat: usize) -> PyResult<View> {
        let seats = self.inner.game().seats();
        if !(1..=seats).contains(&seat) {
            return Err(PyValueError::new_err(format!("there is no seat {seat}: the seats are 1 to {seats}")));
        }
        let player = self.inner.player_in(seat - 1);
        Ok(View { game: self.game(py), inner: self.inner.view(seat - 1), player })
    }

    /// A state that goes its own way from here.
    fn copy(&self, py: Python<'_>) -> Self {
        Self {
            game: self.game(py),
            inner: self.inner.clone(),
            first: self.first.clone(),
            played: self.played.clone(),
            checkpoints: Checkpoints::default(),
            listed: Vec::new(),
            handed_out: Vec::new(),
        }
    }

    /// The board as an SVG picture, hidden pieces included.
    fn svg(&self) -> String {
        svg(&Scene::of(&self.inner.revealed()))
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<State of {} after {} moves>", self.inner.game().title(), self.played.len())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner.game().text() == other.inner.game().text()
            && self.first == other.first
            && self.played == other.played
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        // The length of the rules tells games apart well enough, and takes no time.
        (self.inner.game().text().len(), &self.first, &self.played).hash(&mut hasher);
        hasher.finish()
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.copy(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.import("redscience")?.getattr("_replay")?, (self.game(py), self.moves(py)?, self.first.as_deref()))
            .into_pyobject(py)
    }
}

/// What one seat knows of a position. It holds no secret of any other seat.
#[pyclass(frozen, module = "redscience")]
pub(super) struct View {
    pub game: Py<Game>,
    pub inner: engine::View,
    pub player: usize,
}

#[pymethods]
impl View {
    /// The seat that moves next, counted from 1, or None after the end.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.inner.seat().map(|seat| seat + 1)
    }

    /// None, or once the game has ended "win", "loss" or "draw" for each seat.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        verdicts(py, self.inner.outcome())
    }

    /// The color that the viewing seat plays, which a swap changes. None if colors are not assigned.
    #[getter]
    fn color(&self) -> Option<&'static str> {
        let rules = self.inner.game().rules();
        (rules.ownership == Ownership::Assigned).then(|| rules.colors[self.player].name())
    }

    /// The reserves as in `State.reserves`, with None for one whose size is a secret.
    #[getter]
    fn reserves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_piece(py, &self.inner)
    }

    /// Each counter with its value for every seat, as in {"points": (2, 0)}.
    #[getter]
    fn counters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_name(py, self.inner.counters())
    }

    /// What each seat has of what the game is `Played for`, higher being better. Other games have None.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.inner.scores().map(|scores| PyTuple::new(py, scores)).transpose()
    }

    /// The seats that are out, counted from 1.
    #[getter]
    fn out(&self) -> Vec<usize> {
        (1..=self.inner.game().seats()).filter(|seat| self.inner.is_out(seat - 1)).collect()
    }

    /// By spot, the seeds of each heap or pit, or where spots are shared how many pieces each has.
    #[getter]
    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        counts(py, self.inner.known())
    }

    /// What the dice of the present roll show so far, the highest first.
    #[getter]
    fn dice<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.inner.dice())
    }

    /// Each piece that can be seen, with its spot, as in ("2,2", "black circle"). Those that share a spot are all listed.
    fn occupants(&self) -> Vec<(String, String)> {
        self.inner.pieces().map(named).collect()
    }

    /// The cards by place, with None for each that the seat has not seen. A game without cards has None.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        cards::by_place(py, self.inner.cards())
    }

    /// In a game of cards, each move so far with its seat, as in (3, "deal:?"). A card that was not seen is "?".
    fn moves_seen(&self) -> Vec<(usize, String)> {
        self.inner.moves_seen().into_iter().map(|(seat, text)| (seat + 1, text)).collect()
    }

    /// What the seat knows of each card of `Game.deck` in this deal, as in {"seat 1 holds": [0, 1, 0]}.
    ///
    /// Every position of a game has the same names.
    fn card_planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        cards::planes(self.inner.known()).into_py_dict(py)
    }

    /// By spot, the pieces that were turned up and lie face down again.
    fn remembered<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let rules = self.inner.game().rules();
        let known = self.inner.known().backs().known.iter().map(|&(spot, it)| {
            (rules.board.name(spot), format!("{} {}", rules.color(it.color).name(), rules.pieces[it.piece].name))
        });
        known.into_py_dict(py)
    }

    /// The numbers beside the board in a game of seeds, tracks, dice or cards, as in {"die 1": 6, "seat 1 captures": 2}.
    ///
    /// Every position of a game has the same names. A reserve that is secret or unlimited counts as 0.
    fn tallies<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        tallies(self.inner.known(), |color, kind| self.inner.reserve(color, kind)).into_py_dict(py)
    }

    /// The legal moves. In a game with secrets, none are listed while another seat is to move.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        spelled(py, &self.game, &self.inner.legal_moves())
    }

    /// The pieces that the seat can see, by spot.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_spot(py, self.inner.pieces())
    }

    /// By spot, what holds for its small board: "claimed by seat 1", or "next" if the next piece has to go there.
    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (known, marks) = (self.inner.known(), PyDict::new(py));
        let board = known.game().board();
        if known.game().rules().claiming.applies() {
            let (claims, next) = (known.setup().claims, known.picked_board());
            for (index, spots) in board.small_boards().into_iter().enumerate() {
                let owner = claims.owner(index).map(|player| format!("claimed by seat {}", known.seat_of(player) + 1));
                let Some(mark) = owner.or((next == Some(index)).then(|| "next".to_owned())) else { continue };
                spots.iter().try_for_each(|spot| marks.set_item(board.name(spot), &mark))?;
            }
        }
        Ok(marks)
    }

    /// The board as the seat sees it, as an SVG picture.
    fn svg(&self) -> String {
        svg(&Scene::of(&self.inner))
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }
}

fn first_position(game: &engine::Game, position: Option<&str>) -> PyResult<engine::State> {
    let state = position.map_or_else(|| Ok(game.start()), |text| game.start_from(text));
    state.map_err(|why| IllegalPosition::new_err(format!("cannot start from that position: {why}")))
}

fn spelled<'py>(py: Python<'py>, game: &Py<Game>, moves: &[Move]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, game.get().spellings().of_all(py, moves)?)
}

fn verdicts(py: Python<'_>, outcome: Option<Outcome>) -> PyResult<Option<Bound<'_, PyTuple>>> {
    let words = |outcome: Outcome| outcome.verdicts().map(|verdict| verdict.as_str()).collect::<Vec<_>>();
    outcome.map(|outcome| PyTuple::new(py, words(outcome))).transpose()
}

fn by_spot<'py, 'a>(py: Python<'py>, pieces: impl Iterator<Item = PlacedPiece<'a>>) -> PyResult<Bound<'py, PyDict>> {
    pieces.map(named).into_py_dict(py)
}

fn named(piece: PlacedPiece) -> (String, String) {
    (piece.spot(), format!("{} {}", piece.color(), piece.name()))
}

fn by_piece<'py>(py: Python<'py>, view: &engine::View) -> PyResult<Bound<'py, PyDict>> {
    let by_piece = PyDict::new(py);
    for (piece, held) in view.reserves() {
        match held {
            Held::Count(count) => by_piece.set_item(piece, count)?,
            Held::Unlimited => by_piece.set_item(piece, "unlimited")?,
            Held::Unknown => by_piece.set_item(piece, py.None())?,
        }
    }
    Ok(by_piece)
}

fn by_name<'py, 'a>(
    py: Python<'py>,
    counters: impl Iterator<Item = (&'a str, Vec<i32>)>,
) -> PyResult<Bound<'py, PyDict>> {
    let by_name = PyDict::new(py);
    for (name, by_seat) in counters {
        by_name.set_item(name, PyTuple::new(py, by_seat)?)?;
    }
    Ok(by_name)
}
