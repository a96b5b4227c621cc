//! Every position that can be reached, and where each of its moves leads.

use std::collections::HashMap;

use super::result;
use crate::engine::{Key, Move, State};
use crate::search::alike::Alike;
use crate::search::solver::engine_tree::EngineTree;
use crate::search::solver::line::Line;
use crate::search::solver::meter::{Halt, Meter};
use crate::search::solver::tree::Tree;
use crate::search::tree::Payoffs;

pub(super) const ROOT: u32 = 0;
/// What a node and an edge take at the worst moment, which is while their tables grow.
const NODE_BYTES: usize = 128;
const EDGE_BYTES: usize = 8;
/// So many forced moves in a row get no nodes of their own.
const MOST_FORCED: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mover {
    First,
    Second,
    /// Chance or Chaos.
    Luck,
    Nobody,
}

/// Nodes are numbered nearest first.
pub(super) struct Positions {
    movers: Vec<Mover>,
    /// By node, where its edges begin, and then where the last end.
    starts: Vec<u32>,
    edges: Vec<u32>,
    /// One node stands for all the finished games that are worth the same to the first seat. By the bits of that worth.
    ends: HashMap<u64, u32>,
    /// Those of the root, in the order of its edges.
    pub first_moves: Vec<Move>,
    /// Whether the second seat always gains what the first loses.
    pub are_opposed: bool,
}

impl Positions {
    /// It is stuck if they take more than so many bytes.
    pub fn list(engine: &EngineTree, most_bytes: usize, meter: &mut Meter) -> Result<Self, Halt> {
        let (mut child, payoffs) = (engine.root(), Payoffs::of(engine.root.game()));
        let mover_in = |state: &State| match state.seat() {
            None => Mover::Nobody,
            Some(0) => Mover::First,
            Some(seat) if payoffs.is_random(seat) => Mover::Luck,
            Some(_) => Mover::Second,
        };
        let alike = Alike::of(engine.root.game().rules());
        child.put_off_default_limit();
        let mut index: HashMap<Key, u32> = HashMap::from([(engine.keys.of(&child, true), ROOT)]);
        let (mut line, mut origins) = (Line::new(ROOT, child.clone()), vec![(ROOT, Move::PASS)]);
        let (mut movers, mut starts, mut edges, mut ends) =
            (vec![mover_in(&child)], vec![0], Vec::new(), HashMap::new());
        let (mut moves, mut room, mut sum, mut are_opposed) = (Vec::new(), Vec::new(), None, true);
        while let Some(&mover) = movers.get(starts.len() - 1) {
            let from = starts.len() as u32 - 1;
            moves.clear();
            if mover != Mover::Nobody {
                let apply = |state: &mut State, via| advance(engine, state, via, &mut room);
                line.walk_to(from, |node| origins[node as usize], apply, meter)?;
                list_in_order(engine, line.end(), &mut moves);
            }
            let held = (movers.len() + moves.len()) * NODE_BYTES + (edges.len() + moves.len()) * EDGE_BYTES;
            // Edges are numbered in 32 bits.
            if held + line.bytes() > most_bytes || edges.len() + moves.len() >= u32::MAX as usize {
                return Err(Halt::Stuck);
            }
            let first_edge = edges.len();
            for (place, &chosen) in moves.iter().enumerate() {
                if let Some(twin) = alike.first_twin(chosen, &moves[..place]) {
                    edges.push(edges[first_edge + twin]);
                    continue;
                }
                meter.count(child.bytes())?;
                child.clone_from(line.end());
                advance(engine, &mut child, chosen, &mut room);
                let add = || {
                    movers.push(mover_in(&child));
                    origins.push((from, chosen));
                    movers.len() as u32 - 1
                };
                edges.push(*match result(&child, 0) {
                    None => index.entry(engine.keys.of(&child, true)).or_insert_with(add),
                    Some(first) => {
                        let both = result(&child, 1).map_or(0.0, |second| first + second);
                        are_opposed &= *sum.get_or_insert(both) == both;
                        ends.entry(first.to_bits()).or_insert_with(add)
                    }
                });
            }
            starts.push(edges.len() as u32);
        }
        list_in_order(engine, engine.root, &mut moves);
        Ok(Self { movers, starts, edges, ends, first_moves: moves, are_opposed })
    }

    pub fn count(&self) -> usize {
        self.movers.len()
    }

    #[inline]
    pub fn mover(&self, node: u32) -> Mover {
        self.movers[node as usize]
    }

    /// Where each move leads.
    #[inline]
    pub fn after(&self, node: u32) -> &[u32] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// The nodes of finished games, and what each is worth to the first seat.
    pub fn ends(&self) -> impl Iterator<Item = (u32, f64)> {
        self.ends.iter().map(|(&bits, &node)| (node, f64::from_bits(bits)))
    }
}

fn list_in_order(engine: &EngineTree, state: &State, moves: &mut Vec<Move>) {
    engine.list_moves(state, moves);
    moves.sort_unstable();
}

/// Makes a move, and the forced ones after it.
fn advance(engine: &EngineTree, state: &mut State, mut chosen: Move, room: &mut Vec<Move>) {
    for _ in 0..=MOST_FORCED {
        state.apply(chosen);
        state.put_off_default_limit();
        if state.seat().is_none() || state.awaits_chance() {
            return;
        }
        engine.list_moves(state, room);
        let [only] = room[..] else { return };
        chosen = only;
    }
}
