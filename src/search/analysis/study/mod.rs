//! A close look at the games of one sample, which are played again for it.

mod scores;
mod usage;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::budget::Analysis;
use crate::engine::{Game, Move, Outcome, State};
use crate::rules::StatementId;
use scores::{HalfTime, Margins, Scoreboard};
use usage::{PieceUse, SpotUse, Usage};

/// Only the first games of a sample are kept,
pub(super) const MOST_GAMES: u64 = 1_000;
/// and of those only the ones that end within so many moves, those of Chance included.
const MOST_MOVES: usize = 20_000;

/// What is noted of a game while it is played.
#[derive(Default)]
pub(super) struct Notes {
    moves: Vec<Move>,
    /// Each thought of a bot: after how many moves without those of Chance, its seat, and its prospects.
    opinions: Vec<(u64, usize, f32)>,
}

/// A finished game.
pub(super) struct Kept {
    moves: Vec<Move>,
    /// Its moves without those of Chance.
    length: u64,
    outcome: Outcome,
    deciding_rule: Option<StatementId>,
    /// The last seat that thought before half-time, and its prospects from 0 to 1.
    opinion: Option<(usize, f32)>,
}

impl Notes {
    pub fn add_move(&mut self, made: Move) {
        if self.moves.len() <= MOST_MOVES {
            self.moves.push(made);
        }
    }

    pub fn add_opinion(&mut self, after_moves: u64, seat: usize, prospects: f32) {
        self.opinions.push((after_moves, seat, prospects));
    }

    /// `None` if the game is unfinished or too long.
    pub fn kept(self, length: u64, end: &State) -> Option<Kept> {
        let outcome = end.outcome().filter(|_| self.moves.len() <= MOST_MOVES)?;
        let opinion =
            self.opinions.iter().rfind(|(made, ..)| *made <= length / 2).map(|&(_, seat, value)| (seat, value));
        Some(Kept { moves: self.moves, length, outcome, deciding_rule: end.deciding_rule(), opinion })
    }
}

impl Kept {
    /// Plays it again for `usage`. Gives the position at half-time, after any moves of Chance, and the last one.
    fn replay(&self, game: &Game, usage: &mut Usage) -> [State; 2] {
        let (mut state, mut half_time, mut length) = (game.start(), None, 0);
        for &made in &self.moves {
            if !state.awaits_chance() {
                if length == self.length / 2 {
                    half_time = Some(state.clone());
                }
                length += 1;
            }
            usage.apply(&mut state, made);
        }
        [half_time.unwrap_or_else(|| state.clone()), state]
    }
}

/// What goes on within the games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    pub bot: String,
    pub games: u64,
    pub margins: Option<Margins>,
    pub half_time: Option<HalfTime>,
    pub pieces: Vec<PieceUse>,
    pub spots: Vec<SpotUse>,
    pub typical_game: TypicalGame,
}

/// Of the games with the commonest outcome, the one of middle length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TypicalGame {
    pub moves: Vec<String>,
    /// By seat.
    pub outcome: Vec<String>,
}

/// `None` if no game was kept, or the analysis is stopped. The games come by their numbers, so that the result does not
/// depend on the threads.
pub(super) fn of(analysis: &Analysis, bot: &str, kept: &BTreeMap<u64, Kept>) -> Option<Study> {
    // Playing them again would keep someone waiting who has asked to stop.
    let games: Vec<&Kept> = kept.values().filter(|_| !analysis.stop.is_raised()).collect();
    let typical = typical(&games)?;
    let (mut scoreboard, mut usage) = (Scoreboard::new(analysis, &games), Usage::new(analysis.game));
    for kept in &games {
        scoreboard.add(&kept.replay(analysis.game, &mut usage));
    }
    let (margins, half_time) = scoreboard.summary(&games);
    let (pieces, spots) = usage.summary(games.len() as u64);
    let typical_game = TypicalGame {
        moves: typical.moves.iter().map(|&made| analysis.game.notation(made)).collect(),
        outcome: typical.outcome.verdicts().map(|verdict| verdict.to_string()).collect(),
    };
    Some(Study { bot: bot.to_owned(), games: games.len() as u64, margins, half_time, pieces, spots, typical_game })
}

fn typical<'a>(games: &[&'a Kept]) -> Option<&'a Kept> {
    let mut by_outcome: BTreeMap<Vec<&str>, Vec<&Kept>> = BTreeMap::new();
    for &game in games {
        by_outcome.entry(game.outcome.verdicts().map(|verdict| verdict.as_str()).collect()).or_default().push(game);
    }
    let mut commonest = by_outcome.into_values().max_by_key(Vec::len)?;
    commonest.sort_by_key(|game| game.length);
    Some(commonest[commonest.len() / 2])
}
