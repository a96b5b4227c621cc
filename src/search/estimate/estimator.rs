//! Estimates one position after another, and does only the work of what differs between them.

use std::sync::Arc;

use super::layout::MOST_SEEDS;
use super::reach::{Attacks, Mask, spots_of};
use super::{HIGHEST, Model, STAGES, STEPS, Term};
use crate::board::{Board, Spot};
use crate::engine::{Cell, Changes, State};
use crate::rules::POINT;

/// A score or a reserve counts up to so much.
const MOST_COUNTED: i64 = 2_000;
/// With so many pieces or fewer, a player is chased.
const FEW: u32 = 3;

pub(in crate::search) struct Estimator {
    model: Arc<Model>,
    changes: Changes,
    cells: Vec<Cell>,
    pieces: usize,
    /// By cell, its spots among the first 128.
    masks: Vec<Mask>,
    /// By tuple, the index of its weight.
    indices: Vec<u32>,
    /// Of those weights.
    sums: [i32; 2 * STAGES],
    attacks: Attacks,
}

/// All that an estimate of a position rests on, to learn from.
pub(in crate::search) struct Reading {
    pub pieces: Vec<(u16, Cell)>,
    /// By term.
    pub values: Vec<i16>,
    pub player: usize,
}

impl Estimator {
    pub fn new(model: Arc<Model>) -> Self {
        let layout = &model.layout;
        let mut masks = vec![0; layout.digits.len()];
        masks[0] = Mask::MAX;
        let (cells, indices) = (vec![0; layout.members.len()], layout.tables.clone());
        let (changes, attacks) = Default::default();
        Self { model, changes, cells, pieces: 0, masks, indices, sums: [0; 2 * STAGES], attacks }
    }

    /// Turns to a position, so that [`Self::worth_on`] answers for it.
    #[inline]
    pub fn turn_to(&mut self, state: &State) {
        if self.model.layout.has_seeds {
            let cells = (0..).zip(state.all_counts()).map(|(spot, &count)| (spot, count.min(MOST_SEEDS)));
            self.changes.found.clear();
            self.changes.found.extend(cells.filter(|&(spot, cell)| self.cells[usize::from(spot)] != cell));
        } else {
            state.find_changes(&mut self.changes);
        }
        let (layout, weights, mut sums) = (&*self.model.layout, &self.model.weights[..], self.sums);
        for &(spot, new) in &self.changes.found {
            let (spot, new) = (usize::from(spot), usize::from(new));
            let old = usize::from(std::mem::replace(&mut self.cells[spot], new as Cell));
            self.pieces = self.pieces + layout.fill(new) - layout.fill(old);
            let bit = Mask::checked_shl(1, spot as u32).unwrap_or(0);
            self.masks[old] ^= bit;
            self.masks[new] ^= bit;
            for (lens, members) in layout.members[spot].iter().enumerate() {
                let step = u32::from(layout.digits[new][lens]).wrapping_sub(layout.digits[old][lens].into());
                for member in if step == 0 { &[] } else { &members[..] } {
                    let index = &mut self.indices[member.tuple as usize];
                    let before = weights[*index as usize];
                    *index = index.wrapping_add(step.wrapping_mul(member.place));
                    let after = weights[*index as usize];
                    sums = std::array::from_fn(|at| sums[at].wrapping_add(after[at].wrapping_sub(before[at]).into()));
                }
            }
        }
        self.sums = sums;
    }

    /// What an unfinished game is worth to the seat that moves next.
    #[inline]
    pub fn estimate(&mut self, state: &State) -> i32 {
        let player = self.survey(state);
        let (stage, steps) = self.model.layout.stage(self.pieces);
        let lane = player * STAGES + stage;
        let (mut before, mut after) = (i64::from(self.sums[lane]), i64::from(self.sums[lane + 1]));
        for (&term, weight) in self.model.layout.terms.iter().zip(&self.model.weights) {
            let value = self.read(term, state);
            before += value * i64::from(weight[lane]);
            after += value * i64::from(weight[lane + 1]);
        }
        if let Some(stacks) = &self.model.layout.stacks {
            stacks.look_up([0, 1].map(|player| self.owned(player) as u64), !self.masks[0] as u64, |index| {
                before += i64::from(self.model.weights[index][lane]);
                after += i64::from(self.model.weights[index][lane + 1]);
            });
        }
        let sum = (before * (STEPS - steps) as i64 + after * steps as i64) / STEPS as i64;
        let sum = sum.clamp((-HIGHEST).into(), HIGHEST.into()) as i32;
        if player == 0 { sum } else { -sum }
    }

    pub fn reading(&mut self, state: &State) -> Reading {
        let player = self.survey(state);
        let values = self.model.layout.terms.iter().map(|&term| self.read(term, state) as i16).collect();
        Reading {
            pieces: (0..).zip(self.cells.iter().copied()).filter(|&(_, cell)| cell != 0).collect(),
            values,
            player,
        }
    }

    /// How much taking the piece on a spot matters, in the position that was last turned to or estimated.
    #[inline]
    pub fn worth_on(&self, spot: Spot) -> Option<i32> {
        self.cells.get(spot).filter(|&&cell| cell != 0).map(|&cell| self.model.layout.worth[usize::from(cell)])
    }

    /// Whether a player is known to attack a spot, in the position that was last estimated.
    #[inline]
    pub fn attacks(&self, player: usize, spot: Spot) -> bool {
        self.attacks.by_player[player].checked_shr(spot as u32).is_some_and(|rest| rest & 1 != 0)
    }

    /// Returns the player who moves next.
    #[inline]
    fn survey(&mut self, state: &State) -> usize {
        self.turn_to(state);
        if let Some(reach) = &self.model.layout.reach {
            reach.survey(&self.masks, self.model.layout.kinds, &mut self.attacks);
        }
        state.actor().unwrap_or(0)
    }

    #[inline]
    fn owned(&self, player: usize) -> Mask {
        let kinds = self.model.layout.kinds;
        self.masks[1 + player * kinds..][..kinds].iter().fold(0, |all, mask| all | mask)
    }

    #[inline]
    fn read(&self, term: Term, state: &State) -> i64 {
        let (reach, kinds, attacks) = (self.model.layout.reach.as_ref(), self.model.layout.kinds, &self.attacks);
        let own = |player| self.owned(player);
        match term {
            Term::Turn => 1,
            Term::MidTurn => (!state.turn_is_fresh()).into(),
            Term::Reserve(player, kind) => i64::from(state.reserve(player, kind)).min(MOST_COUNTED),
            Term::Score(player, measure) => (state.score(measure, player) / POINT).clamp(-MOST_COUNTED, MOST_COUNTED),
            Term::Freedom(player) => (16.0 * (state.freedom_of(player) as f32).sqrt()) as i64,
            Term::Scope(player, kind) => reach.map_or(0, |it| it.scope(attacks, kinds, player, kind)).into(),
            Term::Pressure(player) => reach.map_or(0, |it| it.pressure(attacks, &self.masks, kinds, player)).into(),
            Term::Threats(player) => reach.map_or(0, |it| it.threats(attacks, &self.masks, kinds, player)).into(),
            Term::Chase(player) => chase(state.game().board(), own(player), own(player ^ 1)),
            Term::Spread(player) => spread(state.game().board(), own(player)),
            Term::Side(player) => {
                let side = state.all_counts().chunks(self.cells.len() / 2).nth(player).unwrap_or_default();
                side.iter().map(|&count| i64::from(count)).sum::<i64>().min(MOST_COUNTED)
            }
        }
    }
}

/// The sum of the distances along each axis.
#[inline]
pub(in crate::search) fn steps_between(board: &Board, from: Spot, to: Spot) -> u32 {
    board.coordinates(from).iter().zip(board.coordinates(to)).map(|(a, b)| a.abs_diff(*b)).sum()
}

/// Eight times the mean distance from each hunter to the nearest prey.
fn chase(board: &Board, hunters: Mask, prey: Mask) -> i64 {
    let has_few = (0..FEW).fold(prey, |rest, _| rest & rest.wrapping_sub(1)) == 0;
    if !has_few || hunters.count_ones() <= prey.count_ones() {
        return 0;
    }
    let sum: u32 =
        spots_of(hunters).filter_map(|from| spots_of(prey).map(|to| steps_between(board, from, to)).min()).sum();
    (8 * sum / hunters.count_ones()).into()
}

/// Sixteen times the distance that is typical between a piece and the middle of them all, less what a crowd needs.
fn spread(board: &Board, pieces: Mask) -> i64 {
    let count = pieces.count_ones().max(1) as f32;
    let variance = |axis: usize| {
        let places = spots_of(pieces).map(|spot| board.coordinates(spot)[axis] as f32);
        let (sum, squares) = places.fold((0.0, 0.0), |(sum, squares), at| (sum + at, squares + at * at));
        squares / count - sum * sum / (count * count)
    };
    let radius = (0..board.dimensions()).map(variance).sum::<f32>().max(0.0).sqrt();
    (16.0 * (radius - 0.3 * count.sqrt())).min(MOST_COUNTED as f32) as i64
}
