//! Many games between the same players, who take the seats in rotation.

use std::ops::AddAssign;

use rayon::prelude::*;

use super::Stop;
use super::statistics::{Score, Takings};
use super::tree::Payoffs;
use crate::engine::{Game, Move, Outcome, Random, Verdict, View};
use crate::rules::MAX_SEATS;

/// A player of one game of a match.
pub(crate) trait Contestant {
    /// A legal move in the position that `moves` have led to, or the reason why the player loses the game.
    fn choose(&mut self, view: &View, moves: &[Move]) -> Result<Move, String>;
}

/// A game that a player has lost by giving no legal move.
pub(crate) struct Forfeit {
    /// The player's place in the list.
    pub entrant: usize,
    pub reason: String,
}

/// How one player did.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub wins: u64,
    pub losses: u64,
    pub forfeits: u64,
    /// Against the players of the other sides.
    pub score: Score,
    pub takings: Takings,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standings {
    pub games: u64,
    pub draws: u64,
    /// The draws that are games which were too long to finish.
    pub unfinished: u64,
    /// By place in the list.
    pub entrants: [Standing; MAX_SEATS],
}

impl AddAssign for Standings {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        for (standing, more) in self.entrants.iter_mut().zip(other.entrants) {
            standing.wins += more.wins;
            standing.losses += more.losses;
            standing.forfeits += more.forfeits;
            standing.score += more.score;
            standing.takings += more.takings;
        }
    }
}

/// A match with one entrant for each seat but that of Chaos.
pub(crate) struct Match<'a, C> {
    pub game: &'a Game,
    pub seed: u64,
    /// A game that is still going after so many moves counts as a draw.
    pub move_limit: u64,
    /// Once it is raised, unfinished games are left out.
    pub stop: &'a Stop,
    /// Makes the player at a place in the list, from a seed.
    pub enter: &'a (dyn Fn(usize, u64) -> C + Sync),
    /// Hears of each finished game, by its index.
    pub announce: &'a (dyn Fn(u64, Option<&Forfeit>) + Sync),
}

impl<C: Contestant> Match<'_, C> {
    /// Plays on the current thread pool. Each game has its own seed and players, so the pool's size changes nothing.
    pub fn play(&self, games: u64) -> Standings {
        let indices = (0..games).into_par_iter().take_any_while(|_| !self.stop.is_raised());
        indices.filter_map(|index| self.play_one(index)).reduce(Standings::default, |mut all, more| {
            all += more;
            all
        })
    }

    fn play_one(&self, index: u64) -> Option<Standings> {
        let (payoffs, mut random) = (Payoffs::of(self.game), Random::stream(self.seed, index));
        let count = payoffs.player_count();
        let entrant_at = |seat: usize| (seat + (index % count as u64) as usize) % count;
        let mut players: Vec<C> = (0..count).map(|seat| (self.enter)(entrant_at(seat), random.next())).collect();
        let (mut state, mut moves, mut forfeit) = (self.game.start(), Vec::new(), None);
        let (mut is_unfinished, hides_cards) = (false, self.game.deck().is_some() && self.game.has_secrets());
        let outcome = loop {
            let Some(seat) = state.seat() else { break state.outcome()? };
            if moves.len() as u64 == self.move_limit {
                is_unfinished = true;
                break Outcome::draw(self.game.seats());
            }
            let answer = match players.get_mut(seat) {
                // A view of hidden cards costs as much as the game is long.
                Some(player) if !hides_cards || state.legal_moves().len() > 1 => {
                    player.choose(&state.view(seat), &moves)
                }
                _ => Ok(random.pick(&state.legal_moves())?),
            };
            match answer {
                _ if self.stop.is_raised() => return None,
                Ok(chosen) => {
                    state.apply(chosen);
                    moves.push(chosen);
                }
                Err(reason) => {
                    forfeit = Some(Forfeit { entrant: entrant_at(seat), reason });
                    break state.outcome_without(seat);
                }
            }
        };
        (self.announce)(index, forfeit.as_ref());

        let (draws, unfinished) = (outcome.is_draw().into(), is_unfinished.into());
        let mut standings = Standings { games: 1, draws, unfinished, ..Standings::default() };
        for seat in 0..count {
            standings.entrants[entrant_at(seat)] = Standing {
                takings: Takings::of(state.stake_of(seat)),
                wins: (outcome.verdict(seat) == Verdict::Win).into(),
                losses: (outcome.verdict(seat) == Verdict::Loss).into(),
                forfeits: forfeit.as_ref().is_some_and(|forfeit| forfeit.entrant == entrant_at(seat)).into(),
                score: Score::of(outcome.verdict(seat), payoffs.rivals_of(seat).map(|rival| outcome.verdict(rival))),
            };
        }
        Some(standings)
    }
}
