//! Monte Carlo tree search: [`OpenTree`] where everything is seen, [`ScoredTree`] where that is played for a score,
//! [`DealtTree`] where cards are hidden, and [`HiddenTree`] where pieces or moves are. The [`guided`] one is a skill
//! for games of stones.
//!
//! Only `+`, `-`, `*`, `/` and square roots are used on floats. IEEE 754 fixes their results, so a seed gives the same
//! search on every machine.

mod dealt;
pub(super) mod guided;
mod hidden;
mod node;
mod open;
mod payoffs;
mod proof;
mod reuse;
mod scored;
mod spread;

use dealt::DealtTree;
use hidden::HiddenTree;
use open::OpenTree;
pub(super) use payoffs::{Payoffs, Winners};
use scored::ScoredTree;

use super::meter::{Meter, Stop};
use crate::engine::{Move, Random, State, Verdict, View};

/// The weight of exploration in the upper confidence bound, for values from 0 to 1.
const EXPLORATION: f32 = 0.8;
/// A search ends here, before its counts can overflow.
const MOST_VISITS: u32 = 400_000_000;

/// What a search has found out about one move, for the seat that makes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub chosen: Move,
    pub visits: u64,
    /// See [`Payoffs::points`].
    pub points: u64,
    /// The sum of its [worths](Payoffs::worth), if the search plays for a score.
    pub scores: Option<f64>,
    /// The verdict, if it is proven, and the most moves that it takes after this one.
    pub proven: Option<(Verdict, u16)>,
}

impl Candidate {
    /// One of a search that counts no visits, by its place from the best and its value from 0 to 1.
    pub fn ranked(chosen: Move, place: usize, value: f32, win_points: u32) -> Self {
        let visits = (1 << 21) - place as u64;
        let points = (f64::from(value) * f64::from(win_points) * visits as f64) as u64;
        Self { chosen, visits, points, scores: None, proven: None }
    }

    /// The mean result, where a loss is 0 and a win 1.
    pub fn mean(&self, payoffs: &Payoffs) -> f32 {
        self.points as f32 / (self.visits.max(1) * u64::from(payoffs.win_points)) as f32
    }

    /// The mean score, if the search has counted any.
    pub fn mean_score(&self) -> Option<f64> {
        self.scores.filter(|_| self.visits > 0).map(|scores| scores / self.visits as f64)
    }

    /// The proven result, or else the mean.
    pub fn value(&self, payoffs: &Payoffs) -> f32 {
        match self.proven {
            Some((Verdict::Win, _)) => 1.0,
            Some((Verdict::Loss, _)) => 0.0,
            Some((Verdict::Draw, _)) => payoffs.draw_value(),
            None => self.mean(payoffs),
        }
    }
}

/// A search on one thread, which lasts from move to move.
pub(super) trait Search: Send {
    /// Turns to a position in which the viewer moves, and keeps what was learnt about it if the meter allows.
    fn turn_to(&mut self, view: &View, random: Random, meter: &mut Meter);
    /// Goes down the tree once, plays out from there and notes the result.
    fn simulate(&mut self, meter: &mut Meter);
    /// Whether there is nothing more to learn.
    fn is_finished(&self) -> bool;
    fn candidates(&self) -> Vec<Candidate>;
    /// The play that it expects, from one of the candidates on.
    fn line(&self, first: Move) -> Vec<Move> {
        vec![first]
    }
    /// The most moves that a simulation has made inside the tree.
    fn depth(&self) -> usize;
}

/// The search that suits a game, with room for about so many moves.
pub(super) fn search_for(view: &View, capacity: usize) -> Box<dyn Search> {
    match Payoffs::of(view.game()) {
        Payoffs { all_is_seen: false, .. } if view.game().deck().is_some() => Box::new(DealtTree::new(view, capacity)),
        Payoffs { all_is_seen: false, .. } => Box::new(HiddenTree::new(view, capacity)),
        Payoffs { has_stake: true, .. } => Box::new(ScoredTree::new(view.known(), capacity)),
        _ => Box::new(OpenTree::new(view.known(), capacity)),
    }
}

/// The moves that a bot's tree may hold: about 110 MB.
pub(super) const CAPACITY: usize = 3_000_000;

/// Searches a position with exactly so many simulations on this thread, to be timed. Whenever the search has proven the
/// result it starts afresh, so that every simulation does a simulation's work.
pub(crate) fn simulate(state: &State, simulations: u64, seed: u64) {
    let Some(seat) = state.seat() else { return };
    let (view, stop) = (state.view(seat), Stop::default());
    let (mut meter, mut left) = (Meter::new(state.game(), None, &stop), simulations);
    while left > 0 {
        let mut search = search_for(&view, CAPACITY);
        search.turn_to(&view, Random::stream(seed, left), &mut meter);
        while left > 0 && !search.is_finished() {
            search.simulate(&mut meter);
            left -= 1;
        }
        std::hint::black_box(search.candidates());
    }
}

/// The factor by which a move's `1 / sqrt(visits)` adds to its mean, in a position with so many visits.
#[inline]
fn exploration(visits: u32) -> f32 {
    // A float's bits are its base-2 logarithm to within 0.09, whereas `ln` differs between platforms.
    let log2 = ((visits + 1) as f32).to_bits() as f32 / (1 << 23) as f32 - 127.0;
    EXPLORATION * (log2 * std::f32::consts::LN_2).sqrt()
}
