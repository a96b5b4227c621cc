//! The result of an analysis. Its serialised form is what `analyze --json` prints.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Study;
use crate::engine::{Game, Verdict};
use crate::language::english::ordinal_word;

/// What [`analyze`](super::analyze) found out. Serialising it gives all the figures, under the names that
/// `redscience analyze --json` uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    #[serde(flatten)]
    pub(crate) main: Sample,
    /// Games between thinking bots, unless the game is too slow for them.
    pub(crate) self_play: Option<Sample>,
    /// The seats without that of Chaos.
    #[serde(default)]
    pub(crate) players: usize,
    /// Of self-play, or else of the main sample.
    #[serde(default)]
    pub(crate) study: Option<Study>,
    pub(crate) unused_rules: Vec<EndingCount>,
    pub(crate) first_moves: Vec<FirstMove>,
    pub(crate) ladder: Vec<Rung>,
    pub(crate) value: Option<String>,
    #[serde(default)]
    pub(crate) expected: Option<f64>,
    #[serde(default)]
    pub(crate) luck: Option<Luck>,
    pub(crate) findings: Vec<String>,
    pub(crate) seed: u64,
    pub(crate) interrupted: bool,
}

/// Games with one bot in every seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub games: u64,
    pub wins: Vec<u64>,
    pub draws: u64,
    pub mean_length: f64,
    pub mean_branching: f64,
    /// The keys are line numbers.
    pub endings: BTreeMap<String, u64>,
    pub bot: String,
    pub win_intervals: Vec<[f64; 2]>,
    pub draw_interval: [f64; 2],
    /// By seat, the mean under `Played for`.
    #[serde(default)]
    pub scores: Option<Vec<f64>>,
    #[serde(default)]
    pub score_errors: Option<Vec<f64>>,
    /// The games that were too long to finish. They count as draws.
    pub unfinished: u64,
    pub lengths: Vec<Bin>,
    pub ending_rules: Vec<EndingCount>,
    pub stalemates: Vec<EndingCount>,
}

/// The games of `from` to `to` moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bin {
    pub from: u64,
    pub to: u64,
    pub games: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EndingCount {
    /// 0 for what holds without a rule.
    pub line: usize,
    pub text: String,
    pub games: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FirstMove {
    #[serde(rename = "move")]
    pub notation: String,
    pub games: u64,
    pub score: f64,
    pub interval: [f64; 2],
    pub value: Option<String>,
    /// The move of which this one is a mirror image, and whose figures it has.
    #[serde(default)]
    pub same_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rung {
    pub bot: String,
    pub against: String,
    pub games: u64,
    pub score: f64,
    pub interval: [f64; 2],
    pub elo: i64,
    pub elo_error: i64,
}

/// The share of the games that luck decides, between a bot that thinks and random play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Luck {
    pub share: f64,
    pub interval: [f64; 2],
    /// There is none where nobody has a choice.
    pub bot: Option<String>,
    pub games: u64,
}

impl Report {
    /// How many games the main sample has.
    pub fn games(&self) -> u64 {
        self.main.games
    }

    /// How many of them each seat won, that of Chaos included.
    pub fn wins(&self) -> &[u64] {
        &self.main.wins
    }

    /// How many of them were drawn.
    pub fn draws(&self) -> u64 {
        self.main.draws
    }

    /// Their mean number of moves, those of Chance aside.
    pub fn mean_length(&self) -> f64 {
        self.main.mean_length
    }

    /// The mean number of legal moves in their positions.
    pub fn mean_branching(&self) -> f64 {
        self.main.mean_branching
    }

    /// How many of them were ended by the rules on each line. Line 0 stands for draws that no rule gave.
    pub fn endings(&self) -> BTreeMap<usize, u64> {
        self.main.endings.iter().filter_map(|(line, &games)| Some((line.parse().ok()?, games))).collect()
    }

    /// The first moves in their notation, the best first. Each has its score in random play, from 0 to 1.
    pub fn first_moves(&self) -> impl Iterator<Item = (&str, f64)> {
        self.first_moves.iter().map(|first_move| (&*first_move.notation, first_move.score))
    }

    /// Ever stronger bots, each with its score against the one before it, from 0 to 1. The first played `random`.
    pub fn ladder(&self) -> impl Iterator<Item = (&str, f64)> {
        self.ladder.iter().map(|rung| (&*rung.bot, rung.score))
    }

    /// The result of perfect play for the seat that moves first, if the solver found it quickly.
    pub fn value(&self) -> Option<Verdict> {
        [Verdict::Win, Verdict::Loss, Verdict::Draw]
            .into_iter()
            .find(|verdict| self.value.as_deref() == Some(verdict.as_str()))
    }

    /// In a game of chance or secrets, what the first seat can [expect](crate::Solution::expected), if the solver found it quickly.
    pub fn expected(&self) -> Option<f64> {
        self.expected
    }

    /// In a game of chance, how much of it is luck: 0 if a bot that thinks never loses to random play, and 1 if
    /// it loses as often as random play does.
    pub fn luck(&self) -> Option<f64> {
        self.luck.as_ref().map(|luck| luck.share)
    }

    /// What the numbers say, in plain sentences.
    pub fn findings(&self) -> &[String] {
        &self.findings
    }

    /// The seed that was given or drawn.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// One first move for all its mirror images, the best first.
    pub(crate) fn distinct_first_moves(&self) -> impl DoubleEndedIterator<Item = &FirstMove> + Clone {
        self.first_moves.iter().filter(|first_move| first_move.same_as.is_none())
    }

    /// The distinct first moves that cannot be told from the best, and those that cannot be told from the worst. There
    /// are none if luck alone could have put those two so far apart.
    pub(crate) fn best_and_worst(&self) -> Option<[Vec<&FirstMove>; 2]> {
        let moves = self.distinct_first_moves();
        let (best, worst) = (moves.clone().next()?, moves.clone().next_back()?);
        let width = |first_move: &FirstMove| first_move.interval[1] - first_move.interval[0];
        let (gap, deviation) = (best.score - worst.score, (width(best) + width(worst)) / 8.0);
        // The range within which so many equal moves stay 19 times in 20.
        let luck = deviation * (3.0 + 0.5 * f64::from(moves.clone().count().ilog2()));
        let near =
            |end: &FirstMove, other: &FirstMove| (end.score - other.score).abs() < (3.0 * deviation).min(gap / 4.0);
        (gap > luck).then(|| {
            [
                moves.clone().filter(|other| near(best, other)).collect(),
                moves.rev().filter(|other| near(worst, other)).collect(),
            ]
        })
    }
}

/// `the first player`, or `Chaos`.
pub(crate) fn seat_name(game: &Game, seat: usize) -> String {
    if game.chaos_seat() == Some(seat) { "Chaos".to_owned() } else { format!("the {} player", ordinal_word(seat)) }
}
