//! The search for games of shuffled pieces: alpha-beta by a [`Scale`], in which a piece that is turned up is worth the mean
//! of all that it can be.
//!
//! Where pieces are captured, that holds only for the move in hand. Later on, one flip that shows the least piece stands
//! for all, as a way to wait. Where pairs are turned up, the search ends with the pair.

mod scale;

pub(super) use scale::Scale;

use super::alike::Alike;
use super::estimate::{UNIT, chance};
use super::meter::Meter;
use super::tree::{Candidate, Payoffs};
use crate::board::Spot;
use crate::engine::{Move, MoveKind, Occupant, Random, State, Verdict, mix};

/// What a position costs, in the units of a [`Meter`].
pub(super) const WORK_A_NODE: u64 = 4;
const WIN: f32 = 1_000.0;
const DEEPEST: i32 = 40;
/// Captures are played out for so many moves more.
const LONGEST_EXCHANGE: i32 = 4;
/// Two moves whose values are so close are equal.
const HAIR: f32 = 1e-4;

/// How well a bot looks.
#[derive(Clone, Copy)]
pub(super) struct Eye {
    pub depth: u32,
    /// The first depth is finished whatever this says.
    pub nodes: u64,
    pub plays_out_captures: bool,
    /// It misjudges a capture by up to so much.
    pub noise: f32,
    /// In how many thirds of its moves it thinks of a piece that was turned back.
    pub recall: usize,
    /// Whether each move needs its own value, and not only to be shown worse than the best.
    pub every_move: bool,
}

pub(super) struct Material<'a, 'm> {
    scale: &'a Scale,
    eye: Eye,
    meter: &'a mut Meter<'m>,
    seat: usize,
    payoffs: Payoffs,
    alike: Alike,
    /// It picks the flip that stands for others.
    salt: u64,
    /// By ply, the position and room for its moves.
    frames: Vec<(State, Vec<Move>)>,
    captures: Vec<Move>,
    pieces: Vec<(Spot, Occupant)>,
    pub nodes: u64,
    most_nodes: u64,
    pub depth: usize,
    /// Whether some line of this round was cut off before its end.
    has_horizon: bool,
}

impl<'a, 'm> Material<'a, 'm> {
    /// A player must be to move.
    pub fn new(root: &State, scale: &'a Scale, eye: Eye, meter: &'a mut Meter<'m>) -> Self {
        Self {
            scale,
            eye,
            meter,
            seat: root.seat().unwrap_or(0),
            payoffs: Payoffs::of(root.game()),
            alike: Alike::of(root.game().rules()),
            salt: 0,
            frames: vec![(root.clone(), Vec::new())],
            captures: Vec::new(),
            pieces: Vec::new(),
            nodes: 0,
            most_nodes: u64::MAX,
            depth: 0,
            has_horizon: false,
        }
    }

    /// Searches one move deeper each time, and gives the moves that it has judged, the best first.
    pub fn run(&mut self, random: &mut Random) -> Vec<Candidate> {
        self.salt = random.next();
        let mut moves = self.first_moves(random);
        let deepest = self.eye.depth.clamp(1, if self.is_of_pairs() { 2 } else { DEEPEST as u32 }) as i32;
        let mut judged = Vec::new();
        for depth in if self.is_of_pairs() { deepest } else { 1 }..=deepest {
            let found = self.judge(&moves, depth, random);
            if found.len() < moves.len() && !judged.is_empty() {
                break;
            }
            (moves, judged) = (found.iter().map(|it| it.0).collect(), found);
            (self.depth, self.most_nodes) = (depth as usize, self.eye.nodes);
            if !self.has_horizon || self.is_spent() || judged.first().is_none_or(|best| best.1.abs() > 0.9 * WIN) {
                break;
            }
        }
        let (root, mut after) = (&self.frames[0].0, self.frames[0].0.clone());
        let candidate = |(place, (chosen, value)): (usize, (Move, f32))| {
            after.clone_from(root);
            after.apply(chosen);
            let proven = after.outcome().filter(|_| !self.is_of_pairs()).map(|end| (end.verdict(self.seat), 0));
            Candidate {
                proven,
                ..Candidate::ranked(chosen, place, chance(value * UNIT as f32), self.payoffs.win_points)
            }
        };
        judged.into_iter().enumerate().map(candidate).collect()
    }

    fn is_of_pairs(&self) -> bool {
        matches!(self.scale, Scale::Pairs(..))
    }

    fn is_spent(&self) -> bool {
        self.nodes >= self.most_nodes || self.meter.is_interrupted()
    }

    /// In a random order, and without the pieces that it does not think of.
    fn first_moves(&mut self, random: &mut Random) -> Vec<Move> {
        let (root, mut moves) = (&self.frames[0].0, Vec::new());
        self.payoffs.list_moves(root, &mut moves);
        random.shuffle(&mut moves);
        let any = moves[0];
        moves.retain(|&chosen| !is_known(root, chosen) || random.below(3) < self.eye.recall);
        moves.extend(moves.is_empty().then_some(any));
        if self.is_of_pairs() && !self.eye.every_move {
            keep_one_flip(root, &mut moves, self.salt);
        }
        moves
    }

    /// The moves that there was time for, the best first.
    fn judge(&mut self, moves: &[Move], depth: i32, random: &mut Random) -> Vec<(Move, f32)> {
        let (mut found, mut best) = (Vec::new(), f32::NEG_INFINITY);
        let noise = if self.is_of_pairs() { 0.0 } else { self.eye.noise };
        self.has_horizon = false;
        for &chosen in moves {
            let floor = if self.eye.every_move || noise > 0.0 { f32::NEG_INFINITY } else { best - HAIR };
            let value = self.follow(0, chosen, depth - 1, (floor, f32::INFINITY));
            if self.is_spent() {
                break;
            }
            best = best.max(value);
            found.push((chosen, value + noise * (random.below(201) as f32 / 100.0 - 1.0)));
        }
        found.sort_by(|one, other| other.1.total_cmp(&one.1));
        found
    }

    /// What a move in the position of this ply is worth to the seat of the root, if that is within the window.
    fn follow(&mut self, ply: usize, chosen: Move, depth: i32, window: (f32, f32)) -> f32 {
        if self.frames.len() == ply + 1 {
            self.frames.push((self.frames[ply].0.clone(), Vec::new()));
        }
        let [(before, _), (state, room), ..] = &mut self.frames[ply..] else { unreachable!("room was made") };
        state.clone_from(before);
        state.apply(chosen);
        self.nodes += 1;
        self.meter.spend(WORK_A_NODE);
        let (mut moves, seat, outcome) = (std::mem::take(room), state.seat(), state.outcome());
        let value = match (seat, outcome.map(|end| end.verdict(self.seat))) {
            (Some(seat), _) if self.payoffs.is_random(seat) => self.weigh(ply + 1, depth, window, &mut moves),
            (Some(seat), _) => self.choose(ply + 1, seat, depth, window, &mut moves),
            // Whoever is behind would otherwise never take the last pair.
            (None, _) if self.is_of_pairs() => self.lead(ply + 1),
            (None, Some(Verdict::Win)) => WIN - ply as f32,
            (None, Some(Verdict::Loss)) => ply as f32 - WIN,
            (None, _) => 0.0,
        };
        self.frames[ply + 1].1 = moves;
        value
    }

    fn lead(&mut self, ply: usize) -> f32 {
        self.scale.lead(&self.frames[ply].0, self.seat, &self.payoffs, &mut self.pieces)
    }

    /// Chance is to say what a piece is.
    fn weigh(&mut self, ply: usize, depth: i32, window: (f32, f32), moves: &mut Vec<Move>) -> f32 {
        let state = &self.frames[ply].0;
        state.list_moves(moves);
        if let Some(shuffles) = state.game().rules().shuffles.as_ref().filter(|_| ply > 1 && !self.is_of_pairs()) {
            let worth = |dealt: &Move| self.scale.worth(shuffles.pieces[dealt.value() as usize]);
            let least = moves.iter().copied().min_by(|one, other| worth(one).total_cmp(&worth(other)));
            return self.follow(ply, least.unwrap_or(moves[0]), depth, window);
        }
        let mut values: Vec<f32> = Vec::with_capacity(moves.len());
        for (place, &dealt) in moves.iter().enumerate() {
            values.push(match self.alike.first_twin(dealt, &moves[..place]) {
                Some(twin) => values[twin],
                // A win after one of many pieces must not outweigh all that the others lose.
                None => self.follow(ply, dealt, depth, (f32::NEG_INFINITY, f32::INFINITY)).clamp(-40.0, 40.0),
            });
        }
        values.iter().sum::<f32>() / values.len() as f32
    }

    fn choose(&mut self, ply: usize, seat: usize, depth: i32, window: (f32, f32), moves: &mut Vec<Move>) -> f32 {
        let is_own = self.payoffs.are_allies(self.seat, seat);
        let (sign, (mut floor, ceiling)) = if is_own { (1.0, window) } else { (-1.0, (-window.1, -window.0)) };
        let mut best = f32::NEG_INFINITY;
        if depth <= 0 || self.is_spent() {
            self.has_horizon = true;
            best = sign * self.lead(ply);
            let goes_on = self.eye.plays_out_captures && !self.is_of_pairs() && depth > -LONGEST_EXCHANGE;
            if !goes_on || best >= ceiling || self.is_spent() {
                return sign * best;
            }
            self.frames[ply].0.list_captures(moves);
        } else {
            self.list_in_order(ply, moves);
        }
        for &chosen in &*moves {
            floor = floor.max(best);
            let window = if is_own { (floor, ceiling) } else { (-ceiling, -floor) };
            best = best.max(sign * self.follow(ply, chosen, depth - 1, window));
            if best >= ceiling || self.is_spent() {
                break;
            }
        }
        sign * best
    }

    /// Captures come first.
    fn list_in_order(&mut self, ply: usize, moves: &mut Vec<Move>) {
        let state = &self.frames[ply].0;
        self.payoffs.list_moves(state, moves);
        keep_one_flip(state, moves, self.salt);
        if !self.is_of_pairs() {
            state.list_captures(&mut self.captures);
            moves.sort_by_key(|chosen| !self.captures.contains(chosen));
        }
    }
}

/// Whether a move turns up a piece that has been seen.
fn is_known(state: &State, chosen: Move) -> bool {
    chosen.kind() == MoveKind::Flip && state.backs().known.iter().any(|&(spot, _)| spot == chosen.to())
}

/// Leaves one of the flips of pieces that nobody has seen.
fn keep_one_flip(state: &State, moves: &mut Vec<Move>, salt: u64) {
    let is_blind = |chosen: Move| chosen.kind() == MoveKind::Flip && !is_known(state, chosen);
    let kept = moves.iter().copied().filter(|&it| is_blind(it)).min_by_key(|it| mix(salt ^ u64::from(it.code())));
    moves.retain(|&chosen| Some(chosen) == kept || !is_blind(chosen));
}
