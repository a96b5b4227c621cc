//! Holds the reports on several variants of a game against each other.

mod variants;

use serde_json::{Value, json};

use super::analysis::{AnalysisOptions, LEAST_GAMES, Report, Sample, analyze};
use super::statistics::{Z, lead_error, rounded, share};
use crate::engine::Verdict;
use crate::language::source::{excerpt, listed};
pub(crate) use variants::{BadVariants, MOST_VARIANTS, Variant, variants};

/// How many of the variants that may be as fair as the fairest are named.
const RIVALS_NAMED: usize = 4;
/// A gap in wins that nobody would call fair.
const WIDE_GAP: f64 = 0.2;

pub(crate) struct Comparison {
    pub rows: Vec<Row>,
    /// Whether the variants are judged by their self-play, and not by their main samples.
    is_by_self_play: bool,
    /// Whether they are judged by what they are played for, and not by wins.
    pub is_by_scores: bool,
}

pub(crate) struct Row {
    pub name: String,
    pub report: Report,
    /// There is none for a lone player, or from too few games.
    pub gap: Option<Gap>,
    pub is_fairest: bool,
    /// Whether it is the fairest, or luck could be all that parts it from that.
    pub may_be_fairest: bool,
}

/// How far the best seat is ahead of the worst: in its share of the wins, or in its mean score.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub size: f64,
    pub error: f64,
}

impl Gap {
    fn of(sample: &Sample, players: usize, is_by_scores: bool) -> Option<Self> {
        let players = Some(players.min(sample.wins.len())).filter(|&it| it > 1 && sample.games >= LEAST_GAMES)?;
        let (size, error) = if is_by_scores {
            let seats = || sample.scores.iter().flatten().zip(sample.score_errors.iter().flatten()).take(players);
            let (best, worst) =
                (seats().max_by(|a, b| a.0.total_cmp(b.0))?, seats().min_by(|a, b| a.0.total_cmp(b.0))?);
            // One seat's gain is as a rule the other's loss, so their errors add up.
            (best.0 - worst.0, best.1 + worst.1)
        } else {
            let (&most, &least) = (sample.wins[..players].iter().max()?, sample.wins[..players].iter().min()?);
            (share(most - least, sample.games), lead_error(most, least, sample.games))
        };
        Some(Self { size: rounded(size), error: rounded(error) })
    }
}

/// Analyzes one variant after another, and leaves out those that an interruption has spoilt. `options_for` is given the index
/// of each as its turn comes.
pub(crate) fn compare(variants: &[Variant], mut options_for: impl FnMut(usize) -> AnalysisOptions) -> Comparison {
    let reports =
        variants.iter().enumerate().map(|(index, it)| (it.name.clone(), analyze(&it.game, &options_for(index))));
    Comparison::of(reports.take_while(|(_, report)| !report.interrupted).collect())
}

impl Comparison {
    pub fn of(reports: Vec<(String, Report)>) -> Self {
        let has_self_play = |report: &Report| {
            report.main.bot == "random" && report.self_play.as_ref().is_some_and(|it| it.games >= LEAST_GAMES)
        };
        let is_by_self_play = reports.iter().all(|(_, report)| has_self_play(report));
        let is_by_scores = reports.iter().all(|(_, report)| report.main.score_errors.is_some());
        let mut comparison = Self { rows: Vec::new(), is_by_self_play, is_by_scores };
        for (name, report) in reports {
            let gap = Gap::of(comparison.sample(&report), report.players, is_by_scores);
            comparison.rows.push(Row { name, report, gap, is_fairest: false, may_be_fairest: false });
        }
        comparison.mark_the_fairest();
        comparison
    }

    /// The games by which a variant is judged.
    pub fn sample<'a>(&self, report: &'a Report) -> &'a Sample {
        report.self_play.as_ref().filter(|_| self.is_by_self_play).unwrap_or(&report.main)
    }

    fn mark_the_fairest(&mut self) {
        let gaps: Vec<(usize, Gap)> =
            self.rows.iter().enumerate().filter_map(|(at, row)| Some((at, row.gap?))).collect();
        let Some(&(fairest, least)) =
            gaps.iter().min_by(|a, b| a.1.size.total_cmp(&b.1.size)).filter(|_| gaps.len() > 1)
        else {
            return;
        };
        // The least of many is the more likely to have been lucky.
        let caution = (1.0 + 2.0 * ((gaps.len() - 1) as f64).ln() / (Z * Z)).sqrt();
        self.rows[fairest].is_fairest = true;
        for (at, gap) in gaps {
            self.rows[at].may_be_fairest = gap.size - least.size <= caution * gap.error.hypot(least.error);
        }
    }

    /// A gap as people read it.
    pub fn figure(&self, amount: f64) -> String {
        if self.is_by_scores { format!("{amount:.2}") } else { format!("{:.1}%", 100.0 * amount) }
    }

    /// Which variant is the fairest and how sure that is, in plain sentences.
    pub fn findings(&self) -> Vec<String> {
        let Some((fairest, gap)) = self.rows.iter().find_map(|row| Some((row, row.gap.filter(|_| row.is_fairest)?)))
        else {
            return vec![format!(
                "No variant is named the fairest: that takes two with several players and {LEAST_GAMES} games each."
            )];
        };
        let quoted = |row: &Row| format!("`{}`", excerpt(&row.name));
        let (sample, size) = (self.sample(&fairest.report), self.figure(gap.size));
        let unit = if self.is_by_scores { "in their mean scores" } else { "of the games" };
        let rivals: Vec<&Row> = self.rows.iter().filter(|row| row.may_be_fairest && !row.is_fairest).collect();
        let more = (rivals.len() > RIVALS_NAMED).then(|| format!("{} more", rivals.len() - RIVALS_NAMED));
        let named = listed(rivals.iter().take(RIVALS_NAMED).map(|row| quoted(row)).chain(more), "and");
        let mut findings = vec![
            format!("The fairest is {}: its best seat and its worst are {size} {unit} apart.", quoted(fairest)),
            match rivals[..] {
                [] => "Luck does not explain its lead over any of the others.".to_owned(),
                _ => format!("The difference may be luck: {named} could be as fair."),
            },
        ];
        if !self.is_by_scores && gap.size - gap.error > WIDE_GAP {
            findings.push("Even that is far from fair.".to_owned());
        }
        let draws = share(sample.draws, sample.games);
        if draws > 0.5 {
            findings.push(format!("It owes that to its draws, which are {:.0}% of its games.", 100.0 * draws));
        }
        if let Some(value @ (Verdict::Win | Verdict::Loss)) = fairest.report.value() {
            findings.push(format!("With perfect play it is still a {value} for whoever moves first."));
        }
        // Where nobody has a choice, the luck has no bot.
        if sample.bot == "random" && fairest.report.luck.as_ref().is_none_or(|luck| luck.bot.is_some()) {
            findings.push("These are random games. Players who think may find another variant fairer.".to_owned());
        }
        findings
    }

    /// For each variant, its name, its report and its place in the comparison.
    pub fn to_json(&self) -> Vec<Value> {
        let line = |row: &Row| {
            let mut line = json!({
                "variant": row.name,
                "judged_by": if self.is_by_self_play { "self_play" } else { "main" },
                "gap": row.gap.map(|gap| gap.size),
                "gap_error": row.gap.map(|gap| gap.error),
                "fairest": row.is_fairest,
                "may_be_fairest": row.may_be_fairest,
            });
            if let (Some(line), Value::Object(report)) = (line.as_object_mut(), json!(row.report)) {
                line.extend(report);
            }
            line
        };
        self.rows.iter().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;

    #[test]
    fn a_forced_win_of_the_second_seat_is_not_given_to_the_first() {
        let game = Game::bundled("tic-tac-toe").unwrap().beginning_at("x2/oo1/xx1 o 0 3").unwrap();
        let report = analyze(&game, &AnalysisOptions::new().games(50).seed(1));
        let findings = Comparison::of(vec![("a".into(), report.clone()), ("b".into(), report)]).findings().concat();
        assert!(findings.contains("still a win for whoever moves first"), "{findings}");
    }
}
