//! Steps that all pieces take at once, by shifting a set of spots.

use std::collections::BTreeMap;

use crate::board::{Bits, Board, Directions, Spot};

/// With more distinct distances than this, going piece by piece is faster.
pub(super) const MOST_SHIFTS: usize = 32;

/// How far a step goes, in spot numbers.
pub(super) fn distance(from: Spot, to: Spot) -> i32 {
    to as i32 - from as i32
}

/// The spots `s` for which `s + distance` is in `set`. Where that is no spot the result is arbitrary, so callers mask it.
#[inline(always)]
pub(super) fn pull<const W: usize>(set: Bits<W>, distance: i32) -> Bits<W> {
    if W == 1 {
        return Bits([set.0[0].rotate_right(distance as u32); W]);
    }
    // A rotation of the whole set: by whole words first, and then by the bits that are left.
    let (words, bits) = (distance >> 6, distance as u32 % 64);
    let (mut low, mut high) = (set, set);
    for word in 0..W {
        (low.0[word], high.0[word]) = match words {
            0 => (set.0[word], set.0[(word + 1) % W]),
            -1 => (set.0[(word + W - 1) % W], set.0[word]),
            _ => (set.0[word.wrapping_add(words as usize) % W], set.0[(word + 1).wrapping_add(words as usize) % W]),
        };
    }
    for word in 0..W {
        low.0[word] = low.0[word] >> bits | high.0[word] << 1 << (63 - bits);
    }
    low
}

/// Which spots are one step from which.
pub(super) struct Adjacency<const W: usize> {
    by_spot: Vec<Bits<W>>,
    /// Each distance that a step can have, and the spots that have such a step. Empty if there are too many.
    shifts: Vec<(i32, Bits<W>)>,
}

impl<const W: usize> Adjacency<W> {
    pub fn new(board: &Board, directions: Directions, may_shift: bool) -> Self {
        let by_spot: Vec<Bits<W>> =
            (0..board.spot_count()).map(|spot| board.neighbors(spot, directions).collect()).collect();
        let mut shifts: BTreeMap<i32, Bits<W>> = BTreeMap::new();
        for (from, neighbors) in by_spot.iter().enumerate() {
            neighbors.iter().for_each(|to| shifts.entry(distance(from, to)).or_default().insert(from));
        }
        let shifts = if may_shift && shifts.len() <= MOST_SHIFTS { shifts.into_iter().collect() } else { Vec::new() };
        Self { by_spot, shifts }
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> Bits<W> {
        self.by_spot[spot]
    }

    /// The spots that are one step from a spot of `set`.
    #[inline(always)]
    pub fn around(&self, set: Bits<W>) -> Bits<W> {
        let mut around = Bits::EMPTY;
        if self.shifts.is_empty() {
            for spot in set.iter() {
                around |= self.of(spot);
            }
        }
        for &(distance, sources) in &self.shifts {
            around |= pull(set, distance) & sources;
        }
        around
    }

    /// Some of the spots that are next to one spot of `set`, and some that are next to two: all, where shifts are used.
    pub fn around_once_and_twice(&self, set: Bits<W>) -> (Bits<W>, Bits<W>) {
        self.shifts.iter().fold((Bits::EMPTY, Bits::EMPTY), |(once, twice), &(distance, sources)| {
            let next = pull(set, distance) & sources;
            (once | next, twice | once & next)
        })
    }

    /// `start` and all that steps through `within` reach from it, or `None` once that is next to a spot of `stop`.
    #[inline(always)]
    pub fn flood_unless(&self, start: Spot, within: Bits<W>, stop: Bits<W>) -> Option<Bits<W>> {
        let (mut group, mut open) = (Bits::single(start), Bits::EMPTY);
        let mut spot = start;
        loop {
            let neighbors = self.of(spot);
            if neighbors.intersects(&stop) {
                return None;
            }
            open |= (neighbors & within) - group;
            group |= open;
            match open.pop_first() {
                Some(next) => spot = next,
                None => return Some(group),
            }
        }
    }

    /// `start` and all that steps through `within` reach from it.
    #[inline(always)]
    pub fn flood(&self, start: Spot, within: Bits<W>) -> Bits<W> {
        self.flood_unless(start, within, Bits::EMPTY).unwrap_or_default()
    }

    /// The groups that `set` falls into.
    pub fn groups(&self, mut set: Bits<W>) -> impl Iterator<Item = Bits<W>> {
        std::iter::from_fn(move || {
            let group = self.flood_shared(set.first()?, set);
            set -= group;
            Some(group)
        })
    }

    #[inline(never)]
    pub fn flood_shared(&self, start: Spot, within: Bits<W>) -> Bits<W> {
        self.flood(start, within)
    }
}
