//! `redscience analyze`.

use std::path::PathBuf;

use clap::Args;

use super::contender::ContenderSpec;
use super::{Context, Done, Failure, interrupt, load, progress};
use crate::search::analysis::{AnalysisOptions, analyze};

const STEPS: u64 = 100;

/// Report whether a game is fair, decisive and deep
#[derive(Args)]
pub(super) struct Analyze {
    /// A bundled game or a rule file
    game: PathBuf,
    /// How many games the main sample has [default: up to 100,000, as time allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Who plays the main sample: random, easy, medium, hard or mcts:N
    #[arg(long, value_name = "BOT", default_value = "random")]
    bot: ContenderSpec,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Analyze {
    pub fn run(self, context: &Context) -> Done {
        let ContenderSpec::BuiltIn(bot) = self.bot else {
            return Err(Failure::usage(
                "analyze needs a built-in bot, since an engine's moves neither repeat from a seed nor fit a budget of \
                 work\n  help: `redscience match` plays engines",
            ));
        };
        let game = self.changes.game(&self.game)?;
        let bar = progress::bar(STEPS, "[{bar:30}] {elapsed} {msg}");
        let options = AnalysisOptions::new().played_by(bot).seed(context.seed).stop_on(interrupt::stop_on_ctrl_c());
        let options = self.games.into_iter().fold(options, AnalysisOptions::games).on_progress(move |task, done| {
            // The ladder's rungs each count from the start of its stretch.
            let step = (done * STEPS as f64) as u64;
            if step > bar.position() || step == 0 {
                bar.set_position(step);
                bar.set_message(task);
            }
        });
        let report = analyze(&game, &options);
        // The options hold the bar, which has to go before the report comes.
        drop(options);
        if self.json {
            context.print_json(&serde_json::to_value(&report).map_err(Failure::input)?)
        } else {
            context.print(&report.render(&game, context.medium))
        }
    }
}
