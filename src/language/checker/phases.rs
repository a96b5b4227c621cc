//! The rules of each phase, with the general ones copied in.

use std::collections::BTreeMap;

use super::{Checker, blame, contradiction};
use crate::language::Diagnostic;
use crate::language::ast::{Sentence, Spanned, Statement, Switch};
use crate::language::code::Code;
use crate::rules::{Ban, Cause, Color, Phase, StatementId, TurnOption};

impl Checker<'_> {
    pub fn phases(self) -> Vec<Phase> {
        let mut phases = vec![Phase::new(self.cast.players); self.count_phases()];
        let mut checks = 0;
        for &(id, statement) in &self.script.rules {
            let these = match statement.scope.phase {
                Some(number) => &mut phases[number.value as usize - 1..][..1],
                None => &mut phases[..],
            };
            match &statement.sentence {
                Sentence::Check(condition, verdict) => {
                    if self.script.has_room(checks, "checks", statement.span) {
                        let check = self.check(condition, *verdict, id);
                        these.iter_mut().for_each(|phase| phase.checks.extend(check.clone()));
                        checks += 1;
                    }
                }
                _ => self.apply(statement, id, these),
            }
        }
        // A phase's own number of moves replaces the general one, wherever that is written.
        for statement in self.script.statements() {
            if let (Sentence::MovesPerTurn(moves), Some(number)) = (&statement.sentence, statement.scope.phase) {
                phases[number.value as usize - 1].moves_per_turn = moves.value;
            }
        }
        self.refuse_idle_phases(&phases);
        phases
    }

    fn count_phases(self) -> usize {
        let numbers = self.script.statements().filter_map(|statement| statement.scope.phase);
        let numbers: BTreeMap<_, _> = numbers.map(|number| (number.value as usize, number.span)).collect();
        if let Some((expected, (number, &span))) =
            (1..).zip(&numbers).find(|(expected, (number, _))| expected != *number)
        {
            let error =
                Diagnostic::new(Code::BadHeading, span, format!("there is a phase {number} but no phase {expected}"));
            self.script.report_if_all_read(error.with_help(format!(
                "number the phases from 1 without gaps, or add one, as in `Phase {expected}: Placement only`"
            )));
        }
        numbers.last_key_value().map_or(1, |(&last, _)| last)
    }

    /// For each player, whether their color is none of `colors`.
    fn others(self, colors: &[Spanned<Color>]) -> Vec<bool> {
        let is_named = |player: usize| colors.iter().any(|color| self.cast.player(color.value) == Some(player));
        (0..self.cast.players).map(|player| !is_named(player)).collect()
    }

    fn apply(self, statement: &Statement, id: StatementId, phases: &mut [Phase]) {
        let mut change = |change: &dyn Fn(&mut Phase)| phases.iter_mut().for_each(change);
        match &statement.sentence {
            Sentence::Locked(region) | Sentence::Exclusive(region, _) => {
                let spots = self.geometry.fixed_region(region);
                let shut_out =
                    self.others(if let Sentence::Exclusive(_, colors) = &statement.sentence { colors } else { &[] });
                change(&|phase| {
                    phase
                        .locked
                        .iter_mut()
                        .zip(&shut_out)
                        .filter(|(_, shut_out)| **shut_out)
                        .for_each(|(locked, _)| *locked |= spots);
                });
            }
            Sentence::Cloaked(region) => {
                let spots = self.geometry.fixed_region(region);
                change(&|phase| phase.cloaked |= spots);
            }
            Sentence::OnlyPlay(colors) => {
                let skipped = self.others(colors);
                change(&|phase| phase.plays.iter_mut().zip(&skipped).for_each(|(plays, skipped)| *plays &= !skipped));
            }
            Sentence::MovesPerTurn(moves) => change(&|phase| phase.moves_per_turn = moves.value),
            Sentence::SecondsPerTurn(seconds) => change(&|phase| lower(&mut phase.seconds_per_turn, seconds.value)),
            Sentence::TurnLimit { turns, without_capture } => {
                let cause = if *without_capture { Cause::QuietTurns(turns.value) } else { Cause::Turns(turns.value) };
                change(&|phase| phase.add_stalemate(cause, id));
            }
            Sentence::Switch(switch) => change(&|phase| match switch {
                Switch::OptionToPass => phase.add_option(TurnOption::Pass),
                Switch::OptionToDraw => phase.add_option(TurnOption::OfferDraw),
                Switch::EveryMoveCaptures => phase.add_ban(Ban::QuietMove),
                Switch::NoRepeatedBoard => phase.add_ban(Ban::RepeatedBoard),
                Switch::PlacementOnly => phase.add_ban(Ban::Moving),
                Switch::MovementOnly => phase.add_ban(Ban::Placing),
                Switch::StalemateWhenAllPass => phase.add_stalemate(Cause::AllPass, id),
                Switch::RepetitionAllowed => phase.allow_repetition(),
                Switch::Simultaneous => phase.simultaneous = true,
                _ => {}
            }),
            _ => {}
        }
    }

    /// Refuses a phase in which no kind of move is left, or no player.
    fn refuse_idle_phases(self, phases: &[Phase]) {
        for (number, phase) in (1..).zip(phases) {
            let rules = self.script.statements().filter(|rule| rule.scope.phase.is_none_or(|its| its.value == number));
            let stating = |switch: Switch| rules.clone().find(|rule| rule.sentence == Sentence::Switch(switch));
            if let Some((placing, moving)) = stating(Switch::PlacementOnly).zip(stating(Switch::MovementOnly)) {
                let error =
                    contradiction(placing, moving, "`Placement only` and `Movement only` together forbid every move");
                return self.script.report(error.with_help("put them under `Phase 1:` and `Phase 2:`, or delete one"));
            }
            let mut limits = rules.filter(|rule| matches!(rule.sentence, Sentence::OnlyPlay(_)));
            if let Some((one, other)) = limits.next().zip(limits.next()).filter(|_| !phase.plays.contains(&true)) {
                let error = blame(other, Code::Contradiction, format!("nobody is left to play in phase {number}"));
                self.script.report(error.with_label(one.span, "this holds as well").with_help("delete one of the two"));
            }
        }
    }
}

fn lower<T: Ord + Copy>(limit: &mut Option<T>, other: T) {
    *limit = Some(limit.map_or(other, |limit| limit.min(other)));
}
