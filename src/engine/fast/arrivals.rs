//! Making a move: a piece departs, captures and arrives.

use super::captures::Captures;
use super::kinds::Kind;
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::board::Bits;
use crate::engine::{Event, Move, Stage, Stalemate, Step};
use crate::rules::Fate;

impl<const W: usize> Position<W> {
    /// Makes a legal move, whose captures are in `taken` if it was `vetted`. The position must then be [settled](Self::settle).
    #[inline(always)]
    pub fn perform<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        taken: &mut Captures<W>,
        vetted: bool,
    ) {
        if cx.uses(feature::SECRETS) && self.perform_in_secret(cx.shared(), chosen) {
            return;
        }
        if M::IS_GENERAL && cx.uses(feature::EFFECTS) {
            return self.perform_with_effects(cx.shared(), role, chosen, taken, vetted);
        }
        let is_general = M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES);
        let is_choice = match is_general {
            true => self.turn.stage != Stage::Free && !self.turn.awaits_answer(),
            false => cx.has(feature::ARRIVAL_CAPTURES) && chosen.picks(),
        };
        if !chosen.arrives() && !is_choice {
            return self.perform_word(cx.shared(), chosen);
        }
        let completed = if is_general {
            if !vetted {
                cx.routines.vet(cx.tables, self, role, chosen, taken);
            }
            cx.routines.make(cx.tables, self, role, chosen, taken).then_some(self.turn.arrival)
        } else {
            self.make_by_kind(cx, role, chosen, is_choice, taken, vetted)
        };
        if M::IS_GENERAL && completed.is_some() && cx.uses(feature::CLAIMS) {
            self.claim_after_move(cx.shared(), role);
        }
        if let Some(arrival) = completed
            && !self.judge_arrival(cx, role, arrival)
        {
            self.count_move(cx, role);
        }
    }

    /// Makes a placement, a travel or a pick, and if that completes the move, returns what arrived.
    #[inline(always)]
    fn make_by_kind<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        picks: bool,
        taken: &mut Captures<W>,
        vetted: bool,
    ) -> Option<Move> {
        let may_capture = cx.uses(feature::CAPTURES);
        if picks {
            let chains = self.turn.stage == Stage::Step(Step::Pick { chains: true });
            *taken = Captures { captives: Bits::single(chosen.to()), chains, ..Captures::none() };
        } else if may_capture && !vetted {
            match &role.kinds[chosen.piece()] {
                Kind { mills: Some(mills), only_mills: true, .. } if cx.has(feature::ARRIVAL_CAPTURES) => {
                    *taken = Captures { earns_pick: self.makes_mill(cx, role, mills, chosen), ..Captures::none() };
                }
                kind if cx.has(feature::ARRIVAL_CAPTURES) && kind.captures_on_arrival => {
                    cx.routines.vet(cx.tables, self, role, chosen, taken);
                }
                _ => *taken = self.direct_captures(cx, role, chosen),
            }
        }

        let captures = may_capture && !taken.captives.is_empty();
        // Where the role knows the piece, nothing but the spot has to wait for the choice.
        let chosen = if cx.has(feature::MENUS) { chosen } else { role.lone.first.placed_on(chosen.to()) };
        let mut arrival = if picks { self.turn.arrival } else { self.depart(cx, role, chosen, captures) };
        if captures {
            self.take(cx, role, arrival, taken.captives);
        }
        if !picks {
            self.put(cx, arrival.color(), arrival.piece(), arrival.to());
            self.turn.note_move(role.player, arrival);
        }
        if let Some(step) = self.next_step(cx, role, &mut arrival, taken) {
            self.turn.stage = Stage::Step(step);
            return None;
        }
        if may_capture {
            self.turn.stage = Stage::Free;
        }
        Some(arrival)
    }

    /// Makes a legal move and settles the position, where speed does not matter.
    #[inline(never)]
    pub fn apply(&mut self, cx: Shared<'_, W>, legal: Move) {
        self.perform(cx, self.role(cx), legal, &mut Captures::none(), false);
        self.settle(cx);
    }

    /// Takes the piece of a placement or travel from where it was, and returns its placement on the target.
    #[inline(always)]
    fn depart<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, chosen: Move, captures: bool) -> Move {
        self.note_departure(cx, role, chosen, chosen, captures);
        if cx.has(feature::MOVING) && chosen.travels() {
            self.lift(cx, chosen.color(), chosen.piece(), chosen.from());
            chosen.placed_on(chosen.to())
        } else {
            self.draw(chosen);
            chosen
        }
    }

    /// Reports and remembers a placement or travel that is about to be made. `plain` is `chosen` without its choice.
    #[inline(always)]
    pub fn note_departure<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        plain: Move,
        chosen: Move,
        captures: bool,
    ) {
        self.report(cx, |_| Event::of_arrival(plain));
        let is_final = !cx.uses(feature::HASH) || {
            let (kind, travels) = (&role.kinds[plain.piece()], cx.has(feature::MOVING) && plain.travels());
            cx.traits.placing_is_final && (!travels || kind.one_way || captures && kind.captives == Fate::Removed)
        };
        if is_final {
            self.moves_seen.clear();
        } else if role.remembers_arrivals
            && !(M::IS_GENERAL && (self.probing.depth > 0 || self.agenda.occasion.is_some()))
        {
            self.remember(cx, chosen.code().into());
        }
        if M::IS_GENERAL {
            self.break_lulls_by(role, plain);
        }
    }

    /// Notes what the player does on this board, and if they have done it before, that a stalemate looms.
    #[inline(always)]
    pub fn remember<M: Mode>(&mut self, cx: Context<'_, W, M>, action: u64) {
        let key = self.position_key(cx, action);
        if self.moves_seen.contains(key) {
            self.turn.looming = Some(Stalemate::Repetition);
        }
        self.moves_seen.insert(key);
    }
}
