//! Where effects come in the course of a turn, and what follows once they are done.

use super::script::Detail;
use crate::engine::agenda::Occasion;
use crate::engine::fast::captures::Captures;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Entry, Move, MoveKind, Roll, Stage, Stalemate, Step};

impl<const W: usize> Position<W> {
    /// [`Self::perform`] for a game with effects.
    #[inline(never)]
    pub(in crate::engine::fast) fn perform_with_effects(
        &mut self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        chosen: Move,
        taken: &mut Captures<W>,
        vetted: bool,
    ) {
        let is_a_move = self.turn.stage == Stage::Free
            && !matches!(chosen.kind(), MoveKind::Pass | MoveKind::Swap | MoveKind::Offer);
        let die = (cx.rules.dice.each_is_a_move && is_a_move).then(|| self.die_of(cx, role, chosen));
        let spend = |at: &mut Self| die.into_iter().for_each(|die| at.ledger.roll.spend(die));
        self.log(Entry::Made { seat: self.turn.actor().unwrap_or(0) as u8, chosen });
        match (self.turn.stage, chosen.kind()) {
            (Stage::Step(Step::Chance { player, .. } | Step::Effect { player }), MoveKind::Deal | MoveKind::Card) => {
                self.move_card(cx, player.into(), chosen);
                if self.turn.stage == Stage::Free {
                    self.go_on(cx);
                }
            }
            (Stage::Step(Step::Chance { player, .. }), MoveKind::DealPiece) => {
                self.deal_piece(cx, player.into(), chosen.value() as usize);
                self.go_on(cx);
            }
            (_, MoveKind::Card | MoveKind::Bet) => {
                self.begin_card_move(cx, role.player, chosen);
                spend(self);
                self.go_on(cx);
            }
            (_, MoveKind::Flip) => {
                self.begin_flip(cx, role, chosen.to());
                spend(self);
                self.go_on(cx);
            }
            (Stage::Step(Step::Chance { player, chance: _ }), _) => {
                if self.dice_due(cx).is_some_and(|dice| self.throw(cx, dice, player.into(), chosen.value() as u8)) {
                    self.note_roll(cx, player.into());
                    self.close_batch();
                    self.go_on(cx);
                }
            }
            (_, MoveKind::Sow | MoveKind::Take) => {
                if role.remembers_passes {
                    self.remember(cx, chosen.code().into());
                }
                self.begin_seed_move(cx, role, chosen);
                spend(self);
                self.go_on(cx);
            }
            (Stage::Step(Step::Effect { .. }), _) => {
                self.make_choice(cx, chosen);
                self.go_on(cx);
            }
            (_, MoveKind::Place | MoveKind::Travel | MoveKind::Pick | MoveKind::Stop | MoveKind::Finish) => {
                if !vetted {
                    cx.routines.vet(cx.tables, self, role, chosen, taken);
                }
                let is_complete = cx.routines.make(cx.tables, self, role, chosen, taken);
                spend(self);
                if is_complete {
                    self.close_own_move(cx, role);
                    self.go_on(cx);
                }
            }
            (_, MoveKind::Option) => {
                self.opt(cx, role, chosen);
                spend(self);
                self.go_on(cx);
            }
            (_, MoveKind::Pass) => {
                self.note_pass(cx, role);
                if !role.may_pass && !self.has_folded(role.player) {
                    self.note_no_play(cx, role.player);
                }
                self.agenda.occasion = Some(Occasion::Pass);
                self.call_plainly(cx, self.script(cx).listeners.passing, role.player);
                self.close_batch();
                self.go_on(cx);
            }
            (
                _,
                MoveKind::Swap
                | MoveKind::Offer
                | MoveKind::Agree
                | MoveKind::Refuse
                | MoveKind::Rotate
                | MoveKind::Roll
                | MoveKind::Deal
                | MoveKind::DealPiece
                | MoveKind::Choose,
            ) => {
                self.perform_word(cx, chosen);
            }
        }
        self.catch_up(cx);
    }

    fn opt(&mut self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) {
        let script = self.script(cx);
        let is_named =
            |&index: &usize| matches!(script.rules[index].detail, Detail::Name(it) if it == chosen.option_name());
        let mut named = (0..script.rules.len()).filter(is_named);
        let index = match (named.next(), named.next()) {
            (only, None) => only,
            (_, Some(_)) => self.options(cx, role).find(|&(option, _)| option == chosen).map(|(_, index)| index),
        };
        if role.remembers_passes {
            self.remember(cx, chosen.code().into());
        }
        let index = index.expect("a legal option has a rule");
        script.rules[index].test.iter().for_each(|test| self.note_test(cx, test, true, role.player));
        self.begin_option(role, index);
    }

    /// Lets the rules act, and unless a choice comes first, goes on from whatever set them off.
    fn go_on(&mut self, cx: Shared<'_, W>) {
        self.run_effects(cx);
        let (Stage::Free, Some(occasion)) = (self.turn.stage, self.agenda.occasion) else { return };
        let (role, arrived, has_acted) = (self.role(cx), self.agenda.arrived.spot(), self.agenda.set_off > 0);
        self.agenda.clear();
        self.keep_promises(cx);
        if occasion == Occasion::Start && self.cards.is_some() {
            self.choose_opener(cx);
        }
        if has_acted {
            self.turn.disturbed = true;
            self.record_board(cx);
        }
        match occasion {
            Occasion::Move | Occasion::Pass => {
                let is_finish = arrived.is_some() && !self.turn.arrival.arrives();
                self.turn.arrival = arrived.map_or(Move::PASS, |spot| {
                    if is_finish { Move::finish(spot) } else { self.turn.arrival.placed_on(spot) }
                });
                let has_ended = match arrived {
                    Some(_) if is_finish => self.judge_whole_board(cx, arrived),
                    Some(_) => self.judge_arrival(cx, role, self.turn.arrival),
                    None => self.judge_unmoved(cx),
                };
                if has_ended {
                } else if occasion == Occasion::Pass || self.ledger.is_out(role.player) {
                    self.close_move(cx, role, true);
                    self.leave_turn(cx, role);
                } else {
                    self.count_move(cx, role);
                }
            }
            Occasion::Start | Occasion::TurnStart => {
                if has_acted {
                    self.judge_unmoved(cx);
                }
                self.agenda.due = (occasion == Occasion::Start).then_some(Occasion::TurnStart);
                if occasion == Occasion::Start {
                    self.ledger.roll = Roll::default();
                } else if cx.rules.dice.each_is_a_move {
                    self.turn.moves_allowed = self.ledger.roll.moves_left().max(1);
                }
            }
            Occasion::DealEnd(_) if self.deal_again(cx) => {}
            Occasion::DealEnd(cause) => self.agenda.due = Some(Occasion::End(cause)),
            Occasion::End(cause) => self.decide_stalemate(cx, cause),
        }
    }

    #[inline(never)]
    pub(in crate::engine::fast) fn leave_turn(&mut self, cx: Shared<'_, W>, role: &Role<W>) {
        let next = self.next_turn(cx, role);
        self.end_turn(cx, role, next);
    }

    /// Sees to the starts and the end that have come, and to a turn whose player is out. It says whether there were any.
    #[inline(always)]
    pub(in crate::engine::fast) fn catch_up(&mut self, cx: Shared<'_, W>) -> bool {
        let is_behind =
            self.agenda.due.is_some() || self.turn.looming == Some(Stalemate::Called) || self.ledger.out != 0;
        let has_changed = is_behind && self.do_what_is_due(cx);
        if self.turn.passes == 0 {
            self.ledger.passed = 0;
        }
        if self.turn.stage == Stage::Over {
            self.seal_outcome(cx);
        }
        has_changed
    }

    #[inline(never)]
    fn do_what_is_due(&mut self, cx: Shared<'_, W>) -> bool {
        let mut has_changed = false;
        while self.turn.stage == Stage::Free {
            let player = usize::from(self.turn.player);
            match self.agenda.due.take() {
                Some(occasion @ (Occasion::Start | Occasion::DealEnd(_) | Occasion::End(_))) => {
                    self.begin(cx, occasion)
                }
                _ if self.ledger.is_out(player) && self.next_after(cx, player) == player => {
                    self.stalemate(cx, Stalemate::NobodyCanMove);
                }
                _ if self.ledger.is_out(player) => self.leave_turn(cx, self.role(cx)),
                _ if self.turn.looming == Some(Stalemate::Called) => self.stalemate_after_turn(cx),
                Some(occasion) => self.begin(cx, occasion),
                None => break,
            }
            has_changed = true;
        }
        has_changed
    }

    fn begin(&mut self, cx: Shared<'_, W>, occasion: Occasion) {
        let (listeners, first) = (&self.script(cx).listeners, usize::from(self.turn.player));
        match occasion {
            Occasion::Start => {
                if listeners.dealing != 0 {
                    self.call_plainly(cx, listeners.dealing, self.first_present(cx).unwrap_or(first));
                    self.close_batch();
                }
                let stride = if self.ledger.reversed { cx.players - 1 } else { 1 };
                let starts = listeners.deal_start
                    | listeners.start & if self.deal_index() > 0 { listeners.in_phase } else { u64::MAX };
                for step in 0..cx.players {
                    self.call_plainly(cx, starts, (first + step * stride) % cx.players);
                    self.close_batch();
                }
            }
            Occasion::TurnStart => {
                let leads = listeners.trick_start != 0 && self.starts_a_trick(cx);
                self.call_plainly(cx, listeners.turn_start | if leads { listeners.trick_start } else { 0 }, first);
            }
            Occasion::DealEnd(_) => {
                self.call_plainly(cx, listeners.showdown, self.first_present(cx).unwrap_or(first));
                self.close_batch();
                (0..cx.players).for_each(|player| self.call_plainly(cx, listeners.deal_end, player));
            }
            Occasion::End(_) => {
                (0..cx.players).for_each(|seat| self.call_plainly(cx, listeners.end, self.turn.seat_of(seat)));
            }
            // Moves make their own calls.
            Occasion::Move | Occasion::Pass => {}
        }
        self.close_batch();
        self.agenda.occasion = Some(occasion);
        self.go_on(cx);
    }

    /// Sets the order of play going in a phase that has just begun.
    pub(in crate::engine::fast) fn begin_effects(&mut self, cx: Shared<'_, W>) {
        (self.ledger.again, self.ledger.skips, self.ledger.passed) = (false, 0, 0);
        self.ledger.roll = Roll::default();
        if let Some(cards) = &mut self.cards {
            let layout = &mut cards.layout;
            (layout.wagers, layout.bets, layout.spoken, layout.next) = Default::default();
        }
        let first = (0..cx.players)
            .map(|step| (self.deal_index() + step) % cx.players)
            .find(|&player| self.is_playing(cx, player));
        self.turn.player = first.map_or(self.turn.player, |player| player as u8);
        self.agenda.due = Some(Occasion::Start);
    }

    /// Puts off deciding the last stalemate until the rules of the end have acted, and says whether there are any.
    pub(in crate::engine::fast) fn awaits_the_end(&mut self, cx: Shared<'_, W>, cause: Stalemate) -> bool {
        self.agenda.due = match self.cards {
            Some(_) => Some(Occasion::DealEnd(cause)),
            None => (self.script(cx).listeners.end != 0).then_some(Occasion::End(cause)),
        };
        self.agenda.due.is_some()
    }
}
