//! Information-set search, for games with hidden cards.
//!
//! Each simulation plays in a deal that is imagined to fit the view. A seat's statistics are filed under the moves that it
//! has seen since the root, and a move is weighed against the times that it could have been made.
//!
//! All such deals hold the viewer's real hand. What the others learned about betting or bidding would rest on that hand
//! and not on their own, so in the tree they only choose among cards. For the rest they go by [`Habits`].

mod habits;
mod worlds;

use std::collections::HashMap;

use habits::Habits;
use worlds::Worlds;

use super::payoffs::{LONGEST_PLAYOUT, Payoffs, Winners};
use super::spread::Spread;
use super::{Candidate, MOST_VISITS, Search, exploration};
use crate::engine::{Move, MoveKind, Random, State, UNSEEN, View, mix};
use crate::rules::{MAX_SEATS, Measure, Rules, Tally, Trigger};
use crate::search::meter::Meter;

/// A situation takes as much room as so many moves.
const ROOM_OF_A_SITUATION: usize = 4;

#[derive(Clone, Copy)]
struct Choice {
    chosen: Move,
    visits: u32,
    /// How often it was legal.
    offers: u32,
    points: u32,
    worths: f64,
}

pub(super) struct DealtTree {
    worlds: Worlds,
    /// The seat to move at the root.
    seat: usize,
    /// The index of the deal with which a playout ends, unless it goes to the end of the game.
    last_deal: Option<u8>,
    /// By the [`key_of`] the seat to move.
    situations: HashMap<u64, Vec<Choice>>,
    room_used: usize,
    capacity: usize,
    payoffs: Payoffs,
    habits: Habits,
    spread: Spread,
    random: Random,
    simulations: u32,
    depth: usize,
    world: State,
    moves: Vec<Move>,
    /// The situation, the index and the seat of each choice that was taken.
    path: Vec<(u64, usize, usize)>,
}

impl DealtTree {
    pub fn new(view: &View, capacity: usize) -> Self {
        let (game, known) = (view.game(), view.known());
        Self {
            worlds: Worlds::new(view),
            seat: view.seat().unwrap_or(0),
            last_deal: known.layout().map(|layout| layout.deal).filter(|_| deals_add_up(game.rules())),
            situations: HashMap::new(),
            room_used: 0,
            capacity,
            payoffs: Payoffs::of(game),
            habits: Habits::new(view.seat().unwrap_or(0)),
            spread: Spread::default(),
            random: Random::new(0),
            simulations: 0,
            depth: 0,
            world: known.clone(),
            moves: Vec::new(),
            path: Vec::new(),
        }
    }

    /// The seat to move, unless the simulation is over.
    fn next_seat(&self) -> Option<usize> {
        let is_past = |last| self.world.layout().is_some_and(|layout| layout.deal > last);
        self.world.seat().filter(|_| !self.last_deal.is_some_and(is_past))
    }

    /// Makes moves until one is new to the tree.
    fn descend(&mut self, meter: &mut Meter) {
        let (mut seen, players) = ([0; MAX_SEATS], self.payoffs.player_count());
        while let Some(seat) = self.next_seat() {
            self.payoffs.list_moves(&self.world, &mut self.moves);
            let only_cards = || self.moves.iter().all(|chosen| chosen.kind() == MoveKind::Card);
            let (chosen, is_new) = if self.payoffs.is_random(seat) {
                (self.moves[self.random.below(self.moves.len())], false)
            } else if self.moves.len() > 1 && (seat == self.seat || only_cards()) {
                let Some(picked) = self.pick(key_of(seat, seen[seat]), seat) else { return };
                picked
            } else {
                (self.habits.pick(seat, &self.moves, &self.spread, &mut self.random), false)
            };
            for (viewer, seen) in seen.iter_mut().enumerate().take(players) {
                let shown = if self.world.shows_card(chosen, Some(viewer)) { chosen } else { chosen.with_card(UNSEEN) };
                *seen = mix(*seen ^ u64::from(shown.code()));
            }
            self.world.apply(chosen);
            if !meter.spend(2 + self.moves.len() as u64 / 8) || is_new {
                return;
            }
        }
    }

    /// The legal move with the highest bound, and whether it is untried. There is none in a situation that is new.
    fn pick(&mut self, key: u64, seat: usize) -> Option<(Move, bool)> {
        // Most never come up again, and habits play them better than trying any move does.
        if key != key_of(self.seat, 0) && !self.situations.contains_key(&key) {
            if self.room_used < self.capacity {
                self.room_used += ROOM_OF_A_SITUATION;
                self.situations.insert(key, Vec::new());
            }
            return None;
        }
        let choices = self.situations.entry(key).or_default();
        let (mut best, mut highest, mut after) = (0, f64::NEG_INFINITY, 0);
        for &chosen in &self.moves {
            // As a rule the moves come in the order in which they were filed.
            let found = (after..choices.len()).chain(0..after).find(|&index| choices[index].chosen == chosen);
            let index = found.unwrap_or_else(|| {
                choices.push(Choice { chosen, visits: 0, offers: 0, points: 0, worths: 0.0 });
                self.room_used += 1;
                choices.len() - 1
            });
            let choice = &mut choices[index];
            choice.offers += 1;
            let bound = match f64::from(choice.visits) {
                0.0 => 1e30 * (1 + self.random.below(1 << 20)) as f64,
                visits => {
                    choice.worths / visits + f64::from(exploration(choice.offers)) * self.spread.scale() / visits.sqrt()
                }
            };
            if bound > highest {
                (best, highest) = (index, bound);
            }
            after = index + 1;
        }
        self.path.push((key, best, seat));
        Some((choices[best].chosen, choices[best].visits == 0))
    }

    fn play_out(&mut self, meter: &mut Meter) -> Winners {
        for _ in 0..LONGEST_PLAYOUT {
            let Some(seat) = self.next_seat() else { return self.winners() };
            if self.world.awaits_chance() {
                self.world.play_out(&mut self.random, 1);
            } else {
                self.payoffs.list_moves(&self.world, &mut self.moves);
                let chosen = match self.payoffs.is_random(seat) {
                    true => self.moves[self.random.below(self.moves.len())],
                    false => self.habits.pick(seat, &self.moves, &self.spread, &mut self.random),
                };
                self.world.apply(chosen);
            }
            if !meter.spend(1) {
                break;
            }
        }
        Winners::DRAW
    }

    /// Between two deals, those who are ahead.
    fn winners(&self) -> Winners {
        self.world.outcome().map(Winners::of).unwrap_or_else(|| {
            let (seats, score) = (0..self.payoffs.player_count(), |seat| self.world.stake_of(seat).unwrap_or(0.0));
            let best = seats.clone().map(score).fold(f64::NEG_INFINITY, f64::max);
            let ahead = seats.filter(|&seat| score(seat) == best).map(|seat| 1 << seat).sum();
            if ahead == self.payoffs.players { Winners::DRAW } else { Winners(ahead) }
        })
    }
}

impl Search for DealtTree {
    /// Starts afresh: what was learnt rests on beliefs that the new view has changed.
    fn turn_to(&mut self, view: &View, random: Random, _: &mut Meter) {
        *self = Self { random, ..Self::new(view, self.capacity) };
    }

    fn simulate(&mut self, meter: &mut Meter) {
        let Some(world) = self.worlds.next(&mut self.random, meter) else { return };
        self.world.clone_from(world);
        self.path.clear();
        self.descend(meter);
        self.depth = self.depth.max(self.path.len());
        let winners = self.play_out(meter);
        // The score of half a deal would mislead.
        if meter.is_interrupted() {
            return;
        }
        let worths = self.spread.add(&self.world, winners, &self.payoffs);
        self.habits.learn(&worths, &self.spread);
        for &(key, index, seat) in &self.path {
            let Some(choice) = self.situations.get_mut(&key).map(|choices| &mut choices[index]) else { continue };
            choice.visits += 1;
            choice.points += self.payoffs.points(winners, seat);
            choice.worths += worths[seat];
        }
        self.simulations += 1;
    }

    fn is_finished(&self) -> bool {
        self.simulations >= MOST_VISITS || self.worlds.has_none()
    }

    fn candidates(&self) -> Vec<Candidate> {
        let candidate = |&Choice { chosen, visits, points, worths, offers: _ }| Candidate {
            chosen,
            visits: visits.into(),
            points: points.into(),
            scores: self.payoffs.has_stake.then_some(worths),
            proven: None,
        };
        self.situations.get(&key_of(self.seat, 0)).into_iter().flatten().map(candidate).collect()
    }

    fn depth(&self) -> usize {
        self.depth
    }
}

/// `seen` is a hash of the moves since the root, as the seat has seen them.
fn key_of(seat: usize, seen: u64) -> u64 {
    seen ^ seat as u64
}

/// Whether the score is a counter that each deal adds to, and no piece, check or last rule looks further.
fn deals_add_up(rules: &Rules) -> bool {
    let is_a_counter = |measure| matches!(measure, Measure::Counter(_) | Measure::Team(Tally::Counter(_)));
    rules.stake.is_some_and(|stake| is_a_counter(stake.measure))
        && rules.lacks_pieces()
        && rules.phases.iter().all(|phase| phase.checks.is_empty())
        && rules.reactions().all(|reaction| reaction.trigger != Trigger::End)
}
