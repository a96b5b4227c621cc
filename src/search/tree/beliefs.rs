//! Information-set search, for games with secrets.
//!
//! Each simulation plays in a world that is made up to fit the view. A seat's statistics are filed under what that seat
//! can see, so none of its choices depends on a hidden piece or on a choice in the same round.

use std::collections::HashMap;
use std::ops::Range;

use super::stakes::Stakes;
use super::{Candidate, MOST_VISITS, Search, curiosity};
use crate::engine::{Move, Random, State, View};
use crate::search::meter::Meter;

/// One simultaneous choice in so many is random, or players with like statistics would move in step for ever.
const CHOICES_PER_WHIM: usize = 12;
/// What making up a world and hashing a sight cost, as work, for each spot of the board.
const SPOTS_PER_WORK: u64 = 4;

/// The positions that look alike to the seat that moves in them. They have the same moves.
#[derive(Clone, Default)]
struct Situation {
    visits: u32,
    /// Empty until it comes up a second time.
    options: Range<usize>,
}

#[derive(Clone, Copy)]
struct Choice {
    chosen: Move,
    visits: u32,
    points: u32,
}

pub(super) struct Beliefs {
    view: View,
    /// By [`State::sight`].
    situations: HashMap<u64, Situation>,
    options: Vec<Choice>,
    root: u64,
    capacity: usize,
    stakes: Stakes,
    random: Random,
    depth: usize,
    world: State,
    moves: Vec<Move>,
    /// The options taken, and by which seats.
    path: Vec<(usize, usize)>,
}

impl Beliefs {
    pub fn new(view: &View, capacity: usize) -> Self {
        Self {
            view: view.clone(),
            situations: HashMap::new(),
            options: Vec::new(),
            root: 0,
            capacity,
            stakes: Stakes::of(view.game()),
            random: Random::new(0),
            depth: 0,
            world: view.known().clone(),
            moves: Vec::new(),
            path: Vec::new(),
        }
    }

    fn add_options(&mut self) -> Range<usize> {
        self.random.shuffle(&mut self.moves);
        self.options.extend(self.moves.iter().map(|&chosen| Choice { chosen, visits: 0, points: 0 }));
        self.options.len() - self.moves.len()..self.options.len()
    }

    /// Picks an option for the seat to move, unless its situation is new.
    fn pick(&mut self) -> Option<usize> {
        let sight = self.world.sight(&self.moves);
        // A situation takes about as much room as a node of the open tree, and an option a third of that.
        let has_room = 2 * self.situations.len() + self.options.len() / 3 < self.capacity;
        let Some(Situation { visits, mut options }) = self.situations.get(&sight).cloned() else {
            if has_room {
                self.situations.insert(sight, Situation::default());
            }
            return None;
        };
        if options.is_empty() {
            options = has_room.then(|| self.add_options())?;
        }
        self.situations.insert(sight, Situation { visits: (visits + 1).min(MOST_VISITS), options: options.clone() });
        if self.world.phase().simultaneous && self.random.below(CHOICES_PER_WHIM) == 0 {
            return Some(options.start + self.random.below(options.len()));
        }
        let curiosity = curiosity(visits);
        let bound = |&index: &usize| match self.options[index] {
            Choice { visits: 0, .. } => f32::MAX,
            Choice { visits, points, .. } => {
                points as f32 * self.stakes.draw_value() / visits as f32 + curiosity / (visits as f32).sqrt()
            }
        };
        options.map(|index| (bound(&index), index)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    }

    /// Makes moves until one is new to the tree, and then to the end of that round.
    fn descend(&mut self, meter: &mut Meter) {
        let overhead = 1 + self.view.game().rules().board.spot_count() as u64 / SPOTS_PER_WORK;
        let mut is_new = false;
        while let Some(seat) = self.world.seat() {
            self.stakes.list_moves(&self.world, &mut self.moves);
            let is_chance = self.stakes.chaos == Some(seat);
            let picked = if is_chance { None } else { self.pick() };
            is_new |= !is_chance && picked.is_none_or(|index| self.options[index].visits == 0);
            self.path.extend(picked.map(|index| (index, seat)));
            let chosen = picked.map(|index| self.options[index].chosen).or_else(|| self.random.pick(&self.moves));
            let (in_round, turns) = (self.world.phase().simultaneous, self.world.turn().turns);
            self.world.apply(chosen.unwrap_or(Move::PASS));
            let round_goes_on = in_round && self.world.turn().turns == turns && self.world.seat() > Some(seat);
            if !meter.spend(overhead + self.moves.len() as u64 / 4) || is_new && !round_goes_on {
                return;
            }
        }
    }
}

impl Search for Beliefs {
    /// Starts afresh: what was learnt rests on beliefs that the new view has changed.
    fn turn_to(&mut self, view: &View, random: Random) {
        *self = Self { random, ..Self::new(view, self.capacity) };
        view.imagine(&mut self.random, &mut self.world);
        self.stakes.list_moves(&self.world, &mut self.moves);
        self.root = self.world.sight(&self.moves);
        let options = self.add_options();
        self.situations.insert(self.root, Situation { visits: 0, options });
    }

    fn simulate(&mut self, meter: &mut Meter) {
        self.view.imagine(&mut self.random, &mut self.world);
        // Those who have chosen already did so with as much thought as those to come.
        self.world.reopen_round();
        self.path.clear();
        self.descend(meter);
        self.depth = self.depth.max(self.path.len());
        let result = self.stakes.play_out(&mut self.world, &mut self.random, &mut self.moves, meter);
        for &(index, seat) in &self.path {
            self.options[index].visits += 1;
            self.options[index].points += self.stakes.points(result, seat);
        }
    }

    fn is_finished(&self) -> bool {
        self.situations[&self.root].visits >= MOST_VISITS
    }

    fn candidates(&self) -> Vec<Candidate> {
        let candidate = |&Choice { chosen, visits, points }| Candidate {
            chosen,
            visits: visits.into(),
            points: points.into(),
            proven: None,
        };
        self.options[self.situations[&self.root].options.clone()].iter().map(candidate).collect()
    }

    fn depth(&self) -> usize {
        self.depth
    }
}
