//! The spots of a one-word board on which a piece can be placed next, kept so that taking the nth of them is quick.

use crate::board::Bits;
use crate::engine::Random;
use crate::engine::fast::mode::{Mode, ONES};

/// In a list, this stands for no spot. It is above them all, and leaves the top bit of its byte free.
const NO_SPOT: u64 = 0x7f;

pub(super) trait Openings {
    /// Fills any one of them, and gives its bit.
    fn take(&mut self, mode: impl Mode, random: &mut Random) -> Option<u64>;
}

/// On a flat board their number is known ahead, so no draw has to wait for the move before.
pub(super) struct Flat {
    spots: u64,
    count: usize,
}

impl Flat {
    #[inline(always)]
    pub fn of(spots: u64) -> Self {
        Self { spots, count: spots.count_ones() as usize }
    }
}

impl Openings for Flat {
    #[inline(always)]
    fn take(&mut self, mode: impl Mode, random: &mut Random) -> Option<u64> {
        let left = self.count.checked_sub(1)?;
        let bit = mode.only_nth_bit(self.spots, random.below(self.count) as u32);
        (self.spots, self.count) = (self.spots ^ bit, left);
        Some(bit)
    }
}

/// Up to 16 of the first 16 spots as a rising list, with four bits for each.
#[derive(Clone, Copy)]
pub(super) struct Few {
    list: u64,
    count: u8,
}

impl Few {
    pub fn of(spots: u64) -> Self {
        let list = Bits([spots]).iter().enumerate().map(|(index, spot)| (spot as u64) << (4 * index)).sum();
        Self { list, count: spots.count_ones() as u8 }
    }
}

impl Openings for Few {
    #[inline(always)]
    fn take(&mut self, _: impl Mode, random: &mut Random) -> Option<u64> {
        let left = self.count.checked_sub(1)?;
        let shift = 4 * random.below(self.count.into()) % 64;
        let (spot, onward) = (self.list >> shift & 15, u64::MAX << shift);
        (self.list, self.count) = (self.list & !onward | self.list >> 4 & onward, left);
        Some(1 << spot)
    }
}

/// The tops of stacks.
pub(super) struct Stacked {
    pub spots: u64,
    /// The spots that open up once the one below them is filled, which is `width` lower.
    pub waiting: u64,
    pub width: u32,
}

impl Openings for Stacked {
    #[inline(always)]
    fn take(&mut self, mode: impl Mode, random: &mut Random) -> Option<u64> {
        let count = Some(self.spots.count_ones() as usize).filter(|&count| count > 0)?;
        let bit = mode.only_nth_bit(self.spots, random.below(count) as u32);
        self.spots ^= bit | bit.rotate_left(self.width) & self.waiting;
        Some(bit)
    }
}

/// The tops of up to eight stacks as a rising list, a spot to a byte. It needs no instruction for the nth bit.
pub(super) struct Listed {
    list: u64,
    count: usize,
    /// The spots that have a waiting one above them.
    carrying: u64,
    width: u64,
}

impl Listed {
    #[inline(always)]
    pub fn of(&Stacked { spots, waiting, width }: &Stacked) -> Option<Self> {
        let count = Some(spots.count_ones() as usize).filter(|&count| count <= 8)?;
        let entries = Bits([spots]).iter().enumerate();
        let list = entries.fold(NO_SPOT * ONES, |list, (index, spot)| list ^ (NO_SPOT ^ spot as u64) << (8 * index));
        Some(Self { list, count, carrying: waiting.unbounded_shr(width), width: width.into() })
    }
}

impl Openings for Listed {
    #[inline(always)]
    fn take(&mut self, _: impl Mode, random: &mut Random) -> Option<u64> {
        let shift = 8 * random.below(Some(self.count).filter(|&count| count > 0)?) % 64;
        let spot = self.list >> shift & 63;
        let goes_on = self.carrying >> spot & 1 != 0;
        let next = if goes_on { spot + self.width } else { NO_SPOT } * ONES;
        // The entries after the one that is taken move down a byte, as far as they are below the next spot.
        let is_below = !((self.list | ONES << 7) - next) >> 7 & ONES;
        let (below, before) = ((is_below << 8).wrapping_sub(is_below), (1 << shift) - 1);
        let (moved, freed) = (below >> 8 & !before, below & !(below >> 8));
        self.list = self.list & !(moved | freed) | self.list >> 8 & moved | next & freed;
        self.count -= usize::from(!goes_on);
        Some(1 << spot)
    }
}
