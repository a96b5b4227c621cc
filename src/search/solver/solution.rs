//! What the solver answers.

use std::ops::RangeInclusive;

use super::tree::Value;
use crate::engine::{Move, Verdict};

/// What [`solve`](super::solve) found out about a position, for the seat to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) range: RangeInclusive<Value>,
    pub(super) best: Option<Move>,
    pub(super) distance: Option<u32>,
    pub(super) values: Vec<(Move, Option<Verdict>)>,
    pub(super) positions: u64,
    pub(super) limit: Option<Limit>,
}

impl Solution {
    /// The best result that the seat can force, or `None` if a limit left it unknown.
    pub fn value(&self) -> Option<Verdict> {
        Value::verdict_of(&self.range)
    }

    /// A move that keeps the value, if that is known. Where there is a [`distance`](Self::distance), it is the
    /// quickest win or the slowest loss.
    pub fn best(&self) -> Option<Move> {
        self.best
    }

    /// How many moves of all seats a won or lost game lasts, if the winner hurries and the loser holds out. It is
    /// `None` where working that out would take much longer than finding the value did.
    pub fn distance(&self) -> Option<u32> {
        self.distance
    }

    /// With [`all_moves`](super::SolveOptions::all_moves), each legal move and its value for the seat that makes it.
    pub fn values(&self) -> &[(Move, Option<Verdict>)] {
        &self.values
    }

    /// How many positions were looked at.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The worst and the best that the value can still be.
    pub(crate) fn bounds(&self) -> (Verdict, Verdict) {
        (self.range.start().verdict(), self.range.end().verdict())
    }

    /// What left a value unknown.
    pub(crate) fn limit(&self) -> Option<Limit> {
        self.limit
    }
}

/// Why the solver gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Time,
    Nodes,
    /// The lines of play are too long to hold.
    Memory,
    Stopped,
}

/// Why a position has no value to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// The game has this many players.
    #[error("the game has {0} players, and with more than two the result depends on who sides with whom")]
    TooManyPlayers(usize),
    /// Chaos plays.
    #[error("Chaos moves at random, so the result is a matter of chance")]
    Chance,
    /// Pieces are cloaked, or moves are simultaneous.
    #[error("the game has hidden pieces or simultaneous moves, so the best play involves guessing")]
    Secrets,
    /// No seat is to move.
    #[error("the game is already over")]
    Over,
}
