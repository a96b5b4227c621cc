//! Discounted counterfactual regret minimisation (Brown and Sandholm), with alternating updates.
//!
//! Only `+`, `-`, `*`, `/` and square roots are used, so the result is the same on every machine.

use super::form::{End, Form, Mix, mean};

/// The mean strategy is judged after every so many rounds.
const ROUNDS_A_LOOK: u64 = 10;
/// Going through so many ends or sequences takes as long as making one move.
const STEPS_A_MOVE: u64 = 100;
/// In a situation that a player hardly ever steers into, the mean is that of the first few rounds. The latest mix is better.
const HARDLY_EVER: f64 = 1e-5;

/// Arrays are by player, and then by sequence.
pub(super) struct Regrets {
    regrets: [Vec<f64>; 2],
    latest: [Mix; 2],
    /// The weighted sums of the plans so far.
    sums: [Vec<f64>; 2],
    rounds: u64,
    /// The least exploitable mean so far.
    best: [Mix; 2],
    /// What its first player is sure of, and the most that its second player allows.
    bounds: [f64; 2],
}

impl Regrets {
    pub fn new(form: &Form) -> Self {
        let zeros = [0, 1].map(|player| vec![0.0; form.players[player].moves.len()]);
        let mut even = zeros.clone();
        for (player, mix) in form.players.iter().zip(&mut even) {
            player.situations.iter().for_each(|it| mix[it.sequences.clone()].fill(1.0 / it.sequences.len() as f64));
        }
        let bounds = bounds(form, &even);
        Self { regrets: zeros.clone(), latest: even.clone(), sums: zeros, rounds: 0, best: even, bounds }
    }

    pub fn best(&self) -> &[Mix; 2] {
        &self.best
    }

    /// The value of the game lies within the exploitability of this.
    pub fn value(&self) -> f64 {
        (self.bounds[0] + self.bounds[1]) / 2.0
    }

    /// What a best answer gains over the value of the game, in the mean of the two seats.
    pub fn exploitability(&self) -> f64 {
        ((self.bounds[1] - self.bounds[0]) / 2.0).max(0.0)
    }

    /// That of all the rounds so far.
    pub fn work(&self, form: &Form) -> u64 {
        self.rounds * work_of_a_round(form)
    }

    /// Makes one round, and gives its work.
    pub fn improve(&mut self, form: &Form) -> u64 {
        self.rounds += 1;
        (0..2).for_each(|player| self.update(form, player));
        if self.rounds.is_multiple_of(ROUNDS_A_LOOK) {
            let means = [0, 1].map(|player| self.mean_mix(form, player));
            let [low, high] = bounds(form, &means);
            if high - low < self.bounds[1] - self.bounds[0] {
                (self.best, self.bounds) = (means, [low, high]);
            }
        }
        work_of_a_round(form)
    }

    fn update(&mut self, form: &Form, player: usize) {
        let round = self.rounds as f64;
        let kept = 1.0 - 1.0 / (round * round.sqrt() + 1.0);
        let (regrets, mut mix) = (&mut self.regrets[player], std::mem::take(&mut self.latest[player]));
        form.totals(player, &self.latest[player ^ 1], gain_of(player), |sequences, values| {
            let (regrets, mix) = (&mut regrets[sequences.clone()], &mut mix[sequences]);
            let value = mean(mix, values);
            for (regret, of_move) in regrets.iter_mut().zip(values) {
                *regret += of_move - value;
                *regret *= if *regret > 0.0 { kept } else { 0.5 };
                // Halving would end in subnormal numbers, which are slow.
                if regret.abs() < 1e-100 {
                    *regret = 0.0;
                }
            }
            let total: f64 = regrets.iter().map(|regret| regret.max(0.0)).sum();
            if total > 0.0 {
                mix.iter_mut().zip(regrets).for_each(|(share, regret)| *share = regret.max(0.0) / total);
            }
            value
        });
        self.sums[player].iter_mut().zip(form.plan(player, &mix)).for_each(|(sum, plan)| *sum += round * round * plan);
        self.latest[player] = mix;
    }

    fn mean_mix(&self, form: &Form, player: usize) -> Mix {
        let (sums, mut mix) = (&self.sums[player], self.latest[player].clone());
        for situation in &form.players[player].situations {
            let total: f64 = sums[situation.sequences.clone()].iter().sum();
            if total > HARDLY_EVER * sums[0] {
                situation.sequences.clone().for_each(|sequence| mix[sequence] = sums[sequence] / total);
            }
        }
        mix
    }
}

fn work_of_a_round(form: &Form) -> u64 {
    let sequences: usize = form.players.iter().map(|player| player.moves.len()).sum();
    1 + (2 * form.ends.len() + 8 * sequences) as u64 / STEPS_A_MOVE
}

fn gain_of(player: usize) -> impl Fn(&End) -> f64 {
    move |end| if player == 0 { end.result } else { -end.result }
}

/// The first player's result against the second's best answer, and with their own.
fn bounds(form: &Form, mixes: &[Mix; 2]) -> [f64; 2] {
    let best = |_, values: &[f64]| values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let answer = |player: usize| form.totals(player, &mixes[player ^ 1], gain_of(player), best)[0];
    [-answer(1), answer(0)]
}
