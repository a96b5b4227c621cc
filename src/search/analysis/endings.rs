//! Which rules end games, and which never do.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use super::report::EndingCount;
use crate::engine::{Ending, Game, Stalemate, State};
use crate::rules::{DEFAULT_TURN_LIMIT, Rules, StatementId};

/// The causes of stalemate, and what to call each where no rule names it.
const CAUSES: [(Stalemate, &str); 5] = [
    (Stalemate::NobodyCanMove, "Nobody can move"),
    (Stalemate::Repetition, "A move is repeated on the same board"),
    (Stalemate::AllPassed, ""),
    (Stalemate::TurnLimit, "The limit of 10,000 turns is reached"),
    (Stalemate::NoCaptures, ""),
];
const _: () = assert!(DEFAULT_TURN_LIMIT == 10_000, "CAUSES names the limit");

/// Games by the rule that gave the outcome and by the cause of the stalemate. An agreed draw has neither.
#[derive(Default)]
pub(super) struct Endings(BTreeMap<(Option<StatementId>, Option<Stalemate>), u64>);

impl Endings {
    pub fn add(&mut self, state: &State) {
        let cause = match state.ending() {
            None => return,
            Some(Ending::Stalemate { cause, .. }) => Some(cause),
            Some(_) => None,
        };
        *self.0.entry((state.deciding_rule(), cause)).or_default() += 1;
    }

    fn count(&self, fits: impl Fn(Option<StatementId>, Option<Stalemate>) -> bool) -> u64 {
        self.0.iter().filter(|&(&(rule, cause), _)| fits(rule, cause)).map(|(_, games)| games).sum()
    }

    /// By the line of the rule that gave the outcome, or else of the one that caused the stalemate, or else 0.
    pub fn by_line(&self, game: &Game) -> BTreeMap<String, u64> {
        let (rules, mut lines) = (game.rules(), BTreeMap::new());
        for (&(rule, cause), games) in &self.0 {
            let rule = rule.or_else(|| naming(rules, cause?));
            *lines.entry(rule.map_or(0, |rule| rules.statements[rule].line).to_string()).or_default() += games;
        }
        lines
    }

    /// Every rule that can give an outcome, and the outcomes without a rule that came up.
    pub fn by_rule(&self, game: &Game) -> Vec<EndingCount> {
        let rules = game.rules();
        let stated = deciders(rules).into_iter().map(|id| quoted(rules, id, self.count(|rule, _| rule == Some(id))));
        let unstated = [
            unstated("A stalemate is drawn by default", self.count(|rule, cause| rule.is_none() && cause.is_some())),
            unstated("A draw is agreed", self.count(|rule, cause| rule.is_none() && cause.is_none())),
        ];
        stated.chain(unstated.into_iter().flatten()).collect()
    }

    /// Every rule that can cause the last stalemate, and the causes without a rule that came up.
    pub fn by_cause(&self, game: &Game) -> Vec<EndingCount> {
        let entry = |(cause, name)| {
            let games = self.count(|_, found| found == Some(cause));
            naming(game.rules(), cause).map(|id| quoted(game.rules(), id, games)).or_else(|| unstated(name, games))
        };
        CAUSES.into_iter().filter_map(entry).collect()
    }
}

impl AddAssign for Endings {
    fn add_assign(&mut self, other: Self) {
        other.0.into_iter().for_each(|(ending, games)| *self.0.entry(ending).or_default() += games);
    }
}

/// The rules that ended no game of any sample.
pub(super) fn unused<'a>(game: &Game, samples: impl Iterator<Item = &'a Endings>) -> Vec<EndingCount> {
    let (rules, mut unused) = (game.rules(), deciders(game.rules()));
    unused.extend(CAUSES.iter().filter_map(|&(cause, _)| naming(rules, cause)));
    for &(rule, cause) in samples.flat_map(|endings| endings.0.keys()) {
        for used in rule.into_iter().chain(cause.and_then(|cause| naming(rules, cause))) {
            unused.remove(&used);
        }
    }
    unused.into_iter().map(|id| quoted(rules, id, 0)).collect()
}

fn deciders(rules: &Rules) -> BTreeSet<StatementId> {
    let checks = rules.phases.iter().flat_map(|phase| &phase.checks).map(|check| check.statement);
    let rankings = rules.rankings.iter().map(|ranking| ranking.statement);
    checks.chain(rankings).chain(rules.stalemate.map(|(_, statement)| statement)).collect()
}

/// Only the stalemate of the last phase ends a game.
fn naming(rules: &Rules, cause: Stalemate) -> Option<StatementId> {
    cause.statement(rules.phases.last()?)
}

fn quoted(rules: &Rules, id: StatementId, games: u64) -> EndingCount {
    let statement = &rules.statements[id];
    EndingCount { line: statement.line, text: format!("{}{}", statement.headings, statement.text), games }
}

fn unstated(text: &str, games: u64) -> Option<EndingCount> {
    (games > 0).then(|| EndingCount { line: 0, text: text.to_owned(), games })
}
