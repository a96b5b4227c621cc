//! Ways as masks. Spot numbers only rise or only fall along a lane, so its first piece is the lowest or the highest bit.

use crate::board::{Bits, Spot};
use crate::rules::Lane;

/// The spots that ways lead to, whatever stands there: for moving to an empty spot, and for covering.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Reached<const W: usize> {
    pub moving: Bits<W>,
    pub covering: Bits<W>,
}

impl<const W: usize> Reached<W> {
    #[inline(always)]
    pub fn add(&mut self, lands: &Self, within: Bits<W>) {
        self.moving |= lands.moving & within;
        self.covering |= lands.covering & within;
    }
}

/// A lane that ends at its first piece.
#[derive(Clone, Copy)]
struct Ray<const W: usize> {
    path: Bits<W>,
    lands: Reached<W>,
}

/// What a lane asks of the pieces on its path.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Screens {
    /// How many it must pass.
    pub count: usize,
    /// Whether it ends right behind the last of them.
    pub just_beyond: bool,
}

/// Any other lane.
#[derive(Clone, Copy)]
struct Course<const W: usize> {
    ray: Ray<W>,
    rises: bool,
    gate: Bits<W>,
    screens: Screens,
}

/// The lanes that lead away from one spot.
#[derive(Clone, Default)]
pub(super) struct Rays<const W: usize> {
    /// What nothing can block.
    fixed: Reached<W>,
    rising: Vec<Ray<W>>,
    falling: Vec<Ray<W>>,
    courses: Vec<Course<W>>,
}

/// The spots whose contents can change whether one piece covers another.
#[derive(Clone, Copy, Default)]
pub(super) struct Between<const W: usize> {
    pub all: Bits<W>,
    /// Those that one move could make a difference to, by leaving or by arriving.
    pub leaving: Bits<W>,
    pub arriving: Bits<W>,
}

/// The stretch of a lane before one of its ends. It is open when `between` holds `count` pieces, one of them on `hurdle`.
#[derive(Clone, Copy)]
pub(super) struct Passage<const W: usize> {
    pub between: Bits<W>,
    pub count: usize,
    pub hurdle: Option<Spot>,
}

/// Whether a lane can be a mask.
pub(super) fn is_monotone(lane: &Lane) -> bool {
    lane.path.is_sorted() || lane.path.iter().rev().is_sorted()
}

/// All spots up to the lowest of `set` if it `rises`, or else down to the highest. With none it is all spots.
#[inline(always)]
fn up_to_first<const W: usize>(set: Bits<W>, rises: bool) -> Bits<W> {
    let (mut mask, mut open) = (Bits::EMPTY, u64::MAX);
    for step in 0..W {
        let index = if rises { step } else { W - 1 - step };
        let word = set.0[index];
        mask.0[index] = open & if rises { word ^ word.wrapping_sub(1) } else { u64::MAX << (word | 1).ilog2() };
        open &= u64::from(word == 0).wrapping_neg();
    }
    mask
}

impl<const W: usize> Rays<W> {
    pub fn add_fixed(&mut self, lands: &Reached<W>, within: Bits<W>) {
        self.fixed.add(lands, within);
    }

    /// Adds a [monotone](is_monotone) lane, which may end where `lands` allows.
    pub fn add(&mut self, lane: &Lane, screens: Screens, lands: &Reached<W>) {
        let [gate, path, ends] =
            [&lane.gate, &lane.path, &lane.path[lane.first..]].map(|it| it.iter().copied().collect());
        let (rises, new) = (lane.path.is_sorted(), Ray { path, lands: Reached::default() });
        let lane_lands = if lane.gate.is_empty() && screens.count == 0 {
            let rays = if rises { &mut self.rising } else { &mut self.falling };
            match lane.path.len() {
                1 => &mut self.fixed,
                _ => &mut found_or_added(rays, new, |old| old.path == path).lands,
            }
        } else {
            let is_same =
                |old: &Course<W>| (old.ray.path, old.rises, old.gate, old.screens) == (path, rises, gate, screens);
            &mut found_or_added(&mut self.courses, Course { ray: new, rises, gate, screens }, is_same).ray.lands
        };
        lane_lands.add(lands, ends);
    }

    #[inline(always)]
    pub fn reach(&self, occupied: Bits<W>) -> Reached<W> {
        let mut reached = self.fixed;
        for ray in &self.rising {
            reached.add(&ray.lands, up_to_first(ray.path & occupied, true));
        }
        for ray in &self.falling {
            reached.add(&ray.lands, up_to_first(ray.path & occupied, false));
        }
        for course in &self.courses {
            reached.add(&course.ray.lands, course.open(occupied));
        }
        reached
    }

    /// If all its lanes end at their first piece: where it always moves, and each lane's path, where that may end in a
    /// move, and whether it rises.
    pub fn plain_lanes(&self) -> Option<(Bits<W>, impl Iterator<Item = (Bits<W>, Bits<W>, bool)>)> {
        let lanes = self.rising.iter().map(|ray| (ray, true)).chain(self.falling.iter().map(|ray| (ray, false)));
        let lanes = lanes.map(|(ray, rises)| (ray.path, ray.lands.moving, rises));
        self.courses.is_empty().then_some((self.fixed.moving, lanes))
    }

    /// Every spot that it reaches in some position.
    pub fn span(&self) -> Reached<W> {
        let mut span = self.fixed;
        for ray in self.rising.iter().chain(&self.falling).chain(self.courses.iter().map(|course| &course.ray)) {
            span.add(&ray.lands, ray.path);
        }
        span
    }

    /// For each lane that can end on a spot, what it passes, unless it asks for more than a passage can say.
    pub fn passages(&self, to: Spot, covering: bool) -> impl Iterator<Item = Option<Passage<W>>> {
        let lands = move |lands: &Reached<W>| if covering { lands.covering } else { lands.moving }.contains(to);
        let before = move |ray: &Ray<W>, rises| (ray.path & up_to_first(Bits::single(to), rises)) - Bits::single(to);
        let clear = |between| Some(Passage { between, count: 0, hurdle: None });
        let rays = self.rising.iter().map(|ray| (ray, true)).chain(self.falling.iter().map(|ray| (ray, false)));
        let rays = rays.filter(move |(ray, _)| lands(&ray.lands)).map(move |(ray, rises)| clear(before(ray, rises)));
        let has_room = move |it: &Course<W>| before(&it.ray, it.rises).len() >= it.screens.count;
        let courses = self.courses.iter().filter(move |it| lands(&it.ray.lands) && has_room(it)).map(move |it| {
            let (between, Screens { count, just_beyond }) = (before(&it.ray, it.rises), it.screens);
            let hurdle = if it.rises { between.iter().last() } else { between.first() }.filter(|_| just_beyond);
            if count == 0 {
                clear(it.gate | between)
            } else {
                it.gate.is_empty().then_some(Passage { between, count, hurdle })
            }
        });
        lands(&self.fixed).then_some(clear(Bits::EMPTY)).into_iter().chain(rays).chain(courses)
    }

    /// Says whether it covers `target`, and adds what lies between.
    #[inline(always)]
    pub fn examine(&self, target: Spot, occupied: Bits<W>, between: &mut Between<W>) -> bool {
        let (mut covers, aim) = (self.fixed.covering.contains(target), Bits::single(target));
        for (rays, rises) in [(&self.rising, true), (&self.falling, false)] {
            for ray in rays {
                if ray.lands.covering.intersects(&aim) {
                    let before = (ray.path & up_to_first(aim, rises)) - aim;
                    let blockers = before & occupied;
                    between.all |= before;
                    between.leaving |= if blockers.len() == 1 { blockers } else { Bits::EMPTY };
                    covers |= blockers.is_empty();
                }
            }
        }
        for course in &self.courses {
            if course.ray.lands.covering.intersects(&aim) {
                let before = (course.ray.path & up_to_first(aim, course.rises)) - aim;
                between.all |= before | course.gate;
                if (course.gate & occupied).len() <= 1 && (before & occupied).len().abs_diff(course.screens.count) <= 1
                {
                    between.leaving |= (before | course.gate) & occupied;
                    between.arriving |= if course.screens.count > 0 { before - occupied } else { Bits::EMPTY };
                    covers |= course.open(occupied).intersects(&aim);
                }
            }
        }
        covers
    }
}

impl<const W: usize> Course<W> {
    /// The part of its path that the pieces leave open.
    #[inline(always)]
    fn open(&self, occupied: Bits<W>) -> Bits<W> {
        let mut path = if self.gate.intersects(&occupied) { Bits::EMPTY } else { self.ray.path };
        for _ in 0..self.screens.count {
            path -= up_to_first(path & occupied, self.rises);
        }
        path & up_to_first(if self.screens.just_beyond { path } else { path & occupied }, self.rises)
    }
}

pub(super) fn found_or_added<T>(list: &mut Vec<T>, new: T, is_it: impl Fn(&T) -> bool) -> &mut T {
    let index = list.iter().position(is_it).unwrap_or(list.len());
    if index == list.len() {
        list.push(new);
    }
    &mut list[index]
}
