//! Tests: what a rule can ask about a position.

use super::{Kinds, Measure, Region, Rolls, Whose};
use crate::board::Directions;

/// One or more facts, asked for one player and perhaps about one piece, which is `it`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub facts: Vec<Fact>,
    /// Whether one fact is enough.
    pub any: bool,
    /// Whether the test holds just when the facts do not, as after `unless`.
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The measure of the player, or of the `next` who plays in this phase, without extra points or a partner's.
    Has {
        next: bool,
        measure: Measure,
        count: Count,
    },
    /// Anyone's pieces on the board. The region is as the player sees it.
    Pieces {
        kinds: Kinds,
        on: Option<Box<Region>>,
        count: Count,
    },
    /// Where there is no piece to ask about, this and the next are false.
    On(Box<Region>),
    NextTo {
        count: Count,
        whose: Whose,
        kinds: Kinds,
        directions: Directions,
    },
    /// False while a threat is being judged, since nothing is royal then.
    InCheck,
    /// It is the player's turn, and they have had one fewer than this in the game. A swap is not counted.
    Turn(u32),
    /// The phase of this index is being played.
    Phase(usize),
    Roll(Rolls),
    /// The seeds in the pit on `it`, or in the one across from it.
    PitHas {
        opposite: bool,
        count: Count,
    },
    /// The player's side of the pits has no seeds, or the other, or for `None` either.
    SideIsEmpty {
        is_own: Option<bool>,
    },
    /// Whether the player has a card that they could play, were it their turn.
    CanPlay(bool),
    /// The deal of this index is being played.
    Deal(u32),
    /// A fact whose count is from this measure of the player's, and not from 0. Only one that has a count is.
    Compared(Box<Fact>, Measure),
}

impl Fact {
    /// The measures that it reads.
    pub fn measures(&self) -> Vec<Measure> {
        match self {
            Self::Has { measure, next: _, count: _ } => vec![*measure],
            Self::Compared(fact, measure) => [fact.measures(), vec![*measure]].concat(),
            Self::Pieces { .. }
            | Self::On(_)
            | Self::NextTo { .. }
            | Self::InCheck
            | Self::Turn(_)
            | Self::Phase(_) => Vec::new(),
            Self::Roll(_) | Self::PitHas { .. } | Self::SideIsEmpty { .. } | Self::CanPlay(_) | Self::Deal(_) => {
                Vec::new()
            }
        }
    }

    /// The same with the ends of its count raised, unless they are open.
    pub fn raised(&self, by: i64) -> Self {
        let mut fact = self.clone();
        if let Self::Has { count, .. }
        | Self::Pieces { count, .. }
        | Self::NextTo { count, .. }
        | Self::PitHas { count, .. } = &mut fact
        {
            let raise = |end: i64| if matches!(end, i64::MIN | i64::MAX) { end } else { end.saturating_add(by) };
            *count = Count { least: raise(count.least), most: raise(count.most) };
        }
        fact
    }
}

/// From `least` to `most`. An open end is the end of `i64`, so that `at most 2` and `no` admit a negative counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Count {
    pub least: i64,
    pub most: i64,
}

impl Count {
    pub fn admits(self, count: usize) -> bool {
        self.admits_signed(count as i64)
    }

    pub fn admits_signed(self, count: i64) -> bool {
        (self.least..=self.most).contains(&count)
    }
}
