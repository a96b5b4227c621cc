//! Whether more thinking wins more: each bot plays one that thinks less.

use super::budget::{Analysis, Part, Worker};
use super::report::Rung;
use crate::engine::Verdict;
use crate::search::BotSpec;
use crate::search::statistics::{Score, rounded};

/// Simulations a move. The first plays `random`.
pub(super) const LEVELS: [u64; 5] = [8, 32, 128, 512, 2_048];
const MOST_GAMES: u64 = 480;
/// A rung is played only if it can have about so many games.
const LEAST_GAMES: u64 = 20;
/// Self-play takes the highest level that can have about so many games.
const LEAST_SELF_PLAY_GAMES: u64 = 100;
/// `hard` takes the most of these steps a move with which it can have about so many.
const WORK_OF_SELF_PLAY: [u64; 7] = [1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000];
const SKILLED_SELF_PLAY_GAMES: u64 = 150;
/// The ladder ends at a flat rung if its bot has so many simulations for each move that it can choose.
const VISITS_TO_BE_THOROUGH: u64 = 32;
/// A rung that stays under this score shows that thinking more hardly helps.
const FLAT: f64 = 0.58;

impl Rung {
    pub(super) fn is_flat(&self) -> bool {
        self.interval[1] < FLAT
    }
}

#[derive(Default)]
pub(super) struct Ladder {
    pub rungs: Vec<Rung>,
    /// By rung, its bot and the mean work of a game.
    costs: Vec<(BotSpec, u64)>,
}

pub(super) fn climb(analysis: &Analysis) -> Ladder {
    let mut ladder = Ladder::default();
    // Half the moves are the thinker's. For each it tries every move, and each simulation plays half a game.
    let mut cost_a_simulation =
        analysis.usual_thoughts() * (analysis.usual_branching / LEVELS[0] + analysis.usual_length / 4);
    let mut weaker = BotSpec::Random;
    // Bots that cannot even try each move once all play alike, so one of them is enough.
    for simulations in LEVELS.into_iter().filter(|&level| level == LEVELS[0] || level >= analysis.usual_branching) {
        if cost_a_simulation * simulations * LEAST_GAMES > analysis.budget(Part::Ladder) {
            break;
        }
        let bot = BotSpec::Mcts(simulations);
        let totals = analysis.run(Part::Ladder, simulations, MOST_GAMES, &|worker, score: &mut Score| {
            *score += worker.meet(bot, weaker).map(|(own, rivals)| Score::of(own, rivals)).unwrap_or_default();
        });
        let score = totals.sum;
        if score.games == 0 {
            break;
        }
        let (interval, (elo, elo_error)) = (<[f64; 2]>::from(score.interval()).map(rounded), score.elo());
        let (games, against) = (score.games, weaker.to_string());
        ladder.rungs.push(Rung {
            bot: bot.to_string(),
            against,
            games,
            score: rounded(score.mean()),
            interval,
            elo,
            elo_error,
        });
        ladder.costs.push((bot, totals.work / games));
        let is_thorough = simulations >= VISITS_TO_BE_THOROUGH * analysis.usual_branching.max(4);
        if is_thorough && ladder.rungs.last().is_some_and(Rung::is_flat) {
            break;
        }
        (weaker, cost_a_simulation) = (bot, totals.work / games / simulations);
    }
    ladder
}

impl Worker<'_> {
    /// The verdicts of the stronger bot, which takes each side in turn, and of its rivals. A lone player's bots play a game
    /// each.
    pub(super) fn meet(&mut self, stronger: BotSpec, weaker: BotSpec) -> Option<(Verdict, Vec<Verdict>)> {
        let payoffs = self.analysis.payoffs;
        let seat = (self.index % payoffs.player_count() as u64) as usize;
        let verdict =
            |worker: &Self, seat| worker.state.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict(seat));
        self.play(|other| if payoffs.are_allies(seat, other) { stronger } else { weaker }, None)?;
        let own = verdict(self, seat);
        if payoffs.player_count() == 1 {
            self.play(|_| weaker, None)?;
            return Some((own, vec![verdict(self, seat)]));
        }
        Some((own, payoffs.rivals_of(seat).map(|rival| verdict(self, rival)).collect()))
    }
}

impl Ladder {
    /// `hard` with the work that it can have, if it has a skill at the game. Else the strongest bot of the ladder that can
    /// play itself often enough, or else the weakest, if even that was affordable.
    pub fn level_for_self_play(&self, analysis: &Analysis) -> Option<BotSpec> {
        let length = analysis.usual_thoughts().max(1);
        let allowed = analysis.budget(Part::SelfPlay) / (SKILLED_SELF_PLAY_GAMES * length);
        let work = WORK_OF_SELF_PLAY.into_iter().rfind(|&work| work <= allowed).unwrap_or(WORK_OF_SELF_PLAY[0]);
        let is_affordable = work * length * LEAST_GAMES <= analysis.budget(Part::SelfPlay);
        if is_affordable && analysis.has_a_skill() {
            return Some(BotSpec::Steady(work));
        }
        // With every seat thinking, a game costs about twice as much as on the ladder.
        let affordable =
            self.costs.iter().rfind(|(_, cost)| 2 * cost * LEAST_SELF_PLAY_GAMES <= analysis.budget(Part::SelfPlay));
        affordable.or(self.costs.first()).map(|&(bot, _)| bot)
    }
}
