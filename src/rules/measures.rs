//! What is counted, and how a stalemate is decided.

use super::{CardMeasure, Kinds, StatementId, Who};
use crate::board::Directions;

/// `Most MEASURE wins` and its three kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranking {
    pub measure: Measure,
    pub most: bool,
    pub wins: bool,
    pub statement: StatementId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    /// Own pieces on the board, of one kind or of all.
    Pieces(Option<usize>),
    Captures,
    LongestRow,
    RowsOf(usize),
    Area,
    /// Own pieces of these kinds on the region of this index in [`Rules::counted_regions`](super::Rules::counted_regions).
    PiecesOn(Kinds, usize),
    /// How many groups the own pieces fall into, by `ORTHOGONAL` steps or by `ANY`.
    Groups(Directions),
    /// How many pieces the largest of those has.
    LargestGroup(Directions),
    Boxes,
    /// The small boards that the player has claimed.
    Boards,
    /// An index into [`Rules::counters`](super::Rules::counters).
    Counter(usize),
    /// The pieces that have left by the end of the track.
    Finished,
    /// The same for all. Only an [`Amount`](super::Amount) has it.
    Roll,
    Cards(CardMeasure),
    /// The player's and their partner's together.
    Team(Tally),
}

/// What partners can add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tally {
    Counter(usize),
    Cards,
    Tricks,
}

impl Tally {
    /// The same of one player.
    pub fn measure(self) -> Measure {
        match self {
            Self::Counter(counter) => Measure::Counter(counter),
            Self::Cards => Measure::Cards(CardMeasure::Cards),
            Self::Tricks => Measure::Cards(CardMeasure::Tricks),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StalemateOutcome {
    Draws,
    WinsFor(Who),
    LastToMoveWins,
    LastToMoveLoses,
    AllWin,
    AllLose,
}
