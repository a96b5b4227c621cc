//! A set of moves as words of bits, so that a playout picks one without listing them.

use std::cell::RefCell;

use super::mode::Mode;
use crate::board::{Bits, Spot};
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
    /// A menu that takes its storage when it is first cleared, which has to come before anything is added.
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

    /// Adds `first.advanced(spot)`.
    #[inline(always)]
    pub fn add_one(&mut self, first: Move, spot: Spot) {
        self.add(first.advanced((spot - spot % 64) as u32), 1, Bits::<1>::single(spot % 64));
    }

    /// Keeps of each word only the bits that `mask` gives for its first move.
    #[inline(always)]
    pub fn narrow(&mut self, mask: impl Fn(Move) -> u64) {
        self.edit(
            #[inline(always)]
            |entry| entry.word & mask(entry.first),
        );
    }

    /// Asks in order of the moves that are `doubtful`, by a word's first move and its bits, whether to `keep` them.
    #[inline(always)]
    pub fn retain(&mut self, doubtful: impl Fn(Move, u64) -> u64, mut keep: impl FnMut(Move) -> bool) {
        self.edit(
            #[inline(always)]
            |entry| {
                let mut word = entry.word;
                for bit in Bits([doubtful(entry.first, word)]).iter() {
                    word &= !(u64::from(!keep(entry.at(bit as u32))) << bit);
                }
                word
            },
        );
    }

    #[inline(always)]
    fn edit(&mut self, mut new_word: impl FnMut(&Entry) -> u64) {
        self.len = 0;
        for entry in &mut self.entries {
            (entry.word, entry.start) = (new_word(entry), self.len);
            self.len += entry.word.count_ones();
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_bots_glances_borrow_their_storage() {
        let (state, mut moves) = (crate::engine::Game::bundled("shogi").unwrap().start(), Vec::new());
        for _ in 0..100 {
            state.list_captures(&mut moves);
            assert!(state.freedom_of(1) > 0);
        }
        assert!(super::SPARE.with_borrow(Vec::len) < 20);
    }
}
