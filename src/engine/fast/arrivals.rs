//! Making a move: a piece departs, captures and arrives.

use super::captures::Captures;
use super::kinds::Kind;
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::board::Bits;
use crate::engine::random::mix;
use crate::engine::{Event, Move, MoveKind, Stage, Stalemate, Step};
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
        let picks = cx.has(feature::ARRIVAL_CAPTURES) && chosen.kind() == MoveKind::Pick;
        if !chosen.arrives() && !picks {
            return self.perform_word(cx.shared(), chosen);
        }
        let may_capture = cx.uses(feature::CAPTURES);
        if picks {
            let chains = self.turn.stage == Stage::Step(Step::Pick { chains: true });
            *taken = Captures { captives: Bits::single(chosen.to()), chains, earns_pick: false };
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
            (self.turn.arrival, self.turn.passes, self.turn.last_mover) = (arrival, 0, Some(role.player as u8));
        }
        if let Some(step) = self.next_step(cx, role, &mut arrival, taken) {
            self.turn.stage = Stage::Step(step);
            return;
        }
        if may_capture {
            self.turn.stage = Stage::Free;
        }
        if !self.judge_arrival(cx, role, arrival) {
            self.count_move(cx, role);
        }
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
        let (color, piece) = (chosen.color(), chosen.piece());
        let jumps = cx.has(feature::MOVING) && chosen.kind() == MoveKind::Travel;
        self.report(cx, |_| Event::of_arrival(chosen));
        let is_final = !cx.uses(feature::HASH) || {
            let kind = &role.kinds[piece];
            cx.traits.placing_is_final && (!jumps || kind.one_way || captures && kind.captives == Fate::Removed)
        };
        if is_final {
            self.moves_seen.clear();
        } else if role.remembers_arrivals {
            self.remember(cx, chosen.code().into());
        }

        if jumps {
            self.lift(cx, color, piece, chosen.from());
            chosen.placed_on(chosen.to())
        } else {
            self.draw(chosen);
            chosen
        }
    }

    /// Notes what the player does on this board, and if they have done it before, that a stalemate looms.
    #[inline(always)]
    pub fn remember<M: Mode>(&mut self, cx: Context<'_, W, M>, action: u64) {
        let mut key =
            self.hash ^ mix(action ^ u64::from(self.turn.moves_made) << 32 ^ u64::from(self.turn.player + 1) << 56);
        // Otherwise the memory is emptied whenever a reserve changes.
        if !cx.traits.placing_is_final {
            let reserves = self.reserves[..cx.pieces].iter().flat_map(|by_color| &by_color[..cx.colors]);
            key = reserves.fold(key, |key, &count| mix(key ^ u64::from(count)));
        }
        if self.moves_seen.contains(key) {
            self.turn.looming = Some(Stalemate::Repetition);
        }
        self.moves_seen.insert(key);
    }
}
