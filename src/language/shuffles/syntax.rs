//! The sentences about shuffled pieces as they are written.

use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::Region;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ShuffleSentence {
    Start { on: Option<Region>, face_down: bool },
    FirstIsOwn,
    InPairs,
}

impl Syntax for ShuffleSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::start_shuffled => Self::Start {
                on: node.has(Rule::region).then(|| node.region()).transpose()?,
                face_down: node.has(Rule::face_down),
            },
            Rule::first_is_own => Self::FirstIsOwn,
            Rule::in_pairs => Self::InPairs,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let facts = match self {
            Self::Start { on, face_down } => Facts {
                items: on.iter().flat_map(Region::items).collect(),
                ..if *face_down {
                    Facts::of_game("face down").once("which pieces start face down")
                } else {
                    Facts::of_game("shuffled")
                }
            },
            Self::FirstIsOwn => Facts { needs_assigned_colors: true, ..Facts::of_game("first is own") },
            Self::InPairs => Facts {
                needs_no_stacks: Some("a pair that is taken would leave other pieces in mid-air"),
                ..Facts::of_game("in pairs")
            },
        };
        Facts {
            needs_turns: Some("Chance needs players who take turns"),
            needs_open_board: Some("everyone sees a piece that is turned up"),
            ..facts
        }
    }
}
