//! The ways from one spot to another.

use super::Region;
use crate::board::{Directions, Shape};

/// One way to move, and when it is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    pub way: Way,
    /// All must hold. There is at most one of each kind.
    pub limits: Vec<MoveLimit>,
}

/// When a [`Movement`] is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveLimit {
    /// The piece starts here.
    From(Box<Region>),
    /// Its player has this many pieces or fewer, counting the reserve.
    DownTo(u32),
}

/// Where a piece can go from a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    /// From `fewest` (at least 1) to `most` steps in a straight line. `any distance` has `most == usize::MAX`.
    Straight {
        fewest: usize,
        most: usize,
        directions: Directions,
    },
    Leap(u32, u32),
    Anywhere,
}

impl Way {
    /// Whether it always ends further from the player's side, so that no such moves lead back.
    pub fn only_advances(self, shape: Shape) -> bool {
        let forward = Directions::FORWARD | Directions::DIAGONALLY_FORWARD;
        match self {
            // A drawn line may bend back after its first step.
            Self::Straight { most, directions, fewest: _ } => {
                forward.contains(directions) && (most == 1 || shape != Shape::Lines)
            }
            Self::Leap(..) | Self::Anywhere => false,
        }
    }
}

impl Movement {
    /// The same movement with more limits.
    pub fn limited(mut self, limits: &[MoveLimit]) -> Self {
        for new in limits {
            let is_joined = self.limits.iter_mut().any(|old| {
                match (old, new) {
                    (MoveLimit::From(old), MoveLimit::From(new)) => **old = old.overlap(**new),
                    (MoveLimit::DownTo(old), MoveLimit::DownTo(new)) => *old = *new.min(old),
                    _ => return false,
                }
                true
            });
            if !is_joined {
                self.limits.push(new.clone());
            }
        }
        self.limits.sort_by_key(|limit| matches!(limit, MoveLimit::DownTo(_)));
        self
    }
}
