//! Plain questions about spots that hold numbers of things: seeds, or several pieces.

use super::{State, View};
use crate::board::Spot;

impl State {
    /// The heaps or the pits with their seeds, or where spots are shared, those that have pieces with how many. Each comes by
    /// its coordinates. Other games have none.
    ///
    /// ```
    /// let start = redscience::Game::bundled("kalah").unwrap().start();
    /// assert_eq!(start.counts().next(), Some((&[1, 1][..], 4)));
    /// ```
    pub fn counts(&self) -> impl Iterator<Item = (&[u32], u32)> {
        let rules = self.game().rules();
        let spots = if self.machine.counts().is_empty() { 0 } else { rules.board.spot_count() };
        let counted = (0..spots).map(move |spot| match rules.seeds {
            Some(_) => (spot, self.seeds_on(spot)),
            None => (spot, (0..rules.colors.len()).map(|color| self.pieces_on(spot, color)).sum()),
        });
        counted
            .filter(|&(_, count)| count > 0 || rules.seeds.is_some())
            .map(|(spot, count)| (rules.board.label(spot), count))
    }

    /// The seeds of a heap or a pit.
    #[inline]
    pub(crate) fn seeds_on(&self, spot: Spot) -> u32 {
        self.machine.counts()[spot].into()
    }

    /// In a game of seeds, those of each spot. Where spots are shared, the pieces by color and then by spot.
    #[inline]
    pub(crate) fn all_counts(&self) -> &[u16] {
        self.machine.counts()
    }

    /// How many pieces of a color stand on a spot.
    pub(crate) fn pieces_on(&self, spot: Spot, color: usize) -> u32 {
        let rules = self.game().rules();
        match rules.sharing {
            Some(_) => self.machine.counts()[color * rules.board.spot_count() + spot].into(),
            None => self.occupant(spot).is_some_and(|it| it.color == color).into(),
        }
    }

    /// How many of a player's pieces have left by the end of the track.
    #[inline]
    pub(crate) fn finished(&self, player: usize) -> u32 {
        self.machine.ledger().finished[player]
    }

    /// How many turns a player has yet to miss.
    pub(crate) fn turns_to_miss(&self, player: usize) -> u32 {
        self.machine.ledger().misses[player].into()
    }
}

impl View {
    /// The same as [`State::counts`], which are never hidden.
    pub fn counts(&self) -> impl Iterator<Item = (&[u32], u32)> {
        self.known().counts()
    }
}
