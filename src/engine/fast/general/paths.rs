//! On a small board: every pair of spots that a piece might go between, with what has to be empty on the way.
//!
//! It answers whether one piece reaches one spot without working out all that it reaches.

use super::army::Unit;
use super::castling::Castle;
use crate::board::{Bits, Spot};
use crate::engine::Move;
use crate::engine::fast::menu::Menu;

/// With more spots or moves than this, or more sets of terms for one piece, the table would cost more than it saves.
const MOST_SPOTS: usize = 128;
const MOST_MOVES: usize = 200_000;
const MOST_TERMS: usize = 4;

/// Whether a piece can take a path, for moving to an empty spot or for covering.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Never,
    /// Just when its blockers are empty.
    IfClear,
    /// Only the piece's ways can say.
    Ask,
}

#[derive(Clone, Copy)]
pub(super) struct Path<const W: usize> {
    pub blockers: Bits<W>,
    pub moving: Access,
    pub covering: Access,
}

/// All from one spot, for one kind of piece.
struct Row<const W: usize> {
    targets: Bits<W>,
    first_path: u32,
    first_move: u32,
    moves: u32,
}

pub(super) struct Paths<const W: usize> {
    spots: usize,
    /// By kind, then by spot.
    rows: Vec<Row<W>>,
    /// By row, then by target.
    paths: Vec<Path<W>>,
    /// By row. A path is here once for each choice of promotion.
    moves: Vec<(Move, Path<W>)>,
}

impl<const W: usize> Paths<W> {
    /// `None` unless every way of every piece of this color is in its masks.
    pub fn new(units: &[Unit<W>], castles: &[Castle<W>], color: usize, spots: usize) -> Option<Self> {
        let is_masked = |unit: &Unit<W>| {
            unit.only_goes_by_its_ways()
                && unit.ways.len() <= MOST_TERMS
                && unit.ways.iter().all(|ways| ways.walks.is_empty())
        };
        if spots > MOST_SPOTS || !units.iter().all(is_masked) {
            return None;
        }
        let (mut table, mut menu) =
            (Self { spots, rows: Vec::new(), paths: Vec::new(), moves: Vec::new() }, Menu::new());
        for (kind, unit) in units.iter().enumerate() {
            for from in 0..spots {
                let castlings: Bits<W> =
                    castles.iter().filter(|it| (it.from, it.kind) == (from, kind)).map(|it| it.to).collect();
                let spans = unit.ways.iter().map(|ways| ways.rays[from].span());
                let targets = spans.fold(castlings, |all, span| all | span.moving | span.covering);
                let (first_path, first_move) = (table.paths.len() as u32, table.moves.len() as u32);
                table.paths.extend(targets.iter().map(|to| unit.path(from, to, castlings.contains(to))));
                table.rows.push(Row { targets, first_path, first_move, moves: 0 });

                menu.clear();
                unit.promotions.offer(Move::travel(color, kind, from, 0), targets, &mut menu);
                let moves: Vec<_> = menu.moves().map(|each| (each, *table.between(kind, from, each.to()))).collect();
                table.rows[kind * spots + from].moves = moves.len() as u32;
                table.moves.extend(moves);
                if table.moves.len() > MOST_MOVES {
                    return None;
                }
            }
        }
        Some(table)
    }

    /// The path to a spot that the piece has one to.
    #[inline(always)]
    pub fn between(&self, kind: usize, from: Spot, to: Spot) -> &Path<W> {
        let row = &self.rows[kind * self.spots + from];
        &self.paths[row.first_path as usize + row.targets.count_below(to)]
    }

    /// Every move that a piece might have from a spot.
    #[inline(always)]
    pub fn moves(&self, kind: usize, from: Spot) -> &[(Move, Path<W>)] {
        let row = &self.rows[kind * self.spots + from];
        &self.moves[row.first_move as usize..][..row.moves as usize]
    }

    #[inline(always)]
    pub fn move_count(&self, kind: usize, from: Spot) -> u32 {
        self.rows[kind * self.spots + from].moves
    }
}

impl<const W: usize> Unit<W> {
    fn path(&self, from: Spot, to: Spot, may_castle: bool) -> Path<W> {
        let access = |covering: bool| {
            let lanes = self.ways.iter().flat_map(|ways| {
                ways.rays[from].blockers(to, covering).map(|blockers| blockers.filter(|_| ways.terms.always_hold()))
            });
            match lanes.collect::<Vec<_>>()[..] {
                _ if may_castle => (Access::Ask, None),
                [] => (Access::Never, None),
                [Some(blockers)] => (Access::IfClear, Some(blockers)),
                _ => (Access::Ask, None),
            }
        };
        let ((moving, for_moving), (covering, for_covering)) = (access(false), access(true));
        let differ = for_moving.zip(for_covering).is_some_and(|(one, other)| one != other);
        Path {
            blockers: for_covering.or(for_moving).unwrap_or_default(),
            moving: if differ { Access::Ask } else { moving },
            covering,
        }
    }
}
