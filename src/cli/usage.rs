//! Reads the arguments, and helps with a wrong call.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use super::context::{choose_color, printable};
use super::load::{LoadError, RuleFile};
use super::{Arguments, Failure};

pub(super) const FORMS: &str = "redscience [GAME] [OPTIONS]\n       redscience <COMMAND> [ARGUMENTS]";

pub(super) const EXAMPLES: &str = "\
Examples:
  redscience studio                         choose, play and write games in a browser
  redscience connect-four --vs easy         play against a bot
  redscience show tic-tac-toe > my.rules    start a game of your own
  redscience my.rules                       play it";

/// The arguments, or the exit code once help or an error has been printed.
pub(super) fn parse(words: &[OsString]) -> Result<Arguments, u8> {
    let error =
        match Arguments::command().try_get_matches_from(words).and_then(|found| Arguments::from_arg_matches(&found)) {
            Ok(arguments) => return Ok(arguments),
            Err(error) => error,
        };
    // What could be read still says how to color the message, and whether a command was misspelt.
    let partial = Arguments::command().ignore_errors(true).disable_help_flag(true).try_get_matches_from(words).ok();
    if let Some(partial) = &partial {
        if let Ok(Some(&color)) = partial.try_get_one("color") {
            choose_color(color);
        }
        let first_word = partial.try_get_one::<PathBuf>("game").ok().flatten();
        if let Some(Err(unknown @ LoadError::Unknown { .. })) =
            first_word.filter(|_| error.kind() == ErrorKind::UnknownArgument).map(|word| RuleFile::find(word))
        {
            return Err(unknown_first_word(unknown).report());
        }
    }
    let is_harmless = words.iter().map(|word| word.to_string_lossy()).all(|word| printable(&word) == word);
    let text = if is_harmless { error.render().ansi().to_string() } else { printable(&error.to_string()) };
    let _ = match error.use_stderr() {
        true => anstream::stderr().write_all(text.as_bytes()),
        false => anstream::stdout().write_all(text.as_bytes()),
    };
    Err(if error.use_stderr() { 2 } else { 0 })
}

/// The first word may have been meant as a command, too.
pub(super) fn unknown_first_word(error: LoadError) -> Failure {
    match error {
        LoadError::Unknown { name, mut nearest, .. } => {
            nearest.splice(0..0, nearest_commands(&name));
            LoadError::Unknown { name, nearest, sought: "command, game or file" }.into()
        }
        other => other.into(),
    }
}

fn nearest_commands(name: &Path) -> Vec<String> {
    let wanted: String = name.to_string_lossy().to_lowercase().chars().take(32).collect();
    let is_near = |command: &&str| {
        strsim::damerau_levenshtein(command, &wanted) <= wanted.len().div_ceil(4).min(2)
            || wanted.len() >= 3 && command.starts_with(&wanted)
    };
    let program = Arguments::command();
    let names = program.get_subcommands().flat_map(|command| command.get_name_and_visible_aliases());
    names.chain(["help"]).filter(is_near).map(str::to_owned).collect()
}
