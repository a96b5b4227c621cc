//! Tells commands from moves in what is typed at a prompt.

use super::{cards, turning};
use crate::engine::View;

/// A line typed at a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<'a> {
    Blank,
    Quit,
    Undo,
    New,
    /// `n`, which at an offer of a draw could be `no`.
    N,
    Help,
    Rules,
    Hint,
    Resign,
    Flip,
    /// With the name of the file, which may be empty.
    Save(&'a str),
    /// Anything else.
    Move(&'a str),
}

impl<'a> Entry<'a> {
    /// The same for the seat to move, whose view this is. A command gives way to what could be meant as its move.
    pub fn read_for(line: &'a str, view: &View) -> Self {
        let word = line.trim().to_lowercase();
        match Self::read(line) {
            Self::Quit | Self::Undo | Self::N if word.len() == 1 && cards::is_a_rank(&word, view.known()) => {
                Self::Move(line.trim())
            }
            Self::Flip if word == "flip" && turning::example(&view.legal_moves()).is_some() => Self::Move(line.trim()),
            entry => entry,
        }
    }

    pub fn read(line: &'a str) -> Self {
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim_start()) {
            ("", _) => Self::Blank,
            ("q" | "quit" | "exit", "") => Self::Quit,
            ("z" | "undo", "") => Self::Undo,
            ("new", "" | "game") => Self::New,
            ("n", "") => Self::N,
            ("?" | "help", "") => Self::Help,
            ("rules", "") => Self::Rules,
            ("flip", "" | "board") => Self::Flip,
            ("hint", "") => Self::Hint,
            ("resign" | "forfeit", "") | ("give", "up") => Self::Resign,
            ("save", file) => Self::Save(unquoted(file)),
            _ => Self::Move(line),
        }
    }
}

fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

/// Whether an entry has the dice rolled, when they are due.
pub(crate) fn asks_to_roll(line: &str) -> bool {
    ["", "r", "roll", "throw", "toss"].contains(&line.trim().to_lowercase().as_str())
}
