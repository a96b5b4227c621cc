//! The moves that `Option to NAME` gives.

use super::super::{Position, require};
use super::{Bound, Call};
use crate::engine::{IllegalMove, Move};
use crate::rules::Trigger;

impl Position<'_> {
    pub fn options(&self) -> impl Iterator<Item = Move> + use<> {
        (0..self.rules.option_names.len()).map(Move::option)
    }

    /// The index of the rule that acts for an option, if no capture is compulsory.
    pub fn rule_of_option(&self, chosen: Move) -> Result<usize, IllegalMove> {
        let rules = self.phase.reactions.iter().enumerate().filter(|(_, reaction)| {
            reaction.trigger == Trigger::Option(chosen.option_name())
                && reaction.only_for.is_none_or(|only| only == self.player)
        });
        let mut refusal = None;
        for (rule, _) in rules {
            match self.judge_option(rule) {
                Ok(()) => return Ok(rule),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        Err(refusal.unwrap_or_else(|| IllegalMove::new("you do not have that option now")))
    }

    fn judge_option(&self, rule: usize) -> Result<(), IllegalMove> {
        let reaction = &self.phase.reactions[rule];
        let is_open = reaction.test.as_ref().is_none_or(|test| self.passes(test, None, true));
        require!(is_open, "the test of that option is not met: {}", self.rules.statements[reaction.statement].text);
        self.judge_payments(reaction)?;
        if self.is_bound(Bound::TestsAndCheck) {
            let mut after = self.ahead();
            after.take_option(rule);
            self.judge_effects(&after)?;
        }
        Ok(())
    }

    /// Lets an option's rule act, as far as it can without a choice.
    pub fn take_option(&mut self, rule: usize) {
        self.marks.passage = None;
        self.agenda.batch.push(Call { rule, player: self.player, it: None, is_tested: true });
        self.begin_effects(Bound::TestsAndCheck);
    }
}
