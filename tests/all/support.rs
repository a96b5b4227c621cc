//! Runs the real binary in a folder of its own.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// The path of the binary under test.
pub const BINARY: &str = env!("CARGO_BIN_EXE_redscience");

/// Five in a row, in a child's words.
pub const DRAFT: &str =
    "the board is 10 by 10\n2 players\nyou take turns putting your piece down\nif you get 5 in a row you win!\n";
/// The same without a board, which has to be asked for.
pub const OPEN_DRAFT: &str = "2 players\nyou take turns putting your piece down\nif you get 3 in a row you win!\n";

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the binary in an empty folder, without input.
pub fn redscience(arguments: &[&str]) -> Run {
    Folder::new().run(arguments, "")
}

/// Plays a bundled game with the players as listed, and returns the transcript. `|` stands for a line end.
#[track_caller]
pub fn play(game: &str, entries: &str) -> String {
    Folder::new().play(&[game], entries)
}

/// The same for the text of a rule file.
#[track_caller]
pub fn play_rules(rules: &str, entries: &str) -> String {
    Folder::with_rules(rules).play(&["game.rules"], entries)
}

/// A temporary folder, for rule files and records.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `game.rules`.
    pub fn with_rules(rules: &str) -> Self {
        let folder = Self::new();
        folder.write("game.rules", rules);
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The binary, set to run here whatever the colors of the terminal and the cache of the user who runs the tests.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.0.path()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.env("REDSCIENCE_CACHE", self.path("cache"));
        command
    }

    /// Plays here with the players as listed, and returns the transcript. `|` stands for a line end.
    #[track_caller]
    pub fn play(&self, arguments: &[&str], entries: &str) -> String {
        self.run(&[arguments, &["--in-order"]].concat(), entries.replace('|', "\n") + "\n").success()
    }

    /// Runs the binary here, with `input` piped in.
    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input.as_ref()).timeout(Duration::from_secs(120)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// The standard error of a run that must have failed with this exit code.
    #[track_caller]
    pub fn failure(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self.stderr
    }

    /// Each line of standard output, as JSON.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
            .collect()
    }
}

/// A game on pipes, for tests that do something between two entries.
pub struct Dialogue(Child);

impl Dialogue {
    /// Starts the binary and waits for its first prompt.
    pub fn start(folder: &Folder, arguments: &[&str]) -> Self {
        let child =
            folder.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut dialogue = Self(child.unwrap());
        dialogue.read_to_prompt();
        dialogue
    }

    /// Enters a line, and returns what is printed up to the next prompt.
    pub fn enter(&mut self, line: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.read_to_prompt()
    }

    fn read_to_prompt(&mut self) -> String {
        let (mut bytes, mut byte) = (Vec::new(), [0]);
        while !bytes.ends_with(b"(help): ") {
            self.0.stdout.as_mut().unwrap().read_exact(&mut byte).expect("a prompt");
            bytes.extend(byte);
        }
        String::from_utf8(bytes).unwrap()
    }

    /// Ends the input, and returns all of standard error.
    pub fn finish(self) -> String {
        let output = self.0.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Asserts that `text` holds all the parts, in this order.
#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("{part:?} is not next in:\n{text}") };
        rest = after;
    }
}
