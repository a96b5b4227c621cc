//! Hands changed inputs to libFuzzer.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::text::Phrases;

impl Phrases {
    /// Changes a text. One change in `bytewise` is left to the ways of libFuzzer, which use the dictionary.
    pub fn mutate(&self, data: &mut [u8], size: usize, most: usize, seed: u32, bytewise: u32) -> usize {
        let mut random = SmallRng::seed_from_u64(seed.into());
        let text = str::from_utf8(&data[..size]).ok().filter(|_| !random.random_ratio(1, bytewise));
        let changed = text.and_then(|text| (0..4).find_map(|_| self.change(text, &mut random).filter(|it| it != text)));
        put(changed, data, size, most)
    }
}

/// Puts a changed input in the place of the old one, and returns its size. Without one that fits, libFuzzer makes its own.
pub fn put(changed: Option<String>, data: &mut [u8], size: usize, most: usize) -> usize {
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}
