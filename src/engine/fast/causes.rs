//! The causes of stalemate that need tallies of their own: repeated positions, lulls and tests.

use super::mode::{Context, Mode, Shared, feature};
use super::position::{COLOR_SLOTS, Position};
use super::roles::Role;
use crate::engine::random::mix;
use crate::engine::{Move, Stalemate};
use crate::rules::{Cause, Fact, Kinds, Lull, MAX_LULLS, MAX_PIECES, MAX_SEATS, Phase, Test};

/// By color and then by kind, what each piece in reserve adds to the key of a position.
static RESERVE_KEYS: [[u64; MAX_PIECES]; COLOR_SLOTS] = {
    let (mut keys, mut index) = ([[0; MAX_PIECES]; COLOR_SLOTS], 0);
    while index < MAX_PIECES * COLOR_SLOTS {
        keys[index / MAX_PIECES][index % MAX_PIECES] = mix(!(index as u64)) | 1;
        index += 1;
    }
    keys
};

/// What is counted beside the [`Turn`](crate::engine::turn::Turn), each part only if a rule asks for it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Tallies {
    /// For each lull of the phase, the count of turns at which it comes.
    pub lull_ends: [u32; MAX_LULLS],
    /// By player, the hash of the board as they last left it.
    pub boards_left: [u64; MAX_SEATS],
    /// By player, in the whole game.
    pub turns_taken: [u32; MAX_SEATS],
}

/// Such causes of one phase, each with its index in the phase's list.
#[derive(Default)]
pub(super) struct Causes {
    pub cannot_move: Option<u8>,
    tests: Vec<u8>,
    /// For each of those, kinds of piece of which the board can have at most so many when it holds.
    awaited: Vec<(Kinds, u32)>,
    occurs: Option<(u8, u32)>,
    pub lulls: Vec<(u8, Lull)>,
}

impl Causes {
    pub fn of(phase: &Phase) -> Self {
        let mut causes = Self::default();
        for (index, rule) in (0..=u8::MAX).zip(&phase.stalemates) {
            match rule.cause {
                Cause::CannotMove => causes.cannot_move = Some(index),
                Cause::If(ref test) => {
                    causes.tests.push(index);
                    causes.awaited.push(awaited(test));
                }
                Cause::Occurs(times) => causes.occurs = Some((index, times)),
                Cause::Lull(lull) => causes.lulls.push((index, lull)),
                // The turn machine has these in every build.
                Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => {}
            }
        }
        causes
    }

    /// Whether it is a cause that a position occurs often.
    #[inline(always)]
    pub fn counts_positions(&self) -> bool {
        self.occurs.is_some()
    }

    /// The index of the lull that draws the game, if that is what a cause is.
    pub fn draws(&self, cause: Stalemate) -> Option<u8> {
        self.lulls
            .iter()
            .find(|&&(index, lull)| lull.draws && cause == Stalemate::Stated(index))
            .map(|&(index, _)| index)
    }
}

fn awaited(Test { facts, any, negated }: &Test) -> (Kinds, u32) {
    let limit = |fact: &Fact| match *fact {
        Fact::Pieces { kinds, on: None, count } if !negated && (!any || facts.len() == 1) => {
            Some((kinds, count.most.clamp(0, u32::MAX.into()) as u32))
        }
        _ => None,
    };
    facts.iter().filter_map(limit).min_by_key(|&(_, most)| most).unwrap_or((Kinds::NONE, 0))
}

impl<const W: usize> Position<W> {
    /// Starts those lulls anew that `is_broken`, with the next turn.
    #[inline(always)]
    pub fn break_lulls(&mut self, role: &Role<W>, is_broken: impl Fn(&Lull) -> bool) {
        for (end, (_, lull)) in self.tallies.lull_ends.iter_mut().zip(&role.causes.lulls) {
            *end = if is_broken(lull) { self.turn.turns + 1 + lull.turns } else { *end };
        }
    }

    #[inline(always)]
    pub fn break_lulls_by(&mut self, role: &Role<W>, plain: Move) {
        self.break_lulls(
            role,
            |lull| if plain.travels() { lull.moves_of.contains(plain.piece()) } else { lull.placements },
        );
    }

    pub fn begin_tallies(&mut self, cx: Shared<'_, W>) {
        let role = self.role(cx);
        self.tallies.lull_ends =
            std::array::from_fn(|index| role.causes.lulls.get(index).map_or(u32::MAX, |(_, lull)| lull.turns));
        self.count_position(cx, role);
    }

    /// Looks at what a complete move or round left, before the turn goes on. `arrived` says whether it moved a piece.
    #[inline(always)]
    pub fn close_move<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, arrived: bool) {
        if cx.uses(feature::RETURN_BAN) {
            self.tallies.boards_left[role.player] = self.hash;
        }
        let mut might_hold = false;
        for &(kinds, most) in &role.causes.awaited {
            might_hold |= self.only(cx, kinds, self.occupied).len() <= most as usize;
        }
        if might_hold && self.turn.looming.is_none() {
            self.try_tests(cx.shared(), role, arrived);
        }
    }

    #[inline(never)]
    fn try_tests(&mut self, cx: Shared<'_, W>, role: &Role<W>, arrived: bool) {
        let (phase, it) = (
            self.phase(cx),
            (arrived && (self.turn.arrival.arrives() || self.turn.arrival.finishes())).then(|| self.turn.arrival.to()),
        );
        let holds = |&index: &u8| {
            let Cause::If(test) = &phase.stalemates[usize::from(index)].cause else { return false };
            let has_turn = |player: usize| player == role.player || role.simultaneous && phase.plays[player];
            (0..cx.players).any(|player| {
                !self.ledger.is_out(player) && self.passes(cx, test, self.role_of(cx, player), has_turn(player), it)
            })
        };
        self.turn.looming = role.causes.tests.iter().copied().find(holds).map(Stalemate::Stated);
    }

    #[inline(always)]
    pub fn count_turn<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) {
        if cx.uses(feature::TURN_COUNTS) {
            let plays = &self.phase(cx).plays;
            for player in (0..cx.players).filter(|&player| player == role.player || role.simultaneous && plays[player])
            {
                self.tallies.turns_taken[player] = self.tallies.turns_taken[player].wrapping_add(1);
            }
        }
    }

    /// Notes the position that the next move faces.
    #[inline(always)]
    pub fn count_position<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) {
        if let Some(occurs) = role.causes.occurs {
            self.count_occurrence(cx.shared(), occurs);
        }
    }

    #[inline(never)]
    fn count_occurrence(&mut self, cx: Shared<'_, W>, (index, times): (u8, u32)) {
        let key = self.position_key(cx, self.key_of_rights());
        if self.moves_seen.count(key) + 1 >= times as usize {
            self.turn.looming = self.turn.looming.or(Some(Stalemate::Stated(index)));
        }
        self.moves_seen.insert(key);
    }

    /// What tells two occurrences apart beside the position.
    #[inline(always)]
    fn key_of_rights(&self) -> u64 {
        u64::from(self.turn.moves_allowed) << 1 | u64::from(self.turn.swapped)
    }

    #[inline(always)]
    fn key_of_turn(&self, player: u8, more: u64) -> u64 {
        mix(more ^ u64::from(self.turn.moves_made) << 32 ^ u64::from(player + 1) << 56)
    }

    /// For each of two players, the key of an occurrence of this position with them to move, less what the seeds add.
    #[inline(always)]
    pub fn keys_without_seeds<M: Mode>(&self, cx: Context<'_, W, M>) -> [u64; 2] {
        let more = self.key_of_rights();
        let rest = self.position_key(cx, more) ^ mix(self.sum_of_seeds()) ^ self.key_of_turn(self.turn.player, more);
        [0, 1].map(|player| rest ^ self.key_of_turn(player, more))
    }

    /// A hash of the position, and of `more`.
    #[inline(always)]
    pub fn position_key<M: Mode>(&self, cx: Context<'_, W, M>, more: u64) -> u64 {
        let mut key = self.hash ^ self.key_of_turn(self.turn.player, more);
        // Otherwise the memory is emptied whenever a reserve changes.
        if !cx.traits.placing_is_final {
            let mut held = 0_u64;
            for color in 0..cx.colors {
                let terms = self.reserves[..cx.pieces].iter().zip(&RESERVE_KEYS[color % COLOR_SLOTS]);
                for (by_color, key) in terms {
                    held = held.wrapping_add(key.wrapping_mul(by_color[color % COLOR_SLOTS].into()));
                }
            }
            key ^= mix(held);
        }
        if M::IS_GENERAL && cx.uses(feature::CLAIMS) {
            key ^= self.key_of_claims();
        }
        if M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES) {
            key ^= self.marks.key();
            if cx.uses(feature::EFFECTS) {
                key ^= self.ledger.key(cx.rules.counters.len(), cx.players);
                if cx.uses(feature::SEEDS) {
                    key ^= mix(self.sum_of_seeds());
                }
            }
            if !self.marks.crossed.is_empty() && self.can_take_en_passant(cx.shared()) {
                key = self.marks.crossed.0.into_iter().fold(key, |key, word| mix(key ^ word));
            }
        }
        key
    }

    /// At the end of a turn, notes a lull that has lasted long enough.
    #[inline(always)]
    pub fn try_lulls(&mut self, role: &Role<W>) {
        for (&end, &(index, lull)) in self.tallies.lull_ends.iter().zip(&role.causes.lulls) {
            let is_first = |looming: Stalemate| lull.draws && role.causes.draws(looming).is_none();
            if self.turn.turns >= end && self.turn.looming.is_none_or(is_first) {
                self.turn.looming = Some(Stalemate::Stated(index));
            }
        }
    }
}
