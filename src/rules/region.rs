//! Sets of spots, as each side sees them.

use crate::board::{Side, SpotSet};

/// Spots that may depend on where the player concerned sits. None is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub from_bottom: SpotSet,
    pub from_top: SpotSet,
}

impl Region {
    pub fn seen_from(&self, side: Side) -> &SpotSet {
        match side {
            Side::Bottom => &self.from_bottom,
            Side::Top => &self.from_top,
        }
    }

    /// The spots that two regions have in common.
    pub fn overlap(self, other: Self) -> Self {
        Self { from_bottom: self.from_bottom & other.from_bottom, from_top: self.from_top & other.from_top }
    }
}
