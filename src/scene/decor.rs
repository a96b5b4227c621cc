//! What a game's board and pieces would be made of. It follows from the rules, by the customs of games that have such.

use serde::Serialize;

use super::plan::has_zone;
use super::{Arrangement, Plan};
use crate::board::{Directions, Shape, Side, Spot, SpotSet};
use crate::engine::Game;
use crate::rules::{Color, Condition, Effect, Fate, Method, Ownership, Piece, Rules, Way};

/// A region with more than one part in so many of the spots is no landmark.
const LANDMARK_SHARE: usize = 4;

/// The look of a board. It is no part of a [`Scene`](super::Scene), since text has no use for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Decor {
    pub surface: Surface,
    /// By kind of piece.
    #[serde(skip)]
    pub bodies: Vec<Body>,
    pub landmarks: Vec<Landmark>,
    /// The blocks that can be turned, if none overlaps another.
    pub blocks: Vec<Vec<Spot>>,
    /// The row above which the board is parted, where some pieces never leave their half.
    pub river: Option<u32>,
    /// The diagonal steps of pieces that never leave a small part of a grid of lines.
    pub diagonals: Vec<[Spot; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Surface {
    /// Lines between the spots, and none round them.
    Paper,
    Checkered,
    /// Squares of one color.
    Wood,
    /// The same in cloth, for pieces that are turned over.
    Felt,
    /// Lines that cross at the spots.
    Grid,
    Lines,
    Hexagons,
    /// Hollows for marbles that only jump.
    Holes,
    Rack,
    Boxes,
    /// Numbered squares, one after the other.
    Track,
    /// Long triangles, on which pieces pile up.
    Points,
    Heaps,
    Pits,
    /// Only a cloth for the dice.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Body {
    /// Drawn with a pen.
    Mark,
    Stone,
    Disc,
    /// A disc that has been promoted.
    Crowned,
    /// One of several kinds, which has to show what it is.
    Token,
    /// A token that points away from its player.
    Tile,
    /// It fills its spots.
    Block,
    /// A card with a picture, of which a pair is to be found.
    Picture,
    /// A piece that is face down.
    Back,
}

/// Spots that a rule singles out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Landmark {
    pub spots: Vec<Spot>,
    /// The name of the color that is headed there, if it is a home to be filled.
    pub color: Option<&'static str>,
}

impl Decor {
    pub fn of(game: &Game, plan: &Plan) -> Self {
        let rules = game.rules();
        let surface = surface(rules, plan);
        let owned = rules.owned_pieces();
        let is_crowning = owned.len() == 2 && owned[0].can_become(1) && !owned[0].ever_covers();
        let body = |(kind, piece): (usize, &Piece)| match surface {
            _ if rules.shuffles.as_ref().is_some_and(|it| it.back == kind) => Body::Back,
            _ if is_in_pairs(rules) => Body::Picture,
            _ if piece.is_neutral() || piece.footprint.is_some() => Body::Block,
            _ if is_crowning => [Body::Disc, Body::Crowned][kind],
            _ if has_zone(rules) && owned.len() > 2 => Body::Tile,
            _ if owned.len() > 1 => Body::Token,
            Surface::Paper if !piece.ever_moves() => Body::Mark,
            Surface::Checkered | Surface::Felt | Surface::Rack | Surface::Points => Body::Disc,
            _ => Body::Stone,
        };
        let is_grid = surface == Surface::Grid && plan.slices.len() == 1;
        Self {
            surface,
            bodies: rules.pieces.iter().enumerate().map(body).collect(),
            landmarks: landmarks(rules),
            blocks: blocks(rules),
            river: river(rules, plan).filter(|_| is_grid),
            diagonals: if is_grid { diagonals(rules) } else { Vec::new() },
        }
    }
}

fn is_in_pairs(rules: &Rules) -> bool {
    rules.shuffles.as_ref().is_some_and(|shuffles| shuffles.in_pairs)
}

fn surface(rules: &Rules, plan: &Plan) -> Surface {
    let any = |test: &dyn Fn(&Piece) -> bool| rules.every_piece().any(test);
    let goes_aslant = |way: Way| way.straight_leg().is_none_or(|leg| leg.directions.intersects(Directions::DIAGONAL));
    let hops = |piece: &Piece| piece.moves.iter().any(|movement| matches!(movement.way, Way::ChainHop(_)));
    let only_jumps =
        |piece: &Piece| piece.moves.is_empty() && piece.methods().any(|it| matches!(it, Method::Jump { .. }));
    match plan.shape {
        Shape::Track if matches!(plan.arrangement, Some(Arrangement::Points(_))) => Surface::Points,
        Shape::Track => Surface::Track,
        Shape::Heaps => Surface::Heaps,
        Shape::Pits => Surface::Pits,
        Shape::Nothing => Surface::Table,
        Shape::Squares if !rules.tracks.by_player.is_empty() => Surface::Wood,
        Shape::Hash => Surface::Paper,
        Shape::Vertices => Surface::Grid,
        Shape::Lines => Surface::Lines,
        Shape::Stacks => Surface::Rack,
        Shape::Boxes => Surface::Boxes,
        Shape::Star if any(&hops) => Surface::Holes,
        Shape::Rhombus | Shape::Hexagon | Shape::Triangle | Shape::Star => Surface::Hexagons,
        Shape::Squares if is_in_pairs(rules) => Surface::Felt,
        Shape::Squares if plan.is_checkered => Surface::Checkered,
        Shape::Squares if any(&|piece| piece.captives == Fate::Converted) => Surface::Felt,
        Shape::Squares if rules.pieces.iter().all(only_jumps) => Surface::Holes,
        // A kin of chess in which nothing runs along a diagonal has a plain board.
        Shape::Squares if has_zone(rules) || rules.has_royals() => Surface::Wood,
        Shape::Squares if any(&|it| !rules.can_be_in_reserve(it) && it.moves.iter().any(|it| goes_aslant(it.way))) => {
            Surface::Checkered
        }
        Shape::Squares => Surface::Wood,
    }
}

/// The hostile spots, and those that are to be reached or filled.
fn landmarks(rules: &Rules) -> Vec<Landmark> {
    let mut found: Vec<(SpotSet, Option<Color>)> = vec![(rules.hostile, None)];
    for check in rules.checks() {
        let players = (0..rules.players).filter(|&player| check.only_for.is_none_or(|only| only == player));
        for player in players {
            let color = (rules.ownership == Ownership::Assigned).then(|| rules.colors[player]);
            match &check.condition {
                Condition::Fill(region) => found.push((*region.seen_from(rules.sides[player]), color)),
                // A far side is plain to see.
                Condition::Reach { region, piece: _ } if region.is_fixed() => {
                    found.push((region.from_bottom, None));
                }
                _ => {}
            }
        }
    }
    let mut marked = SpotSet::EMPTY;
    let is_small = |spots: &SpotSet| spots.len() * LANDMARK_SHARE <= rules.board.spots().len();
    let landmark = |(spots, color): (SpotSet, Option<Color>)| {
        let new = spots - marked;
        marked |= spots;
        (!new.is_empty()).then(|| Landmark { spots: new.iter().collect(), color: color.map(Color::name) })
    };
    found.into_iter().filter(|(spots, _)| is_small(spots)).filter_map(landmark).collect()
}

fn blocks(rules: &Rules) -> Vec<Vec<Spot>> {
    let turned = rules.effects().flat_map(|effect| if let Effect::Rotate(blocks) = effect { &blocks[..] } else { &[] });
    let mut blocks: Vec<Vec<Spot>> = turned.cloned().collect();
    blocks.sort();
    blocks.dedup();
    let covered: SpotSet = blocks.iter().flatten().copied().collect();
    if covered.len() == blocks.iter().map(Vec::len).sum::<usize>() { blocks } else { Vec::new() }
}

fn river(rules: &Rules, plan: &Plan) -> Option<u32> {
    let half = plan.rows() / 2;
    let lower: SpotSet = rules.board.spots().iter().filter(|&spot| plan.sites[spot].row <= half).collect();
    let parts = |piece: &Piece| {
        piece.stops_on.is_some_and(|it| it.from_bottom == lower && it.from_top == *rules.board.spots() - lower)
    };
    rules.every_piece().any(parts).then_some(half)
}

fn diagonals(rules: &Rules) -> Vec<[Spot; 2]> {
    let step = Way::Straight { fewest: 1, most: 1, directions: Directions::DIAGONAL };
    let mut diagonals = Vec::new();
    for piece in rules.every_piece().filter(|piece| piece.moves.iter().any(|movement| movement.way == step)) {
        let Some(region) = piece.stops_on else { continue };
        let room = *region.seen_from(Side::Bottom) | *region.seen_from(Side::Top);
        if room.len() * LANDMARK_SHARE > rules.board.spots().len() {
            continue;
        }
        let mut reached = piece.start.iter().fold(SpotSet::EMPTY, |all, &more| all | more) & room;
        let mut waiting = reached;
        while let Some(from) = waiting.pop_first() {
            for to in rules.board.neighbors(from, Directions::DIAGONAL).filter(|&to| room.contains(to)) {
                diagonals.push([from.min(to), from.max(to)]);
                waiting.insert_if(to, !reached.contains(to));
                reached.insert(to);
            }
        }
    }
    diagonals.sort_unstable();
    diagonals.dedup();
    diagonals
}
