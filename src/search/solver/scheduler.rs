//! Shares out the work. No one way of searching suits every position, so each gets a share of rounds that grow.

use super::engine_tree::EngineTree;
use super::graph::{Distances, Graph};
use super::meter::{Halt, Meter};
use super::prover::Prover;
use super::subproblem::Subproblem;
use super::tree::{Question, Tree, Value};
use super::{Limit, Solution, SolveOptions};
use crate::engine::Move;

const FIRST_SHARE: u64 = 1 << 10;
/// The least effort that goes into finding the quickest win, once it is known that there is one.
const DISTANCE_SHARE: u64 = 1 << 19;

pub(super) struct Scheduler<'a, T: Tree> {
    tree: &'a T,
    engine: &'a EngineTree<'a>,
    prover: Prover<'a, T>,
    graph: Option<Graph<'a>>,
    meter: Meter<'a>,
    /// Where a bar has two questions, the later is the cheaper to settle.
    questions: Vec<Question>,
    root: Subproblem,
    /// One for each legal move, if all are asked for.
    moves: Vec<Subproblem>,
}

/// Whether a piece of work could go on with a larger share.
fn wants_more(result: Result<(), Halt>) -> Result<bool, Limit> {
    match result {
        Err(Halt::Limit(limit)) => Err(limit),
        other => Ok(other == Err(Halt::Share)),
    }
}

impl<'a, T: Tree> Scheduler<'a, T> {
    /// `tree` is `engine` itself, or a faster form of it.
    pub fn new(tree: &'a T, engine: &'a EngineTree, options: &'a SolveOptions) -> Self {
        let legal = if options.all_moves { engine.root.legal_moves() } else { Vec::new() };
        let bytes = options.bytes.saturating_sub(legal.len() * size_of::<Subproblem>()).max(options.bytes / 4);
        let (graph, history) = (Graph::new(engine, bytes / 2), &engine.history);
        let mut questions = vec![Question::WINS, Question::LOSES];
        let reversed = [Question::WINS, Question::LOSES].map(Question::reversed);
        questions.extend(reversed.into_iter().filter(|&it| history.circles && history.stalling_defends(it)));
        Self {
            tree,
            engine,
            prover: Prover::new(tree, if graph.is_some() { bytes / 2 } else { bytes }),
            graph,
            meter: Meter::new(engine.root.game(), options),
            questions,
            root: Subproblem::new(None),
            moves: legal.into_iter().map(|first| Subproblem::new(Some(first))).collect(),
        }
    }

    pub fn solve(mut self) -> Solution {
        let limit = self.find_values().err();
        self.share_findings();
        if limit.is_none() {
            self.find_distance();
        }
        self.into_solution(limit)
    }

    pub fn into_solution(self, limit: Option<Limit>) -> Solution {
        Solution {
            limit: limit.filter(|_| !self.is_done()),
            best: self.root.best.filter(|_| self.root.is_solved()),
            distance: self.root.distance,
            range: self.root.range,
            values: self.moves.iter().filter_map(|it| Some((it.first?, Value::verdict_of(&it.range)))).collect(),
            ..Solution::unknown(self.meter.progress.positions)
        }
    }

    fn is_done(&self) -> bool {
        self.root.is_solved() && self.moves.iter().all(Subproblem::is_solved)
    }

    fn find_values(&mut self) -> Result<(), Limit> {
        self.settle_last_moves()?;
        let mut share = FIRST_SHARE;
        loop {
            let mut unfinished = self.search(None, share)?;
            self.meter.progress.depth = self.root.depth();
            self.share_findings();
            // The root's own value comes first.
            let move_share = if self.root.is_solved() { share } else { share / self.moves.len().max(1) as u64 };
            for index in 0..self.moves.len() {
                unfinished |= self.search(Some(index), move_share)?;
            }
            if !self.is_done() {
                unfinished |= self.consult_graph(share)?;
            }
            self.share_findings();
            if self.is_done() {
                return Ok(());
            } else if !unfinished {
                return Err(Limit::Memory);
            }
            share = share.saturating_mul(2);
        }
    }

    /// Gives the moves that end the game their values.
    fn settle_last_moves(&mut self) -> Result<(), Limit> {
        let mut after = self.engine.root();
        for subproblem in &mut self.moves {
            wants_more(self.meter.spend(1))?;
            after.clone_from(self.engine.root);
            subproblem.first.into_iter().for_each(|first| after.apply(first));
            if let Some(end) = self.engine.value_at_end(&after) {
                subproblem.range = end..=end;
            }
        }
        Ok(())
    }

    /// Gives the root or one of its moves a round of depth-first search, and says whether another could tell more.
    fn search(&mut self, index: Option<usize>, share: u64) -> Result<bool, Limit> {
        let Self { tree, prover, meter, questions, .. } = self;
        let subproblem = index.map_or(&mut self.root, |index| &mut self.moves[index]);
        if subproblem.first == Some(Move::OFFER) {
            return Ok(false);
        }
        let (deepening, exhausting) =
            if self.engine.history.circles { (share, share / 2) } else { (share / 16, share) };
        let mut unfinished = false;
        for &question in questions.iter() {
            if subproblem.is_open(question) {
                meter.grant(deepening.max(FIRST_SHARE));
                unfinished |= wants_more(subproblem.deepen(question, *tree, prover, meter))?;
            }
        }
        meter.grant(exhausting);
        for bar in [Value::Win, Value::Draw] {
            if let Some(&question) = questions.iter().rfind(|&&it| it.bar == bar && subproblem.is_open(it)) {
                unfinished |= wants_more(subproblem.exhaust(question, *tree, prover, meter))?;
            }
        }
        Ok(unfinished)
    }

    /// Grows the graph and learns from it, and says whether it can grow further.
    pub fn consult_graph(&mut self, share: u64) -> Result<bool, Limit> {
        let Some(mut graph) = self.graph.take() else { return Ok(false) };
        self.meter.grant(2 * share);
        let unfinished = wants_more(graph.grow(&mut self.meter))?;
        for question in self.questions.clone() {
            if self.root.is_open(question) || self.moves.iter().any(|subproblem| subproblem.is_open(question)) {
                wants_more(self.learn_from(&graph, question))?;
            }
        }
        self.graph = unfinished.then_some(graph);
        Ok(unfinished)
    }

    fn learn_from(&mut self, graph: &Graph, question: Question) -> Result<(), Halt> {
        let history = &self.engine.history;
        if history.quickest_wins_hold {
            let wins = graph.distances(question, false, &mut self.meter)?;
            // A count that draws overrules a stalemate that comes on the same turn.
            let margin = u32::from(history.past.last_phase().draws);
            let in_time = |moves: &u32| moves + margin <= self.engine.root.turns_before_limit(&history.past);
            if let Some(distance) = wins.root.filter(in_time) {
                let best = wins.root_seat_choice(question);
                self.root.learn(question, true, best);
                if graph.is_complete() && history.stalling_defends(question) {
                    self.root.learn_distance(question, distance, best);
                }
            }
            self.tell_moves(&wins, question, true, |distance| distance.is_some_and(|moves| in_time(&(moves + 1))));
        }
        if history.stalling_defends(question) {
            let hopes = graph.distances(question, true, &mut self.meter)?;
            if hopes.root.is_none() {
                self.root.learn(question, false, hopes.root_seat_choice(question));
            }
            self.tell_moves(&hopes, question, false, |distance| distance.is_none());
        }
        Ok(())
    }

    /// Tells the moves whose distances are `telling` whether the attacker wins after them.
    fn tell_moves(&mut self, found: &Distances, question: Question, wins: bool, telling: impl Fn(Option<u32>) -> bool) {
        for &(first, _) in found.after.iter().filter(|&&(_, distance)| telling(distance)) {
            if let Ok(index) = self.moves.binary_search_by_key(&Some(first), |subproblem| subproblem.first) {
                self.moves[index].learn(question, wins, None);
            }
        }
    }

    /// The root is worth as much as its best move, and an offer of a draw as much as the root, but a draw at most.
    fn share_findings(&mut self) {
        let played = || self.moves.iter().filter(|subproblem| subproblem.first != Some(Move::OFFER));
        for bar in [Value::Draw, Value::Win] {
            let question = Question { root_seat_attacks: true, bar };
            if let Some(good) = played().find(|subproblem| *subproblem.range.start() >= bar) {
                self.root.learn(question, true, good.first);
            } else if let Some(any) = played().next()
                && self.root.is_open(question)
                && played().all(|subproblem| *subproblem.range.end() < bar)
            {
                self.root.learn(question, false, any.first);
            }
        }
        let (low, high) = self.root.range.clone().into_inner();
        for subproblem in &mut self.moves {
            subproblem.range = match subproblem.first {
                Some(Move::OFFER) => low.min(Value::Draw)..=high.min(Value::Draw),
                _ => *subproblem.range.start()..=high.min(*subproblem.range.end()),
            };
        }
        self.meter.progress.moves_solved = self.moves.iter().filter(|subproblem| subproblem.is_solved()).count();
    }

    /// Looks for the quickest win or the slowest loss, for a while. The value stands whatever comes of it.
    fn find_distance(&mut self) {
        let question = match self.root.range.start() {
            Value::Win => Question::WINS,
            Value::Loss => Question::LOSES,
            Value::Draw => return,
        };
        if self.root.distance.is_none() {
            self.meter.grant(DISTANCE_SHARE.max(self.meter.effort() / 8));
            let _ = self.root.deepen(question, self.tree, &mut self.prover, &mut self.meter);
        }
    }
}
