//! From the words of a check to its condition and its ruling.

use super::GoalSentence;
use super::shapes::MAX_SHAPES;
use super::syntax::{self, Verdict};
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::english::SEATS;
use crate::language::facts::TestClause;
use crate::language::family::{Lower, Sentence};
use crate::rules::{Check, Condition, Count, Fact, Measure, Piece, Power, Rules, Ruling, StatementId, Test, Who};

impl Lower for GoalSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let is_shape = |Self::Check(condition, _): &Self| matches!(condition.value, syntax::Condition::Form(_));
        if let Some((extra, _)) = checker.script.all().filter(|(_, sentence)| is_shape(sentence)).nth(MAX_SHAPES) {
            let error = blame(extra, Code::OverLimit, format!("there are too many shapes: the limit is {MAX_SHAPES}"));
            return checker.script.report(error.with_help("one shape stands for all its turns and mirror images"));
        }
        for (count, (id, statement, Self::Check(condition, verdict))) in checker.script.numbered().enumerate() {
            if !checker.script.has_room(count, "checks", statement.span) {
                return;
            }
            let check = checker.check(condition, *verdict, id);
            checker.phases(statement, rules).for_each(|phase| phase.checks.extend(check.clone()));
        }
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        checker.require_royals(rules);
    }

    fn refuse_start(checker: Checker, rules: &Rules) {
        checker.refuse_early_end(rules);
    }

    fn warn(checker: Checker, rules: &Rules) {
        let mut checks: Vec<&Check> = rules.checks().collect();
        checks.sort_by_key(|check| check.statement);
        checks.dedup_by_key(|check| check.statement);
        checker.warn_of_no_winner(rules, &checks);
        for check in checks {
            checker.warn_of_small_reserve(rules, check);
            checker.warn_of_shadow(rules, check);
        }
    }
}

impl Checker<'_> {
    /// Refuses each sentence about check where nobody, or not the color of its heading, can be in check.
    fn require_royals(self, rules: &Rules) {
        let is_royal = |piece: &Piece| piece.has(Power::Royal);
        for statement in self.script.statements().filter(|statement| statement.sentence.facts().needs_royal) {
            let color = statement.scope.color.filter(|_| matches!(statement.sentence, Sentence::Goals(_)));
            let message = match color.and_then(|color| self.cast.player(color.value)) {
                _ if !rules.every_piece().any(is_royal) => "nobody can be in check, since no piece is royal".to_owned(),
                Some(player) if !rules.pieces_of(player).iter().any(is_royal) => {
                    format!("{} cannot be in check, since it has no royal piece", rules.colors[player].name())
                }
                _ => continue,
            };
            let help = "say which piece has to be kept safe, as in `King: Is royal`";
            self.script.report_if_all_read(blame(statement, Code::NoRoyal, message).with_help(help));
        }
    }

    fn check(self, condition: &Spanned<syntax::Condition>, verdict: Verdict, id: StatementId) -> Option<Check> {
        let scope = &self.script.file.statements[id].scope;
        let ruling = self.ruling(verdict);
        let condition = self.condition(condition)?;
        let only_for = scope.color.map_or(Some(None), |color| self.cast.player(color.value).map(Some))?;
        Some(Check { condition, ruling: ruling?, only_for, in_phase: scope.phase.is_some(), statement: id })
    }

    /// There is none only after an error.
    pub fn ruling(self, verdict: Verdict) -> Option<Ruling> {
        match verdict {
            Verdict::Wins => Some(Ruling::Wins),
            Verdict::Loses => Some(Ruling::Loses),
            Verdict::Draws => Some(Ruling::Draws),
            Verdict::Out => Some(Ruling::Out),
            Verdict::WinsFor(who) => self.who(who).map(Ruling::WinsFor),
        }
    }

    /// Too few of a kind of piece are counted as `with fewer than N pieces` counts them, with the reserve.
    fn has(self, test: &TestClause, on_board: bool) -> Condition {
        let mut test = self.test(test);
        // `First to no cards` is spelled as `First with no cards`, so it has to come to the same.
        if let [Fact::Has { measure: Measure::Cards(_), count: Count { least: least @ 0, most: 0 }, next: _ }] =
            &mut test.facts[..]
        {
            *least = i64::MIN;
        }
        match test.facts[..] {
            [Fact::Has { measure: Measure::Pieces(piece), count: Count { least: ..=0, most }, next: _ }] => {
                Condition::Fewer { than: (most + 1) as u32, piece, on_board_only: on_board }
            }
            _ => Condition::Holds(test),
        }
    }

    fn condition(self, &Spanned { value: ref condition, span }: &Spanned<syntax::Condition>) -> Option<Condition> {
        let geometry = self.geometry;
        let steps = |diagonals: bool| if diagonals { Directions::ANY } else { Directions::ORTHOGONAL };
        let has = |measure, count| {
            Condition::Holds(Test {
                facts: vec![Fact::Has { next: false, measure, count }],
                any: false,
                negated: false,
            })
        };
        let piece = |name: &Option<Name>| name.as_ref().map_or(Some(None), |name| self.piece(name).map(Some));
        Some(match condition {
            &syntax::Condition::Finish(count) => {
                self.require_finish(span);
                count.map_or(Condition::AllFinished, |least| {
                    has(Measure::Finished, Count { least: least.into(), most: i64::MAX })
                })
            }
            syntax::Condition::Row(row) => Condition::Row(geometry.row(row)),
            &syntax::Condition::BoardsInARow(length) => Condition::BoardsInARow(self.row_of_boards(length, span)?),
            &syntax::Condition::Group { goal, diagonals } => {
                Condition::Group { goal: geometry.group_goal(goal, span)?, directions: steps(diagonals) }
            }
            syntax::Condition::Has { test, on_board } => self.has(test, *on_board),
            syntax::Condition::If(test) => Condition::Holds(self.test(test)),
            syntax::Condition::NoPieces { piece: Some(name), on_board: _ }
                if let Some(measure) = self
                    .measured_counter(name)
                    .map(Measure::Counter)
                    .or(self.card_measure(name).map(Measure::Cards)) =>
            {
                self.refuse_measure(measure, span);
                has(measure, Count { least: i64::MIN, most: 0 })
            }
            syntax::Condition::Connect { items, diagonals } => {
                let fitting = items
                    .iter()
                    .enumerate()
                    .take_while(|(count, item)| self.script.has_room(*count, "regions to connect", item.span));
                let items = fitting.map(|(_, item)| geometry.item_region(item)).collect();
                Condition::Connect { items, directions: steps(*diagonals) }
            }
            syntax::Condition::Reach(region, name) => {
                Condition::Reach { region: Box::new(geometry.region(region)), piece: piece(name)? }
            }
            syntax::Condition::Fill(region) => Condition::Fill(Box::new(geometry.region(region))),
            syntax::Condition::Form(shape) => Condition::Form(geometry.pattern(shape)?),
            &syntax::Condition::Capture(count) => Condition::Captured(count),
            &syntax::Condition::FewerThan { count, on_board } => {
                Condition::Fewer { than: count, piece: None, on_board_only: on_board }
            }
            syntax::Condition::NoPieces { piece: name, on_board } => {
                Condition::Fewer { than: 1, piece: piece(name)?, on_board_only: *on_board }
            }
            syntax::Condition::NoLegalMove => Condition::NoLegalMove,
            syntax::Condition::Checkmated => Condition::Checkmated,
        })
    }

    pub fn who(self, who: Spanned<syntax::Who>) -> Option<Who> {
        match who.value {
            syntax::Who::Color(color) => self.cast.player(color).map(Who::Player),
            syntax::Who::Seat(seat) if seat < self.cast.players => Some(Who::Seat(seat)),
            syntax::Who::Seat(seat) => {
                let error =
                    Diagnostic::new(Code::WrongPlayers, who.span, format!("this game has no {} player", SEATS[seat]))
                        .with_label(self.cast.players_rule.unwrap_or(who.span), "the number of players")
                        .with_help(format!("its last is `the {} player`", SEATS[self.cast.players - 1]));
                self.script.report_if_all_read(error);
                None
            }
        }
    }
}
