//! `redscience lint`, also called `check`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::context::{print_diagnostics, print_error};
use super::load::{LoadError, RuleFile};
use super::{Context, Done, Failure, files, questions};
use crate::language::english::counted;
use crate::language::source::listed;
use crate::language::{self, Diagnostic, Severity};
use crate::trials::lint_with;

/// Report every mistake in rule files
#[derive(Args)]
pub(super) struct Lint {
    /// Rule files, or folders of `.rules` files
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too, but for those from trial games
    #[arg(long)]
    deny_warnings: bool,
    /// Write the reading of a draft down, mend what is certain, and report what is left
    #[arg(long)]
    fix: bool,
    /// Print one JSON object a diagnostic
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Tally {
    files: usize,
    errors: usize,
    warnings: usize,
    /// The warnings from trial games. They fail no file, since one that has passed must go on passing.
    findings: usize,
}

impl Lint {
    pub fn run(self, context: &Context) -> Done {
        let mut tally = Tally::default();
        for file in self.paths.iter().flat_map(|path| rule_files(path)) {
            match file.and_then(|file| self.check(&file, &mut tally, context)) {
                Ok(()) => {}
                Err(Failure::ClosedPipe) => return Err(Failure::ClosedPipe),
                Err(failure) => {
                    failure.report();
                    tally.errors += 1;
                }
            }
        }
        let problems =
            [(tally.errors, "error"), (tally.warnings, "warning")].into_iter().filter(|&(count, _)| count > 0);
        let (problems, files) =
            (listed(problems.map(|(count, noun)| counted(count, noun)), "and"), counted(tally.files, "file"));
        match problems.as_str() {
            _ if self.json => {}
            "" => context.print(&format!("Checked {files}: no problems\n"))?,
            _ if tally.files == 0 => {}
            _ => print_error(&format!("Checked {files}: {problems}\n")),
        }
        if tally.errors > 0 || self.deny_warnings && tally.warnings > tally.findings {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }

    fn check(&self, path: &Path, tally: &mut Tally, context: &Context) -> Done {
        let (text, diagnostics) = match RuleFile::read(path) {
            Ok(mut file) => {
                if self.fix {
                    fix(path, &mut file)?;
                }
                let diagnostics = lint_with(&file.text, file.library);
                (file.text, diagnostics)
            }
            Err(LoadError::Faulty { text, diagnostics, .. }) => (text, diagnostics),
            Err(error) => return Err(error.into()),
        };
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity() == Severity::Error).count();
        tally.files += 1;
        tally.errors += errors;
        tally.warnings += diagnostics.len() - errors;
        tally.findings += diagnostics.iter().filter(|diagnostic| diagnostic.is_from_play()).count();
        if self.json {
            return diagnostics.iter().try_for_each(|diagnostic| context.print_json(&as_json(path, diagnostic)));
        }
        print_diagnostics(&diagnostics, &files::label(path), &text);
        Ok(())
    }
}

/// Mends a file, and its text.
fn fix(path: &Path, file: &mut RuleFile) -> Done {
    let written = file.text.clone();
    questions::ask(file);
    file.text = language::fix(&file.text, &file.library);
    if file.text != written {
        questions::replace_unchanged(path, &written, &file.text)
            .map_err(|error| Failure::input(format!("cannot fix {}: {}", file.label, files::cause(&error))))?;
        print_error(&format!("Fixed {}\n", file.label));
    }
    Ok(())
}

/// The files that a FILE argument stands for: itself, or a folder's `.rules` files by name.
pub(super) fn rule_files(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut found: Vec<PathBuf> = match entries {
        Ok(found) => found,
        Err(cause) => return vec![Err(Failure::unreadable(path, cause))],
    };
    found.retain(|file| {
        file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rules")) && !file.is_dir()
    });
    if found.is_empty() {
        return vec![Err(Failure::input(format!("the folder {} has no .rules files", files::label(path))))];
    }
    found.sort();
    found.into_iter().map(Ok).collect()
}

fn as_json(path: &Path, diagnostic: &Diagnostic) -> serde_json::Value {
    json!({
        "file": path.to_string_lossy(),
        "line": diagnostic.line(),
        "column": diagnostic.column(),
        "severity": if diagnostic.severity() == Severity::Error { "error" } else { "warning" },
        "code": diagnostic.code(),
        "message": diagnostic.message(),
        "help": diagnostic.help(),
    })
}
