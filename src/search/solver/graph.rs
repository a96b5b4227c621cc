//! Works backwards from the ends, which is how play that goes round in circles is shown to lead nowhere.
//!
//! The graph holds the positions that can be reached, nearest first, without memory and without limits on turns.
//! [`History`](super::history::History) tells what that proves about the real game.

use std::collections::HashMap;

use super::engine_tree::EngineTree;
use super::line::Line;
use super::meter::{Halt, Meter};
use super::tree::{Question, Tree, Value};
use crate::engine::{Key, Move, State};

/// The first nodes stand for all finished games of each value.
const ENDS: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const ROOT: u32 = ENDS.len() as u32;
const NONE: u32 = u32::MAX;
/// What a node takes at the worst moment: while the index grows, or while distances are worked out.
const NODE_BYTES: usize = 128;

struct Node {
    /// How it was first reached.
    parent: u32,
    via: Move,
    root_seat_moves: bool,
    moves: u32,
    /// The last of the edges that lead here.
    last_edge: u32,
}

struct Edge {
    from: u32,
    /// The edge before it that leads to the same node.
    previous: u32,
}

pub(super) struct Graph<'a> {
    engine: &'a EngineTree<'a>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    index: HashMap<Key, u32>,
    /// The nodes before this one have their edges. The others are the frontier.
    expanded: usize,
    line: Line,
    /// Each of the root's moves, and where it leads.
    first_moves: Vec<(Move, u32)>,
    most_bytes: usize,
}

/// For the root and after each of its moves, how soon the attacker can force a win, if at all.
pub(super) struct Distances {
    pub root: Option<u32>,
    pub after: Vec<(Move, Option<u32>)>,
}

impl<'a> Graph<'a> {
    /// `None` where a graph would tell nothing that the depth-first search does not.
    pub fn new(engine: &'a EngineTree<'a>, most_bytes: usize) -> Option<Self> {
        let history = &engine.history;
        let proves_something = history.quickest_wins_hold || history.stalemate.is_some();
        if !history.circles || !proves_something || history.past.last_phase().shortest_limit <= 3 {
            return None;
        }
        let mut root = engine.root();
        root.stop_clock(&history.past);
        let node = |_| Node { parent: NONE, via: Move::PASS, root_seat_moves: true, moves: 0, last_edge: NONE };
        Some(Self {
            engine,
            nodes: (0..=ROOT).map(node).collect(),
            edges: Vec::new(),
            index: HashMap::from([(engine.keys.of(&root, false), ROOT)]),
            expanded: ROOT as usize,
            line: Line::new(ROOT, root),
            first_moves: Vec::new(),
            // Edges are numbered in 32 bits.
            most_bytes: most_bytes.min(u32::MAX as usize),
        })
    }

    /// Adds positions until all are in, or the meter's share or the memory runs out.
    pub fn grow(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let (mut moves, mut child) = (Vec::new(), self.engine.root());
        while self.expanded < self.nodes.len() {
            let from = self.expanded as u32;
            let origin = |node: u32| (self.nodes[node as usize].parent, self.nodes[node as usize].via);
            self.line.walk_to(from, origin, |state, via| apply(self.engine, state, via), meter)?;
            let state = self.line.end();
            self.engine.list_moves(state, &mut moves);
            meter.count_listing(moves.len())?;
            let bytes = self.engine.bytes(state);
            let held = (self.nodes.len() + moves.len()) * NODE_BYTES + self.edges.len() * 2 * size_of::<Edge>();
            if held + self.line.bytes() > self.most_bytes {
                return Err(Halt::Stuck);
            }
            // A node gets all of its edges, whatever the share.
            let mut verdict = Ok(());
            for &chosen in &moves {
                verdict = meter.count(bytes);
                if matches!(verdict, Err(Halt::Limit(_))) {
                    return verdict;
                }
                child.clone_from(self.line.end());
                apply(self.engine, &mut child, chosen);
                self.link(from, chosen, &child);
            }
            self.nodes[self.expanded].moves = moves.len() as u32;
            self.expanded += 1;
            verdict?;
        }
        Ok(())
    }

    fn link(&mut self, from: u32, via: Move, child: &State) {
        let to = match self.engine.value_at_end(child) {
            Some(end) => end as u32,
            None => *self.index.entry(self.engine.keys.of(child, false)).or_insert_with(|| {
                let root_seat_moves = self.engine.root_seat_moves(child);
                self.nodes.push(Node { parent: from, via, root_seat_moves, moves: 0, last_edge: NONE });
                self.nodes.len() as u32 - 1
            }),
        };
        let previous = std::mem::replace(&mut self.nodes[to as usize].last_edge, self.edges.len() as u32);
        self.edges.push(Edge { from, previous });
        if from == ROOT {
            self.first_moves.push((via, to));
        }
    }

    pub fn is_complete(&self) -> bool {
        self.expanded == self.nodes.len()
    }

    /// The attacker's wins. With `hopeful`, every position of the frontier counts as one, so that what is still no win
    /// is none for sure.
    pub fn distances(&self, question: Question, hopeful: bool, meter: &mut Meter) -> Result<Distances, Halt> {
        let ends = ENDS.into_iter().filter(|&end| question.attacker_wants(end)).map(|end| end as u32);
        let frontier = (self.expanded as u32..self.nodes.len() as u32).filter(|_| hopeful);
        let mut won: Vec<u32> = ends.chain(frontier).collect();
        let mut distances = vec![NONE; self.nodes.len()];
        won.iter().for_each(|&node| distances[node as usize] = 0);
        // How many more of its moves must turn out to be wins before a node is one.
        let needs = |node: &Node| if node.root_seat_moves == question.root_seat_attacks { 1 } else { node.moves };
        let mut lacking: Vec<u32> = self.nodes.iter().map(needs).collect();
        let mut done = 0;
        while let Some(&node) = won.get(done) {
            let mut next = self.nodes[node as usize].last_edge;
            while let Some(&Edge { from, previous }) = self.edges.get(next as usize) {
                meter.spend(u64::from(next.is_multiple_of(4)))?;
                let lacking = &mut lacking[from as usize];
                if *lacking == 1 {
                    distances[from as usize] = distances[node as usize] + 1;
                    won.push(from);
                }
                *lacking = lacking.saturating_sub(1);
                next = previous;
            }
            done += 1;
        }
        let of = |node: u32| Some(distances[node as usize]).filter(|&distance| distance != NONE);
        Ok(Distances { root: of(ROOT), after: self.first_moves.iter().map(|&(via, to)| (via, of(to))).collect() })
    }
}

fn apply(engine: &EngineTree, state: &mut State, legal: Move) {
    state.apply_and_forget(legal, &engine.history.past);
    state.stop_clock(&engine.history.past);
}

impl Distances {
    /// The move that brings the attacker's win nearest if the root seat attacks, and else puts it furthest off.
    pub fn root_seat_choice(&self, question: Question) -> Option<Move> {
        let moves = self.after.iter().map(|&(via, distance)| (distance.unwrap_or(NONE), via));
        if question.root_seat_attacks { moves.min() } else { moves.max() }.map(|(_, via)| via)
    }
}
