//! Which rules end games, and which never do.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use super::report::EndingCount;
use crate::engine::{Ending, Game, Stalemate, State};
use crate::rules::{Cause, DEFAULT_TURN_LIMIT, Effect, Lull, Rules, Ruling, StatementId};

/// The causes of stalemate, and what to call each where no rule names it.
const CAUSES: [(Stalemate, &str); 8] = [
    (Stalemate::NobodyCanMove, "Nobody can move"),
    (Stalemate::Repetition, "A move is repeated on the same board"),
    (Stalemate::AllPassed, ""),
    (Stalemate::TurnLimit, AT_THE_LIMIT),
    (Stalemate::NoCaptures, ""),
    (Stalemate::BetsMatched, "The bets are matched"),
    (Stalemate::AllFolded, "All but one have folded"),
    (Stalemate::Called, "A rule ends the phase"),
];
pub(super) const AT_THE_LIMIT: &str = "The limit of 10,000 turns is reached";
const _: () = assert!(DEFAULT_TURN_LIMIT == 10_000, "AT_THE_LIMIT names it");

#[derive(Default)]
pub(super) struct Endings {
    /// Games by the rule that gave the outcome and by the cause of the stalemate. Some draws have neither.
    games: BTreeMap<(Option<StatementId>, Option<Stalemate>), u64>,
    /// Those of them in which too many effects were set off. The others are agreed.
    runaways: u64,
}

/// Every cause of the last stalemate, and what to call it where no rule names it.
fn causes(rules: &Rules) -> impl Iterator<Item = (Stalemate, &'static str)> {
    let stated = rules.phases.last().into_iter().flat_map(|phase| (0..=u8::MAX).zip(&phase.stalemates));
    let stated = stated.filter(|(_, rule)| match rule.cause {
        Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => false,
        Cause::Lull(lull) => !lull.draws,
        Cause::Occurs(_) | Cause::CannotMove | Cause::If(_) => true,
    });
    CAUSES.into_iter().chain(stated.map(|(index, _)| (Stalemate::Stated(index), "")))
}

impl Endings {
    pub fn add(&mut self, state: &State) {
        let cause = match state.ending() {
            None => return,
            Some(Ending::Stalemate { cause, .. }) => Some(cause),
            Some(_) => None,
        };
        self.runaways += u64::from(state.ending() == Some(Ending::TooManyEffects));
        *self.games.entry((state.deciding_rule(), cause)).or_default() += 1;
    }

    fn count(&self, fits: impl Fn(Option<StatementId>, Option<Stalemate>) -> bool) -> u64 {
        self.games.iter().filter(|&(&(rule, cause), _)| fits(rule, cause)).map(|(_, games)| games).sum()
    }

    /// By the line of the rule that gave the outcome, or else of the one that caused the stalemate, or else 0.
    pub fn by_line(&self, game: &Game) -> BTreeMap<String, u64> {
        let (rules, mut lines) = (game.rules(), BTreeMap::new());
        for (&(rule, cause), games) in &self.games {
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
            unstated("A draw is agreed", self.count(|rule, cause| rule.is_none() && cause.is_none()) - self.runaways),
            unstated("One move sets off too many effects", self.runaways),
        ];
        stated.chain(unstated.into_iter().flatten()).collect()
    }

    /// Every rule that can cause the last stalemate, and the causes without a rule that came up.
    pub fn by_cause(&self, game: &Game) -> Vec<EndingCount> {
        let entry = |(cause, name)| {
            let games = self.count(|_, found| found == Some(cause));
            naming(game.rules(), cause).map(|id| quoted(game.rules(), id, games)).or_else(|| unstated(name, games))
        };
        causes(game.rules()).filter_map(entry).collect()
    }
}

impl AddAssign for Endings {
    fn add_assign(&mut self, other: Self) {
        self.runaways += other.runaways;
        other.games.into_iter().for_each(|(ending, games)| *self.games.entry(ending).or_default() += games);
    }
}

/// The rules that ended no game of any sample.
pub(super) fn unused<'a>(game: &Game, samples: impl Iterator<Item = &'a Endings>) -> Vec<EndingCount> {
    let (rules, mut unused) = (game.rules(), deciders(game.rules()));
    unused.extend(causes(rules).filter_map(|(cause, _)| naming(rules, cause)));
    // Putting a player out is of use even if it is never the last thing that happens.
    verdicts(rules).filter(|&(ruling, _)| ruling == Ruling::Out).for_each(|(_, id)| _ = unused.remove(&id));
    // So is `Played for`, which gives the score whatever ends the game.
    rules.stake.and(rules.rankings.first()).into_iter().for_each(|ranking| _ = unused.remove(&ranking.statement));
    for &(rule, cause) in samples.flat_map(|endings| endings.games.keys()) {
        for used in rule.into_iter().chain(cause.and_then(|cause| naming(rules, cause))) {
            unused.remove(&used);
        }
    }
    unused.into_iter().map(|id| quoted(rules, id, 0)).collect()
}

/// The checks and the rules that act, with each verdict that they give.
fn verdicts(rules: &Rules) -> impl Iterator<Item = (Ruling, StatementId)> {
    let checks = rules.checks().map(|check| (check.ruling, check.statement));
    let deeds =
        rules.reactions().flat_map(|reaction| reaction.effects.iter().map(|deed| (&deed.effect, reaction.statement)));
    checks.chain(
        deeds.filter_map(|(effect, id)| if let Effect::Rule(ruling) = *effect { Some((ruling, id)) } else { None }),
    )
}

fn deciders(rules: &Rules) -> BTreeSet<StatementId> {
    let counts = rules.phases.iter().flat_map(|phase| &phase.stalemates);
    let draws = counts.filter(|rule| matches!(rule.cause, Cause::Lull(Lull { draws: true, .. })));
    let rankings = rules.rankings.iter().map(|ranking| ranking.statement);
    let others = draws.filter_map(|rule| rule.statement).chain(rankings).chain(rules.stalemate.map(|(_, id)| id));
    verdicts(rules).map(|(_, id)| id).chain(others).collect()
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
