//! The order in which rules act, and whether they do.

use std::collections::BTreeMap;

use super::super::{Due, Position, require};
use super::{Acting, Bound, Call, Halt};
use crate::engine::{Event, IllegalMove};
use crate::rules::{Amount, Deed, Effect, MAX_EFFECTS_SET_OFF, MAX_WAITING, Reaction, Whom};

/// An effect that has changed something: the index of its rule in the phase, and its own in the rule.
#[cfg(test)]
pub(in crate::engine) type Done = (usize, usize);

impl<'a> Position<'a> {
    /// Puts the calls of one move or effect in the queue, in the order in which the rules are written.
    pub fn close_batch(&mut self) {
        self.agenda.batch.sort_by_key(|call| call.rule);
        self.agenda.queue.extend(self.agenda.batch.drain(..));
    }

    pub fn begin_effects(&mut self, bound: Bound) {
        (self.agenda.turn_of, self.agenda.bound) = (Some(self.player), bound);
        self.close_batch();
        self.do_effects();
    }

    /// Goes on until a choice is due, the game is over or nothing is left to do.
    pub fn do_effects(&mut self) {
        self.due = Due::Move;
        while self.due == Due::Move && self.agenda.halt.is_none() && self.afford(1) {
            let Some(player) = self.next_to_be_served() else { break };
            self.agenda.set_off += 1;
            if self.agenda.set_off > MAX_EFFECTS_SET_OFF || self.agenda.queue.len() >= MAX_WAITING {
                self.agenda.halt = Some(Halt::TooManyEffects);
            } else {
                self.serve(player, Self::do_effect);
            }
        }
        if self.agenda.halt.is_some() {
            self.due = Due::Nothing;
        }
    }

    /// Has `action` do the effect in hand for a player, and queues what comes of it.
    pub fn serve(&mut self, player: usize, action: impl FnOnce(&mut Self)) {
        #[cfg(test)]
        let before = (self.events.len(), self.standing.skips, self.agenda.ends_phase);
        self.as_player(player, |this| {
            action(this);
            this.claim_boards();
        });
        self.close_batch();
        if let Some(mut passage) = self.marks.passage {
            passage.crossed = passage.crossed.iter().filter(|&spot| self.is_empty(spot)).collect();
            self.marks.passage = Some(passage).filter(|passage| !passage.crossed.is_empty());
        }
        #[cfg(test)]
        if before != (self.events.len(), self.standing.skips, self.agenda.ends_phase) || self.agenda.halt.is_some() {
            self.agenda.done.extend(self.agenda.acting.as_ref().map(|acting| (acting.call.rule, acting.begun - 1)));
        }
    }

    /// The rule that is acting.
    pub(super) fn reaction(&self) -> &'a Reaction {
        &self.phase.reactions[self.acting().call.rule]
    }

    /// The effect that it has got to.
    pub fn effect(&self) -> &'a Effect {
        &self.reaction().effects[self.acting().begun - 1].effect
    }

    pub(super) fn acting(&self) -> &Acting {
        self.agenda.acting.as_ref().expect("a rule is acting")
    }

    /// Moves on to the next effect that is to be done, and says for whom.
    fn next_to_be_served(&mut self) -> Option<usize> {
        loop {
            let Some(mut acting) = self.agenda.acting.take().filter(|acting| !self.is_out(acting.call.player)) else {
                self.agenda.acting = Some(self.next_to_act()?);
                continue;
            };
            let next = acting.waiting.pop_front();
            if next.is_none() {
                let Some(deed) = self.phase.reactions[acting.call.rule].effects.get(acting.begun) else { continue };
                (acting.begun, acting.waiting) = (acting.begun + 1, self.whom(deed.whom, acting.call.player).into());
            }
            self.agenda.acting = Some(acting);
            if next.is_some_and(|player| !self.is_out(player)) {
                return next;
            }
        }
    }

    /// The first rule in the queue that passes its test.
    fn next_to_act(&mut self) -> Option<Acting> {
        loop {
            let Call { rule, is_tested, .. } = *self.agenda.queue.front()?;
            if !is_tested && self.phase.reactions[rule].trigger.is_an_end() {
                let mut queue = std::mem::take(&mut self.agenda.queue);
                queue.retain(|&call| call.rule != rule || self.may_act(call));
                queue.iter_mut().for_each(|call| call.is_tested |= call.rule == rule);
                self.agenda.queue = queue;
                continue;
            }
            let call = self.agenda.queue.pop_front()?;
            if !self.is_out(call.player) && (is_tested || self.may_act(call)) {
                self.events.push(Event::Acted { statement: self.phase.reactions[rule].statement, player: call.player });
                return Some(Acting { call, adopts: call.it.is_none(), begun: 0, waiting: [].into() });
            }
        }
    }

    fn may_act(&mut self, call: Call) -> bool {
        let (reaction, it) = (&self.phase.reactions[call.rule], call.it.map(|it| self.agenda.followed[it].at));
        let has_the_turn = self.agenda.turn_of == Some(call.player);
        self.as_player(call.player, |this| {
            reaction.test.as_ref().is_none_or(|test| this.passes(test, it, has_the_turn))
                && this.judge_payments(reaction).is_ok()
        })
    }

    /// Whether all who have to pay for one of the player's rules can.
    pub(super) fn judge_payments(&self, reaction: &Reaction) -> Result<(), IllegalMove> {
        let mut owed: BTreeMap<(usize, usize), i64> = BTreeMap::new();
        for Deed { whom, effect } in &reaction.effects {
            let &Effect::Pay(counter, amount) = effect else { continue };
            for payer in self.whom(*whom, self.player) {
                let sum = owed.entry((payer, counter)).or_default();
                *sum = sum.saturating_add(self.for_player(payer).amount(amount));
            }
        }
        owed.into_iter().try_for_each(|((payer, counter), sum)| self.judge_price(payer, counter, sum))
    }

    pub fn judge_price(&self, payer: usize, counter: usize, price: i64) -> Result<(), IllegalMove> {
        let (held, name) = (self.standing.counters[counter][payer], &self.rules.counters[counter].name);
        let (who, has) = if payer == self.player { ("you", "have") } else { ("another player", "has") };
        require!(
            price <= 0 || price <= held.into(),
            "{who} cannot pay for that: it takes {price} in {name}, and {who} {has} {held}"
        );
        Ok(())
    }

    pub fn amount(&self, Amount { number, for_each }: Amount) -> i64 {
        i64::from(number).saturating_mul(for_each.map_or(1, |measure| self.count(measure)))
    }

    /// Those whom an effect of a rule for this player is for.
    pub fn whom(&self, whom: Whom, player: usize) -> Vec<usize> {
        let is_meant = |&other: &usize| match whom {
            Whom::Player => other == player,
            Whom::Next => other == self.player_after(player),
            Whom::Others => other != player,
            Whom::Everyone => true,
            Whom::Named(named) => other == named,
        };
        self.players_in(player).into_iter().filter(is_meant).collect()
    }
}
