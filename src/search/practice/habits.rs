//! Learns the habits of the guided search: they are drawn toward the moves that its searches come to prefer.

use std::sync::Arc;

use crate::engine::{Game, Random};
use crate::search::estimate::exp;
use crate::search::meter::Meter;
use crate::search::tree::Search;
use crate::search::tree::guided::{GuidedTree, Habits, NAT, Setting};

const CAPACITY: usize = 100_000;
/// For each move of a game of practice.
const SIMULATIONS: u32 = 300;
/// The experience that a weight begins with, and the size of a step.
const FIRST_EXPERIENCE: f32 = 1.0;
const STEP: f32 = 0.2;

/// For each move of a position, the habits that speak of it and its visits.
pub(super) type Lesson = Vec<(Vec<usize>, u32)>;

/// Adds the lessons of one game, and says whether the meter let it end.
pub(super) fn play(
    game: &Game,
    (setting, habits): &(Arc<Setting>, Arc<Habits>),
    random: &mut Random,
    meter: &mut Meter,
    lessons: &mut Vec<Lesson>,
) -> bool {
    let (mut state, opening) = (game.start(), random.below(6));
    let mut tree = GuidedTree::new(&state, Arc::clone(setting), Arc::clone(habits), CAPACITY);
    let mut clear = 0;
    state.play_out(random, opening as u64);
    while let Some(seat) = state.seat().filter(|_| clear < 4) {
        tree.turn_to(&state.view(seat), Random::new(random.next()), meter);
        for _ in 0..SIMULATIONS {
            if !meter.spend(1) {
                return false;
            }
            tree.simulate(meter);
        }
        let Some(best) = tree.candidates().into_iter().max_by_key(|candidate| candidate.visits) else { break };
        // Once the game is decided, any move will do, and there is nothing to learn.
        let is_open = best.proven.is_none() && (best.visits / 5..best.visits * 9 / 5).contains(&best.points);
        clear = if is_open { 0 } else { clear + 1 };
        lessons.extend(is_open.then(|| tree.lesson()));
        state.apply(best.chosen);
    }
    true
}

/// The habits as they are being learned, in nats.
pub(super) struct Drill {
    habits: Habits,
    weights: Vec<f32>,
    /// By weight, the sum of the squares of its errors.
    pub experience: Vec<f32>,
}

impl Drill {
    pub fn new(habits: &Habits) -> Self {
        let weights: Vec<f32> = habits.weights.iter().map(|&weight| f32::from(weight) / NAT as f32).collect();
        Self { habits: habits.clone(), experience: vec![FIRST_EXPERIENCE; weights.len()], weights }
    }

    pub fn habits(&self) -> Habits {
        let mut habits = self.habits.clone();
        habits.weights = self.weights.iter().map(|weight| (weight.clamp(-8.0, 8.0) * NAT as f32) as i16).collect();
        habits
    }

    pub fn learn(&mut self, lessons: &[Lesson]) {
        for lesson in lessons {
            let odds: Vec<f32> =
                lesson.iter().map(|(indices, _)| exp(indices.iter().map(|&it| self.weights[it]).sum())).collect();
            let (all_odds, all_visits) = (odds.iter().sum::<f32>(), lesson.iter().map(|it| it.1).sum::<u32>().max(1));
            for ((indices, visits), odds) in lesson.iter().zip(odds) {
                let error = *visits as f32 / all_visits as f32 - odds / all_odds;
                for index in indices.iter().flat_map(|&index| self.habits.images(index)) {
                    self.experience[index] += error * error;
                    self.weights[index] += STEP * error / self.experience[index].sqrt();
                }
            }
        }
    }
}
