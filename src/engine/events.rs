//! What a move did. Whatever tells or shows a move listens to these, and never compares two boards.

use super::{Move, Occupant, Stalemate, State};
use crate::board::Spot;
use crate::rules::Fate;

/// One thing that happened, secrets and all.
///
/// A move reports its arrival, then the move of a partner in castling, its captives by rising spot, and its promotion.
/// Captives that stay are reported when the move is complete, before a promotion that waited for that. A pass, a swap, an offer and an
/// answer describe themselves. A simultaneous round reports all its arrivals when the last player has chosen, and then
/// for each in turn a collision or a promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Placed {
        piece: Occupant,
        on: Spot,
    },
    Moved {
        piece: Occupant,
        from: Spot,
        to: Spot,
    },
    /// `piece` is the captive as it was.
    Took {
        piece: Occupant,
        on: Spot,
        fate: Fate,
    },
    /// `into` is the index of its new kind.
    Became {
        piece: Occupant,
        into: usize,
        on: Spot,
    },
    /// A try found this hidden piece.
    Bumped {
        piece: Occupant,
        on: Spot,
    },
    /// It left the game, since others arrived on its spot in the same round.
    Collided {
        piece: Occupant,
        on: Spot,
    },
    /// The phase of this index ended while it was this player's turn. The next begins, if there is one.
    Stalemate {
        cause: Stalemate,
        phase: usize,
        player: usize,
    },
}

impl Event {
    /// What a placement or a move on the board reports first.
    pub(super) fn of_arrival(chosen: Move) -> Self {
        let piece = Occupant { color: chosen.color(), piece: chosen.piece() };
        match chosen.travels() {
            true => Self::Moved { piece, from: chosen.from(), to: chosen.to() },
            false => Self::Placed { piece, on: chosen.to() },
        }
    }
}

impl State {
    /// Makes a move that is known to be legal, and says what it did.
    pub(crate) fn apply_reporting(&mut self, legal: Move) -> Vec<Event> {
        self.machine.apply_reporting(legal)
    }
}
