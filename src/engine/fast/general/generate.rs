//! Fills a menu with what the pieces can do, before any vetting.

use super::walks::Layout;
use crate::board::{Bits, Spot};
use crate::engine::fast::generate::Wanted;
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::{Context, Mode, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Step};
use crate::rules::Kinds;

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub(in crate::engine::fast) fn layout<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Layout<W> {
        let steps = if cx.uses(feature::DICE) { self.steps(cx.shared()) } else { 0 };
        Layout { occupied: self.occupied, own: self.own(cx, role.player), enemies: self.enemies(cx, role), steps }
    }

    /// The enemies, and the neutral pieces, that can be taken at all.
    #[inline(always)]
    pub(in crate::engine::fast) fn prey<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Bits<W> {
        let mut prey = self.enemies(cx, role) - self.marks.doomed;
        if !cx.general.hunted.is_empty() {
            prey |= self.only(cx, cx.general.hunted, self.occupied - self.marks.doomed);
        }
        for &(color, kind, spots) in &cx.general.shelters {
            prey -= self.by_color[color] & self.of_kind(cx, kind) & spots;
        }
        if cx.uses(feature::SHARING) { self.lone(cx.shared(), prey) } else { prey }
    }

    /// Those of some pieces that are of these kinds.
    #[inline(always)]
    pub(in crate::engine::fast) fn only<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        kinds: Kinds,
        pieces: Bits<W>,
    ) -> Bits<W> {
        if kinds == Kinds::ALL {
            return pieces;
        }
        let mut found = Bits::EMPTY;
        for kind in kinds.iter() {
            found |= self.of_kind(cx, kind);
        }
        found & pieces
    }

    /// Adds the placements like `first` on those of some spots that the piece's own limits leave.
    #[inline(always)]
    pub(in crate::engine::fast) fn offer_placements<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        first: Move,
        spots: Bits<W>,
        menu: &mut Menu,
    ) {
        let tests = &role.army.units[first.piece()].placing_tests;
        let passes = |&spot: &Spot| tests.iter().all(|test| self.passes(cx.shared(), test, role, true, Some(spot)));
        let spots = if tests.is_empty() { spots } else { spots.iter().filter(passes).collect() };
        role.army.units[first.piece()].promotions.offer(
            first,
            self.without_shunned(cx, role, first.piece(), spots),
            menu,
        );
    }

    /// Those of some spots whose column holds no own piece that this kind shuns.
    #[inline(always)]
    pub(super) fn without_shunned<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        kind: usize,
        mut spots: Bits<W>,
    ) -> Bits<W> {
        let shuns = role.army.units[kind].shuns;
        if !shuns.is_empty() {
            self.only(cx, shuns, self.own(cx, role.player)).iter().for_each(|spot| spots -= cx.general.columns[spot]);
        }
        spots
    }

    /// The same question about one spot.
    #[inline(always)]
    pub(super) fn is_shunned<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, kind: usize, spot: Spot) -> bool {
        let shuns = role.army.units[kind].shuns;
        !shuns.is_empty() && self.only(cx, shuns, self.own(cx, role.player)).intersects(&cx.general.columns[spot])
    }

    /// Adds the moves on the board.
    #[inline(always)]
    pub(in crate::engine::fast) fn offer_travels<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        wanted: Wanted,
        menu: &mut Menu,
    ) {
        let (layout, prey) = (self.layout(cx, role), self.prey(cx, role));
        for mover in &role.movers {
            let (color, kind) = (mover.first.color(), mover.first.piece());
            let mut pieces = self.by_color[color] & self.of_kind(cx, kind);
            if !wanted.pieces.contains(kind)
                || pieces.is_empty()
                || mover.waits_for_reserve && self.reserve_for(mover.first) > 0
            {
                continue;
            }
            let unit = &role.army.units[kind];
            let is_quiet_wanted = !wanted.only_captures || !unit.on_arrival.is_empty();
            if unit.runner.is_some() && !wanted.only_captures {
                self.offer_finishes(cx.shared(), role, unit, pieces, menu);
            }
            while let Some(from) = pieces.pop_first() {
                let first = Move::travel(color, kind, from, 0);
                let mut spots = self.targets_of(cx, role, first, &layout, (prey, is_quiet_wanted));
                if !wanted.skip_jumps && unit.might_jump(from, prey) {
                    spots = self.landings(cx.shared(), role, first, false, spots);
                }
                unit.promotions.offer(first, spots, menu);
            }
        }
    }

    /// Where the piece that makes a move like `first` can go other than by jumping: onto `prey`, and if that is wanted, to
    /// empty spots.
    #[inline(always)]
    pub(in crate::engine::fast) fn targets_of<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        first: Move,
        layout: &Layout<W>,
        (prey, is_quiet_wanted): (Bits<W>, bool),
    ) -> Bits<W> {
        let (unit, from, passer) = (&role.army.units[first.piece()], first.from(), usize::from(self.marks.passer));
        let empty = if is_quiet_wanted { role.open & self.room(cx, first.color()) } else { Bits::EMPTY };
        let crossed = if unit.en_passant.is_some() && passer != from { self.marks.crossed } else { Bits::EMPTY };
        let mut spots = Bits::EMPTY;
        for ways in &unit.ways {
            if !self.meeting(cx, role, &ways.terms, Bits::single(from)).is_empty() {
                let (reached, mut prey) =
                    (ways.reach(&cx.rules.board, from, layout), self.only(cx, ways.terms.prey, prey));
                if !crossed.is_empty() && prey.contains(passer) {
                    prey |= crossed;
                }
                spots |= reached.moving & empty | reached.covering & prey & role.open;
            }
        }
        if let Some(runner) = &unit.runner {
            spots |= self.track_targets(cx.shared(), role, runner, from, is_quiet_wanted);
        }
        if cx.uses(feature::SHARING) {
            spots.remove(from);
        }
        if unit.pushing.is_some() {
            spots |= self.push_targets(cx.shared(), role, first, is_quiet_wanted);
        }
        if self.marks.castling.contains(from) && is_quiet_wanted {
            for castle in cx.general.castles.iter().filter(|castle| castle.from == from && self.is_clear(castle)) {
                spots.insert_if(castle.to, role.open.contains(castle.to) && role.open.contains(castle.partner_to));
            }
        }
        spots
    }

    /// Adds the choices of a step, and says whether it is one that has a menu.
    #[inline(always)]
    pub(in crate::engine::fast) fn offer_choices<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        step: Step,
        menu: &mut Menu,
    ) -> bool {
        let arrival = self.turn.arrival;
        match step {
            Step::Pick { chains: _ } => menu.add(Move::pick(0), 1, self.picks(cx.shared(), role)),
            Step::JumpOn => {
                let (unit, first) = (
                    &role.army.units[arrival.piece()],
                    Move::travel(arrival.color(), arrival.piece(), arrival.to(), 0),
                );
                unit.promotions.offer(first, self.chain_spots(cx.shared(), role, first), menu);
                if unit.chain.may_stop {
                    menu.add_one(Move::STOP, 0);
                }
            }
            Step::Answer { player: _ } | Step::Effect { player: _ } | Step::Chance { .. } => return false,
        }
        true
    }
}
