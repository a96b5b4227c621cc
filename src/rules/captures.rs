//! The ways to take a piece.

use super::{Movement, Piece};
use crate::board::Directions;

/// One way in which a piece takes others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Capture {
    /// Moving onto an enemy.
    Cover(Movement),
    /// Moving over an adjacent enemy to the empty spot beyond. If it `chains`, it must go on while it can.
    Jump {
        directions: Directions,
        chains: bool,
    },
    Flank(Flank),
    /// Arriving next to enemies.
    Touch(Directions),
    /// Arriving on the last empty spot next to an enemy group.
    Surround,
    /// Arriving in an own row of this length or more, which earns a pick.
    Row(usize),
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
}

impl Capture {
    /// Whether it is a way of moving, and not something that follows any arrival.
    pub fn is_a_move(&self) -> bool {
        match self {
            Self::Cover(_) | Self::Jump { .. } => true,
            Self::Flank(_) | Self::Touch(_) | Self::Surround | Self::Row(_) => false,
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Cover(_) => 0,
            Self::Jump { chains, .. } => 1 + u8::from(*chains),
            Self::Flank(_) => 3,
            Self::Touch(_) => 4,
            Self::Surround => 5,
            Self::Row(_) => 6,
        }
    }
}

impl Piece {
    /// Adds a way to capture, joined with one that differs only in its directions or its length.
    pub fn add_capture(&mut self, new: Capture) {
        let is_joined = self.captures.iter_mut().filter(|old| old.rank() == new.rank()).any(|old| {
            match (old, &new) {
                (Capture::Jump { directions: old, .. }, Capture::Jump { directions: new, .. })
                | (Capture::Touch(old), Capture::Touch(new)) => *old = *old | *new,
                (Capture::Row(old), Capture::Row(new)) => *old = *new.min(old),
                (old, new) => return old == new,
            }
            true
        });
        if !is_joined {
            self.captures.insert(self.captures.partition_point(|old| old.rank() <= new.rank()), new);
        }
    }

    pub fn ever_captures(&self) -> bool {
        !self.captures.is_empty()
    }

    pub fn captures_on_arrival(&self) -> bool {
        !self.captures.iter().all(Capture::is_a_move)
    }

    pub fn covers(&self) -> impl Iterator<Item = &Movement> + Clone {
        self.captures.iter().filter_map(|capture| if let Capture::Cover(way) = capture { Some(way) } else { None })
    }

    /// Where it captures by jumping once.
    pub fn jumps(&self) -> Directions {
        self.jump_directions(false)
    }

    pub fn chain_jumps(&self) -> Directions {
        self.jump_directions(true)
    }

    fn jump_directions(&self, chained: bool) -> Directions {
        self.captures.iter().fold(Directions::NONE, |all, capture| match *capture {
            Capture::Jump { directions, chains } if chains == chained => all | directions,
            _ => all,
        })
    }

    pub fn flanks(&self) -> impl Iterator<Item = Flank> {
        self.captures.iter().filter_map(|capture| if let Capture::Flank(flank) = capture { Some(*flank) } else { None })
    }

    pub fn touches(&self) -> Directions {
        let touch = |capture: &Capture| if let Capture::Touch(directions) = capture { Some(*directions) } else { None };
        self.captures.iter().find_map(touch).unwrap_or(Directions::NONE)
    }

    pub fn surrounds(&self) -> bool {
        self.captures.contains(&Capture::Surround)
    }

    /// The shortest row that earns it a pick.
    pub fn picks_after_row(&self) -> Option<usize> {
        self.captures.iter().find_map(|capture| if let Capture::Row(length) = capture { Some(*length) } else { None })
    }
}
