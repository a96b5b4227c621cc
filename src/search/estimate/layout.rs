//! Which weights an estimate adds up.

use super::reach::Reach;
use super::stacks::Stacks;
use super::{STAGES, STEPS, Term};
use crate::board::Spot;
use crate::engine::Cell;
use crate::rules::Rules;

/// What a tuple tells apart on each of its spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lens {
    Pieces,
    Colors,
    /// The colors of the kind of piece of which most start on the board. All else is like an empty spot.
    Commonest,
}

const LENSES: usize = 3;
/// In a game of seeds, the cell of a spot is their number, up to this.
pub(super) const MOST_SEEDS: u16 = 15;

/// A spot's part in a tuple: its digit, times `place`, adds to the index of the tuple's weight.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub tuple: u32,
    pub place: u32,
}

#[derive(Clone)]
pub(in crate::search) struct Layout {
    pub terms: Vec<Term>,
    /// How many weights there are.
    pub size: usize,
    /// So many of them come from the rules. The others start at 0.
    pub guessed: usize,
    /// By tuple, the index of its table. That weight, of empty spots alone, stays 0.
    pub tables: Vec<u32>,
    /// By cell, how much taking such a piece matters, in the units of an estimate.
    pub worth: Vec<i32>,
    pub kinds: usize,
    /// Whether cells are numbers of seeds.
    pub has_seeds: bool,
    /// By cell, and then by lens.
    pub(super) digits: Vec<[u8; LENSES]>,
    /// By spot, and then by lens.
    pub(super) members: Vec<[Vec<Member>; LENSES]>,
    pub(super) reach: Option<Reach>,
    pub(super) stacks: Option<Stacks>,
    /// By how [full](Self::fill) the board is, how many steps the game has gone.
    progress: Vec<u8>,
}

impl Layout {
    /// One with these terms and no tuples.
    pub(super) fn new(rules: &Rules, terms: Vec<Term>, mut worth: Vec<i32>, reach: Option<Reach>) -> Self {
        let (size, members) = (terms.len(), vec![Default::default(); rules.board.spot_count()]);
        let (kinds, digits, progress) = (rules.pieces.len(), digits(rules), progress(rules));
        worth.resize(digits.len(), 0);
        Self {
            has_seeds: rules.seeds.is_some(),
            terms,
            size,
            guessed: size,
            tables: Vec::new(),
            worth,
            kinds,
            digits,
            members,
            reach,
            stacks: None,
            progress,
        }
    }

    /// How many things a lens tells apart.
    pub(super) fn radix(&self, lens: Lens) -> usize {
        1 + usize::from(self.digits.iter().map(|digits| digits[lens as usize]).max().unwrap_or(0))
    }

    /// Makes room for a table for tuples of this length, and returns its index.
    pub(super) fn add_table(&mut self, lens: Lens, length: usize) -> usize {
        let table = self.size;
        self.size += self.radix(lens).pow(length as u32);
        table
    }

    /// The first spot is the lowest digit.
    pub(super) fn add_tuple(&mut self, lens: Lens, spots: &[Spot], table: usize) {
        let (tuple, radix, mut place) = (self.tables.len() as u32, self.radix(lens) as u32, 1);
        self.tables.push(table as u32);
        for &spot in spots {
            self.members[spot][lens as usize].push(Member { tuple, place });
            place *= radix;
        }
    }

    /// Replaces `indices` by those of the weights of the tuples and then of the stacks, for these pieces.
    pub fn look_up(&self, pieces: impl Iterator<Item = (Spot, Cell)>, indices: &mut Vec<u32>) {
        indices.clone_from(&self.tables);
        let mut by_color = [0; 3];
        for (spot, cell) in pieces {
            by_color[usize::from(self.digits[usize::from(cell)][Lens::Colors as usize]) - 1] |= 1 << (spot % 64);
            for (members, digit) in self.members[spot].iter().zip(self.digits[usize::from(cell)]) {
                members.iter().for_each(|member| indices[member.tuple as usize] += member.place * u32::from(digit));
            }
        }
        let [first, second, others] = by_color;
        if let Some(stacks) = &self.stacks {
            stacks.look_up([first, second], first | second | others, |index| indices.push(index as u32));
        }
    }

    /// What a cell adds to how full the board is: 1 for a piece, or its seeds.
    #[inline]
    pub fn fill(&self, cell: usize) -> usize {
        if self.has_seeds { cell } else { usize::from(cell != 0) }
    }

    /// The stage that a position which is so full has passed, and by how many steps.
    #[inline]
    pub fn stage(&self, pieces: usize) -> (usize, usize) {
        let progress = usize::from(self.progress[pieces]);
        let stage = (progress / STEPS).min(STAGES - 2);
        (stage, progress - stage * STEPS)
    }
}

pub(super) fn cell_of(rules: &Rules, color: usize, kind: usize) -> usize {
    1 + color * rules.pieces.len() + kind
}

fn digits(rules: &Rules) -> Vec<[u8; LENSES]> {
    if rules.seeds.is_some() {
        return (0..=MOST_SEEDS as u8).map(|seeds| [seeds, seeds.min(1), 0]).collect();
    }
    let on_board = |&kind: &usize| rules.pieces[kind].start.iter().map(|spots| spots.len()).sum::<usize>();
    let commonest = (0..rules.owned_pieces().len()).max_by_key(on_board);
    let (mut digits, mut pieces) = (vec![[0; LENSES]], 0_u8);
    for color in 0..rules.color_count() {
        for kind in 0..rules.pieces.len() {
            let shade = color.min(2) as u8 + 1;
            pieces = pieces.saturating_add(rules.can_have_color(kind, color).into());
            digits.push([pieces, shade, if Some(kind) == commonest { shade } else { 0 }]);
        }
    }
    digits
}

/// A game goes on by filling its board if it has pieces to place, and otherwise by emptying it.
fn progress(rules: &Rules) -> Vec<u8> {
    if let Some(seeds) = &rules.seeds {
        let at_first: usize = seeds.start.iter().map(|&count| usize::from(count.min(MOST_SEEDS))).sum();
        let step = |left: usize| at_first.saturating_sub(left) * (STAGES - 1) * STEPS / at_first.max(1);
        return (0..=seeds.start.len() * usize::from(MOST_SEEDS)).map(|left| step(left) as u8).collect();
    }
    let on_board: usize = rules.pieces.iter().flat_map(|piece| &piece.start).map(|spots| spots.len()).sum();
    let in_reserve: u64 = rules.pieces.iter().flat_map(|piece| &piece.reserve).copied().map(u64::from).sum();
    let (spots, last) = (rules.board.spots().len(), (STAGES - 1) * STEPS);
    let to_come = if rules.effect_reach().puts.is_empty() { in_reserve.min(spots as u64) as usize } else { spots };
    let step = |pieces: usize| match to_come {
        0 => on_board.saturating_sub(pieces) * last * 5 / (4 * on_board).max(1),
        _ => pieces * last / (on_board + to_come).min(spots),
    };
    (0..=rules.board.spot_count()).map(|pieces| step(pieces).min(last) as u8).collect()
}
