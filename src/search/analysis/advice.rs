//! Changes to a game's rules. Each is tried before it is advised.

use super::balance::{Balance, LEAST_GAMES, balance};
use super::budget::{Analysis, Guess, Part};
use super::report::Sample;
use super::sample::Tally;
use crate::engine::Game;
use crate::language::english::extra_points;
use crate::language::source::capitalized;
use crate::rules::{Ownership, POINT};
use crate::search::BotSpec;
use crate::search::length::{ENDLESS_GAME, most_moves};
use crate::search::statistics::share;

const SWAP: &str = "Option to swap";
const TURN_LIMIT: &str = "Stalemate after 200 turns";
const MOST_GAMES: u64 = 400;
/// A change has helped if it halves the lead, and leaves less than this share of the games.
const SMALL_LEAD: f64 = 0.2;
/// Extra points are tried in halves, up to so many.
const MOST_HALVES: i64 = 512;
/// How many numbers of extra points get a full test.
const FULL_TESTS: usize = 2;

/// What came of trying to make a game of two seats even.
pub(super) enum Advice {
    /// A change, in words that follow `try`, and the games that were played with it.
    Helps { change: String, sample: Box<Sample> },
    /// The kinds of change that were tried, if any.
    InVain(Vec<&'static str>),
}

/// A limit on turns, if the file takes it and it makes every game short.
pub(super) fn turn_limit(game: &Game) -> Option<&'static str> {
    let longest = most_moves(&game.with_line(TURN_LIMIT)?);
    (longest < most_moves(game) && longest <= ENDLESS_GAME).then_some(TURN_LIMIT)
}

/// Plays the game with changes that work against the seat that leads in `uneven`, and with the same bot.
pub(super) fn try_out(analysis: &Analysis, uneven: &Sample, leader: usize) -> Advice {
    let (game, rules) = (analysis.game, analysis.game.rules());
    let is_duel = rules.players == 2 && rules.ownership == Ownership::Assigned && !rules.swap && !rules.chaos;
    let (Ok(bot), true) = (uneven.bot.parse(), is_duel) else { return Advice::InVain(Vec::new()) };
    let mut tests = Tests { analysis, bot, leader, first_lead: lead(uneven, leader), in_vain: Vec::new() };
    // Random players seldom swap, and a given position is as a rule past the first turn.
    let swapping = (leader == 0 && bot != BotSpec::Random && game.first_position().is_none())
        .then(|| game.with_line(SWAP))
        .flatten();
    if let Some(sample) = swapping.and_then(|swapping| tests.play(&swapping, Part::Advice, bot)) {
        if tests.is_even(&sample) {
            return Advice::Helps { change: format!("`{SWAP}`"), sample: sample.into() };
        }
        tests.in_vain.push("the swap");
    }
    tests.try_points().unwrap_or(Advice::InVain(tests.in_vain))
}

/// By what share of the games a seat is ahead of the other.
fn lead(sample: &Sample, seat: usize) -> f64 {
    share(sample.wins[seat], sample.games) - share(sample.wins[seat ^ 1], sample.games)
}

struct Tests<'a> {
    analysis: &'a Analysis<'a>,
    bot: BotSpec,
    leader: usize,
    first_lead: f64,
    in_vain: Vec<&'static str>,
}

impl Tests<'_> {
    /// `None` if too few games were finished to tell anything.
    fn play(&self, variant: &Game, part: Part, bot: BotSpec) -> Option<Sample> {
        let skill = Guess::new();
        let analysis = self.analysis.of_variant(variant, &skill);
        let tally = analysis.run(part, 0, MOST_GAMES, &|worker, tally: &mut Tally| tally.add_game(worker, bot, 0)).sum;
        let least = if part == Part::Advice { LEAST_GAMES } else { 1 };
        Some(tally.summary(variant, bot))
            .filter(|sample| sample.games >= least && 4 * sample.unfinished <= sample.games)
    }

    fn is_even(&self, sample: &Sample) -> bool {
        lead(sample, self.leader).abs() < SMALL_LEAD.min(self.first_lead / 2.0)
            && !matches!(balance(sample, &self.analysis.payoffs), Balance::Uneven { .. })
    }

    /// Finds with a quicker bot where the lead turns, and then tests that number and its neighbor in full.
    fn try_points(&mut self) -> Option<Advice> {
        let (game, rules) = (self.analysis.game, self.analysis.game.rules());
        let points_help = !rules.rankings.is_empty() && rules.rankings.iter().all(|it| it.most == it.wins);
        let has_points = rules.extra_points.iter().any(|&points| points != 0);
        if !points_help || !has_points && game.with_line(&self.points_rule(1)?).is_none() {
            return None;
        }
        let mut halves = self.find_turning_point()?;
        for _ in 0..FULL_TESTS {
            let sample = self.play(&self.with_points(halves), Part::Advice, self.bot)?;
            if self.is_even(&sample) {
                let change = match self.points_rule(halves) {
                    None => "doing without the extra points".to_owned(),
                    Some(rule) if has_points => format!("`{rule}` in place of the extra points so far"),
                    Some(rule) => format!("`{rule}`"),
                };
                return Some(Advice::Helps { change, sample: sample.into() });
            }
            halves += if lead(&sample, self.leader) > 0.0 { 1 } else { -1 };
            if halves == 0 {
                break;
            }
        }
        self.in_vain.push("extra points");
        None
    }

    /// How many more half points for the trailing seat come nearest to even. The number doubles until the lead turns,
    /// and then the gap is halved.
    fn find_turning_point(&mut self) -> Option<i64> {
        let quick = match self.bot {
            BotSpec::Mcts(simulations) => BotSpec::Mcts((simulations / 4).max(8)),
            BotSpec::Steady(work) => BotSpec::Steady(work.div_ceil(4)),
            other => other,
        };
        // The most that left the leader ahead, and the fewest that did not, each with the size of the lead.
        let (mut too_few, mut enough) = ((0, f64::INFINITY), None);
        loop {
            let halves = match enough {
                None if too_few.0 >= MOST_HALVES => {
                    self.in_vain.push("extra points");
                    return None;
                }
                None => (2 * too_few.0).max(2),
                Some((halves, size)) if halves == too_few.0 + 1 => {
                    return Some(if size < too_few.1 { halves } else { too_few.0 });
                }
                Some((halves, _)) => (too_few.0 + halves) / 2,
            };
            match lead(&self.play(&self.with_points(halves), Part::Points, quick)?, self.leader) {
                lead if lead > 0.0 => too_few = (halves, lead),
                lead => enough = Some((halves, -lead)),
            }
        }
    }

    /// The color that gets extra points and how many, once the trailing seat has so many more halves than now.
    fn points(&self, halves: i64) -> (usize, i64) {
        let (now, trailing) = (&self.analysis.game.rules().extra_points, self.leader ^ 1);
        let points = ((now[trailing] - now[self.leader]).div_euclid(POINT / 2) + halves) * (POINT / 2);
        if points >= 0 { (trailing, points) } else { (self.leader, -points) }
    }

    fn with_points(&self, halves: i64) -> Game {
        let ((color, points), mut all) = (self.points(halves), vec![0; 2]);
        all[color] = points;
        self.analysis.game.with_extra_points(all)
    }

    /// `None` if nobody gets any.
    fn points_rule(&self, halves: i64) -> Option<String> {
        let (color, points) = self.points(halves);
        let name = capitalized(self.analysis.game.rules().colors[color].name());
        (points > 0).then(|| format!("{name} gets {}", extra_points(points)))
    }
}
