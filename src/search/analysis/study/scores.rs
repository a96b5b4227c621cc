//! By how much games are won, and whether a lead lasts.

use serde::{Deserialize, Serialize};

use super::Kept;
use crate::engine::{Game, State, Verdict};
use crate::language::title_of;
use crate::rules::{Check, Condition, Fact, Measure, POINT, Ruling, StatementId};
use crate::search::analysis::budget::Analysis;
use crate::search::statistics::{Takings, interval, rounded, share};
use crate::search::tree::Payoffs;

const MOST_BINS: i64 = 11;
/// A bot takes a side to lead if its prospects are so far from even.
const CLEAR_LEAD: f32 = 0.05;

/// The first seat's final score less that of its best rival, counted so that more is better.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Margins {
    /// What is counted, as the screen calls it.
    pub measure: String,
    pub mean: f64,
    pub error: f64,
    /// The mean distance between the best side and the next, whichever they are.
    pub mean_gap: f64,
    pub bins: Vec<MarginBin>,
}

/// The games with a margin of `from` to `to`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarginBin {
    pub from: f64,
    pub to: f64,
    pub games: u64,
}

/// The games in which one side led after half of the moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HalfTime {
    /// What it led in. There is nothing where the bot was the judge.
    pub measure: Option<String>,
    pub games: u64,
    /// The share of them that it lost.
    pub lost: f64,
    pub interval: [f64; 2],
}

/// A count by which games are decided.
#[derive(Clone, Copy, PartialEq)]
struct Yardstick {
    measure: Measure,
    is_more_better: bool,
    has_extra_points: bool,
}

impl Yardstick {
    /// What the game is played for, or else the count that decided most of these games.
    fn of(game: &Game, games: &[&Kept]) -> Option<Self> {
        let rules = game.rules();
        if let Some(stake) = rules.stake {
            return Some(Self { measure: stake.measure, is_more_better: !stake.fewest, has_extra_points: true });
        }
        let ranked = rules.rankings.iter().map(|it| {
            (it.statement, Self { measure: it.measure, is_more_better: it.most == it.wins, has_extra_points: true })
        });
        let raced = rules.checks().filter_map(Self::of_race);
        let all: Vec<(StatementId, Self)> = ranked.chain(raced).collect();
        let deciders: Vec<StatementId> = games.iter().filter_map(|kept| kept.deciding_rule).collect();
        let decided = |it: Self| deciders.iter().filter(|&&rule| all.contains(&(rule, it))).count();
        all.iter().map(|&(_, it)| it).find(|&it| 2 * decided(it) > deciders.len())
    }

    /// That of a check which any player meets by getting enough of something.
    fn of_race(check: &Check) -> Option<(StatementId, Self)> {
        let measure = match &check.condition {
            Condition::Captured(_) => Measure::Captures,
            Condition::AllFinished => Measure::Finished,
            Condition::Holds(test) if !test.negated => match test.facts[..] {
                [Fact::Has { next: false, measure, count }] if count.most == i64::MAX => measure,
                _ => return None,
            },
            _ => return None,
        };
        let is_more_better = match check.ruling {
            Ruling::Wins => true,
            Ruling::Loses => false,
            Ruling::Draws | Ruling::WinsFor(_) | Ruling::Out => return None,
        };
        check.only_for.is_none().then_some((check.statement, Self { measure, is_more_better, has_extra_points: false }))
    }

    /// By side, in units of [`POINT`]. A side has the number of its first seat.
    fn read(self, state: &State, payoffs: &Payoffs) -> Vec<i64> {
        let of_seat = |seat| {
            let player = state.player_in(seat);
            let extra = if self.has_extra_points { 0 } else { state.game().extra_points_of(player) };
            (state.score(self.measure, player) - extra) * if self.is_more_better { 1 } else { -1 }
        };
        let partner = |seat| state.game().partner_of(seat).filter(|_| !matches!(self.measure, Measure::Team(_)));
        (0..sides(payoffs)).map(|seat| of_seat(seat) + partner(seat).map_or(0, of_seat)).collect()
    }
}

fn sides(payoffs: &Payoffs) -> usize {
    payoffs.player_count() / payoffs.side_of(0).count_ones() as usize
}

/// The scores of the games, at half-time and at the end.
pub(super) struct Scoreboard<'a> {
    analysis: &'a Analysis<'a>,
    yardstick: Option<Yardstick>,
    /// By game, and then by side. They stay empty without a yardstick.
    halves: Vec<Vec<i64>>,
    ends: Vec<Vec<i64>>,
}

impl<'a> Scoreboard<'a> {
    pub fn new(analysis: &'a Analysis<'a>, games: &[&Kept]) -> Self {
        let yardstick = Yardstick::of(analysis.game, games).filter(|_| sides(&analysis.payoffs) > 1);
        Self { analysis, yardstick, halves: Vec::new(), ends: Vec::new() }
    }

    /// Takes in those two positions of the next game.
    pub fn add(&mut self, [half, end]: &[State; 2]) {
        if let Some(yardstick) = self.yardstick {
            self.halves.push(yardstick.read(half, &self.analysis.payoffs));
            self.ends.push(yardstick.read(end, &self.analysis.payoffs));
        }
    }

    pub fn summary(self, games: &[&Kept]) -> (Option<Margins>, Option<HalfTime>) {
        let Self { analysis: Analysis { game, payoffs, .. }, yardstick, halves, ends } = self;
        let name = yardstick.map(|it| title_of(game.rules(), it.measure));
        let margins = name.clone().and_then(|name| margins(name, ends));
        // Whoever has bet least so far does not lead.
        let by_count = name.filter(|_| !game.has_betting()).and_then(|name| {
            // A later swap hands the lead to the other seat.
            let is_settled = |kept: &Kept| kept.length / 2 >= 2 || !game.has_swap();
            let leaders = games.iter().zip(&halves).map(|(kept, half)| sole_leader(half).filter(|_| is_settled(kept)));
            half_time(games, Some(name), leaders)
        });
        let has_a_judge = sides(payoffs) == 2 && !payoffs.has_stake;
        let by_opinion = || half_time(games, None, games.iter().map(|kept| favorite(kept)));
        (margins, by_count.or_else(|| has_a_judge.then(by_opinion).flatten()))
    }
}

/// Which of two sides the bot took to lead at half-time.
fn favorite(kept: &Kept) -> Option<usize> {
    let (seat, prospects) = kept.opinion.filter(|(_, prospects)| (prospects - 0.5).abs() >= CLEAR_LEAD)?;
    Some((seat % 2) ^ usize::from(prospects < 0.5))
}

fn sole_leader(scores: &[i64]) -> Option<usize> {
    let best = scores.iter().max()?;
    let first = scores.iter().position(|score| score == best);
    first.filter(|_| first == scores.iter().rposition(|score| score == best))
}

/// `None` unless a quarter of the games have a leader.
fn half_time(
    games: &[&Kept],
    measure: Option<String>,
    leaders: impl Iterator<Item = Option<usize>>,
) -> Option<HalfTime> {
    let verdicts: Vec<Verdict> =
        games.iter().zip(leaders).filter_map(|(kept, leader)| Some(kept.outcome.verdict(leader?))).collect();
    let led = verdicts.len() as u64;
    let lost = share(verdicts.iter().filter(|&&verdict| verdict == Verdict::Loss).count() as u64, led);
    let interval = interval(lost, led).map(rounded);
    (4 * verdicts.len() >= games.len()).then(|| HalfTime { measure, games: led, lost: rounded(lost), interval })
}

fn margins(measure: String, ends: Vec<Vec<i64>>) -> Option<Margins> {
    let points = |units: i64| units as f64 / POINT as f64;
    let (mut leads, mut lead, mut gap) = (Vec::new(), Takings::default(), Takings::default());
    for mut scores in ends {
        let own = scores[0] - scores[1..].iter().max()?;
        scores.sort_unstable_by(|a, b| b.cmp(a));
        leads.push(own);
        lead += Takings::of(Some(points(own)));
        gap += Takings::of(Some(points(scores[0] - scores[1])));
    }
    let ((mean, error), least, most) = (lead.estimate()?, *leads.iter().min()?, *leads.iter().max()?);
    // Bins begin and end on margins that can occur, as only even ones may.
    let step = leads.iter().fold(0, |step, lead| common_divisor(step, lead - least)).max(1);
    let width = ((most - least) / step / MOST_BINS + 1) * step;
    let bin = |index: i64| {
        let from = least + index * width;
        let to = most.min(from + width - step);
        let games = leads.iter().filter(|lead| (from..=to).contains(lead)).count() as u64;
        MarginBin { from: points(from), to: points(to), games }
    };
    let bins = (0..=(most - least) / width).map(bin).collect();
    Some(Margins { measure, mean, error, mean_gap: gap.estimate()?.0, bins })
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
