//! A way of moving, and when it is open.

use super::{Region, Test, Way};

/// One way to move, and when it is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    pub way: Way,
    /// All must hold. See [`join_limits`].
    pub limits: Vec<MoveLimit>,
}

/// When a [`Movement`] or a [`Capture`](super::Capture) is open. It is judged on the position before the move, and in a
/// chain before each jump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveLimit {
    /// The piece starts here, which a placement never does.
    From(Box<Region>),
    /// Its player has this many pieces or fewer, counting the reserve.
    DownTo(u32),
    /// The piece arrives here.
    Onto(Box<Region>),
    /// The piece is on the board, and has not moved or been changed since the start or since it was placed.
    FirstMove,
    /// `it` is the piece where it stands, and for a placement where it is to stand.
    If(Test),
}

impl MoveLimit {
    fn rank(&self) -> u8 {
        match self {
            Self::From(_) => 0,
            Self::DownTo(_) => 1,
            Self::Onto(_) => 2,
            Self::FirstMove => 3,
            Self::If(_) => 4,
        }
    }
}

/// Both lists as one in a fixed order, with at most one limit of each kind but for tests.
pub(crate) fn join_limits(some: &[MoveLimit], others: &[MoveLimit]) -> Vec<MoveLimit> {
    let mut limits: Vec<MoveLimit> = Vec::new();
    for new in some.iter().chain(others) {
        let is_joined = limits.iter_mut().any(|old| {
            match (old, new) {
                (MoveLimit::From(old), MoveLimit::From(new)) | (MoveLimit::Onto(old), MoveLimit::Onto(new)) => {
                    **old = old.overlap(**new);
                }
                (MoveLimit::DownTo(old), MoveLimit::DownTo(new)) => *old = *new.min(old),
                (old, new) => return old == new,
            }
            true
        });
        if !is_joined {
            limits.push(new.clone());
        }
    }
    limits.sort_by_key(MoveLimit::rank);
    limits
}
