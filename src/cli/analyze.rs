//! `redscience analyze`.

use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;

use super::contender::ContenderSpec;
use super::{Context, Done, Failure, files, interrupt, load, progress};
use crate::play::Sitting;
use crate::search::analysis::{AnalysisOptions, analyze};

/// The steps of a progress bar for one analysis.
pub(super) const STEPS: u64 = 100;

/// Report whether a game is fair, decisive and deep
#[derive(Args)]
pub(super) struct Analyze {
    /// A bundled game or a rule file
    game: PathBuf,
    #[command(flatten)]
    sample: MainSample,
    /// Write a typical game to this new file, as a record for `replay` and the studio
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

/// The games with which an analysis begins.
#[derive(Args)]
pub(super) struct MainSample {
    /// How many games the main sample has [default: up to 100,000, as time allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Who plays the main sample: random, easy, medium, hard or mcts:N
    #[arg(long, value_name = "BOT", default_value = "random")]
    bot: ContenderSpec,
}

impl MainSample {
    pub fn options(&self, context: &Context) -> Result<AnalysisOptions, Failure> {
        let ContenderSpec::BuiltIn(bot) = self.bot else {
            return Err(Failure::usage(
                "an analysis needs a built-in bot, since an engine's moves neither repeat from a seed nor fit a budget \
                 of work\n  help: `redscience match` plays engines",
            ));
        };
        Ok(self
            .games
            .into_iter()
            .fold(AnalysisOptions::new().played_by(bot).seed(context.seed), AnalysisOptions::games))
    }
}

/// The options of an analysis that moves the bar on by [`STEPS`] from `start`.
pub(super) fn watched(options: AnalysisOptions, bar: &ProgressBar, start: u64) -> AnalysisOptions {
    let bar = bar.clone();
    options.on_progress(move |task, done| {
        // The ladder's rungs each count from the start of its stretch.
        let step = start + (done * STEPS as f64) as u64;
        if step > bar.position() || step == start {
            bar.set_position(step);
            bar.set_message(task);
        }
    })
}

impl Analyze {
    pub fn run(self, context: &Context) -> Done {
        let (options, game) = (self.sample.options(context)?, self.changes.game(&self.game)?);
        if let Some(path) = &self.save {
            files::check_free(path).map_err(|error| Failure::unsaved(path, &error))?;
        }
        let report = {
            let bar = progress::bar(STEPS, "[{bar:30}] {elapsed} {msg}");
            analyze(&game, &watched(options.stop_on(interrupt::stop_on_ctrl_c()), &bar, 0))
        };
        let saved = self.save.iter().try_for_each(|path| {
            let none = || Failure::input("the report has no typical game to save");
            files::create(path, &Sitting::typical_record(&game, &report).ok_or_else(none)?)
                .map_err(|error| Failure::unsaved(path, &error))
        });
        if self.json {
            context.print_json(&serde_json::to_value(&report).map_err(Failure::input)?)?;
        } else {
            context.print(&report.render(&game, context.medium))?;
        }
        saved
    }
}
