//! `redscience compare`.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::analyze::{MainSample, STEPS, watched};
use super::context::print_error;
use super::{Context, Done, Failure, files, interrupt, load, progress};
use crate::draw::PAGE_START;
use crate::language::source::excerpt;
use crate::search::comparison::{BadVariants, MOST_VARIANTS, Variant, compare, variants};

/// Analyze several games or variants, and name the fairest
#[derive(Args)]
pub(super) struct Compare {
    /// Bundled games or rule files
    #[arg(id = "compared", value_name = "GAME", required = true)]
    games: Vec<PathBuf>,
    /// A sentence with choices, such as "White gets {0.5, 1.5} extra points"; several multiply
    #[arg(long, value_name = "SENTENCE", allow_hyphen_values = true)]
    vary: Vec<String>,
    #[command(flatten)]
    sample: MainSample,
    /// Print a JSON object for each variant
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write one page with plots
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    changes: load::GameOptions,
}

impl Compare {
    pub fn run(self, context: &Context) -> Done {
        let (options, variants) = (self.sample.options(context)?, self.variants()?);
        if let Some(path) = &self.html {
            check_page(path).map_err(|error| Failure::unsaved(path, &error))?;
        }
        let comparison = {
            let options = options.stop_on(interrupt::stop_on_ctrl_c());
            let bar = progress::bar(STEPS * variants.len() as u64, "[{bar:30}] {elapsed} {prefix}: {msg}");
            compare(&variants, |index| {
                bar.set_prefix(format!("variant {} of {}", index + 1, variants.len()));
                watched(options.clone(), &bar, STEPS * index as u64)
            })
        };
        if comparison.rows.len() < variants.len() {
            print_error(&format!("interrupted after {} of {} variants\n", comparison.rows.len(), variants.len()));
        }
        if comparison.rows.is_empty() {
            return Ok(());
        }
        let save = |path| check_page(path).and_then(|()| files::put(path, comparison.to_html().as_bytes()));
        let saved = self.html.iter().try_for_each(|path| save(path).map_err(|error| Failure::unsaved(path, &error)));
        match () {
            () if self.json => comparison.to_json().iter().try_for_each(|line| context.print_json(line))?,
            () if self.csv => context.print(&comparison.to_csv())?,
            () => context.print(&comparison.to_text(context.medium))?,
        }
        saved
    }

    fn variants(&self) -> Result<Vec<Variant>, Failure> {
        if self.games.len() > MOST_VARIANTS {
            return Err(Failure::usage(BadVariants::TooMany));
        }
        let named = |path: &PathBuf| Ok(Variant { name: files::label(path), game: self.changes.game(path)? });
        let games = self.games.iter().map(named).collect::<Result<_, Failure>>()?;
        let variants = variants(games, &self.vary).map_err(|fault| match fault {
            BadVariants::Faulty(..) => Failure::input(fault),
            BadVariants::Pattern(..) | BadVariants::TooMany => Failure::usage(fault),
        })?;
        if variants.len() < 2 {
            return Err(Failure::usage(
                "there is nothing to compare it with\n  help: name another game, or add a sentence with choices, as in \
                 --vary \"First {3, 4}-in-a-row wins\"",
            ));
        }
        for Variant { name, game } in variants.iter().filter(|_| !self.vary.is_empty()) {
            load::note_the_reading(game, &format!("`{}` is", excerpt(name)));
        }
        Ok(variants)
    }
}

/// An earlier page may be written over, and no other file.
fn check_page(path: &Path) -> io::Result<()> {
    let is_a_page = path.is_file() && files::read_up_to(path, PAGE_START.len())?.starts_with(PAGE_START.as_bytes());
    if is_a_page { Ok(()) } else { files::check_free(path) }
}
