//! Records of games, as `python/redscience/_records.py` reads and writes them.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::game::Game;
use super::state::State;
use crate::play::{Lapse, RecordedGame, read_games, write_games};

const FORFEITS: [(&str, Lapse); 3] = [("late", Lapse::Late), ("failed", Lapse::Failed), ("resigned", Lapse::Resigned)];

/// A game's last position, the names by seat, and why the seat to move then lost.
type Entry<S, Word> = (S, Vec<String>, Option<Word>);

/// The games of a record. `name` is what an error calls it.
#[pyfunction]
pub(super) fn read_record(py: Python<'_>, record: &[u8], name: &str) -> PyResult<Vec<Entry<State, &'static str>>> {
    let games = py.detach(|| read_games(record)).map_err(|why| PyValueError::new_err(format!("{name} {why}")))?;
    let (mut entries, mut latest) = (Vec::new(), None::<Py<Game>>);
    for RecordedGame { game, position, moves, players, forfeit } in games {
        let is_same = |known: &Py<Game>| known.get().inner.is_same_as(&game) && known.get().inner.name() == game.name();
        let shared = latest.filter(is_same).map_or_else(|| Py::new(py, Game::new(game)), Ok)?;
        let mut state = State::start(shared.clone_ref(py), position.as_deref())?;
        moves.into_iter().for_each(|legal| state.make(legal));
        let word = FORFEITS.iter().find(|&&(_, lapse)| Some(lapse) == forfeit).map(|&(word, _)| word);
        entries.push((state, players, word));
        latest = Some(shared);
    }
    Ok(entries)
}

/// The text of a record of these games.
#[pyfunction]
pub(super) fn write_record(py: Python<'_>, games: Vec<Entry<PyRef<'_, State>, String>>) -> PyResult<String> {
    let refused = |why: &str| PyValueError::new_err(format!("cannot write the record: {why}"));
    let mut recorded = Vec::new();
    for (state, players, word) in games {
        let lapse = |word: String| match FORFEITS.iter().find(|(known, _)| *known == word) {
            Some(_) if state.inner.seat().is_none() || state.inner.awaits_luck() => {
                Err(refused("a game has a forfeit, but no player is to move in it"))
            }
            Some(&(_, lapse)) => Ok(lapse),
            None => Err(refused("a forfeit is 'late', 'failed' or 'resigned'")),
        };
        let (game, forfeit) = (state.game.get().inner.clone(), word.map(lapse).transpose()?);
        recorded.push(RecordedGame {
            game,
            position: state.first.clone(),
            moves: state.played.clone(),
            players,
            forfeit,
        });
    }
    py.detach(|| write_games(&recorded)).map_err(|why| refused(&why))
}
