//! Whole earlier positions, for the rules about repeating.

use std::collections::BTreeSet;

use super::super::{Cells, EarlierBoards};
use super::Referee;
use crate::board::Spot;
use crate::engine::Move;

pub(super) struct History {
    /// How the pieces have stood, at the start and after each move.
    pub boards: BTreeSet<Cells>,
    /// The moves of this phase. A simultaneous round is one entry.
    pub moves: BTreeSet<(Situation, Vec<Move>)>,
}

/// All that must be the same for a move to be a repeat.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Situation {
    player: usize,
    moves_made: u32,
    cells: Cells,
    reserves: Vec<Vec<u32>>,
    discovered: Vec<Vec<Spot>>,
}

impl From<&Cells> for History {
    fn from(start: &Cells) -> Self {
        Self { boards: BTreeSet::from([start.clone()]), moves: BTreeSet::new() }
    }
}

impl EarlierBoards for History {
    fn include(&self, cells: &Cells) -> bool {
        self.boards.contains(cells)
    }
}

impl Referee<'_> {
    /// Notes a move, or those of a round, before it is made.
    pub(super) fn remember_moves(&mut self, moves: Vec<Move>) {
        let situation = Situation {
            player: self.position.player,
            moves_made: self.turn.moves_made,
            cells: self.position.cells.clone(),
            reserves: self.position.reserves.clone(),
            discovered: self.discovered.iter().map(|spots| spots.iter().collect()).collect(),
        };
        self.tally.has_repeated |= !self.history.moves.insert((situation, moves));
    }

    pub(super) fn remember_board(&mut self) {
        self.history.boards.insert(self.position.cells.clone());
    }
}
