//! A set of moves as words of bits, so that a playout picks one without listing them.

use std::cell::RefCell;

use super::mode::Mode;
use crate::board::Bits;
use crate::engine::Move;

/// The moves `first + stride * bit`, for each set bit of `word`.
#[derive(Clone, Copy)]
struct Entry {
    word: u64,
    first: Move,
    stride: u32,
    /// How many moves come before it.
    start: u32,
}

impl Entry {
    #[inline(always)]
    fn at(&self, bit: u32) -> Move {
        self.first.advanced(self.stride * bit)
    }
}

/// Its storage is borrowed from the thread, so only the first few menus allocate.
pub(super) struct Menu {
    entries: Vec<Entry>,
    len: u32,
}

/// Where a move stands in a menu.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    entry: usize,
    bit: u32,
}

thread_local!(static SPARE: RefCell<Vec<Vec<Entry>>> = const { RefCell::new(Vec::new()) });

impl Menu {
    /// A menu that takes its storage when it is first cleared.
    #[inline(always)]
    pub fn new() -> Self {
        Self { entries: Vec::new(), len: 0 }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        if self.entries.capacity() == 0 {
            self.entries = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| Vec::with_capacity(64));
        }
        self.entries.clear();
        self.len = 0;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Adds `first.advanced(stride * spot)` for each spot.
    #[inline(always)]
    pub fn add<const W: usize>(&mut self, first: Move, stride: u32, spots: Bits<W>) {
        for (index, word) in spots.0.into_iter().enumerate() {
            // On a narrow board an empty entry costs less than a branch that cannot be predicted.
            if W <= 4 || word != 0 {
                self.entries.push(Entry {
                    word,
                    first: first.advanced(stride * 64 * index as u32),
                    stride,
                    start: self.len,
                });
                self.len += word.count_ones();
            }
        }
    }

    /// The `n`th move, from 0.
    #[inline(always)]
    pub fn nth(&self, mode: impl Mode, n: usize) -> (Move, Mark) {
        let n = n as u32;
        let index = self.entries.partition_point(|entry| entry.start <= n) - 1;
        let entry = &self.entries[index];
        let bit = mode.nth_bit(entry.word, n - entry.start);
        (entry.at(bit), Mark { entry: index, bit })
    }

    #[inline(always)]
    pub fn remove(&mut self, mark: Mark) {
        self.entries[mark.entry].word &= !(1 << mark.bit);
        self.entries[mark.entry + 1..].iter_mut().for_each(|later| later.start -= 1);
        self.len -= 1;
    }

    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.entries.iter().flat_map(|entry| Bits([entry.word]).iter().map(|bit| entry.at(bit as u32)))
    }

    pub fn contains(&self, wanted: Move) -> bool {
        self.entries.iter().any(|entry| {
            let bit = wanted.code().wrapping_sub(entry.first.code()) / entry.stride;
            bit < 64 && entry.word >> bit & 1 != 0 && entry.at(bit) == wanted
        })
    }
}

impl Drop for Menu {
    #[inline(always)]
    fn drop(&mut self) {
        if self.entries.capacity() != 0 {
            let entries = std::mem::take(&mut self.entries);
            SPARE.with_borrow_mut(|spare| spare.push(entries));
        }
    }
}
