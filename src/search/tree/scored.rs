//! UCT for a game that is `Played for` a score, and in which everything is seen. Each side makes the most of its own.

use super::payoffs::{Payoffs, TIE_BREAK};
use super::{Candidate, MOST_VISITS, Search, exploration};
use crate::engine::{Move, Random, State, View};
use crate::rules::MAX_SEATS;
use crate::search::meter::Meter;

/// A move, and the position after it. Children lie side by side.
#[derive(Clone, Copy)]
struct Node {
    chosen: Move,
    visits: u32,
    /// The sums of the scores and of the [points](Payoffs::points) of the seat that made the move.
    scores: f64,
    points: u32,
    first_child: u32,
    /// 0 until the node is grown.
    child_count: u32,
    /// Who moves next, once the node is grown.
    seat: u8,
}

impl Node {
    fn after(chosen: Move) -> Self {
        Self { chosen, visits: 0, scores: 0.0, points: 0, first_child: 0, child_count: 0, seat: 0 }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..(self.first_child + self.child_count) as usize
    }
}

pub(super) struct ScoredTree {
    root: State,
    /// The root comes first.
    nodes: Vec<Node>,
    capacity: usize,
    payoffs: Payoffs,
    /// By seat, the lowest and the highest score that has come up. Their gap is the scale of exploration.
    ranges: [(f64, f64); MAX_SEATS],
    random: Random,
    depth: usize,
    state: State,
    moves: Vec<Move>,
    path: Vec<usize>,
}

impl ScoredTree {
    pub fn new(root: &State, capacity: usize) -> Self {
        Self {
            root: root.clone(),
            nodes: vec![Node::after(Move::PASS)],
            capacity,
            payoffs: Payoffs::of(root.game()),
            ranges: [(f64::INFINITY, f64::NEG_INFINITY); MAX_SEATS],
            random: Random::new(0),
            depth: 0,
            state: root.clone(),
            moves: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Walks from the root to a leaf, and grows one that it has been to before.
    fn descend(&mut self, meter: &mut Meter) {
        self.state.clone_from(&self.root);
        self.path.clear();
        self.path.push(0);
        let mut at = 0;
        while let Some(seat) = self.state.seat() {
            if self.nodes[at].child_count == 0 {
                if at != 0 && (self.nodes[at].visits == 0 || self.nodes.len() >= self.capacity) {
                    return;
                }
                self.payoffs.list_moves(&self.state, &mut self.moves);
                self.random.shuffle(&mut self.moves);
                let (first_child, child_count) = (self.nodes.len() as u32, self.moves.len() as u32);
                self.nodes[at] = Node { first_child, child_count, seat: seat as u8, ..self.nodes[at] };
                self.nodes.extend(self.moves.iter().copied().map(Node::after));
            }
            meter.spend(1 + u64::from(self.nodes[at].child_count) / 8);
            at = self.pick(at);
            self.state.apply(self.nodes[at].chosen);
            self.path.push(at);
        }
    }

    fn pick(&mut self, at: usize) -> usize {
        let node = self.nodes[at];
        let (children, seat) = (node.children(), usize::from(node.seat));
        if self.payoffs.is_random(seat) {
            return children.start + self.random.below(children.len());
        }
        let (lowest, highest) = self.ranges[seat];
        let weight = f64::from(exploration(node.visits)) * (highest - lowest).max(TIE_BREAK);
        let bound = |&child: &usize| match self.nodes[child] {
            Node { visits: 0, .. } => f64::INFINITY,
            Node { visits, scores, .. } => scores / f64::from(visits) + weight / f64::from(visits).sqrt(),
        };
        children.clone().max_by(|one, other| bound(one).total_cmp(&bound(other))).unwrap_or(children.start)
    }
}

impl Search for ScoredTree {
    fn turn_to(&mut self, view: &View, random: Random, _: &mut Meter) {
        *self = Self { random, ..Self::new(view.known(), self.capacity) };
    }

    fn simulate(&mut self, meter: &mut Meter) {
        self.descend(meter);
        self.depth = self.depth.max(self.path.len() - 1);
        let winners = self.payoffs.play_out(&mut self.state, &mut self.random, &mut self.moves, meter);
        // Chance comes after the seats, and scores nothing.
        let mut scores = [0.0; MAX_SEATS + 1];
        for (seat, (score, range)) in scores.iter_mut().zip(&mut self.ranges).enumerate().take(self.root.game().seats())
        {
            *score = self.payoffs.worth(&self.state, winners, seat);
            *range = (range.0.min(*score), range.1.max(*score));
        }
        for step in self.path.windows(2) {
            let seat = usize::from(self.nodes[step[0]].seat);
            let node = &mut self.nodes[step[1]];
            node.visits += 1;
            node.scores += scores[seat];
            node.points += self.payoffs.points(winners, seat);
        }
        self.nodes[0].visits += 1;
    }

    fn is_finished(&self) -> bool {
        self.nodes[0].visits >= MOST_VISITS
    }

    fn candidates(&self) -> Vec<Candidate> {
        let candidate = |it: &Node| Candidate {
            chosen: it.chosen,
            visits: it.visits.into(),
            points: it.points.into(),
            scores: Some(it.scores),
            proven: None,
        };
        self.nodes[self.nodes[0].children()].iter().map(candidate).collect()
    }

    fn depth(&self) -> usize {
        self.depth
    }
}
