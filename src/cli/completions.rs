//! `redscience completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::{Arguments, Context, Done};

/// Print a completion script for a shell
#[derive(Args)]
pub(super) struct Completions {
    /// The shell that will read it
    shell: Shell,
}

impl Completions {
    pub fn run(self, context: &Context) -> Done {
        // Only bash goes on to offer files where it has names to offer.
        let offer_games = |argument: Arg| match self.shell {
            Shell::Bash if argument.get_id() == "game" => {
                argument.value_parser(PossibleValuesParser::new(crate::bundled_games())).value_hint(ValueHint::FilePath)
            }
            _ => argument,
        };
        let mut program =
            Arguments::command().mut_args(offer_games).mut_subcommands(|command| command.mut_args(offer_games));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "redscience", &mut script);
        context.print(&String::from_utf8_lossy(&script))
    }
}
