//! Sets the causes of stalemate in each phase and what decides the last, and lowers the measures that rules compare.

use std::mem::discriminant;

use super::StalemateSentence;
use super::syntax::{self, Outcome};
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Statement};
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::language::regions::Region;
use crate::rules::{
    CardMeasure, Cause, Kinds, Lull, MAX_LULLS, Measure, Phase, Ranking, Rules, StalemateOutcome, StatementId, Tally,
};

/// The most `Stalemate if` rules in one phase. The engine numbers all its causes in a byte.
const MAX_TESTS: usize = 100;

impl Lower for StalemateSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        for (id, statement, sentence) in checker.script.numbered() {
            let mut add = |cause| checker.add_cause(cause, id, statement, rules);
            match *sentence {
                Self::TurnLimit(turns) => add(Cause::Turns(turns.value)),
                Self::Lull(ref lull) => add(checker.lull(lull)),
                Self::WhenAllPass => add(Cause::AllPass),
                Self::WhenStuck => add(Cause::CannotMove),
                Self::Occurs(times) => add(Cause::Occurs(times)),
                Self::If(ref test) => add(Cause::If(checker.test(test))),
                Self::RepetitionAllowed => checker.phases(statement, rules).for_each(Phase::allow_repetition),
                Self::Outcome(outcome) => rules.stalemate = checker.outcome(outcome).map(|outcome| (outcome, id)),
                Self::Ranking { most, ref measure, wins } => {
                    let measure = match &measure.value {
                        // Only now is it known whether this is a piece or a counter.
                        named @ syntax::Measure::Piece(_) => checker.own_measure(named, statement.span),
                        measure => {
                            let measure = checker.measure(measure);
                            checker.refuse_measure(measure, statement.span);
                            measure
                        }
                    };
                    if checker.script.has_room(rules.rankings.len(), "`Most` and `Least` rules", statement.span) {
                        rules.rankings.push(Ranking { measure, most, wins, statement: id });
                    }
                }
                Self::ExtraPoints(color, points) => {
                    if let Some(color) = checker.cast.index(color.value) {
                        rules.extra_points[color] = points;
                    }
                }
            }
        }
    }
}

impl Checker<'_> {
    fn add_cause(self, cause: Cause, id: StatementId, statement: &Statement, rules: &mut Rules) {
        let (limit, what) = match cause {
            Cause::Lull(_) => (MAX_LULLS, "counts of turns without something"),
            Cause::If(_) => (MAX_TESTS, "`Stalemate if` rules"),
            // Only the lowest of these is kept.
            Cause::RepeatedMove
            | Cause::AllPass
            | Cause::Turns(_)
            | Cause::QuietTurns(_)
            | Cause::Occurs(_)
            | Cause::CannotMove => (usize::MAX, ""),
        };
        for phase in self.phases(statement, rules) {
            if phase.stalemates.iter().filter(|rule| discriminant(&rule.cause) == discriminant(&cause)).count() >= limit
            {
                let error =
                    blame(statement, Code::OverLimit, format!("there are too many {what}: the limit is {limit}"));
                return self.script.report(error.with_help("leave some out"));
            }
            phase.add_stalemate(cause.clone(), id);
        }
    }

    fn lull(self, lull: &syntax::Lull) -> Cause {
        let &syntax::Lull { turns, captures, placements, any_move, ref moves_of, draws } = lull;
        let moves_of = self.kinds_named(moves_of).with(if any_move { Kinds::ALL } else { Kinds::NONE });
        match lull.counts_quiet_turns() {
            true => Cause::QuietTurns(turns),
            false => Cause::Lull(Lull { turns, captures, placements, moves_of, draws }),
        }
    }

    fn outcome(self, outcome: Outcome) -> Option<StalemateOutcome> {
        Some(match outcome {
            Outcome::Draws => StalemateOutcome::Draws,
            Outcome::WinsFor(who) => StalemateOutcome::WinsFor(self.who(who)?),
            Outcome::LastToMove { wins: true } => StalemateOutcome::LastToMoveWins,
            Outcome::LastToMove { wins: false } => StalemateOutcome::LastToMoveLoses,
            Outcome::AllPlayers { win: true } => StalemateOutcome::AllWin,
            Outcome::AllPlayers { win: false } => StalemateOutcome::AllLose,
        })
    }

    pub fn measure(self, measure: &syntax::Measure) -> Measure {
        let steps = |diagonals| if diagonals { Directions::ANY } else { Directions::ORTHOGONAL };
        match measure {
            syntax::Measure::Pieces => Measure::Pieces(None),
            syntax::Measure::Piece(name) if let Some(measure) = self.card_measure(name) => Measure::Cards(measure),
            syntax::Measure::CardValue => Measure::Cards(CardMeasure::Value),
            syntax::Measure::Table { of_value, is_dealer: _ } => {
                Measure::Cards(if *of_value { CardMeasure::TableValue } else { CardMeasure::TableCards })
            }
            syntax::Measure::Team(name) => self.team_measure(name),
            syntax::Measure::Piece(name) => {
                self.measured_counter(name).map_or_else(|| Measure::Pieces(self.piece(name)), Measure::Counter)
            }
            syntax::Measure::Captures => Measure::Captures,
            syntax::Measure::LongestRow => Measure::LongestRow,
            syntax::Measure::RowsOf(length) => Measure::RowsOf(self.geometry.require_row(*length, Directions::ANY)),
            syntax::Measure::Finished => Measure::Finished,
            syntax::Measure::Area => Measure::Area,
            syntax::Measure::PiecesOn(names, region) => {
                let kinds = self.kinds_or_all(names);
                Measure::PiecesOn(kinds, self.counted_region(region))
            }
            syntax::Measure::Groups { diagonals } => Measure::Groups(steps(*diagonals)),
            syntax::Measure::LargestGroup { diagonals } => Measure::LargestGroup(steps(*diagonals)),
            syntax::Measure::Boxes(_) if self.is_on_boxes() => Measure::Boxes,
            syntax::Measure::Boxes(name) => self.measure(&syntax::Measure::Piece(name.clone())),
            syntax::Measure::Boards(name)
                if self.names.contains(name) || self.geometry.board().is_some_and(|it| it.cut().is_none()) =>
            {
                self.measure(&syntax::Measure::Piece(name.clone()))
            }
            syntax::Measure::Boards(name) => {
                self.require_claims(name.span);
                Measure::Boards
            }
        }
    }

    fn team_measure(self, name: &Name) -> Measure {
        let refuse = |message, help| {
            self.script.report_if_all_read(Diagnostic::new(Code::WrongPlayers, name.span, message).with_help(help))
        };
        let tally = match self.card_measure(name) {
            Some(CardMeasure::Tricks) => Some(Tally::Tricks),
            Some(_) => Some(Tally::Cards),
            None => self.measured_counter(name).map(Tally::Counter),
        };
        if !self.cast.partners {
            refuse("the game has no teams", "add `Partners`, or leave out `team`");
        } else if tally.is_none() {
            refuse("a team adds up only its `cards`, its `tricks` or a counter", "name one of those");
        }
        tally.map_or(Measure::Captures, Measure::Team)
    }

    /// The index of a region among those on which pieces are counted.
    fn counted_region(self, words: &Region) -> usize {
        let (region, mut counted) = (self.geometry.region(words), self.geometry.counted_regions.borrow_mut());
        counted.iter().position(|known| *known == region).unwrap_or_else(|| {
            if self.script.has_room(counted.len(), "regions on which pieces are counted", words.span) {
                counted.push(region);
            }
            counted.len() - 1
        })
    }
}
