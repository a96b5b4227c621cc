//! `redscience learn`.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::HumanCount;
use serde_json::{Value, json};

use super::context::print_error;
use super::{Context, Done, Failure, cache, files, interrupt, load, progress};
use crate::draw::{plot, wrap};
use crate::engine::Game;
use crate::search::Stop;
use crate::search::practice::{Course, Milestone, Practice};

const LONGEST: f64 = 7.0 * 24.0 * 3600.0;
const TICK: Duration = Duration::from_millis(100);

/// Make the `hard` bot stronger at a game, by having it play itself
#[derive(Args)]
pub(super) struct Learn {
    /// A bundled game or a rule file
    game: PathBuf,
    /// How long to practise
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("give a number of seconds above 0 and up to {LONGEST}"))
}

impl Learn {
    pub fn run(self, context: &Context) -> Done {
        let (game, stop) = (self.changes.game(&self.game)?, interrupt::stop_on_ctrl_c());
        let mut practice = Practice::new(&game, &context.memory, context.seed, &stop).map_err(|why| {
            let help =
                "practice is for two rivals, or more with dice, who see everything and shuffle nothing; `hard` plays other games without it";
            Failure::input(format!("cannot practise {}: {why}\n  help: {help}", game.title()))
        })?;
        let folder = cache::folder().map_or_else(|| "a cache".to_owned(), |folder| files::label(&folder));
        let course = self.follow(&mut practice, &stop);
        let kept = practice.keep(&context.memory);
        if let Err(error) = &kept {
            print_error(&format!(
                "warning: what was learned cannot be kept in {folder}: {}\n  help: set REDSCIENCE_CACHE to a folder that you can write to\n",
                files::cause(error)
            ));
        }
        if self.json {
            return context.print_json(&as_json(&course, kept.is_ok(), stop.is_raised()));
        }
        let place = kept.map(|()| format!("Kept in {folder}\n")).unwrap_or_default();
        context.print(&(as_text(&game, &course, context) + &place))
    }

    /// Takes the course, under a progress bar.
    fn follow(&self, practice: &mut Practice, stop: &Stop) -> Course {
        let (start, bar) =
            (Instant::now(), progress::bar(self.seconds.as_millis() as u64, "[{bar:30}] {elapsed} {msg}"));
        let ((alive, ended), bar) = (mpsc::channel::<()>(), &bar);
        thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                    bar.set_position(start.elapsed().as_millis() as u64);
                }
            });
            let course = practice.course(self.seconds, stop, &mut |milestone| {
                bar.set_message(format!("{} games, {:+} Elo", HumanCount(milestone.games), milestone.score.elo().0));
            });
            drop(alive);
            course
        })
    }
}

fn as_json(course: &Course, is_kept: bool, was_interrupted: bool) -> Value {
    let (elo, error) = course.gain.map_or((0, 0), |gain| gain.elo());
    let point = |&Milestone { time, games, score }: &Milestone| {
        let (elo, error) = score.elo();
        json!({ "seconds": time.as_millis() as f64 / 1e3, "games": games, "elo": elo, "elo_error": error })
    };
    json!({
        "games": course.games,
        "elo": elo,
        "elo_error": error,
        "total_games": course.all_games,
        "ratings": course.milestones.iter().map(point).collect::<Value>(),
        "kept": is_kept,
        "interrupted": was_interrupted,
    })
}

fn as_text(game: &Game, course: &Course, context: &Context) -> String {
    let mut text = format!("{}: {} games of practice", game.title(), HumanCount(course.games));
    text += &if course.all_games > course.games {
        format!(", {} in all\n", HumanCount(course.all_games))
    } else {
        "\n".into()
    };
    if !course.milestones.is_empty() {
        let points = course.milestones.iter().map(|it| (it.time.as_secs_f64(), it.score.elo().0));
        text += &format!("\n{}\n", plot(&points.collect::<Vec<_>>(), "Elo", "s", context.medium.width));
    }
    let verdict = match course.gain.map(|gain| (gain.elo(), HumanCount(gain.games))) {
        Some(((elo, error), games)) => {
            format!("`hard` is now {elo:+} ± {error} Elo over the bot that it began as, by {games} quick games.")
        }
        None if course.milestones.is_empty() => "There was no time to rate it, so `hard` plays as before.".to_owned(),
        None => "It did not clearly beat the bot that it began as, so `hard` plays as before.".to_owned(),
    };
    text + &wrap(&verdict, context.medium)
}
