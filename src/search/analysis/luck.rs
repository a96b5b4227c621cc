//! How much of a game is luck: how often a bot that thinks is beaten by random play, against how often one that does not
//! think would be.

use std::ops::AddAssign;

use super::balance;
use super::budget::{Analysis, Part, Worker};
use super::ladder::LEVELS;
use super::report::Luck;
use crate::engine::Verdict;
use crate::search::BotSpec;
use crate::search::statistics::{Takings, interval, rounded, share};

const MOST_GAMES: u64 = 2_000;
/// The bot is the strongest that can have about so many games.
const LEAST_GAMES: u64 = 150;
/// The steps a move that `hard` may get.
const WORK: [u64; 3] = [100, 1_000, 10_000];

/// Counts of the games in which someone did worse than another.
#[derive(Default)]
struct Upsets {
    games: u64,
    /// Those in which that was the thinker.
    upsets: u64,
    /// The players of all those games, and how many of them were beaten.
    players: u64,
    beaten: u64,
}

impl AddAssign for Upsets {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.upsets += other.upsets;
        self.players += other.players;
        self.beaten += other.beaten;
    }
}

/// That of a game in which nobody has a choice.
pub(super) fn total(games: u64) -> Luck {
    Luck { share: 1.0, interval: [1.0; 2], bot: None, games }
}

/// `None` if no game was decided.
pub(super) fn measure(analysis: &Analysis) -> Option<Luck> {
    let bot = thinker(analysis);
    let play = |worker: &mut Worker, upsets: &mut Upsets| *upsets += play(worker, bot).unwrap_or_default();
    let Upsets { games, upsets, players, beaten } = analysis.run(Part::Luck, 0, MOST_GAMES, &play).sum;
    let scaled = |rate: f64| rounded((rate / share(beaten, players)).min(1.0));
    (games > 0).then(|| Luck {
        share: scaled(share(upsets, games)),
        interval: interval(share(upsets, games), games).map(scaled),
        bot: Some(bot.to_string()),
        games,
    })
}

/// Where players bet, winning often is not playing well. This is the mean score of a bot against random play, with its error.
pub(super) fn gain(analysis: &Analysis) -> Option<(BotSpec, (f64, f64))> {
    let (bot, players) = (thinker(analysis), analysis.payoffs.player_count() as u64);
    let play = |worker: &mut Worker, takings: &mut Takings| {
        let seat = (worker.index % players) as usize;
        if worker.play(|other| if other == seat { bot } else { BotSpec::Random }, None).is_some() {
            *takings += Takings::of(worker.state.stake_of(seat));
        }
    };
    let totals = analysis.run(Part::Luck, 0, MOST_GAMES, &play);
    Some((bot, totals.sum.estimate().filter(|_| totals.games >= balance::LEAST_GAMES)?))
}

fn thinker(analysis: &Analysis) -> BotSpec {
    let thoughts = analysis.usual_choices.div_ceil(analysis.payoffs.player_count() as u64).max(1);
    let allowed = analysis.budget(Part::Luck) / (LEAST_GAMES * thoughts);
    if analysis.has_a_skill() {
        return BotSpec::Steady(WORK.into_iter().rfind(|&work| work <= allowed).unwrap_or(WORK[0]));
    }
    // Each simulation plays half a game.
    BotSpec::Mcts(LEVELS.into_iter().rfind(|level| level * analysis.usual_length / 2 <= allowed).unwrap_or(LEVELS[0]))
}

fn play(worker: &mut Worker, bot: BotSpec) -> Option<Upsets> {
    let (own, others) = worker.meet(bot, BotSpec::Random)?;
    let all = || others.iter().chain([&own]);
    let best = [Verdict::Win, Verdict::Draw].into_iter().find(|best| all().any(|verdict| verdict == best))?;
    let beaten = all().filter(|&&verdict| verdict != best).count() as u64;
    // A partner shares the thinker's verdict.
    let partners = (worker.analysis.payoffs.player_count() - 1).saturating_sub(others.len()) as u64;
    let (upsets, players) = (u64::from(own != best), all().count() as u64 + partners);
    (beaten > 0).then_some(Upsets { games: 1, upsets, players, beaten: beaten + partners * upsets })
}
