//! What the pieces bear on, for boards of up to 128 spots. It only feeds an estimate, so it leaves out the rarer ways.

use super::layout::cell_of;
use crate::board::{Directions, Spot, SpotSet};
use crate::rules::{Kinds, Method, Power, Rules, Way};

/// A set of spots.
pub(super) type Mask = u128;

/// From one spot, the spots that a piece covers whatever stands between, and the lanes that end at their first piece.
#[derive(Clone, Default)]
struct Bearing {
    fixed: Mask,
    rising: Vec<Mask>,
    falling: Vec<Mask>,
}

#[derive(Clone)]
pub(super) struct Reach {
    /// By cell of the two players, and then by spot.
    bearings: Vec<Vec<Bearing>>,
    /// By spot, itself and its neighbors.
    around: Vec<Mask>,
    /// The least valuable first.
    order: Vec<usize>,
    royals: Kinds,
}

/// What the two players attack in a position.
#[derive(Clone, Default)]
pub(super) struct Attacks {
    /// By cell.
    by_cell: Vec<Mask>,
    pub by_player: [Mask; 2],
    pieces: [Mask; 2],
}

pub(super) fn spots_of(mut mask: Mask) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let spot = (mask != 0).then(|| mask.trailing_zeros() as Spot)?;
        mask &= mask - 1;
        Some(spot)
    })
}

fn mask_of(spots: impl IntoIterator<Item = Spot>) -> Mask {
    spots.into_iter().fold(0, |mask, spot| mask | 1 << spot)
}

impl Reach {
    /// `worth` is by cell.
    pub fn of(rules: &Rules, worth: &[i32]) -> Self {
        let (board, kinds) = (&rules.board, rules.pieces.len());
        let mut bearings = vec![Vec::new(); 1 + 2 * kinds];
        for player in 0..2 {
            for (kind, piece) in rules.pieces_of(player).iter().enumerate() {
                let side = rules.sides[player];
                let allowed = piece.stops_on.as_ref().map_or(*board.spots(), |region| *region.seen_from(side));
                let bearing = |from| {
                    let mut bearing = Bearing::default();
                    for way in
                        piece.methods().filter_map(|it| if let Method::Cover(way) = it { Some(way) } else { None })
                    {
                        bearing.add(way, rules, player, from, &allowed);
                    }
                    bearing
                };
                bearings[cell_of(rules, player, kind)] = (0..board.spot_count()).map(bearing).collect();
            }
        }
        let around = |spot| mask_of(board.neighbors(spot, Directions::ANY).chain([spot]));
        let royals = (0..kinds).filter(|&kind| rules.pieces[kind].has(Power::Royal));
        let royals = royals.map(Kinds::only).fold(Kinds::NONE, Kinds::with);
        let mut order: Vec<usize> = (0..rules.owned_pieces().len()).collect();
        order.sort_by_key(|&kind| (royals.contains(kind), worth[1 + kind].abs()));
        Self { bearings, around: (0..board.spot_count()).map(around).collect(), order, royals }
    }

    /// `pieces` is by cell, and has the empty spots first.
    #[inline]
    pub fn survey(&self, pieces: &[Mask], kinds: usize, attacks: &mut Attacks) {
        let occupied = !pieces[0];
        attacks.by_cell.resize(1 + 2 * kinds, 0);
        (attacks.by_player, attacks.pieces) = ([0; 2], [0; 2]);
        for player in 0..2 {
            for cell in (1 + player * kinds..).take(kinds) {
                let bearings = &self.bearings[cell];
                let all = spots_of(pieces[cell]).fold(0, |all, spot| all | bearings[spot].covers(occupied));
                attacks.by_cell[cell] = all;
                attacks.by_player[player] |= all;
                attacks.pieces[player] |= pieces[cell];
            }
        }
    }

    #[inline]
    pub fn scope(&self, attacks: &Attacks, kinds: usize, player: usize, kind: usize) -> u32 {
        let by_the_least = attacks.by_cell[1 + (player ^ 1) * kinds + self.order[0]];
        (attacks.by_cell[1 + player * kinds + kind] & !attacks.pieces[player] & !by_the_least).count_ones()
    }

    #[inline]
    pub fn pressure(&self, attacks: &Attacks, pieces: &[Mask], kinds: usize, player: usize) -> u32 {
        let royals = self.royals.iter().flat_map(|kind| spots_of(pieces[1 + (player ^ 1) * kinds + kind]));
        let zone = royals.fold(0, |zone, spot| zone | self.around[spot]);
        let near = attacks.by_cell[1 + player * kinds..][..kinds].iter().map(|all| all & zone).filter(|&it| it != 0);
        let count: u32 = near.map(|it| 1 + it.count_ones()).sum();
        (count * count / 4).min(64)
    }

    #[inline]
    pub fn threats(&self, attacks: &Attacks, pieces: &[Mask], kinds: usize, player: usize) -> u32 {
        let (mut by_lesser, mut threatened) = (0, attacks.by_player[player] & !attacks.by_player[player ^ 1]);
        threatened &= attacks.pieces[player ^ 1];
        for &kind in &self.order {
            threatened |= by_lesser & pieces[1 + (player ^ 1) * kinds + kind];
            by_lesser |= attacks.by_cell[1 + player * kinds + kind];
        }
        threatened.count_ones()
    }
}

impl Bearing {
    fn add(&mut self, way: Way, rules: &Rules, player: usize, from: Spot, allowed: &SpotSet) {
        if matches!(way, Way::Line { .. } | Way::Beyond(_) | Way::ChainHop(_) | Way::Anywhere) {
            return;
        }
        for lane in way.lanes(&rules.board, rules.sides[player], from) {
            let ends = &lane.path[lane.first..];
            let mask = mask_of(ends.iter().copied().filter(|&spot| allowed.contains(spot)));
            match ends {
                [_] => self.fixed |= mask,
                _ if ends.is_sorted() => self.rising.push(mask),
                _ => self.falling.push(mask),
            }
        }
    }

    #[inline]
    fn covers(&self, occupied: Mask) -> Mask {
        let up = |all, &lane: &Mask| all | lane & (lane & occupied ^ (lane & occupied).wrapping_sub(1));
        let down = |all, &lane: &Mask| all | lane & Mask::MAX << (lane & occupied | 1).ilog2();
        self.falling.iter().fold(self.rising.iter().fold(self.fixed, up), down)
    }
}
