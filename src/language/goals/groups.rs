//! What one group has to be like: `all own pieces`, `2 corners`, `3 edges` or `a ring`.

use crate::board::{Directions, Shape, SpotSet};
use crate::language::ast::Number;
use crate::language::board::Geometry;
use crate::language::english::{counted, words_if};
use crate::language::explain::Teller;
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::Span;
use crate::rules::{GroupGoal, UNLIMITED};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GroupWords {
    Whole,
    Touches { least: Number, are_corners: bool },
    Ring,
}

impl GroupWords {
    pub fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::connect_all => Self::Whole,
            Rule::connect_parts => {
                Self::Touches { least: node.get(Rule::number).whole(2)?, are_corners: node.has(Rule::corners) }
            }
            Rule::ring => Self::Ring,
            _ => node.unexpected(),
        })
    }

    pub fn spell(self) -> String {
        match self {
            Self::Whole => "to connect all own pieces".into(),
            Self::Touches { least, are_corners } => format!("to connect {}", counted(least.value, part(are_corners))),
            Self::Ring => "to form a ring".into(),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Whole => {
                "The game ends when all of a player's pieces are one group, and none is left in a limited reserve."
            }
            Self::Touches { are_corners: true, .. } => {
                "The game ends when one group of a player's is on so many corners."
            }
            Self::Touches { are_corners: false, .. } => {
                "The game ends when one group of a player's touches so many edges. A corner is no part of an edge."
            }
            Self::Ring => "The game ends when one group of a player's goes all round a spot, whatever is on that.",
        }
    }
}

fn part(is_corner: bool) -> &'static str {
    if is_corner { "corner" } else { "edge" }
}

impl Geometry<'_> {
    /// The goal, unless the board has no room for it.
    pub(super) fn group_goal(&self, words: GroupWords, span: Span) -> Option<GroupGoal> {
        let (board, marks) = (self.board()?, self.landmarks.as_ref()?);
        let refuse = |message: String, help: &str| {
            self.refuse(span, message, help);
            None
        };
        let regions = "name the regions, as in `First to connect row 1 and row 5 wins`";
        let is_flat = marks.board.dimensions() == 2 && board.shape() != Shape::Lines;
        match words {
            GroupWords::Whole => Some(GroupGoal::Whole),
            GroupWords::Ring if board.has_joined_edges() => {
                let help = "ask for a row as long as the board, or keep the edges apart";
                refuse("where edges join, a ring could go round a spot or round the board".into(), help)
            }
            GroupWords::Ring if !is_flat || !board.encloses(&(*board.spots() & board.cells()), Directions::ANY) => {
                refuse(
                    "this board has no room for a ring".into(),
                    "it takes a flat grid or hexagons, 3 spots wide or more",
                )
            }
            GroupWords::Ring => Some(GroupGoal::Ring),
            GroupWords::Touches { are_corners, .. } if board.has_joined_edges() || board.shape() == Shape::Lines => {
                let what = if board.has_joined_edges() { "whose edges join" } else { "of lines" };
                refuse(format!("a board {what} has no {}s to count", part(are_corners)), regions)
            }
            GroupWords::Touches { are_corners: false, .. } if !is_flat => {
                refuse("only a board of two dimensions has edges to count".into(), regions)
            }
            GroupWords::Touches { least, are_corners } => {
                let parts =
                    if are_corners { marks.corners.iter().map(SpotSet::single).collect() } else { marks.sides() };
                let parts: Vec<SpotSet> =
                    parts.into_iter().map(|part| self.present(part)).filter(|part| !part.is_empty()).collect();
                if parts.len() < least.value as usize {
                    let help =
                        if are_corners { "ask for fewer" } else { "ask for fewer: a corner is no part of an edge" };
                    return refuse(format!("this board has only {}", counted(parts.len(), part(are_corners))), help);
                }
                Some(GroupGoal::Touches { least: least.value as usize, parts, are_corners })
            }
        }
    }
}

impl Teller<'_> {
    /// `alike` is the words for the pieces that count together.
    pub(super) fn group(self, goal: &GroupGoal, directions: Directions, alike: &str) -> String {
        let steps = self.directions(directions);
        match *goal {
            GroupGoal::Whole => {
                let mut reserves = self.rules.pieces.iter().flat_map(|piece| &piece.reserve);
                let is_limited = self.rules.reincarnates() || reserves.any(|held| !matches!(*held, 0 | UNLIMITED));
                let reserve = words_if(is_limited, ", and none is left in reserve");
                format!("all {alike} are one group, joined by steps {steps}{reserve}")
            }
            GroupGoal::Touches { least, ref parts, are_corners } => {
                let (all, note) = (counted(parts.len(), part(are_corners)), words_if(!are_corners, " (corners aside)"));
                format!("a chain of {alike} joins {least} of the {all}{note}, by steps {steps}")
            }
            GroupGoal::Ring => format!("a chain of {alike} goes all round a spot, whatever is on it, by steps {steps}"),
        }
    }
}
