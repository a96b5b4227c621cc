//! A stretch of the game with its own rules of play.

use super::{Check, Kinds, Reaction, StatementId, Test, insert_sorted};
use crate::board::SpotSet;

/// The most [`Lull`]s in one phase.
pub(crate) const MAX_LULLS: usize = 4;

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
    /// The lowest of each kind and at most 255 in all, beside the two that always hold: nobody can move, and
    /// [`DEFAULT_TURN_LIMIT`](super::DEFAULT_TURN_LIMIT) where there is no [`Cause::Turns`].
    pub stalemates: Vec<StalemateRule>,
    /// The phase's own and the general ones, in the order written.
    pub reactions: Vec<Reaction>,
    /// `No move may leave TEST`: no complete move or option may end, after its effects, with one of these holding for its
    /// maker. `it` is the piece that arrived. A move or a choice is legal if some way of going on keeps them all. They
    /// bind the enemy too when a check is judged. A pass is exempt.
    pub forbidden: Vec<Test>,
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
    /// Those that leave the pieces as they stood after the same player's last complete move or pass.
    PreviousBoard,
}

/// A cause of stalemate, and the rule that gives it unless it is a default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StalemateRule {
    pub cause: Cause,
    pub statement: Option<StatementId>,
}

/// What brings a stalemate. If several come with one move, a [`Lull`] that draws decides. Otherwise the one named is
/// [`Self::AllPass`], or [`Self::RepeatedMove`], or the first test, repeated position or lull in that order, or a limit on
/// turns. [`Self::CannotMove`] comes last, but before nobody being able to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The same move is made in the same position again.
    RepeatedMove,
    AllPass,
    Turns(u32),
    /// So many turns in a row take nothing.
    QuietTurns(u32),
    /// A position stands for this many times in the phase, at its start or after a complete move. It is the pieces with
    /// the kinds that they would be demoted to, the reserves, who is to move and how far their turn has got, the first moves
    /// that a rule asks about, the pairs that may yet castle, and en passant where it is legal.
    Occurs(u32),
    /// A player begins a turn with no placement or move. `with no legal move` is tried first.
    CannotMove,
    Lull(Lull),
    /// After a complete move and its checks, the test holds for some player. `it` is the piece that arrived.
    If(Test),
}

/// So many turns in a row in which none of some things happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lull {
    pub turns: u32,
    pub captures: bool,
    pub placements: bool,
    /// A move on the board of a piece that was of one of these kinds when it set out. Each jump of a chain is one.
    pub moves_of: Kinds,
    /// Whether it draws the game, in any phase and whatever would decide a stalemate.
    pub draws: bool,
}

impl Cause {
    /// Its kind, in the order of a phase's list, and the number at which it comes. Several lulls and tests can hold.
    fn rank(&self) -> (u8, Option<u32>) {
        match *self {
            Self::RepeatedMove => (0, Some(0)),
            Self::AllPass => (1, Some(0)),
            Self::Turns(turns) => (2, Some(turns)),
            Self::QuietTurns(turns) => (3, Some(turns)),
            Self::CannotMove => (4, Some(0)),
            Self::If(_) => (5, None),
            Self::Occurs(times) => (6, Some(times)),
            Self::Lull(_) => (7, None),
        }
    }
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
            reactions: Vec::new(),
            forbidden: Vec::new(),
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
        if let Cause::Occurs(_) = cause {
            self.allow_repetition();
        }
        let place = self.stalemates.partition_point(|rule| rule.cause.rank() <= cause.rank());
        self.stalemates.insert(place, StalemateRule { cause, statement: Some(statement) });
        self.stalemates.dedup_by(|later, earlier| {
            let (kind, number) = later.cause.rank();
            kind == earlier.cause.rank().0 && number.is_some()
        });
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
