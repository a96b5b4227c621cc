//! Making a move, up to the point where it is complete.

use super::captures::Captures;
use super::kinds::Kind;
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::board::Bits;
use crate::engine::random::mix;
use crate::engine::{Ending, Move, MoveKind, Outcome, Stage, Stalemate};
use crate::rules::Fate;

impl<const W: usize> Position<W> {
    /// Makes a legal move, whose `spoils` are known if it was `vetted`. The position must then be [settled](Self::settle).
    #[inline(always)]
    pub fn perform<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        spoils: &mut Captures<W>,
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
            *spoils = Captures { captives: Bits::single(chosen.to()), chains: self.turn.chaining, earns_pick: false };
        } else if may_capture && !vetted {
            match &role.kinds[chosen.piece()] {
                Kind { mills: Some(mills), only_mills: true, .. } if cx.has(feature::ARRIVAL_CAPTURES) => {
                    *spoils = Captures { earns_pick: self.makes_mill(cx, role, mills, chosen), ..Captures::none() };
                }
                kind if cx.has(feature::ARRIVAL_CAPTURES) && kind.captures_on_arrival => {
                    cx.routines.vet(cx.tables, self, role, chosen, spoils);
                }
                _ => *spoils = self.direct_captures(cx, role, chosen),
            }
        }

        let captures = may_capture && !spoils.captives.is_empty();
        // Where the role knows the piece, nothing but the spot has to wait for the choice.
        let chosen = if cx.has(feature::MENUS) { chosen } else { role.lone.first.placed_on(chosen.to()) };
        let mut arrival = if picks { self.turn.arrival } else { self.depart(cx, role, chosen, captures) };
        if captures {
            self.take(cx, role, arrival, spoils.captives);
        }
        if !picks {
            self.put(cx, arrival.color(), arrival.piece(), arrival.to());
            (self.turn.arrival, self.turn.passes, self.turn.last_mover) = (arrival, 0, Some(role.player as u8));
        }
        if cx.has(feature::ARRIVAL_CAPTURES) && may_capture && spoils.earns_pick {
            (self.turn.stage, self.turn.chaining) = (Stage::Pick, spoils.chains);
            return self.record_board(cx);
        }

        let mut chains = may_capture && spoils.chains;
        if cx.uses(feature::PROMOTION) && role.kinds[arrival.piece()].promotes_on.contains(arrival.to()) {
            chains &= !self.promote(cx.shared(), role);
            arrival = self.turn.arrival;
        }
        self.record_board(cx);
        if chains && self.chain_goes_on(cx, role) {
            self.turn.stage = Stage::Chain;
            return;
        }
        if may_capture {
            (self.turn.stage, self.turn.chaining) = (Stage::Free, false);
        }
        if !self.judge_arrival(cx, role, arrival) {
            self.count_move(cx, role);
        }
    }

    /// Takes the piece of a placement or jump from where it was, and returns its placement on the target.
    #[inline(always)]
    fn depart<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, chosen: Move, captures: bool) -> Move {
        let (color, piece) = (chosen.color(), chosen.piece());
        let jumps = cx.has(feature::MOVING) && chosen.kind() == MoveKind::Travel;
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

    /// Applies `Becomes` to the piece that has arrived, and says whether it is now another piece.
    #[inline(never)]
    pub fn promote(&mut self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let (color, piece, spot) = (self.turn.arrival.color(), self.turn.arrival.piece(), self.turn.arrival.to());
        let Some(new) = role.kinds[piece].promotion(spot).filter(|&new| new != piece) else { return false };
        self.lift(cx, color, piece, spot);
        self.put(cx, color, new, spot);
        self.turn.arrival = Move::place(color, new, spot);
        self.turn.counts_changed = true;
        true
    }

    #[inline(always)]
    fn chain_goes_on<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> bool {
        let (arrival, landings) = (self.turn.arrival, self.chain_landings(cx, role));
        if !cx.has(feature::ARRIVAL_CAPTURES | feature::REPEAT_BAN) || !role.vets_all {
            return !landings.is_empty();
        }
        let jump = |to| Move::travel(arrival.color(), arrival.piece(), arrival.to(), to);
        landings.iter().any(|to| self.is_admitted(cx.shared(), role, jump(to), false))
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

    /// A pass, a swap, an offer or an answer.
    #[inline(never)]
    fn perform_word(&mut self, cx: Shared<'_, W>, chosen: Move) {
        let (role, phase) = (self.role(cx), self.phase(cx));
        match chosen.kind() {
            MoveKind::Pass => {
                if !phase.repetition_allowed() {
                    self.remember(cx, chosen.code().into());
                }
                self.turn.passes = self.turn.passes.saturating_add(1);
                let players = phase.plays.iter().filter(|&&plays| plays).count();
                if phase.stalemate_when_all_pass().is_some() && usize::from(self.turn.passes) >= players {
                    self.turn.looming = Some(Stalemate::AllPassed);
                }
                if !self.judge_unmoved(cx) {
                    self.end_turn(cx, role, role.next);
                }
            }
            MoveKind::Swap => {
                self.turn.swapped = true;
                self.turn.passes = 0;
                // The second color is still to move, and the first seat now has it.
                self.end_turn(cx, role, self.turn.player);
            }
            MoveKind::Offer => {
                self.turn.begun = true;
                self.ask_next(cx, role.player);
            }
            MoveKind::Agree => self.ask_next(cx, self.turn.answering.into()),
            _ => self.turn.stage = Stage::Free,
        }
    }

    /// Puts an offer of a draw to the player after `last`, or draws the game if all have agreed.
    fn ask_next(&mut self, cx: Shared<'_, W>, last: usize) {
        let next = (last + 1) % (cx.players - usize::from(cx.rules.chaos));
        if next == usize::from(self.turn.player) {
            self.end(Outcome::draw(cx.players), Ending::Agreement);
        } else {
            self.turn.stage = Stage::Answer;
            self.turn.answering = next as u8;
        }
    }
}
