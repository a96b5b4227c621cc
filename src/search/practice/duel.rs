//! Tells which of two skills is the better, by quick games between them.

use std::sync::Arc;

use rayon::prelude::*;
use web_time::Instant;

use crate::engine::{Game, Random, Verdict};
use crate::search::skill::Skill;
use crate::search::statistics::Score;
use crate::search::tree::Payoffs;
use crate::search::{Bot, BotSpec, Effort, Stop};

/// A game begins with so many random moves, and is a draw after so many more.
const RANDOM_MOVES: u64 = 4;
const LONGEST: usize = 400;
const LONGEST_WITH_DICE: usize = 4_000;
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
    /// That of the first skill, in sets of games in which it takes each seat once.
    pub fn score(&self, seed: u64) -> Score {
        let (threads, seats) = (rayon::current_num_threads() as u64, self.game.seats());
        let of_thread = |thread: u64| {
            let sets = (0..(MOST_GAMES / seats as u64).div_ceil(threads))
                .map(|set| Random::stream(seed, set * threads + thread).next());
            let play = |seed| (0..seats).map(|seat| self.play(seed, seat)).collect::<Option<Vec<_>>>();
            sets.map_while(play).flatten().collect::<Vec<_>>()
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

    /// One game, with the first skill on the side of this seat. `None` if it was not finished in time.
    pub fn play(&self, seed: u64, seat: usize) -> Option<Score> {
        let (game, mut state, mut random) = (self.game, self.game.start(), Random::new(seed));
        state.play_out(&mut random, RANDOM_MOVES);
        let payoffs = Payoffs::of(game);
        let enter = |other: usize| {
            let skill = Some(Arc::clone(self.skills[usize::from(!payoffs.are_allies(seat, other))]));
            let mut bot = Bot::from_spec(BotSpec::Steady(self.work), random.next()).skilled(game, skill);
            bot.stop_on(self.stop.clone());
            bot
        };
        let mut bots: Vec<Bot> = (0..game.seats()).map(enter).collect();
        let is_open = || !self.stop.is_raised() && self.until.is_none_or(|until| Instant::now() < until);
        for _ in 0..if payoffs.has_luck { LONGEST_WITH_DICE } else { LONGEST } {
            let Some(next) = state.seat().filter(|_| is_open()) else { break };
            if payoffs.is_random(next) {
                state.apply(random.pick(&state.legal_moves())?);
                continue;
            }
            let time = self.until.map(|until| until.saturating_duration_since(Instant::now()));
            let effort = bots[next].effort(game).map(|effort| Effort { time, ..effort });
            state.apply(bots[next].think(&state.view(next), effort, &mut |_| {})?.best);
        }
        let verdict = |seat| state.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict(seat));
        is_open().then(|| Score::of(verdict(seat), payoffs.rivals_of(seat).map(verdict)))
    }
}
