//! What the solver answers.

use std::ops::RangeInclusive;

use super::Decision;
use super::tree::Value;
use crate::engine::{Move, Verdict};

/// What [`solve`](super::solve) found out about a position, for the seat to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub(super) range: RangeInclusive<Value>,
    pub(super) best: Option<Move>,
    pub(super) distance: Option<u32>,
    pub(super) values: Vec<(Move, Option<Verdict>)>,
    pub(super) positions: u64,
    pub(super) limit: Option<Limit>,
    pub(super) expected: Option<f64>,
    pub(super) expected_after: Vec<(Move, f64)>,
    pub(super) exploitability: Option<f64>,
    pub(super) strategy: Vec<Decision>,
}

// Its numbers are all finite.
impl Eq for Solution {}

impl Solution {
    pub(super) fn unknown(positions: u64) -> Self {
        Self {
            range: Value::Loss..=Value::Win,
            best: None,
            distance: None,
            values: Vec::new(),
            positions,
            limit: None,
            expected: None,
            expected_after: Vec::new(),
            exploitability: None,
            strategy: Vec::new(),
        }
    }

    /// The best result that the seat can force, or `None` if a limit left it unknown or the game has chance or secrets.
    pub fn value(&self) -> Option<Verdict> {
        Value::verdict_of(&self.range)
    }

    /// A move that keeps the value, if that is known. Where there is a [`distance`](Self::distance), it is the
    /// quickest win or the slowest loss.
    pub fn best(&self) -> Option<Move> {
        self.best
    }

    /// How many moves of all seats a won or lost game lasts, if the winner hurries and the loser holds out. It is
    /// `None` where working that out would take much longer than finding the value did.
    pub fn distance(&self) -> Option<u32> {
        self.distance
    }

    /// With [`all_moves`](super::SolveOptions::all_moves), each legal move and its value for the seat that makes it.
    /// A game of chance has [`expected_after`](Self::expected_after) instead.
    pub fn values(&self) -> &[(Move, Option<Verdict>)] {
        &self.values
    }

    /// In a game of chance, what the *first* seat can expect, to six decimals: its chance of a win with a draw counting
    /// half, or under `Played for` its score. The other plays to make it less, and the default limit on turns is ignored.
    /// In a game of secrets it is the same, to within the [`exploitability`](Self::exploitability).
    ///
    /// ```
    /// use redscience::{Game, SolveOptions, solve};
    ///
    /// let game = Game::parse("Each turn starts with a roll of 1 coin; After rolling 1, the player wins")?;
    /// assert_eq!(solve(&game.start(), &SolveOptions::new())?.expected(), Some(0.666667));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expected(&self) -> Option<f64> {
        self.expected
    }

    /// With [`all_moves`](super::SolveOptions::all_moves), the same after each legal move that has such a value.
    pub fn expected_after(&self) -> &[(Move, f64)] {
        &self.expected_after
    }

    /// In a game of secrets, how far the strategies that were found are from an equilibrium: what a player who knew the
    /// other's strategy could gain over the value of the game, in the mean of the two seats.
    ///
    /// ```
    /// use redscience::{Game, SolveOptions, solve};
    ///
    /// let solution = solve(&Game::bundled("kuhn-poker").unwrap().start(), &SolveOptions::new())?;
    /// assert!((solution.expected().unwrap() + 1.0 / 18.0).abs() < 1e-4 && solution.exploitability() < Some(1e-4));
    /// # Ok::<(), redscience::Unsolvable>(())
    /// ```
    pub fn exploitability(&self) -> Option<f64> {
        self.exploitability
    }

    /// Those strategies. If they have over 40 decisions, they are listed only with
    /// [`all_moves`](super::SolveOptions::all_moves), and not at a limit.
    pub fn strategy(&self) -> &[Decision] {
        &self.strategy
    }

    /// How many positions were looked at.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The worst and the best that the value can still be.
    pub(crate) fn bounds(&self) -> (Verdict, Verdict) {
        (self.range.start().verdict(), self.range.end().verdict())
    }

    /// What left a value unknown.
    pub(crate) fn limit(&self) -> Option<Limit> {
        self.limit
    }
}

/// Why the solver gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Time,
    Nodes,
    /// The lines of play are too long to hold.
    Memory,
    Stopped,
}

/// Why a position has no value to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// The game has this many players.
    #[error("the game has {0} players, and with more than two the result depends on who sides with whom")]
    TooManyPlayers(usize),
    /// Nobody but Chaos plays.
    #[error("Chaos moves at random, so the result is a matter of chance")]
    Chance,
    /// Pieces are cloaked, or rules act on simultaneous moves.
    #[error("the game has hidden pieces, or rules that act on simultaneous moves, and the solver takes neither")]
    Secrets,
    /// No seat is to move.
    #[error("the game is already over")]
    Over,
    /// The positions of a game of chance do not fit within the limit on memory.
    #[error("a game of chance needs all its positions at once, and they do not fit in memory")]
    TooLarge,
    /// In a game of chance, the result depends on play that never ends, and the rules give that no one value.
    #[error("play can go on for ever, and the result depends on what that is worth")]
    Endless,
    /// A game of secrets cannot be listed within the limit on memory.
    #[error("a game of secrets needs a list of all the ways to deal and play it, and there are too many")]
    TooManyWays,
    /// In a game of secrets, the results of the two players do not always have the same sum.
    #[error("one player does not always lose what the other gains, so the game has no one value")]
    NotOpposed,
    /// A game of secrets is not at its start.
    #[error(
        "a game of secrets is solved only from its start, since the best play depends on what else might have happened"
    )]
    Begun,
}
