//! `redscience fmt`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::lint::rule_files;
use super::load::RuleFile;
use super::{Context, Done, Failure, files};
use crate::language;

/// Rewrite rule files in the standard spelling, comments kept
#[derive(Args)]
pub(super) struct Fmt {
    /// Rule files, or folders of `.rules` files
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Change nothing, but name the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

impl Fmt {
    pub fn run(self, context: &Context) -> Done {
        let mut outcome = Ok(());
        for path in self.paths.iter().flat_map(|path| rule_files(path)) {
            match path.and_then(|path| self.format(&path, context)) {
                // The files are the result, so the work goes on when nobody reads the report.
                Ok(()) | Err(Failure::ClosedPipe) => {}
                Err(failure) => {
                    failure.report();
                    outcome = Err(Failure::Reported);
                }
            }
        }
        outcome
    }

    fn format(&self, path: &Path, context: &Context) -> Done {
        let file = RuleFile::read(path)?;
        let refusal = |cause: &str| Failure::input(format!("cannot format {}: {cause}", file.label));
        let Some(formatted) = language::format_with(&file.text, &file.library) else {
            return Err(refusal(match file.compile()?.draft() {
                Some(_) => "it is a draft, and is left as it is; `redscience lint --fix` writes its reading down",
                None => "the standard spelling would not be the same game, so the file is left as it is",
            }));
        };
        if formatted == file.text {
            return Ok(());
        }
        if self.check {
            let line = 1 + formatted.split('\n').zip(file.text.split('\n')).take_while(|(new, old)| new == old).count();
            let printed = context.print(&format!("Would reformat {}, from line {line}\n", file.label));
            return Err(printed.err().filter(|it| !matches!(it, Failure::ClosedPipe)).unwrap_or(Failure::Reported));
        }
        files::replace(path, &formatted).map_err(|error| refusal(&files::cause(&error)))?;
        context.print(&format!("Formatted {}\n", file.label))
    }
}
