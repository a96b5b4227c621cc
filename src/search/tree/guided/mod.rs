//! A tree search for two players who put stones on a grid. A move is judged also by the playouts in which it was made later
//! (all moves as first), and [`Habits`] guide both the tree and the playouts.

mod ground;
mod habits;
mod playout;
mod room;

use std::sync::Arc;

use ground::Ground;
use habits::Trait;
pub(in crate::search) use habits::{Habits, NAT, Setting};

use super::node::{self, VISITS_TO_EXPECT};
use super::payoffs::{Payoffs, Winners};
use super::proof::Proof;
use super::{Candidate, Search};
use crate::engine::{Move, MoveKind, Random, State, Verdict, View};
use crate::search::meter::Meter;

/// A leaf is grown once it has had so many visits.
const VISITS_TO_GROW: u32 = 6;
/// After so many visits, a move's own results count as much as those of the playouts that made it later.
const EQUIVALENCE: f32 = 2_000.0;
/// What its habits say of a move counts as so many games.
const GAMES_OF_HABIT: f32 = 12.0;

type Node = node::Node<Guidance>;

#[derive(Clone, Copy)]
struct Guidance {
    /// Of the playouts that made the move, here or later.
    later_visits: u32,
    later_points: u32,
    /// What its habits expect of it, from 0 to 1.
    promise: f32,
}

impl Node {
    fn promising(chosen: Move, promise: f32) -> Self {
        Self::new(chosen, Guidance { later_visits: 0, later_points: 0, promise })
    }

    /// A move that may be swapped for is the better the more even it leaves the game.
    #[inline]
    fn priority(&self, seat: usize, may_be_swapped: bool) -> f32 {
        match self.proof.verdict(seat) {
            Some(Verdict::Win) => return 2.0,
            Some(Verdict::Loss) => return -1.0,
            Some(Verdict::Draw) => return 0.5,
            None => {}
        }
        let Guidance { later_visits, later_points, promise } = self.extra;
        let (visits, later) = (self.visits as f32 + GAMES_OF_HABIT, later_visits as f32 + GAMES_OF_HABIT);
        let own = (0.5 * self.points as f32 + GAMES_OF_HABIT * promise) / visits;
        let theirs = (0.5 * later_points as f32 + GAMES_OF_HABIT * promise) / later;
        let share = later / (later + visits + visits * later / EQUIVALENCE);
        if may_be_swapped {
            let [own, theirs] = [own, theirs].map(|value| value.min(1.0 - value));
            return own + share * (theirs - own);
        }
        own + share * (theirs - own) + 0.3 * (promise - 0.5) / visits.sqrt()
    }
}

pub(in crate::search) struct GuidedTree {
    setting: Arc<Setting>,
    habits: Arc<Habits>,
    payoffs: Payoffs,
    capacity: usize,
    root: State,
    /// Whether the root's move may be answered by the swap.
    swap_follows: bool,
    /// The root comes first.
    nodes: Vec<Node>,
    random: Random,
    depth: usize,
    state: State,
    ground: Ground,
    path: Vec<u32>,
    /// The moves of the simulation in hand, with their players. The first led to the root.
    played: Vec<(Move, u8)>,
    /// By spot, the player who first placed there from some point of the simulation on.
    first_there: Vec<u8>,
    /// Room to work in.
    moves: Vec<Move>,
    spots: Vec<u16>,
}

impl GuidedTree {
    pub fn new(root: &State, setting: Arc<Setting>, habits: Arc<Habits>, capacity: usize) -> Self {
        let ground = Ground::new(root.game().rules(), &setting.lattice);
        Self {
            payoffs: Payoffs::of(root.game()),
            root: root.clone(),
            swap_follows: false,
            nodes: vec![Node::promising(Move::PASS, 0.5)],
            random: Random::new(0),
            depth: 0,
            state: root.clone(),
            first_there: vec![0; ground.cells.len()],
            path: Vec::new(),
            played: Vec::new(),
            moves: Vec::new(),
            spots: Vec::new(),
            setting,
            habits,
            capacity,
            ground,
        }
    }

    fn restart(&mut self) {
        self.state.clone_from(&self.root);
        self.path.clear();
        self.played.clear();
        self.played.push((self.root.latest_arrival().unwrap_or(Move::PASS), 0));
    }

    /// For each move of the position in hand, the indices of the habits that speak of it.
    fn read_moves(&mut self, mut read: impl FnMut(Move, &[usize])) {
        let (color, last) = (self.state.actor().unwrap_or(0) as u8 + 1, self.recent(0));
        let (Setting { lattice, surrounds, classes }, ground, habits) =
            (&*self.setting, &mut self.ground, &self.habits);
        ground.turn_to(&self.state, lattice);
        self.payoffs.list_moves(&self.state, &mut self.moves);
        self.random.shuffle(&mut self.moves);
        let (mut urgent, mut pressing, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        for spot in (0..classes.len()).filter(|_| *surrounds) {
            if ground.cells[spot] == color {
                ground.add_urgent(lattice, spot, color, &mut urgent);
            }
            if ground.has_stone(spot) {
                ground.add_pressing(lattice, spot, color, &mut pressing);
            }
        }
        let board = self.state.game().board();
        for &chosen in &self.moves {
            indices.clear();
            let (spot, is_placed) = (chosen.to(), chosen.kind() == MoveKind::Place);
            indices.extend((chosen == Move::PASS).then_some(Trait::Passes as usize));
            if is_placed {
                indices.extend([habits.spot(classes[spot]), habits.ring(ground.codes[spot], color)]);
                let place = lattice.ring(spot).position(|next| Some(next) == last);
                indices.extend(place.map(|place| habits.reply(ground.codes[spot], color, place)));
                let [x, y, ..] = last.map_or([9; 6], |last| board.difference([last, spot])).map(i64::abs);
                let distance = (x + y + x.max(y)).max(2) as usize;
                indices.extend((distance <= 5).then_some(Trait::Near as usize + distance - 2));
            }
            if is_placed && *surrounds {
                let (taken, exposed) = (ground.captives(lattice, spot, color), ground.exposed(lattice, spot, color));
                let traits = [
                    (taken == 1, Trait::Takes),
                    (taken > 1, Trait::TakesSeveral),
                    (urgent.contains(&(spot as u16)), Trait::Saves),
                    (pressing.contains(&(spot as u16)), Trait::Presses),
                    (exposed == 1, Trait::Exposes),
                    (exposed > 1, Trait::ExposesSeveral),
                    (ground.is_eye(lattice, spot, color), Trait::FillsAnEye),
                ];
                indices.extend(traits.into_iter().filter(|&(holds, _)| holds).map(|(_, it)| it as usize));
            }
            read(chosen, &indices);
        }
    }

    /// For each move of the root, the habits that speak of it and its visits.
    pub fn lesson(&mut self) -> Vec<(Vec<usize>, u32)> {
        let (children, mut lesson) = (self.nodes[self.nodes[0].children()].to_vec(), Vec::new());
        if self.swap_follows {
            return lesson;
        }
        self.restart();
        self.read_moves(|chosen, indices| {
            let child = children.iter().find(|child| child.chosen == chosen);
            lesson.push((indices.to_vec(), child.map_or(0, |child| child.visits)));
        });
        lesson
    }

    fn grow(&mut self, at: usize, seat: usize, meter: &mut Meter) {
        let (mut nodes, habits) = (std::mem::take(&mut self.nodes), Arc::clone(&self.habits));
        let first = nodes.len();
        self.read_moves(|chosen, indices| {
            let nats = indices.iter().map(|&index| f32::from(habits.weights[index])).sum::<f32>() / NAT as f32;
            nodes.push(Node::promising(chosen, 0.5 + 0.5 * nats / (2.0 + nats.abs())));
        });
        let child_count = (nodes.len() - first) as u32;
        nodes[at] = Node { first_child: first as u32, child_count, seat: seat as u8, ..nodes[at] };
        self.nodes = nodes;
        meter.spend(2 * u64::from(child_count));
    }

    /// Walks from the root to a leaf, and returns the result from there and whether the leaf's proof is new.
    fn descend(&mut self, meter: &mut Meter) -> (Winners, bool) {
        self.restart();
        let mut at = 0;
        loop {
            self.path.push(at as u32);
            if let Some(result) = self.nodes[at].proof.result(&self.payoffs) {
                return (result, false);
            }
            let (Some(seat), Some(player)) = (self.state.seat(), self.state.actor()) else {
                self.nodes[at].proof = self.state.outcome().map_or(Proof::NONE, |end| Proof::of(end, &self.payoffs));
                return (self.play_out(meter), true);
            };
            if self.nodes[at].child_count == 0 {
                if at != 0 && (self.nodes[at].visits < VISITS_TO_GROW || self.nodes.len() >= self.capacity) {
                    return (self.play_out(meter), false);
                }
                self.grow(at, seat, meter);
            }
            let children = self.nodes[at].children();
            meter.spend(1 + children.len() as u64 / 8);
            let higher = |best: (usize, f32), child: usize| {
                let priority = self.nodes[child].priority(seat, at == 0 && self.swap_follows);
                if priority > best.1 { (child, priority) } else { best }
            };
            at = children.clone().fold((children.start, f32::MIN), higher).0;
            self.make(self.nodes[at].chosen, player);
        }
    }

    fn back_up(&mut self, result: Winners, mut proof_is_new: bool) {
        self.first_there.fill(u8::MAX);
        let mut unread = self.played.len();
        for level in (1..self.path.len()).rev() {
            for &(chosen, player) in self.played[level..unread].iter().rev().filter(|it| it.0.kind() == MoveKind::Place)
            {
                self.first_there[chosen.to()] = player;
            }
            unread = level;
            let (parent, at) = (self.nodes[self.path[level - 1] as usize], self.path[level] as usize);
            let (points, player) = (self.payoffs.points(result, parent.seat.into()), self.played[level].1);
            self.nodes[at].visits += 1;
            self.nodes[at].points += points;
            // After a swap the result says the opposite of what it seems to.
            let is_swapped = self.played[level..].iter().take(2).any(|&(chosen, _)| chosen == Move::SWAP);
            for (index, child) in parent.children().zip(&mut self.nodes[parent.children()]) {
                let was_made = match is_swapped {
                    true => child.chosen == Move::SWAP && index == at,
                    false => index == at || child.chosen.arrives() && self.first_there[child.chosen.to()] == player,
                };
                child.extra.later_visits += u32::from(was_made);
                child.extra.later_points += u32::from(was_made) * points;
            }
            if proof_is_new {
                let after = self.nodes[parent.children()].iter().map(|child| child.proof);
                let proof = Proof::deduce(parent.seat.into(), after, &self.payoffs);
                (self.nodes[self.path[level - 1] as usize].proof, proof_is_new) = (proof, proof != parent.proof);
            }
        }
        self.nodes[0].visits += 1;
    }
}

impl Search for GuidedTree {
    fn turn_to(&mut self, view: &View, random: Random, _: &mut Meter) {
        self.root.clone_from(view.known());
        self.swap_follows = self.root.game().rules().swap && {
            self.state.clone_from(&self.root);
            self.state.play_out(&mut Random::new(0), 1);
            self.state.is_legal(Move::SWAP)
        };
        self.nodes.clear();
        self.nodes.push(Node::promising(Move::PASS, 0.5));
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
            let merit = |child: &&Node| (child.proof.verdict(node.seat.into()) == Some(Verdict::Win), child.visits);
            self.nodes[node.children()].iter().max_by_key(merit).filter(|best| best.visits >= VISITS_TO_EXPECT)
        };
        node::line(&self.nodes, first, reply)
    }

    fn depth(&self) -> usize {
        self.depth
    }
}
