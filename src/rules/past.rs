//! What the rules can ask about the moves that led to a position.
//!
//! The solver leaves out of a position whatever no rule asks for, so every primitive answers here.

use super::{
    Ban, Cause, Check, Condition, DEFAULT_TURN_LIMIT, Fact, Lull, Measure, MoveLimit, Phase, Piece, PlacingLimit,
    Reaction, Rules, StalemateOutcome, StalemateRule, Test, Trigger, TurnOption,
};

/// The parts of the past that can change how a game goes on.
#[derive(Clone, Debug)]
pub(crate) struct Past {
    /// How many pieces each player has captured.
    pub captures: bool,
    /// How far each player's own turns are counted.
    pub own_turns: u32,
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
    /// Whether it is one when a position stands too often.
    pub positions: bool,
    /// Whether the board that a player last left makes a move illegal.
    pub boards_left: bool,
    /// Whether a count of turns draws the game, whatever a stalemate would come to.
    pub draws: bool,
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
            stake,
            // `tests` reads these.
            pieces: _,
            pieces_by_player: _,
            // What a player has bumped into is a secret, and no game with secrets is solved.
            try_again: _,
            title: _,
            description: _,
            statements: _,
            classroom: _,
            board: _,
            counted_regions: _,
            // What is claimed and picked is part of every key.
            claiming: _,
            players: _,
            chaos: _,
            partners: _,
            hostile: _,
            ownership: _,
            colors: _,
            sides: _,
            extra_points: _,
            // Counters are part of a position.
            counters: _,
            option_names: _,
            check_after_effects: _,
            clears_who_is_out: _,
            // The seeds, the roll and the pieces on each spot are part of a position too.
            seeds: _,
            dice: _,
            tracks: _,
            sharing: _,
            // So is where each card lies, and which pieces have been turned up.
            cards: _,
            shuffles: _,
        } = rules;
        let mut captures = rules.checks().any(Check::counts_captures)
            || rankings.iter().any(|ranking| ranking.measure.counts_captures())
            || stake.is_some_and(|stake| stake.measure.counts_captures())
            || rules.reactions().any(Reaction::counts_captures);
        let mut own_turns = u32::from(rules.swap_may_come_late());
        for fact in rules.tests().flat_map(|test| &test.facts) {
            match *fact {
                Fact::Has { .. } | Fact::Compared(..) => {
                    captures |= fact.measures().into_iter().any(Measure::counts_captures)
                }
                Fact::Turn(number) => own_turns = own_turns.max(number),
                Fact::Pieces { .. } | Fact::On(_) | Fact::NextTo { .. } | Fact::InCheck | Fact::Phase(_) => {}
                Fact::Roll(_) | Fact::PitHas { .. } | Fact::SideIsEmpty { .. } | Fact::CanPlay(_) | Fact::Deal(_) => {}
            }
        }
        Self {
            captures,
            own_turns,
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
            reactions,
            forbidden: _,
            checks: _,
            moves_per_turn: _,
            seconds_per_turn: _,
            plays: _,
            simultaneous: _,
            locked: _,
            cloaked: _,
        } = phase;
        let (mut past, mut turns, mut quiet_turns) = (Self::default(), DEFAULT_TURN_LIMIT, u32::MAX);
        past.may_wait = reactions.iter().any(|reaction| matches!(reaction.trigger, Trigger::Option(_)));
        for option in options {
            match option {
                TurnOption::Pass => past.may_wait = true,
                TurnOption::OfferDraw => {}
            }
        }
        for ban in bans {
            match ban {
                Ban::RepeatedBoard => past.boards = true,
                Ban::PreviousBoard => past.boards_left = true,
                Ban::Placing | Ban::Moving | Ban::QuietMove | Ban::Capture => {}
            }
        }
        for StalemateRule { cause, statement: _ } in stalemates {
            match *cause {
                Cause::RepeatedMove => past.moves = true,
                Cause::AllPass => past.passes = true,
                Cause::Turns(limit) => turns = limit,
                Cause::QuietTurns(limit) => (past.quiet_turns, quiet_turns) = (true, quiet_turns.min(limit)),
                Cause::Occurs(_) => past.positions = true,
                // `State::lulls_restart_in_circles` looks at what restarts it.
                Cause::Lull(Lull { turns, draws, captures: _, placements: _, moves_of: _ }) => {
                    (quiet_turns, past.draws) = (quiet_turns.min(turns), past.draws | draws)
                }
                Cause::CannotMove | Cause::If(_) => {}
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
            | Condition::Fewer { than: _, piece: _, on_board_only: _ }
            | Condition::Form(_)
            | Condition::Group { goal: _, directions: _ }
            | Condition::BoardsInARow(_)
            | Condition::AllFinished
            | Condition::Checkmated
            | Condition::NoLegalMove => false,
            // Its facts are asked with those of all other tests.
            Condition::Holds(_) => false,
        }
    }
}

impl Phase {
    fn tests(&self) -> impl Iterator<Item = &Test> {
        let causes = self.stalemates.iter().filter_map(|rule| rule.cause.test());
        let checks = self
            .checks
            .iter()
            .filter_map(|check| if let Condition::Holds(test) = &check.condition { Some(test) } else { None });
        let of_effects =
            self.reactions.iter().flat_map(|reaction| &reaction.effects).filter_map(|deed| deed.effect.test());
        causes
            .chain(checks)
            .chain(self.reactions.iter().flat_map(|reaction| &reaction.test))
            .chain(of_effects)
            .chain(&self.forbidden)
    }
}

impl Reaction {
    fn counts_captures(&self) -> bool {
        self.effects.iter().flat_map(|deed| deed.effect.measures()).any(Measure::counts_captures)
    }
}

impl Piece {
    /// Its tests. All else that its rules ask about is on the board, in the reserves or among its marks.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        let limits = self.moves.iter().flat_map(|it| &it.limits).chain(self.captures.iter().flat_map(|it| &it.limits));
        let of_placing =
            self.placing.iter().filter_map(|limit| if let PlacingLimit::If(test) = limit { Some(test) } else { None });
        of_placing.chain(limits.filter_map(|limit| match limit {
            MoveLimit::If(test) => Some(test),
            MoveLimit::From(_) | MoveLimit::DownTo(_) | MoveLimit::Onto(_) | MoveLimit::FirstMove => None,
        }))
    }
}

impl Cause {
    fn test(&self) -> Option<&Test> {
        match self {
            Self::If(test) => Some(test),
            Self::RepeatedMove | Self::AllPass | Self::Turns(_) | Self::QuietTurns(_) => None,
            Self::Occurs(_) | Self::CannotMove | Self::Lull(_) => None,
        }
    }
}

impl Measure {
    fn counts_captures(self) -> bool {
        match self {
            Measure::Captures => true,
            Measure::Cards(_) | Measure::Team(_) => false,
            Measure::PiecesOn(..)
            | Measure::Groups(_)
            | Measure::LargestGroup(_)
            | Measure::Finished
            | Measure::Roll
            | Measure::Boxes
            | Measure::Boards => false,
            Measure::Pieces(_) | Measure::LongestRow | Measure::RowsOf(_) | Measure::Area | Measure::Counter(_) => {
                false
            }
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

impl Rules {
    /// Every test of the game.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        let of_deals = self.cards.iter().flat_map(|cards| &cards.until);
        self.every_piece().flat_map(Piece::tests).chain(self.phases.iter().flat_map(Phase::tests)).chain(of_deals)
    }
}
