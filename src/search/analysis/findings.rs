//! Puts a report into plain words. Nothing is said unless a whole confidence interval bears it out.

use indicatif::HumanCount;

use super::advice::{self, Advice};
use super::balance::{Balance, LEAST_GAMES, balance};
use super::budget::{Analysis, Part};
use super::endings::AT_THE_LIMIT;
use super::report::{Luck, Report, Rung, Sample, seat_name};
use crate::engine::{Game, Verdict};
use crate::language::source::{capitalized, excerpt, listed};
use crate::search::length::{can_be_endless, what_the_rules_allow};
use crate::search::statistics::{interval, share};

/// `has_value` says whether the game is of a kind that the solver takes. Advice is tried out here, which takes a while.
pub(super) fn of(report: &Report, analysis: &Analysis, has_value: bool) -> Vec<String> {
    let game = analysis.game;
    let mut findings = Vec::from_iter(perfect_play(report, game).filter(|_| has_value));
    // The more skilful sample comes first.
    let mut samples: Vec<&Sample> = report.self_play.iter().chain([&report.main]).collect();
    samples.retain(|sample| sample.games >= LEAST_GAMES);
    let Some(&best) = samples.first() else {
        findings.extend(too_few_games(report, analysis));
        return findings;
    };
    findings.extend(fairness(report, &samples, analysis));
    findings.extend(scores(best));
    findings.extend(decisiveness(best));
    findings.extend(samples.iter().find_map(|sample| dragging(sample, game)));
    findings.extend(report.luck.as_ref().and_then(luck));
    if analysis.is_for_stakes() {
        findings.extend(
            super::luck::gain(analysis).map(|(bot, (mean, error))| {
                format!("Against random play, {bot} scores {mean:+.2} ± {error:.2} a game.")
            }),
        );
    } else {
        findings.extend(depth(report).filter(|_| report.luck.as_ref().is_none_or(|luck| luck.bot.is_some())));
    }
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

fn too_few_games(report: &Report, analysis: &Analysis) -> Vec<String> {
    let reason = if report.interrupted { "The analysis was stopped" } else { "Too few games were finished" };
    let mut findings = vec![format!("{reason} before the numbers could show more.")];
    let ran_out_of_time = !report.interrupted && analysis.deadline(Part::Main).is_some();
    if ran_out_of_time || report.main.unfinished > 0 {
        let (cause, choices) = (what_the_rules_allow(analysis.game), HumanCount(analysis.usual_branching));
        findings.push(format!("A game takes too long: {cause}, with about {choices} to choose from at each move."));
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

/// `random games`, or `games played by mcts:512`.
fn games_of(sample: &Sample) -> String {
    if sample.bot == "random" { "random games".to_owned() } else { format!("games played by {}", sample.bot) }
}

fn perfect_play(report: &Report, game: &Game) -> Option<String> {
    if let Some(expected) = report.expected {
        let first = seat_name(game, 0);
        return Some(match game.start().scores() {
            Some(_) => format!("With perfect play {first} can expect a score of {expected:.2}."),
            None => {
                format!("With perfect play {first} wins {:.1}% of the games, a draw counting half.", 100.0 * expected)
            }
        });
    }
    let seat = game.start().seat()?;
    let Some(value) = report.value() else {
        let unknown = "The solver did not finish, so one seat may have a forced win that these games do not show. \
                       `redscience solve` searches for longer.";
        let alone = "The solver did not finish. `redscience solve` searches for longer.";
        return Some(if game.seats() == 1 { alone } else { unknown }.to_owned());
    };
    Some(match value {
        Verdict::Draw => "With perfect play the game is a draw.".to_owned(),
        Verdict::Win if game.seats() == 1 => "The game can be won.".to_owned(),
        Verdict::Loss if game.seats() == 1 => "The game cannot be won.".to_owned(),
        Verdict::Win => format!("With perfect play {} wins.", seat_name(game, seat)),
        Verdict::Loss => format!("With perfect play {} loses.", seat_name(game, seat)),
    })
}

fn fairness(report: &Report, samples: &[&Sample], analysis: &Analysis) -> Vec<String> {
    let (game, payoffs) = (analysis.game, analysis.payoffs);
    let wins = |sample: &Sample, seat: usize| percent(sample.wins[seat], sample.games);
    if payoffs.player_count() == 1 {
        let rates = samples.iter().map(|sample| format!("{} of {}", wins(sample, 0), games_of(sample)));
        return vec![format!("The player wins {}.", listed(rates, "and"))];
    }
    let (mut findings, mut is_settled) = (Vec::new(), false);
    for sample in samples {
        let games = games_of(sample);
        match balance(sample, &payoffs) {
            Balance::Uneven { leader, last } => {
                let (name, other) = (capitalized(&seat_name(game, leader)), seat_name(game, last));
                // What weaker players show is no reason to change a game that stronger ones find even.
                let favoring = if game.start().seat() == Some(leader) { Verdict::Win } else { Verdict::Loss };
                let is_contradicted = sample.bot == "random" && report.value().is_some_and(|value| value != favoring);
                let advice = (!is_settled && !is_contradicted).then(|| advice::try_out(analysis, sample, leader));
                let advice = advice.map(tried).unwrap_or_default();
                findings.push(format!(
                    "{name} wins {} of {games}, and {other} {}{advice}.",
                    wins(sample, leader),
                    wins(sample, last)
                ));
                is_settled = true;
            }
            Balance::Even => {
                let rates = listed((0..payoffs.player_count()).map(|seat| wins(sample, seat)), "and");
                findings.push(match report.value() {
                    Some(Verdict::Win | Verdict::Loss) => {
                        format!("The forced win does not show in {games}: the seats win {rates}.")
                    }
                    Some(Verdict::Draw) | None => format!("The seats are about even in {games}: they win {rates}."),
                });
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

/// What came of trying to even the game, as the end of a sentence.
fn tried(advice: Advice) -> String {
    let won = |sample: &Sample| {
        let rates = listed(sample.wins.iter().map(|&wins| percent(wins, sample.games)), "and");
        format!("the seats won {rates} of {} such games", HumanCount(sample.games))
    };
    match advice {
        Advice::Helps { change, sample } => format!(": try {change}, with which {}", won(&sample)),
        Advice::InVain(changes) if changes.is_empty() => String::new(),
        Advice::InVain(changes) => format!(". Trying {} did not make the seats even", listed(changes, "and")),
    }
}

fn scores(sample: &Sample) -> Option<String> {
    let means = listed(sample.scores.as_ref()?.iter().map(|mean| format!("{mean:.2}")), "and");
    Some(format!(
        "The mean score in {} is {means}. The other figures count wins, whatever their margin; `redscience match` \
         compares bots by their scores.",
        games_of(sample)
    ))
}

fn decisiveness(sample: &Sample) -> Option<String> {
    let (games, draws, [low, high]) = (games_of(sample), percent(sample.draws, sample.games), sample.draw_interval);
    if 2 * sample.unfinished > sample.draws {
        None
    } else if sample.draws == 0 && sample.wins.iter().all(|&wins| wins == 0) {
        Some(format!("Nobody won any of the {games}."))
    } else if low > 0.5 {
        Some(format!("The game is drawish: {draws} of {games} are drawn."))
    } else if high < 0.2 {
        Some(format!("The game is decisive: {draws} of {games} are drawn."))
    } else {
        None
    }
}

fn dragging(sample: &Sample, game: &Game) -> Option<String> {
    let at_limit = sample.stalemates.iter().filter(|cause| cause.line == 0 && cause.text == AT_THE_LIMIT);
    let endless = sample.unfinished + at_limit.map(|cause| cause.games).sum::<u64>();
    (interval(share(endless, sample.games), sample.games)[0] > 0.02).then(|| {
        let (part, games) = (percent(endless, sample.games), games_of(sample));
        let cause =
            if can_be_endless(game) { format!(", since {}", what_the_rules_allow(game)) } else { String::new() };
        let advice = advice::turn_limit(game).map(|line| format!(" Try a limit, as in `{line}`.")).unwrap_or_default();
        format!("Play drags on: {part} of {games} had to be cut off{cause}.{advice}")
    })
}

fn luck(luck: &Luck) -> Option<String> {
    let Some(bot) = &luck.bot else {
        return Some(format!("It is all luck: nobody had a choice in any of {} games.", HumanCount(luck.games)));
    };
    let [share, low, high] = [luck.share, luck.interval[0], luck.interval[1]].map(|share| 100.0 * share);
    (luck.games >= LEAST_GAMES).then(|| {
        format!("Luck decides {share:.0}% ({low:.0} to {high:.0}) of the games between {bot} and random play.")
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
