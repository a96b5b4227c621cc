//! Chance that repeats from a seed, on any machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A named generator with range sampling of its own, since `rand`'s may change between versions.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many independent generators for a seed, so that work can be split without changing its result.
    pub fn stream(seed: u64, index: u64) -> Self {
        Self::new(mix(seed).wrapping_add(mix(!index)))
    }

    /// A seed from the operating system.
    pub fn fresh_seed() -> u64 {
        // Short enough for JSON readers that hold numbers as doubles.
        rand::random::<u64>() >> 11
    }

    #[inline(always)]
    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but without `bound`. The bias is below `bound / 2^64`.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// An index, each as likely as its weight makes it. There must be one above 0.
    pub fn weighted(&mut self, weights: &[f64]) -> usize {
        let mut ticket = weights.iter().sum::<f64>() * (self.next() >> 11) as f64 / (1_u64 << 53) as f64;
        let drawn = weights.iter().position(|weight| {
            ticket -= weight;
            ticket < 0.0
        });
        drawn.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Scatters a number's bits, one to one (the finaliser of SplitMix64).
#[inline(always)]
pub(crate) const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_give_the_same_numbers_everywhere() {
        // The first output of xoshiro256++ for the state that SplitMix64 makes of 0.
        assert_eq!(Random::new(0).next(), 0x5317_5d61_490b_23df);
        let mut random = Random::new(0);
        assert_eq!([9, 8, 1000].map(|bound| random.below(bound)), [2, 3, 359]);
    }
}
