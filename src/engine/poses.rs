//! The spots of a placement, where a piece takes up several.

use super::{Game, IllegalMove, Move, Occupant, State};
use crate::board::Spot;
use crate::rules::{Footprint, Ownership, Rules};

impl Rules {
    /// The spots that a piece takes up, if that is several.
    pub(crate) fn footprint(&self, Occupant { color, piece }: Occupant) -> Option<&Footprint> {
        let player = if self.ownership == Ownership::Assigned { color } else { 0 };
        self.pieces_of(player).get(piece)?.footprint.as_deref()
    }

    /// The spots that a move with a [pose](Move::pose) takes up, in rising order, if its piece has that pose.
    pub(crate) fn posed_spots(&self, chosen: Move) -> Option<&[Spot]> {
        let (pose, piece) = (chosen.pose()?, Occupant { color: chosen.color(), piece: chosen.piece() });
        self.footprint(piece)?.poses.get(chosen.to())?.get(pose).map(Vec::as_slice)
    }

    /// The placement of a piece on just these spots, if it can take them up.
    pub(super) fn placement_on(&self, piece: Occupant, mut spots: Vec<Spot>) -> Option<Move> {
        spots.sort_unstable();
        let pose = self.footprint(piece)?.pose_on(&spots)?;
        Some(Move::place(piece.color, piece.piece, spots[0]).posed(pose))
    }
}

impl Game {
    /// Whether some piece takes up several spots.
    pub(crate) fn has_shapes(&self) -> bool {
        self.rules().every_piece().any(|piece| piece.footprint.is_some())
    }

    /// The spots on which a placement or a travel ends, in rising order.
    pub(crate) fn targets(&self, chosen: Move) -> Vec<Spot> {
        self.rules().posed_spots(chosen).map_or(vec![chosen.to()], <[Spot]>::to_vec)
    }
}

impl State {
    /// The placement of a piece on several spots. Its color and kind may be left out where only one fits.
    pub(super) fn placement_on(
        &self,
        color: Option<usize>,
        piece: Option<usize>,
        spots: &[Spot],
    ) -> Result<Move, IllegalMove> {
        let rules = self.game().rules();
        let color = color.or((rules.ownership == Ownership::Assigned).then(|| self.player()));
        let colors = color.map_or(0..rules.colors.len(), |color| color..color + 1);
        let kinds = piece.map_or(0..rules.pieces.len(), |piece| piece..piece + 1);
        let named = colors.flat_map(|color| kinds.clone().map(move |piece| Occupant { color, piece }));
        let is_held = |it: &Occupant| self.reserve(it.color, it.piece) > 0;
        let held: Vec<Occupant> = named.filter(|it| piece.is_some() || is_held(it)).collect();
        let mut fitting = held.iter().filter_map(|&it| rules.placement_on(it, spots.to_vec()));
        Err(IllegalMove::new(match (fitting.next(), fitting.next(), &held[..]) {
            (Some(only), None, _) => return Ok(only),
            (Some(first), Some(second), _) => {
                let [first, second] = [first, second].map(|it| self.game().notation(it));
                format!("say what to place, as in {first} or {second}")
            }
            (None, _, &[only]) => {
                let name = &rules.pieces[only.piece].name;
                let is_like = |it: &Move| it.pose().is_some() && it.piece() == only.piece;
                let example = self.legal_moves().into_iter().find(is_like).map(|it| self.game().notation(it));
                let example = example.map(|it| format!(": it lies like {it}")).unwrap_or_default();
                format!("the {name} cannot take up just those spots{example}")
            }
            (None, ..) => "you have no piece to place that can take up just those spots".to_owned(),
        }))
    }
}
