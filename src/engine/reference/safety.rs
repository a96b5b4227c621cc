//! What no move may leave: its maker in check, or a forbidden test. A choice is legal if some way of going on leaves neither.

use super::acting::Bound;
use super::choices::Trial;
use super::royals::Threat;
use super::{Due, Position};
use crate::board::SpotSet;
use crate::engine::IllegalMove;
use crate::language::Teller;
use crate::rules::Test;

#[derive(Clone, Copy)]
pub(super) enum Fault<'a> {
    Check(Threat),
    Forbidden(&'a Test),
}

impl<'a> Position<'a> {
    /// Refuses an arrival, a pick or a `stop` after which the move cannot end well.
    pub fn judge_safety(&self, trial: &Trial<'a>) -> Result<(), IllegalMove> {
        self.refuse(trial.after.unavoidable_fault(), trial.after.due)
    }

    /// Likewise an option or an effect's choice, by the position `after` it.
    pub fn judge_effects(&self, after: &Self) -> Result<(), IllegalMove> {
        self.refuse(after.fault_after_effects(), after.due)
    }

    fn refuse(&self, fault: Option<Fault>, due: Due) -> Result<(), IllegalMove> {
        let reason = match fault {
            None => return Ok(()),
            Some(Fault::Check(threat)) => {
                let lasts = self.depth == 0 && self.due == Due::Move && self.threat_to(self.player) == Some(threat);
                self.tell(threat, if lasts { "is" } else { "would be" })
            }
            // Only the refusals of the position that was asked about are ever read.
            Some(Fault::Forbidden(_)) if self.depth > 0 => String::new(),
            Some(Fault::Forbidden(test)) => self.tell_forbidden(test),
        };
        let when = if matches!(due, Due::Move | Due::Nothing) { "" } else { "however that move went on, " };
        Err(IllegalMove::new(format!("{when}{reason}")))
    }

    fn tell_forbidden(&self, test: &Test) -> String {
        format!(
            "that would leave a position that is forbidden {}",
            Teller { rules: self.rules, player: None }.test(test)
        )
    }

    /// Whether this game has anything to keep to under a bound.
    pub fn is_bound(&self, bound: Bound) -> bool {
        match bound {
            Bound::Nothing => false,
            Bound::Tests => !self.phase.forbidden.is_empty(),
            Bound::TestsAndCheck => !self.phase.forbidden.is_empty() || self.may_have_royals(self.player),
        }
    }

    /// If the move in hand ends badly however it goes on, one such end. It may be complete, but has had no effects yet.
    pub fn unavoidable_fault(&self) -> Option<Fault<'a>> {
        if !self.is_bound(Bound::TestsAndCheck) {
            return None;
        }
        if self.due != Due::Move {
            let trials = self.sharp_choices(SpotSet::EMPTY).filter_map(|choice| self.try_choice(choice).ok());
            return first_if_all(trials.map(|trial| trial.after.unavoidable_fault()));
        }
        if !self.rules.check_after_effects {
            let threat = self.threat_to(self.player);
            if threat.is_some() || !self.is_bound(Bound::Tests) {
                return threat.map(Fault::Check);
            }
        }
        let mut after = self.clone();
        after.act_on_move();
        after.fault_after_effects()
    }

    /// The same, once the effects have begun.
    fn fault_after_effects(&self) -> Option<Fault<'a>> {
        if let Due::Choice(_) = self.due {
            return first_if_all(self.choices_due().into_iter().map(|choice| {
                let mut after = self.ahead();
                after.choose(choice);
                after.fault_after_effects()
            }));
        }
        let forbidden = self.phase.forbidden.iter().find(|test| self.passes(test, self.arrived_on(), true));
        let threat = || (self.agenda.bound == Bound::TestsAndCheck).then(|| self.threat_to(self.player))?;
        forbidden.map(Fault::Forbidden).or_else(|| threat().map(Fault::Check))
    }
}

fn first_if_all<'a>(faults: impl Iterator<Item = Option<Fault<'a>>>) -> Option<Fault<'a>> {
    let mut first = None;
    for fault in faults {
        first = first.or(Some(fault?));
    }
    first
}
