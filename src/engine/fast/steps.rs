//! What follows an arrival until the move is complete: the steps that fall due, and the choices that each one offers.

use super::captures::Captures;
use super::choose::MenuKind;
use super::menu::Menu;
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::engine::turn::Stage;
use crate::engine::{Event, Move, Occupant, Step};

impl<const W: usize> Position<W> {
    /// Goes on from the captures of the piece that has arrived, and returns the step that is due next, if any.
    #[inline(always)]
    pub fn next_step<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        arrival: &mut Move,
        taken: &Captures<W>,
    ) -> Option<Step> {
        let may_capture = cx.uses(feature::CAPTURES);
        if cx.has(feature::ARRIVAL_CAPTURES) && may_capture && taken.earns_pick {
            self.record_board(cx);
            return Some(Step::Pick { chains: taken.chains });
        }
        let mut chains = may_capture && taken.chains;
        if cx.uses(feature::PROMOTION) && role.kinds[arrival.piece()].promotes_on.contains(arrival.to()) {
            chains &= !self.promote(cx.shared(), role);
            *arrival = self.turn.arrival;
        }
        self.record_board(cx);
        (chains && self.chain_goes_on(cx, role)).then_some(Step::JumpOn)
    }

    /// Fills a menu with the choices of the step that is due, unless there is none that concerns a piece.
    #[inline(always)]
    pub fn offer_step<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, menu: &mut Menu) -> Option<MenuKind> {
        let (Stage::Step(step), arrival) = (self.turn.stage, self.turn.arrival) else { return None };
        if M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES) {
            return self.offer_choices(cx, role, step, menu).then(|| MenuKind::new(role, false, true));
        }
        match step {
            Step::Pick { .. } if cx.has(feature::ARRIVAL_CAPTURES) => {
                menu.add(Move::pick(0), 1, self.pickable(cx, role));
                Some(MenuKind::PICKS)
            }
            Step::JumpOn if cx.has(feature::MOVING) => {
                let first = Move::travel(arrival.color(), arrival.piece(), arrival.to(), 0);
                menu.add(first, 1, self.chain_landings(cx, role));
                Some(MenuKind::new(role, false, true))
            }
            Step::Pick { .. } | Step::JumpOn | Step::Answer { .. } | Step::Effect { .. } | Step::Chance { .. } => None,
        }
    }

    /// Applies `Becomes` to the piece that has arrived, and says whether it is now another piece.
    #[inline(never)]
    pub fn promote(&mut self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let (piece, spot) = (self.turn.arrival.piece(), self.turn.arrival.to());
        let Some(new) = role.kinds[piece].promotion(spot).filter(|&new| new != piece) else { return false };
        self.replace_arrival(cx, new);
        true
    }

    /// Puts a piece of another kind in the place of the one that has arrived.
    #[inline(always)]
    pub fn replace_arrival(&mut self, cx: Shared<'_, W>, into: usize) {
        let (color, piece, on) = (self.turn.arrival.color(), self.turn.arrival.piece(), self.turn.arrival.to());
        self.report(cx, |_| Event::Became { piece: Occupant { color, piece }, into, on });
        self.lift(cx, color, piece, on);
        self.put(cx, color, into, on);
        self.turn.arrival = Move::place(color, into, on);
        self.turn.counts_changed = true;
    }

    #[inline(always)]
    fn chain_goes_on<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> bool {
        let (arrival, landings) = (self.turn.arrival, self.chain_landings(cx, role));
        if !cx.has(feature::VETTING) || !role.vets_all {
            return !landings.is_empty();
        }
        let jump = |to| Move::travel(arrival.color(), arrival.piece(), arrival.to(), to);
        landings.iter().any(|to| self.is_admitted(cx.shared(), role, jump(to), false))
    }
}
