//! Says who stands better in a game of two, without looking ahead.
//!
//! An estimate is a sum of weights: one from a table for each *tuple* of spots, by what stands on them, and one for each
//! [`Term`]. The rules give a first guess at them, and [practice](super::practice) improves it. They are whole numbers, and
//! the guess uses only `+`, `-`, `*`, `/` and square roots, so it is the same on every machine.

mod aims;
mod estimator;
mod guess;
mod layout;
mod reach;
mod shapes;
mod stacks;
mod tempo;
mod terms;
#[cfg(test)]
mod tests;
mod trial;
mod worth;

use std::sync::Arc;

pub(super) use aims::{Aims, has_army, trades_pieces};
pub(super) use estimator::{Estimator, Reading, steps_between};
pub(super) use guess::guess;
pub(super) use layout::Layout;
pub(super) use shapes::widened;
pub(super) use tempo::with_tempo;
pub(super) use terms::Term;
pub(super) use trial::misleads;
pub(super) use worth::plain_worths;

use crate::rules::Rules;

/// The estimate of a player whose odds are e to 1.
pub(super) const UNIT: i32 = 512;
/// No estimate is further from 0.
pub(super) const HIGHEST: i32 = 40 * UNIT;
/// A weight has a value at so many stages from the start of the game to its end. Between them it goes evenly.
pub(super) const STAGES: usize = 4;
/// The steps from one stage to the next.
pub(super) const STEPS: usize = 16;

/// What something is worth to the first player: by who is to move, and then by stage.
pub(super) type Weight = [i16; 2 * STAGES];

/// All that is needed to estimate the positions of one game.
#[derive(Clone)]
pub(super) struct Model {
    pub layout: Arc<Layout>,
    /// Those of the terms, and then the tables.
    pub weights: Vec<Weight>,
}

impl Model {
    /// One to which all positions are alike.
    pub fn blank(rules: &Rules) -> Self {
        Self { layout: Arc::new(Layout::new(rules, Vec::new(), Vec::new(), None)), weights: Vec::new() }
    }
}

/// The expected result that an estimate stands for, from 0 for a loss to 1 for a win.
pub(super) fn chance(estimate: f32) -> f32 {
    1.0 / (1.0 + exp(-estimate / UNIT as f32))
}

/// Near enough to `f32::exp`, whose last digits differ between platforms.
pub(super) fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.clamp(-30.0, 30.0) / 256.0, |base: f32, _| base * base)
}
