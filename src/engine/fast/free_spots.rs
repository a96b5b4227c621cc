//! The empty spots as a list, from which a wide board's playout picks in constant time.

use crate::board::Spot;

/// An unordered list of spots that knows where each one stands in it.
#[derive(Clone, Copy)]
pub(super) struct FreeSpots<const W: usize> {
    len: usize,
    spots: [[u16; 64]; W],
    indices: [[u16; 64]; W],
}

impl<const W: usize> FreeSpots<W> {
    pub fn of(spots: impl Iterator<Item = Spot>) -> Self {
        let mut list = Self { len: 0, spots: [[0; 64]; W], indices: [[0; 64]; W] };
        spots.for_each(|spot| list.insert(spot));
        list
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Spot {
        self.spots.as_flattened()[index % (64 * W)].into()
    }

    #[inline(always)]
    fn set(&mut self, index: usize, spot: Spot) {
        self.spots.as_flattened_mut()[index % (64 * W)] = spot as u16;
        self.indices.as_flattened_mut()[spot % (64 * W)] = index as u16;
    }

    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.set(self.len, spot);
        self.len += 1;
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        self.len -= 1;
        self.set(self.indices.as_flattened()[spot % (64 * W)].into(), self.get(self.len));
    }

    /// Removes the spot at an index, as [`Self::remove`] would.
    #[inline(always)]
    pub fn take(&mut self, index: usize) -> Spot {
        let spot = self.get(index);
        self.len -= 1;
        self.set(index, self.get(self.len));
        spot
    }

    #[inline(always)]
    pub fn swap(&mut self, first: usize, second: usize) {
        let spots = (self.get(first), self.get(second));
        self.set(first, spots.1);
        self.set(second, spots.0);
    }
}
