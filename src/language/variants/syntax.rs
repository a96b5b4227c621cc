//! The sentences of variants as they are written.

use crate::language::ast::Spanned;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum VariantSentence {
    Like(Spanned<String>),
}

impl Syntax for VariantSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::like => Self::Like(node.child(0).spanned(node.child(0).text())),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Like(_) => {
                Facts { is_never_inherited: true, ..Facts::of_game("like").once("the game to start from") }
            }
        }
    }
}
