//! The command line: arguments, files, prompts and exit codes. Each subcommand has a file.

mod analyze;
mod background;
mod bench;
pub(crate) mod cache;
mod compare;
mod completions;
pub(crate) mod contender;
mod context;
mod eval;
mod explain;
mod failure;
mod files;
mod fmt;
mod interrupt;
mod learn;
mod lint;
mod list;
pub(crate) mod load;
mod lsp;
pub(crate) mod matches;
pub(crate) mod move_arguments;
mod moves;
mod perft;
mod play;
mod progress;
mod questions;
mod reference;
mod replay;
mod show;
mod solve;
mod studio;
mod ugi;
mod usage;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

use context::{Context, GlobalOptions};
use failure::{Done, Failure};

/// Write a board, dice or card game in plain English, then play it, check it, solve it and measure it
#[derive(Parser)]
#[command(name = "redscience", bin_name = "redscience", version, override_usage = usage::FORMS)]
#[command(after_help = usage::EXAMPLES)]
struct Arguments {
    /// The game to play: a name from `redscience list`, or a rule file [default: tic-tac-toe]
    game: Option<PathBuf>,
    #[command(flatten)]
    options: play::Options,
    #[command(flatten)]
    global: GlobalOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Studio(studio::StudioCommand),
    Play(play::Play),
    Run(play::Run),
    Resume(play::Resume),
    List(list::List),
    Show(show::Show),
    Explain(explain::Explain),
    #[command(visible_alias = "check")]
    Lint(lint::Lint),
    Fmt(fmt::Fmt),
    Reference(reference::Reference),
    Moves(moves::Moves),
    Perft(perft::Perft),
    Replay(replay::Replay),
    Analyze(analyze::Analyze),
    Compare(compare::Compare),
    Match(matches::Matches),
    Ugi(ugi::Ugi),
    Solve(solve::Solve),
    Eval(eval::Eval),
    Learn(learn::Learn),
    Bench(bench::Bench),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
}

impl Command {
    fn run(self, context: &Context) -> Done {
        match self {
            Self::Studio(command) => command.run(context),
            Self::Play(command) => command.run(context),
            Self::Run(command) => command.run(context),
            Self::Resume(command) => command.run(context),
            Self::List(command) => command.run(context),
            Self::Show(command) => command.run(context),
            Self::Explain(command) => command.run(context),
            Self::Lint(command) => command.run(context),
            Self::Fmt(command) => command.run(context),
            Self::Reference(command) => command.run(context),
            Self::Moves(command) => command.run(context),
            Self::Perft(command) => command.run(context),
            Self::Replay(command) => command.run(context),
            Self::Analyze(command) => command.run(context),
            Self::Compare(command) => command.run(context),
            Self::Match(command) => command.run(context),
            Self::Ugi(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Eval(command) => command.run(context),
            Self::Learn(command) => command.run(context),
            Self::Bench(command) => command.run(context),
            Self::Lsp(command) => command.run(context),
            Self::Completions(command) => command.run(context),
        }
    }
}

/// Runs the `redscience` command and returns its exit code. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let words: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let run = || match usage::parse(&words) {
        Ok(arguments) => dispatch(arguments).map_or_else(Failure::report, |()| 0),
        Err(exit_code) => exit_code,
    };
    // There a main thread has a stack of 1 MiB.
    if cfg!(windows) { background::on_a_full_stack(run) } else { run() }
}

fn dispatch(Arguments { game, options, global, command }: Arguments) -> Done {
    let context = Context::new(global)?;
    match command {
        None => play::named_game(game.as_deref(), options, &context),
        Some(command) if game.is_none() && options == play::Options::default() => command.run(&context),
        Some(_) => Err(Failure::usage("the command comes first, as in `redscience moves GAME`")),
    }
}
