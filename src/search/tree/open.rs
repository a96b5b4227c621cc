//! UCT with proofs, for games in which everything is seen. The moves of Chaos and Chance are drawn.

use super::node::{self, VISITS_TO_EXPECT};
use super::payoffs::{Payoffs, Winners};
use super::proof::Proof;
use super::{Candidate, MOST_VISITS, Search, exploration};
use crate::engine::{Move, Random, State, Verdict, View};
use crate::search::meter::Meter;

/// Growing a node tries all its moves, so it waits for one more visit for each so many siblings.
const SIBLINGS_PER_VISIT: usize = 7;

type Node = node::Node<Extra>;

#[derive(Clone, Copy)]
pub(super) struct Extra {
    /// Whether the seat that moves next has a move that is sure to draw.
    can_draw: bool,
}

impl Node {
    fn after(chosen: Move) -> Self {
        Self::new(chosen, Extra { can_draw: false })
    }
}

/// A node is picked by `base + exploration * uncertainty`. These lie apart from the nodes, so picking reads little.
#[derive(Clone, Copy)]
pub(super) struct Priority {
    base: f32,
    uncertainty: f32,
}

impl Priority {
    /// The bound of a move that is tried and still open lies between 0 and 5.
    const UNTRIED: Self = Self { base: 10.0, uncertainty: 0.0 };

    #[inline]
    fn of(node: &Node, seat: usize, payoffs: &Payoffs) -> Self {
        let share = 1.0 / node.visits.max(1) as f32;
        let base = match node.proof.verdict(seat) {
            None => node.points as f32 * share * payoffs.draw_value(),
            Some(Verdict::Win) => 20.0,
            // Work on a proven draw would teach nothing. `Extra::can_draw` stands in for it.
            Some(Verdict::Draw) => -10.0,
            Some(Verdict::Loss) => -20.0,
        };
        Self { base, uncertainty: share.sqrt() }
    }
}

pub(super) struct OpenTree {
    pub root: State,
    /// The root comes first.
    pub nodes: Vec<Node>,
    pub priorities: Vec<Priority>,
    capacity: usize,
    payoffs: Payoffs,
    random: Random,
    depth: usize,
    state: State,
    scratch: State,
    moves: Vec<Move>,
    path: Vec<u32>,
}

impl OpenTree {
    pub fn new(root: &State, capacity: usize) -> Self {
        Self {
            root: root.clone(),
            nodes: vec![Node::after(Move::PASS)],
            priorities: vec![Priority::UNTRIED],
            capacity,
            payoffs: Payoffs::of(root.game()),
            random: Random::new(0),
            depth: 0,
            state: root.clone(),
            scratch: root.clone(),
            moves: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Walks from the root to a leaf, and returns the result from there and whether the leaf's proof is new.
    #[inline]
    fn descend(&mut self, meter: &mut Meter) -> (Winners, bool) {
        self.state.clone_from(&self.root);
        self.path.clear();
        let (mut at, mut siblings) = (0, 0);
        loop {
            self.path.push(at as u32);
            let node = self.nodes[at];
            if let Some(result) = node.proof.result(&self.payoffs) {
                return (result, false);
            }
            if at != 0 {
                self.state.apply(node.chosen);
            }
            if node.child_count == 0 {
                let is_due =
                    node.visits as usize > 1 + siblings / SIBLINGS_PER_VISIT && self.nodes.len() < self.capacity;
                if at != 0 && !is_due {
                    return (self.play_out(meter), false);
                }
                self.grow(at, meter);
                let proof = self.nodes[at].proof;
                if proof != Proof::NONE {
                    return (proof.result(&self.payoffs).unwrap_or_else(|| self.play_out(meter)), true);
                }
            }
            siblings = self.nodes[at].child_count as usize;
            meter.spend(1 + siblings as u64 / 16);
            at = self.pick(at);
        }
    }

    #[inline]
    fn play_out(&mut self, meter: &mut Meter) -> Winners {
        self.payoffs.play_out(&mut self.state, &mut self.random, &mut self.moves, meter)
    }

    #[inline]
    fn pick(&mut self, at: usize) -> usize {
        let node = &self.nodes[at];
        let children = node.children();
        if self.payoffs.is_random(node.seat.into()) {
            return children.start + self.random.below(children.len());
        }
        let exploration = exploration(node.visits);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, priority) in self.priorities[children.clone()].iter().enumerate() {
            let bound = priority.base + exploration * priority.uncertainty;
            best = std::hint::select_unpredictable(bound > highest, index, best);
            highest = if bound > highest { bound } else { highest };
        }
        children.start + best
    }

    /// Gives a leaf its children, in a random order, and tries each to see whether it ends the game.
    fn grow(&mut self, at: usize, meter: &mut Meter) {
        let Some(seat) = self.state.seat() else {
            self.nodes[at].proof = self.state.outcome().map_or(Proof::NONE, |end| Proof::of(end, &self.payoffs));
            return;
        };
        self.payoffs.list_moves(&self.state, &mut self.moves);
        self.random.shuffle(&mut self.moves);
        let first = self.nodes.len();
        self.nodes.extend(self.moves.iter().copied().map(Node::after));
        self.priorities.resize(self.nodes.len(), Priority::UNTRIED);
        let mut any_ends = false;
        for child in first..self.nodes.len() {
            self.scratch.clone_from(&self.state);
            self.scratch.apply(self.nodes[child].chosen);
            if let Some(outcome) = self.scratch.outcome() {
                any_ends = true;
                self.nodes[child].proof = Proof::of(outcome, &self.payoffs);
                self.priorities[child] = Priority::of(&self.nodes[child], seat, &self.payoffs);
                let is_a_choice = self.payoffs.sole_winner && !self.payoffs.is_random(seat);
                if is_a_choice && self.nodes[child].proof.verdict(seat) == Some(Verdict::Win) {
                    // Nothing beats a win at once, so the other moves need no room.
                    self.nodes.swap(first, child);
                    self.priorities.swap(first, child);
                    self.nodes.truncate(first + 1);
                    self.priorities.truncate(first + 1);
                    break;
                }
            }
            if !meter.spend(2) {
                break;
            }
        }
        let child_count = (self.nodes.len() - first) as u32;
        self.nodes[at] = Node { first_child: first as u32, child_count, seat: seat as u8, ..self.nodes[at] };
        if any_ends {
            self.prove(at);
        }
    }

    /// Works out a node's proof from those of its children, and says whether it changed.
    fn prove(&mut self, at: usize) -> bool {
        let node = self.nodes[at];
        let (seat, after) = (usize::from(node.seat), self.nodes[node.children()].iter().map(|child| child.proof));
        let can_draw =
            !self.payoffs.is_random(seat) && after.clone().any(|proof| proof.verdict(seat) == Some(Verdict::Draw));
        let proof = Proof::deduce(seat, after, &self.payoffs);
        self.nodes[at] = Node { proof, extra: Extra { can_draw }, ..node };
        proof != node.proof
    }

    #[inline]
    fn back_up(&mut self, mut result: Winners, mut proof_is_new: bool) {
        for level in (1..self.path.len()).rev() {
            let (parent, at) = (self.path[level - 1] as usize, self.path[level] as usize);
            let Node { seat, extra: Extra { can_draw }, .. } = self.nodes[parent];
            let node = &mut self.nodes[at];
            node.visits += 1;
            node.points += self.payoffs.points(result, seat.into());
            self.priorities[at] = Priority::of(node, seat.into(), &self.payoffs);
            if can_draw && self.priorities[at].base < self.payoffs.draw_value() {
                result = Winners::DRAW;
            }
            proof_is_new = proof_is_new && self.prove(parent);
        }
        self.nodes[0].visits += 1;
    }
}

impl Search for OpenTree {
    fn turn_to(&mut self, view: &View, random: Random, meter: &mut Meter) {
        match self.find(view.known(), meter).filter(|&at| self.nodes[at].visits < MOST_VISITS / 2) {
            Some(at) => self.keep_only(at, view.known()),
            None => *self = Self::new(view.known(), self.capacity),
        }
        (self.random, self.depth) = (random, 0);
    }

    fn simulate(&mut self, meter: &mut Meter) {
        let (result, proof_is_new) = self.descend(meter);
        self.depth = self.depth.max(self.path.len() - 1);
        self.back_up(result, proof_is_new);
    }

    fn is_finished(&self) -> bool {
        self.nodes[0].is_finished()
    }

    fn candidates(&self) -> Vec<Candidate> {
        node::candidates(&self.nodes)
    }

    fn line(&self, first: Move) -> Vec<Move> {
        let reply = |node: &&Node| {
            let seat = usize::from(node.seat);
            let merit = |child: &&Node| match child.proof.verdict(seat) {
                Some(Verdict::Win) => (3, -i64::from(child.proof.length)),
                Some(Verdict::Draw) => (2 * u8::from(node.proof.verdict(seat).is_some()), i64::MAX),
                None => (1, child.visits.into()),
                Some(Verdict::Loss) => (0, child.proof.length.into()),
            };
            let best = self.nodes[node.children()].iter().max_by_key(merit)?;
            let is_founded = best.visits >= VISITS_TO_EXPECT || best.proof != Proof::NONE;
            (is_founded && !self.payoffs.is_random(seat)).then_some(best)
        };
        node::line(&self.nodes, first, reply)
    }

    fn depth(&self) -> usize {
        self.depth
    }
}
