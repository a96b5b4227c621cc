//! What each kind of piece can do, compiled for one player and for the specialised strategies.

use std::collections::BTreeMap;

use super::edges::Edges;
use super::flanks::Axes;
use super::rows::RowFinder;
use super::shifts::{MOST_SHIFTS, distance};
use super::tables::Traits;
use crate::board::{Bits, Directions, Side, Spot};
use crate::rules::{Fate, Flank, Method, MoveLimit, Movement, NeighborLimit, PlacingLimit, Rules, Way};

pub(super) struct Kind<const W: usize> {
    pub neighbor_limits: Vec<NeighborLimit>,
    pub onto_empty: Reach<W>,
    pub onto_enemy: Reach<W>,
    /// By spot. Empty if it never jumps.
    pub jumps: Vec<Vec<Jump>>,
    /// By spot, where its jumps land.
    pub landings: Vec<Bits<W>>,
    pub shifts: Option<Shifts<W>>,
    /// Set on a small board if it has only fixed ways to empty spots, or may also go anywhere when down to
    /// `flies_at` pieces.
    pub edges: Option<Edges>,
    pub flies_at: u32,
    /// Whether its moves can never be taken back.
    pub one_way: bool,

    pub captures_on_arrival: bool,
    /// By spot. Empty if it does not capture by touching.
    pub touches: Vec<Bits<W>>,
    /// With directions as they are on the board.
    pub flanks: Vec<Flank>,
    /// Set only on narrow boards, and if flanking is its one capture on arriving.
    pub flank_axes: Option<Box<Axes<W>>>,
    pub surrounds: bool,
    pub mills: Option<RowFinder>,
    /// Whether making a row is its one way to capture.
    pub only_mills: bool,
    /// Whether it captures in no way but by surrounding.
    pub only_surrounds: bool,
    pub captives: Fate,

    pub promotes_on: Bits<W>,
    pub promotions: Vec<(usize, Bits<W>)>,
}

/// The ways to move onto one sort of spot.
pub(super) struct Reach<const W: usize> {
    /// By spot, the targets of the ways that nothing can block or close. Empty if there are none.
    pub fixed: Vec<Bits<W>>,
    pub others: Vec<OpenWay<W>>,
}

/// A way that must be worked out on the position.
pub(super) struct OpenWay<const W: usize> {
    pub way: Stride,
    pub from: Bits<W>,
    pub when_down_to: Option<u32>,
}

/// The ways that these strategies have, with directions as they are on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stride {
    Straight { fewest: usize, most: usize, directions: Directions },
    Leap(u32, u32),
    Anywhere,
}

impl Stride {
    pub fn of(way: Way, side: Side) -> Option<Self> {
        match way {
            Way::Straight { fewest, most, directions } => {
                Some(Self::Straight { fewest, most, directions: directions.seen_from(side) })
            }
            Way::Leap(a, b) => Some(Self::Leap(a, b)),
            Way::Anywhere => Some(Self::Anywhere),
            Way::Line { .. } | Way::Beyond(_) | Way::Bent(..) | Way::AimedLeap { .. } => None,
            Way::RepeatedLeap(..) | Way::ChainHop(_) | Way::Track => None,
        }
    }
}

/// A jump over a neighbor.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub over: u16,
    pub to: u16,
    pub chains: bool,
}

/// The fixed ways and the jumps, sorted by distance so that all pieces take them at once.
pub(super) struct Shifts<const W: usize> {
    /// A distance, the spots that may go that far onto an empty spot, and those that may onto an enemy.
    pub steps: Vec<(i32, Bits<W>, Bits<W>)>,
    /// The distances to the captive and to the landing, and the spots that have such a jump.
    pub jumps: Vec<((i32, i32), Bits<W>)>,
    /// Other ways open when the player has this many pieces or fewer.
    pub until_down_to: Option<u32>,
}

impl<const W: usize> Kind<W> {
    pub fn new(rules: &Rules, traits: &Traits, player: usize, index: usize) -> Self {
        let (board, piece, side) = (&rules.board, &rules.pieces_of(player)[index], rules.sides[player]);
        // The general strategies have tables of their own for these.
        let (moves, captures) =
            if traits.general { (&[][..], &[][..]) } else { (&piece.moves[..], &piece.captures[..]) };
        let methods: Vec<Method> = captures.iter().map(|capture| capture.method).collect();
        let (mut covers, mut flanks) = (Vec::new(), Vec::new());
        let [mut jumps, mut chain_jumps, mut touches] = [Directions::NONE; 3];
        for capture in captures {
            match capture.method {
                Method::Cover(way) => covers.push(Movement { way, limits: capture.limits.clone() }),
                Method::Jump { directions, chains, flies: _ } => {
                    jumps = jumps | directions.seen_from(side);
                    chain_jumps = if chains { chain_jumps | directions.seen_from(side) } else { chain_jumps };
                }
                Method::Flank(flank) => flanks.push(Flank { directions: flank.directions.seen_from(side), ..flank }),
                Method::Touch(directions) => touches = directions.seen_from(side),
                Method::Surround | Method::Row(_) | Method::PushOff | Method::Enclose | Method::Run { .. } => {}
            }
        }
        let by_spot = |needed: bool| if needed { 0..board.spot_count() } else { 0..0 };
        let jumps: Vec<Vec<Jump>> = by_spot(jumps != Directions::NONE)
            .map(|from| {
                let chains = |ray: &[Spot]| board.rays(from, chain_jumps).any(|other| other[0] == ray[0]);
                let jump =
                    |ray: &[Spot]| Some(Jump { over: ray[0] as u16, to: *ray.get(1)? as u16, chains: chains(ray) });
                board.rays(from, jumps).filter_map(jump).collect()
            })
            .collect();
        let on_arrival: Vec<Method> = methods.iter().copied().filter(|method| !method.is_a_move()).collect();
        let flank_axes = match on_arrival[..] {
            [Method::Flank(Flank { exactly: None, directions })] if W <= 2 && traits.fast => {
                Axes::new(board, directions.seen_from(side))
            }
            _ => None,
        };
        let promotions: Vec<_> = piece
            .promotions
            .iter()
            .filter_map(|it| Some((it.into.iter().next()?, it.on.seen_from(side).resized())))
            .collect();
        let mut kind = Self {
            neighbor_limits: piece
                .placing
                .iter()
                .filter_map(|it| if let PlacingLimit::NextTo(limit) = it { Some(*limit) } else { None })
                .collect(),
            onto_empty: Reach::new(rules, moves, side),
            onto_enemy: Reach::new(rules, &covers, side),
            landings: jumps.iter().map(|jumps| jumps.iter().map(|jump| jump.to.into()).collect()).collect(),
            jumps,
            shifts: None,
            edges: None,
            flies_at: 0,
            one_way: traits.is_one_way(rules, piece, index),
            captures_on_arrival: piece.captures_on_arrival(),
            touches: by_spot(touches != Directions::NONE)
                .map(|spot| board.neighbors(spot, touches).collect())
                .collect(),
            flanks,
            flank_axes: flank_axes.map(Box::new),
            surrounds: piece.surrounds(),
            mills: piece
                .picks_after_row()
                .map(|length| RowFinder::new(board, length, false, Directions::ANY, traits.fast)),
            only_mills: traits.fast && matches!(methods[..], [Method::Row(_)]),
            only_surrounds: traits.fast && !traits.general && matches!(methods[..], [] | [Method::Surround]),
            captives: piece.captives,
            promotes_on: promotions.iter().fold(Bits::EMPTY, |all, &(_, region)| all | region),
            promotions,
        };
        if traits.fast {
            let flies_at = match kind.onto_empty.others[..] {
                _ if kind.onto_empty.fixed.is_empty() || methods.iter().any(|method| method.is_a_move()) => None,
                [] => Some(0),
                [OpenWay { way: Stride::Anywhere, from, when_down_to }] if from == board.spots().resized() => {
                    when_down_to
                }
                _ => None,
            };
            kind.edges = flies_at.and_then(|_| Edges::new(&kind.onto_empty.fixed));
            kind.flies_at = flies_at.unwrap_or(0);
            kind.shifts = kind.sort_by_distance();
        }
        kind
    }

    fn sort_by_distance(&self) -> Option<Shifts<W>> {
        let mut until_down_to = None;
        for open in self.onto_empty.others.iter().chain(&self.onto_enemy.others) {
            until_down_to = until_down_to.max(Some(open.when_down_to?));
        }
        // A move that is both a step and a jump would be counted twice.
        if self.onto_empty.fixed.iter().zip(&self.landings).any(|(steps, landings)| steps.intersects(landings)) {
            return None;
        }
        let mut steps: BTreeMap<i32, [Bits<W>; 2]> = BTreeMap::new();
        for (sort, reach) in [&self.onto_empty, &self.onto_enemy].into_iter().enumerate() {
            for (from, targets) in reach.fixed.iter().enumerate() {
                targets.iter().for_each(|to| steps.entry(distance(from, to)).or_default()[sort].insert(from));
            }
        }
        let mut jumps: BTreeMap<(i32, i32), Bits<W>> = BTreeMap::new();
        for (from, jump) in
            self.jumps.iter().enumerate().flat_map(|(from, jumps)| jumps.iter().map(move |jump| (from, jump)))
        {
            jumps.entry((distance(from, jump.over.into()), distance(from, jump.to.into()))).or_default().insert(from);
        }
        (steps.len() + jumps.len() <= MOST_SHIFTS).then(|| Shifts {
            steps: steps.into_iter().map(|(distance, [empty, enemy])| (distance, empty, enemy)).collect(),
            jumps: jumps.into_iter().collect(),
            until_down_to,
        })
    }

    /// The piece that it is after arriving on a spot.
    #[inline(always)]
    pub fn promotion(&self, spot: Spot) -> Option<usize> {
        if !self.promotes_on.contains(spot) {
            return None;
        }
        self.promotions.iter().find(|(_, region)| region.contains(spot)).map(|&(piece, _)| piece)
    }
}

impl<const W: usize> Reach<W> {
    fn new(rules: &Rules, movements: &[Movement], side: Side) -> Self {
        let board = &rules.board;
        let mut reach = Self { fixed: Vec::new(), others: Vec::new() };
        for movement in movements {
            let (mut from, mut when_down_to) = (board.spots().resized(), None);
            for limit in &movement.limits {
                match limit {
                    MoveLimit::From(region) => from = region.seen_from(side).resized(),
                    MoveLimit::DownTo(count) => when_down_to = Some(*count),
                    MoveLimit::Onto(_) | MoveLimit::FirstMove | MoveLimit::If(_) => {
                        unreachable!("{limit:?} needs the general pieces")
                    }
                }
            }
            let way = Stride::of(movement.way, side).expect("other ways need the general pieces");
            let targets = |spot| match way {
                Stride::Straight { most: 1, directions, .. } => Some(board.neighbors(spot, directions).collect()),
                Stride::Leap(a, b) => Some(board.leaps(spot, a, b).resized()),
                Stride::Straight { .. } | Stride::Anywhere => None,
            };
            if when_down_to.is_some() || targets(0).is_none() {
                reach.others.push(OpenWay { way, from, when_down_to });
                continue;
            }
            reach.fixed.resize(board.spot_count(), Bits::EMPTY);
            from.iter().for_each(|spot| reach.fixed[spot] |= targets(spot).unwrap_or_default());
        }
        reach
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.fixed.is_empty() && self.others.is_empty()
    }
}
