//! Where a piece that an effect pushes is lost: how that is read, spelled, lowered and told.

use super::events::one_of;
use crate::language::ast::Name;
use crate::language::checker::Checker;
use crate::language::english::with_article;
use crate::language::explain::Teller;
use crate::language::parser::{Built, Node, Rule};
use crate::rules;

/// `even off the board or into a Hole`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Falls {
    pub off_the_board: bool,
    pub into: Vec<Name>,
}

impl Falls {
    /// Those of a `shoves`.
    pub(super) fn read(node: &Node) -> Built<Self> {
        Ok(Self { off_the_board: node.has(Rule::off_the_board), into: node.things()? })
    }

    /// It begins with a space, unless it is empty.
    pub(super) fn spell(&self) -> String {
        in_words(" even ", self.off_the_board, (!self.into.is_empty()).then(|| one_of(&self.into)))
    }
}

fn in_words(opening: &str, off_the_board: bool, into: Option<String>) -> String {
    let ways = [off_the_board.then(|| "off the board".to_owned()), into.map(|kinds| format!("into {kinds}"))];
    let ways: Vec<String> = ways.into_iter().flatten().collect();
    if ways.is_empty() { String::new() } else { opening.to_owned() + &ways.join(" or ") }
}

impl Checker<'_> {
    pub(super) fn falls(self, Falls { off_the_board, into }: &Falls) -> rules::Falls {
        rules::Falls { off_the_board: *off_the_board, into: self.kinds_named(into) }
    }
}

impl Teller<'_> {
    /// It begins with a space, unless it is empty.
    pub(super) fn falls(self, rules::Falls { off_the_board, into }: rules::Falls) -> String {
        let into = (!into.is_empty()).then(|| with_article(&self.any_of_kinds(into)));
        match in_words(" (one that goes ", off_the_board, into) {
            words if words.is_empty() => words,
            words => words + " is lost, and is captured if it is an enemy)",
        }
    }
}
