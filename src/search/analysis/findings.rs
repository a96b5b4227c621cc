//! Puts a report into plain words. Nothing is said unless a whole confidence interval bears it out.

use super::report::{Report, Rung, Sample, seat_name};
use crate::engine::{Game, Verdict};
use crate::language::source::{capitalized, excerpt, listed};
use crate::rules::Ownership;
use crate::search::statistics::{interval, share};
use crate::search::tree::Stakes;

/// Fewer games than this show nothing.
const LEAST_GAMES: u64 = 20;
/// Of the games that two sides do not share, the leader must take more than this for the game to be called unfair,
const UNFAIR: f64 = 0.55;
/// and less than this for it to be called even.
const EVEN: f64 = 0.62;

pub(super) fn of(report: &Report, game: &Game) -> Vec<String> {
    // The more skilful sample comes first.
    let mut samples: Vec<&Sample> = report.self_play.iter().chain([&report.main]).collect();
    samples.retain(|sample| sample.games >= LEAST_GAMES);
    let Some(&best) = samples.first() else {
        let reason = if report.interrupted { "The analysis was stopped" } else { "Too few games were finished" };
        return perfect_play(report, game)
            .into_iter()
            .chain([format!("{reason} before the numbers could show more.")])
            .collect();
    };
    let mut findings: Vec<String> = perfect_play(report, game).into_iter().collect();
    findings.extend(fairness(report, &samples, game));
    findings.extend(decisiveness(best));
    findings.extend(samples.iter().find_map(|sample| dragging(sample)));
    findings.extend(depth(report));
    findings.extend(opening(report));
    let games: u64 = report.main.games + report.self_play.as_ref().map_or(0, |sample| sample.games);
    if !report.unused_rules.is_empty() {
        let quoted =
            report.unused_rules.iter().take(5).map(|rule| format!("`{}` (line {})", excerpt(&rule.text), rule.line));
        let more = report.unused_rules.len().checked_sub(5).filter(|&more| more > 0).map(|more| format!("{more} more"));
        findings.push(format!("{} never ended any of the {games} games.", listed(quoted.chain(more), "and")));
    }
    findings
}

fn percent(part: u64, whole: u64) -> String {
    // Only all and none are 100% and 0%.
    match 100.0 * share(part, whole) {
        value if value < 0.5 && part > 0 => "under 1%".to_owned(),
        value if value >= 99.5 && part < whole => "over 99%".to_owned(),
        value => format!("{value:.0}%"),
    }
}

/// `random games`, or `games between mcts:512 bots`.
fn games_of(sample: &Sample) -> String {
    if sample.bot == "random" { "random games".to_owned() } else { format!("games played by {}", sample.bot) }
}

fn perfect_play(report: &Report, game: &Game) -> Option<String> {
    let (value, seat) = (report.value()?, game.start().seat()?);
    Some(match value {
        Verdict::Draw => "With perfect play the game is a draw.".to_owned(),
        Verdict::Win if game.seats() == 1 => "The game can be won.".to_owned(),
        Verdict::Loss if game.seats() == 1 => "The game cannot be won.".to_owned(),
        Verdict::Win => format!("With perfect play {} wins.", seat_name(game, seat)),
        Verdict::Loss => format!("With perfect play {} loses.", seat_name(game, seat)),
    })
}

/// How the sides of a sample compare.
#[derive(Clone, Copy, PartialEq)]
enum Balance {
    /// The seat that wins most does clearly better than the one that wins least.
    Uneven {
        leader: usize,
        last: usize,
    },
    Even,
    Unclear,
}

fn balance(sample: &Sample, stakes: &Stakes) -> Balance {
    let seats = 0..stakes.player_count();
    let leader = seats.clone().rev().max_by_key(|&seat| sample.wins[seat]).unwrap_or(0);
    let last = seats.min_by_key(|&seat| sample.wins[seat]).unwrap_or(0);
    let (most, least) = (sample.wins[leader], sample.wins[last]);
    let (low, high) = interval(share(most, most + least), most + least);
    // A lead in a handful of games that were not drawn is no unfairness.
    if low > UNFAIR && share(most - least, sample.games) > 0.1 {
        Balance::Uneven { leader, last }
    } else if high < EVEN {
        Balance::Even
    } else {
        Balance::Unclear
    }
}

fn fairness(report: &Report, samples: &[&Sample], game: &Game) -> Vec<String> {
    let stakes = Stakes::of(game);
    let wins = |sample: &Sample, seat: usize| percent(sample.wins[seat], sample.games);
    if stakes.player_count() == 1 {
        let rates = samples.iter().map(|sample| format!("{} of {}", wins(sample, 0), games_of(sample)));
        return vec![format!("The player wins {}.", listed(rates, "and"))];
    }
    let (mut findings, mut is_settled) = (Vec::new(), false);
    for sample in samples {
        let games = games_of(sample);
        match balance(sample, &stakes) {
            Balance::Uneven { leader, last } => {
                let (name, other) = (capitalized(&seat_name(game, leader)), seat_name(game, last));
                // What weaker players show is no reason to change a game that stronger ones find even.
                let favoring = if leader == 0 { Verdict::Win } else { Verdict::Loss };
                let is_contradicted = sample.bot == "random" && report.value().is_some_and(|value| value != favoring);
                let advice = remedy(game, leader).filter(|_| !is_settled && !is_contradicted);
                let advice = advice.map(|advice| format!(": try {advice}")).unwrap_or_default();
                findings.push(format!(
                    "{name} wins {} of {games}, and {other} {}{advice}.",
                    wins(sample, leader),
                    wins(sample, last)
                ));
                is_settled = true;
            }
            Balance::Even => {
                let rates = listed((0..stakes.player_count()).map(|seat| wins(sample, seat)), "and");
                findings.push(format!("The seats are about even in {games}: they win {rates}."));
                is_settled = true;
            }
            Balance::Unclear => {}
        }
    }
    if findings.is_empty() {
        findings.push("Too few games were won to tell whether a seat has the advantage.".to_owned());
    }
    findings
}

/// A sentence that this game may take, and that works against the leading seat.
fn remedy(game: &Game, leader: usize) -> Option<String> {
    let rules = game.rules();
    let is_duel = rules.players == 2 && rules.ownership == Ownership::Assigned && !rules.swap && !rules.chaos;
    let may_swap = rules.phases.len() == 1 && !game.has_secrets() && rules.phases[0].plays.iter().all(|&plays| plays);
    let trailing = capitalized(rules.colors.get(leader ^ 1).filter(|_| is_duel)?.name());
    let points_help = !rules.rankings.is_empty() && rules.rankings.iter().all(|ranking| ranking.most == ranking.wins);
    if leader == 0 && may_swap {
        Some("`Option to swap`".to_owned())
    } else if points_help && rules.extra_points[leader] > 0 {
        Some(format!("giving {} fewer extra points", capitalized(rules.colors[leader].name())))
    } else if points_help {
        Some(format!("giving {trailing} more, as in `{trailing} gets 1.5 extra points`"))
    } else {
        None
    }
}

fn decisiveness(sample: &Sample) -> Option<String> {
    let (games, draws, [low, high]) = (games_of(sample), percent(sample.draws, sample.games), sample.draw_interval);
    if sample.draws == 0 && sample.wins.iter().all(|&wins| wins == 0) {
        Some(format!("Nobody won any of the {games}."))
    } else if low > 0.5 {
        Some(format!("The game is drawish: {draws} of {games} are drawn."))
    } else if high < 0.2 {
        Some(format!("The game is decisive: {draws} of {games} are drawn."))
    } else {
        None
    }
}

fn dragging(sample: &Sample) -> Option<String> {
    let at_limit = sample.stalemates.iter().filter(|cause| cause.line == 0 && cause.text.contains("limit"));
    let endless = sample.unfinished + at_limit.map(|cause| cause.games).sum::<u64>();
    (interval(share(endless, sample.games), sample.games).0 > 0.02).then(|| {
        let (part, games) = (percent(endless, sample.games), games_of(sample));
        format!("Play drags on: {part} of {games} had to be cut off. Try a limit, as in `Stalemate after 200 turns`.")
    })
}

fn depth(report: &Report) -> Option<String> {
    let told = |rung: &Rung| format!("{} scores {:.0}% against {}", rung.bot, 100.0 * rung.score, rung.against);
    let gains = |rung: &&Rung| rung.interval[0] > 0.5 && !rung.is_flat();
    let Some(top) = report.ladder.last() else {
        return (!report.interrupted).then(|| "Games are too long to test whether thinking helps.".to_owned());
    };
    Some(match report.ladder.iter().rfind(gains) {
        Some(rung) if std::ptr::eq(rung, top) && report.ladder.len() == 1 => format!("Thinking pays: {}.", told(top)),
        Some(rung) if std::ptr::eq(rung, top) => {
            format!("More thinking wins more, as far as was tested: {}.", told(top))
        }
        Some(rung) if top.is_flat() => {
            format!("Thinking pays only so far: {}, but {}.", told(rung), told(top))
        }
        Some(rung) => format!("Thinking pays: {}. Above that, there were too few games to tell.", told(rung)),
        None if report.ladder.iter().all(Rung::is_flat) => {
            format!(
                "Thinking makes little difference, up to {}: no bot does much better than the one below it.",
                top.bot
            )
        }
        None => "There were too few games to tell whether thinking helps.".to_owned(),
    })
}

fn opening(report: &Report) -> Option<String> {
    let [best, worst] = report.best_and_worst()?.map(|moves| moves.first().copied());
    let (best, worst) = (best?, worst?);
    (best.interval[0] - worst.interval[1] > 0.05).then(|| {
        let [high, low] = [best, worst].map(|first_move| 100.0 * first_move.score);
        format!(
            "The first move matters: in random games {} scores {high:.0}% and {} only {low:.0}%.",
            best.notation, worst.notation
        )
    })
}
