//! What effects keep in a position: the counters and the order of play, and the rules that have yet to act.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use super::{Roll, Stalemate, mix};
use crate::board::Spot;
use crate::rules::{MAX_COUNTERS, MAX_SEATS};

/// What effects change beside the pieces. Sets of players have a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ledger {
    /// By counter, and then by player.
    pub counters: [[i32; MAX_SEATS]; MAX_COUNTERS],
    pub out: u16,
    pub reversed: bool,
    /// Whether the player whose turn it is takes another.
    pub again: bool,
    /// How many players are passed over when the turn next goes on.
    pub skips: u32,
    /// Who made the passes in a row. It is kept only where the order of play can change.
    pub passed: u16,
    pub roll: Roll,
    /// By player, the pieces that have left by the end of the track, and the turns that they have yet to miss.
    pub finished: [u32; MAX_SEATS],
    pub misses: [u8; MAX_SEATS],
}

impl Ledger {
    #[inline(always)]
    pub fn is_out(&self, player: usize) -> bool {
        self.out >> player & 1 != 0
    }

    /// A hash of what makes one position differ from another, in a game of so many counters and players.
    #[inline(never)]
    pub fn key(&self, counter_count: usize, players: usize) -> u64 {
        let Self { ref counters, out, reversed, again, skips, passed: _, ref roll, ref finished, ref misses } = *self;
        let order = u64::from(skips) << 32 | u64::from(out) << 2 | u64::from(reversed) << 1 | u64::from(again);
        let values = counters[..counter_count].iter().flat_map(|by_player| &by_player[..players]);
        let mut key = values.fold(mix(order), |key, &value| mix(key ^ u64::from(value.cast_unsigned())));
        if *roll != Roll::default() {
            key = roll
                .throw
                .faces()
                .iter()
                .fold(mix(key ^ u64::from_le_bytes(roll.uses)), |key, &face| mix(key ^ u64::from(face)));
        }
        for (player, (&finished, &misses)) in finished[..players].iter().zip(misses).enumerate() {
            if (finished, misses) != (0, 0) {
                key = mix(key ^ u64::from(finished) << 16 ^ u64::from(misses) << 8 ^ player as u64);
            }
        }
        key
    }
}

/// The effects in hand. Between complete moves it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Agenda {
    /// What set them off. There is none while the turn's own move is being made.
    pub occasion: Option<Occasion>,
    /// In the order in which they act. At a [`Step::Effect`](super::Step::Effect) the first is acting.
    pub calls: VecDeque<Call>,
    /// How many of the last calls belong to the batch that is still being made, and so are not yet in order.
    pub unsorted: u32,
    /// Which of its effects the first call has got to, and how many seats that effect has gone by.
    pub deed: u8,
    pub served: u8,
    /// How many effects have been set off.
    pub set_off: u32,
    /// The piece of the turn's own move.
    pub arrived: It,
    /// A start or the end whose rules have yet to be called. That is seen to before any move is asked for.
    pub due: Option<Occasion>,
    /// In a game with tracks, where the latest travel of a move or an errand began, and whether its piece is going backward
    /// after a bounce.
    pub set_out: Option<u16>,
    pub rebounds: bool,
}

impl Agenda {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.calls.clear();
        (self.occasion, self.due, self.arrived) = (None, None, It::default());
        (self.unsorted, self.deed, self.served, self.set_off) = (0, 0, 0, 0);
        (self.set_out, self.rebounds) = (None, false);
    }

    /// Allocates nothing once it has room.
    #[inline(never)]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { occasion, ref calls, unsorted, deed, served, set_off, arrived, due, set_out, rebounds } = *source;
        (self.set_out, self.rebounds) = (set_out, rebounds);
        self.calls.clone_from(calls);
        (self.occasion, self.due, self.arrived) = (occasion, due, arrived);
        (self.unsorted, self.deed, self.served, self.set_off) = (unsorted, deed, served, set_off);
    }

    /// A hash, which is 0 between complete moves.
    #[inline(never)]
    pub fn key(&self) -> u64 {
        if self.arrived.presence == Presence::Lacking && self.occasion.is_none() { 0 } else { hash_of(self) }
    }
}

pub(super) fn hash_of(value: &impl Hash) -> u64 {
    struct Mixer(u64);
    impl Hasher for Mixer {
        fn write(&mut self, bytes: &[u8]) {
            for chunk in bytes.chunks(8) {
                self.0 = mix(self.0 ^ chunk.iter().fold(1, |word: u64, &byte| word.rotate_left(8) ^ u64::from(byte)));
            }
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }
    let mut mixer = Mixer(0);
    value.hash(&mut mixer);
    mixer.finish()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Occasion {
    /// A complete move of a piece, or an option.
    Move,
    Pass,
    /// The start of the game or of a phase.
    Start,
    TurnStart,
    /// In a game with cards, it comes before the end.
    DealEnd(Stalemate),
    End(Stalemate),
}

/// A rule that is to act once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    /// Its index among the phase's reactions.
    pub rule: u8,
    pub player: u8,
    /// Whether its test and its payments have been looked at.
    pub tested: bool,
    pub it: It,
    /// Whether its event had no piece, so that each choice gives it one.
    pub adopts: bool,
}

/// The piece that a rule is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct It {
    pub presence: Presence,
    /// Where it stands, or last stood.
    pub at: u16,
    /// The spot that it left.
    pub left: Option<u16>,
    /// Where its latest travel began, which differs from that in a chain of jumps.
    pub came_from: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Presence {
    /// There is no such piece.
    #[default]
    Lacking,
    /// It is making a move, and is given its spots when that is complete.
    InHand,
    Standing,
    Gone {
        color: u8,
        piece: u8,
    },
}

impl It {
    /// The spot that stands for it in tests and places.
    #[inline(always)]
    pub fn spot(self) -> Option<Spot> {
        match self.presence {
            Presence::Lacking | Presence::InHand => None,
            Presence::Standing | Presence::Gone { .. } => Some(self.at.into()),
        }
    }

    /// What stands for the pit in which a sowing has ended.
    #[inline(always)]
    pub fn pit(spot: Spot) -> Self {
        Self { presence: Presence::Gone { color: 0, piece: 0 }, at: spot as u16, left: None, came_from: None }
    }

    /// Its spot, if it is on the board.
    #[inline(always)]
    pub fn standing(self) -> Option<Spot> {
        (self.presence == Presence::Standing).then_some(self.at.into())
    }
}
