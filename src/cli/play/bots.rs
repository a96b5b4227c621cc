//! The bots that sit at the table, and the one that gives hints.

use std::time::Duration;

use crate::cli::{Done, Failure};
use crate::engine::{Move, Random, View};
use crate::play::{Audience, Player, Table};

pub(super) fn is_built_in(name: &str) -> bool {
    name == "random"
}

pub(super) fn check(name: &str) -> Done {
    if is_built_in(name) { Ok(()) } else { Err(Failure::usage("the only bot so far is `random`")) }
}

pub(super) fn player(who: &str) -> Result<Player, Failure> {
    Ok(if is_built_in(who) { Player::bot(who) } else { Player::person(who) })
}

pub(super) struct Bots;

impl Bots {
    pub fn new(_table: &Table, _movetime: Option<u32>) -> Result<Self, Failure> {
        Ok(Self)
    }

    pub fn forget(&mut self) {}

    pub fn choose(&mut self, table: &Table, seat: usize, left: Option<Duration>) -> Result<Move, String> {
        self.hint(&table.view(Audience::Seat(seat)), table.seed_for(seat), left).ok_or_else(|| "no move".to_owned())
    }

    pub fn hint(&self, view: &View, seed: u64, _left: Option<Duration>) -> Option<Move> {
        Random::new(seed).pick(&view.legal_moves())
    }
}
