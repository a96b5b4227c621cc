//! The sentences of secrets as they are written.

use crate::language::ast::Name;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Region, region};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SecretSentence {
    Cloaked(Region),
    TryAgain,
    Simultaneous,
    Beats(Vec<Name>),
}

impl Syntax for SecretSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::cloaked => Self::Cloaked(region(&node.child(0))?),
            Rule::try_again => Self::TryAgain,
            Rule::simultaneous => Self::Simultaneous,
            Rule::beats => Self::Beats(node.piece_list()?),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Cloaked(region) => {
                Facts { items: region.items(), needs_assigned_colors: true, ..Facts::of_phase("cloaked") }
            }
            Self::TryAgain => Facts::of_game("try again"),
            Self::Simultaneous => Facts {
                needs_open_board: Some("it needs a board that everyone sees"),
                needs_no_stacks: Some("pieces are dropped on stacks one at a time"),
                needs_assigned_colors: true,
                ..Facts::of_phase("simultaneous")
            },
            Self::Beats(_) => Facts::of_piece("beats"),
        }
    }
}
