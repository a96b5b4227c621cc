//! Pieces that are placed on several spots at once.

use crate::board::{Bits, Spot};
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::{Shared, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::{Role, Stock};
use crate::engine::{Event, Move, Occupant};
use crate::rules::Footprint;

/// One pose of a piece, on every spot that can be its lowest.
#[derive(Default)]
pub(super) struct Pose<const W: usize> {
    lowest: Bits<W>,
    /// By that spot, all that it takes up.
    spots: Vec<Bits<W>>,
}

pub(super) fn poses_of<const W: usize>(footprint: &Footprint) -> Vec<Pose<W>> {
    let mut poses: Vec<Pose<W>> = Vec::new();
    for (index, spots) in footprint.places() {
        poses.resize_with(poses.len().max(index + 1), Pose::default);
        let pose = &mut poses[index];
        pose.lowest.insert(spots[0]);
        pose.spots.resize(spots[0] + 1, Bits::EMPTY);
        pose.spots[spots[0]] = spots.iter().copied().collect();
    }
    poses
}

impl<const W: usize> Role<W> {
    /// Whether a kind of general piece takes up several spots.
    #[inline(always)]
    pub(in crate::engine::fast) fn is_shaped(&self, kind: usize) -> bool {
        !self.army.units[kind].poses.is_empty()
    }

    /// The spots that a placement takes up beside its target.
    #[inline(always)]
    pub(super) fn other_spots(&self, placement: Move) -> Bits<W> {
        let pose = placement.pose().map(|pose| &self.army.units[placement.piece()].poses[pose]);
        pose.map_or(Bits::EMPTY, |pose| pose.spots[placement.to()] - Bits::single(placement.to()))
    }
}

impl<const W: usize> Position<W> {
    #[inline(never)]
    pub(in crate::engine::fast) fn offer_shapes(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        stock: &Stock<W>,
        menu: &mut Menu,
    ) {
        let kind = stock.first.piece();
        let mut room = self.without_shunned(cx, role, kind, stock.allowed - self.occupied);
        let mut wanted = Vec::new();
        for limit in &role.kinds[kind].neighbor_limits {
            let near = cx.adjacency(limit.directions).around(self.pieces_of(cx, role, limit.whose));
            if limit.required { wanted.push(near) } else { room -= near }
        }
        for (index, pose) in role.army.units[kind].poses.iter().enumerate() {
            let fits = |&lowest: &Spot| {
                let spots = &pose.spots[lowest];
                spots.is_subset(&room) && wanted.iter().all(|near| near.intersects(spots))
            };
            menu.add(stock.first.posed(index), 1, (pose.lowest & room).iter().filter(fits).collect::<Bits<W>>());
        }
    }

    /// Puts down all of a piece but the part on its target.
    #[inline(never)]
    pub(super) fn spread(&mut self, cx: Shared<'_, W>, role: &Role<W>, placement: Move) {
        let piece = Occupant { color: placement.color(), piece: placement.piece() };
        for on in role.other_spots(placement).iter() {
            self.report(cx, |_| Event::Placed { piece, on });
            self.put(cx, piece.color, piece.piece, on);
            if cx.uses(feature::EFFECTS) {
                self.note_spread(cx, on);
            }
        }
        self.turn.disturbed |= cx.traits.checks_places;
    }
}
