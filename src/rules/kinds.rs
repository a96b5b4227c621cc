//! Sets of kinds of piece.

use super::MAX_PIECES;

/// A set of indices into [`Rules::pieces`](super::Rules::pieces).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Kinds(u32);

impl Kinds {
    pub const NONE: Self = Self(0);
    /// Every kind, however many the game has.
    pub const ALL: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn only(piece: usize) -> Self {
        Self(1 << (piece % MAX_PIECES))
    }

    #[inline(always)]
    pub fn contains(self, piece: usize) -> bool {
        self.0 >> (piece % MAX_PIECES) & 1 != 0
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline(always)]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The indices in rising order. For [`Self::ALL`] they go on past the game's pieces.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let piece = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            piece
        })
    }
}

impl FromIterator<usize> for Kinds {
    fn from_iter<I: IntoIterator<Item = usize>>(pieces: I) -> Self {
        pieces.into_iter().map(Self::only).fold(Self::NONE, Self::with)
    }
}
