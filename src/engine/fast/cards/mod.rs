//! Cards. What they do among themselves is the same at every width, and `flow.rs` ties it to the turn machine.

mod betting;
mod dealing;
mod flow;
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
        let first = first % self.players;
        (first..self.players).chain(0..first).filter(move |player| some >> player & 1 != 0)
    }
}
