//! Where each way leads, and what can stand in it.

use super::Position;
use crate::board::{Directions, Side, Spot, SpotSet};
use crate::rules::{Distance, Leg, Power, Screen, Way};

/// Why a way that could lead to a spot does not.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Blocked,
    /// Other pieces lie between than these.
    Screen(Screen),
    NotFarthest,
    /// The line has so many pieces, and the spot is not that far away.
    LineCount(usize),
    NotJustBeyond,
    NoHops,
    /// The roll does not lead there.
    NotTheRoll,
    NotTheEntry,
    /// A spot that may not be passed.
    Barrier(Spot),
    Blockade,
    /// The piece there is safe beside another.
    Paired,
}

/// Whether one course of a way to a spot can be taken.
type Course = Result<(), Obstacle>;

impl<'a> Position<'a> {
    /// Every spot that a way could lead to, whatever stands there or in between.
    pub fn range(&self, way: Way, from: Spot) -> SpotSet {
        let board = &self.rules.board;
        let along =
            |directions, most| self.rays(from, directions).flat_map(|ray| ray.iter().copied().take(most)).collect();
        match way {
            Way::Straight { most, directions, fewest: _ } => along(directions, most),
            Way::Line { directions, distance: _, over: _ } | Way::Beyond(directions) => along(directions, usize::MAX),
            Way::Bent(first, second) => self
                .bends(from, first, second)
                .flat_map(|(_, onward)| onward.iter().copied().take(second.most))
                .collect(),
            Way::Leap(a, b) => board.leaps(from, a, b),
            Way::AimedLeap { forward, sideways } => {
                let rise = i64::from(if self.side() == Side::Bottom { forward } else { -forward });
                let ends = [-1, 1].into_iter().filter_map(|way| board.offset(from, &[way * i64::from(sideways), rise]));
                ends.filter(|&end| end != from && board.spots().contains(end)).collect()
            }
            Way::RepeatedLeap(a, b) => {
                board.leaps(from, a, b).iter().flat_map(|first| board.leaps_on(from, first)).collect()
            }
            Way::ChainHop(directions) => self.hops(from, directions),
            Way::Anywhere => *board.spots(),
            Way::Track => self.track_spots(),
        }
    }

    /// The courses by which a way leads the piece on `from` to `to`, where it `covers` a piece or finds none.
    pub fn courses(&self, way: Way, from: Spot, to: Spot, covers: bool) -> Vec<Course> {
        let board = &self.rules.board;
        let open = |is_open: bool, obstacle| if is_open { Ok(()) } else { Err(obstacle) };
        let all_empty = |spots: &[Spot]| spots.iter().all(|&spot| self.is_empty(spot));
        match way {
            Way::Straight { fewest, most, directions } => self.courses(
                Way::Line { distance: Distance::Steps { fewest, most }, directions, over: None },
                from,
                to,
                covers,
            ),
            Way::Line { distance, directions, over } => {
                let course = |(ray, index)| self.along_line(from, ray, index, distance, over, covers);
                self.rays_to(from, directions, to).filter_map(course).collect()
            }
            Way::Beyond(directions) => {
                let course = |(ray, index): (&'a [Spot], usize)| {
                    let (&last, before) = ray[..index].split_last()?;
                    Some(open(!self.is_empty(last) && all_empty(before), Obstacle::NotJustBeyond))
                };
                self.rays_to(from, directions, to).filter_map(course).collect()
            }
            Way::Bent(first, second) => {
                let course = |(leg, onward): (&[Spot], &[Spot])| {
                    let index = onward.iter().position(|&spot| spot == to).filter(|_| to != from)?;
                    let is_clear = all_empty(leg) && all_empty(&onward[..index]);
                    (second.fewest..=second.most).contains(&(index + 1)).then(|| open(is_clear, Obstacle::Blocked))
                };
                self.bends(from, first, second).filter_map(course).collect()
            }
            Way::Leap(..) | Way::AimedLeap { .. } | Way::Anywhere => {
                Vec::from_iter((from != to && self.range(way, from).contains(to)).then_some(Ok(())))
            }
            Way::RepeatedLeap(a, b) => {
                let course = |landings: Vec<Spot>| {
                    let index = landings.iter().position(|&spot| spot == to)?;
                    Some(open(all_empty(&landings[..index]), Obstacle::Blocked))
                };
                board.leaps(from, a, b).iter().map(|first| board.leaps_on(from, first)).filter_map(course).collect()
            }
            Way::Track => vec![self.along_track(from, to, covers)],
            Way::ChainHop(directions) => vec![open(self.hops(from, directions).contains(to), Obstacle::NoHops)],
        }
    }

    /// The rays from one spot that hold another, and its index in each.
    pub fn rays_to(
        &self,
        from: Spot,
        directions: Directions,
        to: Spot,
    ) -> impl Iterator<Item = (&'a [Spot], usize)> + use<'a> {
        self.rays(from, directions).filter_map(move |ray| Some((ray, ray.iter().position(|&spot| spot == to)?)))
    }

    /// The course to the spot at `index` of a ray, unless that is never the distance.
    fn along_line(
        &self,
        from: Spot,
        ray: &'a [Spot],
        index: usize,
        distance: Distance,
        over: Option<Screen>,
        covers: bool,
    ) -> Option<Course> {
        let powers = &self.kind_on(from).powers;
        let goes_through =
            |spot| powers.iter().any(|power| matches!(*power, Power::Through(whose) if self.has(whose, spot)));
        let gets_to = |index: usize| {
            let mut between = ray[..index].iter().copied().filter(|&spot| !self.is_empty(spot));
            match over {
                None => between.all(goes_through),
                Some(Screen { count, whose }) => {
                    between.clone().count() == count && between.all(|it| self.has(whose, it))
                }
            }
        };
        let obstacle = match distance {
            Distance::Steps { fewest, most } if !(fewest..=most).contains(&(index + 1)) => return None,
            Distance::Steps { .. } => None,
            Distance::Roll => (!self.steps().contains(&(index + 1))).then_some(Obstacle::NotTheRoll),
            Distance::Farthest => {
                let goes_on = match covers {
                    true => over.is_none() && goes_through(ray[index]),
                    false => (index + 1..ray.len()).any(|further| self.is_empty(ray[further]) && gets_to(further)),
                };
                goes_on.then_some(Obstacle::NotFarthest)
            }
            Distance::LineCount => {
                let count = self.rules.board.line_of(from, ray).iter().filter(|&&spot| !self.is_empty(spot)).count();
                (count != index + 1).then_some(Obstacle::LineCount(count))
            }
        };
        let blocked = (!gets_to(index)).then_some(over.map_or(Obstacle::Blocked, Obstacle::Screen));
        Some(obstacle.or(blocked).map_or(Ok(()), Err))
    }

    /// Every first leg, and with it each ray that goes on outward from its end.
    fn bends(&self, from: Spot, first: Leg, second: Leg) -> impl Iterator<Item = (&'a [Spot], &'a [Spot])> {
        let legs = move |ray: &'a [Spot]| (first.fewest..=first.most.min(ray.len())).map(move |steps| &ray[..steps]);
        self.rays(from, first.directions).flat_map(legs).flat_map(move |leg| {
            let corner = leg[leg.len() - 1];
            let is_outward = move |ray: &&[Spot]| self.rules.board.goes_outward([from, leg[0]], [corner, ray[0]]);
            self.rays(corner, second.directions).filter(is_outward).map(move |onward| (leg, onward))
        })
    }

    /// Where hops over one piece after another lead. Only the last may end on a piece.
    fn hops(&self, from: Spot, directions: Directions) -> SpotSet {
        let (mut reached, mut open) = (SpotSet::single(from), vec![from]);
        while let Some(spot) = open.pop() {
            for ray in self.rays(spot, directions) {
                if let [over, beyond, ..] = *ray
                    && over != from
                    && !self.is_empty(over)
                    && !reached.contains(beyond)
                {
                    reached.insert(beyond);
                    open.extend(self.is_empty(beyond).then_some(beyond));
                }
            }
        }
        reached - SpotSet::single(from)
    }
}
