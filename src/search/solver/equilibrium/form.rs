//! A game in sequence form: what each player can be asked, and what comes of each two sequences of their answers.
//!
//! A *sequence* is one move in one situation, together with all of that player's moves before it. Number 0 is the empty one.

use std::ops::Range;

use crate::engine::Move;

/// The positions that the player to move cannot tell apart.
pub(super) struct Situation {
    pub key: u64,
    /// The player's sequence that leads here.
    pub parent: usize,
    /// One for each move.
    pub sequences: Range<usize>,
    /// The moves that lead to one of the positions, without those of a simultaneous round that is under way.
    pub path: Box<[Move]>,
}

pub(super) struct Player {
    /// Each comes after that of its parent.
    pub situations: Vec<Situation>,
    /// By sequence, its last move.
    pub moves: Vec<Move>,
}

/// All the finished games in which the players made these sequences. Each counts by how likely Chance makes it.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub sequences: [u32; 2],
    pub weight: f64,
    /// The first player's result, and their share of the win. They differ only under `Played for`.
    pub result: f64,
    pub share: f64,
}

pub(super) struct Form {
    /// In a game for one, the second has no situations.
    pub players: [Player; 2],
    pub ends: Vec<End>,
    /// The first player's worst and best result.
    pub extremes: [f64; 2],
    /// What the two results add up to.
    pub sum: Option<f64>,
}

/// By sequence, how likely its last move is in its situation.
pub(super) type Mix = Vec<f64>;

impl Form {
    pub fn new() -> Self {
        let players = [(); 2].map(|()| Player { situations: Vec::new(), moves: vec![Move::PASS] });
        Self { players, ends: Vec::new(), extremes: [f64::INFINITY, f64::NEG_INFINITY], sum: None }
    }

    pub fn decisions(&self) -> usize {
        self.players.iter().map(|player| player.situations.len()).sum()
    }

    /// The gap between the best and the worst result, and at least 1.
    pub fn range(&self) -> f64 {
        (self.extremes[1] - self.extremes[0]).max(1.0)
    }

    /// By sequence, how likely a player is to make all its moves.
    pub fn plan(&self, player: usize, mix: &Mix) -> Vec<f64> {
        let mut plan = vec![1.0; mix.len()];
        for situation in &self.players[player].situations {
            situation.sequences.clone().for_each(|sequence| plan[sequence] = plan[situation.parent] * mix[sequence]);
        }
        plan
    }

    /// By a player's sequence, the sum of `amount` over the games that go on from it, each by how likely Chance and the
    /// other's mix make it. `choose` makes one number of those of the moves in a situation.
    pub fn totals(
        &self,
        player: usize,
        other: &Mix,
        amount: impl Fn(&End) -> f64,
        mut choose: impl FnMut(Range<usize>, &[f64]) -> f64,
    ) -> Vec<f64> {
        let (plan, mut totals) = (self.plan(player ^ 1, other), vec![0.0; self.players[player].moves.len()]);
        for end in &self.ends {
            totals[end.sequences[player] as usize] += plan[end.sequences[player ^ 1] as usize] * amount(end);
        }
        for situation in self.players[player].situations.iter().rev() {
            totals[situation.parent] += choose(situation.sequences.clone(), &totals[situation.sequences.clone()]);
        }
        totals
    }
}

/// The mean of some numbers under these probabilities.
pub(super) fn mean(probabilities: &[f64], numbers: &[f64]) -> f64 {
    probabilities.iter().zip(numbers).map(|(probability, number)| probability * number).sum()
}
