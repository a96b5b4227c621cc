//! What ends a game at once.

use super::{Region, StatementId, Who};
use crate::board::Directions;

/// `First CONDITION VERDICT`.
#[derive(Clone, Debug)]
pub(crate) struct Check {
    pub condition: Condition,
    pub ruling: Ruling,
    /// The player of its color heading.
    pub only_for: Option<usize>,
    /// Whether it stands under a phase heading.
    pub in_phase: bool,
    pub statement: StatementId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Row(Row),
    /// `directions` is `ORTHOGONAL`, or `ANY` if diagonals count. There are two items or more.
    Connect {
        items: Vec<Region>,
        directions: Directions,
    },
    Reach {
        region: Box<Region>,
        piece: Option<usize>,
    },
    Fill(Box<Region>),
    Captured(u32),
    /// `with no …` is fewer than 1.
    Fewer {
        than: u32,
        piece: Option<usize>,
        on_board_only: bool,
    },
    NoLegalMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub length: usize,
    pub exactly: bool,
    /// Of one name, not of one color.
    pub same_shape: bool,
    /// `ANY`, `ORTHOGONAL` or `DIAGONAL`.
    pub directions: Directions,
}

/// The VERDICT of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ruling {
    Wins,
    Loses,
    Draws,
    WinsFor(Who),
}
