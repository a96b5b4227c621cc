//! What effects ask of the pieces' ways. An *errand* is a travel that an effect gives.

use super::Army;
use crate::board::{Bits, Spot};
use crate::engine::Move;
use crate::engine::fast::captures::Captures;
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;

impl<const W: usize> Army<W> {
    #[inline(always)]
    pub fn stops_on(&self, kind: usize) -> Bits<W> {
        self.units[kind].stops_on
    }
}

impl<const W: usize> Position<W> {
    /// The empty spots that a piece of this role and kind has a way to from a spot.
    #[inline(always)]
    pub(in crate::engine::fast) fn quiet_reach(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        kind: usize,
        from: Spot,
    ) -> Bits<W> {
        let (layout, mut spots) = (self.layout(cx, role), Bits::EMPTY);
        for ways in &role.army.units[kind].ways {
            if !self.meeting(cx, role, &ways.terms, Bits::single(from)).is_empty() {
                spots |= ways.reach(&cx.rules.board, from, &layout).moving;
            }
        }
        spots - self.occupied
    }

    /// The pieces that cannot be captured where they stand.
    pub(in crate::engine::fast) fn sheltered(&self, cx: Shared<'_, W>) -> Bits<W> {
        let pieces =
            |&(color, kind, spots): &(usize, usize, Bits<W>)| self.by_color[color] & self.of_kind(cx, kind) & spots;
        cx.general.shelters.iter().map(pieces).fold(Bits::EMPTY, |all, more| all | more)
    }

    /// Adds the errands of some pieces to a menu.
    #[inline(never)]
    pub(in crate::engine::fast) fn offer_errands(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        pieces: Bits<W>,
        menu: &mut Menu,
    ) {
        if !(self.marks.crossed | self.marks.castling).is_empty() {
            let mut plain = Box::new(self.without_past());
            plain.marks.close_en_passant();
            plain.marks.castling = Bits::EMPTY;
            return plain.offer_errands(cx, role, pieces, menu);
        }
        let (layout, prey, mut may_fail) = (self.layout(cx, role), self.prey(cx, role), false);
        for from in pieces.iter() {
            let piece = self.occupant(cx, from);
            let (unit, first) = (&role.army.units[piece.piece], Move::travel(piece.color, piece.piece, from, 0));
            let mut spots = self.targets_of(cx, role, first, &layout, (prey, true));
            if unit.might_jump(from, prey) {
                spots = self.landings(cx, role, first, false, spots);
            }
            unit.promotions.offer(first, spots, menu);
            may_fail |= !unit.on_arrival.is_empty();
        }
        if may_fail {
            menu.retain(|_, word| word, |errand| cx.routines.vet(cx.tables, self, role, errand, &mut Captures::none()));
        }
    }

    /// Makes an errand as if it were this role's move, and then puts back what only a turn's own move changes.
    #[inline(never)]
    pub(in crate::engine::fast) fn run_errand(&mut self, cx: Shared<'_, W>, role: &Role<W>, errand: Move) {
        let (turn, boards) = (self.turn, self.boards_seen.keys().len());
        let (crossed, passer) = (self.marks.crossed, self.marks.passer);
        let (before, mut taken) = (self.occupant(cx, passer.into()), Captures::none());
        self.turn.player = role.player as u8;
        self.marks.close_en_passant();
        self.keep_castling(cx, self.marks.castling - Bits::single(errand.from()));
        cx.routines.vet(cx.tables, self, role, errand, &mut taken);
        (taken.chains, taken.earns_pick) = (false, false);
        let pushed = self.push_of(cx, role, self.plain(errand)).map_or(Bits::EMPTY, |push| push.spots());
        cx.routines.make(cx.tables, self, role, errand, &taken);

        self.boards_seen.truncate(boards);
        (self.turn.player, self.turn.arrival) = (turn.player, turn.arrival);
        (self.turn.passes, self.turn.last_mover) = (turn.passes, turn.last_mover);
        (self.marks.crossed, self.marks.passer) = (crossed, passer);
        let mut touched = taken.captives | pushed | Bits::single(errand.from()) | Bits::single(errand.to());
        let passer = usize::from(passer);
        touched.insert_if(passer, !self.occupied.contains(passer) || self.occupant(cx, passer) != before);
        self.touch(touched);
    }
}
