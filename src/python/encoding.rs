//! The compiled side of `redscience.vector.Encoding`, which makes the arrays that are filled here.

use std::sync::Arc;

use numpy::{Element, PyReadwriteArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::game::Game;
use super::search::value_error;
use super::state::{State, View};
use crate::engine::Move;
use crate::engine::encoding::{self, Scratch};

/// A game's observations and actions.
#[pyclass(frozen, module = "redscience._native")]
pub(super) struct Encoding {
    pub inner: Arc<encoding::Encoding>,
}

/// An array's numbers, of which there must be so many.
pub(super) fn flat<'a, T: Element>(array: &'a mut PyReadwriteArrayDyn<'_, T>, size: usize) -> PyResult<&'a mut [T]> {
    let numbers = array.as_slice_mut().ok().filter(|numbers| numbers.len() == size);
    numbers.ok_or_else(|| PyValueError::new_err(format!("an array has to be {size} numbers in a row")))
}

#[pymethods]
impl Encoding {
    #[new]
    fn new(game: &Bound<'_, Game>) -> Self {
        let (py, game) = (game.py(), &game.get().inner);
        Self { inner: Arc::new(py.detach(|| encoding::Encoding::of(game))) }
    }

    /// The move of each action.
    fn moves(&self) -> Vec<String> {
        self.inner.moves().iter().map(|&each| self.inner.game().notation(each)).collect()
    }

    fn plane_names(&self) -> Vec<String> {
        self.inner.plane_names().to_vec()
    }

    fn shape(&self) -> Vec<usize> {
        self.inner.shape()
    }

    /// What the first seat does in a game that luck has decided before anyone has moved.
    fn idle_action(&self) -> usize {
        self.inner.idle_action()
    }

    /// For each symmetry, where it takes each cell and each action.
    fn symmetries(&self) -> Vec<(Vec<usize>, Vec<usize>)> {
        self.inner.symmetries().into_iter().map(|images| (images.cells, images.actions)).collect()
    }

    /// Fills in a view's observation and mask. If it `idles`, its seat is asked for the idle action.
    fn observe(
        &self,
        view: &View,
        idles: bool,
        mut observation: PyReadwriteArrayDyn<'_, f32>,
        mut mask: PyReadwriteArrayDyn<'_, u8>,
    ) -> PyResult<()> {
        let (encoding, seat) = (&*self.inner, view.inner.known().seat_of(view.player));
        if view.inner.game().text() != encoding.game().text() {
            return Err(value_error(format!("the position is not one of {}", encoding.game().title())));
        }
        if seat >= encoding.agents() {
            return Err(value_error("Chaos has no observation"));
        }
        let (observation, mask) = (flat(&mut observation, encoding.size())?, flat(&mut mask, encoding.moves().len())?);
        let mut legal = if view.inner.seat() == Some(seat) { view.inner.legal_moves() } else { Vec::new() };
        mask.fill(0);
        for &each in &legal {
            mask[encoding.action(each).map_err(value_error)?] = 1;
        }
        if idles {
            mask[encoding.idle_action()] = 1;
            legal.push(Move::PASS);
        }
        encoding.observe_view(&view.inner, seat, &legal, &mut Scratch::default(), observation);
        Ok(())
    }

    /// Whether seats ever choose at the same time.
    fn has_rounds(&self) -> bool {
        self.inner.game().has_rounds()
    }

    /// The seats, counted from 1, that choose before any of their choices is shown, with their views.
    #[staticmethod]
    fn round(state: PyRef<'_, State>) -> Vec<(usize, View)> {
        let with_view = |(seat, inner)| {
            (seat + 1, View { game: state.game.clone_ref(state.py()), inner, player: state.inner.player_in(seat) })
        };
        state.inner.round().into_iter().map(with_view).collect()
    }
}
