//! A close look at the games of one sample, which are played again for it.

mod scores;
mod usage;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::budget::Analysis;
use crate::engine::{Move, Outcome};
pub(crate) use scores::{HalfTime, Margins};
pub(crate) use usage::{PieceUse, SpotUse};

/// Only the first games of a sample are kept,
pub(super) const MOST_GAMES: u64 = 1_000;
/// and of those only the ones that end within so many moves, those of Chance included.
pub(super) const MOST_MOVES: usize = 20_000;

/// A finished game.
pub(super) struct Kept {
    pub moves: Vec<Move>,
    /// Its moves without those of Chance.
    pub length: u64,
    pub outcome: Outcome,
    /// The last seat that thought before half-time, and its prospects from 0 to 1.
    pub opinion: Option<(usize, f32)>,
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

/// `None` if no game was kept, or the analysis is stopped. They come by their numbers, so that the result does not depend on the threads.
pub(super) fn of(analysis: &Analysis, bot: &str, kept: &BTreeMap<u64, Kept>) -> Option<Study> {
    // Playing them again would keep someone waiting who has asked to stop.
    let games: Vec<&Kept> = kept.values().filter(|_| !analysis.stop.is_raised()).collect();
    let typical = typical(&games)?;
    let (margins, half_time) = scores::measure(analysis, &games);
    let (pieces, spots) = usage::measure(analysis.game, &games);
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
