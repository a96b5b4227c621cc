//! What each first move is worth to the player who makes it, if all play at random from there.

use std::collections::{BTreeMap, HashMap};
use std::ops::AddAssign;

use super::budget::{Lab, Part, Trial};
use super::report::{FirstMove, rounded};
use crate::engine::{Game, Move, Random};
use crate::search::solver::Solution;
use crate::search::statistics::{interval, share};

const MOST_GAMES_A_MOVE: u64 = 20_000;
/// Where not every move can have so many games, some are left out.
const LEAST_GAMES_A_MOVE: u64 = 30;
const MOST_MOVES: u64 = 2_048;

/// The games and the points of each move.
#[derive(Default)]
struct Results(BTreeMap<Move, (u64, u64)>);

impl Results {
    fn add(&mut self, chosen: Move, games: u64, points: u64) {
        let (all_games, all_points) = self.0.entry(chosen).or_default();
        *all_games += games;
        *all_points += points;
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        other.0.into_iter().for_each(|(chosen, (games, points))| self.add(chosen, games, points));
    }
}

/// The first moves, the best first.
pub(super) fn measure(lab: &Lab) -> Vec<FirstMove> {
    let (start, mut moves) = (lab.game.start(), Vec::new());
    let Some(seat) = start.seat().filter(|&seat| lab.stakes.chaos != Some(seat)) else { return Vec::new() };
    lab.stakes.list_moves(&start, &mut moves);
    // In a random order, an early end favors no part of the board.
    Random::new(lab.seed).shuffle(&mut moves);
    moves.truncate((lab.budget(Part::FirstMoves) / lab.usual_length / LEAST_GAMES_A_MOVE).min(MOST_MOVES) as usize);

    let play = |trial: &mut Trial, results: &mut Results| {
        let chosen = moves[(trial.index % moves.len() as u64) as usize];
        trial.restart();
        trial.state.apply(chosen);
        let winners = lab.stakes.play_out(&mut trial.state, &mut trial.random, &mut trial.moves, &mut trial.meter);
        if trial.meter.spend(4) {
            results.add(chosen, 1, lab.stakes.points(winners, seat).into());
        }
    };
    let results = lab.run(Part::FirstMoves, 0, moves.len() as u64 * MOST_GAMES_A_MOVE, &play).total;
    let describe = |(chosen, (games, points))| {
        let score = share(points, games * u64::from(lab.stakes.win_points));
        let interval = <[f64; 2]>::from(interval(score, games)).map(rounded);
        FirstMove { notation: lab.game.notation(chosen), games, score: rounded(score), interval, value: None }
    };
    let mut first_moves: Vec<FirstMove> = results.0.into_iter().map(describe).collect();
    first_moves.sort_by(|a, b| b.score.total_cmp(&a.score));
    first_moves
}

/// Adds the exact values that the solver has found.
pub(super) fn add_values(first_moves: &mut [FirstMove], game: &Game, solution: &Solution) {
    let known = solution.values().iter().filter_map(|&(chosen, value)| Some((game.notation(chosen), value?)));
    let values: HashMap<_, _> = known.collect();
    for first_move in first_moves {
        first_move.value = values.get(&first_move.notation).map(ToString::to_string);
    }
}
