//! Becoming another kind of piece.

use super::{Kinds, Region};

/// A change of kind, after the piece has captured and picked.
///
/// The rules that are not [`Timing::AtEnd`] are judged together. A piece's outcomes are the kinds of the first rule that
/// fits and is not optional, or failing that staying as it is, and the kinds of every optional rule that fits. Where
/// there are several, the move names the one that is chosen, unless that is staying as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Promotion {
    /// At least one. Several, or being optional, go with [`Timing::EndsChain`] only.
    pub into: Kinds,
    pub on: Region,
    pub optional: bool,
    /// Whether it fits a move on the board that starts or ends in the region, and not any arrival there.
    pub when_moving: bool,
    pub timing: Timing,
}

/// How a promotion goes with a chain of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Timing {
    EndsChain,
    /// The chain goes on with the new piece, unless the player had a choice.
    JumpsOn,
    /// The first such rule that fits is used once the move is complete, unless its last arrival changed the piece.
    AtEnd,
}

impl Promotion {
    /// Whether it can give the player a choice.
    pub fn offers_choice(&self) -> bool {
        self.optional || self.into.len() > 1
    }
}
