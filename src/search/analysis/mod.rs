//! Measures a game's design: whether it is fair, decisive and deep.
//!
//! Each part has a budget of work, not of time, and each game a seed of its own. So a report repeats on any machine.

mod budget;
mod cost;
mod endings;
mod findings;
mod first_moves;
mod ladder;
mod options;
mod report;
mod sample;
#[cfg(test)]
mod tests;

use budget::{Lab, Part};
pub use options::AnalysisOptions;
pub use report::Report;
pub(crate) use report::{EndingCount, FirstMove, Sample, seat_name};
use sample::Tally;

use super::BotSpec;
use super::solver::{SolveOptions, solve};
use crate::engine::Game;

/// Without a number of games, the main sample has so many if its budget allows.
const USUAL_GAMES: u64 = 100_000;
const SELF_PLAY_GAMES: u64 = 1_000;
/// The solver gets about a second.
const POSITIONS_TO_SOLVE: u64 = 1_500_000;
const MEGABYTES_TO_SOLVE: usize = 64;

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
    let lab = Lab::new(game, options);
    let main = main_sample(&lab, options);
    let mut first_moves = first_moves::measure(&lab);
    let ladder = ladder::climb(&lab);
    let self_play = ladder.level_for_self_play(&lab).map(|bot| (bot, self_play(&lab, bot)));

    lab.announce(Part::Solver, 0.0);
    let limits = SolveOptions::new().all_moves(true).node_limit(POSITIONS_TO_SOLVE).memory_limit(MEGABYTES_TO_SOLVE);
    let solution =
        (!lab.stop.is_raised()).then(|| solve(&game.start(), &limits.stop_on(lab.stop.clone())).ok()).flatten();
    solution.iter().for_each(|solution| first_moves::add_values(&mut first_moves, game, solution));

    let tallies = || std::iter::once(&main).chain(self_play.as_ref().map(|(_, tally)| tally));
    let mut report = Report {
        main: main.summary(game, options.bot),
        self_play: self_play
            .as_ref()
            .filter(|(_, tally)| tally.games > 0)
            .map(|(bot, tally)| tally.summary(game, *bot)),
        unused_rules: endings::unused(game, tallies().map(|tally| &tally.endings)),
        first_moves,
        ladder: ladder.rungs,
        value: solution.and_then(|solution| solution.value()).map(|value| value.to_string()),
        findings: Vec::new(),
        seed: lab.seed,
        interrupted: lab.stop.is_raised(),
    };
    report.findings = findings::of(&report, game);
    report
}

fn main_sample(lab: &Lab, options: &AnalysisOptions) -> Tally {
    let play = |trial: &mut budget::Trial, tally: &mut Tally| tally.add_game(trial, options.bot);
    match options.games {
        Some(games) => lab.run_exactly(Part::Main, games, &play),
        None => lab.run(Part::Main, 0, USUAL_GAMES, &play).total,
    }
}

fn self_play(lab: &Lab, bot: BotSpec) -> Tally {
    lab.run(Part::SelfPlay, 0, SELF_PLAY_GAMES, &|trial, tally: &mut Tally| tally.add_game(trial, bot)).total
}
