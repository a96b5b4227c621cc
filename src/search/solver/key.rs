//! Hashes of positions, the same for all mirror images.

use std::hash::{Hash, Hasher};

use super::symmetry::symmetries;
use crate::board::Spot;
use crate::engine::{Random, mix};
use crate::rules::Rules;

/// A hash of 128 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub main: u64,
    pub check: u64,
}

impl Key {
    #[inline]
    pub fn of(image: u128) -> Self {
        Self { main: image as u64, check: (image >> 64) as u64 }
    }

    /// The key that also covers `word`.
    #[inline]
    pub fn with(self, word: u64) -> Self {
        let check = mix(self.main ^ word);
        Self { main: mix(self.check ^ check), check }
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.main);
    }
}

/// A random number for each spot, as each symmetry of the rules sees it. The exclusive or of these over a set of
/// spots is an *image* of the set, and the least of its images stands for all.
pub(super) struct SpotKeys {
    symmetries: usize,
    /// By spot, then by symmetry. The first is the identity.
    keys: Vec<u128>,
}

impl SpotKeys {
    pub fn new(rules: &Rules) -> Self {
        let (maps, spots, mut random) = (symmetries(rules), 0..rules.board.spot_count(), Random::new(0));
        let own: Vec<u128> =
            spots.clone().map(|_| u128::from(random.next()) << 64 | u128::from(random.next())).collect();
        let keys = spots.flat_map(|spot| maps.iter().map(move |map| map[spot])).map(|image| own[image]).collect();
        Self { symmetries: maps.len(), keys }
    }

    pub fn symmetries(&self) -> usize {
        self.symmetries
    }

    #[inline]
    pub fn of(&self, spot: Spot) -> &[u128] {
        &self.keys[spot * self.symmetries..][..self.symmetries]
    }
}
