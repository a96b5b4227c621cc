//! Learns the net of a game of dice: each rest of a game is drawn toward what the later ones were worth.

use std::sync::Arc;

use crate::engine::{Game, Move, Random};
use crate::rules::Past;
use crate::search::expectimax::{Expectimax, Net, Shares, Sheet, UNITS, is_at_rest, result};
use crate::search::meter::Meter;
use crate::search::tree::Payoffs;

/// A game of practice is broken off after so many moves.
const LONGEST_GAME: usize = 4_000;
/// One choice in so many is random, so that it also learns what it would not try.
const CHOICES_PER_LAPSE: usize = 40;
/// How much of what came later counts for a rest, beside the estimate of the next one.
const HINDSIGHT: f32 = 0.7;
/// The experience that a row begins with, and the size of a step.
const FIRST_EXPERIENCE: f32 = 0.1;
const STEP: f32 = 0.02;
const NETS_IN_A_MEAN: usize = 32;
/// A weight is kept as a whole number of such parts.
const PARTS: f32 = 2_048.0;

/// Without a guess, so many games are played at random first. A net that knows nothing could settle on never scoring.
pub(super) const RANDOM_GAMES: u64 = 1_000;

/// The features of a rest as a [`Sheet`] has them, and what it came to.
pub(super) struct Example {
    found: Vec<(u32, f32)>,
    first: usize,
    shares: Shares,
}

/// Plays games against itself on one thread.
pub(super) struct Rehearsal<'a> {
    net: &'a Net,
    is_random: bool,
    search: Expectimax,
    past: Past,
    sheet: Sheet,
    moves: Vec<Move>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(game: &Game, net: &'a Arc<Net>, is_random: bool) -> Self {
        Self {
            net,
            is_random,
            search: Expectimax::new(&game.start(), Arc::clone(net)),
            past: Past::of(game.rules()),
            sheet: Sheet::default(),
            moves: Vec::new(),
        }
    }

    /// Adds the examples of one game, and says whether the meter let it end.
    pub fn play(&mut self, game: &Game, random: &mut Random, meter: &mut Meter, examples: &mut Vec<Example>) -> bool {
        let (mut state, payoffs) = (game.start(), Payoffs::of(game));
        // Each rest with its estimate, and whether only the best moves led from it to the next.
        let mut rests: Vec<(Example, bool)> = Vec::new();
        // The rests since the last die. A net that keeps coming back to one would learn nothing more.
        let (mut unrolled, mut is_stuck) = (Vec::new(), false);
        for _ in 0..LONGEST_GAME {
            let Some(seat) = state.seat() else { break };
            if payoffs.is_random(seat) {
                unrolled.clear();
            }
            if is_at_rest(&state) {
                let key = state.present_key(&self.past);
                is_stuck = unrolled.contains(&key);
                unrolled.push(key);
                let shares = self.net.estimate(&state, &mut self.sheet);
                rests.push((Example { found: self.sheet.found.clone(), first: self.sheet.first, shares }, true));
            }
            payoffs.list_moves(&state, &mut self.moves);
            let Some(mut chosen) = random.pick(&self.moves) else { break };
            if !payoffs.is_random(seat) && self.moves.len() > 1 && !is_stuck && !self.is_random {
                if random.below(CHOICES_PER_LAPSE) == 0 {
                    rests.last_mut().into_iter().for_each(|(_, was_best)| *was_best = false);
                } else {
                    chosen = self.search.run(&state, (0, 0), false, meter).moves.first().map_or(chosen, |best| best.0);
                }
            }
            if !meter.spend(8) {
                return false;
            }
            state.apply(chosen);
        }
        let mut later = result(&state, &payoffs);
        let hindsight = if self.is_random { 1.0 } else { HINDSIGHT };
        for (example, was_best) in rests.into_iter().rev() {
            let (own, came) = (example.shares, later.filter(|_| was_best));
            later = Some(came.map_or(own, |came| std::array::from_fn(|at| own[at] + hindsight * (came[at] - own[at]))));
            examples.extend(came.map(|shares| Example { shares, ..example }));
        }
        meter.spend(1)
    }
}

/// The net as it is being learned.
pub(super) struct Odds {
    pub net: Net,
    /// By row, the sum of the squares of its slopes. The more it has met, the less it moves.
    pub experience: Vec<f32>,
}

impl Odds {
    pub fn new(net: &Net) -> Self {
        Self { net: net.clone(), experience: vec![FIRST_EXPERIENCE; net.rows.len()] }
    }

    /// The last few examples would set the net askew, so it becomes the mean of what it was in the second half.
    pub fn learn(&mut self, examples: &[Example]) {
        let (mut mean, parts) = (Vec::new(), examples.chunks(examples.len().div_ceil(2 * NETS_IN_A_MEAN).max(1)));
        let earlier = parts.len() / 2;
        for (done, part) in parts.enumerate() {
            for Example { found, first, shares } in part {
                self.net.learn(found, *first, *shares, |row, square| {
                    self.experience[row] += square;
                    STEP / self.experience[row].sqrt()
                });
            }
            match done.checked_sub(earlier) {
                None => {}
                Some(0) => mean = self.net.rows.concat(),
                Some(count) => {
                    let both = mean.iter_mut().zip(self.net.rows.as_flattened());
                    both.for_each(|(mean, weight)| *mean += (weight - *mean) / (count + 1) as f32);
                }
            }
        }
        self.net.rows.as_flattened_mut().iter_mut().zip(mean).for_each(|(weight, mean)| *weight = mean);
    }

    /// [`UNITS`] for each row.
    pub fn weights(&self) -> Vec<i16> {
        self.net.rows.as_flattened().iter().map(|weight| (weight * PARTS).round() as i16).collect()
    }

    /// Gives a net such weights.
    pub fn fill(net: &mut Net, weights: &[i16]) {
        let rows = weights.as_chunks::<UNITS>().0.iter();
        net.rows = rows.map(|row| row.map(|weight| f32::from(weight) / PARTS)).collect();
    }
}
