//! Another program, spoken to in lines. Nothing that it does can block this one or outlive it.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::read_line;
use crate::cli::{files, interrupt};
use crate::language::source::excerpt;

const LONGEST_LINE: usize = 4096;
/// A program that writes faster than it is read has to wait.
const LINES_IN_WAITING: usize = 256;
const TIME_TO_QUIT: Duration = Duration::from_millis(250);

/// The process ids of the running programs.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// A program and its arguments. Quotes group words as in a shell, but nothing is expanded and no shell is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::cli) struct EngineCommand {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for EngineCommand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = if cfg!(windows) { split_as_windows_does(text) } else { shlex::split(text) };
        let mut words = words.ok_or("the engine's command has a quote that is not closed")?.into_iter();
        let program = words.next().ok_or("`engine:` needs a command, as in \"engine:redscience ugi hex\"")?;
        Ok(Self { text: text.trim().to_owned(), program, arguments: words.collect() })
    }
}

/// There a backslash separates folders, and only an apostrophe that begins a word is a quote.
fn split_as_windows_does(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in text.chars() {
        match quote {
            Some(open) if letter == open => quote = None,
            None if letter == '"' || letter == '\'' && word.is_none() => {
                word.get_or_insert_default();
                quote = Some(letter);
            }
            None if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

impl EngineCommand {
    /// Finds out, without running it, whether the program is there.
    pub fn check(&self) -> Result<(), String> {
        which::which(&self.program).map(drop).map_err(|_| {
            format!(
                "cannot start the engine `{}`: there is no such program, or it may not be run",
                excerpt(&self.program)
            )
        })
    }
}

/// Why no line came.
pub(super) enum Silence {
    NotYet,
    Ended,
}

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    /// The first line of its standard error that speaks of an error, or else the last.
    complaint: Arc<Mutex<String>>,
}

impl Process {
    pub fn start(command: &EngineCommand) -> Result<Self, String> {
        interrupt::listen();
        Self::spawn(command).map_err(|error| format!("could not be started ({})", files::cause(&error)))
    }

    fn spawn(command: &EngineCommand) -> io::Result<Self> {
        // On Windows `Command` by itself finds only `.exe` files, and `check` accepts the likes of `engine.cmd` too.
        let found = which::which(&command.program).unwrap_or_else(|_| command.program.clone().into());
        let mut launcher = Command::new(found);
        launcher.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        group::lead(&mut launcher);
        let mut running = lock(&RUNNING);
        let mut child = launcher.spawn()?;
        running.push(child.id());
        drop(running);

        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ((input, to_write), (to_read, output)) = (mpsc::channel::<String>(), mpsc::sync_channel(LINES_IN_WAITING));
        let process = Self { child, input, output, complaint: Arc::default() };
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else { return Err(io::ErrorKind::BrokenPipe.into()) };
        let complaint = Arc::clone(&process.complaint);
        thread::Builder::new().spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || lines(stdout).try_for_each(|line| to_read.send(line)))?;
        thread::Builder::new().spawn(move || {
            for line in lines(stderr).filter(|line| !line.trim().is_empty()) {
                let mut complaint = lock(&complaint);
                if !complaint.starts_with("error") {
                    *complaint = line;
                }
            }
        })?;
        Ok(process)
    }

    /// Never blocks. A program that has stopped reading shows that by not answering.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn receive(&self, patience: Duration) -> Result<String, Silence> {
        self.output.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::NotYet,
            RecvTimeoutError::Disconnected => Silence::Ended,
        })
    }

    /// What a program that has ended last complained of, in brackets, if it did.
    pub fn last_words(&self) -> String {
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Arc::strong_count(&self.complaint) > 1 && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        let complaint = excerpt(&lock(&self.complaint));
        if complaint.is_empty() { complaint } else { format!(" ({complaint})") }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + TIME_TO_QUIT;
        while deadline.checked_duration_since(Instant::now()).is_some_and(|left| self.receive(left).is_ok()) {}
        // The group is killed before its leader is waited for, so its id cannot have gone to another process.
        group::kill(self.child.id());
        let _ = self.child.kill();
        lock(&RUNNING).retain(|&id| id != self.child.id());
        let _ = self.child.wait();
    }
}

/// Kills every engine, for a program that is about to end. No more can be started afterwards.
pub(in crate::cli) fn kill_all_engines() {
    let running = lock(&RUNNING);
    running.iter().copied().for_each(group::kill);
    std::mem::forget(running);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || read_line(&mut reader, LONGEST_LINE).ok().flatten())
}

/// An engine leads a process group, so that whatever it starts ends with it.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process_group};

    pub fn lead(launcher: &mut Command) {
        launcher.process_group(0);
    }

    pub fn kill(leader: u32) {
        if let Some(leader) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }
}

/// Elsewhere Ctrl-C reaches every program of the console, and only the engine itself is killed.
#[cfg(not(unix))]
mod group {
    pub fn lead(_launcher: &mut std::process::Command) {}

    pub fn kill(_leader: u32) {}
}

#[cfg(test)]
mod tests {
    use super::split_as_windows_does;

    #[test]
    fn windows_paths_keep_their_backslashes_and_apostrophes() {
        let words = split_as_windows_does(r#"C:\Ann's\a.cmd  "C:\My Games\" '\\host\b c' """#).unwrap();
        assert_eq!(words, [r"C:\Ann's\a.cmd", r"C:\My Games\", r"\\host\b c", ""]);
        assert_eq!(split_as_windows_does("a \"b"), None);
    }
}
