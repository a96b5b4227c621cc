//! `redscience match`.

mod log;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::HumanCount;

use super::contender::ContenderSpec;
use super::context::print_error;
use super::move_arguments::{self, fault_in_from};
use super::{Context, Done, Failure, files, interrupt, load, progress};
use crate::draw::entrant_name;
use crate::engine::{Game, Move};
use crate::language::source;
use crate::search::length::{LONGEST_GAME, move_limit, what_the_rules_allow};
use crate::search::{BotSpec, Bout, Match, Schedule, Standings};
use log::Log;

pub(crate) const USUAL_GAMES: u64 = 100;
/// For players who take a second a move.
const USUAL_SLOW_GAMES: u64 = 10;
const MOST_BYTES_OF_OPENINGS: usize = 1 << 20;

/// Play bots or engines against each other, and rate them
#[derive(Args)]
pub(super) struct Matches {
    /// A bundled game or a rule file
    game: PathBuf,
    /// One for each player, or more for a league: random, easy, medium, hard, mcts:N or engine:COMMAND
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<ContenderSpec>,
    /// How many games to play, in a league at each table [default: 100, or 10 with `hard` or an engine]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Limit how long each thinks about a move
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Start every game after these moves
    #[arg(long, value_name = "MOVES")]
    from: Vec<String>,
    /// Start games from the openings of this file, which has the moves of one on each line
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    openings: Option<PathBuf>,
    /// Write each game to this new file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Matches {
    pub fn run(self, context: &Context) -> Done {
        let game = self.changes.game(&self.game)?;
        let openings = match &self.openings {
            Some(path) => read_openings(&game, path)?,
            None => vec![move_arguments::opening(&game, &self.from).map_err(fault_in_from)?],
        };
        let is_slow =
            |bot: &ContenderSpec| matches!(bot, ContenderSpec::BuiltIn(BotSpec::Hard) | ContenderSpec::Engine(_));
        let usual = if self.bots.iter().any(is_slow) { USUAL_SLOW_GAMES } else { USUAL_GAMES };
        let schedule = Schedule::new(&game, self.bots.len(), openings, self.games, usual).map_err(Failure::usage)?;
        self.bots.iter().try_for_each(|bot| bot.check(&game))?;
        let bots: Vec<String> = self.bots.iter().map(ToString::to_string).collect();
        let log = self.save.as_deref().map(|path| Log::create(path, &game, &bots)).transpose()?;

        let standings = self.play(&game, &schedule, &bots, log.as_ref(), context);
        let saved = log.map_or(Ok(()), Log::finish);
        if self.json {
            context.print_json(&standings.to_json(&bots, context.seed))?;
        } else {
            context.print(&standings.to_text(&game, &bots))?;
        }
        saved
    }

    fn play(
        &self,
        game: &Game,
        schedule: &Schedule,
        bots: &[String],
        log: Option<&Log>,
        context: &Context,
    ) -> Standings {
        let (stop, bar) =
            (&interrupt::stop_on_ctrl_c(), progress::bar(schedule.games(), "[{bar:30}] {pos}/{len} games, {elapsed}"));
        let move_limit = move_limit(game, stop);
        if move_limit < LONGEST_GAME && !stop.is_raised() {
            let (cause, limit) = (what_the_rules_allow(game), HumanCount(move_limit));
            bar.suspend(|| {
                print_error(&format!("{cause}, so a game still going after {limit} moves counts as a draw\n"))
            });
        }
        let movetime = self.movetime.map(|milliseconds| Duration::from_millis(milliseconds.into()));
        let announce = |bout: &Bout| {
            if let Some((seat, reason)) = &bout.forfeit {
                let name = entrant_name(bots, bout.entrants[*seat]);
                bar.suspend(|| print_error(&format!("game {}: {name} {reason}, and loses the game\n", bout.index + 1)));
            }
            // Further games could not be saved either.
            if log.is_some_and(|log| !log.add(bout)) {
                stop.raise();
            }
            bar.inc(1);
        };
        let enter = |entrant: usize, seed| self.bots[entrant].enter(seed, movetime, stop, &context.memory);
        Match { game, schedule, seed: context.seed, move_limit, stop, enter: &enter, announce: &announce }.play()
    }
}

/// Blank lines and those that begin with `#` are passed over.
fn read_openings(game: &Game, path: &Path) -> Result<Vec<Vec<Move>>, Failure> {
    let label = files::label(path);
    let bytes = files::read_up_to(path, MOST_BYTES_OF_OPENINGS).map_err(|error| Failure::unreadable(path, error))?;
    if bytes.len() > MOST_BYTES_OF_OPENINGS {
        return Err(Failure::Input(format!("{label} is too large for a file of openings: the limit is 1 MiB")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut openings = Vec::new();
    for (index, line) in source::lines(&text).into_iter().enumerate() {
        let line = text[line.range()].trim();
        if !line.is_empty() && !line.starts_with('#') {
            let fault = |why| Failure::Input(format!("in line {} of {label}, {why}", index + 1));
            openings.push(move_arguments::opening(game, &[line.to_owned()]).map_err(fault)?);
        }
    }
    if openings.is_empty() { Err(Failure::Input(format!("{label} holds no opening"))) } else { Ok(openings) }
}
