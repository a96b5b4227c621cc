//! Information-set search, for games with hidden pieces or simultaneous moves.
//!
//! Each simulation plays in a world that is made up to fit the view. A seat's statistics are filed under what that seat
//! can see, so none of its choices depends on a hidden piece or on a choice in the same round.
//!
//! All such worlds hold the viewer's real pieces, and the others would come to play as if they saw them. So the others
//! learn only from every second simulation, in which the viewer's hidden pieces are made up too.

use std::collections::HashMap;
use std::ops::Range;

use super::payoffs::Payoffs;
use super::spread::Spread;
use super::{Candidate, MOST_VISITS, Search, exploration};
use crate::engine::{Move, Random, State, View};
use crate::search::meter::Meter;

/// One simultaneous choice in so many is random, or players with like statistics would move in step for ever.
const CHOICES_PER_RANDOM_ONE: usize = 12;
/// Nothing is known of how the others play in the dark, so one of their choices in so many is taken to be random.
const CHOICES_PER_BLUNDER: usize = 3;
/// What making up a world and hashing a sight cost, as work, for each spot of the board.
const SPOTS_PER_WORK: u64 = 4;
const WORK_TO_FIND_NO_WORLD: u64 = 20_000;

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
    /// The sum of its worths, under `Played for`.
    scores: f64,
}

pub(super) struct HiddenTree {
    view: View,
    /// What all seats know, in a game with cloaked spots.
    common: Option<View>,
    /// Whether this simulation's world is made to fit `common` alone.
    is_public_world: bool,
    /// By [`State::sight`].
    situations: HashMap<u64, Situation>,
    options: Vec<Choice>,
    root: u64,
    capacity: usize,
    payoffs: Payoffs,
    spread: Spread,
    random: Random,
    depth: usize,
    world: State,
    moves: Vec<Move>,
    /// The options taken, and by which seats.
    path: Vec<(usize, usize)>,
}

impl HiddenTree {
    pub fn new(view: &View, capacity: usize) -> Self {
        let payoffs = Payoffs::of(view.game());
        Self {
            view: view.clone(),
            common: payoffs.cloaks.then(|| view.known().public_view()),
            is_public_world: true,
            situations: HashMap::new(),
            options: Vec::new(),
            root: 0,
            capacity,
            payoffs,
            spread: Spread::default(),
            random: Random::new(0),
            depth: 0,
            world: view.known().clone(),
            moves: Vec::new(),
            path: Vec::new(),
        }
    }

    fn add_options(&mut self) -> Range<usize> {
        self.random.shuffle(&mut self.moves);
        self.options.extend(self.moves.iter().map(|&chosen| Choice { chosen, visits: 0, points: 0, scores: 0.0 }));
        self.options.len() - self.moves.len()..self.options.len()
    }

    fn learns(&self, seat: usize) -> bool {
        self.common.is_none() || self.is_public_world || self.view.seat() == Some(seat)
    }

    /// Picks an option for the seat to move, unless its situation is new.
    fn pick(&mut self, seat: usize) -> Option<usize> {
        let sight = self.world.sight(&self.moves);
        // A situation takes about as much room as a node of the open tree, and an option two thirds of that.
        let learns = self.learns(seat);
        let has_room = learns && 2 * self.situations.len() + 2 * self.options.len() / 3 < self.capacity;
        let Some(Situation { visits, mut options }) = self.situations.get(&sight).cloned() else {
            if has_room {
                self.situations.insert(sight, Situation::default());
            }
            return None;
        };
        if options.is_empty() {
            options = has_room.then(|| self.add_options())?;
        }
        if learns {
            self.situations
                .insert(sight, Situation { visits: (visits + 1).min(MOST_VISITS), options: options.clone() });
        }
        let is_random = self.world.phase().simultaneous && self.random.below(CHOICES_PER_RANDOM_ONE) == 0;
        if is_random || !learns && self.random.below(CHOICES_PER_BLUNDER) == 0 {
            return Some(options.start + self.random.below(options.len()));
        }
        let exploration = exploration(visits);
        let bound = |&index: &usize| match self.options[index] {
            Choice { visits: 0, .. } => f32::MAX,
            Choice { visits, scores, .. } if self.payoffs.has_stake => {
                let lead = (scores / f64::from(visits) - self.spread.mean(seat)) / self.spread.scale();
                lead as f32 + exploration / (visits as f32).sqrt()
            }
            Choice { visits, points, .. } => {
                points as f32 * self.payoffs.draw_value() / visits as f32 + exploration / (visits as f32).sqrt()
            }
        };
        options.map(|index| (bound(&index), index)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    }

    /// Makes moves until one is new to the tree, and then to the end of that round.
    fn descend(&mut self, meter: &mut Meter) {
        let overhead = 1 + self.view.game().rules().board.spot_count() as u64 / SPOTS_PER_WORK;
        let mut is_new = false;
        while let Some(seat) = self.world.seat() {
            self.payoffs.list_moves(&self.world, &mut self.moves);
            let is_chance = self.payoffs.is_random(seat);
            let picked = if is_chance { None } else { self.pick(seat) };
            if !is_chance && self.learns(seat) {
                is_new |= picked.is_none_or(|index| self.options[index].visits == 0);
                self.path.extend(picked.map(|index| (index, seat)));
            }
            let chosen = picked.map(|index| self.options[index].chosen).or_else(|| self.random.pick(&self.moves));
            let (in_round, turns) = (self.world.phase().simultaneous, self.world.turns_played());
            self.world.apply(chosen.unwrap_or(Move::PASS));
            let round_goes_on = in_round && self.world.turns_played() == turns && self.world.seat() > Some(seat);
            if !meter.spend(overhead + self.moves.len() as u64 / 4) || is_new && !round_goes_on {
                return;
            }
        }
    }
}

impl Search for HiddenTree {
    /// Starts afresh: what was learnt rests on beliefs that the new view has changed.
    fn turn_to(&mut self, view: &View, random: Random, _: &mut Meter) {
        *self = Self { random, ..Self::new(view, self.capacity) };
        view.imagine(&mut self.random, &mut self.world);
        self.payoffs.list_moves(&self.world, &mut self.moves);
        self.root = self.world.sight(&self.moves);
        let options = self.add_options();
        self.situations.insert(self.root, Situation { visits: 0, options });
    }

    fn simulate(&mut self, meter: &mut Meter) {
        self.is_public_world = !self.is_public_world;
        let fitted = self.common.as_ref().filter(|_| self.is_public_world).unwrap_or(&self.view);
        if !fitted.imagine(&mut self.random, &mut self.world) {
            meter.spend(WORK_TO_FIND_NO_WORLD);
            return;
        }
        // Those who have chosen already did so with as much thought as those to come.
        self.world.reopen_round();
        self.path.clear();
        self.descend(meter);
        self.depth = self.depth.max(self.path.len());
        let result = self.payoffs.play_out(&mut self.world, &mut self.random, &mut self.moves, meter);
        let worths = self.payoffs.has_stake.then(|| self.spread.add(&self.world, result, &self.payoffs));
        for &(index, seat) in &self.path {
            self.options[index].scores += worths.map_or(0.0, |worths| worths[seat]);
            self.options[index].visits += 1;
            self.options[index].points += self.payoffs.points(result, seat);
        }
    }

    fn is_finished(&self) -> bool {
        self.situations[&self.root].visits >= MOST_VISITS
    }

    fn candidates(&self) -> Vec<Candidate> {
        let candidate = |&Choice { chosen, visits, points, scores }| Candidate {
            chosen,
            visits: visits.into(),
            points: points.into(),
            scores: self.payoffs.has_stake.then_some(scores),
            proven: None,
        };
        self.options[self.situations[&self.root].options.clone()].iter().map(candidate).collect()
    }

    fn depth(&self) -> usize {
        self.depth
    }
}
