//! `redscience show`.

use std::path::PathBuf;

use clap::Args;

use super::context::{print_error, printable};
use super::load::{self, RuleFile};
use super::{Context, Done, Failure};
use crate::language::source;

/// Print a game's rule file, as a start for your own
#[derive(Args)]
pub(super) struct Show {
    /// A bundled game or a rule file
    game: PathBuf,
    /// Write out what `Like` stands for
    #[arg(long)]
    expand: bool,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Show {
    pub fn run(self, context: &Context) -> Done {
        if self.changes.position.is_some() {
            return Err(Failure::usage(
                "show prints a rule file, which cannot hold a position\n  help: `redscience moves GAME --position TEXT` \
                 shows one",
            ));
        }
        let mut file = RuleFile::find(&self.game)?;
        if !self.expand && self.changes.rules.is_empty() {
            return context.print(&printable_lines(&file.text));
        }
        let game = self.changes.compile(&mut file)?;
        if game.reading().is_some() {
            print_error("note: these rules are a draft, and this is its reading\n");
        }
        context.print(&printable_lines(&game.whole_text()))
    }
}

/// A rule file with plain line ends, the last one too, and nothing that would steer a terminal.
pub(super) fn printable_lines(text: &str) -> String {
    let mut lines = source::lines(text);
    lines.pop_if(|last| last.range().is_empty());
    lines.into_iter().map(|line| printable(&text[line.range()]) + "\n").collect()
}
