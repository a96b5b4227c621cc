//! Three ways to find a row through one spot.

use std::ops::Range;

use crate::board::{Bits, Board, Directions, Spot};

/// Finds rows of one length in any set of spots.
pub(super) struct RowFinder {
    length: usize,
    exactly: bool,
    method: Method,
}

enum Method {
    /// For boards of one word: a mask for each place where a row through the spot can lie, `stride` quads a spot.
    Windows { stride: usize, masks: Vec<[u64; 4]> },
    /// For each spot, the lines through it that are long enough: their range in `paths`, and its own index there.
    Walk { paths: Vec<u16>, lines: Vec<Vec<(Range<u32>, u32)>> },
}

impl RowFinder {
    pub fn new(board: &Board, length: usize, exactly: bool, directions: Directions, may_mask: bool) -> Self {
        let long_lines = board.lines(directions).filter(|line| line.len() >= length);
        let method = if may_mask && !exactly && board.spot_count() <= 64 {
            let mut windows: Vec<u64> = long_lines
                .flat_map(|line| line.windows(length))
                .map(|row| row.iter().fold(0, |mask, spot| mask | 1 << spot))
                .collect();
            windows.sort_unstable();
            windows.dedup();
            let through = |spot: Spot| windows.iter().copied().filter(move |mask| mask >> spot & 1 != 0);
            let stride = (0..64).map(|spot| through(spot).count()).max().unwrap_or(0).div_ceil(4);
            // The padding is met only by a set of all 64 spots, and that holds every row of the board.
            let mut masks = vec![[u64::MAX; 4]; stride * board.spot_count()];
            for spot in 0..board.spot_count() {
                masks[spot * stride..]
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(through(spot))
                    .for_each(|(slot, mask)| *slot = mask);
            }
            Method::Windows { stride, masks }
        } else {
            let (mut paths, mut lines) = (Vec::new(), vec![Vec::new(); board.spot_count()]);
            for line in long_lines {
                let range = paths.len() as u32..(paths.len() + line.len()) as u32;
                paths.extend(line.iter().map(|&spot| spot as u16));
                line.iter().zip(0..).for_each(|(&spot, index)| lines[spot].push((range.clone(), index)));
            }
            Method::Walk { paths, lines }
        };
        Self { length, exactly, method }
    }

    /// Whether a run of this many pieces is such a row.
    #[inline(always)]
    pub fn accepts(&self, run: usize) -> bool {
        if self.exactly { run == self.length } else { run >= self.length }
    }

    /// Whether `spot`, which must be in `set`, stands in a row of it.
    #[inline(always)]
    pub fn passes_through<const W: usize>(&self, set: &Bits<W>, spot: Spot) -> bool {
        match &self.method {
            Method::Windows { stride, masks } if W == 1 => {
                let mut found = [0_u64; 4];
                for quad in &masks[spot * stride..][..*stride] {
                    for lane in 0..4 {
                        found[lane] |= if quad[lane] & !set.0[0] == 0 { u64::MAX } else { 0 };
                    }
                }
                found[0] | found[1] | found[2] | found[3] != 0
            }
            Method::Windows { .. } => false,
            Method::Walk { paths, lines } => self.walk(paths, &lines[spot], set),
        }
    }

    fn walk<const W: usize>(&self, paths: &[u16], lines: &[(Range<u32>, u32)], set: &Bits<W>) -> bool {
        lines.iter().any(|(range, index)| {
            let (before, after) = paths[range.start as usize..range.end as usize].split_at(*index as usize);
            let in_set = |spot: &&u16| set.contains((**spot).into());
            self.accepts(before.iter().rev().take_while(in_set).count() + after.iter().take_while(in_set).count())
        })
    }
}

/// For wide, flat boards: each line is a stretch of bits in one word, so that a run is counted in a few instructions.
pub(super) struct LineWords {
    pub directions: Directions,
    /// How many words one color needs.
    pub words: usize,
    /// Each spot's bit in each of its lines. Bit 0 stands for a line that it lacks.
    bits: Vec<[u16; 4]>,
}

impl LineWords {
    /// `None` if a line is too long or a spot has too many.
    pub fn new(board: &Board, directions: Directions) -> Option<Self> {
        let mut bits = vec![[0; 4]; board.spot_count()];
        let mut next = 2;
        for line in board.lines(directions).filter(|line| line.len() > 1) {
            if line.len() > 64 {
                return None;
            }
            if next % 64 + line.len() > 64 {
                next = next.next_multiple_of(64);
            }
            for &spot in line {
                *bits[spot].iter_mut().find(|bit| **bit == 0)? = next as u16;
                next += 1;
            }
            // A clear bit keeps two lines apart.
            next += 1;
        }
        Some(Self { directions, words: next.div_ceil(64), bits })
    }

    #[inline(always)]
    pub fn insert(&self, words: &mut [u64], spot: Spot) {
        for bit in self.bits[spot] {
            words[usize::from(bit / 64)] |= 1 << (bit % 64);
        }
    }

    #[inline(always)]
    pub fn remove(&self, words: &mut [u64], spot: Spot) {
        for bit in self.bits[spot] {
            words[usize::from(bit / 64)] &= !(1 << (bit % 64));
        }
    }

    /// Whether `spot`, which must have been inserted, stands in a row that `finder` accepts.
    #[inline(always)]
    pub fn passes_through(&self, words: &[u64], spot: Spot, finder: &RowFinder) -> bool {
        let mut found = false;
        for bit in self.bits[spot] {
            let word = words[usize::from(bit / 64)];
            let run = (word >> (bit % 64)).trailing_ones() + (word << (63 - bit % 64)).leading_ones() - 1;
            found |= finder.accepts(run as usize);
        }
        found
    }
}
