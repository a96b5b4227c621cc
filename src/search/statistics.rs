//! What counts of games allow one to say. Every interval is at 95%.

use std::ops::AddAssign;

use crate::engine::Verdict;

/// 95% of a normal distribution lies within so many standard deviations.
pub(super) const Z: f64 = 1.96;

/// Wilson's interval for a share, which stays honest near 0 and 1 and for few games.
pub(super) fn interval(share: f64, games: u64) -> [f64; 2] {
    if games == 0 {
        return [0.0, 1.0];
    }
    let (games, z2) = (games as f64, Z * Z);
    let center = (share * games + z2 / 2.0) / (games + z2);
    let reach = Z * (share * (1.0 - share) * games + z2 / 4.0).sqrt() / (games + z2);
    [(center - reach).max(0.0), (center + reach).min(1.0)]
}

/// The error of the share of the games by which one seat's wins are ahead of another's. Each is given one more, so that
/// a clean sweep leaves some doubt.
pub(super) fn lead_error(most: u64, least: u64, games: u64) -> f64 {
    let (most, least) = (share(most + 1, games + 2), share(least + 1, games + 2));
    Z * ((most + least - (most - least).powi(2)).min(1.0) / (games + 2) as f64).sqrt()
}

/// `part / whole`, and 0 of nothing.
pub(crate) fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// To six decimals, which any JSON reader gives back exactly. Adding zero turns -0 into 0.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

/// How one player did against others: a game counts 1 for a better verdict than theirs, and ½ for the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub games: u64,
    /// In whole parts, so that sums do not depend on their order.
    parts: u64,
    squares: u64,
}

/// Twice a multiple of every possible number of rivals.
const PARTS: u64 = 840;

impl Score {
    /// One game. Without rivals it is even.
    pub fn of(own: Verdict, rivals: impl IntoIterator<Item = Verdict>) -> Self {
        let height = |verdict| i64::from(verdict == Verdict::Win) - i64::from(verdict == Verdict::Loss);
        let halves: Vec<i64> = rivals.into_iter().map(|rival| 1 + (height(own) - height(rival)).signum()).collect();
        let parts =
            (halves.iter().sum::<i64>() as u64 * PARTS / 2).checked_div(halves.len() as u64).unwrap_or(PARTS / 2);
        Self { games: 1, parts, squares: parts * parts }
    }

    pub fn mean(&self) -> f64 {
        share(self.parts, self.games * PARTS)
    }

    /// The mean and its error, with half a win and half a loss added so that a clean sweep leaves some doubt.
    fn estimate(&self) -> (f64, f64) {
        let games = self.games as f64 + 1.0;
        let mean = (self.parts as f64 / PARTS as f64 + 0.5) / games;
        let variance = (self.squares as f64 / (PARTS * PARTS) as f64 + 0.5) / games - mean * mean;
        (mean, Z * (variance.max(0.0) / games).sqrt())
    }

    pub fn interval(&self) -> (f64, f64) {
        let (mean, error) = self.estimate();
        ((mean - error).max(0.0), (mean + error).min(1.0))
    }

    /// The difference in Elo points that the score stands for, and its error.
    pub fn elo(&self) -> (i64, i64) {
        let (mean, error) = self.estimate();
        let slope = 400.0 / std::f64::consts::LN_10 / (mean * (1.0 - mean));
        (elo_of(mean), (error * slope).round() as i64)
    }
}

/// The difference in Elo points at which one expects a score between 0 and 1.
pub(crate) fn elo_of(score: f64) -> i64 {
    (400.0 * (score / (1.0 - score)).log10()).round() as i64
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.parts += other.parts;
        self.squares += other.squares;
    }
}

/// The scores of one player under `Played for`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Takings {
    games: u64,
    /// In whole thousandths, so that sums do not depend on their order.
    sum: i128,
    squares: i128,
}

impl Takings {
    /// One game, or none if the game is not played for a score.
    pub fn of(score: Option<f64>) -> Self {
        let sum = score.map_or(0, |score| (score * 1e3).round() as i128);
        Self { games: score.is_some().into(), sum, squares: sum.saturating_mul(sum) }
    }

    /// The mean and its error, to four decimals, if there was a game.
    pub fn estimate(&self) -> Option<(f64, f64)> {
        let (games, rounded) = (self.games as f64, |thousandths: f64| (thousandths * 10.0).round() / 1e4 + 0.0);
        let mean = (self.games > 0).then(|| self.sum as f64 / games)?;
        let variance = (self.squares as f64 / games - mean * mean).max(0.0);
        Some((rounded(mean), rounded(Z * (variance / (games - 1.0).max(1.0)).sqrt())))
    }
}

impl AddAssign for Takings {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{Draw, Loss, Win};

    fn score(wins: usize, draws: usize, losses: usize) -> Score {
        let mut total = Score::default();
        for (count, own, rival) in [(wins, Win, Loss), (draws, Draw, Draw), (losses, Loss, Win)] {
            (0..count).for_each(|_| total += Score::of(own, [rival]));
        }
        total
    }

    #[test]
    fn wilson_intervals_match_the_textbook() {
        let near = |[low, high]: [f64; 2], wanted: (f64, f64)| (low - wanted.0).abs() + (high - wanted.1).abs() < 2e-4;
        assert!(near(interval(0.5, 100), (0.4038, 0.5962)));
        assert!(near(interval(0.0, 10), (0.0, 0.2775)));
    }

    #[test]
    fn elo_follows_the_score_and_stays_finite() {
        assert_eq!(score(7_500, 0, 2_500).elo(), (191, 8));
        assert_eq!(score(2_500, 0, 7_500).elo(), (-191, 8));
        assert!(score(10, 80, 10).elo().1 < score(50, 0, 50).elo().1, "draws narrow the error");
        assert_eq!(score(20, 0, 0).elo().0, 645);
        assert_eq!(Score::of(Loss, [Loss, Win]).mean(), 0.25);
    }
}
