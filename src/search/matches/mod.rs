//! Many games between players who take the seats in rotation. If there are more players than seats, all meet all.

mod schedule;
mod standings;

use rayon::prelude::*;

use super::Stop;
use crate::engine::{Game, Move, Outcome, Random, View};
pub(crate) use schedule::Schedule;
pub(crate) use standings::{Meeting, Standings};

/// A player of one game of a match.
pub(crate) trait Contestant {
    /// A legal move in the position that `moves` have led to, or the reason why the player loses the game.
    fn choose(&mut self, view: &View, moves: &[Move]) -> Result<Move, String>;
}

/// One game of a match.
pub(crate) struct Bout {
    /// Counted from 0.
    pub index: u64,
    /// By seat, the places of its players in the list.
    pub entrants: Vec<usize>,
    pub moves: Vec<Move>,
    /// How many of them were given.
    pub opening: usize,
    pub outcome: Outcome,
    /// By seat, under `Played for`.
    pub scores: Option<Vec<f64>>,
    /// The seat that has lost by giving no legal move, and why.
    pub forfeit: Option<(usize, String)>,
    /// Whether it was too long to finish, and so is a draw.
    pub is_unfinished: bool,
}

pub(crate) struct Match<'a, C> {
    pub game: &'a Game,
    pub schedule: &'a Schedule,
    pub seed: u64,
    /// A game that is still going after so many moves counts as a draw.
    pub move_limit: u64,
    /// Once it is raised, unfinished games are left out.
    pub stop: &'a Stop,
    /// Makes the player at a place in the list, from a seed.
    pub enter: &'a (dyn Fn(usize, u64) -> C + Sync),
    /// Hears of each finished game. They are begun in order, and may end in another.
    pub announce: &'a (dyn Fn(&Bout) + Sync),
}

impl<C: Contestant> Match<'_, C> {
    /// Plays on the current thread pool. Each game has its own seed and players, so the pool's size changes nothing.
    pub fn play(&self) -> Standings {
        let empty = || Standings::new(self.game, self.schedule);
        let indices = (0..self.schedule.games()).take_while(|_| !self.stop.is_raised()).par_bridge();
        let bouts = indices.filter_map(|index| self.play_one(index)).inspect(|bout| (self.announce)(bout));
        bouts.fold(empty, Standings::with).reduce(empty, Standings::joined)
    }

    fn play_one(&self, index: u64) -> Option<Bout> {
        let ((entrants, opening), mut random) = (self.schedule.game(index), Random::stream(self.seed, index));
        let mut players: Vec<C> = entrants.iter().map(|&entrant| (self.enter)(entrant, random.next())).collect();
        let (mut state, mut moves, mut forfeit) = (self.game.start(), opening.to_vec(), None);
        opening.iter().for_each(|&given| state.apply(given));
        let (mut is_unfinished, hides_cards) = (false, self.game.deck().is_some() && self.game.has_secrets());
        let outcome = loop {
            let Some(seat) = state.seat() else { break state.outcome()? };
            if moves.len() as u64 >= self.move_limit {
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
                    forfeit = Some((seat, reason));
                    break state.outcome_without(seat);
                }
            }
        };
        let (opening, scores) = (opening.len(), state.scores());
        Some(Bout { index, entrants, moves, opening, outcome, scores, forfeit, is_unfinished })
    }
}
