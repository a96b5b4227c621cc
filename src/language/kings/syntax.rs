//! The sentences of check, castling and en passant as they are written.

use crate::language::ast::Name;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};

/// How far a piece castles if the rule does not say.
pub(super) const CASTLING_STEPS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KingSentence {
    Royal,
    Castles { steps: u32, with: Vec<Name> },
    EnPassant,
}

impl Syntax for KingSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::royal => Self::Royal,
            Rule::castles => Self::Castles {
                steps: node.numbers(1)?.pop().unwrap_or(CASTLING_STEPS),
                with: node.all(Rule::name).map(|name| name.name()).collect::<Built<_>>()?,
            },
            Rule::en_passant => Self::EnPassant,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let of = |kind, needs_turns| Facts {
            wants_a_heading: true,
            needs_turns: Some(needs_turns),
            needs_open_board: Some("hidden pieces are only placed, and never moved or captured"),
            needs_assigned_colors: true,
            ..Facts::of_piece(kind)
        };
        match self {
            Self::Royal => Facts {
                may_block_the_start: Some((5, "every first move would leave a royal piece in check")),
                ..of("royal", "a check is answered by the next move, so players have to take turns")
            },
            Self::Castles { .. } => {
                Facts { moves_pieces: true, ..of("castles", "in a round each player moves a single piece") }
            }
            Self::EnPassant => Facts {
                moves_pieces: true,
                ..of("en passant", "it answers the move before, so players have to take turns")
            },
        }
    }
}
