//! Makes `hard` stronger at one game, by having it play itself.

mod duel;
mod habits;
mod memory;
mod notes;
mod odds;
mod pupil;
#[cfg(test)]
mod tests;
mod values;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use duel::Duel;
pub(crate) use memory::{Memory, Store};
use notes::Meaning;
use pupil::Pupil;

use super::meter::{Meter, Stop};
use super::skill::{Skill, Style};
use super::statistics::Score;
use crate::engine::{Game, Random};

/// The work for a move in a game that rates a skill. A tree search needs more before it shows what it can do.
const WORK_TO_RATE: u64 = 2_000;
const WORK_TO_RATE_A_TREE: u64 = 10_000;
/// With fewer games, only a lead beyond doubt counts.
const GAMES_TO_DECIDE: u64 = 20;
/// A course has so many parts, each of which ends with a rating.
const PARTS: u32 = 8;
/// While someone thinks, so much study comes between two trials of a fifth as long.
const STUDY_BETWEEN_TRIALS: Duration = Duration::from_millis(1_500);

/// The practice of one game. It goes on from what a memory has, and runs on the current pool of threads.
pub(crate) struct Practice {
    game: Game,
    meaning: Meaning,
    guessed: Arc<Skill>,
    pupil: Pupil,
    random: Random,
    /// How the pupil has lately done against the best that is known, while it is not that itself.
    trial: Score,
    since_trial: Duration,
}

/// How a course stands after one of its parts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Milestone {
    pub time: Duration,
    /// The games of practice of this course.
    pub games: u64,
    /// Against the bot that it began as.
    pub score: Score,
}

/// What a course has come to.
pub(crate) struct Course {
    pub milestones: Vec<Milestone>,
    /// Those of this course, and those of all practice of the game.
    pub games: u64,
    pub all_games: u64,
    /// How the bot that it has become does against the one that it began as. `None` if they are the same.
    pub gain: Option<Score>,
}

impl Practice {
    /// An error says why the game is not one that can be practised.
    pub fn new(game: &Game, memory: &Memory, seed: u64, stop: &Stop) -> Result<Self, &'static str> {
        let guessed = Arc::new(Skill::guessed(game, &mut Meter::new(game, None, stop))?);
        let (meaning, bytes) = memory.recall(game);
        let pupil = Pupil::new(bytes.as_deref().unwrap_or_default(), meaning, game, &guessed);
        let (game, random) = (game.clone(), Random::new(seed));
        Ok(Self { game, meaning, guessed, pupil, random, trial: Score::default(), since_trial: Duration::ZERO })
    }

    fn best(&self) -> Arc<Skill> {
        self.pupil.best(&self.guessed).unwrap_or_else(|| Arc::clone(&self.guessed))
    }

    fn is_best(&self) -> bool {
        self.pupil.is_proven && !self.pupil.prefers_tree
    }

    /// Hands what has been learned to a memory.
    pub fn keep(&self, memory: &Memory) -> io::Result<()> {
        memory.keep(&self.game, self.pupil.to_bytes(self.meaning), self.pupil.best(&self.guessed))
    }

    /// Practises for so long in all, and tells `report` of each part.
    pub fn course(&mut self, time: Duration, stop: &Stop, report: &mut dyn FnMut(&Milestone)) -> Course {
        let (start, first, games_before, was_best) = (Instant::now(), self.best(), self.pupil.games, self.is_best());
        let (at, mut milestones) = (|share: f64| start + time.mul_f64(share), Vec::new());
        // The last rating decides, so it has the most time.
        let (studying, last_rating) = (0.92, 0.98);
        for part in 1..=PARTS {
            let end = studying * f64::from(part) / f64::from(PARTS);
            self.study(at(if part < PARTS { end - 0.01 } else { end }), stop);
            let score =
                self.rate(&self.pupil.skill.clone(), &first, at(if part < PARTS { end } else { last_rating }), stop);
            if score.games > 0 {
                milestones.push(Milestone { time: start.elapsed(), games: self.pupil.games - games_before, score });
                report(&milestones[milestones.len() - 1]);
            }
        }
        let mut gain = milestones.last().map(|last| last.score);
        // After Ctrl-C the last rating is that of an earlier part.
        let is_clear = |gain: Score| gain.games >= GAMES_TO_DECIDE && !stop.is_raised() || gain.interval().0 > 0.5;
        let is_better = gain.is_some_and(|gain| gain.mean() > 0.5 && is_clear(gain));
        if is_better {
            (self.pupil.is_proven, self.pupil.prefers_tree) = (true, false);
        } else if !was_best {
            gain = None;
        }
        let tree = Arc::new(Skill { style: Style::Plain, ..Skill::clone(&self.guessed) });
        if !first.style.has_a_tree() && self.rate(&tree, &self.best(), at(0.99), stop).interval().0 > 0.6 {
            self.pupil.prefers_tree = true;
            gain = Some(self.rate(&tree, &first, at(1.0), stop));
        }
        let all_games = self.pupil.games;
        Course { milestones, games: all_games - games_before, all_games, gain }
    }

    /// Practises until it is stopped, or for so long. What it learns is used only once it has won a trial.
    fn go_on(&mut self, time: Duration, stop: &Stop) {
        let end = Instant::now() + time;
        while !stop.is_raised() && Instant::now() < end {
            let start = Instant::now();
            if self.is_best() || self.since_trial < STUDY_BETWEEN_TRIALS {
                self.study(end.min(start + STUDY_BETWEEN_TRIALS), stop);
                self.since_trial += start.elapsed();
                continue;
            }
            let score =
                self.rate(&self.pupil.skill.clone(), &self.best(), end.min(start + STUDY_BETWEEN_TRIALS / 5), stop);
            self.trial += score;
            self.since_trial = Duration::ZERO;
            if self.trial.interval().0 > 0.5 {
                (self.pupil.is_proven, self.pupil.prefers_tree) = (true, false);
            } else if self.trial.mean() < 0.5 {
                self.trial = Score::default();
            }
        }
    }

    fn study(&mut self, until: Instant, stop: &Stop) {
        while !stop.is_raised() && Instant::now() < until {
            self.pupil.study(&self.game, self.random.next(), &|| Meter::new(&self.game, Some(until), stop));
        }
    }

    /// The score of the first skill against the second, in as many quick games as there is time for.
    fn rate(&mut self, one: &Arc<Skill>, other: &Arc<Skill>, until: Instant, stop: &Stop) -> Score {
        let has_tree = [one, other].iter().any(|skill| skill.style.has_a_tree());
        let work = if has_tree { WORK_TO_RATE_A_TREE } else { WORK_TO_RATE };
        Duel { game: &self.game, skills: [one, other], work, until: Some(until), stop }.score(self.random.next())
    }
}
