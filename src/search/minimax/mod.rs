//! Minimax with alpha-beta pruning over an [estimate](super::estimate), for two players who see everything.

mod manner;
mod node;
mod order;
mod table;

use std::cmp::Reverse;
use std::sync::Arc;

pub(super) use manner::Manner;
use order::History;
pub(super) use table::Table;

use super::estimate::{Estimator, Model, Reading, chance};
use super::meter::Meter;
use super::tree::{Candidate, Payoffs};
use crate::engine::{Move, Random, State, Verdict};

/// The score of a game that is won. Each move until then takes 1 off.
const WIN: i32 = 32_000;
/// Any score from here on is that of a forced win.
const WON: i32 = 30_000;
/// The most moves in a line.
const DEEPEST: usize = 120;
/// Unless the meter ends it, the first round may take so many positions, whatever the limit.
const NODES_OF_THE_FIRST_ROUND: u64 = 50_000;
/// What a position costs, in the units of a [`Meter`].
pub(super) const WORK_A_NODE: u64 = 4;

/// How far a search goes, and how well it sees.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    pub nodes: u64,
    pub depth: u32,
    /// Whether every move gets a score of its own, and not only the best.
    pub every_move: bool,
    /// Estimates are wrong by up to so much.
    pub noise: i32,
    /// Whether it looks past its depth, at captures.
    pub settles: bool,
}

impl Sight {
    pub const UNLIMITED: Self = Self { nodes: u64::MAX, depth: u32::MAX, every_move: false, noise: 0, settles: true };
}

/// A move of the position that is searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scored {
    pub chosen: Move,
    pub score: i32,
    /// Whether the true score may be lower.
    is_bound: bool,
    is_sure: bool,
}

/// What a search has found.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    /// The best comes first. Moves that it had no time for are left out.
    pub moves: Vec<Scored>,
    pub depth: usize,
    pub nodes: u64,
}

/// A position on the line that is being searched.
#[derive(Clone)]
struct Frame {
    state: State,
    came_by: Move,
    key: u64,
    move_count: usize,
    /// Room to work in.
    ranked: Vec<(i32, Move)>,
}

/// What holds for one round of a search, each of which goes one move deeper.
struct Round<'a, 'm> {
    table: &'a Table,
    meter: &'a mut Meter<'m>,
    most_nodes: u64,
    /// Once this is set, no value means anything.
    is_over: bool,
    noise: i32,
    salt: u64,
    settles: bool,
    /// Whether some lines are cut short and others drawn out. A search that is held to a small depth sees all of that.
    prunes: bool,
}

/// A search on one thread, which lasts from move to move.
pub(super) struct Minimax {
    manner: Arc<Manner>,
    payoffs: Payoffs,
    estimator: Estimator,
    history: History,
    frames: Vec<Frame>,
    moves: Vec<Move>,
    nodes: u64,
}

impl Scored {
    fn proven(&self) -> Option<(Verdict, u16)> {
        let length = (WIN - 1 - self.score.abs()) as u16;
        match self.score {
            WON.. if !self.is_bound => Some((Verdict::Win, length)),
            score if score <= -WON => Some((Verdict::Loss, length)),
            0 if self.is_sure && !self.is_bound => Some((Verdict::Draw, u16::MAX)),
            _ => None,
        }
    }

    pub fn is_decisive(&self) -> bool {
        self.score.abs() >= WON
    }

    /// From 0 for a loss to 1 for a win.
    pub fn value(&self) -> f32 {
        chance(self.score as f32)
    }
}

impl Findings {
    /// Their visits are alike but for keeping their order.
    pub fn candidates(&self) -> Vec<Candidate> {
        let candidate = |(place, scored): (usize, &Scored)| Candidate {
            proven: scored.proven(),
            ..Candidate::ranked(scored.chosen, place, scored.value(), 2)
        };
        self.moves.iter().enumerate().map(candidate).collect()
    }
}

impl Minimax {
    pub fn new(start: &State, manner: Arc<Manner>, model: Arc<Model>) -> Self {
        let frame = Frame { state: start.clone(), came_by: Move::PASS, key: 0, move_count: 0, ranked: Vec::new() };
        let (payoffs, estimator) = (Payoffs::of(start.game()), Estimator::new(model));
        Self { manner, payoffs, estimator, history: History::new(), frames: vec![frame], moves: Vec::new(), nodes: 0 }
    }

    /// Searches deeper and deeper, until a limit is reached or the best move is beyond doubt. Reports each depth.
    pub fn run(
        &mut self,
        root: &State,
        sight: Sight,
        (table, meter): (&Table, &mut Meter),
        random: &mut Random,
        report: &mut dyn FnMut(&Self, &Findings),
    ) -> Findings {
        let (Some(seat), mut findings) = (root.seat(), Findings::default()) else { return Findings::default() };
        self.payoffs.list_moves(root, &mut self.moves);
        random.shuffle(&mut self.moves);
        let unscored = |&chosen: &Move| Scored { chosen, score: 0, is_bound: true, is_sure: false };
        let mut moves: Vec<Scored> = self.moves.iter().map(unscored).collect();
        let first = &mut self.frames[0];
        first.state.clone_from(root);
        (first.key, first.move_count, self.nodes) = (root.present_key(&self.manner.past), moves.len(), 0);
        let Sight { nodes, depth: deepest, mut every_move, noise, settles } = sight;
        let most_nodes = nodes.max(NODES_OF_THE_FIRST_ROUND);
        let (salt, prunes) = (random.next(), deepest > 3);
        let mut round = Round { table, meter, most_nodes, is_over: false, noise, salt, settles, prunes };
        let mut limit = nodes;
        for depth in 1..=deepest.min(DEEPEST as u32) as usize {
            let done = self.score_moves(&mut moves, seat, depth as i32, every_move, &mut round);
            if done == moves.len() || done > 0 && (depth == 1 || !every_move) {
                // What is left of an earlier round cannot be held against this one.
                moves[..done].sort_by_key(|scored| (Reverse(scored.score), scored.is_bound));
                let best = moves[0].score;
                if best > -WON || done == moves.len() || depth == 1 {
                    findings.moves = moves[..if depth == 1 { done } else { moves.len() }].to_vec();
                    let stale = findings.moves[done..].iter_mut().filter(|it| it.score > best);
                    stale.for_each(|it| *it = Scored { score: best, is_bound: true, is_sure: false, ..*it });
                } else {
                    findings.moves = [&moves[done..], &moves[..done]].concat();
                }
            }
            findings.nodes = self.nodes;
            if round.is_over {
                break;
            }
            findings.depth = depth;
            report(self, &findings);
            let open = moves.iter().filter(|scored| scored.score > -WON).count();
            let is_known = moves.iter().all(|scored| scored.is_sure || scored.proven().is_some());
            if moves[0].score >= WON && !every_move {
                // A quicker win may lie just past this depth.
                limit = limit.min(2 * self.nodes + 5_000);
                if WIN - moves[0].score <= depth as i32 + 1 {
                    break;
                }
            } else if is_known && moves.iter().any(|scored| scored.proven().is_none()) && !every_move {
                every_move = true;
            } else if is_known || open == 1 && !every_move && depth >= 4 {
                break;
            }
            round.most_nodes = limit;
            if self.nodes >= limit {
                break;
            }
        }
        findings
    }

    /// Returns how many of the moves it got through.
    fn score_moves(
        &mut self,
        moves: &mut [Scored],
        seat: usize,
        depth: i32,
        every_move: bool,
        round: &mut Round,
    ) -> usize {
        let mut alpha = -WIN;
        for (index, scored) in moves.iter_mut().enumerate() {
            if scored.proven().is_some_and(|(verdict, _)| verdict != Verdict::Win || every_move) {
                alpha = if every_move || scored.is_bound { alpha } else { alpha.max(scored.score) };
                continue;
            }
            self.make(0, scored.chosen, round);
            // While all is lost the scores are exact, so that the slowest loss is known.
            let floor = if every_move || alpha <= -WON { -WIN } else { alpha };
            let mut value = (floor > -WIN).then(|| self.follow(0, seat, depth - 1, [floor, floor + 1], round));
            if value.is_none_or(|value| value.score > floor) {
                value = Some(self.follow(0, seat, depth - 1, [floor, WIN], round));
            }
            let Some(value) = value.filter(|_| !round.is_over) else { return index };
            *scored = Scored { score: value.score, is_bound: value.score <= floor, is_sure: value.is_sure, ..*scored };
            alpha = alpha.max(value.score);
        }
        moves.len()
    }

    /// The play that the last search expects, from one of its moves on.
    pub fn line(&self, first: Move, most: usize, table: &Table) -> Vec<Move> {
        let (mut state, mut line) = (self.frames[0].state.clone(), vec![first]);
        state.apply(first);
        while line.len() < most && state.seat().is_some() {
            let known = table.find(state.present_key(&self.manner.past)).map(|entry| entry.best);
            let Some(next) = known.filter(|next| state.legal_moves().contains(next)) else { break };
            state.apply(next);
            line.push(next);
        }
        line
    }

    /// What the estimate of a position rests on, unless making the best move there would settle a capture or a check.
    pub fn calm_reading(&mut self, state: &State, best: Move) -> Option<Reading> {
        let is_checked = self.manner.has_royals && state.players_in_check().next().is_some();
        let takes = self.manner.settles && (state.list_captures(&mut self.moves) || self.moves.contains(&best));
        let goes_on = state.active_piece().is_some();
        let is_lively = is_checked || goes_on || takes && state.step().is_none();
        (!is_lively).then(|| self.estimator.reading(state))
    }
}
