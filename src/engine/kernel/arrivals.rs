//! Making a move, up to the point where it is complete.

use super::captures::Spoils;
use super::mode::{Context, Mode, Rare, feature};
use super::position::Position;
use super::roles::Role;
use crate::board::Bits;
use crate::engine::random::mix;
use crate::engine::{Ending, Move, MoveKind, Outcome, Stage, Stalemate};
use crate::language::rules::Fate;

impl<const W: usize> Position<W> {
    /// Makes a legal move. The position must then be [settled](Self::settle).
    #[inline(always)]
    pub fn perform<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, chosen: Move, spoils: Option<Spoils<W>>) {
        if cx.uses(feature::SECRETS) && self.perform_in_secret(cx.rare(), chosen) {
            return;
        }
        if chosen.arrives() {
            let spoils = match spoils {
                _ if !cx.uses(feature::CAPTURES) => Spoils::NONE,
                Some(spoils) => spoils,
                None => self.spoils(cx, role, chosen),
            };
            self.arrive(cx, role, chosen, spoils.captives);
            if cx.uses(feature::CAPTURES) {
                self.turn.chaining = spoils.chains;
                if spoils.earns_pick {
                    self.turn.stage = Stage::Pick;
                    return self.record_board(cx);
                }
            }
        } else if cx.uses(feature::CAPTURES) && chosen.kind() == MoveKind::Pick {
            self.take(cx, role, self.turn.arrival, Bits::single(chosen.to()));
        } else {
            return self.perform_word(cx.rare(), chosen);
        }

        let promoted = cx.uses(feature::PROMOTION) && self.promote(cx, role);
        self.record_board(cx);
        if cx.uses(feature::CAPTURES) {
            let goes_on = self.turn.chaining && !promoted && self.chain_goes_on(cx, role);
            self.turn.stage = if goes_on { Stage::Chain } else { Stage::Free };
            if goes_on {
                return;
            }
        }
        if !self.judge_arrival(cx, role) {
            self.count_move(cx, role);
        }
    }

    #[inline(always)]
    fn arrive<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, chosen: Move, captives: Bits<W>) {
        let (color, piece) = (chosen.color(), chosen.piece());
        let jumps = cx.uses(feature::MOVING) && chosen.kind() == MoveKind::Jump;
        let captures = cx.uses(feature::CAPTURES) && !captives.is_empty();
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
            self.lift(cx, color, piece, chosen.from())
        } else {
            self.draw(chosen)
        }
        if captures {
            self.take(cx, role, chosen, captives);
        }
        self.put(cx, color, piece, chosen.to());
        self.turn.arrival = Move::place(color, piece, chosen.to());
        self.turn.passes = 0;
        self.turn.last_mover = Some(self.turn.player);
    }

    /// Applies `Becomes` to the piece that has arrived, and says whether it is now another piece.
    #[inline(always)]
    pub fn promote<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) -> bool {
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
        if !role.vets_all {
            return !landings.is_empty();
        }
        landings.iter().any(|to| {
            self.vet(cx, role, Move::jump(arrival.color(), arrival.piece(), arrival.to(), to), false).is_some()
        })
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
    fn perform_word(&mut self, cx: Rare<'_, W>, chosen: Move) {
        let (role, phase) = (self.role(cx), self.phase(cx));
        match chosen.kind() {
            MoveKind::Pass => {
                if !phase.repetition_allowed {
                    self.remember(cx, chosen.code().into());
                }
                self.turn.passes = self.turn.passes.saturating_add(1);
                let players = phase.plays.iter().filter(|&&plays| plays).count();
                if phase.stalemate_when_all_pass.is_some() && usize::from(self.turn.passes) >= players {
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
    fn ask_next(&mut self, cx: Rare<'_, W>, last: usize) {
        let next = (last + 1) % (cx.players - usize::from(cx.rules.chaos));
        if next == usize::from(self.turn.player) {
            self.end(Outcome::draw(cx.players), Ending::Agreement);
        } else {
            self.turn.stage = Stage::Answer;
            self.turn.answering = next as u8;
        }
    }
}
