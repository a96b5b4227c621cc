//! Pieces that start shuffled.
//!
//! Each starts as a neutral piece of a kind of its own, its *back*. Chance decides what it is only when it is turned up,
//! so nobody ever knows more than anyone else.

use super::Rules;
use crate::board::{Bits, Spot, SpotSet};

pub(crate) const MAX_SHUFFLED: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shuffles {
    /// The kind of a piece that is face down.
    pub back: usize,
    /// The color and the kind of each shuffled piece, by the rising spots on which the rules start them.
    pub pieces: Vec<(usize, usize)>,
    /// Those that are shuffled among themselves. At most one stays face down.
    pub lots: Vec<Lot>,
    /// Whether the first face-down piece that is turned up is its player's, if they have one among them.
    pub first_is_own: bool,
    /// Whether two pieces that are face up are captured if they are of one kind, and otherwise turned down again.
    pub in_pairs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lot {
    pub spots: SpotSet,
    /// Indices into [`Shuffles::pieces`].
    pub pieces: Bits<2>,
    pub stays_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turning {
    /// *It* is turned up.
    It,
    /// Each piece of the lot of this index is, by rising spot. That is no event.
    Lot(usize),
    /// If exactly two pieces are face up, they are captured and the player goes again, or else they are turned down.
    Pair,
}

impl Shuffles {
    /// The lot whose pieces the players turn up.
    pub fn face_down(&self) -> Option<&Lot> {
        self.lots.iter().find(|lot| lot.stays_down)
    }

    /// Which of the pieces that are alike this one is, from 1.
    pub fn copy_number(&self, index: usize) -> usize {
        self.pieces[..=index].iter().filter(|&&piece| piece == self.pieces[index]).count()
    }
}

impl Rules {
    /// Whether the piece that the rules start on a spot is shuffled.
    pub fn is_shuffled(&self, spot: Spot) -> bool {
        self.shuffles.iter().flat_map(|shuffles| &shuffles.lots).any(|lot| lot.spots.contains(spot))
    }

    /// Whether a turn may turn up a piece.
    #[cfg(any(test, feature = "python"))]
    pub fn has_face_down_pieces(&self) -> bool {
        self.shuffles.as_ref().is_some_and(|shuffles| shuffles.face_down().is_some())
    }
}
