//! The sentences of capturing as they are written.

use crate::language::ast::Number;
use crate::language::family::{Facts, Syntax};
use crate::language::moving::{DirectionList, Ways, directions, ways};
use crate::language::parser::{Built, Node, Rule};
use crate::rules::Fate;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CapturingSentence {
    Captures(Capture),
    Captives(Fate),
    MustCapture,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Capture {
    Covering(Ways),
    Jumping { chain: bool, directions: DirectionList },
    Flanking { exactly: Option<u32>, directions: DirectionList },
    Touching(DirectionList),
    Surrounding,
    MakingRow(Number),
}

impl Syntax for CapturingSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::covering => Self::Captures(Capture::Covering(ways(node, "Captures by covering")?)),
            Rule::jumping => {
                Self::Captures(Capture::Jumping { chain: node.has(Rule::chain), directions: directions(node)? })
            }
            Rule::flanking => {
                Self::Captures(Capture::Flanking { exactly: node.numbers(1)?.pop(), directions: directions(node)? })
            }
            Rule::touching => Self::Captures(Capture::Touching(directions(node)?)),
            Rule::surrounding => Self::Captures(Capture::Surrounding),
            Rule::making_row => Self::Captures(Capture::MakingRow(node.count()?)),
            Rule::captives => Self::Captives(node.one_of(&[
                (Rule::removed, Fate::Removed),
                (Rule::converted, Fate::Converted),
                (Rule::reincarnated, Fate::Reincarnated),
            ])),
            Rule::must_capture => Self::MustCapture,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Captures(capture) => capture.facts(),
            Self::Captives(fate) => {
                Facts { needs_assigned_colors: *fate != Fate::Removed, ..Facts::of_piece("captives") }
            }
            Self::MustCapture => Facts::of_piece("must capture"),
        }
    }
}

impl Capture {
    fn facts(&self) -> Facts<'_> {
        let by = |kind| Facts {
            wants_a_heading: true,
            needs_turns: Some("when all move at once, pieces meet by colliding: use `Beats` to say which stays"),
            needs_open_board: Some("hidden pieces are only placed, and never moved or captured"),
            ..Facts::of_piece(kind)
        };
        match self {
            Self::Covering(ways) => Facts { items: ways.items(), moves_pieces: true, ..by("covering") },
            Self::Jumping { chain, directions: _ } => {
                Facts { moves_pieces: true, ..by(if *chain { "chain-jumping" } else { "jumping" }) }
            }
            Self::Flanking { .. } => Facts { needs_assigned_colors: true, ..by("flanking") },
            Self::Touching(_) => by("touching"),
            Self::Surrounding => Facts { needs_assigned_colors: true, ..by("surrounding") },
            Self::MakingRow(_) => Facts { needs_assigned_colors: true, asks_a_choice: true, ..by("making a row") },
        }
    }
}
