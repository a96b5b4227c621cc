//! Spots that hold several pieces.

use super::Position;
use crate::board::{Spot, SpotSet};
use crate::engine::Occupant;

impl Position<'_> {
    /// Every piece on a spot.
    pub fn pieces_on(&self, spot: Spot) -> impl Iterator<Item = Occupant> {
        let crowd = self.crowds.range((spot, 0)..(spot + 1, 0));
        let crowd = crowd.flat_map(|(&(_, color), &count)| (0..count).map(move |_| Occupant { color, piece: 0 }));
        self.cells[spot].filter(|_| self.rules.sharing.is_none()).into_iter().chain(crowd)
    }

    /// How many own pieces, of one kind or of all, stand on some spots.
    pub fn own_count(&self, kind: Option<usize>, spots: &SpotSet) -> usize {
        let pieces = spots.iter().flat_map(|spot| self.pieces_on(spot));
        pieces.filter(|it| self.owns(it.color) && kind.is_none_or(|kind| it.piece == kind)).count()
    }

    /// Whether a piece of a color can go to a spot without capturing.
    pub fn has_room(&self, color: usize, spot: Spot) -> bool {
        self.pieces_on(spot).all(|other| self.rules.sharing.as_ref().is_some_and(|it| it.mixes || other.color == color))
    }

    /// Puts a piece on a spot, or takes it away.
    pub fn set_piece(&mut self, spot: Spot, piece: Occupant, is_there: bool) {
        self.cells[spot] = is_there.then_some(piece);
        if self.rules.sharing.is_some() {
            let count = self.crowds.entry((spot, piece.color)).or_default();
            *count = if is_there { *count + 1 } else { *count - 1 };
            self.crowds.retain(|_, count| *count > 0);
            let first = self.pieces_on(spot).next();
            self.cells[spot] = first;
        }
    }
}
