//! Sets of spots, one bit a spot.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::Spot;

/// A set of up to `64 * W` spots. `W` is a power of two, so that indexing needs no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn single(spot: Spot) -> Self {
        // Written word by word, so that the set can stay in registers.
        let mut set = Self::EMPTY;
        for word in 0..W {
            set.0[word] = u64::from(word == spot / 64 % W) << (spot % 64);
        }
        set
    }

    #[inline(always)]
    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot / 64 % W] >> (spot % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.0[spot / 64 % W] |= 1 << (spot % 64);
    }

    #[inline(always)]
    pub fn toggle(&mut self, spot: Spot) {
        // A narrow set is soon read as a whole, which would wait for a store to a part of it.
        if W <= 2 { *self ^= Self::single(spot) } else { self.0[spot / 64 % W] ^= 1 << (spot % 64) }
    }

    /// Inserts a spot or not, without a branch.
    #[inline(always)]
    pub fn insert_if(&mut self, spot: Spot, wanted: bool) {
        self.0[spot / 64 % W] |= u64::from(wanted) << (spot % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        self.0[spot / 64 % W] &= !(1 << (spot % 64));
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline(always)]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// How many of its spots are lower than this one.
    #[inline(always)]
    pub fn count_below(&self, spot: Spot) -> usize {
        let below = |word: usize| {
            if word < spot / 64 {
                u64::MAX
            } else {
                u64::from(word == spot / 64).wrapping_neg() & ((1 << (spot % 64)) - 1)
            }
        };
        (0..W).map(|word| (self.0[word] & below(word)).count_ones() as usize).sum()
    }

    /// The lowest spot.
    #[inline(always)]
    pub fn first(&self) -> Option<Spot> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// Takes out the lowest spot, with no branch on which word it is in.
    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<Spot> {
        if self.is_empty() {
            return None;
        }
        let filled = (0..W).fold(0_u32, |filled, word| filled | u32::from(self.0[word] != 0) << word);
        let word = filled.trailing_zeros() as usize % W;
        let spot = word * 64 + self.0[word].trailing_zeros() as usize;
        *self ^= Self::single(spot);
        Some(spot)
    }

    /// The spots in rising order.
    #[inline(always)]
    pub fn iter(&self) -> Spots<W> {
        Spots { rest: *self, word: 0 }
    }

    /// The same spots at another width. Those that do not fit are dropped.
    pub fn resized<const V: usize>(&self) -> Bits<V> {
        Bits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> FromIterator<Spot> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::EMPTY;
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

/// The iterator of [`Bits::iter`].
pub(crate) struct Spots<const W: usize> {
    rest: Bits<W>,
    word: usize,
}

impl<const W: usize> Iterator for Spots<W> {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        while let Some(word) = self.rest.0.get_mut(self.word) {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(self.word * 64 + bit);
            }
            self.word += 1;
        }
        None
    }
}

macro_rules! word_by_word {
    ($operator:ident $method:ident $assign:ident $assign_method:ident |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..W {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $word;
                }
                self
            }
        }

        impl<const W: usize> $assign for Bits<W> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = $operator::$method(*self, other);
            }
        }
    };
}

word_by_word!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
word_by_word!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
word_by_word!(BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b);
word_by_word!(Sub sub SubAssign sub_assign |a, b| a & !b);
