//! What pieces carry beside their color and kind.

use crate::board::{Bits, Spot};
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::{Position, piece_key};
use crate::engine::random::mix;

/// No color has this index, so the keys of origins differ from those of pieces.
const ORIGIN: usize = 15;

/// Each mark is kept only while a rule can ask for it, so that equal positions compare equal.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct Marks<const W: usize> {
    /// The pieces that have a rule for their first move, and have yet to make it.
    pub unmoved: Bits<W>,
    /// The pieces of the pairs that may yet castle.
    pub castling: Bits<W>,
    /// The spots on which the piece on `passer` can be taken en passant.
    pub crossed: Bits<W>,
    pub passer: u16,
    /// By spot, one more than the kind that its piece first was, or 0 if it is of that kind.
    pub origins: [[u8; 64]; W],
    pub origins_key: u64,

    /// The captives that stay until the move in hand is complete.
    pub doomed: Bits<W>,
    /// Where the latest jump of the chain in hand began, or the travel that has a run to pick.
    pub came_from: Option<u16>,
    /// The spots that the chain in hand has left.
    pub trail: Bits<W>,
    /// What the piece that has arrived becomes once it has picked, and whether it may then jump on.
    pub becoming: Option<(u8, bool)>,
    /// Whether the latest arrival of the move in hand changed the piece.
    pub has_changed: bool,
}

impl<const W: usize> Marks<W> {
    pub const NONE: Self = Self {
        unmoved: Bits::EMPTY,
        castling: Bits::EMPTY,
        crossed: Bits::EMPTY,
        passer: 0,
        origins: [[0; 64]; W],
        origins_key: 0,
        doomed: Bits::EMPTY,
        came_from: None,
        trail: Bits::EMPTY,
        becoming: None,
        has_changed: false,
    };

    /// The kind that the piece on a spot first was, if that is another.
    #[inline(always)]
    pub fn origin(&self, spot: Spot) -> Option<usize> {
        usize::from(self.origins[spot / 64 % W][spot % 64]).checked_sub(1)
    }

    #[inline(always)]
    pub fn set_origin(&mut self, spot: Spot, origin: Option<usize>) {
        for kind in [self.origin(spot), origin].into_iter().flatten() {
            self.origins_key ^= piece_key(ORIGIN, kind, spot);
        }
        self.origins[spot / 64 % W][spot % 64] = origin.map_or(0, |kind| kind as u8 + 1);
    }

    #[inline(always)]
    pub fn close_en_passant(&mut self) {
        (self.crossed, self.passer) = (Bits::EMPTY, 0);
    }

    /// The marks that are sets of spots.
    pub fn planes(&self) -> [Bits<W>; 7] {
        let Self {
            unmoved,
            castling,
            crossed,
            passer,
            doomed,
            came_from,
            trail,
            origins: _,
            origins_key: _,
            becoming: _,
            has_changed: _,
        } = *self;
        let plane = |spot: Option<u16>| spot.map_or(Bits::EMPTY, |spot| Bits::single(spot.into()));
        [
            unmoved,
            castling,
            crossed,
            plane(Some(passer).filter(|_| !crossed.is_empty())),
            doomed,
            plane(came_from),
            trail,
        ]
    }

    /// The others: a hash of the origins, and a number for what is to become of the piece in mid-move.
    pub fn beside_planes(&self) -> (u64, u16) {
        let becoming = self.becoming.map_or(0, |(into, jumps_on)| (u16::from(into) + 1) << 1 | u16::from(jumps_on));
        (self.origins_key, becoming << 1 | u16::from(self.has_changed))
    }

    /// A hash of the marks that make one position differ from another, but for en passant.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let mut key = self.origins_key;
        for (salt, set) in [(1, self.unmoved), (2, self.castling), (3, self.doomed | self.trail)] {
            if !set.is_empty() {
                key ^= set.0.into_iter().fold(salt, |key, word| mix(mix(key) ^ word));
            }
        }
        key
    }
}

impl<const W: usize> Position<W> {
    /// Marks the pieces as they stand at the start of the game.
    pub(in crate::engine::fast) fn mark_start(&mut self, cx: Shared<'_, W>) {
        self.marks.castling = cx.general.castles.iter().fold(Bits::EMPTY, |all, castle| all | castle.pair);
        self.occupied.iter().for_each(|spot| self.mark_newcomer(cx, spot));
    }

    /// Leaves a right to castle to the pairs that lie within some spots.
    #[inline(always)]
    pub(in crate::engine::fast) fn keep_castling<M: Mode>(&mut self, cx: Context<'_, W, M>, spots: Bits<W>) {
        let pairs = cx.general.castles.iter().map(|castle| castle.pair).filter(|pair| pair.is_subset(&spots));
        self.marks.castling = pairs.fold(Bits::EMPTY, |all, pair| all | pair);
    }

    /// Marks a piece that has just come onto the board.
    pub(in crate::engine::fast) fn mark_newcomer(&mut self, cx: Shared<'_, W>, spot: Spot) {
        let piece = self.occupant(cx, spot);
        let owner = if cx.assigned && piece.color != cx.neutral { piece.color } else { 0 };
        let unit = &self.role_of(cx, owner).army.units[piece.piece];
        self.marks.unmoved.insert_if(spot, unit.has_first_move);
    }

    /// Takes the marks off a piece that moves, changes or is taken, and returns the kind that it first was.
    #[inline(always)]
    pub(in crate::engine::fast) fn unmark<M: Mode>(&mut self, cx: Context<'_, W, M>, spot: Spot) -> Option<usize> {
        self.marks.unmoved -= Bits::single(spot);
        if self.marks.castling.contains(spot) {
            self.keep_castling(cx, self.marks.castling - Bits::single(spot));
        }
        let origin = self.marks.origin(spot);
        if origin.is_some() {
            self.marks.set_origin(spot, None);
        }
        origin
    }
}
