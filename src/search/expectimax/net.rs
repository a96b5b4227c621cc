//! A small neural net that says how likely each player is to win. It has one hidden layer, which practice trains.

use std::sync::Arc;

use super::features::{Features, Sheet};
use super::race::Race;
use crate::engine::{Game, Random, State};
use crate::rules::MAX_SEATS;
use crate::search::estimate::exp;

/// The units of the hidden layer.
pub(in crate::search) const UNITS: usize = 32;
/// The slope of a unit whose sum is below 0.
const LEAK: f32 = 0.1;

pub(in crate::search) type Row = [f32; UNITS];
/// Each player's share of the win. They add up to 1.
pub(in crate::search) type Shares = [f32; MAX_SEATS];

#[derive(Clone)]
pub(in crate::search) struct Net {
    features: Arc<Features>,
    /// By feature, what it adds to each unit. Then by player, as a [`Sheet`] has them, what each unit is worth to them.
    pub rows: Vec<Row>,
    /// Whether it began with more than random weights.
    pub was_guessed: bool,
}

impl Net {
    /// One that knows nothing. Its weights are random, and always the same.
    pub fn blank(game: &Game) -> Self {
        let (features, mut sheet, mut random) = (Features::of(game), Sheet::default(), Random::new(0));
        features.read(&game.start(), &mut sheet);
        // Small weights toward the players would pass on too little of each lesson.
        let scale = |index| if index < sheet.size { 4096.0 } else { 512.0 };
        let row = |index| std::array::from_fn(|_| (random.below(513) as f32 - 256.0) / scale(index));
        Self {
            rows: (0..sheet.size + features.players).map(row).collect(),
            features: Arc::new(features),
            was_guessed: false,
        }
    }

    /// In a race, one that likes to be ahead and out of reach. Each player has a unit for that, and the rest are idle.
    pub fn of_a_race(game: &Game) -> Option<Self> {
        let (mut net, mut sheet) = (Self::blank(game), Sheet::default());
        net.features.read(&game.start(), &mut sheet);
        let (players, first_output) = (net.features.players, net.first_output());
        for (index, row) in net.rows.iter_mut().enumerate() {
            // One of the first features is always 1, and keeps the units above 0.
            row[..if index < first_output { players } else { UNITS }].fill(if index < players { 2.0 } else { 0.0 });
        }
        for (player, &start) in sheet.standings.iter().enumerate() {
            net.rows[first_output + player][player] = 1.0;
            net.rows[start..].iter_mut().zip(Race::WORTHS).for_each(|(row, worth)| row[player] = worth);
        }
        // Whoever rolls next is half a roll ahead, and can still get out of the way.
        net.rows[..players].iter_mut().for_each(|row| row[0] += 0.25);
        net.rows[*sheet.standings.first()?..][2..4].iter_mut().for_each(|row| row[0] /= 3.0);
        Some(Self { was_guessed: true, ..net })
    }

    /// By player. `sheet` is left with the position's features.
    pub fn estimate(&self, state: &State, sheet: &mut Sheet) -> Shares {
        self.features.read(state, sheet);
        let mut shares = self.shares(&self.units(&sheet.found));
        shares[..self.features.players].rotate_right(sheet.first);
        shares
    }

    fn first_output(&self) -> usize {
        self.rows.len() - self.features.players
    }

    #[inline]
    fn units(&self, found: &[(u32, f32)]) -> Row {
        let mut sums = [0.0; UNITS];
        found.iter().for_each(|&(index, value)| add(&mut sums, &self.rows[index as usize], value));
        sums.map(|sum| if sum > 0.0 { sum } else { LEAK * sum })
    }

    #[inline]
    fn shares(&self, units: &Row) -> Shares {
        let mut odds = Shares::default();
        odds.iter_mut().zip(&self.rows[self.first_output()..]).for_each(|(odds, row)| *odds = exp(dot(row, units)));
        let all: f32 = odds.iter().sum();
        odds.map(|odds| odds / all)
    }

    /// Draws the estimate of some features toward the `wanted` shares, which are by player. `step` says how far a row is
    /// to move, from its index and the mean square of its slopes.
    pub fn learn(
        &mut self,
        found: &[(u32, f32)],
        first: usize,
        mut wanted: Shares,
        mut step: impl FnMut(usize, f32) -> f32,
    ) {
        wanted[..self.features.players].rotate_left(first);
        let (units, mut blame) = (self.units(found), [0.0; UNITS]);
        let (shares, size) = (self.shares(&units), dot(&units, &units) / UNITS as f32);
        for (player, index) in (self.first_output()..self.rows.len()).enumerate() {
            let error = wanted[player] - shares[player];
            add(&mut blame, &self.rows[index], error);
            add(&mut self.rows[index], &units, error * step(index, error * error * size));
        }
        blame.iter_mut().zip(units).for_each(|(blame, unit)| *blame *= if unit > 0.0 { 1.0 } else { LEAK });
        let size = dot(&blame, &blame) / UNITS as f32;
        for &(index, value) in found {
            add(&mut self.rows[index as usize], &blame, value * step(index as usize, value * value * size));
        }
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, times: f32) {
    for unit in 0..UNITS {
        sums[unit] += times * row[unit];
    }
}

#[inline(always)]
fn dot(one: &Row, other: &Row) -> f32 {
    // Several sums side by side need not wait for each other.
    let mut sums = [0.0; 4];
    for unit in 0..UNITS {
        sums[unit % 4] += one[unit] * other[unit];
    }
    sums.iter().sum()
}
