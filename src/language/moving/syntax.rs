//! The sentences of moving as they are written.

use super::{Limits, Way, ways};
use crate::language::ast::Spanned;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::Region;
use crate::rules::Whose;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MovingSentence {
    Moves(Vec<Spanned<Way>>, Limits),
    MovesThrough(Whose),
    MovesInReserve,
    NeverLeaves(Region),
    NeverStops(Region),
}

impl Syntax for MovingSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::moves => Self::Moves(ways(node, "Moves")?, Limits::read(node, node, "Moves")?),
            Rule::moves_through => Self::MovesThrough(whose(node)),
            Rule::moves_in_reserve => Self::MovesInReserve,
            Rule::never_leaves => Self::NeverLeaves(node.region()?),
            Rule::never_stops => Self::NeverStops(node.region()?),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let needs_open_board = Some("hidden pieces are only placed, and never moved or captured");
        let confines = |kind| Facts {
            wants_a_heading: true,
            may_block_the_start: Some((3, "this keeps the pieces off every spot that they could go to")),
            ..Facts::of_piece(kind)
        };
        match self {
            Self::Moves(_, limits) => Facts {
                fits_a_phase: true,
                wants_a_heading: true,
                items: limits.items(),
                needs_royal: limits.ask_about_check(),
                needs_open_board,
                moves_pieces: true,
                may_block_the_start: Some((4, "leave the pieces room to move, or give them another way")),
                ..Facts::of_piece("moves")
            },
            Self::MovesThrough(_) => Facts {
                wants_a_heading: true,
                needs_open_board,
                moves_pieces: true,
                ..Facts::of_piece("moves through")
            },
            Self::MovesInReserve => Facts::of_piece("moves in reserve"),
            Self::NeverLeaves(region) => Facts { items: region.items(), ..confines("never leaves") },
            Self::NeverStops(region) => Facts { items: region.items(), ..confines("never stops") },
        }
    }
}

/// Whose pieces `node` speaks of: anyone's, unless it says `own` or `enemy`.
pub(super) fn whose(node: &Node) -> Whose {
    match (node.has(Rule::own), node.has(Rule::enemy)) {
        (true, _) => Whose::Own,
        (_, true) => Whose::Enemy,
        _ => Whose::Any,
    }
}
