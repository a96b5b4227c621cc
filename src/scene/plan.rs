//! The bare board: where its spots lie, and the lines between them.

use std::collections::{BTreeMap, BTreeSet};

use super::Arrangement;
use crate::board::{Board, Directions, Shape, Spot};
use crate::engine::Game;
use crate::rules::{Piece, Rules, Way};

/// How far a row of hexagons lies above the one below it.
const HEXAGON_RISE: f64 = 0.866;
/// How far apart two dots are.
pub(crate) const BOX_SIDE: f64 = 1.5;
/// A board of lines that spans so many coordinates closes up those that it does not use.
const TRUE_TO_SCALE: u32 = 40;

/// A board, cut into flat slices.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub shape: Shape,
    /// How the spots of a track, of heaps or of pits are set out.
    pub arrangement: Option<Arrangement>,
    /// The size of each dimension.
    pub sizes: Vec<u32>,
    /// By spot, missing ones too.
    pub sites: Vec<Site>,
    /// The coordinates after x and y of each slice. A flat board has one slice, and none.
    pub slices: Vec<Vec<u32>>,
    /// The lines that are drawn through the spots. None leaves its slice.
    pub lines: Vec<Vec<Spot>>,
    /// Whether the left edge joins the right, and the top the bottom.
    pub joined: [bool; 2],
    /// The width and height of each small board, if it is cut into some.
    pub cut: Option<[u32; 2]>,
    /// Whether columns get letters too, since people write jumps as `c3 d4`.
    pub has_letters: bool,
    /// Whether they get letters only, as on a chessboard.
    pub is_algebraic: bool,
    /// Whether such a board shows its light and dark squares.
    pub is_checkered: bool,
    /// Whether it is seen from the top side, so that the first column is on the right.
    pub is_flipped: bool,
}

/// Where a spot lies.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Site {
    /// As in a move: `2,3`.
    pub name: String,
    /// Its x and y, from 1 at the bottom left.
    pub column: u32,
    pub row: u32,
    /// An index into [`Plan::slices`].
    pub slice: usize,
    /// How far right of and above the corner of its slice it lies, in steps between neighbors.
    pub position: (f64, f64),
    /// Whether it is a light square of a checkered board.
    pub is_light: bool,
}

impl Plan {
    pub(super) fn of(game: &Game) -> Self {
        let board = game.board();
        let (places, arrangement) = ([0, 1].map(|axis| places(board, axis)), Arrangement::of(game.rules()));
        let (mut sites, mut slices) = (Vec::new(), Vec::<Vec<u32>>::new());
        for spot in 0..board.spot_count() {
            let (at, [column, row]) = (board.coordinates(spot), flat(board, spot));
            let beyond = at.get(2..).unwrap_or(&[]);
            if slices.last().is_none_or(|last| last != beyond) {
                slices.push(beyond.to_vec());
            }
            let (x, y) = (places[0][&column], places[1][&row]);
            let position = match board.shape() {
                Shape::Track | Shape::Heaps | Shape::Pits | Shape::Nothing => {
                    arrangement.map_or((x, y), |it| it.position(spot))
                }
                Shape::Hexagon => (x + (y - f64::from(board.sizes()[0] / 2)) / 2.0, y * HEXAGON_RISE),
                // There is room on the left for the numbers of the rows.
                Shape::Star => (x + (y - f64::from(board.sizes()[0] / 4 * 3)) / 2.0 + 0.5, y * HEXAGON_RISE),
                Shape::Boxes => (x * BOX_SIDE / 2.0, y * BOX_SIDE / 2.0),
                Shape::Rhombus | Shape::Triangle => (x + y / 2.0, y * HEXAGON_RISE),
                Shape::Squares | Shape::Hash | Shape::Vertices | Shape::Stacks | Shape::Lines => (x, y),
            };
            let is_light = board.shape() == Shape::Squares && at.iter().map(|at| at - 1).sum::<u32>() % 2 == 1;
            sites.push(Site { name: board.name(spot), column, row, slice: slices.len() - 1, position, is_light });
        }
        let lines = match board.shape() {
            Shape::Track | Shape::Heaps | Shape::Pits | Shape::Nothing => Vec::new(),
            Shape::Lines | Shape::Vertices => {
                let is_flat = |line: &&[Spot]| line.iter().all(|&spot| sites[spot].slice == sites[line[0]].slice);
                let lines =
                    board.laps(Directions::ORTHOGONAL).map(|(line, laps)| &laps[..laps.len().min(line.len() + 1)]);
                let parts = lines.flat_map(|line| line.chunk_by(|&one, &next| !board.crosses_a_join(one, next)));
                parts.filter(is_flat).map(<[Spot]>::to_vec).collect()
            }
            Shape::Squares | Shape::Hash | Shape::Stacks | Shape::Boxes => Vec::new(),
            Shape::Rhombus | Shape::Hexagon | Shape::Triangle | Shape::Star => Vec::new(),
        };
        let has_letters = game.has_lettered_columns();
        let (shape, sizes, is_algebraic) = (board.shape(), board.sizes().to_vec(), game.speaks_in_letters());
        let rules = game.rules();
        // A board with a zone of promotion is plain by custom.
        let is_checkered =
            is_algebraic && shape == Shape::Squares && rules.every_piece().any(uses_diagonals) && !has_zone(rules);
        let (joined, cut) = (board.joined(), board.cut());
        Self {
            shape,
            arrangement,
            sizes,
            sites,
            slices,
            lines,
            joined,
            cut,
            has_letters,
            is_algebraic,
            is_checkered,
            is_flipped: false,
        }
    }

    /// Whether it can be seen from the other side.
    pub fn can_flip(&self) -> bool {
        matches!((self.shape, self.sizes.len()), (Shape::Squares | Shape::Hash | Shape::Vertices, 2))
    }

    /// Turns a board that [can be turned](Self::can_flip) half round.
    pub(super) fn flip(&mut self) {
        let (right, top) = (f64::from(self.sizes[0] - 1), f64::from(self.rows() - 1));
        self.sites.iter_mut().for_each(|site| site.position = (right - site.position.0, top - site.position.1));
        self.is_flipped = !self.is_flipped;
    }

    /// The column and row that are drawn so far from the left and from the bottom.
    pub fn drawn_at(&self, x: u32, y: u32) -> (u32, u32) {
        if self.is_flipped { (self.sizes[0] + 1 - x, self.rows() + 1 - y) } else { (x, y) }
    }

    /// How far right and up the spots of a slice reach.
    pub fn far_corner(&self) -> (f64, f64) {
        self.sites.iter().map(|site| site.position).fold((0.0, 0.0), |(right, top), (x, y)| (x.max(right), y.max(top)))
    }

    /// How many rows a slice has.
    pub fn rows(&self) -> u32 {
        self.sizes.get(1).copied().unwrap_or(1)
    }

    /// The spot at a place in a slice. It may be missing.
    pub fn spot_at(&self, slice: usize, column: u32, row: u32) -> Option<Spot> {
        self.sites.binary_search_by_key(&(slice, row, column), |site| (site.slice, site.row, site.column)).ok()
    }
}

/// Whether some piece is promoted for moving in a zone.
pub(super) fn has_zone(rules: &Rules) -> bool {
    rules.every_piece().flat_map(|piece| &piece.promotions).any(|promotion| promotion.when_moving)
}

/// Whether it goes more than a step along a diagonal, which the colors of the squares help the eye to follow.
fn uses_diagonals(piece: &Piece) -> bool {
    let ways = piece.moves.iter().map(|movement| movement.way).chain(piece.methods().filter_map(|method| method.way()));
    ways.filter_map(Way::straight_leg).any(|leg| leg.most > 1 && leg.directions.intersects(Directions::DIAGONAL))
}

/// A spot's x and y.
pub(super) fn flat(board: &Board, spot: Spot) -> [u32; 2] {
    let at = board.coordinates(spot);
    [at[0], at.get(1).copied().unwrap_or(1)]
}

/// How far along an axis each of its coordinates lies.
fn places(board: &Board, axis: usize) -> BTreeMap<u32, f64> {
    let used: BTreeSet<u32> = (0..board.spot_count()).map(|spot| flat(board, spot)[axis]).collect();
    let (first, last) = (used.first().copied().unwrap_or(1), used.last().copied().unwrap_or(1));
    let place = |(rank, at): (u32, u32)| (at, f64::from(if last - first < TRUE_TO_SCALE { at - first } else { rank }));
    (0..).zip(used).map(place).collect()
}
