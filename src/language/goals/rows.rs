//! Rows: `exactly 5-same-color-in-a-row (no diagonal)`.

use crate::board::Directions;
use crate::language::ast::{Number, Spanned};
use crate::language::board::Geometry;
use crate::language::english::words_if;
use crate::language::parser::{Built, Node, Rule};
use crate::rules::Row;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RowWords {
    pub length: Number,
    pub exactly: bool,
    pub same_shape: bool,
    /// `ORTHOGONAL` for `(no diagonal)` and `DIAGONAL` for `(diagonal only)`.
    pub only: Option<Spanned<Directions>>,
}

impl RowWords {
    /// Builds a `row`, with the note that is a part of its `sentence`.
    pub fn read(node: &Node, sentence: &Node) -> Built<Self> {
        let notes = [(Rule::no_diagonal, Directions::ORTHOGONAL), (Rule::diagonal_only, Directions::DIAGONAL)];
        let only = notes.into_iter().find_map(|(rule, only)| Some(sentence.find(rule)?.spanned(only)));
        let (exactly, same_shape) = (node.has(Rule::exactly), node.has(Rule::same_shape_row));
        Ok(Self { length: node.count()?, exactly, same_shape, only })
    }

    /// Without its note.
    pub fn spell(&self) -> String {
        let same = if self.same_shape { "shape" } else { "color" };
        format!("{}{}-same-{same}-in-a-row", words_if(self.exactly, "exactly "), self.length.value)
    }

    pub fn note(&self) -> &'static str {
        let is_diagonal = self.only.map(|only| only.value == Directions::DIAGONAL);
        is_diagonal.map_or("", |diagonal| if diagonal { " (diagonal only)" } else { " (no diagonal)" })
    }
}

impl Geometry<'_> {
    pub fn row(&self, &RowWords { length, exactly, same_shape, only }: &RowWords) -> Row {
        let only = only.filter(|only| only.value != Directions::DIAGONAL || self.require_diagonals(only.span));
        let directions = only.map_or(Directions::ANY, |only| only.value);
        Row { length: self.require_row(length, directions), exactly, same_shape, directions }
    }
}
