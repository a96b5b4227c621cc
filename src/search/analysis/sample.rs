//! Games between bots, and what is counted about them.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use web_time::Instant;

use super::budget::Worker;
use super::endings::Endings;
use super::report::{Bin, Sample};
use super::study::{Kept, Notes};
use crate::engine::Game;
use crate::rules::MAX_SEATS;
use crate::search::length::{ENDLESS_GAME, LONGEST_GAME};
use crate::search::statistics::{Takings, interval, rounded, share};
use crate::search::{Bot, BotSpec, Effort};

/// What `hard` does in place of thinking for a second, which would not repeat: with its skill, and without.
const WORK_OF_HARD: u64 = 400_000;
const SIMULATIONS_OF_HARD: u64 = 20_000;
/// The work of setting up a search.
const WORK_TO_THINK: u64 = 60;
const MOST_BINS: u64 = 12;

/// How a game went, besides its last position. Those of Chance are not counted among its moves.
pub(super) struct Played {
    length: u64,
    /// The legal moves of all its positions.
    choices: u64,
    had_a_choice: bool,
}

impl Worker<'_> {
    /// Plays from the start until the game ends or has had its share of work. `None` if it was interrupted.
    pub(super) fn play(&mut self, bot_at: impl Fn(usize) -> BotSpec, mut notes: Option<&mut Notes>) -> Option<Played> {
        self.restart();
        let analysis = self.analysis;
        let mut bots: Vec<Option<(Bot, Effort)>> = Vec::new();
        if (0..analysis.payoffs.player_count()).any(|seat| bot_at(seat) != BotSpec::Random) {
            bots.extend((0..analysis.payoffs.player_count()).map(|seat| self.thinker(bot_at(seat))));
        }
        let mut played = Played { length: 0, choices: 0, had_a_choice: false };
        let longest = if analysis.is_endless { ENDLESS_GAME } else { LONGEST_GAME };
        while let Some(seat) =
            self.state.seat().filter(|_| self.meter.work() < self.most_work && played.length < longest)
        {
            self.state.list_moves(&mut self.moves);
            let (chosen, work) = match bots.get_mut(seat) {
                // A view of cards costs as much as the game is long.
                Some(Some((bot, effort))) if self.moves.len() > 1 || analysis.game.deck().is_none() => {
                    let time = self.meter.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
                    let work = effort.work.min(self.most_work - self.meter.work());
                    let thought =
                        bot.think(&self.state.view(seat), Some(Effort { time, work, ..*effort }), &mut |_| {})?;
                    let history = self.state.history().map_or(0, |history| history.entries.len() as u64 / 4);
                    if let Some(notes) = notes.as_mut().filter(|_| thought.work > 0) {
                        notes.add_opinion(played.length, seat, thought.value);
                    }
                    (thought.best, WORK_TO_THINK + history + thought.work)
                }
                _ => (self.random.pick(&self.moves)?, 2),
            };
            self.state.apply(chosen);
            if let Some(notes) = &mut notes {
                notes.add_move(chosen);
            }
            if seat < analysis.game.seats() {
                played.length += 1;
                played.choices += self.moves.len() as u64;
                played.had_a_choice |= self.moves.len() > 1 && !analysis.payoffs.is_random(seat);
            }
            if !self.meter.spend(work + analysis.work_to_list(self.moves.len())) {
                return None;
            }
        }
        Some(played)
    }

    fn thinker(&mut self, spec: BotSpec) -> Option<(Bot, Effort)> {
        let mut bot = Bot::from_spec(spec, self.random.next());
        bot.stop_on(self.analysis.stop.clone());
        if !matches!(spec, BotSpec::Random | BotSpec::Mcts(_)) {
            bot = bot.skilled(self.analysis.game, self.analysis.skill());
        }
        let effort = match spec {
            BotSpec::Hard if self.analysis.has_a_skill() || self.analysis.game.deck().is_some() => {
                Effort { work: WORK_OF_HARD, all_cores: false, ..Effort::UNLIMITED }
            }
            BotSpec::Hard => Effort { careful: true, ..Effort::simulations(SIMULATIONS_OF_HARD) },
            _ => bot.effort(self.analysis.game)?,
        };
        Some((bot, effort))
    }
}

/// Sums over games. They are whole numbers, so the order of the games does not matter.
#[derive(Default)]
pub(super) struct Tally {
    pub games: u64,
    wins: [u64; MAX_SEATS],
    takings: [Takings; MAX_SEATS],
    /// With the unfinished games.
    draws: u64,
    unfinished: u64,
    choices: u64,
    /// Whether a player ever had more than one move.
    pub had_a_choice: bool,
    /// Games by their length.
    lengths: BTreeMap<u64, u64>,
    pub endings: Endings,
    /// By their numbers.
    pub kept: BTreeMap<u64, Kept>,
}

impl Tally {
    /// Plays the worker's game, and keeps it if it is one of the first `games_to_keep`.
    pub fn add_game(&mut self, worker: &mut Worker, bot: BotSpec, games_to_keep: u64) {
        let mut notes = (worker.index < games_to_keep).then(Notes::default);
        let Some(Played { length, choices, had_a_choice }) = worker.play(|_| bot, notes.as_mut()) else { return };
        let outcome = worker.state.outcome();
        self.games += 1;
        (0..worker.analysis.game.seats())
            .for_each(|seat| self.takings[seat] += Takings::of(worker.state.stake_of(seat)));
        outcome.into_iter().flat_map(|outcome| outcome.winners()).for_each(|seat| self.wins[seat] += 1);
        self.draws += u64::from(outcome.is_none_or(|outcome| outcome.is_draw()));
        self.unfinished += u64::from(outcome.is_none());
        self.choices += choices;
        self.had_a_choice |= had_a_choice;
        *self.lengths.entry(length).or_default() += 1;
        self.endings.add(&worker.state);
        if let Some(kept) = notes.and_then(|notes| notes.kept(length, &worker.state)) {
            self.kept.insert(worker.index, kept);
        }
    }

    pub fn summary(&self, game: &Game, bot: BotSpec) -> Sample {
        let moves = self.lengths.iter().map(|(length, games)| length * games).sum();
        let bounds = |count: u64| interval(share(count, self.games), self.games).map(rounded);
        let wins = self.wins[..game.seats()].to_vec();
        Sample {
            games: self.games,
            win_intervals: wins.iter().copied().map(bounds).collect(),
            wins,
            draws: self.draws,
            draw_interval: bounds(self.draws),
            scores: self.takings[..game.seats()].iter().map(|it| Some(it.estimate()?.0)).collect(),
            score_errors: self.takings[..game.seats()].iter().map(|it| Some(it.estimate()?.1)).collect(),
            mean_length: rounded(share(moves, self.games)),
            mean_branching: rounded(share(self.choices, moves)),
            endings: self.endings.by_line(game),
            bot: bot.to_string(),
            unfinished: self.unfinished,
            lengths: self.histogram(),
            ending_rules: self.endings.by_rule(game),
            stalemates: self.endings.by_cause(game),
        }
    }

    /// Bins of one width from the shortest game on. The last takes in the longest one in a hundred.
    fn histogram(&self) -> Vec<Bin> {
        let (Some(&shortest), Some(&longest)) = (self.lengths.keys().next(), self.lengths.keys().next_back()) else {
            return Vec::new();
        };
        let mut longer = self.games;
        let nearly_longest = self.lengths.iter().find(|&(_, games)| {
            longer -= games;
            longer <= self.games / 100
        });
        let width = (nearly_longest.map_or(longest, |(&length, _)| length) - shortest + 1).div_ceil(MOST_BINS);
        let count = (longest - shortest + 1).div_ceil(width).min(MOST_BINS);
        let bin = |index: u64| {
            let from = shortest + index * width;
            let to = if index + 1 == count { longest } else { from + width - 1 };
            Bin { from, to, games: self.lengths.range(from..=to).map(|(_, games)| games).sum() }
        };
        (0..count).map(bin).collect()
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.takings.iter_mut().zip(other.takings).for_each(|(takings, more)| *takings += more);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.choices += other.choices;
        self.had_a_choice |= other.had_a_choice;
        other.lengths.into_iter().for_each(|(length, games)| *self.lengths.entry(length).or_default() += games);
        self.endings += other.endings;
        self.kept.extend(other.kept);
    }
}
