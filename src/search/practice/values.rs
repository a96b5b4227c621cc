//! Learns an estimate: games of short searches are played, and each position's estimate is drawn toward what came of it.

use std::sync::Arc;

use crate::board::{Shape, Side, Spot, SpotSet};
use crate::engine::{Cell, Game, Move, Random, Verdict};
use crate::rules::{Check, Ownership, Rules, Ruling, StalemateOutcome};
use crate::search::estimate::{Layout, Model, Reading, STAGES, STEPS, Term, UNIT, Weight, chance, trades_pieces};
use crate::search::meter::Meter;
use crate::search::minimax::{Minimax, Sight, Table};
use crate::search::skill::Skill;
use crate::search::tree::Payoffs;

/// A game of practice is broken off after so many moves.
const LONGEST_GAME: usize = 400;
/// It begins with fewer random moves than this, and later one move in so many is random.
const OPENING: usize = 9;
const MOVES_PER_LAPSE: usize = 25;
const MOST_NODES: u64 = 2_000;
/// The experience that a weight begins with, if it is new and if the rules gave a guess at it.
const EXPERIENCE_OF_NEW: f32 = 1.0;
const EXPERIENCE_OF_GUESSED: f32 = 30.0;
/// A game that only fills a board of up to so many spots is short.
const SPOTS_OF_A_SHORT_GAME: usize = 64;
/// How much of a lesson is for its own stage alone.
const LOCALITY: f32 = 0.5;
/// How much of it holds with the other player to move, where the players own their pieces. On stacks all of it does.
const LIKENESS: f32 = 0.5;

/// How a kind of game is learned best.
#[derive(Clone, Copy)]
struct Pace {
    /// How far each move is searched.
    depth: u32,
    /// How much of what came later counts for a position, beside its own search.
    hindsight: f32,
    /// The size of a step, shared among the weights of a position.
    rate: f32,
}

impl Pace {
    fn of(rules: &Rules) -> Self {
        if trades_pieces(rules) {
            // Playing out the captures avoids the worst mistakes, and more games then teach more than better ones.
            Self { depth: 1, hindsight: 0.55, rate: 4.0 }
        } else if only_fills(rules) && rules.board.spots().len() <= SPOTS_OF_A_SHORT_GAME {
            Self { depth: 2, hindsight: 0.75, rate: 10.0 }
        } else {
            Self { depth: 2, hindsight: 0.7, rate: 2.0 }
        }
    }
}

/// A position, and what it came to for the first player, from 0 to 1.
pub(super) struct Sample {
    reading: Reading,
    result: f32,
}

/// Plays games against itself on one thread.
pub(super) struct Sparring {
    search: Minimax,
    table: Table,
    payoffs: Payoffs,
    pace: Pace,
    moves: Vec<Move>,
}

impl Sparring {
    pub fn new(game: &Game, skill: &Skill) -> Self {
        let search = Minimax::new(&game.start(), Arc::clone(&skill.manner), Arc::clone(&skill.model));
        Self {
            search,
            table: Table::new(1 << 12),
            payoffs: Payoffs::of(game),
            pace: Pace::of(game.rules()),
            moves: Vec::new(),
        }
    }

    /// Adds the samples of one game, and says whether the meter let it end.
    pub fn play(&mut self, game: &Game, random: &mut Random, meter: &mut Meter, samples: &mut Vec<Sample>) -> bool {
        let (mut state, opening) = (game.start(), random.below(OPENING));
        // For each move, the position if it is calm, the value that the search gave it, and whether the best move was made.
        let mut history: Vec<(Option<Reading>, f32, bool)> = Vec::new();
        for made in 0..LONGEST_GAME {
            let Some(player) = state.actor() else { break };
            self.payoffs.list_moves(&state, &mut self.moves);
            let Some(any) = random.pick(&self.moves) else { break };
            if made < opening {
                state.apply(any);
                continue;
            }
            let sight = Sight { depth: self.pace.depth, nodes: MOST_NODES, ..Sight::UNLIMITED };
            let findings = self.search.run(&state, sight, (&self.table, meter), random, &mut |_, _| {});
            let Some(best) = findings.moves.first().filter(|_| !meter.is_interrupted()) else { return false };
            let chosen = if random.below(MOVES_PER_LAPSE) == 0 { any } else { best.chosen };
            let value = if player == 0 { best.value() } else { 1.0 - best.value() };
            history.push((
                self.search.calm_reading(&state, best.chosen),
                value,
                chosen == best.chosen && chosen != Move::SWAP,
            ));
            if best.is_decisive() {
                break;
            }
            state.apply(chosen);
        }
        let mut later = state.outcome().map(|outcome| match outcome.verdict(state.seat_of(0)) {
            Verdict::Win => 1.0,
            Verdict::Draw => 0.5,
            Verdict::Loss => 0.0,
        });
        for (reading, value, was_best) in history.into_iter().rev() {
            let result =
                later.filter(|_| was_best).map_or(value, |later| value + self.pace.hindsight * (later - value));
            samples.extend(reading.map(|reading| Sample { reading, result }));
            later = Some(result);
        }
        meter.spend(1)
    }
}

/// The weights as they are being learned, in logarithms of odds.
pub(super) struct Values {
    layout: Arc<Layout>,
    weights: Vec<[f32; 2 * STAGES]>,
    /// By weight, the sum of the squares of its errors. The more it has met, the less it moves.
    pub experience: Vec<f32>,
    /// Where each spot goes when the players change places, if the game then stays the same.
    mirror: Option<Vec<Spot>>,
    /// How much of a lesson holds too with the other player to move.
    likeness: f32,
    rate: f32,
}

impl Values {
    pub fn new(model: &Model, rules: &Rules) -> Self {
        let layout = Arc::clone(&model.layout);
        let weights = model.weights.iter().map(|it| it.map(|weight| f32::from(weight) / UNIT as f32)).collect();
        let experience = (0..layout.size)
            .map(|index| if index < layout.guessed { EXPERIENCE_OF_GUESSED } else { EXPERIENCE_OF_NEW })
            .collect();
        let likeness = match rules.ownership {
            Ownership::Assigned if rules.board.stack_count().is_some() => 1.0,
            Ownership::Assigned if rules.board.shape() != Shape::Heaps => LIKENESS,
            _ => 0.0,
        };
        Self { layout, weights, experience, mirror: mirror(rules), likeness, rate: Pace::of(rules).rate }
    }

    pub fn model(&self) -> Model {
        let whole = |weight: &[f32; 2 * STAGES]| -> Weight {
            weight.map(|it| (it.clamp(-30.0, 30.0) * UNIT as f32 + 0.5_f32.copysign(it)) as i16)
        };
        Model { layout: Arc::clone(&self.layout), weights: self.weights.iter().map(whole).collect() }
    }

    pub fn learn(&mut self, samples: &[Sample]) {
        let (layout, mirror) = (Arc::clone(&self.layout), self.mirror.take());
        let place = |&term: &_| layout.terms.iter().position(|&other| other == Term::for_the_other(term));
        let others: Vec<Option<usize>> = layout.terms.iter().map(place).collect();
        let (mut indices, mut values, kinds) = (Vec::new(), Vec::new(), layout.kinds as Cell);
        for Sample { reading, result } in samples {
            let Reading { pieces, player, .. } = reading;
            let fill = pieces.iter().map(|&(_, cell)| layout.fill(cell.into())).sum();
            layout.look_up(pieces.iter().map(|&(spot, cell)| (spot.into(), cell)), &mut indices);
            self.learn_one(&mut indices, &reading.values, (*player, fill), *result);
            let Some(mirror) = &mirror else { continue };
            let exchanged = |cell: Cell| match (cell - 1) / kinds {
                _ if layout.has_seeds => cell,
                0 => cell + kinds,
                1 => cell - kinds,
                _ => cell,
            };
            layout
                .look_up(pieces.iter().map(|&(spot, cell)| (mirror[usize::from(spot)], exchanged(cell))), &mut indices);
            values.clear();
            values.extend(others.iter().map(|other| other.map_or(0, |other| reading.values[other])));
            self.learn_one(&mut indices, &values, (player ^ 1, fill), 1.0 - result);
        }
        self.mirror = mirror;
    }

    fn learn_one(&mut self, indices: &mut Vec<u32>, values: &[i16], (player, pieces): (usize, usize), result: f32) {
        let mut tables = self.layout.tables.iter();
        indices.retain(|index| Some(index) != tables.next());
        let (stage, steps) = self.layout.stage(pieces);
        let (lane, later) = (player * STAGES + stage, steps as f32 / STEPS as f32);
        let of = |weight: &[f32; 2 * STAGES]| weight[lane] + later * (weight[lane + 1] - weight[lane]);
        let of_terms: f32 =
            values.iter().zip(&self.weights).map(|(&value, weight)| f32::from(value) * of(weight)).sum();
        let sum = of_terms + indices.iter().map(|&index| of(&self.weights[index as usize])).sum::<f32>();
        let error = result - chance(sum * UNIT as f32);
        // A lesson holds most at its own stage, and less the further away.
        let shares: [f32; 2 * STAGES] = std::array::from_fn(|other| {
            let distance = ((other % STAGES) as f32 - stage as f32 - later).abs();
            let share = LOCALITY * (1.0 - distance).max(0.0) + (1.0 - LOCALITY) * (1.0 - distance / STAGES as f32);
            if other / STAGES == player { share } else { share * self.likeness }
        });
        let rate = self.rate / (self.layout.tables.len() + values.len()).clamp(30, 150) as f32;
        let mut nudge = |index: usize, slope: f32, size: f32| {
            self.experience[index] += slope * slope;
            let step = rate * slope / (self.experience[index].sqrt() * size);
            self.weights[index].iter_mut().zip(shares).for_each(|(weight, share)| *weight += step * share);
        };
        indices.iter().for_each(|&index| nudge(index as usize, error, 1.0));
        for (index, (&value, term)) in values.iter().zip(&self.layout.terms).enumerate() {
            nudge(index, error * f32::from(value) / term.size(), term.size());
        }
    }
}

fn only_fills(rules: &Rules) -> bool {
    rules.seeds.is_none() && !rules.every_piece().any(|piece| piece.ever_moves() || piece.ever_captures())
}

/// A wrong answer only makes practice less useful, so the rarer ways in which players differ are not looked for.
fn mirror(rules: &Rules) -> Option<Vec<Spot>> {
    let board = &rules.board;
    let is_shared = |check: &Check| check.only_for.is_none() && !matches!(check.ruling, Ruling::WinsFor(_));
    let is_even = rules.ownership == Ownership::Assigned
        && rules.pieces_by_player.is_empty()
        && rules.extra_points[0] == rules.extra_points[1]
        && !matches!(rules.stalemate, Some((StalemateOutcome::WinsFor(_), _)))
        && rules.phases.iter().all(|it| it.checks.iter().all(is_shared) && it.locked.iter().all(SpotSet::is_empty))
        && rules.pieces.iter().all(|it| it.reserve[0] == it.reserve[1] && it.start[0].len() == it.start[1].len());
    if let Some(seeds) = &rules.seeds {
        return Some((0..board.spot_count()).rev().collect()).filter(|_| is_even && seeds.sowing().is_some());
    }
    let across = |spot: Spot| match (board.coordinates(spot), rules.sides[1]) {
        (&[x, y], Side::Top) if !board.shape().is_hexagonal() => board.spot_at(&[x, board.sizes()[1] + 1 - y]),
        (_, Side::Top | Side::Own(_)) => None,
        (_, Side::Bottom) => Some(spot),
    };
    // Where pieces are only added, their number tells who moves last, and that differs between the players.
    (0..board.spot_count()).map(across).collect::<Option<Vec<Spot>>>().filter(|_| is_even && !only_fills(rules))
}
