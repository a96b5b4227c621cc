//! The ways to take a piece.

use super::{Kinds, MoveLimit, Piece, Power, Way};
use crate::board::Directions;

/// One way in which a piece takes others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Capture {
    pub method: Method,
    /// No other kind is covered or jumped. In a flanked run or a surrounded group, the others stay. The same goes for
    /// pieces that [cannot be captured](Piece::safe_on).
    pub prey: Kinds,
    /// [`Method::Row`] has none.
    pub limits: Vec<MoveLimit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Moving onto an enemy.
    Cover(Way),
    /// Moving over an adjacent enemy to the empty spot beyond. If it `chains`, it must go on while it can.
    ///
    /// If it `flies`, there may be empty spots before and after the enemy. If it does both, then of the spots beyond one
    /// enemy only those count after which another jump is at once due, if there are any. No quiet way leads to the others.
    Jump {
        directions: Directions,
        chains: bool,
        flies: bool,
    },
    Flank(Flank),
    /// Arriving next to enemies.
    Touch(Directions),
    /// Arriving on the last empty spot next to an enemy group. Whatever its limits, the piece may not leave its own group
    /// without an empty neighbor.
    Surround,
    /// Arriving in an own row of this length or more, which earns a pick if there is prey. Prey in such rows is safe
    /// unless all is.
    Row(usize),
    /// Pushing the last piece of a run past an edge or into a gap. It may be anyone's, but for an own royal one.
    PushOff,
    /// Arriving orthogonally next to an enemy that is [enclosed there](Piece::enclosed_on), and leaving each of its orthogonal
    /// neighbors an enemy of it, or empty and hostile.
    Enclose,
    /// Moving along a line, which takes the unbroken run of enemies just `ahead` of where it ends, or else just behind where it
    /// began. It comes after the other captures. If there is a run on both sides, the player picks the nearest piece of one.
    /// It has no limits, and its piece neither jumps nor makes rows.
    Run {
        ahead: bool,
    },
}

/// Arriving at one end of a run of enemies that has an own piece at the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flank {
    pub exactly: Option<usize>,
    pub directions: Directions,
}

/// What happens to a captive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fate {
    Removed,
    Converted,
    Reincarnated,
    /// Reincarnated as the kind that it was when it came onto the board.
    Demoted,
    /// Into the reserve of its own color.
    Returned,
    /// To the spot where the latest travel of a move or an errand began, if that is another spot and empty, and otherwise
    /// like [`Self::Returned`]. It does not land there, and is no longer anyone's *it*.
    Swapped,
}

impl Fate {
    /// Whether the captive goes to someone's reserve.
    pub fn refills(self) -> bool {
        match self {
            Self::Reincarnated | Self::Demoted | Self::Returned | Self::Swapped => true,
            Self::Removed | Self::Converted => false,
        }
    }
}

impl Method {
    /// Whether it is a way of moving, and not something that follows any arrival.
    pub fn is_a_move(self) -> bool {
        match self {
            Self::Cover(_) | Self::Jump { .. } | Self::PushOff => true,
            Self::Flank(_) | Self::Touch(_) | Self::Surround | Self::Row(_) | Self::Enclose | Self::Run { .. } => false,
        }
    }

    /// The way by which the piece gets to its spot, if it [is a move](Self::is_a_move) and nothing blocks it.
    pub fn way(self) -> Option<Way> {
        match self {
            Self::Cover(way) => Some(way),
            Self::Jump { directions, flies, chains: _ } => {
                Some(Way::Straight { fewest: 2, most: if flies { usize::MAX } else { 2 }, directions })
            }
            Self::Flank(_) | Self::Touch(_) | Self::Surround | Self::Row(_) => None,
            Self::PushOff | Self::Enclose | Self::Run { .. } => None,
        }
    }

    fn rank(self) -> u8 {
        match self {
            Self::Cover(_) => 0,
            Self::Jump { chains, flies, directions: _ } => 1 + u8::from(chains) + 2 * u8::from(flies),
            Self::Flank(_) => 5,
            Self::Touch(_) => 6,
            Self::Surround => 7,
            Self::Row(_) => 8,
            Self::PushOff => 9,
            Self::Enclose => 10,
            Self::Run { ahead } => 12 - u8::from(ahead),
        }
    }
}

impl From<Method> for Capture {
    /// A capture of anything, at any time.
    fn from(method: Method) -> Self {
        Self { method, prey: Kinds::ALL, limits: Vec::new() }
    }
}

impl Piece {
    /// Adds a way to capture, joined with one that differs only in its directions or its length.
    pub fn add_capture(&mut self, new: Capture) {
        let rank = new.method.rank();
        let is_alike = |old: &&mut Capture| (old.method.rank(), old.prey, &old.limits) == (rank, new.prey, &new.limits);
        let is_joined = self.captures.iter_mut().filter(is_alike).any(|old| {
            match (&mut old.method, new.method) {
                (Method::Jump { directions: old, .. }, Method::Jump { directions: new, .. })
                | (Method::Touch(old), Method::Touch(new)) => *old = *old | new,
                (Method::Row(old), Method::Row(new)) => *old = new.min(*old),
                (old, new) => return *old == new,
            }
            true
        });
        if !is_joined {
            self.captures.insert(self.captures.partition_point(|old| old.method.rank() <= rank), new);
        }
    }

    /// How it captures, whatever the prey and the limits.
    pub fn methods(&self) -> impl Iterator<Item = Method> + Clone {
        self.captures.iter().map(|capture| capture.method)
    }

    pub fn ever_captures(&self) -> bool {
        !self.captures.is_empty()
    }

    pub fn captures_on_arrival(&self) -> bool {
        !self.methods().all(Method::is_a_move)
    }

    pub fn ever_covers(&self) -> bool {
        self.methods().any(|method| matches!(method, Method::Cover(_)))
    }

    /// The directions of its jumps that chain, or of those that do not.
    pub fn jump_directions(&self, chained: bool) -> Directions {
        self.methods().fold(Directions::NONE, |all, method| match method {
            Method::Jump { directions, chains, flies: _ } if chains == chained => all | directions,
            _ => all,
        })
    }

    pub fn surrounds(&self) -> bool {
        self.methods().any(|method| method == Method::Surround)
    }

    /// Whether it captures by approach or by withdrawal.
    pub fn takes_runs(&self) -> bool {
        self.methods().any(|method| matches!(method, Method::Run { .. }))
    }

    /// Whether it can earn a pick.
    pub fn ever_picks(&self) -> bool {
        let takes = |ahead| self.methods().any(|method| method == Method::Run { ahead });
        self.picks_after_row().is_some() || takes(true) && takes(false)
    }

    /// Whether a capture of its can be followed by another in the same move.
    pub fn ever_chains(&self) -> bool {
        self.jump_directions(true) != Directions::NONE || self.takes_runs() && self.has(Power::CapturesOn)
    }

    /// The shortest row that earns it a pick.
    pub fn picks_after_row(&self) -> Option<usize> {
        self.methods().filter_map(|method| if let Method::Row(length) = method { Some(length) } else { None }).min()
    }
}
