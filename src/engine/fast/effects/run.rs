//! Working off the calls: tests, payments, and each effect for each of its players.

use super::script::{Deed, Rule};
use crate::board::Bits;
use crate::engine::agenda::{Call, It, Occasion};
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Ending, Entry, Event, Outcome, Roll, Stage, Stalemate, Step};
use crate::rules::{Amount, MAX_COUNTERS, MAX_EFFECTS_SET_OFF, MAX_SEATS, MAX_WAITING, Ruling, Whom};

impl<const W: usize> Position<W> {
    /// Lets the rules act until none is left, a choice is due or the game is over.
    #[inline(never)]
    pub(super) fn run_effects(&mut self, cx: Shared<'_, W>) {
        let script = self.script(cx);
        while self.turn.stage == Stage::Free
            && let Some(&call) = self.agenda.calls.front()
        {
            let (rule, player) = (&script.rules[usize::from(call.rule)], usize::from(call.player));
            if !call.tested && (script.listeners.end | script.listeners.deal_end) >> call.rule & 1 != 0 {
                self.test_for_all(cx, rule, call.rule);
                continue;
            }
            let goes_on = !self.ledger.is_out(player) && (call.tested || self.may_act(cx, rule, player, call.it));
            if let Some(test) = rule
                .test
                .as_ref()
                .filter(|_| !call.tested && !self.ledger.is_out(player) && (goes_on || rule.payments.is_empty()))
            {
                self.note_test(cx, test, goes_on, player);
            }
            let Some((whom, deed)) = rule.deeds.get(usize::from(self.agenda.deed)).filter(|_| goes_on) else {
                self.agenda.calls.pop_front();
                (self.agenda.deed, self.agenda.served) = (0, 0);
                continue;
            };
            if (self.agenda.deed, self.agenda.served) == (0, 0) {
                self.agenda.calls[0].tested = true;
                self.log(Entry::Acted { rule: call.rule, player: call.player });
                self.report(cx, |_| Event::Acted { statement: rule.statement, player });
            }
            let Some(doer) = self.serve(cx, *whom, player) else {
                (self.agenda.deed, self.agenda.served) = (self.agenda.deed + 1, 0);
                continue;
            };
            if self.agenda.set_off >= MAX_EFFECTS_SET_OFF || self.agenda.calls.len() > MAX_WAITING {
                return self.end(Outcome::draw(cx.players), Ending::TooManyEffects);
            }
            self.agenda.set_off += 1;
            self.carry_out(cx, self.role_of(cx, doer), deed, call);
            self.close_effect(cx, doer);
        }
    }

    /// Tests a rule of the end for everyone, before it is carried out for anyone.
    fn test_for_all(&mut self, cx: Shared<'_, W>, rule: &Rule<W>, index: u8) {
        let passing: Bits<1> =
            (0..cx.players).filter(|&player| self.may_act(cx, rule, player, It::default())).collect();
        self.agenda.calls.retain_mut(|call| {
            call.tested |= call.rule == index;
            call.rule != index || passing.contains(call.player.into())
        });
    }

    /// Whether a rule's test holds, and all its payments can be met.
    #[inline(always)]
    pub(super) fn may_act(&self, cx: Shared<'_, W>, rule: &Rule<W>, player: usize, it: It) -> bool {
        let to_move = player == usize::from(self.turn.player);
        rule.test.as_ref().is_none_or(|test| self.passes(cx, test, self.role_of(cx, player), to_move, it.spot()))
            && (rule.payments.is_empty() || self.can_pay_for(cx, rule, player))
    }

    #[inline(never)]
    pub(super) fn can_pay_for(&self, cx: Shared<'_, W>, rule: &Rule<W>, player: usize) -> bool {
        let mut owed = [[0_i64; MAX_SEATS]; MAX_COUNTERS];
        for &(whom, counter, amount) in &rule.payments {
            for payer in Bits([self.players_of(cx, whom, player).into()]).iter() {
                owed[counter][payer] = owed[counter][payer].saturating_add(self.amount(cx, amount, payer));
            }
        }
        let mut accounts = owed.as_flattened().iter().zip(self.ledger.counters.as_flattened());
        accounts.all(|(&sum, &held)| sum <= 0 || sum <= held.into())
    }

    /// Whether a player can pay for placing a piece of this kind.
    #[inline(never)]
    pub(in crate::engine::fast) fn can_afford(&self, cx: Shared<'_, W>, player: usize, kind: usize) -> bool {
        let mut costs = cx.rules.pieces_of(player)[kind].costs.iter();
        costs.all(|&(counter, cost)| cost == 0 || i64::from(cost) <= self.ledger.counters[counter][player].into())
    }

    /// A bit for each of those whom an effect is for.
    #[inline(always)]
    fn players_of(&self, cx: Shared<'_, W>, whom: Whom, player: usize) -> u16 {
        let everyone = (1 << cx.players) - 1;
        !self.ledger.out
            & match whom {
                Whom::Player => 1 << player,
                Whom::Next => 1 << self.next_after(cx, player),
                Whom::Others => everyone & !(1 << player),
                Whom::Everyone => everyone,
                Whom::Named(named) => 1 << named,
            }
    }

    /// The next player whom the effect in hand is for.
    #[inline(always)]
    fn serve(&mut self, cx: Shared<'_, W>, whom: Whom, player: usize) -> Option<usize> {
        let served = usize::from(self.agenda.served);
        match whom {
            Whom::Player | Whom::Next | Whom::Named(_) if served > 0 => None,
            Whom::Player | Whom::Next | Whom::Named(_) | Whom::Others | Whom::Everyone => {
                let players = self.players_of(cx, whom, player);
                let seat = |step: usize| player + step - if player + step < cx.players { 0 } else { cx.players };
                let step = (served..cx.players).find(|&step| players >> seat(step) & 1 != 0)?;
                self.agenda.served = step as u8 + 1;
                Some(seat(step))
            }
        }
    }

    pub(in crate::engine::fast) fn amount(
        &self,
        cx: Shared<'_, W>,
        Amount { number, for_each }: Amount,
        player: usize,
    ) -> i64 {
        i64::from(number).saturating_mul(for_each.map_or(1, |measure| self.value(cx, measure, player)))
    }

    pub(in crate::engine::fast) fn add_to_counter(
        &mut self,
        cx: Shared<'_, W>,
        player: usize,
        counter: usize,
        amount: i64,
    ) {
        let from = self.ledger.counters[counter][player];
        let to = amount.saturating_add(from.into()).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        if to != from {
            self.ledger.counters[counter][player] = to;
            self.log(Entry::Counted { player: player as u8, counter: counter as u8, to });
            self.report(cx, |_| Event::Counted { player, counter, from, to });
        }
    }

    #[inline(always)]
    pub(super) fn go_again(&mut self, cx: Shared<'_, W>, player: usize) {
        if player == usize::from(self.turn.player) && !std::mem::replace(&mut self.ledger.again, true) {
            self.report(cx, |_| Event::GoesAgain { player });
        }
    }

    #[inline(always)]
    fn carry_out(&mut self, cx: Shared<'_, W>, role: &Role<W>, deed: &Deed<W>, call: Call) {
        let (player, it) = (role.player, call.it);
        match *deed {
            Deed::Choose(ref choice) => {
                if self.has_choice(cx, role, choice, it) {
                    self.turn.stage = Stage::Step(Step::Effect { player: player as u8 });
                }
            }
            Deed::Add(counter, amount, sign) => {
                self.add_to_counter(cx, player, counter, self.amount(cx, amount, player).saturating_mul(sign));
            }
            Deed::Clear(counter) => {
                self.add_to_counter(cx, player, counter, -i64::from(self.ledger.counters[counter][player]));
            }
            Deed::GoAgain => self.go_again(cx, player),
            Deed::Cards(ref effect) => self.begin_card_effect(cx, effect, player),
            Deed::Turn(turning) => self.turn_pieces(cx, role, turning),
            Deed::ChooseNumber(choice) => {
                if self.numbers(cx, choice, player).next().is_some() {
                    self.turn.stage = Stage::Step(Step::Effect { player: player as u8 });
                }
            }
            Deed::EndPhase => {
                let is_at_an_end = matches!(self.agenda.occasion, Some(Occasion::DealEnd(_) | Occasion::End(_)));
                if !is_at_an_end && self.turn.looming != Some(Stalemate::AllFolded) {
                    self.turn.looming = Some(Stalemate::Called);
                }
            }
            Deed::Roll(_) => {
                self.ledger.roll = Roll::default();
                self.turn.stage = Stage::Step(Step::Chance { player: player as u8, chance: cx.players as u8 });
            }
            Deed::Miss(turns) => {
                self.ledger.misses[player] = self.ledger.misses[player].saturating_add(turns as u8);
                self.report(cx, |_| Event::Delayed { player, turns });
            }
            Deed::Harvest(ref harvest) => {
                let seeds = self.harvest(cx, role, harvest, it.spot());
                self.note_seeds_captured(cx, player, seeds);
            }
            Deed::SowOn => it.spot().into_iter().for_each(|pit| self.sow_and_call(cx, role, pit)),
            Deed::Advance { back, amount } => self.advance(cx, role, it, back, self.amount(cx, amount, player)),
            Deed::Recall => it.standing().into_iter().for_each(|spot| self.recall(cx, spot)),
            Deed::Skip => self.ledger.skips = self.ledger.skips.saturating_add(1),
            Deed::Reverse => {
                self.ledger.reversed ^= true;
                self.report(cx, |_| Event::Reversed);
            }
            Deed::Rule(Ruling::Out) => {
                self.put_out(cx, player, self.script(cx).rules[usize::from(call.rule)].statement)
            }
            Deed::Rule(ruling) => {
                let ending = Ending::Rule { index: call.rule.into(), player: player as u8 };
                self.end(self.outcome_of(cx, ruling, 1 << player), ending);
            }
            Deed::Fill { kind, ref on } => self.fill(cx, role, kind, self.spots_of(cx, role, on, it)),
            Deed::LeaveBehind(kind) => self.fill(cx, role, kind, it.left.map(usize::from).into_iter().collect()),
            Deed::TakeIt(how) => {
                let targets = self.takeable(cx, role, how, it.standing().into_iter().collect());
                self.take_by_effect(cx, role, how, targets, it);
            }
            Deed::TakeEvery(how, ref selection) => {
                self.take_by_effect(cx, role, how, self.selected(cx, role, how, selection, it), it);
            }
            Deed::Push(ref every, falls) => self.push_away(cx, role, every, falls, it),
            Deed::Become(into) => it.standing().into_iter().for_each(|spot| self.transform(cx, spot, into)),
            Deed::GoTo(ref region) => {
                it.standing().into_iter().for_each(|spot| self.send(cx, role, spot, *region.of(player)));
            }
        }
    }
}
