//! For a small board: its steps, numbered, so that all of a player's steps come from a few lookups.

use super::mode::{Context, Mode};
use crate::board::{Bits, Spot};

const MOST_STEPS: usize = 128;

type Steps = Bits<{ MOST_STEPS / 64 }>;

pub(super) struct Edges {
    /// For each eight spots and each set of them, the steps that leave one of the set, and those that enter one.
    by_byte: Vec<[[Steps; 256]; 2]>,
    ends: [[u8; 2]; MOST_STEPS],
}

impl Edges {
    /// From each spot's targets. `None` if the board has more than one word of spots, or too many steps.
    pub fn new<const W: usize>(targets: &[Bits<W>]) -> Option<Self> {
        if W > 1 || targets.iter().map(Bits::len).sum::<usize>() > MOST_STEPS {
            return None;
        }
        let by_byte = vec![[[Steps::EMPTY; 256]; 2]; targets.len().div_ceil(8)];
        let mut edges = Self { by_byte, ends: [[0; 2]; MOST_STEPS] };
        let steps = targets.iter().enumerate().flat_map(|(from, targets)| targets.iter().map(move |to| [from, to]));
        for (step, ends) in steps.enumerate() {
            edges.ends[step] = ends.map(|spot| spot as u8);
            for (end, spot) in ends.into_iter().enumerate() {
                let sets = edges.by_byte[spot / 8][end].iter_mut().enumerate();
                sets.for_each(|(set, steps)| steps.insert_if(step, set >> (spot % 8) & 1 != 0));
            }
        }
        Some(edges)
    }

    /// The steps from a spot of `pieces` to a spot of `empty`.
    #[inline(always)]
    pub fn between(&self, mut pieces: u64, mut empty: u64) -> Steps {
        let (mut leaving, mut entering) = (Steps::EMPTY, Steps::EMPTY);
        for [leave, enter] in &self.by_byte {
            leaving |= leave[usize::from(pieces as u8)];
            entering |= enter[usize::from(empty as u8)];
            (pieces, empty) = (pieces >> 8, empty >> 8);
        }
        leaving & entering
    }

    /// The start and the target of the `n`th of some steps.
    #[inline(always)]
    pub fn nth<const W: usize>(&self, cx: Context<'_, W, impl Mode>, steps: &Steps, n: usize) -> (Spot, Spot) {
        let [from, to] = self.ends[cx.nth_spot(steps, n) % MOST_STEPS];
        (from.into(), to.into())
    }
}
