//! Many games that are stepped together, each with its row of the arrays that an agent reads.

use std::hint::black_box;

use super::{Encoding, NoAction, Placing, Scratch};
use crate::engine::{Move, Random, State, Verdict};

/// So many games go through each part of a step together. Their waits for memory then overlap, and they stay in the cache.
const GROUP: usize = 16;

/// One game after another, with its own stream of luck.
pub(crate) struct Episode {
    state: State,
    pub random: Random,
    has_luck: bool,
    /// The seat to move, if the game is not over.
    seat: Option<usize>,
    /// The legal moves, where they need no list.
    placing: Option<Placing>,
    /// Otherwise they are these, with the action of each. A game that luck has decided at once has only the idle action.
    legal: Vec<Move>,
    actions: Vec<u32>,
    /// The one that is to be made.
    chosen: Move,
}

impl Episode {
    /// It has no legal action until it is [started](Share::advance).
    pub fn new(start: &State) -> Self {
        let (state, random, has_luck) = (start.clone(), Random::new(0), start.game().has_luck());
        Self {
            state,
            random,
            has_luck,
            seat: None,
            placing: None,
            legal: Vec::new(),
            actions: Vec::new(),
            chosen: Move::PASS,
        }
    }

    pub fn has_started(&self) -> bool {
        self.placing.is_some() || !self.actions.is_empty()
    }

    /// Takes this action for the next step, if it is legal, and says whether it is.
    #[inline]
    pub fn choose(&mut self, encoding: &Encoding, action: u32) -> bool {
        if let Some(Placing { first, spots }) = self.placing {
            let fitting = encoding.landings[first.piece_and_color()].get(action as usize).map_or(0, |it| it & spots);
            self.chosen = first.placed_on(fitting.trailing_zeros() as usize);
            return fitting != 0;
        }
        // Stopping at the first that fits would be a branch that the processor cannot foresee.
        let place = (1..)
            .zip(&self.actions)
            .fold(0, |found, (place, &legal)| found | if legal == action { place } else { 0u32 });
        self.legal.get(place.wrapping_sub(1) as usize).inspect(|&&legal| self.chosen = legal).is_some()
    }

    fn restart(&mut self, start: &State) {
        self.state.clone_from(start);
        self.let_luck_move();
    }

    #[inline(always)]
    fn let_luck_move(&mut self) {
        while self.has_luck && self.state.awaits_luck() {
            self.state.list_moves(&mut self.legal);
            // The order of a list depends on the build of the engine, and a seed has to repeat on any machine.
            self.legal.sort_unstable();
            self.state.apply(self.legal[self.random.below(self.legal.len())]);
        }
        self.seat = self.state.seat();
    }

    /// Makes the chosen move, and says whether the game is then over.
    #[inline]
    fn step(&mut self) -> bool {
        if self.seat.is_some() {
            self.state.apply(self.chosen);
            self.let_luck_move();
        }
        self.seat.is_none()
    }

    fn reward(&self, seat: usize) -> f32 {
        let by_verdict = || match self.state.outcome().map(|outcome| outcome.verdict(seat)) {
            Some(Verdict::Win) => 1.0,
            Some(Verdict::Loss) => -1.0,
            Some(Verdict::Draw) | None => 0.0,
        };
        self.state.stake_of(seat).map_or_else(by_verdict, |score| score as f32)
    }

    /// Finds the legal actions, and fills `mask` with them.
    #[inline]
    fn list(&mut self, encoding: &Encoding, mask: &mut [u8]) -> Result<(), NoAction> {
        self.placing = encoding.placing(&self.state);
        if let Some(Placing { first, spots }) = self.placing {
            let landings = &encoding.landings[first.piece_and_color()];
            mask.iter_mut().zip(landings).for_each(|(flag, landing)| *flag = (landing & spots != 0).into());
            return Ok(());
        }
        mask.fill(0);
        self.state.list_moves(&mut self.legal);
        if self.seat.is_none() {
            self.legal.push(encoding.moves()[encoding.idle_action()]);
        }
        self.actions.resize(self.legal.len(), 0);
        for (&legal, action) in self.legal.iter().zip(&mut self.actions) {
            *action = encoding.action(legal)? as u32;
        }
        // A read may have to wait until the place of each earlier write is known, so four are read before any is written.
        for some in self.actions.chunks(4) {
            let four: [u32; 4] = std::array::from_fn(|index| some[index.min(some.len() - 1)]);
            four.into_iter().for_each(|action| mask[action as usize] = 1);
        }
        Ok(())
    }
}

/// Some of the games, with their rows of each array.
pub(crate) struct Share<'a> {
    pub episodes: &'a mut [Episode],
    pub observations: &'a mut [f32],
    pub masks: &'a mut [u8],
    pub seats: &'a mut [i64],
    pub rewards: &'a mut [f32],
    pub done: &'a mut [u8],
}

impl Share<'_> {
    /// Splits it into shares of so many games.
    pub fn split(mut self, games: usize, encoding: &Encoding) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let count = Some(games.min(self.episodes.len())).filter(|&count| count > 0)?;
            Some(Self {
                episodes: take(&mut self.episodes, count),
                observations: take(&mut self.observations, count * encoding.size()),
                masks: take(&mut self.masks, count * encoding.moves().len()),
                seats: take(&mut self.seats, count),
                rewards: take(&mut self.rewards, count * encoding.agents()),
                done: take(&mut self.done, count),
            })
        })
    }

    /// Makes each game's chosen move, or with `anew` starts it again, and fills in its rows.
    pub fn advance(self, encoding: &Encoding, start: &State, anew: bool) -> Result<(), NoAction> {
        let mut scratch = Scratch::default();
        for mut group in self.split(GROUP, encoding) {
            group.play(encoding, start, anew);

            for (episode, mask) in group.episodes.iter_mut().zip(group.masks.chunks_exact_mut(encoding.moves().len())) {
                episode.list(encoding, mask)?;
            }
            for (episode, out) in group.episodes.iter().zip(group.observations.chunks_exact_mut(encoding.size())) {
                // Without a ban on boards, an observation asks only whether there is a move.
                let legal = episode.placing.as_ref().map_or(&episode.legal[..], |it| std::slice::from_ref(&it.first));
                encoding.observe(&episode.state, episode.seat.unwrap_or(0), legal, &mut scratch, out);
            }
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, encoding: &Encoding, start: &State, anew: bool) {
        let agents = encoding.agents();
        // These reads overlap, and the moves then find their positions in the cache.
        self.episodes.iter().for_each(|it| _ = black_box((it.state.phase_index(), it.state.reserve(0, 0))));
        self.rewards.fill(0.0);
        for (index, episode) in self.episodes.iter_mut().enumerate() {
            let is_done = !anew && episode.step();
            if is_done {
                (0..agents).for_each(|seat| self.rewards[index * agents + seat] = episode.reward(seat));
            }
            if is_done || anew {
                episode.restart(start);
            }
            (self.seats[index], self.done[index]) = (episode.seat.unwrap_or(0) as i64 + 1, is_done.into());
        }
    }
}

fn take<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("each array has a row for each game")
}
