//! Sets the causes of stalemate in each phase, and what decides the last.

use super::StalemateSentence;
use super::syntax::{self, Outcome};
use crate::board::Directions;
use crate::language::checker::Checker;
use crate::language::family::Lower;
use crate::rules::{Cause, Measure, Phase, Ranking, Rules, StalemateOutcome};

impl Lower for StalemateSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        for (id, statement, sentence) in checker.script.numbered() {
            let phases = checker.phases(statement, rules);
            match *sentence {
                Self::TurnLimit { turns, without_capture } => {
                    let cause =
                        if without_capture { Cause::QuietTurns(turns.value) } else { Cause::Turns(turns.value) };
                    phases.for_each(|phase| phase.add_stalemate(cause, id));
                }
                Self::WhenAllPass => phases.for_each(|phase| phase.add_stalemate(Cause::AllPass, id)),
                Self::RepetitionAllowed => phases.for_each(Phase::allow_repetition),
                Self::Outcome(outcome) => rules.stalemate = checker.outcome(outcome).map(|outcome| (outcome, id)),
                Self::Ranking { most, ref measure, wins } => {
                    let measure = checker.measure(&measure.value);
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
        match measure {
            syntax::Measure::Pieces => Measure::Pieces(None),
            syntax::Measure::Piece(name) => Measure::Pieces(self.piece(name)),
            syntax::Measure::Captures => Measure::Captures,
            syntax::Measure::LongestRow => Measure::LongestRow,
            syntax::Measure::RowsOf(length) => Measure::RowsOf(self.geometry.require_row(*length, Directions::ANY)),
            syntax::Measure::Area => Measure::Area,
        }
    }
}
