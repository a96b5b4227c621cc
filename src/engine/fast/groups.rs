//! The checks that ask for one group: of all the pieces, between corners or edges, or round a spot.

use super::mode::Shared;
use super::position::Position;
use crate::board::{Bits, Board, Directions, Spot};
use crate::rules::{GroupGoal, UNLIMITED};

pub(super) struct GroupTest<const W: usize> {
    directions: Directions,
    wanted: Wanted<W>,
}

enum Wanted<const W: usize> {
    Whole,
    Touches {
        least: usize,
        parts: Vec<Bits<W>>,
    },
    /// A spot is shut in by `walls` pieces, one step away in each of these directions.
    Ring {
        ways_out: Directions,
        walls: usize,
    },
}

impl<const W: usize> GroupTest<W> {
    pub fn new(board: &Board, goal: &GroupGoal, directions: Directions) -> Self {
        let wanted = match goal {
            GroupGoal::Whole => Wanted::Whole,
            GroupGoal::Touches { least, parts, are_corners: _ } => {
                Wanted::Touches { least: *least, parts: parts.iter().map(Bits::resized).collect() }
            }
            GroupGoal::Ring if board.shape().is_hexagonal() => Wanted::Ring { ways_out: Directions::ANY, walls: 6 },
            GroupGoal::Ring if directions == Directions::ANY => {
                Wanted::Ring { ways_out: Directions::ORTHOGONAL, walls: 4 }
            }
            GroupGoal::Ring => Wanted::Ring { ways_out: Directions::ANY, walls: 8 },
        };
        Self { directions, wanted }
    }

    /// Whether the group of the piece on `spot` is as wanted, if no group of the other `pieces` is.
    fn is_met_at(&self, cx: Shared<'_, W>, pieces: Bits<W>, spot: Spot) -> bool {
        let steps = cx.tables.adjacency(self.directions);
        match self.wanted {
            Wanted::Whole => steps.flood(spot, pieces) == pieces,
            Wanted::Touches { least, ref parts } => {
                let touches = |set: Bits<W>| parts.iter().filter(|part| part.intersects(&set)).count() >= least;
                touches(pieces) && touches(steps.flood_shared(spot, pieces))
            }
            Wanted::Ring { ways_out, walls } => {
                let (exits, others) = (cx.tables.adjacency(ways_out), pieces - Bits::single(spot));
                let mut beside = steps.of(spot) & others;
                if beside.len() < 2 {
                    return false;
                }
                if exits.of(spot).iter().any(|inside| (exits.of(inside) & pieces).len() == walls) {
                    return true;
                }
                // Any other ring needs two neighbors that were joined the long way round, and not right beside the piece.
                while let Some(neighbor) = beside.first() {
                    beside -= steps.flood_shared(neighbor, others & cx.adjacent.of(spot));
                    if !beside.is_empty() && steps.flood_shared(neighbor, others).intersects(&beside) {
                        return true;
                    }
                }
                false
            }
        }
    }
}

impl<const W: usize> Position<W> {
    /// Whether the piece that has arrived on `spot` makes such a group of its color.
    #[inline(never)]
    pub fn completes_group(&self, cx: Shared<'_, W>, test: &GroupTest<W>, color: usize, spot: Spot) -> bool {
        match test.wanted {
            Wanted::Whole => self.has_group(cx, test, color),
            Wanted::Touches { .. } | Wanted::Ring { .. } => test.is_met_at(cx, self.by_color[color], spot),
        }
    }

    /// Whether a color has such a group anywhere.
    pub fn has_group(&self, cx: Shared<'_, W>, test: &GroupTest<W>, color: usize) -> bool {
        let (pieces, mut so_far) = (self.by_color[color], Bits::EMPTY);
        match test.wanted {
            Wanted::Whole => {
                pieces.first().is_some_and(|first| test.is_met_at(cx, pieces, first))
                    && self.reserves[..cx.pieces].iter().all(|held| matches!(held[color], 0 | UNLIMITED))
            }
            // More pieces never undo these, so they can be put down one by one.
            Wanted::Touches { .. } | Wanted::Ring { .. } => pieces.iter().any(|spot| {
                so_far.insert(spot);
                test.is_met_at(cx, so_far, spot)
            }),
        }
    }
}
