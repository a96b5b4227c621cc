//! A stretch of the game with its own rules of play.

use std::mem::discriminant;

use super::{Check, StatementId, insert_sorted};
use crate::board::SpotSet;

/// Everything that holds during one phase.
#[derive(Clone, Debug)]
pub(crate) struct Phase {
    pub moves_per_turn: u32,
    pub seconds_per_turn: Option<u32>,
    /// By player, whether they take turns. At least one does.
    pub plays: Vec<bool>,
    pub simultaneous: bool,
    /// By player, the spots that are locked, or exclusive to others.
    pub locked: Vec<SpotSet>,
    pub cloaked: SpotSet,
    pub options: Vec<TurnOption>,
    pub bans: Vec<Ban>,
    /// The phase's own checks and the general ones, in the order written.
    pub checks: Vec<Check>,
    /// The lowest of each kind, beside the two that always hold: nobody can move, and
    /// [`DEFAULT_TURN_LIMIT`](super::DEFAULT_TURN_LIMIT) where there is no [`Cause::Turns`].
    pub stalemates: Vec<StalemateRule>,
}

/// What a player may do in place of a move, or before one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TurnOption {
    Pass,
    OfferDraw,
}

/// Moves that are not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ban {
    Placing,
    Moving,
    /// Those that take nothing.
    QuietMove,
    /// Those that take something.
    Capture,
    /// Those that leave the pieces as they have stood before.
    RepeatedBoard,
}

/// A cause of stalemate, and the rule that gives it unless it is a default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StalemateRule {
    pub cause: Cause,
    pub statement: Option<StatementId>,
}

/// What brings a stalemate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    /// The same move is made in the same position again.
    RepeatedMove,
    AllPass,
    Turns(u32),
    /// So many turns in a row take nothing.
    QuietTurns(u32),
}

impl Phase {
    /// A phase with nothing but the defaults.
    pub fn new(players: usize) -> Self {
        Self {
            moves_per_turn: 1,
            seconds_per_turn: None,
            plays: vec![true; players],
            simultaneous: false,
            locked: vec![SpotSet::EMPTY; players],
            cloaked: SpotSet::EMPTY,
            options: Vec::new(),
            bans: Vec::new(),
            checks: Vec::new(),
            stalemates: vec![StalemateRule { cause: Cause::RepeatedMove, statement: None }],
        }
    }

    pub fn add_option(&mut self, option: TurnOption) {
        insert_sorted(&mut self.options, option);
    }

    pub fn add_ban(&mut self, ban: Ban) {
        insert_sorted(&mut self.bans, ban);
    }

    /// Adds a cause, unless one of its kind always comes sooner.
    pub fn add_stalemate(&mut self, cause: Cause, statement: StatementId) {
        insert_sorted(&mut self.stalemates, StalemateRule { cause, statement: Some(statement) });
        self.stalemates.dedup_by_key(|rule| discriminant(&rule.cause));
    }

    pub fn allow_repetition(&mut self) {
        self.stalemates.retain(|rule| rule.cause != Cause::RepeatedMove);
    }

    pub fn offers(&self, option: TurnOption) -> bool {
        self.options.contains(&option)
    }

    pub fn forbids(&self, ban: Ban) -> bool {
        self.bans.contains(&ban)
    }

    pub fn repetition_allowed(&self) -> bool {
        self.stalemates.iter().all(|rule| rule.cause != Cause::RepeatedMove)
    }

    pub fn stalemate_when_all_pass(&self) -> Option<StatementId> {
        self.stalemates.iter().find(|rule| rule.cause == Cause::AllPass)?.statement
    }

    /// The turns of [`Cause::Turns`], and its rule.
    pub fn turn_limit(&self) -> Option<(u32, StatementId)> {
        self.stalemates.iter().find_map(|rule| match rule.cause {
            Cause::Turns(turns) => Some((turns, rule.statement?)),
            _ => None,
        })
    }

    /// The turns of [`Cause::QuietTurns`], and its rule.
    pub fn quiet_turn_limit(&self) -> Option<(u32, StatementId)> {
        self.stalemates.iter().find_map(|rule| match rule.cause {
            Cause::QuietTurns(turns) => Some((turns, rule.statement?)),
            _ => None,
        })
    }
}
