//! What ends a game at once.

use super::{Pattern, Region, StatementId, Test, Who};
use crate::board::{Directions, SpotSet};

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
    /// Pieces of one color on all its spots, anywhere.
    Form(Pattern),
    /// A group of one color. `directions` is as for [`Self::Connect`].
    Group {
        goal: GroupGoal,
        directions: Directions,
    },
    /// So many small boards in a straight row are claimed by the player.
    BoardsInARow(usize),
    Captured(u32),
    /// `with no …` is fewer than 1.
    Fewer {
        than: u32,
        piece: Option<usize>,
        on_board_only: bool,
    },
    /// A piece has finished, and none is left on the board or in reserve.
    AllFinished,
    NoLegalMove,
    /// In check, with no legal move. It is tried when that is.
    Checkmated,
    /// `If TEST, the player VERDICT`, and `First with N MEASURE`. `it` is the piece that arrived.
    Holds(Test),
}

/// What a group has to be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GroupGoal {
    /// It holds all the pieces of its color, of which none is left in a limited reserve.
    Whole,
    /// It has a piece in `least` of these parts of the board, which are its corners or else its edges.
    Touches { least: usize, parts: Vec<SpotSet>, are_corners: bool },
    /// It [goes round](crate::board::Board::encloses) a spot.
    Ring,
}

impl Condition {
    /// Whether it is tried as a turn begins, and not after a move.
    pub fn is_about_being_stuck(&self) -> bool {
        matches!(self, Self::NoLegalMove | Self::Checkmated)
    }

    /// Whether it asks where pieces stand, and not how many there are or whether they can move.
    pub fn is_about_places(&self) -> bool {
        match self {
            Self::Row(_) | Self::Connect { .. } | Self::Reach { .. } | Self::Fill(_) | Self::Form(_) => true,
            Self::Group { .. } => true,
            Self::BoardsInARow(_) | Self::AllFinished => false,
            Self::Captured(_) | Self::Fewer { .. } | Self::NoLegalMove | Self::Checkmated | Self::Holds(_) => false,
        }
    }

    /// Whether it is about places, and can come to hold without the piece that arrived being part of it.
    pub fn can_follow_a_departure(&self) -> bool {
        match self {
            // A row that is too long becomes an exact one when it loses a piece.
            Self::Row(row) => row.exactly,
            Self::Group { goal, directions: _ } => *goal == GroupGoal::Whole,
            Self::BoardsInARow(_) | Self::AllFinished => false,
            Self::Connect { .. } | Self::Reach { .. } | Self::Fill(_) | Self::Form(_) => false,
            Self::Captured(_) | Self::Fewer { .. } | Self::NoLegalMove | Self::Checkmated | Self::Holds(_) => false,
        }
    }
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
    /// The player loses and the rest play on. Their pieces stay as enemies that never move or threaten, they take no
    /// turns, meet no checks and are not ranked. If it is their turn, that ends. When one player or one team is
    /// left, it wins. After an `is out` that does not end the game, the checks are tried again.
    Out,
}
