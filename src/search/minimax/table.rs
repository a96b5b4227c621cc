//! What a search has found out about positions, shared between its threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::{Move, mix};

/// The bits of a key that give way to those of the past.
const PAST: u64 = (1 << 22) - 1;

/// How a score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exactly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Move,
    /// A win or a loss is counted from this position.
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    /// Whether no estimate went into it.
    pub is_sure: bool,
    /// A hash of how the position came about, if the score is sure or decisive.
    pub past: u64,
}

impl Entry {
    pub fn has_past(&self, past: u64) -> bool {
        (self.past ^ past) & PAST == 0
    }
}

/// Each slot is a check and its data. The check covers the data, so a slot that two threads wrote at once is not found.
pub(in crate::search) struct Table {
    /// Of each two, the first keeps the deeper search, and the second the later.
    buckets: Vec<[[AtomicU64; 2]; 2]>,
    generation: u8,
}

impl Table {
    /// With room for about so many positions, up to 8 million.
    pub fn new(positions: usize) -> Self {
        let buckets = (positions / 2).next_power_of_two().min(PAST as usize + 1);
        Self { buckets: (0..buckets).map(|_| Default::default()).collect(), generation: 1 }
    }

    pub fn capacity(&self) -> usize {
        2 * self.buckets.len()
    }

    /// From now on, what it holds gives way to anything new.
    pub fn age(&mut self) {
        self.generation = self.generation % 31 + 1;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]; 2] {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }

    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            let check = check.load(Relaxed) ^ mix(data);
            ((check ^ key) & !PAST == 0).then(|| Entry {
                best: Move::from_code(data as u32),
                score: (data >> 32) as i16,
                depth: (data >> 48) as u8,
                bound: [Bound::AtMost, Bound::AtLeast, Bound::Exactly, Bound::Exactly][(data >> 56) as usize & 3],
                is_sure: data >> 58 & 1 != 0,
                past: check & PAST,
            })
        })
    }

    #[inline]
    pub(super) fn keep(&self, key: u64, entry: Entry) {
        let Entry { best, score, depth, bound, is_sure, past } = entry;
        let flags = bound as u64 | u64::from(is_sure) << 2 | u64::from(self.generation) << 3;
        let data = u64::from(best.code()) | u64::from(score as u16) << 32 | u64::from(depth) << 48 | flags << 56;
        let [deeper, later] = self.bucket(key);
        let old = deeper[1].load(Relaxed);
        let is_same = (deeper[0].load(Relaxed) ^ mix(old) ^ key) & !PAST == 0;
        let gives_way = is_same || (old >> 59) as u8 != self.generation || depth >= (old >> 48) as u8;
        let [check, slot] = if gives_way { deeper } else { later };
        check.store((key & !PAST | past & PAST) ^ mix(data), Relaxed);
        slot.store(data, Relaxed);
    }
}
