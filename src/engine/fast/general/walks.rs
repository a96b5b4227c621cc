//! Ways followed spot by spot: those that masks cannot hold, and all ways on large boards.

use super::counted::CountedLines;
use super::rays::Reached;
use crate::board::{Bits, Board, Directions, Side, Spot};
use crate::engine::roll::each_of;
use crate::rules::{Distance, Screen, Way, Whose};

/// Where the pieces stand, as the player who moves sees them.
#[derive(Clone, Copy)]
pub(in crate::engine::fast) struct Layout<const W: usize> {
    pub occupied: Bits<W>,
    pub own: Bits<W>,
    pub enemies: Bits<W>,
    /// A bit for each number of steps that the roll gives.
    pub steps: u128,
}

impl<const W: usize> Layout<W> {
    #[inline(always)]
    pub fn of(&self, whose: Whose) -> Bits<W> {
        match whose {
            Whose::Own => self.own,
            Whose::Enemy => self.enemies,
            Whose::Any => self.occupied,
        }
    }
}

/// A way, and where it may be used.
pub(super) struct Walk<const W: usize> {
    pub way: Way,
    pub side: Side,
    /// The pieces that do not block it.
    pub passes: Vec<Whose>,
    pub from: Bits<W>,
    pub lands: Reached<W>,
    /// Its table, if it goes as far as its line has pieces and the board is small.
    pub counted: Option<CountedLines<W>>,
}

impl<const W: usize> Walk<W> {
    #[inline(never)]
    pub fn add_to(&self, reached: &mut Reached<W>, board: &Board, from: Spot, layout: &Layout<W>) {
        if !self.from.contains(from) {
            return;
        }
        let occupied = layout.occupied;
        if let Some(table) = &self.counted {
            return reached.add(&self.lands, table.reach(from, occupied, occupied - self.passed(layout)));
        }
        let spots = match self.way {
            Way::Straight { fewest, most, directions } => {
                self.straight(board, from, layout, Distance::Steps { fewest, most }, directions, None)
            }
            Way::Line { distance, directions, over } => self.straight(board, from, layout, distance, directions, over),
            Way::Beyond(directions) => {
                let beyond = |ray: &[Spot]| ray.get(ray.iter().position(|&spot| occupied.contains(spot))? + 1).copied();
                both(board.rays(from, directions.seen_from(self.side)).filter_map(beyond).collect())
            }
            Way::Bent(..) | Way::RepeatedLeap(..) => {
                let lanes = self.way.lanes(board, self.side, from);
                let open = lanes.iter().filter(|lane| !lane.gate.iter().any(|&spot| occupied.contains(spot)));
                both(open.flat_map(|lane| up_to(&lane.path, occupied).iter().skip(lane.first)).copied().collect())
            }
            Way::Track => Reached::default(),
            Way::ChainHop(directions) => both(hops(board, from, directions.seen_from(self.side), occupied)),
            Way::Leap(..) | Way::AimedLeap { .. } | Way::Anywhere => {
                both(self.way.span(board, self.side, from).resized())
            }
        };
        reached.moving |= spots.moving & self.lands.moving;
        reached.covering |= spots.covering & self.lands.covering;
    }

    /// The pieces that do not block it.
    #[inline(always)]
    pub fn passed(&self, layout: &Layout<W>) -> Bits<W> {
        self.passes.iter().fold(Bits::EMPTY, |all, &whose| all | layout.of(whose))
    }

    fn straight(
        &self,
        board: &Board,
        from: Spot,
        layout: &Layout<W>,
        distance: Distance,
        directions: Directions,
        over: Option<Screen>,
    ) -> Reached<W> {
        let occupied = layout.occupied;
        let passed = if over.is_none() { self.passed(layout) } else { Bits::EMPTY };
        let mut reached = Reached::default();
        for ray in board.rays(from, directions.seen_from(self.side)) {
            let Some(start) = over.map_or(Some(0), |screen| past_screen(ray, screen, layout)) else { continue };
            let open = up_to(&ray[start..], occupied - passed);
            let within = |fewest: usize, most: usize| -> Bits<W> {
                (start + 1..)
                    .zip(open)
                    .filter(|(steps, _)| (fewest..=most).contains(steps))
                    .map(|(_, &spot)| spot)
                    .collect()
            };
            let spots = match distance {
                Distance::Steps { fewest, most } => both(within(fewest, most)),
                Distance::Roll => {
                    both(each_of(layout.steps).fold(Bits::EMPTY, |all, steps| all | within(steps, steps)))
                }
                Distance::LineCount => {
                    let count = board.line_of(from, ray).iter().filter(|&&spot| occupied.contains(spot)).count();
                    both(within(count, count))
                }
                Distance::Farthest => Reached {
                    moving: open.iter().rfind(|&&spot| !occupied.contains(spot)).into_iter().copied().collect(),
                    covering: within(1, usize::MAX) - passed,
                },
            };
            reached.moving |= spots.moving;
            reached.covering |= spots.covering;
        }
        reached
    }
}

fn both<const W: usize>(spots: Bits<W>) -> Reached<W> {
    Reached { moving: spots, covering: spots }
}

/// A path as far as its first blocker, and with it.
fn up_to<const W: usize>(path: &[Spot], blockers: Bits<W>) -> &[Spot] {
    path.iter().position(|&spot| blockers.contains(spot)).map_or(path, |index| &path[..=index])
}

/// The index of the spot after a screen, if the ray has that screen.
fn past_screen<const W: usize>(ray: &[Spot], screen: Screen, layout: &Layout<W>) -> Option<usize> {
    let pieces = (0..ray.len()).filter(|&index| layout.occupied.contains(ray[index]));
    pieces.take_while(|&index| layout.of(screen.whose).contains(ray[index])).nth(screen.count - 1).map(|last| last + 1)
}

fn hops<const W: usize>(board: &Board, from: Spot, directions: Directions, mut occupied: Bits<W>) -> Bits<W> {
    occupied.remove(from);
    let (mut reached, mut open) = (Bits::single(from), Bits::<W>::single(from));
    while let Some(spot) = open.pop_first() {
        for ray in board.rays(spot, directions) {
            if let [over, to, ..] = *ray
                && occupied.contains(over)
                && !reached.contains(to)
            {
                reached.insert(to);
                open.insert_if(to, !occupied.contains(to));
            }
        }
    }
    reached - Bits::single(from)
}
