//! The things that are counted beside the tuples.

use crate::rules::Measure;

/// A number that is read off a position. Those with a player are read for that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Term {
    /// Always 1, so that its weight is that of having the move.
    Turn,
    /// 1 if the turn has begun.
    MidTurn,
    Reserve(usize, usize),
    Score(usize, Measure),
    /// Sixteen times the root of the number of moves.
    Freedom(usize),
    /// The safe spots that the pieces of a kind bear on.
    Scope(usize, usize),
    /// It grows with the square of the attacks around the enemy's royal pieces.
    Pressure(usize),
    /// The enemies that are attacked by a lesser piece, or attacked and not guarded.
    Threats(usize),
    /// How far the pieces are from the last few enemies, if they outnumber them.
    Chase(usize),
    /// How far the pieces are from their middle.
    Spread(usize),
    /// The seeds in the pits of their side.
    Side(usize),
}

impl Term {
    /// The same for the other player.
    pub fn for_the_other(self) -> Self {
        match self {
            Self::Turn | Self::MidTurn => self,
            Self::Reserve(player, kind) => Self::Reserve(player ^ 1, kind),
            Self::Score(player, measure) => Self::Score(player ^ 1, measure),
            Self::Freedom(player) => Self::Freedom(player ^ 1),
            Self::Scope(player, kind) => Self::Scope(player ^ 1, kind),
            Self::Pressure(player) => Self::Pressure(player ^ 1),
            Self::Threats(player) => Self::Threats(player ^ 1),
            Self::Chase(player) => Self::Chase(player ^ 1),
            Self::Spread(player) => Self::Spread(player ^ 1),
            Self::Side(player) => Self::Side(player ^ 1),
        }
    }

    /// About how large it usually is. The larger, the smaller the steps by which its weight is learned.
    pub fn size(self) -> f32 {
        match self {
            Self::Turn | Self::MidTurn | Self::Threats(_) => 1.0,
            Self::Reserve(..) => 2.0,
            Self::Score(..) | Self::Scope(..) | Self::Pressure(_) | Self::Side(_) => 8.0,
            Self::Freedom(_) | Self::Chase(_) | Self::Spread(_) => 24.0,
        }
    }
}
