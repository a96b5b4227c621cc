//! `redscience bench`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::HumanCount;
use serde_json::json;

use super::{Context, Done, Failure, load};
use crate::engine::{Game, State};
use crate::language::english::counted;
use crate::search::length::{LONGEST_GAME, can_be_endless, unfinished_within, what_the_rules_allow};
use crate::search::playouts::{Tally, mean_turns, tally};
use crate::search::simulate;

/// How long a run without a count should take, at least.
const DEFAULT_DURATION: Duration = Duration::from_millis(500);
/// Such a run is given up if one game takes longer.
const LONGEST_PLAYOUT: Duration = Duration::from_secs(3);
/// In a game with Chance, the turns are counted in up to so many more games, which are not timed.
const GAMES_TO_COUNT_TURNS: u64 = 2_000;

/// Time random games or a tree search, on one thread unless --threads is given
#[derive(Args)]
pub(super) struct Bench {
    /// A bundled game or a rule file
    game: PathBuf,
    /// Play N uniformly random games from the start [default: about a second's worth]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    playouts: Option<u64>,
    /// Make one tree search of N simulations from the start
    #[arg(long, value_name = "N", conflicts_with = "playouts", value_parser = clap::value_parser!(u64).range(1..))]
    simulations: Option<u64>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Bench {
    pub fn run(self, context: &Context) -> Done {
        let start = self.changes.game(&self.game)?.start();
        match self.simulations {
            Some(simulations) => self.time_search(&start, simulations, context),
            None => self.time_playouts(&start, context),
        }
    }

    fn time_search(&self, start: &State, simulations: u64, context: &Context) -> Done {
        let seconds = timed(|| simulate(start, simulations, context.seed)).1.as_secs_f64();
        if self.json {
            return context.print_json(&json!({ "seconds": seconds, "simulations": simulations }));
        }
        context.print(&format!(
            "{simulations} simulations in {seconds:.3} s: {:.0} a second\n",
            simulations as f64 / seconds
        ))
    }

    fn time_playouts(&self, start: &State, context: &Context) -> Done {
        let threads = context.threads.unwrap_or(1);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|cause| Failure::usage(format!("cannot start {threads} threads: {cause}")))?;
        if self.playouts.is_none()
            && let Some(moves) = unfinished_within(start.game(), LONGEST_PLAYOUT)
        {
            return Err(too_long(start.game(), moves));
        }
        let mut playouts = self.playouts.unwrap_or(1);
        let (Tally { moves, wins, draws }, seconds) = loop {
            let (counts, time) = pool.install(|| timed(|| tally(start, playouts, context.seed)));
            let counts = counts.ok_or_else(|| too_long(start.game(), LONGEST_GAME))?;
            if self.playouts.is_some() || time >= DEFAULT_DURATION {
                break (counts, time.as_secs_f64());
            }
            playouts *= 2;
        };
        let wins = &wins[..start.game().seats()];
        if self.json {
            let mut fields = json!({
                "seconds": seconds, "playouts": playouts, "moves": moves, "wins": wins, "draws": draws, "threads": threads
            });
            if start.game().chance_seat().is_some() {
                fields["mean_turns"] = mean_turns(start, playouts.min(GAMES_TO_COUNT_TURNS), context.seed).into();
            }
            return context.print_json(&fields);
        }
        let share = |count: u64| format!("{:.1}%", 100.0 * count as f64 / playouts as f64);
        let shares: Vec<String> = wins.iter().copied().map(share).collect();
        context.print(&format!(
            "{playouts} playouts and {moves} moves in {seconds:.3} s on {}\n\
             {:.0} playouts and {:.0} moves a second\nWins by seat: {}. Draws: {}.\n",
            counted(threads, "thread"),
            playouts as f64 / seconds,
            moves as f64 / seconds,
            shares.join(", "),
            share(draws),
        ))
    }
}

fn too_long(game: &Game, moves: u64) -> Failure {
    let when = if moves < LONGEST_GAME { format!(" and {} s", LONGEST_PLAYOUT.as_secs()) } else { String::new() };
    let help = if can_be_endless(game) {
        "`--simulations N` times a search, which cuts its playouts short"
    } else {
        "`--playouts 1` waits for the end"
    };
    Failure::input(format!(
        "cannot time {}: a random game was still going after {} moves{when}, since {}\n  help: {help}",
        game.title(),
        HumanCount(moves),
        what_the_rules_allow(game),
    ))
}

fn timed<R>(work: impl FnOnce() -> R) -> (R, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}
