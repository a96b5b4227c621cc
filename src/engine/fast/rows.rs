//! Ways to find a row: masks, a walk along the lines, shifts of the whole board, and a word for each line.

use std::ops::Range;

use crate::board::{Bits, Board, Directions, Spot};

/// The longest run that three steps of doubling find.
pub(super) const LONGEST_TRIGGER: usize = 8;

/// Finds rows of one length in any set of spots.
pub(super) enum RowFinder {
    Windows(Windows),
    Walk(Walk),
}

impl RowFinder {
    pub fn new(board: &Board, length: usize, exactly: bool, directions: Directions, may_mask: bool) -> Self {
        if may_mask && !exactly && board.spot_count() <= 64 {
            Self::Windows(Windows::new(board, length, directions))
        } else {
            Self::Walk(Walk::new(board, length, exactly, directions))
        }
    }

    /// Whether `spot`, which must be in `set`, stands in a row of it.
    #[inline(always)]
    pub fn passes_through<const W: usize>(&self, set: &Bits<W>, spot: Spot) -> bool {
        match self {
            Self::Windows(windows) => W == 1 && windows.pass_through(set.0[0], spot),
            Self::Walk(walk) => walk.passes_through(&set.0, spot),
        }
    }
}

/// For boards of one word: a mask for each place where a row through a spot can lie, four to a vector.
pub(super) struct Windows {
    quads_per_spot: usize,
    masks: Vec<[u64; 4]>,
}

impl Windows {
    pub fn new(board: &Board, length: usize, directions: Directions) -> Self {
        let rows = board.windows(length, directions);
        let mut windows: Vec<u64> = rows.map(|row| row.iter().fold(0, |mask, spot| mask | 1 << spot)).collect();
        windows.sort_unstable();
        windows.dedup();
        let through = |spot: Spot| windows.iter().copied().filter(move |mask| mask >> spot & 1 != 0);
        let quads_per_spot = (0..64).map(|spot| through(spot).count()).max().unwrap_or(0).div_ceil(4);
        // The padding is met only by a set of all 64 spots, and that holds every row of the board.
        let mut masks = vec![[u64::MAX; 4]; quads_per_spot * board.spot_count()];
        for spot in 0..board.spot_count() {
            let slots = masks[spot * quads_per_spot..].as_flattened_mut();
            slots.iter_mut().zip(through(spot)).for_each(|(slot, mask)| *slot = mask);
        }
        Self { quads_per_spot, masks }
    }

    #[inline(always)]
    pub fn pass_through(&self, set: u64, spot: Spot) -> bool {
        for quad in &self.masks[spot * self.quads_per_spot..][..self.quads_per_spot] {
            let mut found = false;
            for mask in quad {
                found |= mask & !set == 0;
            }
            if found {
                return true;
            }
        }
        false
    }
}

pub(super) struct Walk {
    length: usize,
    exactly: bool,
    paths: Vec<u16>,
    /// For each spot, the lines through it that are long enough: their range in `paths`, and its own index there.
    lines: Vec<Vec<(Range<u32>, u32)>>,
}

impl Walk {
    fn new(board: &Board, length: usize, exactly: bool, directions: Directions) -> Self {
        let (mut paths, mut lines) = (Vec::new(), vec![Vec::new(); board.spot_count()]);
        for (line, laps) in board.laps(directions).filter(|(line, _)| line.len() >= length) {
            // A loop is laid out three times, so that a row may run on past either end of the middle one.
            let margin = if line.len() > length { laps.len() - line.len() } else { 0 };
            let range = paths.len() as u32..(paths.len() + line.len() + 2 * margin) as u32;
            paths.extend(line.iter().cycle().take(range.len()).map(|&spot| spot as u16));
            line.iter().zip(margin as u32..).for_each(|(&spot, index)| lines[spot].push((range.clone(), index)));
        }
        Self { length, exactly, paths, lines }
    }

    #[inline(never)]
    fn passes_through(&self, set: &[u64], spot: Spot) -> bool {
        self.lines[spot].iter().any(|(range, index)| {
            let (before, after) = self.paths[range.start as usize..range.end as usize].split_at(*index as usize);
            let in_set = |spot: &&u16| set[usize::from(**spot / 64)] >> (**spot % 64) & 1 != 0;
            let run = before.iter().rev().take_while(in_set).count() + after.iter().take_while(in_set).count();
            run == self.length || run > self.length && !self.exactly
        })
    }
}

/// One color's pieces on a wide, flat board, as a word for each line. Word 0 stays empty.
pub(super) type LineWords = [u32; 256];

/// The words of a spot's lines, and its bit in each.
#[derive(Clone, Copy, Default)]
pub(super) struct LineBits {
    words: [u8; 4],
    bits: [u32; 4],
}

impl LineBits {
    /// Gives the words as they then are.
    #[inline(always)]
    pub fn toggle(&self, lines: &mut LineWords) -> [u32; 4] {
        let mut words = [0; 4];
        for line in 0..4 {
            let word = &mut lines[usize::from(self.words[line])];
            *word ^= self.bits[line];
            words[line] = *word;
        }
        words
    }
}

/// Where each spot stands in [`LineWords`].
#[derive(Default)]
pub(super) struct LineIndex {
    by_spot: Vec<LineBits>,
    pub words: usize,
}

impl LineIndex {
    /// `None` if the lines of `shortest` spots or more are too long or too many, or if one is a loop.
    pub fn new(board: &Board, shortest: usize) -> Option<Self> {
        if board.loops(Directions::ANY).next().is_some() {
            return None;
        }
        let mut index = Self { by_spot: vec![LineBits::default(); board.spot_count()], words: 1 };
        for line in board.lines(Directions::ANY).filter(|line| line.len() >= shortest) {
            for (position, &spot) in (0..).zip(line) {
                let entry = &mut index.by_spot[spot];
                let slot = entry.words.iter().position(|&word| word == 0)?;
                (entry.words[slot], entry.bits[slot]) = (index.words.try_into().ok()?, 1_u32.checked_shl(position)?);
            }
            index.words += 1;
        }
        Some(index)
    }

    #[inline(always)]
    pub fn by_spot(&self) -> &[LineBits] {
        &self.by_spot
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> &LineBits {
        &self.by_spot[spot]
    }
}

/// For boards of one word whose rows run in four fixed distances or fewer: finds a row anywhere, along all at once.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RowShifts {
    /// By step and then by distance. See [`RowTrigger::steps`].
    shifts: [[u64; 4]; 3],
    /// By distance, the spots that are the lowest of a row.
    starts: [u64; 4],
}

impl RowShifts {
    /// For rows of this length, or of [`LONGEST_TRIGGER`] if that is less.
    pub fn new(board: &Board, length: usize, directions: Directions) -> Option<Self> {
        let (mut distances, mut starts) = (Vec::new(), [0; 4]);
        for row in board.windows(length.min(LONGEST_TRIGGER), directions) {
            let distance = row.get(1)?.checked_sub(row[0])?;
            if row.windows(2).any(|pair| pair[1] != pair[0] + distance) {
                return None;
            }
            if !distances.contains(&distance) {
                distances.push(distance);
            }
            *starts.get_mut(distances.iter().position(|&known| known == distance)?)? |= 1 << row[0];
        }
        distances.resize(4, 0);
        let shifts = RowTrigger::new(length)
            .steps
            .map(|step| std::array::from_fn(|axis| u64::from(step) * distances[axis] as u64));
        Some(Self { shifts, starts })
    }

    #[inline(always)]
    pub fn finds_row(&self, set: u64) -> bool {
        let mut runs = [set; 4];
        for shifts in &self.shifts {
            for axis in 0..4 {
                runs[axis] &= runs[axis] >> (shifts[axis] % 64);
            }
        }
        (0..4).fold(0, |any, axis| any | runs[axis] & self.starts[axis]) != 0
    }
}

/// Finds a run of some length, or of [`LONGEST_TRIGGER`] if that is less, anywhere in a spot's lines.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RowTrigger {
    /// Each step lengthens the runs that are known by this much.
    steps: [u32; 3],
}

impl RowTrigger {
    pub fn new(length: usize) -> Self {
        Self { steps: [1, 2, 4].map(|known: usize| length.saturating_sub(known).min(known) as u32) }
    }

    /// Two words share a register, so a run may seem to go on from the end of one that is full to the other.
    #[inline(always)]
    pub fn might_fire(&self, words: [u32; 4]) -> bool {
        let mut runs = [0, 2].map(|line| u64::from(words[line]) << 32 | u64::from(words[line + 1]));
        for step in self.steps {
            runs = runs.map(|run| run & run >> (step % 64));
        }
        runs[0] | runs[1] != 0
    }

    #[inline(always)]
    pub fn fires(&self, lines: &LineWords, at: &LineBits) -> bool {
        let mut runs = [0; 4];
        for line in 0..4 {
            runs[line] = lines[usize::from(at.words[line])];
        }
        for step in self.steps {
            for run in &mut runs {
                *run &= *run >> (step % 32);
            }
        }
        runs[0] | runs[1] | runs[2] | runs[3] != 0
    }
}
