//! Cards. What they do among themselves is the same at every width, and `flow.rs` ties it to the turn machine.

mod betting;
mod dealing;
mod flow;
mod playout;
mod plays;
mod poker;
mod worth;

use crate::rules::{CardPlay, CardRules};

/// The rules in force and the players, as the cards need to know them. Sets of players have a bit for each.
#[derive(Clone, Copy)]
struct Seating<'a> {
    rules: &'a CardRules,
    play: &'a CardPlay,
    players: usize,
    /// Those who are neither out nor have folded, and those of them who take turns in this phase.
    present: u16,
    playing: u16,
}

impl Seating<'_> {
    /// Those of some players, by seat from this one on.
    #[inline]
    fn round_from(self, first: usize, some: u16) -> impl Iterator<Item = usize> + Clone + use<> {
        // A division costs as much as the rest of a move's bookkeeping, and is seldom needed.
        let first = if first < self.players {
            first
        } else if first == self.players {
            0
        } else {
            first % self.players
        };
        let (some, earlier) = (u32::from(some) & ((1 << self.players) - 1), (1 << first) - 1);
        let mut left = some & !earlier | (some & earlier) << 16;
        std::iter::from_fn(move || {
            let player = (left != 0).then(|| left.trailing_zeros() as usize % 16);
            left &= left.wrapping_sub(1);
            player
        })
    }
}
