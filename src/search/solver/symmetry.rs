//! The turns and reflections of the board under which every rule stays the same.

use std::collections::HashSet;

use crate::board::{Board, Directions, Shape, Spot, SpotSet};
use crate::rules::{Condition, Piece, Region, Rules, Way};

/// As many as a cube has. Each one makes every key dearer, and any subset of them is sound.
pub(super) const MOST_SYMMETRIES: usize = 48;
/// Six dimensions have 46,080.
const MOST_CANDIDATES: usize = 384;

/// For each new coordinate, its factors of the old ones.
type Matrix = Vec<Vec<i64>>;

/// For each symmetry, where it takes each spot. The first is the identity.
pub(super) fn symmetries(rules: &Rules) -> Vec<Vec<Spot>> {
    let mut maps: Vec<Vec<Spot>> = Vec::new();
    for matrix in candidates(&rules.board) {
        let Some(map) = spot_map(&rules.board, &matrix) else { continue };
        if !maps.contains(&map) && (Symmetry { rules, map: &map }).keeps_rules() {
            maps.push(map);
        }
        if maps.len() == MOST_SYMMETRIES {
            break;
        }
    }
    maps
}

/// The linear maps that take steps to steps of the same kind, beginning with the identity.
fn candidates(board: &Board) -> Vec<Matrix> {
    let dimensions = board.dimensions();
    let identity: Matrix = (0..dimensions).map(|row| (0..dimensions).map(|at| (at == row).into()).collect()).collect();
    let hexagonal = board.shape().is_hexagonal() && dimensions == 2;
    // The height of stacks stays as it is.
    let free = dimensions - usize::from(board.shape() == Shape::Stacks);
    let mut found = vec![identity];
    let mut done = 0;
    while done < found.len() && found.len() < MOST_CANDIDATES {
        for axis in 0..free {
            let mut next = found[done].clone();
            if axis > 0 {
                next.swap(0, axis);
            } else if hexagonal {
                next[0] = (0..2).map(|at| -next[0][at] - next[1][at]).collect();
            } else {
                next[0].iter_mut().for_each(|factor| *factor = -*factor);
            }
            let opposite = hexagonal.then(|| next.iter().map(|row| row.iter().map(|it| -it).collect()).collect());
            for matrix in [Some(next), opposite].into_iter().flatten() {
                if !found.contains(&matrix) {
                    found.push(matrix);
                }
            }
        }
        done += 1;
    }
    found
}

/// Where a matrix takes each spot, if the board can be slid back onto itself afterwards. Missing spots stay.
fn spot_map(board: &Board, matrix: &Matrix) -> Option<Vec<Spot>> {
    let coordinate = |spot: Spot, axis: usize| -> i64 {
        matrix[axis].iter().zip(board.coordinates(spot)).map(|(factor, &at)| factor * i64::from(at)).sum()
    };
    let slide = |axis: usize| {
        let lowest = board.spots().iter().map(|spot| board.coordinates(spot)[axis]).min()?;
        Some(i64::from(lowest) - board.spots().iter().map(|spot| coordinate(spot, axis)).min()?)
    };
    let slides: Vec<i64> = (0..matrix.len()).map(|axis| slide(axis).unwrap_or(0)).collect();
    let mut map: Vec<Spot> = (0..board.spot_count()).collect();
    for spot in board.spots().iter() {
        let at = slides.iter().enumerate().map(|(axis, slide)| u32::try_from(coordinate(spot, axis) + slide).ok());
        map[spot] = board.spot_at(&at.collect::<Option<Vec<_>>>()?).filter(|&image| board.spots().contains(image))?;
    }
    Some(map)
}

struct Symmetry<'a> {
    rules: &'a Rules,
    map: &'a [Spot],
}

impl Symmetry<'_> {
    /// Where pieces start makes no difference: that is a matter of the position.
    fn keeps_rules(&self) -> bool {
        self.keeps_drawn_lines()
            && self.rules.pieces.iter().all(|piece| self.keeps_piece(piece))
            && self.rules.phases.iter().all(|phase| {
                phase.locked.iter().all(|locked| self.image(locked) == *locked)
                    && phase.checks.iter().all(|check| self.keeps_condition(&check.condition))
            })
    }

    fn image(&self, spots: &SpotSet) -> SpotSet {
        spots.iter().map(|spot| self.map[spot]).collect()
    }

    fn keeps_region(&self, region: &Region) -> bool {
        self.rules.sides.iter().map(|&side| region.seen_from(side)).all(|spots| self.image(spots) == *spots)
    }

    fn keeps_drawn_lines(&self) -> bool {
        let board = &self.rules.board;
        if board.shape() != Shape::Lines {
            return true;
        }
        let lines: HashSet<&[Spot]> = board.lines(Directions::ANY).collect();
        lines.iter().all(|line| {
            let mut image: Vec<Spot> = line.iter().map(|&spot| self.map[spot]).collect();
            lines.contains(&image[..]) || {
                image.reverse();
                lines.contains(&image[..])
            }
        })
    }

    /// `forward` and its kin go by rows, so they need every spot to stay in its row.
    fn keeps_directions(&self, directions: Directions) -> bool {
        let board = &self.rules.board;
        let row = |spot: Spot| board.coordinates(spot).get(1);
        [Directions::NONE, Directions::ORTHOGONAL, Directions::DIAGONAL, Directions::ANY].contains(&directions)
            || board.spots().iter().all(|spot| row(spot) == row(self.map[spot]))
    }

    fn keeps_piece(&self, piece: &Piece) -> bool {
        let movements = || piece.moves.iter().chain(piece.covers());
        let mut regions = movements()
            .filter_map(|movement| movement.starts_on())
            .chain(piece.placed_on())
            .chain(piece.promotions.iter().map(|promotion| &promotion.on));
        let mut directions = movements()
            .filter_map(|movement| match movement.way {
                Way::Straight { directions, .. } => Some(directions),
                Way::Leap(..) | Way::Anywhere => None,
            })
            .chain(piece.flanks().map(|flank| flank.directions))
            .chain([piece.jumps(), piece.chain_jumps(), piece.touches()]);
        regions.all(|region| self.keeps_region(region)) && directions.all(|it| self.keeps_directions(it))
    }

    fn keeps_condition(&self, condition: &Condition) -> bool {
        match condition {
            // The items may trade places.
            Condition::Connect { items, .. } => self.rules.sides.iter().all(|&side| {
                let items: HashSet<&SpotSet> = items.iter().map(|item| item.seen_from(side)).collect();
                items.iter().all(|item| items.contains(&self.image(item)))
            }),
            Condition::Reach { region, .. } | Condition::Fill(region) => self.keeps_region(region),
            Condition::Row(_) | Condition::Captured(_) | Condition::Fewer { .. } | Condition::NoLegalMove => true,
        }
    }
}
