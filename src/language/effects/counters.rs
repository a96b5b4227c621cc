//! Which counters a file has, and what they are called.

use std::cell::RefCell;

use crate::language::Diagnostic;
use crate::language::ast::{File, Name};
use crate::language::checker::{Checker, Script};
use crate::language::code::Code;
use crate::language::source::Span;
use crate::language::spelling::{plural, singular};
use crate::rules::{Color, MAX_COUNTERS};

/// Words that mean something else wherever a counter could stand, and what may have been meant.
const RESERVED: [(&str, &str); 11] = [
    ("turn", "for another turn write `go again`, and for one fewer `miss 1 turn` or `skip the next player`"),
    ("move", "for another move write `go again` or `move a piece`"),
    ("game", "write `the player wins` or `the player loses`"),
    ("piece", "a reserve is given as in `Each player has 9 pieces`, and a piece goes by `remove 1 own piece`"),
    ("card", ""),
    ("roll", ""),
    ("capture", "that is the measure of the pieces that a player has captured"),
    ("area", "that is the measure of the spots that a player holds"),
    ("group", "that is the measure of a player's groups of pieces"),
    ("box", "that is the measure of the boxes that a player has completed"),
    ("board", "that is the measure of the small boards that a player has claimed"),
];

/// These have no plural.
const UNCOUNTED: [&str; 14] = [
    "ammo", "cash", "energy", "food", "fuel", "gold", "health", "luck", "magic", "mana", "money", "silver", "water",
    "wood",
];

/// A counter where a sentence gives or changes it.
#[derive(Clone, Copy)]
pub(crate) struct Mention<'a> {
    pub name: &'a Name,
    /// Whether it follows the number 1, and so tells nothing of its plural.
    pub is_one: bool,
}

/// The counters of a game. `points` joins them as soon as a measure asks for it.
pub(crate) struct Counters(RefCell<Vec<Counter>>);

#[derive(Clone)]
pub(crate) struct Counter {
    /// Where it is first mentioned.
    pub name: Name,
    pub plural: String,
    /// Whether a measure asks for it.
    pub is_measured: bool,
}

pub(crate) fn is_points(name: &Name) -> bool {
    singular(&name.text) == "point"
}

/// The counters that the rules of a file give or change, with repeats.
pub(crate) fn counter_names(file: &File) -> Vec<Name> {
    let mentions = file.statements.iter().flat_map(|statement| statement.sentence.facts().counters);
    mentions.map(|mention| mention.name.clone()).collect()
}

impl Counters {
    /// `pieces` are the names of the game's pieces.
    pub fn new(script: &Script, pieces: &[Name]) -> Self {
        let (mut counters, mut refused) = (Vec::<Counter>::new(), Vec::new());
        for Mention { name, is_one } in script.statements().flat_map(|statement| statement.sentence.facts().counters) {
            let written = name.text.to_lowercase();
            let is_plural = singular(&written) != written;
            if let Some(known) = counters.iter_mut().find(|known| known.name == *name) {
                if is_plural {
                    known.plural = written;
                }
            } else if let Some(error) = refusal(name, pieces, counters.len()) {
                if !refused.contains(&name) && refused.len() < MAX_COUNTERS {
                    script.report(error);
                    refused.push(name);
                }
            } else {
                let stays = is_plural || UNCOUNTED.contains(&written.as_str()) || !is_one && !is_points(name);
                let plural = if stays { written } else { plural(&written) };
                counters.push(Counter { name: name.clone(), plural, is_measured: false });
            }
        }
        // The order of the sentences leaves no trace.
        counters.sort_by_key(|counter| (!is_points(&counter.name), counter.plural.clone()));
        Self(RefCell::new(counters))
    }

    pub fn all(&self) -> Vec<Counter> {
        self.0.borrow().clone()
    }

    /// The index of a counter that a sentence gives or changes. There is none only after an error.
    pub fn index(&self, name: &Name) -> Option<usize> {
        self.0.borrow().iter().position(|counter| counter.name == *name)
    }

    pub fn plurals(&self) -> Vec<String> {
        self.0.borrow().iter().map(|counter| counter.plural.clone()).collect()
    }
}

fn refusal(name: &Name, pieces: &[Name], count: usize) -> Option<Diagnostic> {
    let (text, word) = (&name.text, singular(&name.text));
    let error = |message: String| Diagnostic::new(Code::BadName, name.span, message);
    let other = "choose another word, such as `coins`";
    if let Some((_, why)) = RESERVED.iter().find(|(reserved, _)| *reserved == word) {
        let help = if why.is_empty() { other.to_owned() } else { format!("{why}; or {other}") };
        Some(error(format!("a counter cannot be called `{text}`")).with_help(help))
    } else if Color::ALL.iter().any(|color| color.name() == word) {
        Some(error(format!("`{text}` is a color, and cannot be a counter too")).with_help(other))
    } else if let Some(piece) = pieces.iter().find(|&piece| piece == name && piece.span != Span::default()) {
        let many = plural(&word);
        let help = format!(
            "a counter is given by `Each player starts with 2 {many}`, and pieces by `Each player has 2 {many}`: keep to one, or {other}"
        );
        let error = error(format!("`{text}` is a kind of piece, and cannot be a counter too"));
        Some(error.with_label(piece.span, "this makes it a piece").with_help(help))
    } else {
        (count == MAX_COUNTERS).then(|| too_many(name))
    }
}

fn too_many(name: &Name) -> Diagnostic {
    let error = Diagnostic::new(Code::OverLimit, name.span, format!("a game has at most {MAX_COUNTERS} counters"));
    error.with_help("leave some out")
}

impl Checker<'_> {
    /// The counter that a measure names, if it names one.
    pub fn measured_counter(self, name: &Name) -> Option<usize> {
        if self.names.contains(name) {
            return None;
        }
        if is_points(name) && self.counters.index(name).is_none() {
            let mut counters = self.counters.0.borrow_mut();
            if counters.len() == MAX_COUNTERS {
                self.script.report(too_many(name));
                return Some(0);
            }
            counters.push(Counter { name: name.clone(), plural: "points".to_owned(), is_measured: true });
        }
        let index = self.counters.index(name)?;
        self.counters.0.borrow_mut()[index].is_measured = true;
        Some(index)
    }
}
