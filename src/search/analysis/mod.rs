//! Measures a game's design: whether it is fair, decisive and deep.
//!
//! Each part has a budget of work, not of time, and each game a seed of its own. So a report repeats on any machine.

mod advice;
mod balance;
mod budget;
mod cost;
mod endings;
mod exact;
mod findings;
mod first_moves;
mod ladder;
mod luck;
mod options;
mod report;
mod sample;
mod study;
#[cfg(test)]
mod tests;

pub(crate) use balance::LEAST_GAMES;
use budget::{Analysis, Guess, Part, Worker};
pub use options::AnalysisOptions;
pub use report::Report;

pub(crate) use report::{EndingCount, FirstMove, Sample, seat_name};
use sample::Tally;
pub(crate) use study::Study;

use super::BotSpec;
use crate::engine::Game;

/// Without a number of games, the main sample has so many if its budget allows.
const USUAL_GAMES: u64 = 100_000;
const SELF_PLAY_GAMES: u64 = 1_000;

/// Plays a game many times over on the current thread pool, and reports on it. It takes up to about ten seconds,
/// unless the options ask for more games or a slower bot.
///
/// ```
/// use redscience::{AnalysisOptions, Game, Verdict, analyze};
///
/// let game = Game::bundled("hexapawn").unwrap();
/// let report = analyze(&game, &AnalysisOptions::new().games(1_000).seed(1));
/// assert_eq!(report.wins().iter().sum::<u64>() + report.draws(), 1_000);
/// assert_eq!(report.value(), Some(Verdict::Loss));
/// println!("{}", report.to_text(&game));
/// ```
pub fn analyze(game: &Game, options: &AnalysisOptions) -> Report {
    let skill = Guess::new();
    let analysis = Analysis::new(game, options, &skill);
    let show = |draft: &Report| options.reader.iter().filter(|_| !analysis.stop.is_raised()).for_each(|it| it(draft));
    let main = main_sample(&analysis, options);
    let mut report = Report {
        main: main.summary(game, options.bot),
        self_play: None,
        players: analysis.payoffs.player_count(),
        study: None,
        unused_rules: Vec::new(),
        first_moves: Vec::new(),
        ladder: Vec::new(),
        value: None,
        expected: None,
        luck: None,
        findings: Vec::new(),
        seed: analysis.seed,
        interrupted: false,
    };
    show(&report);

    let exact = exact::solve_start(&analysis);
    report.value = exact.as_ref().and_then(|exact| exact.value).map(|value| value.to_string());
    report.expected = exact.as_ref().and_then(|exact| exact.expected);
    report.first_moves = first_moves::measure(&analysis, exact.as_ref());
    show(&report);

    let is_all_luck = game.has_luck() && main.games > 0 && !main.had_a_choice && analysis.usual_choices == 0;
    let ladder = if is_all_luck { ladder::Ladder::default() } else { ladder::climb(&analysis) };
    let level = if is_all_luck { None } else { ladder.level_for_self_play(&analysis) };
    report.ladder = ladder.rungs;
    show(&report);

    let self_play = level.map(|bot| (bot, self_play(&analysis, bot)));
    let tallies = std::iter::once(&main).chain(self_play.as_ref().map(|(_, tally)| tally));
    report.unused_rules = endings::unused(game, tallies.map(|tally| &tally.endings));
    let self_play = self_play.filter(|(_, tally)| tally.games > 0);
    report.self_play = self_play.as_ref().map(|(bot, tally)| tally.summary(game, *bot));
    let mut samples = self_play.iter().map(|(bot, tally)| (*bot, tally)).chain([(options.bot, &main)]);
    report.study = samples.find_map(|(bot, tally)| study::of(&analysis, &bot.to_string(), &tally.kept));
    report.interrupted = analysis.stop.is_raised();
    show(&report);

    if game.has_luck() && !analysis.is_for_stakes() {
        report.luck = if is_all_luck { Some(luck::total(main.games)) } else { luck::measure(&analysis) };
    }
    report.findings = findings::of(&report, &analysis, exact.is_some());
    report.interrupted = analysis.stop.is_raised();
    report
}

fn main_sample(analysis: &Analysis, options: &AnalysisOptions) -> Tally {
    let play = |worker: &mut Worker, tally: &mut Tally| tally.add_game(worker, options.bot, study::MOST_GAMES);
    match options.games {
        Some(games) => analysis.run_exactly(Part::Main, games, &play),
        None => analysis.run(Part::Main, 0, USUAL_GAMES, &play).sum,
    }
}

fn self_play(analysis: &Analysis, bot: BotSpec) -> Tally {
    let play = |worker: &mut Worker, tally: &mut Tally| tally.add_game(worker, bot, study::MOST_GAMES);
    analysis.run(Part::SelfPlay, 0, SELF_PLAY_GAMES, &play).sum
}
