//! Making a move, step by step, until it is complete.

use super::army::{Dash, Unit};
use crate::board::{Bits, Board, Spot};
use crate::engine::fast::captures::Captures;
use crate::engine::fast::mode::{Context, Mode, Shared, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Event, Move, Occupant, Stage, Step};
use crate::rules::Fate;

impl<const W: usize> Position<W> {
    /// Makes a placement, a travel or a step's choice, which takes `taken`, and says whether the move is now complete.
    #[inline(always)]
    pub(in crate::engine::fast) fn make<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        taken: &Captures<W>,
    ) -> bool {
        let (mut chains, mut step) = (taken.chains, None);
        if chosen.arrives() {
            self.arrive(cx, role, chosen, taken);
            step = taken.earns_pick.then_some(Step::Pick { chains });
        } else if chosen.finishes() {
            self.finish(cx.shared(), role, chosen);
            return true;
        } else if chosen.picks() {
            chains = self.turn.stage == Stage::Step(Step::Pick { chains: true });
            self.seize(cx, role, self.picked(cx.shared(), role, chosen.to()));
        }
        if step.is_none()
            && let Some((into, jumps_on)) = self.marks.becoming.take()
        {
            self.change(cx.shared(), into.into());
            chains &= jumps_on;
        }
        if chosen.arrives() || chosen.picks() {
            self.record_board(cx);
        }
        if step.is_none() && chains && self.can_jump_on(cx.shared(), role) {
            step = Some(Step::JumpOn);
        }
        match step {
            Some(step) => self.turn.stage = Stage::Step(step),
            None => self.complete(cx, role),
        }
        step.is_none()
    }

    #[inline(always)]
    fn arrive<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, chosen: Move, taken: &Captures<W>) {
        let plain = self.plain(chosen);
        let (color, kind, to) = (plain.color(), plain.piece(), plain.to());
        let (unit, castle) = (&role.army.units[kind], self.castle_of(cx, plain));
        let may_stay = unit.chain.captives_stay && cx.traits.converts;
        let push = if unit.pushing.is_some() { self.push_of(cx.shared(), role, plain) } else { None };
        self.note_departure(cx, role, plain, chosen, !taken.captives.is_empty() && !may_stay);
        if cx.uses(feature::EFFECTS) {
            self.note_arrival(cx.shared(), role, plain);
        }
        if let Some(push) = push {
            self.push(cx.shared(), role, plain, push);
        }
        self.marks.close_en_passant();
        self.marks.becoming =
            unit.promotions.outcome(plain, chosen.choice()).map(|(into, jumps_on)| (into as u8, jumps_on));
        self.marks.has_changed = false;
        self.marks.came_from = (taken.chains || taken.earns_pick && unit.takes_runs).then(|| plain.from() as u16);
        if taken.chains && cx.general.keeps_trail {
            self.marks.trail.insert(plain.from());
        }

        let mut origin = None;
        if plain.travels() {
            origin = self.unmark(cx, plain.from());
            self.lift(cx, color, kind, plain.from());
        } else {
            self.draw(plain);
            if plain.pose().is_some() {
                self.spread(cx.shared(), role, plain);
            }
        }
        if let Some(castle) = castle {
            self.shift(cx.shared(), castle.partner_from, castle.partner_to);
            self.turn.disturbed |= cx.traits.checks_places;
        }
        self.turn.note_move(role.player, plain.placed_on(to));
        if !taken.captives.is_empty() {
            // The piece that is covered has to make room.
            let staying = if unit.chain.captives_stay { taken.captives - Bits::single(to) } else { Bits::EMPTY };
            self.marks.doomed |= staying;
            self.seize(cx, role, taken.captives - staying);
        }
        self.put(cx, color, kind, to);
        if origin.is_some() {
            self.marks.set_origin(to, origin);
        }
        self.marks.unmoved.insert_if(to, unit.has_first_move && !plain.travels());
        let dashes = plain.travels() && unit.dash_ends.get(plain.from()).is_some_and(|ends| ends.contains(to));
        if dashes && castle.is_none() && !taken.jumps {
            self.marks.crossed = crossed(&cx.rules.board, unit, plain.from(), to) - self.occupied;
            self.marks.passer = if self.marks.crossed.is_empty() { 0 } else { to as u16 };
        }
    }

    /// Moves a piece without any consequence.
    #[inline(never)]
    pub(super) fn shift(&mut self, cx: Shared<'_, W>, from: Spot, to: Spot) {
        let (piece, origin) = self.take_up(cx, from);
        self.report(cx, |_| Event::Moved { piece, from, to });
        self.put_back(cx, piece, origin, to);
        if cx.uses(feature::EFFECTS) {
            self.note_shift(cx, from, to);
        }
    }

    /// Gives captives the fate that the piece that has arrived deals out.
    #[inline(always)]
    pub(super) fn seize<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, captives: Bits<W>) {
        let (fate, color) = (role.army.units[self.turn.arrival.piece()].captives, self.turn.arrival.color());
        if cx.uses(feature::EFFECTS) {
            self.note_captives(cx.shared(), role.player, captives, fate);
        }
        self.seize_as(cx, role, captives, fate, color);
    }

    /// Gives captives a fate, at the hands of a piece of this color.
    #[inline(always)]
    pub(in crate::engine::fast) fn seize_as<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        mut captives: Bits<W>,
        fate: Fate,
        color: usize,
    ) {
        // An effect can capture with a piece that is not its player's.
        let color = if cx.assigned { role.player } else { color % cx.neutral };
        if !captives.is_empty() {
            self.note_captures(cx, role, captives.len() as u32);
        }
        while let Some(on) = captives.pop_first() {
            let (piece, origin) = (self.occupant(cx, on), self.unmark(cx, on));
            let fate = if piece.color == cx.neutral { Fate::Removed } else { fate };
            if fate == Fate::Swapped && self.displace(cx.shared(), piece, on) {
                continue;
            }
            let fate = if fate == Fate::Swapped { Fate::Returned } else { fate };
            self.report(cx, |_| Event::Took { piece, on, fate });
            self.lift(cx, piece.color, piece.piece, on);
            let (kind, color) = match fate {
                Fate::Removed => continue,
                Fate::Converted => {
                    self.put(cx, color, piece.piece, on);
                    self.marks.set_origin(on, origin);
                    self.turn.disturbed |= cx.traits.checks_places;
                    continue;
                }
                Fate::Reincarnated => (piece.piece, color),
                Fate::Demoted => (origin.unwrap_or(piece.piece), color),
                Fate::Returned | Fate::Swapped => (piece.piece, piece.color),
            };
            self.reserves[kind][color] = self.reserves[kind][color].saturating_add(1);
        }
    }

    /// Puts a captive where its captor set out, and says whether there was room.
    #[inline(never)]
    fn displace(&mut self, cx: Shared<'_, W>, piece: Occupant, from: Spot) -> bool {
        let Some(to) = self.agenda.set_out.map(usize::from).filter(|&to| !self.occupied.contains(to)) else {
            return false;
        };
        self.report(cx, |_| Event::Displaced { piece, from, to });
        self.lift(cx, piece.color, piece.piece, from);
        self.put(cx, piece.color, piece.piece, to);
        self.turn.disturbed = true;
        true
    }

    /// Makes the piece that has arrived one of another kind.
    #[inline(never)]
    fn change(&mut self, cx: Shared<'_, W>, into: usize) {
        let (piece, on) =
            (Occupant { color: self.turn.arrival.color(), piece: self.turn.arrival.piece() }, self.turn.arrival.to());
        let origin = self.unmark(cx, on).unwrap_or(piece.piece);
        self.replace_arrival(cx, into);
        self.marks.set_origin(on, Some(origin).filter(|&origin| origin != into && cx.general.keeps_origins));
        self.marks.has_changed = true;
        if self.role(cx).army.units[into].en_passant.is_none() {
            self.marks.close_en_passant();
        }
    }

    #[inline(always)]
    fn complete<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) {
        if !self.marks.doomed.is_empty() {
            self.seize_doomed(cx.shared(), role);
        }
        let arrival = self.turn.arrival;
        if let Some(into) =
            role.army.units[arrival.piece()].promotions.at_end(arrival.to()).filter(|_| !self.marks.has_changed)
        {
            self.change(cx.shared(), into);
        }
        self.marks.trail = Bits::EMPTY;
        (self.marks.came_from, self.marks.has_changed, self.turn.stage) = (None, false, Stage::Free);
    }

    #[inline(never)]
    fn seize_doomed(&mut self, cx: Shared<'_, W>, role: &Role<W>) {
        let doomed = std::mem::take(&mut self.marks.doomed);
        self.seize(cx, role, doomed);
    }
}

/// The spots between the ends of a move, if it is one of two steps or more along one of the piece's straight ways.
#[inline(never)]
fn crossed<const W: usize>(board: &Board, unit: &Unit<W>, from: Spot, to: Spot) -> Bits<W> {
    let fits = |dash: &&Dash| {
        dash.from.as_ref().is_none_or(|it| it.contains(from)) && dash.onto.as_ref().is_none_or(|it| it.contains(to))
    };
    for Dash { leg, .. } in unit.en_passant.iter().flatten().filter(fits) {
        for ray in board.rays(from, leg.directions) {
            if let Some(between) =
                ray.iter().take(leg.most).position(|&spot| spot == to).filter(|&it| it + 1 >= leg.fewest)
            {
                return ray[..between].iter().copied().collect();
            }
        }
    }
    Bits::EMPTY
}
