//! Why a command stops early, and the exit code that says so.

use std::fmt::Display;
use std::io;
use std::path::Path;

use anstyle::AnsiColor;

use super::context::{print_diagnostics, print_error, printable};
use super::files;
use super::load::LoadError;

/// What a command returns.
pub(super) type Done = Result<(), Failure>;

#[derive(Debug)]
pub(super) enum Failure {
    /// A file, a move or a record is at fault.
    Input(String),
    /// The call is wrong.
    Usage(String),
    Load(LoadError),
    /// The input is at fault, and the command has said how.
    Reported,
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Failure {
    pub fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn unreadable(path: &Path, cause: io::Error) -> Self {
        Self::Load(LoadError::Unreadable { path: path.to_owned(), cause })
    }

    pub fn unsaved(path: &Path, error: &io::Error) -> Self {
        Self::Input(files::cannot_save(path, error))
    }

    /// Says on standard error what went wrong, and returns the exit code.
    pub fn report(self) -> u8 {
        let (message, exit_code) = match self {
            Self::ClosedPipe => return 0,
            Self::Reported => return 1,
            Self::Load(LoadError::Faulty { label, text, diagnostics }) => {
                print_diagnostics(&diagnostics, &label, &text);
                return 1;
            }
            Self::Load(unknown @ LoadError::Unknown { .. }) => (unknown.to_string(), 2),
            Self::Load(error) => (error.to_string(), 1),
            Self::Input(message) => (message, 1),
            Self::Usage(message) => (message, 2),
        };
        let style = AnsiColor::Red.on_default().bold();
        print_error(&format!("{style}error:{style:#} {}\n", printable(&message)));
        exit_code
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

/// For errors of standard input and output. Those of files should name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Input(format!("input or output failed: {}", files::cause(&error))),
        }
    }
}
