//! The kinds of step, and the side from which they are seen.

use std::ops::BitOr;

/// Where a player sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Bottom,
    Top,
    /// That of the player of this number, among three or more whose tracks differ. Directions are as from the bottom.
    Own(u8),
}

/// A set of kinds of step. The board gives its steps as they are seen from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Directions(u16);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const FORWARD: Self = Self(0b00_00_01);
    pub const DIAGONALLY_FORWARD: Self = Self(0b00_00_10);
    /// Also every orthogonal step of a board that is not two-dimensional.
    pub const SIDEWAYS: Self = Self(0b00_01_00);
    pub const BACKWARD: Self = Self(0b01_00_00);
    pub const DIAGONALLY_BACKWARD: Self = Self(0b10_00_00);
    pub const ORTHOGONAL: Self = Self(0b01_01_01);
    pub const DIAGONAL: Self = Self(0b10_10_10);
    pub const ANY: Self = Self(0b11_11_11);

    /// These four are orthogonal steps as drawn, the same from both sides. They need one dimension or two.
    pub const UP: Self = Self(1 << 6);
    pub const DOWN: Self = Self(1 << 7);
    pub const LEFT: Self = Self(1 << 8);
    pub const RIGHT: Self = Self(1 << 9);

    /// The kinds of one step that goes `run` columns to the right and climbs `rise` rows.
    pub(super) fn of_step(run: i64, rise: i64, diagonal: bool) -> Self {
        let as_drawn = match (run.signum(), rise.signum()) {
            _ if diagonal => Self::NONE,
            (_, 1) => Self::UP,
            (_, -1) => Self::DOWN,
            (-1, _) => Self::LEFT,
            (1, _) => Self::RIGHT,
            _ => Self::NONE,
        };
        Self(1 << (2 * (1 - rise.signum()) + i64::from(diagonal))) | as_drawn
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// What these directions of a player at `side` are on the board.
    pub fn seen_from(self, side: Side) -> Self {
        match side {
            Side::Bottom | Side::Own(_) => self,
            Side::Top => Self(self.0 >> 4 & 0b11 | self.0 & !0b11_00_11 | (self.0 & 0b11) << 4),
        }
    }
}

impl BitOr for Directions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
