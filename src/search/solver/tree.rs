//! The questions that the solver asks, and what it needs of a game to answer them.

use std::ops::RangeInclusive;

use crate::engine::{Key, Move, Verdict};

/// A number of moves.
pub(super) type Depth = u16;
/// More moves than any game has.
pub(super) const NEVER: Depth = Depth::MAX;
/// The longest line that is searched.
pub(super) const DEEPEST: Depth = 60_000;

/// A result for the *root seat*, the seat whose value is sought, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    pub fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Loss => Self::Loss,
            Verdict::Draw => Self::Draw,
            Verdict::Win => Self::Win,
        }
    }

    pub fn verdict(self) -> Verdict {
        [Verdict::Loss, Verdict::Draw, Verdict::Win][self as usize]
    }

    /// The verdict, once a range is down to one.
    pub fn verdict_of(range: &RangeInclusive<Self>) -> Option<Verdict> {
        (range.start() == range.end()).then(|| range.start().verdict())
    }
}

/// Can the *attacker* force the game to an end that it wants? The root seat wants `bar` or better, and the other seat
/// wants to keep the root seat below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Question {
    pub root_seat_attacks: bool,
    /// A draw or a win.
    pub bar: Value,
}

impl Question {
    pub const WINS: Self = Self { root_seat_attacks: true, bar: Value::Win };
    pub const LOSES: Self = Self { root_seat_attacks: false, bar: Value::Draw };

    /// The same matter, with the other seat attacking.
    pub fn reversed(self) -> Self {
        Self { root_seat_attacks: !self.root_seat_attacks, ..self }
    }

    #[inline]
    pub fn attacker_wants(self, end: Value) -> bool {
        (end >= self.bar) == self.root_seat_attacks
    }

    /// A number that keeps the answers to different questions apart.
    #[inline]
    pub fn code(self) -> u64 {
        u64::from(self.root_seat_attacks) | (self.bar as u64) << 1
    }
}

/// How many moves the attacker needs: [`NEVER`] at the least if it cannot win, and at the most if it may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub least: Depth,
    pub most: Depth,
}

impl Bounds {
    pub const HOPELESS: Self = Self::exactly(NEVER);

    pub const fn exactly(moves: Depth) -> Self {
        Self { least: moves, most: moves }
    }

    pub const fn at_least(moves: Depth) -> Self {
        Self { least: moves, most: NEVER }
    }

    /// What they tell of a win within `depth` moves.
    #[inline]
    pub fn answer(self, depth: Depth) -> Option<Answer> {
        if self.most <= depth {
            Some(Answer::Within(self.most))
        } else {
            (self.least > depth).then_some(Answer::NotBefore(self.least))
        }
    }
}

/// Whether the attacker wins within the depth that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Within(Depth),
    NotBefore(Depth),
}

/// A game as the depth-first search sees it.
pub(super) trait Tree {
    type Node: Clone;

    /// The position that is being solved.
    fn root(&self) -> Self::Node;
    fn root_seat_moves(&self, node: &Self::Node) -> bool;
    /// Replaces `moves` by the legal ones, or by some that include a best one. The game must not be over.
    fn list_moves(&self, node: &Self::Node, moves: &mut Vec<Move>);
    /// Replaces `child` by the position after a legal move.
    fn play(&self, node: &Self::Node, chosen: Move, question: Question, child: &mut Self::Node);
    /// What can be told without a search. For a finished game that is everything.
    fn judge(&self, node: &Self::Node, question: Question) -> Bounds;
    /// Positions with one key have the same bounds, as far as a search of this depth relies on them.
    fn key(&self, node: &Self::Node, question: Question, depth: Depth) -> Key;
    /// Moves that promise more are tried first. Among equals, those that have worked elsewhere are.
    fn promise(&self, node: &Self::Node, chosen: Move, child: &Self::Node) -> u32;
    /// Roughly how much memory a position takes.
    fn bytes(&self, node: &Self::Node) -> usize;
}
