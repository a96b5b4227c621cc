//! A bound on looking ahead, since chains of jumps and the replies to them can branch without measure.

use std::cell::Cell;

use super::Position;

/// How many positions and pieces may be looked at on a small board.
const ALLOWANCE: usize = 100_000;
/// How many choices ahead they may lie.
const DEEPEST: u32 = 100;

/// What is left to spend. Once it has run out no move can be tried, so every search ends, and no ruling counts.
pub(super) struct Effort(Cell<usize>);

impl Effort {
    pub fn new() -> Self {
        Self(Cell::new(ALLOWANCE))
    }

    pub fn has_run_out(&self) -> bool {
        self.0.get() == 0
    }
}

impl Position<'_> {
    /// Pays for some work, and says whether it may be done. Work on the position that was asked about is free.
    pub fn afford(&self, work: usize) -> bool {
        let Effort(left) = &*self.effort;
        let price = match self.depth {
            0 => 0,
            1..=DEEPEST => work * (1 + self.cells.len() / 128),
            _ => usize::MAX,
        };
        left.set(left.get().saturating_sub(price));
        left.get() > 0
    }
}
