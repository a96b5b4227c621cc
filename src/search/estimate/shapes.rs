//! The tuples that practice adds: lines and blocks of spots. Mirror images share a table.

use std::collections::HashSet;
use std::sync::Arc;

use super::aims::converts_pieces;
use super::layout::Lens;
use super::stacks::Stacks;
use super::{Layout, Model, Weight};
use crate::board::{Board, Directions, Spot};
use crate::rules::Rules;

/// The weights in one table, and in all.
const LARGEST_TABLE: usize = 20_000;
const MOST_WEIGHTS: usize = 600_000;
/// On a board with more spots, a block means the same wherever it lies.
const SMALL_BOARD: usize = 100;
/// Where there are more things to tell apart on a spot, only pairs come often enough to be learned.
const FEW_PIECES: usize = 7;
const FEW_PITS: usize = 16;

/// The same model, with more tables, which are all 0.
pub(in crate::search) fn widened(model: &Model, rules: &Rules) -> Model {
    let (board, layout) = (&rules.board, Layout::clone(&model.layout));
    let mut shapes = Shapes { board, layout, symmetries: rules.symmetries(), seen: HashSet::new() };
    let cells: Vec<Vec<Spot>> = board.spots().iter().map(|spot| vec![spot]).collect();
    let radix = shapes.layout.radix(Lens::Pieces);
    if rules.seeds.is_some() {
        shapes.add_each(Lens::Pieces, &cells);
        shapes.add_each(Lens::Pieces, &pairs(cells.len()));
    } else if radix > 3 {
        shapes.add_alike(Lens::Pieces, &cells);
        shapes.add_each(Lens::Pieces, &cells);
    }
    if radix <= FEW_PIECES {
        // Each piece that changes costs a look at every tuple that it is in.
        shapes.add_lines_and_blocks(Lens::Pieces, converts_pieces(rules));
    } else if board.dimensions() == 2 && rules.seeds.is_none() {
        shapes.add_alike(Lens::Pieces, &shapes.blocks(&[[0, 0], [0, 1]], 1));
        for size in [[2, 3], [3, 2]] {
            shapes.add_alike(Lens::Commonest, &shapes.blocks(&rectangle(size), 1));
        }
        let columns = shapes.blocks(&rectangle([1, board.sizes()[1].min(8).into()]), 1);
        shapes.add_alike(Lens::Commonest, &columns);
    }
    shapes.layout.stacks = Stacks::of(rules, shapes.layout.size);
    shapes.layout.size += shapes.layout.stacks.as_ref().map_or(0, Stacks::size);
    let mut weights = model.weights.clone();
    weights.resize(shapes.layout.size, Weight::default());
    Model { layout: Arc::new(shapes.layout), weights }
}

struct Shapes<'a> {
    board: &'a Board,
    layout: Layout,
    symmetries: Vec<Vec<Spot>>,
    /// The tuples so far, each sorted.
    seen: HashSet<Vec<Spot>>,
}

fn rectangle([width, height]: [i64; 2]) -> Vec<[i64; 2]> {
    (0..height).flat_map(|y| (0..width).map(move |x| [x, y])).collect()
}

/// Every two of so many heaps or pits, or of many only those that are next to or across from each other.
fn pairs(spots: usize) -> Vec<Vec<Spot>> {
    let is_wanted = |gap: usize| spots <= FEW_PITS || gap == 1 || gap == spots / 2;
    let all = (0..spots).flat_map(|later| (0..later).map(move |earlier| vec![earlier, later]));
    all.filter(|pair| is_wanted(pair[1] - pair[0])).collect()
}

impl Shapes<'_> {
    fn longest(&self, lens: Lens) -> usize {
        LARGEST_TABLE.ilog(self.layout.radix(lens).max(3)) as usize
    }

    fn add_lines_and_blocks(&mut self, lens: Lens, is_sparse: bool) {
        let (board, longest) = (self.board, self.longest(lens));
        let is_small = board.spots().len() <= SMALL_BOARD;
        let (length, mut lines) = (longest.min(8), Vec::new());
        for line in
            board.lines(Directions::ANY).filter(|line| line.len() > 3 || board.dimensions() != 2 && line.len() > 2)
        {
            let last = line.len().saturating_sub(length);
            let starts = (0..last).step_by(if is_small { length / 2 } else { 1 }).chain([last]);
            lines.extend(starts.map(|start| line[start..line.len().min(start + length)].to_vec()));
        }
        if is_small {
            self.add_each(lens, &lines);
        } else {
            lines.retain(|line| line.len() == length);
            self.add_alike(lens, &lines);
        }
        let mut has_blocks = false;
        let sizes: &[[i64; 2]] = match longest {
            _ if board.dimensions() != 2 => &[],
            _ if !is_small => &[[2, 2]],
            9.. => &[[3, 3], [4, 2], [2, 4]],
            6.. => &[[3, 2], [2, 3]],
            _ => &[[2, 2]],
        };
        for &size in sizes {
            let blocks = self.blocks(&rectangle(size), if is_sparse { 2 } else { 1 });
            has_blocks |= !blocks.is_empty();
            if is_small { self.add_each(lens, &blocks) } else { self.add_alike(lens, &blocks) }
        }
        if !has_blocks && is_small {
            let around = |spot| [spot].into_iter().chain(board.neighbors(spot, Directions::ANY)).take(length).collect();
            self.add_each(lens, &board.spots().iter().map(around).collect::<Vec<_>>());
        }
    }

    /// The places of a shape, at every so many spots, each without the spots that are missing.
    fn blocks(&self, shape: &[[i64; 2]], stride: u32) -> Vec<Vec<Spot>> {
        let board = self.board;
        let corners =
            board.all().iter().filter(|&spot| board.coordinates(spot).iter().all(|at| (at - 1) % stride == 0));
        let lay = |corner| shape.iter().map(|offset| board.offset(corner, offset)).collect::<Option<Vec<Spot>>>();
        let mut blocks: Vec<Vec<Spot>> = corners.filter_map(lay).collect();
        blocks.iter_mut().for_each(|block| block.retain(|&spot| board.spots().contains(spot)));
        blocks.retain(|block| 2 * block.len() >= shape.len());
        blocks
    }

    /// Gives each tuple a table, which it shares with its images.
    fn add_each(&mut self, lens: Lens, tuples: &[Vec<Spot>]) {
        for tuple in tuples {
            let mut table = None;
            for map in &self.symmetries {
                let image: Vec<Spot> = tuple.iter().map(|&spot| map[spot]).collect();
                let mut sorted = image.clone();
                sorted.sort_unstable();
                let is_due = table.is_some() || self.layout.size < MOST_WEIGHTS;
                if is_due && self.seen.insert(sorted) {
                    let table = *table.get_or_insert_with(|| self.layout.add_table(lens, tuple.len()));
                    self.layout.add_tuple(lens, &image, table);
                }
            }
        }
    }

    /// Gives all the longest of these tuples one table.
    fn add_alike(&mut self, lens: Lens, tuples: &[Vec<Spot>]) {
        let length = tuples.iter().map(Vec::len).max().unwrap_or(0);
        if (1..=self.longest(lens)).contains(&length) {
            let table = self.layout.add_table(lens, length);
            tuples.iter().filter(|it| it.len() == length).for_each(|tuple| self.layout.add_tuple(lens, tuple, table));
        }
    }
}
