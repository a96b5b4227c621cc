//! Each legal move as a sequence of things to point at.

use crate::board::Spot;
use crate::engine::{Move, MoveKind, Occupant, View};

/// A legal move, and how it is made by pointing. No choice's targets begin with all those of another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub targets: Vec<Target>,
    pub chosen: Move,
}

/// Something to point at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Spot(Spot),
    /// A piece that waits to be placed.
    Reserve(Occupant),
    /// A move that is a word, such as `pass`.
    Word(String),
}

/// The choices of the seat to move, as far as the view lists its moves. They are no part of a [`Scene`](super::Scene),
/// since most that are drawn are never pointed at.
pub(crate) fn choices(view: &View) -> Vec<Choice> {
    let choice = |chosen: Move| {
        let targets = match chosen.kind() {
            MoveKind::Place => {
                let piece = Occupant { color: chosen.color(), piece: chosen.piece() };
                vec![Target::Reserve(piece), Target::Spot(chosen.to())]
            }
            MoveKind::Travel => vec![Target::Spot(chosen.from()), Target::Spot(chosen.to())],
            MoveKind::Pick => vec![Target::Spot(chosen.to())],
            MoveKind::Pass | MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse | MoveKind::Stop => {
                vec![Target::Word(view.game().notation(chosen))]
            }
        };
        Choice { targets, chosen }
    };
    view.legal_moves().into_iter().map(choice).collect()
}
