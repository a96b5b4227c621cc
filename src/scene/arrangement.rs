//! Where the spots of a track, of heaps and of pits lie. Their coordinates would put them all in a row or two.

use crate::board::{Shape, Spot};
use crate::rules::Rules;

/// The longest track that is one row, that is two, and that goes in tens.
const ONE_ROW: usize = 12;
const TWO_ROWS: usize = 26;
const IN_TENS: usize = 150;
const HEAPS_ABREAST: usize = 16;
/// The most seeds that are shown one above the other in a heap, and how far apart they are.
pub(crate) const TALLEST_HEAP: u32 = 12;
pub(crate) const SEED_RISE: f64 = 0.56;
/// How far apart the feet of two points are that face each other, and the two rows of pits.
pub(crate) const POINTS_APART: f64 = 10.0;
pub(crate) const PITS_APART: f64 = 1.45;
pub(super) const PIT_WIDTH: f64 = 1.12;

/// How the spots are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// Back and forth from the bottom left, in rows of this length.
    Winding(usize),
    /// Two rows of so many that face each other across a bar, from the top right round to the bottom right.
    Points(usize),
    /// In rows from the top left, each heap a column with room for `height` seeds.
    Heaps {
        abreast: usize,
        rows: usize,
        height: u32,
    },
    Pits {
        abreast: usize,
        is_clockwise: bool,
    },
}

impl Arrangement {
    /// Other boards lie as their coordinates say.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let count = rules.board.spot_count();
        Some(match (&rules.seeds, rules.board.shape()) {
            (Some(seeds), _) if let Some(sowing) = seeds.sowing() => {
                Self::Pits { abreast: seeds.side_length(), is_clockwise: sowing.clockwise }
            }
            (Some(seeds), _) => {
                let rows = count.div_ceil(HEAPS_ABREAST);
                let tallest = seeds.start.iter().copied().max().map_or(0, u32::from);
                let height = tallest.clamp(2, TALLEST_HEAP / rows.min(3) as u32);
                Self::Heaps { abreast: count.div_ceil(rows), rows, height }
            }
            (None, Shape::Track) => {
                let piles_up = rules.sharing.as_ref().is_some_and(|it| !it.mixes) && rules.players == 2;
                let is_plain = rules.tracks.leads.is_empty() && rules.board.spots().len() == count;
                match row_length(count) {
                    length if piles_up && is_plain && 2 * length == count => Self::Points(length),
                    length => Self::Winding(length),
                }
            }
            (None, _) => return None,
        })
    }

    /// How far right of and above the corner a spot lies.
    pub fn position(self, spot: Spot) -> (f64, f64) {
        match self {
            Self::Winding(length) => {
                let (column, row) = wound(spot, length);
                (column as f64, row as f64)
            }
            Self::Points(length) => {
                let (column, y) = if spot < length { (length - 1 - spot, POINTS_APART) } else { (spot - length, 0.0) };
                ((column + usize::from(column >= length / 2)) as f64, y)
            }
            Self::Heaps { abreast, rows, height } => {
                let above = (rows - 1 - spot / abreast) as f64;
                ((spot % abreast) as f64, above * (f64::from(height) * SEED_RISE + 1.6))
            }
            Self::Pits { abreast, is_clockwise: _ } => {
                ((spot % abreast) as f64 * PIT_WIDTH, (spot / abreast) as f64 * PITS_APART)
            }
        }
    }
}

/// The column and the row, from 0 at the bottom left, of a spot of a track that winds in rows of this length.
pub(crate) fn wound(spot: Spot, length: usize) -> (usize, usize) {
    let (along, row) = (spot % length, spot / length);
    (if row % 2 == 0 { along } else { length - 1 - along }, row)
}

fn row_length(count: usize) -> usize {
    let side = (count - 1).isqrt() + 1;
    match count {
        _ if count <= ONE_ROW => count,
        _ if count <= IN_TENS && count.is_multiple_of(10) => 10,
        _ if count <= TWO_ROWS => count.div_ceil(2),
        _ => (side..=side * 3 / 2).find(|&length| count.is_multiple_of(length)).unwrap_or(side),
    }
}
