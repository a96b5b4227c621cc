//! The ways from one spot to another.

use super::Whose;
use crate::board::{Board, Directions, Shape, Side, Spot, SpotSet};

/// Where a piece can go from a spot. Whether it needs an empty spot there or an enemy is not the way's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    /// From `fewest` (at least 1) to `most` steps in a straight line. `any distance` has `most == usize::MAX`.
    Straight {
        fewest: usize,
        most: usize,
        directions: Directions,
    },
    /// A straight way that has a screen, or whose distance depends on the position.
    Line {
        distance: Distance,
        directions: Directions,
        over: Option<Screen>,
    },
    /// To the spot after the first piece met.
    Beyond(Directions),
    /// Two straight legs, the second within 45 degrees of the first, with every spot before the last empty.
    Bent(Leg, Leg),
    Leap(u32, u32),
    /// So many rows away from the player's side, or toward it if negative, and so many columns either way.
    AimedLeap {
        forward: i32,
        sideways: u32,
    },
    /// One leap made again and again in the same direction, with every landing before the last empty.
    RepeatedLeap(u32, u32),
    /// Hops over one adjacent piece after another, by way of empty spots, to any spot but its own. That one counts as
    /// empty.
    ChainHop(Directions),
    Anywhere,
    /// By the roll along its player's track, over anything. See [`Racing`](super::Racing).
    Track,
}

/// How far a [`Way::Line`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Distance {
    Steps {
        fewest: usize,
        most: usize,
    },
    /// To the last empty spot before whatever stops it. When covering, to the piece that stops it.
    Farthest,
    /// As many steps as there are pieces on the whole line, itself included.
    LineCount,
    /// The roll, or where each die is a move, any die that is left.
    Roll,
}

/// Exactly `count` pieces lie between, at least 1, and all are `whose`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Screen {
    pub count: usize,
    pub whose: Whose,
}

/// A straight part of a [`Way::Bent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leg {
    pub fewest: usize,
    pub most: usize,
    pub directions: Directions,
}

/// One course that a way can take: over all of `gate`, and then along `path`, on which it may end from index `first` on.
pub(crate) struct Lane {
    pub gate: Vec<Spot>,
    pub path: Vec<Spot>,
    pub first: usize,
}

impl Way {
    /// Whether it always ends further from the player's side, so that no such moves lead back.
    pub fn only_advances(self, board: &Board) -> bool {
        if board.joined()[1] {
            return false;
        }
        let forward = |directions| (Directions::FORWARD | Directions::DIAGONALLY_FORWARD).contains(directions);
        // A drawn line may bend back after its first step.
        let is_straight = board.shape() != Shape::Lines;
        match self {
            Self::Straight { most, directions, fewest: _ } => forward(directions) && (most == 1 || is_straight),
            Self::Line { directions, .. } | Self::Beyond(directions) | Self::ChainHop(directions) => {
                forward(directions) && is_straight
            }
            Self::Bent(first, second) => forward(first.directions | second.directions) && is_straight,
            Self::AimedLeap { forward, sideways: _ } => forward > 0,
            Self::Leap(..) | Self::RepeatedLeap(..) | Self::Anywhere | Self::Track => false,
        }
    }

    /// The directions, and the fewest and most steps, of a way that keeps to one straight line.
    pub fn straight_leg(self) -> Option<Leg> {
        let (fewest, most, directions) = match self {
            Self::Straight { fewest, most, directions }
            | Self::Line { distance: Distance::Steps { fewest, most }, directions, over: _ } => {
                (fewest, most, directions)
            }
            Self::Line { distance: Distance::Farthest | Distance::LineCount | Distance::Roll, directions, over: _ } => {
                (1, usize::MAX, directions)
            }
            Self::Beyond(directions) => (2, usize::MAX, directions),
            Self::Bent(..) | Self::Leap(..) | Self::AimedLeap { .. } | Self::RepeatedLeap(..) => return None,
            Self::ChainHop(_) | Self::Anywhere | Self::Track => return None,
        };
        Some(Leg { fewest, most, directions })
    }

    /// Its courses on an empty board, for a player at `side`. What the pieces in the way do to them is left open.
    pub fn lanes(self, board: &Board, side: Side, from: Spot) -> Vec<Lane> {
        let along = |gate: &[Spot], ray: &[Spot], leg: Leg| {
            let path = ray[..ray.len().min(leg.most)].to_vec();
            (path.len() >= leg.fewest).then(|| Lane { gate: gate.to_vec(), path, first: leg.fewest - 1 })
        };
        let open = |path: Vec<Spot>| Lane { gate: Vec::new(), path, first: 0 };
        match self {
            Self::Straight { .. } | Self::Line { .. } | Self::Beyond(_) => {
                let rays = |leg: Leg| board.rays(from, leg.directions.seen_from(side)).map(move |ray| (ray, leg));
                self.straight_leg().into_iter().flat_map(rays).filter_map(|(ray, leg)| along(&[], ray, leg)).collect()
            }
            Self::Bent(first, second) => {
                let mut lanes = Vec::new();
                for ray in board.rays(from, first.directions.seen_from(side)) {
                    for steps in first.fewest..=first.most.min(ray.len()) {
                        let (gate, corner) = (&ray[..steps], ray[steps - 1]);
                        let onward = board.rays(corner, second.directions.seen_from(side));
                        let outward = onward.filter(|next| board.goes_outward([from, ray[0]], [corner, next[0]]));
                        // Across joined edges it could come back to its start.
                        let outward = outward.filter_map(|next| next.split(|&spot| spot == from).next());
                        lanes.extend(outward.filter_map(|next| along(gate, next, second)));
                    }
                }
                lanes
            }
            Self::RepeatedLeap(a, b) => {
                board.leaps(from, a, b).iter().map(|first| open(board.leaps_on(from, first))).collect()
            }
            Self::Leap(..) | Self::AimedLeap { .. } | Self::ChainHop(_) | Self::Anywhere | Self::Track => {
                self.span(board, side, from).iter().map(|to| open(vec![to])).collect()
            }
        }
    }

    /// Every spot to which it leads in some position, and perhaps some more.
    pub fn span(self, board: &Board, side: Side, from: Spot) -> SpotSet {
        match self {
            Self::Straight { .. } | Self::Line { .. } | Self::Beyond(_) | Self::Bent(..) | Self::RepeatedLeap(..) => {
                let lanes = self.lanes(board, side, from);
                lanes.iter().flat_map(|lane| &lane.path[lane.first..]).copied().collect()
            }
            Self::Leap(a, b) => board.leaps(from, a, b),
            Self::AimedLeap { forward, sideways } => {
                let (rise, run) = (i64::from(if side == Side::Top { -forward } else { forward }), i64::from(sideways));
                let offsets = [[-run, rise], [run, rise]].into_iter().filter(|_| board.dimensions() == 2);
                let targets: SpotSet = offsets.filter_map(|offset| board.offset(from, &offset)).collect();
                (targets & *board.spots()) - SpotSet::single(from)
            }
            Self::ChainHop(_) | Self::Anywhere | Self::Track => *board.spots() - SpotSet::single(from),
        }
    }
}
