//! Rules that act: which events they answer, in what order, and what their effects do.

mod areas;
mod asking;
mod effects;
mod following;
mod numbers;
mod options;
mod queue;
mod triggers;

use std::collections::{BTreeSet, VecDeque};

use super::Position;
use crate::board::Spot;
use crate::engine::{Event, Move};
use crate::rules::{Ruling, StatementId, Throw};
pub(super) use following::{Followed, Whereabouts};
#[cfg(test)]
pub(in crate::engine) use queue::Done;

/// What effects change beside the pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) struct Standing {
    /// By counter, and then by player.
    pub counters: Vec<Vec<i32>>,
    pub out: BTreeSet<usize>,
    pub reversed: bool,
    /// Whether the player whose turn it is takes another.
    pub again: bool,
    pub skips: u32,
    pub throw: Throw,
    /// Where each die is a move, one for each move that is left, in rising order.
    pub dice_left: Vec<u8>,
    /// By player.
    pub finished: Vec<u32>,
    pub misses: Vec<u32>,
}

/// What the move in hand has set off, or the start or end of something.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    /// The pieces that rules may be about.
    pub followed: Vec<Followed>,
    /// The index among them of the piece of the turn's own move.
    pub arrived: Option<usize>,
    /// The calls for the events of the move or the effect that is being made, as they happened.
    pub batch: Vec<Call>,
    pub queue: VecDeque<Call>,
    pub acting: Option<Acting>,
    /// Whose turn it is, once the effects have begun. While one is done, the position is seen by the player that it is for.
    pub turn_of: Option<usize>,
    pub bound: Bound,
    pub set_off: u32,
    /// What effects have placed and moved.
    pub made: Vec<Move>,
    pub halt: Option<Halt>,
    /// Where the latest travel of a move or an errand began, and whether its piece is going backward after a bounce.
    pub set_out: Option<Spot>,
    pub rebounds: bool,
    /// Whether an effect has ended the phase.
    pub ends_phase: bool,
    #[cfg(test)]
    pub done: Vec<Done>,
}

/// A rule that is to act once.
#[derive(Clone, Copy)]
pub(super) struct Call {
    /// An index into the phase's reactions.
    pub rule: usize,
    pub player: usize,
    /// An index into [`Agenda::followed`].
    pub it: Option<usize>,
    pub is_tested: bool,
}

/// A rule that has begun to act.
#[derive(Clone)]
pub(super) struct Acting {
    pub call: Call,
    /// Whether it came without a piece, and so takes those of its choices.
    pub adopts: bool,
    /// How many of its effects have been begun.
    pub begun: usize,
    /// Those for whom the latest has yet to be done.
    pub waiting: VecDeque<usize>,
}

/// What has to hold once the effects are done.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Nothing,
    /// No forbidden test holds.
    Tests,
    /// Nor is the player in check.
    TestsAndCheck,
}

/// How effects have ended the game.
#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the referee ends a game"))]
pub(super) enum Halt {
    Ruled { rule: usize, player: usize, ruling: Ruling },
    LastLeft { statement: StatementId, player: usize },
    TooManyEffects,
}

impl Standing {
    #[cfg(test)]
    pub fn at_the_start(rules: &crate::rules::Rules) -> Self {
        Self {
            counters: rules.counters.iter().map(|counter| counter.start.clone()).collect(),
            finished: vec![0; rules.players],
            misses: vec![0; rules.players],
            ..Self::default()
        }
    }
}

impl Position<'_> {
    pub fn is_out(&self, player: usize) -> bool {
        self.standing.out.contains(&player)
    }

    /// Whether what is now being done is the work of an effect.
    pub fn is_by_effect(&self) -> bool {
        self.agenda.turn_of.is_some()
    }

    /// All the players who are not out, by seat, from this one on.
    pub fn players_in(&self, first: usize) -> Vec<usize> {
        (first..self.rules.players).chain(0..first).filter(|&player| !self.is_out(player)).collect()
    }

    /// The other players in the present order of play, and last of all this one.
    pub fn players_after(&self, player: usize) -> impl Iterator<Item = usize> + use<> {
        let players = self.rules.players;
        let step = if self.standing.reversed { players - 1 } else { 1 };
        (1..=players).map(move |later| (player + later * step) % players)
    }

    /// The next who plays in this phase and is not out. If there is nobody, it is the same player.
    pub fn player_after(&self, player: usize) -> usize {
        self.players_after(player).find(|&next| self.takes_turns(next)).unwrap_or(player)
    }

    /// Puts a player out, and says whether that ends the game.
    pub fn put_out(&mut self, player: usize, statement: StatementId) -> bool {
        self.standing.out.insert(player);
        self.events.push(Event::Out { player, statement });
        if self.rules.clears_who_is_out {
            self.spots_with(|piece| piece.color == player).iter().for_each(|on| self.remove(on));
        }
        let left = self.players_in(0);
        left.iter().all(|&other| self.are_allies(left[0], other))
    }

    /// Adds to one of the player's counters.
    pub fn add_to(&mut self, counter: usize, amount: i64) {
        let (player, from) = (self.player, self.standing.counters[counter][self.player]);
        let to = i64::from(from).saturating_add(amount).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        self.standing.counters[counter][player] = to;
        self.events.extend((from != to).then_some(Event::Counted { player, counter, from, to }));
    }

    /// Does something with the position as another player sees it.
    pub fn as_player<T>(&mut self, player: usize, action: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.player, player);
        let result = action(self);
        self.player = before;
        result
    }
}
