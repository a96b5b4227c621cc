//! Reads entries: with line editing on a terminal, and with an echo from a pipe.

use std::borrow::Cow;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, Config, Editor};
use unicode_width::UnicodeWidthStr;

use crate::cli::{Context, Done, Failure};
use crate::language::source::excerpt;

/// Input that goes on for longer without a line end is given up on.
const LONGEST_LINE: u64 = 4 << 20;
/// Moves to the top left, and erases the screen and the scrollback.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Whether an entry may be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Echo {
    Shown,
    Hidden,
}

pub(super) struct Keyboard<'a> {
    context: &'a Context,
    editor: Option<Editor<Echo, DefaultHistory>>,
}

impl<'a> Keyboard<'a> {
    pub fn new(context: &'a Context) -> Self {
        // Without "color" the editor would not let a hidden entry be masked.
        let config = Config::builder().color_mode(ColorMode::Forced).build();
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { context, editor: is_terminal.then(|| Editor::with_config(config).ok()).flatten() }
    }

    /// Whether people are typing, rather than a program.
    pub fn is_live(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// The next line, or `None` at the end of input or on Ctrl-C.
    pub fn ask(&mut self, prompt: &str, echo: Echo) -> Result<Option<String>, Failure> {
        let Some(editor) = &mut self.editor else { return self.ask_plainly(prompt, echo) };
        editor.set_helper(Some(echo));
        match editor.readline(prompt) {
            Ok(line) => {
                if echo == Echo::Shown {
                    let _ = editor.add_history_entry(&line);
                }
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some("\u{fffd}".to_owned()))
            }
            Err(error) => Err(Failure::input(format!("cannot read from the terminal: {error}"))),
        }
    }

    fn ask_plainly(&self, prompt: &str, echo: Echo) -> Result<Option<String>, Failure> {
        self.context.print(prompt)?;
        let mut bytes = Vec::new();
        let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        let line = String::from_utf8_lossy(&bytes).into_owned();
        let echoed = if echo == Echo::Shown && !self.is_live() { excerpt(&line) } else { String::new() };
        self.context.print(&(echoed + "\n"))?;
        if length as u64 == LONGEST_LINE {
            return Err(Failure::input("the input has a line of 4 MiB or more"));
        }
        Ok((length > 0).then_some(line))
    }

    /// Leaves nothing on the screen or above it.
    pub fn clear_screen(&self) -> Done {
        let mut out = io::stdout();
        // Written past the color filter, which would take it for a style.
        let clear = if out.is_terminal() { CLEAR } else { "\n" };
        Ok(out.write_all(clear.as_bytes()).and_then(|()| out.flush())?)
    }
}

impl Highlighter for Echo {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        if *self == Self::Hidden { "*".repeat(line.width()).into() } else { line.into() }
    }

    fn highlight_char(&self, _line: &str, _cursor: usize, kind: CmdKind) -> bool {
        *self == Self::Hidden && kind != CmdKind::MoveCursor
    }
}

impl rustyline::completion::Completer for Echo {
    type Candidate = String;
}

impl rustyline::hint::Hinter for Echo {
    type Hint = String;
}

impl rustyline::validate::Validator for Echo {}

impl rustyline::Helper for Echo {}
