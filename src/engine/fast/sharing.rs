//! Spots that hold several pieces. A color's set then has each spot on which it has any.

use super::mode::{Context, Mode, Shared, feature};
use super::position::{COLOR_SLOTS, Position, piece_key};
use super::roles::Role;
use crate::board::{Bits, Spot};
use crate::engine::Occupant;

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub fn count_of<M: Mode>(&self, cx: Context<'_, W, M>, color: usize, spot: Spot) -> u16 {
        self.counts[color * cx.spot_count + spot]
    }

    /// Adds a piece to a spot, or takes one away.
    #[inline(never)]
    pub fn crowd(&mut self, cx: Shared<'_, W>, color: usize, spot: Spot, change: i16) {
        let count = &mut self.counts[color * cx.spot_count + spot];
        let (before, key) = (*count, piece_key(color, 0, spot));
        *count = before.wrapping_add_signed(change);
        self.hash = self.hash.wrapping_add(key.wrapping_mul(i64::from(change).cast_unsigned()));
        if before == 0 || *count == 0 {
            self.by_color[color % COLOR_SLOTS].toggle(spot);
            self.occupied = self.by_color[..cx.colors].iter().fold(Bits::EMPTY, |all, &plane| all | plane);
            self.by_kind[0] = self.occupied;
        }
    }

    /// A piece on an occupied spot: that of the player whose turn it is, if they have one there.
    #[inline(never)]
    pub fn foremost(&self, spot: Spot) -> Occupant {
        let mut colors = [self.turn.player.into()].into_iter().chain(0..COLOR_SLOTS);
        Occupant {
            color: colors.find(|&color| self.by_color[color % COLOR_SLOTS].contains(spot)).unwrap_or(0),
            piece: 0,
        }
    }

    /// The spots to which a piece of this color can go without capturing.
    #[inline(always)]
    pub fn room<M: Mode>(&self, cx: Context<'_, W, M>, color: usize) -> Bits<W> {
        match cx.rules.sharing.as_ref().filter(|_| cx.uses(feature::SHARING)) {
            None => cx.spots - self.occupied,
            Some(sharing) if sharing.mixes => cx.spots,
            Some(_) => (cx.spots - self.occupied) | self.by_color[color % COLOR_SLOTS],
        }
    }

    /// Those of some spots that hold just one piece.
    #[inline(never)]
    pub fn lone(&self, cx: Shared<'_, W>, spots: Bits<W>) -> Bits<W> {
        let mut lone = Bits::EMPTY;
        for spot in spots.iter() {
            lone.insert_if(spot, (0..cx.colors).map(|color| self.count_of(cx, color, spot)).sum::<u16>() == 1);
        }
        lone
    }

    /// How many pieces of a player, or of anyone, stand on some spots that all have one.
    #[inline(always)]
    pub fn head_count<M: Mode>(&self, cx: Context<'_, W, M>, player: Option<usize>, spots: Bits<W>) -> usize {
        if !(M::IS_GENERAL && cx.uses(feature::SHARING)) {
            return spots.len();
        }
        let colors = player.map_or(0..cx.colors, |player| player..player + 1);
        colors.map(|color| spots.iter().map(|spot| usize::from(self.count_of(cx, color, spot))).sum::<usize>()).sum()
    }

    /// Whether a placement or a travel to an occupied spot covers what is there, and does not join it.
    #[inline(never)]
    pub fn covers_on_shared(&self, cx: Shared<'_, W>, role: &Role<W>, plain: crate::engine::Move) -> bool {
        let to = plain.to();
        if !self.room(cx, plain.color()).contains(to) {
            return true;
        }
        let prey = self.prey(cx, role);
        prey.contains(to)
            && match plain.travels() {
                true => self.targets_of(cx, role, plain, &self.layout(cx, role), (prey, false)).contains(to),
                false => self.entries(cx, role, plain, false).contains(to),
            }
    }
}
