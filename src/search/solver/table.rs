//! The transposition table: what is known of positions that were searched before.

use super::tree::{Answer, Bounds, Depth, NEVER};
use crate::engine::Key;

/// The parts grow one by one, so that growing takes little time and little memory at once.
const PARTS: usize = 64;
const FIRST_BUCKETS: usize = 4;

/// With 88 bits of its key, a mix-up is far less likely than a fault of the hardware.
#[derive(Clone, Copy, Default)]
struct Entry {
    main: u64,
    /// 24 more bits of the key, over a byte that grows with the work that the entry saves. That is 0 in a free one.
    check_and_work: u32,
    least: Depth,
    most: Depth,
}

impl Entry {
    #[inline]
    fn work(&self) -> u8 {
        self.check_and_work as u8
    }

    #[inline]
    fn is_for(&self, key: Key) -> bool {
        self.main == key.main && (self.check_and_work ^ key.check as u32) >> 8 == 0
    }
}

/// One line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

struct Part {
    buckets: Vec<Bucket>,
    used: usize,
    most_buckets: usize,
}

pub(super) struct Table {
    parts: [Part; PARTS],
}

impl Table {
    /// A table that grows up to this many bytes, and then gives up its cheapest entries.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = bytes / size_of::<Bucket>() / (PARTS + 1);
        let part = |_| Part { buckets: vec![Bucket::default(); FIRST_BUCKETS], used: 0, most_buckets };
        Self { parts: std::array::from_fn(part) }
    }

    /// Fetches a key's entry into the cache. Several such reads in a row overlap, since no branch waits for them.
    #[inline]
    pub fn warm(&self, key: Key) {
        std::hint::black_box(self.bucket(key).0[0].main);
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        let part = &self.parts[key.main as usize % PARTS];
        &part.buckets[part.index(key.main)]
    }

    /// Whether the attacker wins within `depth` moves, if that is known.
    #[inline]
    pub fn answer(&self, key: Key, depth: Depth) -> Option<Answer> {
        let entry = self.bucket(key).0.iter().find(|entry| entry.is_for(key))?;
        Bounds { least: entry.least, most: entry.most }.answer(depth)
    }

    /// Keeps an answer that took this much effort to find.
    pub fn store(&mut self, key: Key, answer: Answer, effort: u64) {
        let part = &mut self.parts[key.main as usize % PARTS];
        if part.used > 2 * part.buckets.len() && part.buckets.len() < part.most_buckets {
            part.grow();
        }
        let index = part.index(key.main);
        let mut work = 1 + (effort | 1).ilog2() as u8;
        let known = part.buckets[index].0.iter().position(|entry| entry.is_for(key));
        let (mut least, mut most) = match answer {
            Answer::Within(moves) => (0, moves),
            Answer::NotBefore(moves) => (moves, NEVER),
        };
        if let Some(old) = known.map(|slot| part.buckets[index].0[slot]) {
            (least, most, work) = (least.max(old.least), most.min(old.most), work.max(old.work()));
        }
        let entry = Entry { main: key.main, check_and_work: key.check as u32 & !0xff | u32::from(work), least, most };
        match known {
            Some(slot) => part.buckets[index].0[slot] = entry,
            None => part.insert(entry),
        }
    }
}

impl Part {
    #[inline]
    fn index(&self, main: u64) -> usize {
        ((u128::from(main) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.main);
        if let Some(cheapest) = self.buckets[index].0.iter_mut().min_by_key(|entry| entry.work()) {
            self.used += usize::from(cheapest.work() == 0);
            *cheapest = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let size = (2 * self.buckets.len()).min(self.most_buckets);
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(size).is_err() {
            self.most_buckets = self.buckets.len();
            return;
        }
        buckets.resize(size, Bucket::default());
        self.used = 0;
        for bucket in std::mem::replace(&mut self.buckets, buckets) {
            bucket.0.into_iter().filter(|entry| entry.work() > 0).for_each(|entry| self.insert(entry));
        }
    }
}
