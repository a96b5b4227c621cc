//! Whether more thinking wins more: each bot plays one that thinks less.

use super::budget::{Lab, Part, Trial};
use super::report::{Rung, rounded};
use crate::engine::Verdict;
use crate::search::BotSpec;
use crate::search::statistics::Score;

/// Simulations a move. The first plays `random`.
const LEVELS: [u64; 5] = [8, 32, 128, 512, 2_048];
const MOST_GAMES: u64 = 480;
/// A rung is played only if it can have about so many games.
const LEAST_GAMES: u64 = 20;
/// Self-play takes the highest level that can have about so many games.
const LEAST_SELF_PLAY_GAMES: u64 = 100;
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

pub(super) fn climb(lab: &Lab) -> Ladder {
    let mut ladder = Ladder::default();
    // Half the moves are the thinker's. For each it tries every move, and each simulation plays half a game.
    let mut cost_a_simulation = lab.usual_length * (lab.usual_branching / LEVELS[0] + lab.usual_length / 4);
    let mut weaker = BotSpec::Random;
    // Bots that cannot even try each move once all play alike, so one of them is enough.
    for simulations in LEVELS.into_iter().filter(|&level| level == LEVELS[0] || level >= lab.usual_branching) {
        if cost_a_simulation * simulations * LEAST_GAMES > lab.budget(Part::Ladder) {
            break;
        }
        let bot = BotSpec::Mcts(simulations);
        let harvest = lab.run(Part::Ladder, simulations, MOST_GAMES, &|trial, score: &mut Score| {
            *score += duel(trial, bot, weaker).unwrap_or_default();
        });
        let score = harvest.total;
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
        ladder.costs.push((bot, harvest.work / games));
        let is_thorough = simulations >= VISITS_TO_BE_THOROUGH * lab.usual_branching.max(4);
        if is_thorough && ladder.rungs.last().is_some_and(Rung::is_flat) {
            break;
        }
        (weaker, cost_a_simulation) = (bot, harvest.work / games / simulations);
    }
    ladder
}

/// The stronger bot takes each side in turn, and the weaker all the others. A lone player's bots play a game each.
fn duel(trial: &mut Trial, stronger: BotSpec, weaker: BotSpec) -> Option<Score> {
    let stakes = trial.lab.stakes;
    let seat = (trial.index % stakes.player_count() as u64) as usize;
    let verdict = |trial: &Trial, seat| trial.state.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict(seat));
    trial.play(|other| if stakes.side_of(seat) >> other & 1 != 0 { stronger } else { weaker })?;
    let own = verdict(trial, seat);
    if stakes.player_count() == 1 {
        trial.play(|_| weaker)?;
        return Some(Score::of(own, [verdict(trial, seat)]));
    }
    Some(Score::of(own, stakes.rivals_of(seat).map(|rival| verdict(trial, rival))))
}

impl Ladder {
    /// The strongest bot that can play itself often enough, or else the weakest, if even that was affordable.
    pub fn level_for_self_play(&self, lab: &Lab) -> Option<BotSpec> {
        // With every seat thinking, a game costs about twice as much as on the ladder.
        let affordable =
            self.costs.iter().rfind(|(_, cost)| 2 * cost * LEAST_SELF_PLAY_GAMES <= lab.budget(Part::SelfPlay));
        affordable.or(self.costs.first()).map(|&(bot, _)| bot)
    }
}
