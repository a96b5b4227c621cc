//! What each first move is worth to the player who makes it, if all play at random from there.

use std::collections::{BTreeMap, HashSet};
use std::ops::AddAssign;

use super::budget::{Analysis, Part, Worker};
use super::exact::Exact;
use super::report::FirstMove;
use crate::board::Spot;
use crate::engine::{Move, Random};
use crate::rules::Rules;
use crate::search::statistics::{interval, rounded, share};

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

/// The first moves, the best first. Mirror images are measured as one move, and follow the least of them.
pub(super) fn measure(analysis: &Analysis, exact: Option<&Exact>) -> Vec<FirstMove> {
    let (start, mut moves) = (analysis.game.start(), Vec::new());
    let Some(seat) = start.seat().filter(|&seat| !analysis.payoffs.is_random(seat)) else { return Vec::new() };
    analysis.payoffs.list_moves(&start, &mut moves);
    // In a random order, an early end favors no part of the board.
    Random::new(analysis.seed).shuffle(&mut moves);
    let most = (analysis.budget(Part::FirstMoves) / analysis.usual_length / LEAST_GAMES_A_MOVE).min(MOST_MOVES);
    // The symmetries of the start that the rules give say nothing of a given position.
    let is_usual = analysis.game.first_position().is_none();
    let symmetries = if is_usual { analysis.game.rules().symmetries_of_the_start() } else { Vec::new() };
    let mut seen = HashSet::new();
    let groups = moves.iter().map(|&first| unseen_images(analysis.game.rules(), first, &symmetries, &mut seen));
    let groups: BTreeMap<Move, Vec<Move>> =
        groups.filter_map(|images| Some((*images.first()?, images))).take(most as usize).collect();
    moves.retain(|first| groups.contains_key(first));

    let play = |worker: &mut Worker, results: &mut Results| {
        let chosen = moves[(worker.index % moves.len() as u64) as usize];
        worker.restart();
        worker.state.apply(chosen);
        let winners =
            analysis.payoffs.play_out(&mut worker.state, &mut worker.random, &mut worker.moves, &mut worker.meter);
        if worker.meter.spend(4) {
            results.add(chosen, 1, analysis.payoffs.points(winners, seat).into());
        }
    };
    let results = analysis.run(Part::FirstMoves, 0, moves.len() as u64 * MOST_GAMES_A_MOVE, &play).sum;
    let score = |&(_, (games, points)): &(Move, _)| share(points, games * u64::from(analysis.payoffs.win_points));
    let mut results: Vec<_> = results.0.into_iter().collect();
    results.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let mut first_moves = Vec::new();
    for result @ (least, (games, _)) in results {
        let (images, score) = (&groups[&least], score(&result));
        let value = images.iter().find_map(|image| exact?.first_moves.get(image));
        first_moves.extend(images.iter().map(|&image| FirstMove {
            notation: analysis.game.notation(image),
            games,
            score: rounded(score),
            interval: interval(score, games).map(rounded),
            value: value.map(ToString::to_string),
            same_as: (image != least).then(|| analysis.game.notation(least)),
        }));
    }
    first_moves
}

/// A move and all that the symmetries make of it, in order, unless it has been seen.
fn unseen_images(rules: &Rules, first: Move, symmetries: &[Vec<Spot>], seen: &mut HashSet<Move>) -> Vec<Move> {
    let mut images = Vec::from_iter(seen.insert(first).then_some(first));
    // The list need not hold every product of two symmetries.
    let mut done = 0;
    while let Some(&known) = images.get(done) {
        images
            .extend(symmetries.iter().filter_map(|map| rules.image_of(known, map)).filter(|&image| seen.insert(image)));
        done += 1;
    }
    images.sort_unstable();
    images
}
