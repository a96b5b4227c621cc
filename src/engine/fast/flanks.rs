//! Flanking along four axes at once, on boards where a direction is a fixed distance in spot numbers.

use super::shifts::distance;
use crate::board::{Bits, Board, Directions, Spot};

/// A set of spots for each axis. The axes are innermost, so that one vector instruction serves all four.
#[derive(Clone, Copy)]
struct Quad<const W: usize>([[u64; 4]; W]);

impl<const W: usize> Quad<W> {
    #[inline(always)]
    fn build(word_and_axis: impl Fn(usize, usize) -> u64) -> Self {
        let mut quad = Self([[0; 4]; W]);
        for word in 0..W {
            for axis in 0..4 {
                quad.0[word][axis] = word_and_axis(word, axis);
            }
        }
        quad
    }

    #[inline(always)]
    fn splat(set: Bits<W>) -> Self {
        Self::build(
            #[inline(always)]
            |word, _| set.0[word],
        )
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::build(
            #[inline(always)]
            |word, axis| self.0[word][axis] & other.0[word][axis],
        )
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::build(
            #[inline(always)]
            |word, axis| self.0[word][axis] | other.0[word][axis],
        )
    }

    /// Moves every spot one step along its axis, to a higher number if `UP`.
    #[inline(always)]
    fn step<const UP: bool>(self, distances: [u64; 4]) -> Self {
        Self::build(
            #[inline(always)]
            |word, axis| {
                let (near, far) = (distances[axis] % 64, distances[axis].wrapping_neg() % 64);
                match UP {
                    true if word > 0 => self.0[word][axis] << near | self.0[word - 1][axis] >> far,
                    true => self.0[word][axis] << near,
                    false if word + 1 < W => self.0[word][axis] >> near | self.0[word + 1][axis] << far,
                    false => self.0[word][axis] >> near,
                }
            },
        )
    }

    #[inline(always)]
    fn union(self) -> Bits<W> {
        let mut set = Bits::EMPTY;
        for word in 0..W {
            set.0[word] = self.0[word][0] | self.0[word][1] | self.0[word][2] | self.0[word][3];
        }
        set
    }
}

pub(super) struct Axes<const W: usize> {
    distances: [u64; 4],
    /// The spots that have a step to a higher number along each axis, and those that have one to a lower.
    up: Quad<W>,
    down: Quad<W>,
    /// The most enemies that fit between two pieces.
    longest_run: usize,
}

impl<const W: usize> Axes<W> {
    /// `None` if the board's steps in these directions are not four fixed distances or fewer.
    pub fn new(board: &Board, directions: Directions) -> Option<Self> {
        let none = Quad::splat(Bits::EMPTY);
        let mut axes = Self { distances: [1; 4], up: none, down: none, longest_run: 1 };
        let mut known: Vec<u32> = Vec::new();
        for from in board.spots().iter() {
            for ray in board.rays(from, directions) {
                let step = distance(from, ray[0]);
                let onward = board.rays(ray[0], directions).find(|next| distance(ray[0], next[0]) == step);
                if onward.unwrap_or(&[]) != &ray[1..] {
                    return None;
                }
                let axis = known.iter().position(|&length| length == step.unsigned_abs()).unwrap_or_else(|| {
                    known.push(step.unsigned_abs());
                    known.len() - 1
                });
                if axis >= 4 || step.abs() >= 64 {
                    return None;
                }
                axes.distances[axis] = step.unsigned_abs().into();
                let sources = if step > 0 { &mut axes.up } else { &mut axes.down };
                sources.0[from / 64][axis] |= 1 << (from % 64);
                axes.longest_run = axes.longest_run.max(ray.len() - 1);
            }
        }
        Some(axes)
    }

    /// The unbroken runs of `through` that begin one step from `ends`.
    #[inline(always)]
    fn runs<const UP: bool>(&self, ends: Quad<W>, through: Quad<W>) -> Quad<W> {
        let mut front = ends.step::<UP>(self.distances).and(through);
        let mut runs = front;
        if W == 1 {
            // Two steps at a time. A pair spans three spots, so there is none where twice the distance is too far for a shift.
            let (pairs, doubled) =
                (through.and(through.step::<UP>(self.distances)), self.distances.map(|distance| 2 * distance));
            runs = runs.or(runs.step::<UP>(self.distances).and(through));
            for _ in 1..self.longest_run.div_ceil(2) {
                runs = runs.or(runs.step::<UP>(doubled).and(pairs));
            }
            return runs;
        }
        for _ in 1..self.longest_run {
            front = front.step::<UP>(self.distances).and(through);
            runs = runs.or(front);
        }
        runs
    }

    /// The spots, empty or not, from which an arriving piece would flank something.
    #[inline(always)]
    pub fn targets(&self, own: Bits<W>, enemies: Bits<W>) -> Bits<W> {
        let (own, enemies) = (Quad::splat(own), Quad::splat(enemies));
        let looking_up = self.runs::<false>(own, enemies.and(self.up)).step::<false>(self.distances).and(self.up);
        let looking_down = self.runs::<true>(own, enemies.and(self.down)).step::<true>(self.distances).and(self.down);
        looking_up.or(looking_down).union()
    }

    /// What a piece that arrives on `spot` flanks.
    #[inline(always)]
    pub fn captives(&self, spot: Spot, own: Bits<W>, enemies: Bits<W>) -> Bits<W> {
        let (spot, own, enemies) = (Quad::splat(Bits::single(spot)), Quad::splat(own), Quad::splat(enemies));
        let above = self.closed_runs::<true>(spot.and(self.up), own, enemies.and(self.up));
        let below = self.closed_runs::<false>(spot.and(self.down), own, enemies.and(self.down));
        above.or(below).union()
    }

    #[inline(always)]
    fn closed_runs<const UP: bool>(&self, start: Quad<W>, own: Quad<W>, through: Quad<W>) -> Quad<W> {
        let runs = self.runs::<UP>(start, through);
        let ends = runs.step::<UP>(self.distances).and(own);
        Quad::build(
            #[inline(always)]
            |word, axis| {
                let end = (0..W).fold(0, |any, word| any | ends.0[word][axis]);
                if end == 0 { 0 } else { runs.0[word][axis] }
            },
        )
    }
}
