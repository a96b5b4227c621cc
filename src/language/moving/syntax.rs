//! The sentences of moving as they are written.

use super::{Limits, Way, ways};
use crate::language::ast::Spanned;
use crate::language::code::Code;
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
    /// At most so many pieces, or any number.
    Pushes(Option<u32>),
    /// `Pieces can be pushed off the board`, by the pieces of its heading.
    PiecesFall,
    /// `Can be pushed off the board`, said of the piece that falls.
    Falls,
}

impl Syntax for MovingSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::moves => Self::Moves(ways(node, "Moves")?, Limits::read(node, node, "Moves")?),
            Rule::moves_through => Self::MovesThrough(node.whose()),
            Rule::moves_in_reserve => Self::MovesInReserve,
            Rule::never_leaves => Self::NeverLeaves(node.region()?),
            Rule::never_stops => Self::NeverStops(node.region()?),
            Rule::pushes => match node.numbers(1)?.pop() {
                Some(most @ 2..) if !node.has(Rule::up_to) => {
                    let message = format!("this could mean up to {most} pieces, or exactly that many");
                    let help = format!("write `Pushes up to {most} pieces`: a shorter run can always be pushed too");
                    return Err(node.error(Code::TwoReadings, message).with_help(help));
                }
                most => Self::Pushes(most),
            },
            Rule::pieces_fall => Self::PiecesFall,
            Rule::falls => Self::Falls,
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
            Self::Pushes(_) => Facts {
                wants_a_heading: true,
                needs_open_board,
                needs_turns: Some("when all move at once, a run could be pushed two ways"),
                moves_pieces: true,
                ..Facts::of_piece("pushes")
            },
            Self::PiecesFall => Facts { needs_open_board, ..Facts::of_piece("pushes off") },
            Self::Falls => Facts { needs_open_board, ..Facts::of_piece("pushed off") },
            Self::MovesInReserve => Facts::of_piece("moves in reserve"),
            Self::NeverLeaves(region) => Facts { items: region.items(), ..confines("never leaves") },
            Self::NeverStops(region) => Facts { items: region.items(), ..confines("never stops") },
        }
    }
}
