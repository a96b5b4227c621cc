//! What the rules can ask about the moves that led to a position.
//!
//! The solver leaves out of a position whatever no rule asks for, so every primitive answers here.

use super::{
    Ban, Cause, Check, Condition, DEFAULT_TURN_LIMIT, Measure, Phase, Ranking, Rules, StalemateOutcome, StalemateRule,
    TurnOption,
};

/// The parts of the past that can change how a game goes on.
#[derive(Clone, Debug)]
pub(crate) struct Past {
    /// How many pieces each player has captured.
    pub captures: bool,
    pub last_mover: bool,
    /// Whether the first turn has its own number of moves.
    pub first_turn: bool,
    pub swap: bool,
    pub phases: Vec<PhasePast>,
}

/// The same for the rules of one phase.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PhasePast {
    /// Whether an earlier board makes a move illegal.
    pub boards: bool,
    /// Whether making a move on the same board for the second time is a stalemate.
    pub moves: bool,
    pub passes: bool,
    /// Whether a capture restarts a count of turns.
    pub quiet_turns: bool,
    /// Whether a player who can move may leave the board as it is.
    pub may_wait: bool,
    /// No count of turns makes a stalemate sooner than this.
    pub shortest_limit: u32,
}

impl Past {
    pub fn of(rules: &Rules) -> Self {
        let Rules {
            first_turn_moves,
            swap,
            phases,
            rankings,
            stalemate,
            // A piece's rules look only at the board and the reserves.
            pieces: _,
            // What a player has bumped into is a secret, and no game with secrets is solved.
            try_again: _,
            title: _,
            description: _,
            statements: _,
            classroom: _,
            board: _,
            players: _,
            chaos: _,
            partners: _,
            ownership: _,
            colors: _,
            sides: _,
            extra_points: _,
        } = rules;
        Self {
            captures: phases.iter().flat_map(|phase| &phase.checks).any(Check::counts_captures)
                || rankings.iter().any(Ranking::counts_captures),
            last_mover: stalemate.is_some_and(|(outcome, _)| outcome.asks_who_moved_last()),
            first_turn: first_turn_moves.is_some(),
            swap: *swap,
            phases: phases.iter().map(PhasePast::of).collect(),
        }
    }

    pub fn last_phase(&self) -> &PhasePast {
        &self.phases[self.phases.len() - 1]
    }
}

impl PhasePast {
    fn of(phase: &Phase) -> Self {
        let Phase {
            options,
            bans,
            stalemates,
            checks: _,
            moves_per_turn: _,
            seconds_per_turn: _,
            plays: _,
            simultaneous: _,
            locked: _,
            cloaked: _,
        } = phase;
        let (mut past, mut turns, mut quiet_turns) = (Self::default(), DEFAULT_TURN_LIMIT, u32::MAX);
        for option in options {
            match option {
                TurnOption::Pass => past.may_wait = true,
                TurnOption::OfferDraw => {}
            }
        }
        for ban in bans {
            match ban {
                Ban::RepeatedBoard => past.boards = true,
                Ban::Placing | Ban::Moving | Ban::QuietMove | Ban::Capture => {}
            }
        }
        for &StalemateRule { cause, statement: _ } in stalemates {
            match cause {
                Cause::RepeatedMove => past.moves = true,
                Cause::AllPass => past.passes = true,
                Cause::Turns(limit) => turns = limit,
                Cause::QuietTurns(limit) => (past.quiet_turns, quiet_turns) = (true, limit),
            }
        }
        Self { shortest_limit: turns.min(quiet_turns), ..past }
    }
}

impl Check {
    fn counts_captures(&self) -> bool {
        match self.condition {
            Condition::Captured(_) => true,
            Condition::Row(_)
            | Condition::Connect { items: _, directions: _ }
            | Condition::Reach { region: _, piece: _ }
            | Condition::Fill(_)
            | Condition::Form(_)
            | Condition::Fewer { than: _, piece: _, on_board_only: _ }
            | Condition::NoLegalMove => false,
        }
    }
}

impl Ranking {
    fn counts_captures(&self) -> bool {
        match self.measure {
            Measure::Captures => true,
            Measure::Pieces(_) | Measure::LongestRow | Measure::RowsOf(_) | Measure::Area => false,
        }
    }
}

impl StalemateOutcome {
    fn asks_who_moved_last(self) -> bool {
        match self {
            Self::LastToMoveWins | Self::LastToMoveLoses => true,
            Self::Draws | Self::WinsFor(_) | Self::AllWin | Self::AllLose => false,
        }
    }
}
