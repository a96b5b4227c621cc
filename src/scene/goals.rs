//! The parts of the board that each color must join.

use super::Figures;
use super::plan::flat;
use crate::board::{Board, Shape, Spot, SpotSet};
use crate::engine::View;
use crate::rules::{Check, Color, Condition, Ownership, Region, Ruling, Who};

/// What one color wins by joining.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Goal {
    pub color: Color,
    /// What marks its edges where there is no paint.
    pub letter: char,
    pub ends: Vec<End>,
}

/// One of the regions that are to be joined.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct End {
    pub spots: Vec<Spot>,
    /// The edge that all its spots lie on, if there is one and no other color's end lies on the same stretch.
    pub edge: Option<Edge>,
}

/// An edge of a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Left,
    Right,
    Bottom,
    Top,
}

/// The goals of the current phase. Where all have the same, there is nothing to tell apart, and none is listed.
pub(super) fn of(view: &View, figures: &Figures) -> Vec<Goal> {
    let (rules, checks) = (view.game().rules(), &view.known().phase().checks);
    let regions_of = |player: usize| -> Vec<SpotSet> {
        checks.iter().flat_map(|check| to_join(check, player)).map(|it| *it.seen_from(rules.sides[player])).collect()
    };
    let regions: Vec<Vec<SpotSet>> = (0..rules.players).map(regions_of).collect();
    let are_alike = |one: &[SpotSet], other: &[SpotSet]| {
        one.iter().all(|region| other.contains(region)) && other.iter().all(|region| one.contains(region))
    };
    if rules.ownership != Ownership::Assigned || regions.iter().all(|own| are_alike(own, &regions[0])) {
        return Vec::new();
    }
    let end = |player: usize, region: &SpotSet| {
        let edge = edge_of(&rules.board, region);
        let mut others = regions.iter().enumerate().filter(|&(other, _)| other != player).flat_map(|(_, all)| all);
        let is_shared = others.any(|other| other.intersects(region) && edge_of(&rules.board, other) == edge);
        End { spots: region.iter().collect(), edge: edge.filter(|_| !is_shared) }
    };
    let goal = |(player, own): (usize, &Vec<SpotSet>)| {
        let letter = figures.letter_of_color(player).to_ascii_lowercase();
        Goal { color: rules.colors[player], letter, ends: own.iter().map(|region| end(player, region)).collect() }
    };
    regions.iter().enumerate().filter(|(_, own)| !own.is_empty()).map(goal).collect()
}

/// The regions that a player wins by joining, under one check.
fn to_join(check: &Check, player: usize) -> &[Region] {
    let is_a_win = match check.ruling {
        Ruling::Wins => true,
        Ruling::WinsFor(Who::Player(winner)) => winner == player,
        Ruling::WinsFor(Who::Seat(_)) | Ruling::Loses | Ruling::Draws | Ruling::Out => false,
    };
    match &check.condition {
        Condition::AllFinished => &[],
        _ if !is_a_win || check.only_for.is_some_and(|only| only != player) => &[],
        Condition::Connect { items, directions: _ } => items,
        Condition::Row(_)
        | Condition::Reach { .. }
        | Condition::Fill(_)
        | Condition::Form(_)
        | Condition::Group { .. }
        | Condition::BoardsInARow(_)
        | Condition::Captured(_)
        | Condition::Fewer { .. }
        | Condition::Checkmated
        | Condition::Holds(_)
        | Condition::NoLegalMove => &[],
    }
}

fn edge_of(board: &Board, region: &SpotSet) -> Option<Edge> {
    let top = board.sizes().get(1).copied().unwrap_or(1);
    let lies_on = |edge: Edge, spot: Spot| match edge {
        Edge::Left => board.offset_as_drawn(spot, &[-1, 0, 0, 0, 0, 0]).is_none(),
        Edge::Right => board.offset_as_drawn(spot, &[1, 0, 0, 0, 0, 0]).is_none(),
        Edge::Bottom => flat(board, spot)[1] == 1,
        Edge::Top => flat(board, spot)[1] == top,
    };
    let mut edges = [Edge::Left, Edge::Right, Edge::Bottom, Edge::Top].into_iter();
    edges.find(|&edge| {
        !matches!(board.shape(), Shape::Lines | Shape::Boxes) && region.iter().all(|spot| lies_on(edge, spot))
    })
}
