//! Playouts that learn to shun the sorts of move that have done badly, such as a needless draw or an absurd bid.
//!
//! All cards are one sort, and all seats learn together, so the habits tell nothing of one hand. But how to bet turns on
//! little else. So only the viewer learns that, and the others bet in a fixed mix.

use crate::engine::{Bet, Move, MoveKind, Random};
use crate::search::tree::spread::{Spread, Worths};

const SORTS: usize = 128;
/// A sort that does worse than the best by so many standard deviations is chosen half as often.
const TOLERANCE: f64 = 0.04;
const LEAST_WEIGHT: f64 = 0.002;

pub(super) struct Habits {
    viewer: usize,
    /// By sort, how often it was chosen over others, and by how much its player then did better than usual, in all.
    records: [(f64, f64); SORTS],
    /// The seat and the sort of each such choice in this simulation.
    choices: Vec<(usize, usize)>,
    weights: Vec<f64>,
}

impl Habits {
    pub fn new(viewer: usize) -> Self {
        Self { viewer, records: [(1.0, 0.0); SORTS], choices: Vec::new(), weights: Vec::new() }
    }

    /// One of a seat's legal moves.
    #[inline]
    pub fn pick(&mut self, seat: usize, moves: &[Move], spread: &Spread, random: &mut Random) -> Move {
        let first = sort_of(moves[0]);
        if moves[1..].iter().all(|&other| sort_of(other) == first) {
            return moves[random.below(moves.len())];
        }
        self.weights.clear();
        if seat != self.viewer && moves.iter().any(|chosen| chosen.kind() == MoveKind::Bet) {
            self.weights.extend(moves.iter().copied().map(weight_in_betting));
            return moves[random.weighted(&self.weights)];
        }
        // In standard deviations, the least and the most that a move's sort is likely to be worth.
        let bounds = |chosen: Move| {
            let (count, sum) = self.records[sort_of(chosen)];
            let (mean, doubt) = (sum / (count * spread.deviation()), 1.0 / count.sqrt());
            (mean - doubt, mean + doubt)
        };
        let best = moves.iter().map(|&chosen| bounds(chosen).0).fold(f64::NEG_INFINITY, f64::max);
        let weight = |&chosen: &Move| {
            let gap = (best - bounds(chosen).1).max(0.0) / TOLERANCE;
            (1.0 / (1.0 + gap * gap)).max(LEAST_WEIGHT)
        };
        self.weights.extend(moves.iter().map(weight));
        let chosen = moves[random.weighted(&self.weights)];
        self.choices.push((seat, sort_of(chosen)));
        chosen
    }

    /// Takes note of how the simulation has ended.
    pub fn learn(&mut self, worths: &Worths, spread: &Spread) {
        for (seat, sort) in self.choices.drain(..) {
            let (count, sum) = self.records[sort];
            self.records[sort] = (count + 1.0, sum + worths[seat] - spread.mean(seat));
        }
    }
}

/// Against rivals who fold at random any bluff would pay, and against those who never fold hardly any hand would.
fn weight_in_betting(chosen: Move) -> f64 {
    match (chosen.kind() == MoveKind::Bet).then(|| chosen.bet()) {
        Some(Bet::Fold) => 0.4,
        Some(Bet::Open | Bet::Raise) => 0.5,
        Some(Bet::Check | Bet::Call) | None => 1.0,
    }
}

#[inline]
fn sort_of(chosen: Move) -> usize {
    match chosen.kind() {
        MoveKind::Card => 0,
        MoveKind::Pass => 1,
        MoveKind::Bet => 3 + chosen.bet() as usize,
        MoveKind::Option => 8 + chosen.option_name() % 24,
        MoveKind::Choose => (32 + chosen.value() as usize).min(SORTS - 1),
        _ => 2,
    }
}
