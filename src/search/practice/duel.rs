//! Tells which of two skills is the better, by quick games between them.

use std::sync::Arc;

use rayon::prelude::*;
use web_time::Instant;

use crate::engine::{Game, Random, Verdict};
use crate::search::skill::Skill;
use crate::search::statistics::Score;
use crate::search::{Bot, BotSpec, Effort, Stop};

/// A game begins with so many random moves, and is a draw after so many more.
const RANDOM_MOVES: u64 = 4;
const LONGEST: usize = 400;
const MOST_GAMES: u64 = 2_000;

pub(super) struct Duel<'a> {
    pub game: &'a Game,
    pub skills: [&'a Arc<Skill>; 2],
    /// For each move.
    pub work: u64,
    pub until: Option<Instant>,
    pub stop: &'a Stop,
}

impl Duel<'_> {
    /// That of the first skill, in pairs of games with the seats exchanged.
    pub fn score(&self, seed: u64) -> Score {
        let threads = rayon::current_num_threads() as u64;
        let of_thread = |thread: u64| {
            let pairs = (0..(MOST_GAMES / 2).div_ceil(threads))
                .map(|pair| Random::stream(seed, pair * threads + thread).next());
            pairs.map_while(|seed| Some([self.play(seed, 0)?, self.play(seed, 1)?])).flatten().collect::<Vec<_>>()
        };
        let mut score = Score::default();
        (0..threads)
            .into_par_iter()
            .flat_map_iter(of_thread)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|more| score += more);
        score
    }

    /// One game, with the first skill in this seat. `None` if it was not finished in time.
    pub fn play(&self, seed: u64, seat: usize) -> Option<Score> {
        let (game, mut state, mut random) = (self.game, self.game.start(), Random::new(seed));
        state.play_out(&mut random, RANDOM_MOVES);
        let mut bots = [seat, seat ^ 1].map(|whose| {
            let skill = Some(Arc::clone(self.skills[whose]));
            let mut bot = Bot::from_spec(BotSpec::Steady(self.work), random.next()).skilled(game, skill);
            bot.stop_on(self.stop.clone());
            bot
        });
        let is_open = || !self.stop.is_raised() && self.until.is_none_or(|until| Instant::now() < until);
        for _ in 0..LONGEST {
            let Some(next) = state.seat().filter(|_| is_open()) else { break };
            let time = self.until.map(|until| until.saturating_duration_since(Instant::now()));
            let effort = bots[next].effort(game).map(|effort| Effort { time, ..effort });
            state.apply(bots[next].think(&state.view(next), effort, &mut |_| {})?.best);
        }
        let verdict = |seat| state.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict(seat));
        is_open().then(|| Score::of(verdict(seat), [verdict(seat ^ 1)]))
    }
}
