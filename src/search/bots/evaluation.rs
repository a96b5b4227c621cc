//! What `hard` thinks of a position and of each move in it, with the solver's values wherever it finds them in time.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::{Bot, BotSpec, Effort};
use crate::engine::{Move, Random, Verdict, View};
use crate::search::meter::{Meter, Stop};
use crate::search::practice::Memory;
use crate::search::solver::{Play, Solution, SolveOptions, solve};
use crate::search::tree::{Candidate, Payoffs};

/// The solver may take one part in so many of the time.
const SOLVER_SHARE: u32 = 4;
const SOLVER_MEGABYTES: usize = 64;
/// Given so much time, a game of so many positions is solved however busy the machine is.
const TIME_FOR_SMALL_GAMES: Duration = Duration::from_millis(400);
const SMALL_GAME: u64 = 20_000;
/// A search that ends with a proof leaves other moves hardly tried. They get up to so many random games.
const LEAST_VISITS: u64 = 128;

/// All values are for the seat to move, from 0 for a loss to 1 for a win.
#[derive(Clone, Debug)]
pub(crate) struct Evaluation {
    pub seat: usize,
    /// The move that `hard` would make. Its value is that of the position.
    pub best: Valued,
    /// The play that is expected, from the best move on.
    pub line: Vec<Move>,
    /// Each legal move but the offer of a draw, the best first.
    pub moves: Vec<Valued>,
    /// Under `Played for`, the score that each move can expect, where that is known.
    pub scores: HashMap<Move, f64>,
    /// Where `hard` plays an equilibrium, how likely it is to make each move.
    pub mix: HashMap<Move, f64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Valued {
    pub chosen: Move,
    /// `None` if the time ran out before the move was tried.
    pub value: Option<f32>,
    /// The result of perfect play after it, if that is proven.
    pub exact: Option<Verdict>,
}

impl Evaluation {
    /// The result of perfect play, if that is proven. The best move's own is not enough while another could be better.
    pub fn exact(&self) -> Option<Verdict> {
        let verdict = self.best.exact?;
        let is_no_better = |other: &Valued| other.exact == Some(Verdict::Loss) || other.exact == Some(verdict);
        (verdict == Verdict::Win || self.moves.iter().all(is_no_better)).then_some(verdict)
    }

    pub fn of(&self, chosen: Move) -> Option<&Valued> {
        self.moves.iter().find(|valued| valued.chosen == chosen)
    }
}

/// Thinks for up to `time`. There is nothing to say after the end, when Chaos or Chance moves next, or to a seat that cannot know
/// the moves.
pub(crate) fn evaluate(
    view: &View,
    time: Duration,
    seed: u64,
    stop: &Stop,
    memory: &Arc<Memory>,
) -> Option<Evaluation> {
    let (start, payoffs) = (Instant::now(), Payoffs::of(view.game()));
    let seat = view.seat().filter(|&seat| !payoffs.is_random(seat))?;
    let mut legal = view.legal_moves();
    legal.retain(|&chosen| chosen != Move::OFFER);
    let first = *legal.first()?;

    let solution = solved_in_time(view, time, stop);
    let mut bot = Bot::from_spec(BotSpec::Hard, seed)
        .with_movetime(time.saturating_sub(start.elapsed()).max(time / 2))
        .remembering(memory);
    bot.stop_on(stop.clone());
    let effort = Effort { every_move: true, ..bot.effort(view.game())? };
    let searching = Instant::now();
    if let Some(plays) = bot.equilibrium(view, effort, searching).filter(|it| it.iter().all(|it| it.outlook.is_some()))
    {
        return of_equilibrium(seat, plays, &payoffs);
    }
    let result = bot.search(view, effort, searching, &mut |_| {});
    let chosen = bot.decide(view, effort, &result).map_or(first, |thought| thought.best);

    let mut candidates = completed(result.candidates, &legal, solution.as_ref());
    let mut meter = Meter::new(view.game(), start.checked_add(time), stop);
    // The search of hidden cards tries every move, and its playouts are not those of the other searches.
    if payoffs.all_is_seen || view.game().deck().is_none() || legal.len() == 1 {
        try_the_rest(&mut candidates, view, seat, &mut bot.random, &mut meter);
    }
    let valued = |candidate: &Candidate| Valued {
        chosen: candidate.chosen,
        value: (candidate.visits > 0 || candidate.proven.is_some()).then(|| candidate.value(&payoffs)),
        exact: candidate.proven.map(|(verdict, _)| verdict),
    };
    let mut moves: Vec<Valued> = candidates.iter().map(valued).collect();
    // A game that is played for a score is not about the result alone, which is all that the solver knows.
    let solved = solution.filter(|_| !payoffs.has_stake).and_then(|solution| solution.best().zip(solution.value()));
    let best = best_of(&moves, chosen, solved)?;
    moves.sort_by(|one, other| other.value.unwrap_or(-1.0).total_cmp(&one.value.unwrap_or(-1.0)));
    let scores: HashMap<Move, f64> = candidates.iter().filter_map(|it| Some((it.chosen, it.mean_score()?))).collect();
    let score = |valued: &Valued| scores.get(&valued.chosen).copied().unwrap_or(f64::NEG_INFINITY);
    moves.sort_by(|one, other| score(other).total_cmp(&score(one)));
    moves.sort_by_key(|valued| valued.chosen != best.chosen);
    Some(Evaluation { seat, best, line: bot.mind.line(best.chosen), moves, scores, mix: HashMap::new() })
}

/// The likeliest move counts as the best.
fn of_equilibrium(seat: usize, mut plays: Vec<Play>, payoffs: &Payoffs) -> Option<Evaluation> {
    plays.sort_by(|one, other| other.probability.total_cmp(&one.probability));
    let valued =
        |it: &Play| Valued { chosen: it.chosen, value: it.outlook.map(|(_, share)| share as f32), exact: None };
    let scores = plays.iter().filter(|_| payoffs.has_stake).filter_map(|it| Some((it.chosen, it.outlook?.0))).collect();
    let (best, mix) = (valued(plays.first()?), plays.iter().map(|it| (it.chosen, it.probability)).collect());
    Some(Evaluation { seat, best, line: vec![best.chosen], moves: plays.iter().map(valued).collect(), scores, mix })
}

/// What the solver finds in its share of the time, if the game is one for it.
fn solved_in_time(view: &View, time: Duration, stop: &Stop) -> Option<Solution> {
    if view.game().has_luck() || view.game().has_secrets() {
        return None;
    }
    let options = SolveOptions::new().all_moves(true).memory_limit(SOLVER_MEGABYTES).stop_on(stop.clone());
    let small = (time >= TIME_FOR_SMALL_GAMES).then(|| solve(view.known(), &options.clone().node_limit(SMALL_GAME)));
    let whole = small.and_then(Result::ok).filter(|solution| solution.limit().is_none());
    whole.or_else(|| solve(view.known(), &options.time_limit(time / SOLVER_SHARE)).ok())
}

/// A candidate for each legal move, with what the solver has proven.
fn completed(searched: Vec<Candidate>, legal: &[Move], solution: Option<&Solution>) -> Vec<Candidate> {
    let searched: HashMap<Move, Candidate> = searched.into_iter().map(|it| (it.chosen, it)).collect();
    let solved: HashMap<Move, Option<Verdict>> = solution.iter().flat_map(|it| it.values()).copied().collect();
    let candidate = |&chosen: &Move| {
        let found = searched.get(&chosen).copied().unwrap_or(Candidate {
            chosen,
            visits: 0,
            points: 0,
            scores: None,
            proven: None,
        });
        let verdict = solved.get(&chosen).copied().flatten();
        Candidate { proven: found.proven.or(verdict.map(|verdict| (verdict, u16::MAX))), ..found }
    };
    legal.iter().map(candidate).collect()
}

/// Plays random games after the moves of which little is known, in turn and while there is time.
fn try_the_rest(candidates: &mut [Candidate], view: &View, seat: usize, random: &mut Random, meter: &mut Meter) {
    let (payoffs, mut world, mut room) = (Payoffs::of(view.game()), view.known().clone(), Vec::new());
    for visits in 0..LEAST_VISITS {
        for candidate in candidates.iter_mut().filter(|it| it.proven.is_none() && it.visits <= visits) {
            if !view.imagine(random, &mut world) {
                return;
            }
            world.apply(candidate.chosen);
            let winners = payoffs.play_out(&mut world, random, &mut room, meter);
            if !meter.spend(1) {
                return;
            }
            let scores = candidate.scores.or((payoffs.has_stake && candidate.visits == 0).then_some(0.0));
            candidate.scores = scores.map(|scores| scores + payoffs.worth(&world, winners, seat));
            candidate.visits += 1;
            candidate.points += u64::from(payoffs.points(winners, seat));
        }
    }
}

/// The bot's choice, unless the solver has a move that is sure to be as good as any and the bot's is not.
fn best_of(moves: &[Valued], chosen: Move, solved: Option<(Move, Verdict)>) -> Option<Valued> {
    let find = |wanted: Move| moves.iter().find(|valued| valued.chosen == wanted).copied();
    let own = find(chosen)?;
    let better = solved.filter(|&(_, verdict)| own.exact != Some(verdict)).and_then(|(best, _)| find(best));
    Some(better.filter(|better| better.exact.is_some()).unwrap_or(own))
}
