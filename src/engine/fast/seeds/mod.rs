//! Taking from heaps, sowing in pits, and capturing their seeds.

mod playout;
mod quiet;

use super::mode::Shared;
use super::position::Position;
use super::roles::Role;
use crate::board::{Bits, Spot};
use crate::engine::{Event, Move, MoveKind, Stage, mix};
use crate::rules::{Harvest, LastSeed, Rules, SeedMoves, Sowing};
pub(super) use playout::QuickSowing;

/// What stands for a store among the pits.
const STORE: u8 = 64;

/// By heap or pit, what each of its seeds adds to the key of a position.
static SEED_KEYS: [u64; 64] = {
    let (mut keys, mut spot) = ([0; 64], 0);
    while spot < keys.len() {
        keys[spot] = mix(0x5eed << 32 | spot as u64) | 1;
        spot += 1;
    }
    keys
};

/// The order in which pits are sown. It is empty on any other board.
#[derive(Default)]
pub(super) struct Pits {
    sowing: Sowing,
    /// By player, a bit for each of their pits.
    pub sides: [u64; 2],
    /// By player, the pit or [`STORE`] that follows each.
    next: [Vec<u8>; 2],
    /// By pit, the one that is sown before it on its side, or [`STORE`] for none.
    previous: Vec<u8>,
    /// By pit, how many seeds it needs for one to reach the other side.
    to_feed: Vec<u16>,
}

impl Pits {
    pub fn new(rules: &Rules) -> Self {
        let Some((seeds, sowing)) = rules.seeds.as_ref().and_then(|it| Some((it, it.sowing()?))) else {
            return Self::default();
        };
        let length = seeds.side_length() as u8;
        let mut rows: [Vec<u8>; 2] = [(0..length).collect(), (length..2 * length).rev().collect()];
        rows.iter_mut().filter(|_| sowing.clockwise).for_each(|row| row.reverse());
        let mut pits = Self {
            sowing,
            sides: [0, 1].map(|player| rows[player].iter().map(|&pit| 1 << pit).sum()),
            next: [vec![0; usize::from(STORE) + 1], vec![0; usize::from(STORE) + 1]],
            previous: vec![STORE; seeds.start.len()],
            to_feed: vec![0; seeds.start.len()],
        };
        for (player, row) in rows.iter().enumerate() {
            let ring = [&row[..], &[STORE][..usize::from(sowing.has_stores)], &rows[1 - player], &row[..1]].concat();
            ring.windows(2).for_each(|step| pits.next[player][usize::from(step[0])] = step[1]);
            row.windows(2).for_each(|step| pits.previous[usize::from(step[1])] = step[0]);
            for (&pit, steps) in row.iter().rev().zip(1 + u16::from(sowing.has_stores)..) {
                pits.to_feed[usize::from(pit)] = steps;
            }
        }
        pits
    }

    /// Whether a sowing that has ended in a pit, which now has so many seeds, or else in the store, has ended so.
    #[inline(always)]
    pub fn ends_so(&self, wanted: LastSeed, player: usize, last: Option<(Spot, u16)>) -> bool {
        match (wanted, last) {
            (LastSeed::Pit { is_own, was_empty }, Some((pit, seeds))) => {
                is_own.is_none_or(|own| own == (self.sides[player % 2] >> pit & 1 != 0))
                    && was_empty.is_none_or(|empty| empty == (seeds == 1))
            }
            (wanted, last) => wanted == LastSeed::Store && last.is_none(),
        }
    }
}

impl<const W: usize> Position<W> {
    /// A bit for each heap or pit that has seeds.
    #[inline(always)]
    pub fn seeded(&self) -> u64 {
        self.counts.iter().enumerate().fold(0, |seeded, (spot, &seeds)| seeded | u64::from(seeds > 0) << (spot % 64))
    }

    /// The pits that a player may sow, before any look ahead.
    #[inline(always)]
    fn sowable(&self, pits: &Pits, player: usize) -> u64 {
        let seeded = self.seeded();
        let own = seeded & pits.sides[player % 2];
        if !pits.sowing.must_feed || own != seeded {
            return own;
        }
        Bits([own]).iter().filter(|&pit| self.counts[pit] >= pits.to_feed[pit]).map(|pit| 1 << pit).sum()
    }

    /// Visits a player's legal takes or sowings until `found` says so, and says whether it did.
    #[inline(always)]
    pub fn find_seed_move(&self, cx: Shared<'_, W>, role: &Role<W>, mut found: impl FnMut(Move) -> bool) -> bool {
        let mut visit = |chosen| (!role.forbids || self.seed_move_ends_well(cx, role, chosen)) && found(chosen);
        match cx.rules.seeds.as_ref().map(|seeds| &seeds.moves) {
            Some(SeedMoves::Take(numbers)) => {
                let mut heaps = self.counts.iter().enumerate();
                heaps.any(|(heap, &seeds)| numbers.up_to(seeds.into()).any(|taken| visit(Move::take(taken, heap))))
            }
            Some(SeedMoves::Sow(_)) => {
                Bits([self.sowable(&cx.pits, role.player)]).iter().any(|pit| visit(Move::sow(pit)))
            }
            None => false,
        }
    }

    #[inline(never)]
    fn seed_move_ends_well(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) -> bool {
        let mut next = self.probe(role.player);
        next.turn.stage = Stage::Free;
        next.begin_seed_move(cx, role, chosen);
        next.can_finish(cx)
    }

    /// Makes a take or a sowing. Its effects have yet to follow.
    pub fn begin_seed_move(&mut self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) {
        self.note_pieceless_move(cx, role);
        if chosen.kind() == MoveKind::Sow {
            self.sow_and_call(cx, role, chosen.to());
        } else {
            self.gather(cx, role, chosen.to(), chosen.value() as u16);
            self.note_seeds_captured(cx, role.player, chosen.value());
        }
        self.close_batch();
    }

    /// Sows a pit, if it has seeds, and calls the rules for where the last one falls.
    pub fn sow_and_call(&mut self, cx: Shared<'_, W>, role: &Role<W>, from: Spot) {
        if self.counts[from] > 0 {
            let last = self.sow(cx, role, from);
            self.note_sowing(cx, role.player, last);
        }
    }

    /// Sows a pit that has seeds. It returns the pit of the last with what that now holds, unless it is the store.
    #[inline(always)]
    fn sow(&mut self, cx: Shared<'_, W>, role: &Role<W>, from: Spot) -> Option<(Spot, u16)> {
        let (next, player, mut at) = (&cx.pits.next[role.player % 2], role.player, from);
        let (seeds, mut stored) = (std::mem::take(&mut self.counts[from]), 0);
        let skipped = if cx.pits.sowing.skips_start { from } else { usize::MAX };
        self.report(cx, |_| Event::Lifted { from, seeds: seeds.into() });
        for _ in 0..seeds {
            at = next[at].into();
            if at == skipped {
                at = next[at].into();
            }
            match self.counts.get_mut(at) {
                Some(count) => *count += 1,
                None => stored += 1,
            }
            self.report(cx, |_| Event::Dropped { player, into: (at != usize::from(STORE)).then_some(at) });
        }
        if stored > 0 {
            self.count_seeds(cx, role, stored);
        }
        Some((at, *self.counts.get(at)?))
    }

    #[inline(always)]
    fn gather(&mut self, cx: Shared<'_, W>, role: &Role<W>, from: Spot, seeds: u16) {
        self.counts[from] -= seeds;
        self.report(cx, |_| Event::Gathered { player: role.player, from, seeds: seeds.into() });
        self.count_seeds(cx, role, seeds.into());
    }

    /// Seeds have left the board for good, so no earlier position can return.
    #[inline(always)]
    fn count_seeds(&mut self, cx: Shared<'_, W>, role: &Role<W>, seeds: u32) {
        self.note_captures(cx, role, seeds);
        self.moves_seen.clear();
    }

    /// Captures the seeds of some pits, and returns how many those were. `last` is the pit of the rule's event.
    #[inline(always)]
    pub fn harvest(&mut self, cx: Shared<'_, W>, role: &Role<W>, harvest: &Harvest, last: Option<Spot>) -> u32 {
        let (pits, across) = (&cx.pits, |pit| cx.rules.seeds.as_ref().map_or(pit, |seeds| seeds.opposite(pit)));
        let wanted: u64 = match (harvest, last) {
            (Harvest::OwnSide, _) => pits.sides[role.player % 2],
            (Harvest::Pit, Some(pit)) => 1 << pit,
            (Harvest::Opposite, Some(pit)) => 1 << across(pit),
            (Harvest::Both, Some(pit)) => 1 << pit | 1 << across(pit),
            (Harvest::Backward(numbers), Some(mut pit)) => {
                let mut run = 0;
                while self.counts.get(pit).is_some_and(|&seeds| numbers.contains(seeds.into())) {
                    (run, pit) = (run | 1 << pit, pits.previous[pit].into());
                }
                run
            }
            (Harvest::Pit | Harvest::Opposite | Harvest::Both | Harvest::Backward(_), None) => 0,
        };
        if wanted == 0 {
            return 0;
        }
        let seeded = self.seeded();
        let theirs = seeded & !pits.sides[role.player % 2];
        if pits.sowing.spares_last && theirs != 0 && theirs & !wanted == 0 {
            return 0;
        }
        let mut taken = 0;
        for pit in Bits([wanted & seeded]).iter() {
            taken += u32::from(self.counts[pit]);
            self.gather(cx, role, pit, self.counts[pit]);
        }
        taken
    }

    /// A hash of the seeds that a sowing changes by adding to it.
    #[inline(always)]
    pub fn sum_of_seeds(&self) -> u64 {
        self.counts
            .iter()
            .zip(&SEED_KEYS)
            .fold(0, |sum, (&seeds, key)| sum.wrapping_add(key.wrapping_mul(seeds.into())))
    }

    /// A hash of the seeds, or of the pieces on shared spots.
    #[inline(always)]
    pub fn key_of_counts(&self) -> u64 {
        let (fours, rest) = self.counts.as_chunks::<4>();
        let word = |counts: &[u16]| counts.iter().rfold(0, |word, &count| word << 16 | u64::from(count));
        fours.iter().fold(word(rest), |key, four| mix(key) ^ word(four))
    }
}
