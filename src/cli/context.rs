//! The options that every command takes, and the way to the screen.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use clap::Args;

use super::{Done, Failure, cache};
use crate::draw::Medium;
use crate::engine::Random;
use crate::language::{self, Diagnostic, source};
use crate::search::practice::Memory;

#[derive(Args)]
#[command(next_help_heading = "General options")]
pub(super) struct GlobalOptions {
    /// When to use color; `auto` also follows NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// Make everything random repeat exactly
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to think on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// What a command needs besides its own arguments. `--threads` sizes rayon's global pool.
pub(super) struct Context {
    /// `--seed`, or else a fresh one.
    pub seed: u64,
    /// `--threads`, if it was given.
    pub threads: Option<usize>,
    /// What standard output is like.
    pub medium: Medium,
    /// What `hard` has learned.
    pub memory: Arc<Memory>,
}

impl Context {
    pub fn new(options: GlobalOptions) -> Result<Self, Failure> {
        choose_color(options.color);
        if let Some(threads) = options.threads.map(usize::from) {
            let built = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            // An error without a cause only says that this process has its pool already.
            if let Some(cause) = built.as_ref().err().and_then(std::error::Error::source) {
                return Err(Failure::usage(format!("cannot start {threads} threads: {cause}")));
            }
        }
        let size = io::stdout().is_terminal().then(terminal_size::terminal_size).flatten();
        let width = size.map_or(Medium::PLAIN.width, |(width, _)| width.0.into());
        let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let symbols = color && size.is_some() && has_chess_symbols();
        Ok(Self {
            seed: options.seed.unwrap_or_else(Random::fresh_seed),
            threads: options.threads.map(usize::from),
            medium: Medium { color, symbols, width, height: size.map(|(_, height)| height.0.into()) },
            memory: cache::memory(),
        })
    }

    /// Writes to standard output at once. Styles are dropped where color is off.
    pub fn print(&self, text: &str) -> Done {
        let mut out = anstream::stdout().lock();
        Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
    }

    /// Writes one line of JSON to standard output.
    pub fn print_json(&self, value: &serde_json::Value) -> Done {
        self.print(&(printable_json(&value.to_string()) + "\n"))
    }
}

/// Whether the terminal is likely to have them. The console of Linux does not, nor does one that is not set to UTF-8.
fn has_chess_symbols() -> bool {
    let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
    setting("TERM").as_deref() != Some("linux") && locale.is_none_or(|locale| locale.to_lowercase().contains("utf"))
}

pub(super) fn choose_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
    .write_global();
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub(super) fn print_error(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Shows a rule file's diagnostics on standard error.
pub(super) fn print_diagnostics(diagnostics: &[Diagnostic], file_name: &str, text: &str) {
    if !diagnostics.is_empty() {
        let color = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
        print_error(&(language::render(diagnostics, file_name, text, color) + "\n"));
    }
}

/// Text of any origin, with a stand-in for each character that would steer a terminal. Lines and tabs stay.
pub(super) fn printable(text: &str) -> String {
    text.replace(|letter| !matches!(letter, '\n' | '\t') && source::is_unprintable(letter), "\u{fffd}")
}

/// The same JSON, with escapes for the unprintable characters that JSON itself allows in a string.
pub(super) fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        if letter > '~' && source::is_unprintable(letter) {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}
