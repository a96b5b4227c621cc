//! A set of hashes that is cheap to test, to empty and to copy.

/// The keys in the order in which they came, behind a Bloom filter that spares nearly every search of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Memory {
    keys: Vec<u64>,
    /// Empty, or a power of two words and at least one for each key.
    filter: Vec<u64>,
}

impl Memory {
    #[inline(always)]
    fn word_of(&self, key: u64) -> usize {
        (key >> 20) as usize & self.filter.len().wrapping_sub(1)
    }

    #[inline(always)]
    fn bits_of(key: u64) -> u64 {
        1 << (key >> 58) | 1 << (key >> 52 & 63)
    }

    #[inline(always)]
    fn may_contain(&self, key: u64) -> bool {
        self.filter.get(self.word_of(key)).is_some_and(|word| Self::bits_of(key) & !word == 0)
    }

    #[inline(always)]
    pub fn contains(&self, key: u64) -> bool {
        self.may_contain(key) && self.keys.contains(&key)
    }

    #[inline(always)]
    pub fn insert(&mut self, key: u64) {
        if self.keys.len() == self.filter.len() {
            self.grow();
        }
        self.keys.push(key);
        self.mark(key);
    }

    #[inline(always)]
    fn mark(&mut self, key: u64) {
        let word = self.word_of(key);
        self.filter[word] |= Self::bits_of(key);
    }

    #[inline(never)]
    fn grow(&mut self) {
        self.filter.clear();
        self.filter.resize((self.keys.len() * 8).max(32), 0);
        (0..self.keys.len()).for_each(|index| self.mark(self.keys[index]));
    }

    /// How often a key came.
    #[inline(always)]
    pub fn count(&self, key: u64) -> usize {
        if self.may_contain(key) { self.keys.iter().filter(|&&known| known == key).count() } else { 0 }
    }

    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// Keeps only the first `len` keys. The bits that the others leave in the filter do no harm.
    pub fn truncate(&mut self, len: usize) {
        self.keys.truncate(len);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.keys.clear();
        self.filter.clear();
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        self.clear();
        if !source.keys.is_empty() {
            self.keys.extend_from_slice(&source.keys);
            self.filter.extend_from_slice(&source.filter);
        }
    }
}
