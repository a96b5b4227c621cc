//! Says in plain words how a game is played. It reads only [`Rules`], so it shows what was understood.

mod board;
mod captures;
mod endings;
mod pieces;
mod players;
#[cfg(test)]
mod tests;
mod turns;

use super::source::capitalized;
use crate::rules::{Ownership, Rules};

/// One topic.
pub(crate) struct Section {
    pub title: String,
    /// Each is a sentence or a few, on one line.
    pub points: Vec<String>,
}

/// Every rule of a game, defaults included. The board comes first.
pub(crate) fn explain(rules: &Rules) -> Vec<Section> {
    let teller = Teller { rules, player: None };
    let section = |title: &str, points| Section { title: title.to_owned(), points };
    let mut sections = vec![section("The board", teller.board()), section("The players", teller.players())];
    sections.extend(rules.pieces.iter().map(|piece| section(&format!("The {}", piece.name), teller.piece(piece))));
    for (index, phase) in rules.phases.iter().enumerate() {
        let (turn, ending) = match rules.phases.len() {
            1 => ("A turn".to_owned(), "The end".to_owned()),
            _ => (format!("A turn in phase {}", index + 1), format!("The end of phase {}", index + 1)),
        };
        sections.extend([section(&turn, teller.turn(phase, index)), section(&ending, teller.ending(phase, index))]);
    }
    sections
}

/// Puts parts of a game into words. The reader is the player concerned: "you".
#[derive(Clone, Copy)]
struct Teller<'a> {
    rules: &'a Rules,
    /// The reader, where a rule is for one player only.
    player: Option<usize>,
}

impl Teller<'_> {
    fn has_own_colors(self) -> bool {
        self.rules.ownership == Ownership::Assigned
    }

    /// `Black`.
    fn color(self, color: usize) -> String {
        capitalized(self.rules.colors[color].name())
    }

    /// `your` where pieces have owners, and else `the`.
    fn your(self) -> &'static str {
        if self.has_own_colors() { "your" } else { "the" }
    }

    /// `an enemy piece` where pieces have owners, and else `a piece`.
    fn an_enemy(self) -> &'static str {
        if self.has_own_colors() { "an enemy piece" } else { "a piece" }
    }
}
