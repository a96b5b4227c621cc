//! The builds of the kernel. They come from one source, and differ in the instructions that they use and in the
//! features that they leave out.

use std::ops::Deref;

use super::tables::Tables;
use crate::board::{Bits, Spot};
use crate::engine::Random;

/// The parts of the kernel that a game may need.
pub(super) mod feature {
    pub const SEVERAL_KINDS: u32 = 1;
    pub const MOVING: u32 = 1 << 1;
    pub const CAPTURES: u32 = 1 << 2;
    pub const PROMOTION: u32 = 1 << 3;
    /// A board can return, so the position keeps its hash.
    pub const HASH: u32 = 1 << 4;
    pub const REPEAT_BAN: u32 = 1 << 5;
    pub const SECRETS: u32 = 1 << 6;
    pub const LONG_TURNS: u32 = 1 << 7;
    pub const SWAP: u32 = 1 << 8;
    pub const FREE_SPOTS: u32 = 1 << 9;
    pub const LINE_WORDS: u32 = 1 << 10;

    pub const ARRIVAL_CAPTURES: u32 = 1 << 11;
    /// Some player does more than place one kind of piece.
    pub const MENUS: u32 = 1 << 12;
    pub const PHASES: u32 = 1 << 13;
    pub const PASSING: u32 = 1 << 14;
    /// The watch looks out for more than rows.
    pub const WATCHED_SPOTS: u32 = 1 << 15;

    /// The most that a specialised build has. It never grows, so that a new feature slows no game that does without it.
    pub const CLASSIC: u32 = (1 << 16) - 1;

    /// A move says what it does, if anyone listens. No playout needs this.
    pub const REPORTS: u32 = 1 << 16;
    pub const CAPTURE_BAN: u32 = 1 << 17;
    pub const PATTERNS: u32 = 1 << 18;
    /// All pieces go by the [general strategies](crate::engine::fast::general).
    pub const GENERAL_PIECES: u32 = 1 << 19;
    /// The position keeps [tallies](crate::engine::fast::causes::Tallies).
    pub const TALLIES: u32 = 1 << 20;
    pub const RETURN_BAN: u32 = 1 << 21;
    pub const TURN_COUNTS: u32 = 1 << 22;
    /// These four come with [`EFFECTS`].
    pub const DICE: u32 = 1 << 23;
    pub const SEEDS: u32 = 1 << 24;
    pub const TRACKS: u32 = 1 << 25;
    pub const SHARING: u32 = 1 << 26;
    /// So does this, for cards and for shuffled pieces.
    pub const CARDS: u32 = 1 << 27;
    /// The game has [rules that act](crate::engine::fast::effects), counters, or players who can be out.
    pub const EFFECTS: u32 = 1 << 28;
    /// A check asks a test.
    pub const TESTED_CHECKS: u32 = 1 << 29;
    /// Boxes are completed, or small boards are claimed or picked.
    pub const CLAIMS: u32 = 1 << 31;

    pub const ALL: u32 = u32::MAX;
    /// Those without which no move is ever vetted.
    pub const VETTING: u32 = ARRIVAL_CAPTURES | REPEAT_BAN | CAPTURE_BAN | GENERAL_PIECES | RETURN_BAN;
    /// Games in which players take turns to put down a piece, and only rows end the game early.
    #[cfg(modern)]
    pub const ROWS: u32 = FREE_SPOTS | LINE_WORDS;
    /// Games in which pieces are only put down.
    #[cfg(modern)]
    pub const PLACING: u32 = ROWS | LONG_TURNS | SWAP | PHASES | PASSING | WATCHED_SPOTS;
    /// Games in which pieces move, and capture by covering or jumping.
    #[cfg(modern)]
    pub const STEPPING: u32 = SEVERAL_KINDS | MOVING | CAPTURES | PROMOTION | HASH | MENUS | WATCHED_SPOTS;
}

pub(super) trait Mode: Copy + Send + Sync + 'static {
    /// The code of all other features is compiled away.
    const FEATURES: u32;
    /// Asking this first keeps the compiler from even looking at the general code for the other builds.
    const IS_GENERAL: bool = Self::FEATURES == feature::ALL;
    /// Whether the processor has an instruction for [`Self::nth_bit`].
    const FINDS_BITS_AT_ONCE: bool;

    /// The index of the `n`th set bit, from 0.
    fn nth_bit(self, word: u64, n: u32) -> u32;

    /// That bit alone.
    #[inline(always)]
    fn only_nth_bit(self, word: u64, n: u32) -> u64 {
        1 << (self.nth_bit(word, n) % 64)
    }

    /// Runs `work` as a function of its own, with this mode's instructions. It must be `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Runs any game on any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

/// A 1 in every byte.
pub(super) const ONES: u64 = u64::MAX / 255;

static NTH_BIT_OF_BYTE: [[u8; 8]; 256] = {
    let (mut table, mut index) = ([[0; 8]; 256], 0_usize);
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 != 0 {
            table[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
        }
        index += 1;
    }
    table
};

impl Mode for Portable {
    const FEATURES: u32 = feature::ALL;
    const FINDS_BITS_AT_ONCE: bool = false;

    /// Finds its byte by comparing `n` with the running counts of all bytes at once, and then looks it up.
    #[inline(always)]
    fn nth_bit(self, word: u64, n: u32) -> u32 {
        let pairs = word - (word >> 1 & (0x55 * ONES));
        let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
        let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
        let is_beyond = (running | ONES << 7) - u64::from(n % 64 + 1) * ONES;
        let shift = (is_beyond & ONES << 7).trailing_zeros() & 0x38;
        let before = (running << 8 >> shift) as u8;
        shift
            + u32::from(
                NTH_BIT_OF_BYTE[usize::from((word >> shift) as u8)][usize::from((n as u8).wrapping_sub(before) % 8)],
            )
    }

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Proof that the processor has AVX2 and BMI2, and that the game needs no feature outside `F`.
#[cfg(modern)]
#[derive(Clone, Copy)]
pub(super) struct Modern<const F: u32>(());

#[cfg(modern)]
impl Modern<{ feature::ALL }> {
    pub fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")).then_some(Self(()))
    }
}

#[cfg(modern)]
impl<const F: u32> Modern<F> {
    /// The build with only the features `G`, if a game needs no others.
    pub fn limited_to<const G: u32>(self, needed: u32) -> Option<Modern<G>> {
        (needed & !G == 0).then_some(Modern(()))
    }
}

// Instructions that are chosen at run time cannot be reached without `unsafe`. docs/performance.md has the gain.
#[cfg(modern)]
#[allow(unsafe_code)]
impl<const F: u32> Mode for Modern<F> {
    const FEATURES: u32 = F;
    const FINDS_BITS_AT_ONCE: bool = true;

    #[inline(always)]
    fn nth_bit(self, word: u64, n: u32) -> u32 {
        self.only_nth_bit(word, n).trailing_zeros()
    }

    #[inline(always)]
    fn only_nth_bit(self, word: u64, n: u32) -> u64 {
        // SAFETY: every `Modern` comes from `detect`, which has found BMI2.
        unsafe { std::arch::x86_64::_pdep_u64(1 << (n % 64), word) }
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: every `Modern` comes from `detect`, which has found each of these features.
        unsafe { with_features(work) }
    }
}

/// A game's tables, and the build of the kernel that is reading them.
#[derive(Clone, Copy)]
pub(super) struct Context<'a, const W: usize, M> {
    pub tables: &'a Tables<W>,
    pub mode: M,
}

/// The context of shared work, which is compiled only once for each width.
pub(super) type Shared<'a, const W: usize> = Context<'a, W, Portable>;

impl<'a, const W: usize, M: Mode> Context<'a, W, M> {
    #[inline(always)]
    pub fn new(tables: &'a Tables<W>, mode: M) -> Self {
        Self { tables, mode }
    }

    /// Whether the game needs any of these features.
    #[inline(always)]
    pub fn uses(self, features: u32) -> bool {
        self.has(features) && self.tables.features & features != 0
    }

    /// Whether this build has any of these features. It costs nothing to ask.
    #[inline(always)]
    pub fn has(self, features: u32) -> bool {
        M::FEATURES & features != 0
    }

    #[inline(always)]
    pub fn shared(self) -> Shared<'a, W> {
        Context::new(self.tables, Portable)
    }

    /// Any spot of a set that has some.
    #[inline(always)]
    pub fn draw_spot<const V: usize>(self, set: &Bits<V>, random: &mut Random) -> Spot {
        self.nth_spot(set, random.below(set.len()))
    }

    /// The `n`th spot of a set, from 0.
    #[inline(always)]
    pub fn nth_spot<const V: usize>(self, set: &Bits<V>, n: usize) -> Spot {
        let (mut word, mut before, mut sum) = (0, 0, 0);
        for index in 0..V - 1 {
            let count = set.0[index].count_ones() as usize;
            sum += count;
            let past = usize::from(n >= sum);
            word += past;
            before += past * count;
        }
        word * 64 + self.mode.nth_bit(set.0[word % V], (n - before) as u32) as usize
    }
}

impl<const W: usize, M> Deref for Context<'_, W, M> {
    type Target = Tables<W>;

    #[inline(always)]
    fn deref(&self) -> &Tables<W> {
        self.tables
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nth_bit_is_found_without_special_instructions() {
        let mut random = Random::new(1);
        let words: Vec<u64> =
            (0..200).map(|_| random.next()).flat_map(|word| [word, word & word << 9 & word << 20]).collect();
        for word in words.into_iter().chain([1, 1 << 63, u64::MAX]) {
            for (n, bit) in (0..).zip(Bits([word]).iter()) {
                assert_eq!(Portable.nth_bit(word, n) as usize, bit);
            }
        }
    }
}
