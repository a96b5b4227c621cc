//! Sets of spots, as each side sees them.

use super::MAX_SEATS;
use crate::board::{Side, SpotSet};

/// Spots that may depend on where the player concerned sits. None is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub from_bottom: SpotSet,
    pub from_top: SpotSet,
    /// Where players have a [side of their own](Side::Own), and see it differently. The others are then the first player's.
    by_player: Option<[SpotSet; MAX_SEATS]>,
}

impl Region {
    pub fn fixed(spots: SpotSet) -> Self {
        Self::sided(spots, spots)
    }

    pub fn sided(from_bottom: SpotSet, from_top: SpotSet) -> Self {
        Self { from_bottom, from_top, by_player: None }
    }

    /// The region that each player, who sits at one of `sides`, sees as `spots` says.
    pub fn of_players(sides: &[Side], spots: impl Fn(usize) -> SpotSet) -> Self {
        let at = |side| spots(sides.iter().position(|&it| it == side).unwrap_or(0));
        match sides[0] {
            Side::Own(_) => Self::of_each(|player| spots(player.min(sides.len() - 1))),
            Side::Bottom | Side::Top => Self::sided(at(Side::Bottom), at(Side::Top)),
        }
    }

    fn of_each(spots: impl Fn(usize) -> SpotSet) -> Self {
        let all: [SpotSet; MAX_SEATS] = std::array::from_fn(spots);
        Self { by_player: all.iter().any(|it| *it != all[0]).then_some(all), ..Self::fixed(all[0]) }
    }

    pub fn seen_from(&self, side: Side) -> &SpotSet {
        match side {
            Side::Bottom => &self.from_bottom,
            Side::Top => &self.from_top,
            Side::Own(player) => self.by_player.as_ref().map_or(&self.from_bottom, |all| &all[usize::from(player)]),
        }
    }

    /// Each way in which it is seen, some perhaps twice.
    pub fn views(&self) -> impl Iterator<Item = &SpotSet> {
        [&self.from_bottom, &self.from_top].into_iter().chain(self.by_player.iter().flatten())
    }

    /// Whether it is the same for all.
    pub fn is_fixed(&self) -> bool {
        self.views().all(|spots| *spots == self.from_bottom)
    }

    /// The spots that are in it for anyone.
    pub fn anyones(&self) -> SpotSet {
        self.views().fold(SpotSet::EMPTY, |all, &spots| all | spots)
    }

    /// Those that are in it for everyone.
    pub fn everyones(&self) -> SpotSet {
        self.views().fold(self.from_bottom, |all, &spots| all & spots)
    }

    /// What `how` makes of the two, as each player sees them.
    pub fn combine(self, other: Self, how: impl Fn(SpotSet, SpotSet) -> SpotSet) -> Self {
        let at = |side| how(*self.seen_from(side), *other.seen_from(side));
        match self.by_player.or(other.by_player) {
            Some(_) => Self::of_each(|player| at(Side::Own(player as u8))),
            None => Self::sided(at(Side::Bottom), at(Side::Top)),
        }
    }

    pub fn map(self, how: impl Fn(SpotSet) -> SpotSet) -> Self {
        self.combine(self, |spots, _| how(spots))
    }

    /// The spots that two regions have in common.
    pub fn overlap(self, other: Self) -> Self {
        self.combine(other, |one, other| one & other)
    }

    pub fn union(self, other: Self) -> Self {
        self.combine(other, |one, other| one | other)
    }
}
