//! A piece's ways of moving and covering, sorted by what opens them and put into tables where they fit.

use super::counted::CountedLines;
use super::rays::{Rays, Reached, Screens, found_or_added, is_monotone};
use super::walks::{Layout, Walk};
use crate::board::{Bits, Board, Side, Spot};
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::rules::{Distance, Kinds, MoveLimit, Screen, Test, Way, Whose};

/// The widest board, in words, whose ways are put into tables.
const WIDEST_TABLE: usize = 4;
/// To list so many of a way's spots takes about as long as to put a lane into a table.
const SPOTS_IN_A_LANE: usize = 32;

/// The limits of one way of moving or capturing.
pub(in crate::engine::fast) struct Guard<const W: usize> {
    /// `None` if it is open from anywhere, and to placements too.
    pub from: Option<Bits<W>>,
    pub onto: Bits<W>,
    pub terms: Terms,
}

/// The limits that no table can hold.
#[derive(Clone, PartialEq)]
pub(in crate::engine::fast) struct Terms {
    pub prey: Kinds,
    pub first_move: bool,
    down_to: Option<u32>,
    tests: Vec<Test>,
}

/// The ways that have the same terms.
pub(super) struct Ways<const W: usize> {
    pub terms: Terms,
    /// By spot.
    pub rays: Vec<Rays<W>>,
    pub walks: Vec<Walk<W>>,
}

impl Terms {
    pub fn always_hold(&self) -> bool {
        let Self { prey, first_move, down_to, tests } = self;
        *prey == Kinds::ALL && !first_move && down_to.is_none() && tests.is_empty()
    }
}

impl<const W: usize> Guard<W> {
    pub fn new(limits: &[MoveLimit], prey: Kinds, stops_on: Bits<W>, side: Side) -> Self {
        let terms = Terms { prey, first_move: false, down_to: None, tests: Vec::new() };
        let mut guard = Self { from: None, onto: stops_on, terms };
        for limit in limits {
            match limit {
                MoveLimit::From(region) => guard.from = Some(region.seen_from(side).resized()),
                MoveLimit::Onto(region) => guard.onto &= region.seen_from(side).resized(),
                MoveLimit::DownTo(count) => guard.terms.down_to = Some(*count),
                MoveLimit::FirstMove => guard.terms.first_move = true,
                MoveLimit::If(test) => guard.terms.tests.push(test.clone()),
            }
        }
        guard
    }
}

impl<const W: usize> Ways<W> {
    #[inline(always)]
    pub fn reach(&self, board: &Board, from: Spot, layout: &Layout<W>) -> Reached<W> {
        let mut reached = self.rays[from].reach(layout.occupied);
        for walk in &self.walks {
            let mut more = Reached::default();
            walk.add_to(&mut more, board, from, layout);
            reached = Reached { moving: reached.moving | more.moving, covering: reached.covering | more.covering };
        }
        reached
    }
}

impl<const W: usize> Position<W> {
    /// Those of some pieces for which the terms hold.
    #[inline(always)]
    pub(in crate::engine::fast) fn meeting<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        terms: &Terms,
        pieces: Bits<W>,
    ) -> Bits<W> {
        let pieces = if terms.first_move { pieces & self.marks.unmoved } else { pieces };
        if terms.down_to.is_none() && terms.tests.is_empty() {
            pieces
        } else {
            self.passing(cx.shared(), role, terms, pieces)
        }
    }

    #[inline(never)]
    fn passing(&self, cx: Shared<'_, W>, role: &Role<W>, terms: &Terms, pieces: Bits<W>) -> Bits<W> {
        if terms.down_to.is_some_and(|most| self.piece_count(cx, role.player) > most.into()) {
            return Bits::EMPTY;
        }
        pieces.iter().filter(|&it| terms.tests.iter().all(|test| self.passes(cx, test, role, true, Some(it)))).collect()
    }
}

/// Collects the ways of one piece.
pub(super) struct WayMaker<'a, const W: usize> {
    board: &'a Board,
    side: Side,
    makes_tables: bool,
    /// Whether the board is too large for tables. Every way is then walked, so it matters which walks can be spared.
    narrows_threats: bool,
    lanes_left: &'a mut usize,
    /// The pieces that do not block its straight ways.
    pub passes: Vec<Whose>,
    all: Vec<Ways<W>>,
}

impl<'a, const W: usize> WayMaker<'a, W> {
    pub fn new(board: &'a Board, side: Side, fast: bool, lanes_left: &'a mut usize) -> Self {
        let (makes_tables, narrows_threats) = (fast && W <= WIDEST_TABLE, fast && W > WIDEST_TABLE);
        Self { board, side, makes_tables, narrows_threats, lanes_left, passes: Vec::new(), all: Vec::new() }
    }

    pub fn add(&mut self, way: Way, guard: Guard<W>, covers: bool) {
        let (board, side, screens) = (self.board, self.side, self.screens(way));
        let Guard { from, onto, terms } = guard;
        let from = from.unwrap_or(board.spots().resized());
        let (moving, covering) = if covers { (Bits::EMPTY, onto) } else { (onto, Bits::EMPTY) };
        let lands = Reached { moving, covering };
        let new = Ways { terms: terms.clone(), rays: Vec::new(), walks: Vec::new() };
        let ways = found_or_added(&mut self.all, new, |old| old.terms == terms);
        ways.rays.resize(board.spot_count(), Rays::default());

        let mut walked = Bits::EMPTY;
        for spot in from.iter() {
            let Some(screens) = screens.filter(|_| *self.lanes_left > 0) else {
                walked.insert(spot);
                continue;
            };
            if matches!(way, Way::Leap(..) | Way::AimedLeap { .. } | Way::Anywhere) {
                ways.rays[spot].add_fixed(&lands, way.span(board, side, spot).resized());
                continue;
            }
            let lanes = way.lanes(board, side, spot);
            *self.lanes_left = self.lanes_left.saturating_sub(lanes.len() + 1);
            match lanes.iter().all(is_monotone) {
                true => lanes.iter().for_each(|lane| ways.rays[spot].add(lane, screens, &lands)),
                false => walked.insert(spot),
            }
        }
        if let Some(same) = ways.walks.iter_mut().find(|walk| (walk.way, walk.from) == (way, walked)) {
            same.lands.add(&lands, onto);
        } else if !walked.is_empty() {
            let counted = match way {
                Way::Line { distance: Distance::LineCount, directions, over: None }
                    if self.makes_tables && *self.lanes_left > 0 =>
                {
                    Some(CountedLines::new(board, directions.seen_from(side)))
                }
                _ => None,
            };
            *self.lanes_left = self.lanes_left.saturating_sub(counted.as_ref().map_or(0, CountedLines::len));
            ways.walks.push(Walk { way, side, passes: self.passes.clone(), from: walked, lands, counted });
        }
    }

    /// What a way's lanes ask of the pieces on them, if that is all that it asks.
    fn screens(&self, way: Way) -> Option<Screens> {
        let over = |count: usize| Screens { count: count.min(self.board.spot_count()), just_beyond: false };
        match way {
            _ if !self.makes_tables => None,
            Way::Straight { most, .. } => (most == 1 || self.passes.is_empty()).then(|| over(0)),
            Way::Line { distance: Distance::Steps { .. }, over: Some(Screen { count, whose: Whose::Any }), .. } => {
                Some(over(count))
            }
            Way::Beyond(_) => Some(Screens { count: 1, just_beyond: true }),
            Way::Bent(..) | Way::RepeatedLeap(..) | Way::Leap(..) | Way::AimedLeap { .. } | Way::Anywhere => {
                Some(over(0))
            }
            Way::Line { .. } | Way::ChainHop(_) | Way::Track => None,
        }
    }

    /// The ways and, if asked for, the spots from which they might cover each spot.
    pub fn finish(self, with_threats: bool) -> (Vec<Ways<W>>, Vec<Bits<W>>) {
        let mut sources = vec![Bits::EMPTY; if with_threats { self.board.spot_count() } else { 0 }];
        for ways in self.all.iter().filter(|_| with_threats) {
            for (from, rays) in ways.rays.iter().enumerate() {
                rays.span().covering.iter().for_each(|to| sources[to].insert(from));
            }
            for walk in ways.walks.iter().filter(|walk| !walk.lands.covering.is_empty()) {
                let mut unexamined = walk.from;
                while self.narrows_threats
                    && *self.lanes_left > 0
                    && let Some(from) = unexamined.pop_first()
                {
                    let span = walk.way.span(self.board, self.side, from);
                    *self.lanes_left = self.lanes_left.saturating_sub(1 + span.len() / SPOTS_IN_A_LANE);
                    (span.resized() & walk.lands.covering).iter().for_each(|to| sources[to].insert(from));
                }
                walk.lands.covering.iter().for_each(|to| sources[to] |= unexamined);
            }
        }
        (self.all, sources)
    }
}
