//! What a search over hidden positions needs: telling them apart as a seat would, and replaying a round.

use super::fast::piece_key;
use super::random::mix;
use super::{Move, Occupant, State};

impl State {
    /// A hash of what the seat to move can see, `legal` being its moves. Nothing hidden from that seat affects it.
    pub(crate) fn sight(&self, legal: &[Move]) -> u64 {
        let turn = self.turn();
        let player = turn.actor().unwrap_or_default();
        let in_sight = self.machine.occupied() - self.machine.hidden_from(player);
        let pieces = in_sight
            .iter()
            .filter_map(|spot| self.occupant(spot).map(|Occupant { color, piece }| piece_key(color, piece, spot)));
        let moves = legal.iter().map(|chosen| mix(!u64::from(chosen.code())));
        let moment = [player as u64, turn.phase.into(), turn.turns.into(), turn.moves_made.into()];
        let moment = moment.into_iter().chain(self.layout().map(|_| self.seen_key(player)));
        moment.fold(pieces.chain(moves).fold(0, |all, key| all ^ key), |all, part| mix(all ^ part))
    }

    /// Makes a position of cards cheap to copy. It can be played on as before, but no view may be taken of it.
    pub(crate) fn drop_history(&mut self) {
        self.machine.cards_mut().into_iter().for_each(|cards| cards.history = Default::default());
    }

    /// In a simultaneous round, lets all the players choose again.
    pub(crate) fn reopen_round(&mut self) {
        self.machine.reopen_round();
    }
}
