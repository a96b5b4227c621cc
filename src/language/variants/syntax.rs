//! The sentences of variants as they are written.

use crate::language::ast::{Name, Spanned};
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum VariantSentence {
    Like(Spanned<String>),
    WithoutPieces(Vec<Name>),
    /// What stands between the quotation marks.
    WithoutRule(String),
    /// Names pieces, and puts them in order.
    Kinds(Vec<Name>),
}

impl Syntax for VariantSentence {
    fn read(node: &Node) -> Built<Self> {
        let names = || node.all(Rule::name).map(|name| name.name()).collect::<Built<_>>();
        Ok(match node.rule() {
            Rule::like => Self::Like(node.child(0).spanned(node.child(0).text())),
            Rule::without_pieces => Self::WithoutPieces(names()?),
            Rule::without_rule => Self::WithoutRule(node.child(0).unquoted()),
            Rule::kinds_of_piece => Self::Kinds(names()?),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let facts = match self {
            Self::Like(_) => Facts::of_game("like").once("the game to start from"),
            Self::WithoutPieces(_) => Facts::of_game("without pieces"),
            // Its headings say where the rule is dropped.
            Self::WithoutRule(_) => Facts { fits_a_phase: true, ..Facts::of_piece("without a rule") },
            Self::Kinds(_) => Facts::of_game("kinds").once("the order of the pieces"),
        };
        Facts { is_never_inherited: true, ..facts }
    }
}
