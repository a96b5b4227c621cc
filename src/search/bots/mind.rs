//! Runs the search that a skill calls for.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::spec::{Effort, Level};
use super::threads::{SearchResult, TIME_BETWEEN_REPORTS, Task, Trees, thread_count};
use crate::engine::{Move, Random, Verdict};
use crate::search::estimate::UNIT;
use crate::search::expectimax::{self, Expectimax, Net};
use crate::search::material::{self, Eye, Material, Scale};
use crate::search::meter::{Meter, Stop};
use crate::search::minimax::{Findings, Minimax, Sight, Table, WORK_A_NODE};
use crate::search::skill::{Skill, Style};

/// The positions that the table has room for, for each millisecond, at the least and at the most. The most take 128 MB.
const POSITIONS_A_MILLISECOND: u64 = 2_000;
const FEWEST_POSITIONS: u64 = 1 << 8;
const MOST_POSITIONS: u64 = 1 << 23;
/// Before a tree search, minimax looks for a proof among so many positions for each millisecond, up to a most.
const PROOF_A_MILLISECOND: u64 = 600;
const MOST_FOR_A_PROOF: u64 = 3_000_000;
/// The levels misjudge a position by up to so much.
const ERROR_OF_EASY: i32 = UNIT;
const ERROR_OF_MEDIUM: i32 = 2 * UNIT / 5;
/// A tree search has no depth. Depth N stands for this many simulations, doubled N times.
const SIMULATIONS_AT_DEPTH_0: u64 = 100;
const DEEPEST_OF_A_TREE: u32 = 14;
/// Minimax gives up on a depth that was asked for after so many positions.
const MOST_FOR_A_DEPTH: u64 = 50_000_000;

/// The searches of one bot in one game, which last from move to move.
pub(super) struct Mind {
    /// Without one, it is the plain search.
    pub skill: Option<Arc<Skill>>,
    trees: Trees,
    table: Table,
    /// By thread.
    searches: Vec<Minimax>,
    expectimax: Option<Box<Expectimax>>,
    /// If the game is one for the material search.
    scale: OnceLock<Option<Scale>>,
    /// Whether the last answer came from minimax, and how deep that looked.
    depth_of_minimax: Option<usize>,
}

impl Mind {
    pub fn new(skill: Option<Arc<Skill>>) -> Self {
        let guide = skill.as_ref().filter(|skill| skill.style == Style::Guided).and_then(|skill| skill.guide.clone());
        let (trees, table) = (Trees::new(guide), Table::new(0));
        Self {
            skill,
            trees,
            table,
            searches: Vec::new(),
            expectimax: None,
            scale: OnceLock::new(),
            depth_of_minimax: None,
        }
    }

    pub fn search(&mut self, task: &Task, stop: &Stop, report: &mut dyn FnMut(SearchResult)) -> SearchResult {
        self.depth_of_minimax = None;
        let by_depth = task.effort.depth.map(|depth| SIMULATIONS_AT_DEPTH_0 << depth.min(DEEPEST_OF_A_TREE));
        let simulations = task.effort.simulations.min(by_depth.unwrap_or(u64::MAX));
        if task.effort.level != Level::Plain
            && let Some(scale) = self.scale.get_or_init(|| Scale::of(task.view.game()))
        {
            return by_material(scale, task, stop);
        }
        let is_due = |skill: &&Arc<Skill>| skill.style == Style::Expectimax && task.effort.level == Level::Hard;
        if let Some(net) = self.skill.as_ref().filter(is_due).and_then(|skill| skill.net.clone()) {
            return self.expectimax(net, task, stop);
        }
        let Some(skill) = self.skill.clone().filter(|_| !task.view.game().has_luck()) else {
            return self.trees.search(&Task { effort: Effort { simulations, ..task.effort }, ..*task }, stop, report);
        };
        let Effort { work, time, level, every_move, depth, .. } = task.effort;
        if skill.style == Style::Minimax {
            let nodes = if level == Level::Hard { task.effort.simulations } else { u64::MAX };
            let nodes = nodes.min(work / WORK_A_NODE).min(depth.map_or(u64::MAX, |_| MOST_FOR_A_DEPTH));
            let sight =
                Sight { nodes, every_move: every_move || level != Level::Hard, ..sight_of(level, task.effort, &skill) };
            return self.minimax(&skill, task, sight, stop, report);
        }
        let mut spent = 0;
        if level == Level::Hard && skill.can_prove {
            let by_time = time.map_or(MOST_FOR_A_PROOF, |time| milliseconds(time).saturating_mul(PROOF_A_MILLISECOND));
            let nodes = by_time.min(MOST_FOR_A_PROOF).min(simulations.saturating_mul(2)).min(work / WORK_A_NODE / 8);
            let deadline =
                task.deadline.zip(time).map(|(deadline, time)| deadline.checked_sub(time / 2).unwrap_or(deadline));
            let task = Task { deadline, effort: Effort { all_cores: false, ..task.effort }, ..*task };
            let found = self.minimax(&skill, &task, Sight { nodes, ..Sight::UNLIMITED }, stop, &mut |_| {});
            let is_won = found.candidates.first().is_some_and(|best| matches!(best.proven, Some((Verdict::Win, _))));
            let is_whole =
                found.candidates.len() == task.view.legal_moves().iter().filter(|&&it| it != Move::OFFER).count();
            if is_won && !every_move || is_whole && found.candidates.iter().all(|candidate| candidate.proven.is_some())
            {
                return found;
            }
            (self.depth_of_minimax, spent) = (None, found.work);
        }
        let moves = task.view.legal_moves().len() as u64;
        let simulations = match (level, skill.style) {
            (Level::Hard, _) => simulations,
            (Level::Easy, Style::Guided) => (moves / 3).max(12),
            (Level::Easy, _) => 3 * moves,
            (_, Style::Guided) => (6 * moves).max(40),
            (_, _) => simulations.min(40 * moves),
        };
        let effort = Effort { simulations, work: work.saturating_sub(spent), ..task.effort };
        let result = self.trees.search(&Task { effort, ..*task }, stop, report);
        SearchResult { work: result.work + spent, ..result }
    }

    fn expectimax(&mut self, net: Arc<Net>, task: &Task, stop: &Stop) -> SearchResult {
        let (root, Effort { work, simulations, depth, every_move, .. }) = (task.view.known(), task.effort);
        let search = self.expectimax.get_or_insert_with(|| Box::new(Expectimax::new(root, net)));
        let limits = (depth.unwrap_or(u32::MAX), simulations.min(work / expectimax::WORK_A_NODE));
        let mut meter = Meter::new(root.game(), task.deadline, stop);
        let findings = search.run(root, limits, every_move, &mut meter);
        SearchResult {
            candidates: search.candidates(&findings),
            simulations: findings.nodes,
            work: meter.work(),
            depth: findings.depth + 1,
            line: Vec::new(),
            was_cut_short: meter.is_interrupted(),
        }
    }

    /// The further threads only fill the table for the first.
    fn minimax(
        &mut self,
        skill: &Skill,
        task: &Task,
        sight: Sight,
        stop: &Stop,
        report: &mut dyn FnMut(SearchResult),
    ) -> SearchResult {
        // Threads that share a table do not repeat themselves.
        let (root, count) = (task.view.known(), if task.effort.is_open() { thread_count(task.effort) } else { 1 });
        let by_time =
            task.effort.time.map_or(u64::MAX, |time| milliseconds(time).saturating_mul(POSITIONS_A_MILLISECOND));
        let rules = root.game().rules();
        let bits_of_a_board = if rules.has_counts_or_dice() { 32 } else { 2 * rules.board.spot_count() as u32 };
        let positions = by_time
            .min(1 << sight.depth.saturating_mul(3).min(bits_of_a_board).min(32))
            .min(sight.nodes)
            .clamp(FEWEST_POSITIONS, MOST_POSITIONS);
        // What was misjudged for one move is not to be remembered.
        if self.table.capacity() < positions as usize / 2 || sight.noise > 0 {
            self.table = Table::new(if task.effort.is_repeat { positions.min(1 << 17) } else { positions } as usize);
        }
        self.table.age();
        let new = || Minimax::new(root, Arc::clone(&skill.manner), Arc::clone(&skill.model));
        self.searches.resize_with(self.searches.len().max(count), new);
        let ([first, further @ ..], table, done) = (&mut self.searches[..count], &self.table, &Stop::default()) else {
            unreachable!("a pool has a thread")
        };
        let run = |search: &mut Minimax, thread, meter: &mut Meter, report: &mut dyn FnMut(&Minimax, &Findings)| {
            search.run(root, sight, (table, meter), &mut Random::stream(task.seed, thread), report)
        };
        let result = thread::scope(|scope| {
            let spawned = (1..).zip(further).map_while(|(thread, search)| {
                let work =
                    move || run(search, thread, &mut Meter::new(root.game(), task.deadline, done), &mut |_, _| {});
                thread::Builder::new().spawn_scoped(scope, work).ok()
            });
            let running: Vec<_> = spawned.collect();
            let (mut meter, mut reported) = (Meter::new(root.game(), task.deadline, stop), Instant::now());
            let findings = run(first, 0, &mut meter, &mut |search, so_far| {
                if reported.elapsed() >= TIME_BETWEEN_REPORTS {
                    report(result_of(search, so_far, table));
                    reported = Instant::now();
                }
            });
            done.raise();
            let more: u64 = running.into_iter().filter_map(|thread| thread.join().ok()).map(|it| it.nodes).sum();
            let (work, was_cut_short) = (meter.work(), meter.is_interrupted());
            SearchResult {
                simulations: findings.nodes + more,
                work,
                was_cut_short,
                ..result_of(first, &findings, table)
            }
        });
        self.depth_of_minimax = Some(result.depth);
        result
    }

    /// Takes note that the last answer came from elsewhere.
    pub fn forget_last(&mut self) {
        self.depth_of_minimax = None;
    }

    /// Whether the values of the last search came from minimax, and not from counting results.
    pub fn has_reckoned(&self) -> bool {
        self.depth_of_minimax.is_some()
    }

    /// The play that the last search expects, from one of its candidates on.
    pub fn line(&self, first: Move) -> Vec<Move> {
        match self.depth_of_minimax {
            Some(depth) => self.searches[0].line(first, depth, &self.table),
            None => self.trees.line(first),
        }
    }
}

/// `easy` sees only what its own move does, and `medium` the reply and the captures that follow. Both misjudge.
fn sight_of(level: Level, effort: Effort, skill: &Skill) -> Sight {
    let scale = if skill.manner.is_subtle { 4 } else { 1 };
    match level {
        // Where all must capture, taking what is offered is no better than chance.
        Level::Easy => {
            Sight { depth: 1, noise: ERROR_OF_EASY / scale, settles: skill.manner.has_duties, ..Sight::UNLIMITED }
        }
        Level::Medium => Sight { depth: 2, noise: ERROR_OF_MEDIUM / scale, ..Sight::UNLIMITED },
        // A search of a fixed size would otherwise play one game over and over.
        _ if effort.work < u64::MAX => Sight { noise: UNIT / 8, ..Sight::UNLIMITED },
        _ => Sight { depth: effort.depth.unwrap_or(u32::MAX), ..Sight::UNLIMITED },
    }
}

fn by_material(scale: &Scale, task: &Task, stop: &Stop) -> SearchResult {
    let (root, Effort { level, work, simulations, depth, every_move, .. }) = (task.view.known(), task.effort);
    let nodes = work / material::WORK_A_NODE;
    let keen =
        Eye { depth: depth.unwrap_or(u32::MAX), nodes, plays_out_captures: true, noise: 0.0, recall: 3, every_move };
    let error = |error: i32| error as f32 / UNIT as f32 / 2.0;
    let eye = match level {
        Level::Easy => Eye { depth: 1, plays_out_captures: false, noise: error(ERROR_OF_EASY), recall: 1, ..keen },
        Level::Medium => Eye { depth: 2, noise: error(ERROR_OF_MEDIUM), recall: 2, ..keen },
        Level::Hard | Level::Plain => {
            Eye { nodes: nodes.min(simulations).min(depth.map_or(u64::MAX, |_| MOST_FOR_A_DEPTH)), ..keen }
        }
    };
    let mut meter = Meter::new(root.game(), task.deadline, stop);
    let mut search = Material::new(root, scale, eye, &mut meter);
    let (candidates, simulations, depth) = (search.run(&mut Random::new(task.seed)), search.nodes, search.depth);
    let (work, was_cut_short) = (meter.work(), meter.is_interrupted());
    SearchResult { candidates, simulations, work, depth, line: Vec::new(), was_cut_short }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn result_of(search: &Minimax, findings: &Findings, table: &Table) -> SearchResult {
    let Findings { ref moves, depth, nodes } = *findings;
    let line = moves.first().map_or_else(Vec::new, |best| search.line(best.chosen, depth, table));
    SearchResult { candidates: findings.candidates(), simulations: nodes, work: 0, depth, line, was_cut_short: false }
}
