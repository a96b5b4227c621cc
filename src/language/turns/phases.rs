//! How many phases there are, and those in which nothing could be done.

use std::collections::BTreeMap;

use super::TurnSentence::{self, EveryMoveCaptures, MovementOnly, NoMoveCaptures, PlacementOnly};
use crate::language::Diagnostic;
use crate::language::checker::{Checker, Script, blame, contradiction};
use crate::language::code::Code;
use crate::rules::Phase;

/// The number of phases. A gap in their numbers is reported.
pub(crate) fn count_phases(script: &Script) -> usize {
    let numbers = script.statements().filter_map(|statement| statement.scope.phase);
    let numbers: BTreeMap<_, _> = numbers.map(|number| (number.value as usize, number.span)).collect();
    if let Some((expected, (number, &span))) = (1..).zip(&numbers).find(|(expected, (number, _))| expected != *number) {
        let error =
            Diagnostic::new(Code::BadHeading, span, format!("there is a phase {number} but no phase {expected}"));
        script.report_if_all_read(error.with_help(format!(
            "number the phases from 1 without gaps, or add one, as in `Phase {expected}: Placement only`"
        )));
    }
    numbers.last_key_value().map_or(1, |(&last, _)| last)
}

impl Checker<'_> {
    /// Refuses a phase in which no kind of move is left, or no player.
    pub(super) fn refuse_idle_phases(self, phases: &[Phase]) {
        for (number, phase) in (1..).zip(phases) {
            let rules = self
                .script
                .all::<TurnSentence>()
                .filter(|(rule, _)| rule.scope.phase.is_none_or(|its| its.value == number));
            let stating = |wanted| rules.clone().find(|&(_, sentence)| *sentence == wanted).map(|(rule, _)| rule);
            for (one, other, both) in [
                (PlacementOnly, MovementOnly, "`Placement only` and `Movement only`"),
                (EveryMoveCaptures, NoMoveCaptures, "`Every move must capture` and `No move may capture`"),
            ] {
                if let Some((one, other)) = stating(one).zip(stating(other)) {
                    let error = contradiction(one, other, format!("{both} together forbid every move"));
                    let help = "put them under `Phase 1:` and `Phase 2:`, or delete one";
                    return self.script.report(error.with_help(help));
                }
            }
            let mut limits =
                rules.filter(|(_, sentence)| matches!(sentence, TurnSentence::OnlyPlay(_))).map(|(rule, _)| rule);
            if let Some((one, other)) = limits.next().zip(limits.next()).filter(|_| !phase.plays.contains(&true)) {
                let error = blame(other, Code::Contradiction, format!("nobody is left to play in phase {number}"));
                self.script.report(error.with_label(one.span, "this holds as well").with_help("delete one of the two"));
            }
        }
    }
}
