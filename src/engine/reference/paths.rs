//! The ways of a piece from one spot to another.

use super::Position;
use crate::board::{Spot, SpotSet};
use crate::rules::{Method, MoveLimit, Movement, Piece, Way, Whose};

/// One way of a piece, and what it is good for.
#[derive(Clone, Copy)]
pub(super) struct Route<'a> {
    way: Way,
    limits: &'a [MoveLimit],
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To an empty spot, over empty spots.
    Move,
    /// Onto an enemy, over empty spots.
    Cover,
    /// To an empty spot, over an enemy.
    Jump { chains: bool },
}

/// An enemy that a move passes over and takes.
pub(super) struct Jump {
    pub over: Spot,
    pub chains: bool,
}

/// All the ways that a piece has, to move or to capture.
pub(super) fn routes(piece: &Piece) -> impl Iterator<Item = Route<'_>> {
    fn route(Movement { way, limits }: &Movement, purpose: Purpose) -> Route<'_> {
        Route { way: *way, limits, purpose }
    }
    let captures = piece.captures.iter().filter_map(|capture| match capture.method {
        Method::Cover(way) => Some(Route { way, limits: &capture.limits, purpose: Purpose::Cover }),
        Method::Jump { directions, chains, flies: _ } => Some(Route {
            way: Way::Straight { fewest: 2, most: 2, directions },
            limits: &[],
            purpose: Purpose::Jump { chains },
        }),
        Method::Flank(_) | Method::Touch(_) | Method::Surround | Method::Row(_) => None,
    });
    piece.moves.iter().map(|movement| route(movement, Purpose::Move)).chain(captures)
}

impl<'a> Position<'a> {
    /// Every spot that the piece on `from` has a way to, whatever stands there or in between.
    pub fn in_range(&self, from: Spot) -> SpotSet {
        let ends = |route: Route| match route.way {
            Way::Straight { fewest, most, directions } => {
                self.rays(from, directions).flat_map(|ray| ray.iter().copied().take(most).skip(fewest - 1)).collect()
            }
            Way::Leap(a, b) => self.rules.board.leaps(from, a, b),
            Way::Anywhere => *self.rules.board.spots(),
            _ => todo!(),
        };
        let open = routes(self.kind_on(from)).filter(|route| self.is_open(route, from));
        open.map(ends).fold(SpotSet::EMPTY, |all, ends| all | ends)
    }

    /// The ways that the piece on `from` has to `to`: what each is good for, and the spots that it passes over.
    pub fn paths(&self, from: Spot, to: Spot) -> impl Iterator<Item = (Purpose, &'a [Spot])> {
        routes(self.kind_on(from)).filter_map(move |route| {
            let between = self.between(route.way, from, to)?;
            self.is_open(&route, from).then_some((route.purpose, between))
        })
    }

    fn between(&self, way: Way, from: Spot, to: Spot) -> Option<&'a [Spot]> {
        match way {
            Way::Straight { fewest, most, directions } => self.rays(from, directions).find_map(|ray| {
                let steps = 1 + ray.iter().take(most).position(|&spot| spot == to)?;
                (steps >= fewest).then(|| &ray[..steps - 1])
            }),
            Way::Leap(a, b) => self.rules.board.leaps(from, a, b).contains(to).then_some(&[]),
            Way::Anywhere => (from != to).then_some(&[]),
            _ => todo!(),
        }
    }

    fn is_open(&self, route: &Route, from: Spot) -> bool {
        route.limits.iter().all(|limit| match limit {
            MoveLimit::From(region) => self.is_in(region, from),
            MoveLimit::DownTo(most) => self.pieces_left(None) <= u64::from(*most),
            _ => todo!(),
        })
    }

    /// The jump that a move is, if any way makes it one. It chains if any such way does.
    pub fn jump(&self, from: Spot, to: Spot) -> Option<Jump> {
        let jumps = self.paths(from, to).filter_map(|(purpose, between)| match purpose {
            Purpose::Jump { chains } => Some(Jump { over: between[0], chains }),
            Purpose::Move | Purpose::Cover => None,
        });
        jumps.filter(|jump| self.has(Whose::Enemy, jump.over) && self.is_empty(to)).max_by_key(|jump| jump.chains)
    }
}
