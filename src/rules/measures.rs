//! What is counted, and how a stalemate is decided.

use super::{StatementId, Who};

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
    /// An index into [`Rules::counters`](super::Rules::counters).
    Counter(usize),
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
