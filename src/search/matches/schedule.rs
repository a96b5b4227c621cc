//! Who meets whom, in which seats and from which opening.

use crate::engine::{Game, Move};
use crate::search::tree::Payoffs;

const MOST_ENTRANTS: usize = 64;
const MOST_TABLES: usize = 5_000;

pub(crate) struct Schedule {
    pub entrants: usize,
    /// Every choice of as many entrants as there are seats.
    tables: Vec<Vec<usize>>,
    /// There is at least one, which may have no move.
    openings: Vec<Vec<Move>>,
    games_a_table: u64,
}

impl Schedule {
    /// Each table plays `games`. By default that is `usual`, rounded up so that each opening is played in each rotation.
    pub fn new(
        game: &Game,
        entrants: usize,
        mut openings: Vec<Vec<Move>>,
        games: Option<u64>,
        usual: u64,
    ) -> Result<Self, String> {
        let seats = Payoffs::of(game).player_count();
        if entrants < seats {
            return Err(format!("{} needs a bot for each player, {seats} in all, not {entrants}", game.title()));
        }
        if entrants > MOST_ENTRANTS {
            return Err(format!("a league has at most {MOST_ENTRANTS} bots, not {entrants}"));
        }
        let mut tables = vec![Vec::new()];
        for seats_left in (0..seats).rev() {
            let longer = |table: &Vec<usize>| {
                let next = table.last().map_or(0, |last| last + 1)..entrants - seats_left;
                next.map(|entrant| [&table[..], &[entrant]].concat()).collect::<Vec<_>>()
            };
            tables = tables.iter().flat_map(longer).collect();
            if tables.len() > MOST_TABLES {
                return Err(format!(
                    "{entrants} bots make more than {MOST_TABLES} tables of {seats}, which is the limit"
                ));
            }
        }
        if openings.is_empty() {
            openings.push(Vec::new());
        }
        let games_a_table = games.unwrap_or(usual.next_multiple_of((seats * openings.len()) as u64));
        Ok(Self { entrants, tables, openings, games_a_table })
    }

    /// How many games it has in all.
    pub fn games(&self) -> u64 {
        self.games_a_table.saturating_mul(self.tables.len() as u64)
    }

    /// The entrants of a game by seat, and its opening. The tables take turns, so that a match that is cut short is even.
    pub(super) fn game(&self, index: u64) -> (Vec<usize>, &[Move]) {
        let tables = self.tables.len() as u64;
        let (mut entrants, round) = (self.tables[(index % tables) as usize].clone(), index / tables);
        let seats = entrants.len() as u64;
        entrants.rotate_left((round % seats) as usize);
        (entrants, &self.openings[(round / seats % self.openings.len() as u64) as usize])
    }
}
