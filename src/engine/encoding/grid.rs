//! The cell of an observation that stands for each spot and each card.

use std::collections::BTreeSet;

use crate::board::Spot;
use crate::rules::Rules;

pub(super) struct Grid {
    /// Those of the board, x first. With cards there is just one, and it has the board's cells and then the cards.
    pub axes: Vec<usize>,
    /// By spot. Nothing is ever written for a missing one.
    pub cells: Vec<usize>,
    pub first_card: usize,
}

impl Grid {
    pub fn of(rules: &Rules) -> Self {
        let (board, mut cells) = (&rules.board, vec![0; rules.board.spot_count()]);
        let mut axes = Vec::new();
        for axis in (0..board.dimensions()).filter(|_| !board.spots().is_empty()) {
            let used: BTreeSet<u32> = board.spots().iter().map(|spot| board.coordinates(spot)[axis]).collect();
            for spot in board.spots().iter() {
                cells[spot] = cells[spot] * used.len() + used.range(..board.coordinates(spot)[axis]).count();
            }
            axes.push(used.len());
        }
        let first_card = if board.spots().is_empty() { 0 } else { axes.iter().product() };
        match &rules.cards {
            Some(cards) => axes = vec![first_card + cards.deck.size()],
            None if axes.is_empty() => axes.push(1),
            None => {}
        }
        Self { axes, cells, first_card }
    }

    /// Where each cell goes when the spots go by `map`.
    pub fn images(&self, rules: &Rules, map: &[Spot]) -> Vec<usize> {
        let mut images: Vec<usize> = (0..self.axes.iter().product()).collect();
        rules.board.spots().iter().for_each(|spot| images[self.cells[spot]] = self.cells[map[spot]]);
        images
    }
}
