//! `redscience GAME`, `redscience play`, `redscience run` and `redscience resume`: games at the keyboard.

mod bots;
mod commands;
mod keeper;
mod keyboard;
mod room;
mod rule_file;
mod session;

use std::path::{Path, PathBuf};

use clap::Args;

use super::context::print_error;
use super::load::{self, LoadError, RuleFile};
use super::move_arguments::{self, fault_in_from};
use super::{Context, Done, Failure, replay, usage};
use crate::DEFAULT_RULES;
use crate::play::{Roster, SetUpError, Sitting, check_flip};
use bots::Bots;
use keeper::Keeper;
use rule_file::Followed;
use session::Session;

const POINTER: &str = "More games: `redscience list`. Everything else: `redscience --help`.\n";

/// Who plays, and from where.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Options of play")]
pub(super) struct Options {
    /// A person's name or a BOT, once for each place; places left over are people
    #[arg(long = "player", value_name = "WHO")]
    players: Vec<String>,
    /// Seat the players as listed, not in an order drawn for each game
    #[arg(long)]
    in_order: bool,
    /// Start after these moves
    #[arg(long, value_name = "MOVES")]
    from: Vec<String>,
    #[command(flatten)]
    changes: load::GameOptions,
    #[command(flatten)]
    common: CommonOptions,
}

/// What new and resumed games have in common.
#[derive(Args, Default, PartialEq)]
struct CommonOptions {
    /// Play against a BOT: random, easy, medium, hard, mcts:N or engine:COMMAND
    #[arg(long, value_name = "BOT")]
    vs: Option<String>,
    /// Limit how long bots and hints think about a move
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Keep a record in this new file, brought up to date after every move
    #[arg(long, value_name = "RECORD")]
    save: Option<PathBuf>,
    /// Draw the board from the other side
    #[arg(long)]
    flip: bool,
}

/// Play a game, as `redscience GAME` does
#[derive(Args)]
pub(super) struct Play {
    /// A bundled game or a rule file [default: tic-tac-toe]
    game: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

/// Play a rule file, whatever its name
#[derive(Args)]
pub(super) struct Run {
    /// The rule file [default: the rules of tic-tac-toe]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

/// Go on with a game in a record, and keep the record up to date
#[derive(Args)]
pub(super) struct Resume {
    #[command(flatten)]
    record: replay::RecordedGame,
    #[command(flatten)]
    options: CommonOptions,
}

/// Plays a bundled game or a rule file.
pub(super) fn named_game(name: Option<&Path>, options: Options, context: &Context) -> Done {
    start(name.map(RuleFile::find).transpose().map_err(usage::unknown_first_word)?, options, context)
}

impl Play {
    pub fn run(self, context: &Context) -> Done {
        start(self.game.as_deref().map(RuleFile::find).transpose()?, self.options, context)
    }
}

impl Run {
    pub fn run(self, context: &Context) -> Done {
        // A file that is not there is at fault as input, whatever it is called.
        let read = |path: &Path| match RuleFile::find_file_first(path) {
            Err(LoadError::Unknown { .. }) => RuleFile::read(path),
            found => found,
        };
        start(self.file.as_deref().map(read).transpose()?, self.options, context)
    }
}

fn start(file: Option<RuleFile>, options: Options, context: &Context) -> Done {
    let Options { players, in_order, from, changes, common: CommonOptions { vs, movetime, save, flip } } = options;
    let listed = players.iter().map(|who| bots::player(who)).collect::<Result<_, _>>()?;
    vs.as_deref().map(bots::check).transpose()?;

    let pointer = if file.is_none() { POINTER } else { "" };
    let mut file = file.unwrap_or_else(|| RuleFile::embedded("tic-tac-toe", DEFAULT_RULES));
    let (game, followed) = Followed::open(&mut file, changes)?;
    if flip {
        check_flip(&game).map_err(Failure::usage)?;
    }
    let moves = move_arguments::play_moves(&mut game.start(), &from).map_err(fault_in_from)?;
    let written: Vec<String> = moves.into_iter().map(|made| game.notation(made)).collect();
    let (roster, opening) =
        (Roster { listed, opponent: vs, in_order }, written.iter().map(String::as_str).collect::<Vec<_>>());
    let sitting = Sitting::new(&game, roster, &opening, context.seed).map_err(|error| match error {
        SetUpError::TooManyPlayers(message) => Failure::Usage(message),
        SetUpError::IllegalOpening(message) => fault_in_from(message),
    })?;
    bots::check_engines(&sitting.table, sitting.table.game())?;
    let mut keeper = Keeper::default();
    if let Some(path) = save {
        keeper.keep(path, &sitting)?;
    }
    rule_file::introduce(&game, &file, from.is_empty(), context)?;
    Session::new(sitting, followed, Bots::new(movetime, &context.memory), keeper, context).run(pointer, flip)
}

impl Resume {
    pub fn run(self, context: &Context) -> Done {
        let CommonOptions { vs, movetime, save, flip } = self.options;
        vs.as_deref().map(bots::check).transpose()?;
        let (mut sitting, bytes) = self.record.open()?;
        if flip {
            check_flip(sitting.table.game()).map_err(Failure::usage)?;
        }
        sitting.substitute_bots(|recorded| match &vs {
            Some(bot) => bot.clone(),
            None if bots::is_built_in(recorded) => recorded.to_owned(),
            None => {
                print_error(
                    "note: a record never starts a program, so `hard` stands in for its engine; --vs names another\n",
                );
                "hard".to_owned()
            }
        });
        bots::check_engines(&sitting.table, sitting.table.game())?;
        let mut keeper = Keeper::default();
        keeper.adopt(self.record.path, bytes);
        if let Some(path) = save {
            keeper.keep(path, &sitting)?;
        }
        Session::new(sitting, None, Bots::new(movetime, &context.memory), keeper, context).run("", flip)
    }
}
