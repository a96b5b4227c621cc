//! The places beside the spots where things lie that are out of play: stores, and the pieces before and after a race.

use super::arrangement::{Arrangement, PIT_WIDTH, PITS_APART, POINTS_APART};
use super::{Figures, Plan};
use crate::board::{Shape, Spot, SpotSet};
use crate::engine::{Occupant, View};
use crate::rules::{Color, Ownership, Rules, UNLIMITED};

/// How far outside the outermost spots a dock lies.
const OUTSIDE: f64 = 1.12;

type Position = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dock {
    pub holding: Holding,
    pub player: usize,
    pub color: Color,
    /// An index into [`Figures::all`], unless it holds seeds.
    pub figure: Option<usize>,
    /// `None` if they never run out.
    pub count: Option<u32>,
    /// Of its middle, as that of a [`Site`](super::Site).
    pub position: Position,
    /// How many spots wide it is.
    pub size: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holding {
    Reserve,
    Finished,
    Captures,
}

/// A race has docks only on a flat board and with one kind of piece.
pub(super) fn of(view: &View, plan: &Plan, figures: &Figures) -> Vec<Dock> {
    let (rules, known) = (view.game().rules(), view.known());
    if let Some(Arrangement::Pits { abreast, is_clockwise }) = plan.arrangement {
        let store = |player: usize| Dock {
            holding: Holding::Captures,
            player,
            color: rules.color(player),
            figure: None,
            count: Some(known.captures(player)),
            position: (if (player == 0) == is_clockwise { -1.0 } else { abreast as f64 } * PIT_WIDTH, PITS_APART / 2.0),
            size: 1.0,
        };
        return (0..2).map(store).collect();
    }
    let is_flat = matches!(plan.shape, Shape::Track | Shape::Squares) && plan.slices.len() == 1;
    if !is_flat || rules.pieces.len() != 1 || rules.ownership != Ownership::Assigned {
        return Vec::new();
    }
    let mut docks: Vec<Dock> = Vec::new();
    for holding in [Holding::Reserve, Holding::Finished] {
        for player in 0..rules.players {
            let (piece, track) = (&rules.pieces_of(player)[0], rules.tracks.of(player));
            let (is_used, count, end) = match holding {
                Holding::Reserve => (rules.can_be_in_reserve(piece), known.reserve(player, 0), track.first()),
                _ => (piece.racing.finish.is_some(), known.finished(player), track.last()),
            };
            let Some(&end) = end.filter(|_| is_used) else { continue };
            let inner = if holding == Holding::Reserve { track.get(1) } else { track.iter().nth_back(1) };
            let is_free = |place: Position| docks.iter().all(|dock| !dock.covers(place));
            let (position, size) = match plan.arrangement {
                Some(Arrangement::Points(length)) => (beside_points(length, holding, player), 1.0),
                _ => in_a_gap(rules, plan, (end, inner.copied()), holding, &is_free)
                    .unwrap_or_else(|| (outside(plan, end, holding, &is_free), 1.0)),
            };
            let figure = Some(figures.index_of(Occupant { color: player, piece: 0 }));
            let count = (count != UNLIMITED).then_some(count);
            docks.push(Dock { holding, player, color: rules.color(player), figure, count, position, size });
        }
    }
    docks
}

impl Dock {
    fn covers(&self, (x, y): Position) -> bool {
        (x - self.position.0).abs().max((y - self.position.1).abs()) < (self.size + 0.9) / 2.0
    }
}

/// Pieces wait on the bar, and leave by the right side.
fn beside_points(length: usize, holding: Holding, player: usize) -> Position {
    let (middle, up) = (POINTS_APART / 2.0, if player == 0 { 1.0 } else { -1.0 });
    match holding {
        Holding::Reserve => ((length / 2) as f64, middle + up),
        _ => (length as f64 + OUTSIDE + 0.1, middle - up * (middle - 1.0)),
    }
}

/// A missing spot beside the end of a track, in line with it if one is. A reserve fills a large gap, as a yard.
fn in_a_gap(
    rules: &Rules,
    plan: &Plan,
    (end, inner): (Spot, Option<Spot>),
    holding: Holding,
    is_free: &dyn Fn(Position) -> bool,
) -> Option<(Position, f64)> {
    let gaps_beside = |spot: Spot| {
        let (column, row) = (plan.sites[spot].column, plan.sites[spot].row);
        let beside = [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)];
        beside.into_iter().filter_map(|(x, y)| plan.spot_at(0, x, y)).filter(|&it| !rules.board.spots().contains(it))
    };
    let at = |spot: Spot| plan.sites[spot].position;
    let is_in_line = |gap: Spot| inner.is_some_and(|inner| gap + inner == 2 * end);
    let first = gaps_beside(end).filter(|&gap| is_free(at(gap))).max_by_key(|&gap| is_in_line(gap))?;
    let (mut gap, mut waiting) = (SpotSet::single(first), vec![first]);
    while let Some(spot) = waiting.pop() {
        let new: Vec<Spot> = gaps_beside(spot).filter(|&it| !gap.contains(it)).collect();
        new.iter().for_each(|&it| gap.insert(it));
        waiting.extend(new);
    }
    let ((left, bottom), (right, top)) = (at(gap.first()?), at(gap.iter().last()?));
    let (width, height) = (right - left + 1.0, top - bottom + 1.0);
    let is_yard = holding == Holding::Reserve
        && width.min(height) > 3.0
        && width * height == gap.len() as f64
        && gap.iter().all(|spot| is_free(at(spot)));
    Some(match is_yard {
        true => ((left.midpoint(right), bottom.midpoint(top)), width.min(height) - 1.6),
        false => (at(first), 1.0),
    })
}

/// Below or above the board, as near to the end of a track as there is room.
fn outside(plan: &Plan, end: Spot, holding: Holding, is_free: &dyn Fn(Position) -> bool) -> Position {
    let ((x, y), (right, top)) = (plan.sites[end].position, plan.far_corner());
    let is_above = if top == 0.0 { holding == Holding::Finished } else { y > top / 2.0 };
    let y = if is_above { top + OUTSIDE } else { -OUTSIDE };
    let cost = |place: &Position| (place.0 - x).abs() + if place.0 > right { 100.0 } else { 0.0 };
    let places = (0..right as u32 + 20).map(|column| (f64::from(column), y)).filter(|&place| is_free(place));
    places.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or((x, y))
}
