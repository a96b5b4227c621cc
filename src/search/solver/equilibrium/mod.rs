//! An equilibrium of a small game of secrets, in which one player loses what the other gains.
//!
//! A [`Listing`] goes through every way to play the game, and keeps its sequence [`Form`](form::Form). [`Regrets`] then improve a
//! strategy for each player, and the best answer to each says how far they are from an equilibrium.

mod form;
mod listing;
mod regrets;
mod strategy;

use listing::Listing;
use regrets::Regrets;
pub use strategy::Decision;
pub(in crate::search) use strategy::{Play, Strategy};

use super::meter::{Halt, Meter};
use super::{Solution, SolveOptions, Unsolvable};
use crate::engine::{Game, State};
use crate::search::statistics::rounded;

/// The exploitability at which the solver ends, as a share of the gap between the best and the worst result. After so
/// much work, the rougher one will do.
const PRECISION: f64 = 2e-6;
const ROUGH_PRECISION: f64 = 1e-3;
const PATIENCE: u64 = 50_000_000;
/// Listing may make one move for so many bytes of the limit on memory.
const BYTES_A_MOVE: usize = 16;
/// A strategy of more decisions is listed only if all moves are asked for.
const FEW_DECISIONS: usize = 40;

/// Counts work in moves made, and says whether more may follow.
type Spend<'a> = &'a mut dyn FnMut(u64) -> bool;

/// The search for an equilibrium. It can be broken off and taken up again, with the same result.
pub(in crate::search) struct Study {
    listing: Listing,
    regrets: Option<Regrets>,
}

impl Study {
    /// For a game that can be listed in so many moves and bytes.
    pub fn new(game: &Game, most_moves: u64, most_bytes: usize) -> Result<Self, Unsolvable> {
        Ok(Self { listing: Listing::new(game, most_moves, most_bytes)?, regrets: None })
    }

    /// Works on, and says whether the exploitability has come down to this share of the range of results.
    pub fn go_on(&mut self, precision: f64, spend: Spend) -> Result<bool, Unsolvable> {
        if !self.listing.go_on(spend)? {
            return Ok(false);
        }
        let form = &self.listing.form;
        let regrets = self.regrets.get_or_insert_with(|| Regrets::new(form));
        loop {
            let precision = if regrets.work(form) < PATIENCE { precision } else { precision.max(ROUGH_PRECISION) };
            if regrets.exploitability() <= precision * form.range() {
                return Ok(true);
            }
            if !spend(regrets.improve(form)) {
                return Ok(false);
            }
        }
    }

    /// The best that has been found, once the game has been listed.
    pub fn strategy(&self) -> Option<Strategy> {
        Some(Strategy::new(&self.listing.form, self.regrets.as_ref()?.best()))
    }
}

pub(super) fn solve(state: &State, options: &SolveOptions) -> Result<Solution, Unsolvable> {
    let game = state.game();
    // Describing the decisions takes about as much again.
    let bytes = if options.all_moves { options.bytes / 2 } else { options.bytes };
    let mut study = Study::new(game, (options.bytes / BYTES_A_MOVE) as u64, bytes)?;
    if *state != game.start() {
        return Err(Unsolvable::Begun);
    }
    let (mut meter, mut limit) = (Meter::new(game, options), None);
    study.go_on(PRECISION, &mut |work| {
        meter.progress.positions += work;
        if let Err(Halt::Limit(reached)) = meter.spend(work) {
            limit = Some(reached);
        }
        limit.is_none()
    })?;
    let (form, unknown) = (&study.listing.form, Solution { limit, ..Solution::unknown(study.listing.moves_made) });
    let Some(regrets) = &study.regrets else { return Ok(unknown) };
    let is_listed = options.all_moves && limit.is_none() || form.decisions() <= FEW_DECISIONS;
    Ok(Solution {
        expected: Some(rounded(regrets.value())),
        exploitability: Some(rounded(regrets.exploitability())),
        strategy: if is_listed { Decision::all(game, form, regrets.best()) } else { Vec::new() },
        ..unknown
    })
}
