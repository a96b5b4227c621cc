//! What a symmetry of the board makes of a move.

use super::{Move, MoveKind, Occupant};
use crate::board::Spot;
use crate::rules::Rules;

impl Rules {
    /// The move that does on the turned board what this one does. `map` is one of the [`Self::symmetries`].
    pub fn image_of(&self, chosen: Move, map: &[Spot]) -> Option<Move> {
        let (color, piece) = (chosen.color(), chosen.piece());
        let plain = match chosen.kind() {
            MoveKind::Place if chosen.pose().is_some() => {
                let spots = self.posed_spots(chosen)?.iter().map(|&spot| map[spot]).collect();
                return self.placement_on(Occupant { color, piece }, spots);
            }
            MoveKind::Place => Move::place(color, piece, self.image_of_target(chosen.to(), map)),
            MoveKind::Travel => Move::travel(color, piece, map[chosen.from()], map[chosen.to()]),
            MoveKind::Pick => Move::pick(map[chosen.to()]),
            MoveKind::Flip => Move::flip(map[chosen.to()]),
            // Games that have these have no symmetry but the identity.
            MoveKind::Rotate | MoveKind::Sow | MoveKind::Take | MoveKind::Finish => {
                return (map[chosen.to()] == chosen.to()).then_some(chosen);
            }
            MoveKind::Pass | MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse => {
                return Some(chosen);
            }
            MoveKind::Stop | MoveKind::Option | MoveKind::Choose | MoveKind::Bet => return Some(chosen),
            MoveKind::Roll | MoveKind::Deal | MoveKind::Card | MoveKind::DealPiece => return Some(chosen),
        };
        Some(chosen.choice().map_or(plain, |into| plain.becoming(into)))
    }

    /// A stack is named by its lowest spot, which may be missing, and a map leaves those where they are.
    fn image_of_target(&self, spot: Spot, map: &[Spot]) -> Spot {
        let Some(stacks) = self.board.stack_count() else { return map[spot] };
        let mut above = (spot..self.board.spot_count()).step_by(stacks);
        above.find(|&it| self.board.spots().contains(it)).map_or(spot, |it| map[it] - (it - spot))
    }
}
