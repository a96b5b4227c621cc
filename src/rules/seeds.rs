//! Heaps and pits, whose spots hold numbers of seeds and no pieces.

use crate::board::Spot;

pub(crate) const MAX_HEAPS: usize = 64;
pub(crate) const MAX_HEAP: u32 = 1000;
/// The most pits on one side, and the most seeds that start in one.
pub(crate) const MAX_PITS: u32 = 32;
pub(crate) const MAX_SEEDS_IN_A_PIT: u32 = 100;

/// A move is a take or a sowing. It is a complete move, is remembered as one that can be repeated, and is the event of
/// [moving](super::Trigger::Moving) without a piece. Each seed that is taken or captured is an event of capturing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seeds {
    /// By spot.
    pub start: Vec<u16>,
    pub moves: SeedMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeedMoves {
    /// One of these numbers of seeds from one heap.
    Take(Numbers),
    Sow(Sowing),
}

/// The first player has row 1, and the second row 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sowing {
    /// Whether seeds go leftward on row 1.
    pub clockwise: bool,
    /// Whether a seed goes to the sower's captures after their last pit.
    pub has_stores: bool,
    /// Whether the pit that was lifted gets no seed.
    pub skips_start: bool,
    /// Whether a sowing has to reach an empty enemy side, before any effect.
    pub must_feed: bool,
    /// Whether a capture that would take all that the enemy side has takes nothing at all.
    pub spares_last: bool,
}

/// Ranges of whole numbers, rising and apart. An open end is `u32::MAX`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Numbers(Vec<(u32, u32)>);

impl Numbers {
    pub fn new(mut ranges: Vec<(u32, u32)>) -> Self {
        ranges.sort_unstable();
        ranges.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1.saturating_add(1);
            earlier.1 = if touches { earlier.1.max(later.1) } else { earlier.1 };
            touches
        });
        Self(ranges)
    }

    pub fn ranges(&self) -> &[(u32, u32)] {
        &self.0
    }

    #[inline]
    pub fn contains(&self, number: u32) -> bool {
        self.0.iter().any(|&(least, most)| (least..=most).contains(&number))
    }

    /// Those that are at most `limit`, in rising order.
    pub fn up_to(&self, limit: u32) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(move |&(least, most)| least..=most.min(limit))
    }
}

/// Where the last seed of a sowing falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LastSeed {
    Store,
    /// What is `None` may be either way. A pit `was_empty` before that seed fell.
    Pit {
        is_own: Option<bool>,
        was_empty: Option<bool>,
    },
}

/// The pits whose seeds an effect captures. All but [`Self::OwnSide`] go by the pit of the rule's event.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Harvest {
    Pit,
    Opposite,
    Both,
    OwnSide,
    /// That pit and those that are sown before it on its side, as long as each has one of these numbers.
    Backward(Numbers),
}

impl Seeds {
    pub fn sowing(&self) -> Option<Sowing> {
        if let SeedMoves::Sow(sowing) = self.moves { Some(sowing) } else { None }
    }

    /// How many pits each player has.
    #[inline(always)]
    pub fn side_length(&self) -> usize {
        self.start.len() / 2
    }

    /// The pit across the board.
    #[inline(always)]
    pub fn opposite(&self, pit: Spot) -> Spot {
        let length = self.side_length();
        if pit < length { pit + length } else { pit - length }
    }
}

impl super::Rules {
    /// Whether sowing puts seeds into the players' stores.
    pub fn has_stores(&self) -> bool {
        self.seeds.as_ref().and_then(Seeds::sowing).is_some_and(|sowing| sowing.has_stores)
    }
}
