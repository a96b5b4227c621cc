//! What is certain about a position, if every player takes a sure win, and a sure draw before a sure loss.
//!
//! With three sides or more, a player's choice between moves that are all the same to them can decide who else wins. So
//! a proof holds a verdict for each seat apart, and only what is true whichever of those moves is made.

use super::payoffs::{Payoffs, Winners};
use crate::engine::{Outcome, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    /// The seats that are sure to win, or a sure draw.
    won: u16,
    lost: u16,
    /// The most moves that it takes.
    pub length: u16,
}

impl Proof {
    pub const NONE: Self = Self { won: 0, lost: 0, length: 0 };

    pub fn of(outcome: Outcome, payoffs: &Payoffs) -> Self {
        match Winners::of(outcome) {
            draw if draw.is_draw() => Self { won: Winners::DRAW.0, lost: draw.0 & payoffs.players, length: 0 },
            Winners(won) => Self { won: won & payoffs.players, lost: !won & payoffs.players, length: 0 },
        }
    }

    #[inline]
    pub fn verdict(self, seat: usize) -> Option<Verdict> {
        match self {
            _ if self.won >> seat & 1 != 0 => Some(Verdict::Win),
            _ if self.lost >> seat & 1 != 0 => Some(Verdict::Loss),
            _ if self.won == Winners::DRAW.0 => Some(Verdict::Draw),
            _ => None,
        }
    }

    /// The result, if it is certain for every player.
    #[inline]
    pub fn result(self, payoffs: &Payoffs) -> Option<Winners> {
        let out = if self.won == Winners::DRAW.0 { self.lost } else { 0 };
        (self.won | self.lost >= payoffs.players).then_some(Winners(self.won | out))
    }

    /// The proof of a position in which `seat` moves, from those of the positions after each move.
    pub fn deduce(seat: usize, after: impl Iterator<Item = Self> + Clone, payoffs: &Payoffs) -> Self {
        let with = |verdict| after.clone().filter(move |proof| proof.verdict(seat) == verdict);
        let mut proof = if payoffs.is_random(seat) {
            Self::common(after.clone())
        } else if let Some(length) = with(Some(Verdict::Win)).map(|proof| proof.length).min() {
            // A move that is still open may turn out to be another way to win.
            let shared = Self::common(with(Some(Verdict::Win)).chain(with(None)));
            let side = payoffs.side_of(seat) & payoffs.players;
            let lost = if payoffs.sole_winner { payoffs.players & !side } else { shared.lost };
            Self { won: shared.won | side, lost, length }
        } else if with(None).next().is_some() {
            Self::NONE
        } else if with(Some(Verdict::Draw)).next().is_some() {
            Self::common(with(Some(Verdict::Draw)))
        } else {
            Self::common(after.clone())
        };
        proof.length = if proof.won | proof.lost == 0 { 0 } else { proof.length.saturating_add(1) };
        proof
    }

    fn common(proofs: impl Iterator<Item = Self>) -> Self {
        let both = |a: Self, b: Self| {
            // Two draws are the same only if the same seats were out.
            let differing = if a.lost == b.lost { 0 } else { Winners::DRAW.0 };
            Self { won: a.won & b.won & !differing, lost: a.lost & b.lost, length: a.length.max(b.length) }
        };
        proofs.reduce(both).unwrap_or(Self::NONE)
    }
}
