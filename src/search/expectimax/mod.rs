//! Expectimax over a [`Net`], for games of dice in which everything is seen. Each player makes the most of their
//! own share of the win, and a roll is worth the mean of all that it can show.
//!
//! Its depth is counted in *rests*: the positions before a roll or a turn, which are those that the net has learned.

mod features;
mod net;
mod race;

use std::sync::Arc;

pub(super) use features::Sheet;
pub(super) use net::{Net, Shares, UNITS};

use super::meter::Meter;
use super::tree::{Candidate, Payoffs, Winners};
use crate::engine::{Move, State, mix};
use crate::rules::Past;

/// What a position costs, in the units of a [`Meter`].
pub(super) const WORK_A_NODE: u64 = 8;
/// The most moves in a line, and the most rests.
const LONGEST: usize = 96;
const DEEPEST: u32 = 24;
/// Whatever the limit, the moves of the first round may share so many positions.
const NODES_OF_THE_FIRST_ROUND: u64 = 50_000;
/// Only so many moves are followed past the next rest, at the root and elsewhere, and none that looks so much worse.
const WIDTH_AT_THE_ROOT: usize = 4;
const WIDTH: usize = 2;
const MARGIN: f32 = 0.05;
const TABLE_SIZE: usize = 1 << 14;

/// What a search has found.
#[derive(Default)]
pub(super) struct Findings {
    /// The best first, each with the mover's share. Moves that it had no time for are left out.
    pub moves: Vec<(Move, f32)>,
    pub depth: usize,
    pub nodes: u64,
}

/// A search on one thread, which lasts from move to move.
pub(super) struct Expectimax {
    net: Arc<Net>,
    payoffs: Payoffs,
    past: Past,
    sheet: Sheet,
    /// By ply, the position and room for its moves.
    frames: Vec<(State, Vec<Move>)>,
    /// By a hash of the position and the depth. It merges the orders in which dice fall and are used.
    table: Vec<(u64, Shares)>,
    nodes: u64,
    most_nodes: u64,
}

/// Whether no roll is in use and no turn is under way, or the first die of a roll is due.
pub(super) fn is_at_rest(state: &State) -> bool {
    state.dice().is_empty() && (state.awaits_chance() || state.turn_is_fresh())
}

/// By player, if the game has ended.
pub(super) fn result(state: &State, payoffs: &Payoffs) -> Option<Shares> {
    let (winners, players) = (Winners::of(state.outcome()?), payoffs.player_count());
    let points = |player: usize| if player < players { payoffs.points(winners, state.seat_of(player)) } else { 0 };
    let all = (0..players).map(points).sum::<u32>().max(1);
    Some(std::array::from_fn(|player| points(player) as f32 / all as f32))
}

impl Expectimax {
    pub fn new(start: &State, net: Arc<Net>) -> Self {
        let (payoffs, past) = (Payoffs::of(start.game()), Past::of(start.game().rules()));
        let (frames, table) = (vec![(start.clone(), Vec::new())], vec![Default::default(); TABLE_SIZE]);
        Self { net, payoffs, past, sheet: Sheet::default(), frames, table, nodes: 0, most_nodes: 0 }
    }

    /// Searches one rest deeper each time, up to so many and for so many positions. A player must be to move.
    pub fn run(&mut self, root: &State, (deepest, nodes): (u32, u64), every_move: bool, meter: &mut Meter) -> Findings {
        let (player, mut moves, mut findings) = (root.actor().unwrap_or(0), Vec::new(), Findings::default());
        self.frames[0].0.clone_from(root);
        self.payoffs.list_moves(root, &mut moves);
        self.nodes = 0;
        for &chosen in &moves {
            self.most_nodes = self.nodes + (NODES_OF_THE_FIRST_ROUND / moves.len() as u64).max(LONGEST as u64);
            let share = self.follow(0, chosen, 0, meter)[player];
            // A win that is at hand comes before one that is only sure.
            findings.moves.push((chosen, if self.frames[1].0.seat().is_none() { share } else { share.min(0.9999) }));
            if meter.is_interrupted() {
                break;
            }
        }
        let by_share = |one: &(Move, f32), other: &(Move, f32)| other.1.total_cmp(&one.1);
        findings.moves.sort_by(by_share);
        let best = findings.moves.first().map_or(1.0, |best| best.1);
        let close = findings.moves.iter().filter(|it| it.1 >= best - MARGIN).count().clamp(WIDTH, WIDTH_AT_THE_ROOT);
        let width = if every_move { moves.len() } else { close }.min(findings.moves.len());
        self.most_nodes = nodes;
        for depth in (1..=deepest.min(DEEPEST)).take_while(|_| best < 1.0 || every_move) {
            let mut deeper = findings.moves[..width].to_vec();
            for (chosen, share) in deeper.iter_mut().filter(|it| it.1 < 1.0) {
                *share = self.follow(0, *chosen, depth, meter)[player].min(0.9999);
            }
            if self.is_spent(meter) {
                break;
            }
            deeper.sort_by(by_share);
            findings.moves[..width].copy_from_slice(&deeper);
            findings.depth = depth as usize;
        }
        Findings { nodes: self.nodes, ..findings }
    }

    /// Its moves for a bot to decide among. Their visits are alike but for keeping their order.
    pub fn candidates(&self, findings: &Findings) -> Vec<Candidate> {
        let root = &self.frames[0].0;
        let (seat, mut after) = (root.seat().unwrap_or(0), root.clone());
        let side = (self.payoffs.side_of(seat) & self.payoffs.players).count_ones() as f32;
        let candidate = |(place, &(chosen, share)): (usize, &(Move, f32))| {
            after.clone_from(root);
            after.apply(chosen);
            let proven = after.outcome().map(|outcome| (outcome.verdict(seat), 0));
            Candidate { proven, ..Candidate::ranked(chosen, place, (share * side).min(1.0), self.payoffs.win_points) }
        };
        findings.moves.iter().enumerate().map(candidate).collect()
    }

    fn is_spent(&self, meter: &Meter) -> bool {
        self.nodes >= self.most_nodes || meter.is_interrupted()
    }

    /// What a move in the position of this ply leads to, looking past so many rests.
    fn follow(&mut self, ply: usize, chosen: Move, depth: u32, meter: &mut Meter) -> Shares {
        if self.frames.len() == ply + 1 {
            self.frames.push((self.frames[ply].0.clone(), Vec::new()));
        }
        let [(before, _), (state, _), ..] = &mut self.frames[ply..] else { unreachable!("room was made") };
        state.clone_from(before);
        state.apply(chosen);
        self.nodes += 1;
        meter.spend(WORK_A_NODE);
        if let Some(result) = result(state, &self.payoffs) {
            return result;
        }
        let (key, rests) = (state.present_key(&self.past) ^ mix(depth.into()), is_at_rest(state));
        let slot = key as usize % TABLE_SIZE;
        if self.table[slot].0 == key {
            return self.table[slot].1;
        }
        let shares = if rests && depth == 0 || ply + 1 >= LONGEST || self.is_spent(meter) {
            self.net.estimate(&self.frames[ply + 1].0, &mut self.sheet)
        } else {
            self.expand(ply + 1, depth - u32::from(rests), meter)
        };
        if !self.is_spent(meter) {
            self.table[slot] = (key, shares);
        }
        shares
    }

    fn expand(&mut self, ply: usize, depth: u32, meter: &mut Meter) -> Shares {
        let (state, moves) = &mut self.frames[ply];
        let (mut moves, player) = (std::mem::take(moves), state.actor().unwrap_or(0));
        self.payoffs.list_moves(state, &mut moves);
        let mut shares = Shares::default();
        if self.payoffs.is_random(player) || moves.len() == 1 {
            for &face in &moves {
                let after = self.follow(ply, face, depth, meter);
                shares.iter_mut().zip(after).for_each(|(share, after)| *share += after / moves.len() as f32);
            }
        } else {
            shares = self.choose(ply, player, &moves, depth, meter);
        }
        self.frames[ply].1 = moves;
        shares
    }

    /// What the best of a player's moves leads to.
    fn choose(&mut self, ply: usize, player: usize, moves: &[Move], depth: u32, meter: &mut Meter) -> Shares {
        let mut best = [(Move::PASS, [-1.0; _]); WIDTH];
        for &chosen in moves {
            let shares = self.follow(ply, chosen, 0, meter);
            if let Some(place) = best.iter().position(|(_, other): &(_, Shares)| shares[player] > other[player]) {
                best[place..].rotate_right(1);
                best[place] = (chosen, shares);
            }
            if self.is_spent(meter) {
                break;
            }
        }
        let close =
            best.iter().filter(|it| depth > 0 && it.1[player] >= best[0].1[player] - MARGIN && it.1[player] >= 0.0);
        let deeper = close.map(|&(chosen, _)| self.follow(ply, chosen, depth, meter));
        deeper.max_by(|one, other| one[player].total_cmp(&other[player])).unwrap_or(best[0].1)
    }
}
