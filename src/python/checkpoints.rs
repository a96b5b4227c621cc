//! Earlier positions of a game, from which a move is taken back by playing a few again.

use crate::engine::{Move, State};

const MOVES_BETWEEN: usize = 16;

/// The positions after no move, after [`MOVES_BETWEEN`], and so on. None is kept until the first is needed, so a game
/// that never goes back pays nothing.
#[derive(Default)]
pub(super) struct Checkpoints(Vec<State>);

impl Checkpoints {
    /// Makes `state` the position after `moves`. Since the last call, moves may only have been added, and then one taken off.
    pub fn go_back<E>(
        &mut self,
        state: &mut State,
        moves: &[Move],
        first: impl FnOnce() -> Result<State, E>,
    ) -> Result<(), E> {
        if self.0.is_empty() {
            self.0.push(first()?);
        }
        self.0.truncate(moves.len() / MOVES_BETWEEN + 1);
        state.clone_from(&self.0[self.0.len() - 1]);
        for stretch in moves.chunks(MOVES_BETWEEN).skip(self.0.len() - 1) {
            stretch.iter().for_each(|&made| state.apply(made));
            if stretch.len() == MOVES_BETWEEN {
                self.0.push(state.clone());
            }
        }
        Ok(())
    }
}
