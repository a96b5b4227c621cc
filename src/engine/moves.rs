//! A move, packed into 32 bits.

use crate::board::Spot;

/// A move of some [`Game`](super::Game). [`Game::notation`](super::Game::notation) writes it, and
/// [`State::parse_move`](super::State::parse_move) reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Place,
    /// Any move of a piece from one spot to another.
    Travel,
    Pick,
    Pass,
    Swap,
    Offer,
    Agree,
    Refuse,
}

const FROM: u32 = 10;
const COLOR: u32 = 20;
const PIECE: u32 = 24;
const KIND: u32 = 28;

impl Move {
    pub(crate) const PASS: Self = Self::of_kind(MoveKind::Pass);
    pub(crate) const SWAP: Self = Self::of_kind(MoveKind::Swap);
    pub(crate) const OFFER: Self = Self::of_kind(MoveKind::Offer);
    pub(crate) const AGREE: Self = Self::of_kind(MoveKind::Agree);
    pub(crate) const REFUSE: Self = Self::of_kind(MoveKind::Refuse);

    /// What [`Self::advanced`] takes to move both ends of a jump on by one spot.
    pub(super) const BOTH_ENDS: u32 = 1 << FROM | 1;

    const fn of_kind(kind: MoveKind) -> Self {
        Self((kind as u32) << KIND)
    }

    /// On stacks, `to` is the spot where the piece lands.
    #[inline(always)]
    pub(crate) fn place(color: usize, piece: usize, to: Spot) -> Self {
        Self((piece as u32) << PIECE | (color as u32) << COLOR | to as u32)
    }

    #[inline(always)]
    pub(crate) fn travel(color: usize, piece: usize, from: Spot, to: Spot) -> Self {
        Self(Self::of_kind(MoveKind::Travel).0 | Self::place(color, piece, to).0 | (from as u32) << FROM)
    }

    pub(crate) fn pick(spot: Spot) -> Self {
        Self(Self::of_kind(MoveKind::Pick).0 | spot as u32)
    }

    /// Adds to the packed number, so that one move stands for a whole set: adding 1 is the next target spot.
    #[inline(always)]
    pub(super) fn advanced(self, by: u32) -> Self {
        Self(self.0.wrapping_add(by))
    }

    /// The packed number.
    #[inline(always)]
    pub(crate) fn code(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> MoveKind {
        use MoveKind::*;
        match self.0 >> KIND & 7 {
            0 => Place,
            1 => Travel,
            2 => Pick,
            3 => Pass,
            4 => Swap,
            5 => Offer,
            6 => Agree,
            _ => Refuse,
        }
    }

    /// Whether it is a placement or a jump.
    #[inline(always)]
    pub(crate) fn arrives(self) -> bool {
        self.0 < Self::of_kind(MoveKind::Pick).0
    }

    /// Whether it is a move on the board.
    #[inline(always)]
    pub(crate) fn travels(self) -> bool {
        self.0 >> KIND == MoveKind::Travel as u32
    }

    /// The target of a placement, jump or pick.
    #[inline(always)]
    pub(crate) fn to(self) -> Spot {
        (self.0 & 1023) as Spot
    }

    /// Where a jump starts.
    #[inline(always)]
    pub(crate) fn from(self) -> Spot {
        (self.0 >> FROM & 1023) as Spot
    }

    /// The index of the color that is placed or jumps.
    #[inline(always)]
    pub(crate) fn color(self) -> usize {
        (self.0 >> COLOR & 15) as usize
    }

    /// Sixteen times the piece, plus the color.
    #[inline(always)]
    pub(super) fn piece_and_color(self) -> usize {
        (self.0 >> COLOR & 255) as usize
    }

    /// The same placement on another spot.
    #[inline(always)]
    pub(super) fn placed_on(self, spot: Spot) -> Self {
        Self(self.0 & 255 << COLOR | spot as u32 & 1023)
    }

    /// The index of the piece that is placed or jumps.
    #[inline(always)]
    pub(crate) fn piece(self) -> usize {
        (self.0 >> PIECE & 15) as usize
    }
}
