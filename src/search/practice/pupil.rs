//! What is being learned of a game, whichever search it is for.

use std::sync::Arc;

use rayon::prelude::*;

use super::habits::{self, Drill, Lesson};
use super::notes::{Meaning, Notes};
use super::odds::{Example, Odds, RANDOM_GAMES, Rehearsal};
use super::values::{Sample, Sparring, Values};
use crate::engine::{Game, Random};
use crate::search::estimate::{self, STAGES};
use crate::search::expectimax::{Net, UNITS};
use crate::search::meter::Meter;
use crate::search::skill::{Skill, Style};

/// Each thread plays games for about so much work before they are learned from.
const WORK_A_ROUND: u64 = 2_000_000;

enum Subject {
    Values(Values, Vec<Sample>),
    Habits(Drill, Vec<Lesson>),
    Odds(Odds, Vec<Example>),
}

pub(super) struct Pupil {
    /// With what is still to be learned from.
    subject: Subject,
    /// With the latest weights, whether or not they are any good.
    pub skill: Arc<Skill>,
    pub games: u64,
    pub is_proven: bool,
    pub prefers_tree: bool,
}

/// A guess with room for all that can be learned, and the notes that fill it, if there are any.
fn blank_or_read(bytes: &[u8], meaning: Meaning, game: &Game, guessed: &Skill) -> (Skill, Option<Notes>) {
    let mut skill = guessed.clone();
    if let Some((_, habits)) = skill.guide.as_mut() {
        let notes = Notes::from_bytes(bytes, meaning, habits.weights.len(), 1);
        notes.iter().for_each(|notes| Arc::make_mut(habits).weights.clone_from(&notes.weights));
        return (skill, notes);
    }
    if game.has_luck() {
        let mut net = skill.net.take().map_or_else(|| Net::blank(game), Arc::unwrap_or_clone);
        let notes = Notes::from_bytes(bytes, meaning, net.rows.len(), UNITS);
        notes.iter().for_each(|notes| Odds::fill(&mut net, &notes.weights));
        return (Skill { style: Style::Expectimax, net: Some(Arc::new(net)), ..skill }, notes);
    }
    let mut model = estimate::widened(&guessed.model, game.rules());
    let notes = Notes::from_bytes(bytes, meaning, model.weights.len(), 2 * STAGES);
    notes.iter().for_each(|notes| model.weights.as_flattened_mut().copy_from_slice(&notes.weights));
    (Skill { style: Style::Minimax, model: Arc::new(model), ..skill }, notes)
}

/// The skill to play with, unless that is the guess.
fn chosen(learned: &Skill, guessed: &Skill, is_proven: bool, prefers_tree: bool) -> Option<Skill> {
    match (is_proven, prefers_tree) {
        (_, true) => Some(Skill { style: Style::Plain, ..guessed.clone() }),
        (true, false) => Some(learned.clone()),
        (false, false) => None,
    }
}

impl Pupil {
    /// Goes on from these bytes, or from the guess if they cannot be read.
    pub fn new(bytes: &[u8], meaning: Meaning, game: &Game, guessed: &Skill) -> Self {
        let (skill, notes) = blank_or_read(bytes, meaning, game, guessed);
        let mut subject = match (&skill.net, &skill.guide) {
            (Some(net), _) => Subject::Odds(Odds::new(net), Vec::new()),
            (None, Some((_, habits))) => Subject::Habits(Drill::new(habits), Vec::new()),
            (None, None) => Subject::Values(Values::new(&skill.model, game.rules()), Vec::new()),
        };
        let (Subject::Values(Values { experience, .. }, _)
        | Subject::Habits(Drill { experience, .. }, _)
        | Subject::Odds(Odds { experience, .. }, _)) = &mut subject;
        let kept = notes.iter().flat_map(|notes| &notes.experience);
        experience.iter_mut().zip(kept).for_each(|(experience, &kept)| *experience = experience.max(kept));
        let (games, is_proven, prefers_tree) =
            notes.map_or((0, false, false), |it| (it.games, it.is_proven, it.prefers_tree));
        Self { subject, skill: Arc::new(skill), games, is_proven, prefers_tree }
    }

    /// The skill that these bytes give, if they can be read and it is better than the guess.
    pub fn skill_in(bytes: &[u8], meaning: Meaning, game: &Game, guessed: &Skill) -> Option<Skill> {
        let (skill, notes) = blank_or_read(bytes, meaning, game, guessed);
        notes.and_then(|notes| chosen(&skill, guessed, notes.is_proven, notes.prefers_tree))
    }

    /// The skill to play with, unless that is the guess.
    pub fn best(&self, guessed: &Skill) -> Option<Arc<Skill>> {
        chosen(&self.skill, guessed, self.is_proven, self.prefers_tree).map(Arc::new)
    }

    pub fn to_bytes(&self, meaning: Meaning) -> Vec<u8> {
        let (weights, experience) = match &self.subject {
            Subject::Values(values, _) => (values.model().weights.into_flattened(), values.experience.clone()),
            Subject::Habits(drill, _) => (drill.habits().weights, drill.experience.clone()),
            Subject::Odds(odds, _) => (odds.weights(), odds.experience.clone()),
        };
        let Self { games, is_proven, prefers_tree, .. } = *self;
        Notes { games, is_proven, prefers_tree, weights, experience }.to_bytes(meaning)
    }

    /// Plays some games on each thread, and meanwhile learns from those of the round before.
    pub fn study<'a>(&mut self, game: &Game, seed: u64, meter: &(dyn Fn() -> Meter<'a> + Sync)) {
        let (known, mut skill) = (&*self.skill, Skill::clone(&self.skill));
        self.games += match &mut self.subject {
            Subject::Values(values, samples) => {
                let learn = |samples: &[Sample]| {
                    values.learn(samples);
                    skill.model = Arc::new(values.model());
                };
                round(samples, seed, meter, learn, || {
                    let mut sparring = Sparring::new(game, known);
                    move |random: &mut Random, meter: &mut Meter, samples: &mut _| {
                        sparring.play(game, random, meter, samples)
                    }
                })
            }
            Subject::Habits(drill, lessons) => {
                let learn = |lessons: &[Lesson]| {
                    drill.learn(lessons);
                    skill.guide.iter_mut().for_each(|(_, habits)| *habits = Arc::new(drill.habits()));
                };
                round(lessons, seed, meter, learn, || {
                    |random: &mut Random, meter: &mut Meter, lessons: &mut _| {
                        known.guide.as_ref().is_some_and(|guide| habits::play(game, guide, random, meter, lessons))
                    }
                })
            }
            Subject::Odds(odds, examples) => {
                let (net, is_random) = (Arc::new(odds.net.clone()), !odds.net.was_guessed && self.games < RANDOM_GAMES);
                let learn = |examples: &[Example]| {
                    odds.learn(examples);
                    skill.net = Some(Arc::new(odds.net.clone()));
                };
                round(examples, seed, meter, learn, || {
                    let mut rehearsal = Rehearsal::new(game, &net, is_random);
                    move |random: &mut Random, meter: &mut Meter, examples: &mut _| {
                        rehearsal.play(game, random, meter, examples)
                    }
                })
            }
        };
        self.skill = Arc::new(skill);
    }
}

/// Replaces `found` by what new games give, and returns how many those were.
fn round<'a, T: Send + Sync, P: FnMut(&mut Random, &mut Meter, &mut Vec<T>) -> bool>(
    found: &mut Vec<T>,
    seed: u64,
    meter: &(dyn Fn() -> Meter<'a> + Sync),
    learn: impl FnOnce(&[T]) + Send,
    player: impl Fn() -> P + Sync,
) -> u64 {
    // There are more shares than threads, so that the one that learns takes fewer.
    const SHARES_A_THREAD: u64 = 4;
    let play = |share: u64| {
        let (mut play, mut meter, mut found, mut games) = (player(), meter(), Vec::new(), 0);
        let mut random = Random::stream(seed, share);
        while meter.work() < WORK_A_ROUND / SHARES_A_THREAD && play(&mut random, &mut meter, &mut found) {
            games += 1;
        }
        (games, found)
    };
    let shares = 0..SHARES_A_THREAD * rayon::current_num_threads() as u64;
    let ((), new): ((), Vec<(u64, Vec<T>)>) =
        rayon::join(|| learn(found), || shares.into_par_iter().map(play).collect());
    let games = new.iter().map(|&(games, _)| games).sum();
    *found = new.into_iter().flat_map(|(_, found)| found).collect();
    Random::new(seed).shuffle(found);
    games
}
