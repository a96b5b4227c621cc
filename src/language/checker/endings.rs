//! Checks, and the outcome of a stalemate.

use super::{Checker, blame};
use crate::board::{Directions, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{self, Name, Outcome, Sentence, Spanned, Verdict};
use crate::language::code::Code;
use crate::language::parser::SEATS;
use crate::rules::{
    Check, Condition, Measure, Ownership, Piece, Ranking, Row, Rules, Ruling, StalemateOutcome, StatementId, Who,
};

impl Checker<'_> {
    pub fn check(self, condition: &Spanned<ast::Condition>, verdict: Verdict, id: StatementId) -> Option<Check> {
        let scope = &self.script.file.statements[id].scope;
        let ruling = match verdict {
            Verdict::Wins => Some(Ruling::Wins),
            Verdict::Loses => Some(Ruling::Loses),
            Verdict::Draws => Some(Ruling::Draws),
            Verdict::WinsFor(who) => self.who(who).map(Ruling::WinsFor),
        };
        let condition = self.condition(&condition.value)?;
        let only_for = scope.color.map_or(Some(None), |color| self.cast.player(color.value).map(Some))?;
        Some(Check { condition, ruling: ruling?, only_for, in_phase: scope.phase.is_some(), statement: id })
    }

    fn condition(self, condition: &ast::Condition) -> Option<Condition> {
        let geometry = self.geometry;
        let piece = |name: &Option<Name>| name.as_ref().map_or(Some(None), |name| self.piece(name).map(Some));
        Some(match condition {
            &ast::Condition::Row { length, exactly, same_shape, only } => {
                let only =
                    only.filter(|only| only.value != Directions::DIAGONAL || geometry.require_diagonals(only.span));
                let directions = only.map_or(Directions::ANY, |only| only.value);
                Condition::Row(Row {
                    length: geometry.require_row(length, directions),
                    exactly,
                    same_shape,
                    directions,
                })
            }
            ast::Condition::Connect { items, diagonals } => {
                let fitting = items
                    .iter()
                    .enumerate()
                    .take_while(|(count, item)| self.script.has_room(*count, "regions to connect", item.span));
                let items = fitting.map(|(_, item)| geometry.item_region(item)).collect();
                Condition::Connect {
                    items,
                    directions: if *diagonals { Directions::ANY } else { Directions::ORTHOGONAL },
                }
            }
            ast::Condition::Reach(region, name) => {
                Condition::Reach { region: Box::new(geometry.region(region)), piece: piece(name)? }
            }
            ast::Condition::Fill(region) => Condition::Fill(Box::new(geometry.region(region))),
            &ast::Condition::Capture(count) => Condition::Captured(count),
            &ast::Condition::FewerThan { count, on_board } => {
                Condition::Fewer { than: count, piece: None, on_board_only: on_board }
            }
            ast::Condition::NoPieces { piece: name, on_board } => {
                Condition::Fewer { than: 1, piece: piece(name)?, on_board_only: *on_board }
            }
            ast::Condition::NoLegalMove => Condition::NoLegalMove,
        })
    }

    fn who(self, who: Spanned<ast::Who>) -> Option<Who> {
        match who.value {
            ast::Who::Color(color) => self.cast.player(color).map(Who::Player),
            ast::Who::Seat(seat) if seat < self.cast.players => Some(Who::Seat(seat)),
            ast::Who::Seat(seat) => {
                let error =
                    Diagnostic::new(Code::WrongPlayers, who.span, format!("this game has no {} player", SEATS[seat]))
                        .with_label(self.cast.players_rule.unwrap_or(who.span), "the number of players")
                        .with_help(format!("its last is `the {} player`", SEATS[self.cast.players - 1]));
                self.script.report_if_all_read(error);
                None
            }
        }
    }

    pub fn rankings(self) -> Vec<Ranking> {
        let mut rankings = Vec::new();
        for &(statement, rule) in &self.script.rules {
            let Sentence::Ranking { most, ref measure, wins } = rule.sentence else { continue };
            let measure = match &measure.value {
                ast::Measure::Pieces => Measure::Pieces(None),
                ast::Measure::Piece(name) => Measure::Pieces(self.piece(name)),
                ast::Measure::Captures => Measure::Captures,
                ast::Measure::LongestRow => Measure::LongestRow,
                ast::Measure::RowsOf(length) => Measure::RowsOf(self.geometry.require_row(*length, Directions::ANY)),
                ast::Measure::Area => Measure::Area,
            };
            if self.script.has_room(rankings.len(), "`Most` and `Least` rules", rule.span) {
                rankings.push(Ranking { measure, most, wins, statement });
            }
        }
        rankings
    }

    pub fn stalemate(self) -> Option<(StalemateOutcome, StatementId)> {
        self.script.rules.iter().find_map(|&(id, statement)| {
            let Sentence::Outcome(outcome) = statement.sentence else { return None };
            let outcome = match outcome {
                Outcome::Draws => StalemateOutcome::Draws,
                Outcome::WinsFor(who) => StalemateOutcome::WinsFor(self.who(who)?),
                Outcome::LastToMove { wins: true } => StalemateOutcome::LastToMoveWins,
                Outcome::LastToMove { wins: false } => StalemateOutcome::LastToMoveLoses,
                Outcome::AllPlayers { win: true } => StalemateOutcome::AllWin,
                Outcome::AllPlayers { win: false } => StalemateOutcome::AllLose,
            };
            Some((outcome, id))
        })
    }

    pub fn extra_points(self) -> Vec<i64> {
        let mut extra = vec![0; self.cast.colors.len()];
        for statement in self.script.statements() {
            if let Sentence::ExtraPoints(color, points) = statement.sentence
                && let Some(color) = self.cast.index(color.value)
            {
                extra[color] = points;
            }
        }
        extra
    }

    /// Refuses each check of the first phase that holds before the first move.
    pub fn refuse_early_end(self, rules: &Rules) {
        if !self.script.is_sound() {
            return;
        }
        for check in &rules.phases[0].checks {
            let mut players = (0..rules.players).filter(|&player| check.only_for.is_none_or(|only| only == player));
            let Some(player) = players.find(|&player| holds_at_the_start(&check.condition, player, rules)) else {
                continue;
            };
            let whom =
                if self.cast.is_assigned() { format!(" for {}", rules.colors[player].name()) } else { String::new() };
            let help = match check.condition {
                Condition::Fewer { on_board_only: true, .. } => {
                    "leave out `on the board` to count reserves too, or move it to a later phase"
                }
                Condition::Fewer { .. } => {
                    "give more pieces, or put the check under the heading of the color that it is for"
                }
                _ => "change where the pieces start, or put the check under the heading of the color that it is for",
            };
            let statement = &self.script.file.statements[check.statement];
            self.script.report(
                blame(statement, Code::AlreadyOver, format!("this holds{whom} before the first move")).with_help(help),
            );
        }
    }
}

fn holds_at_the_start(condition: &Condition, player: usize, rules: &Rules) -> bool {
    let (board, side) = (&rules.board, rules.sides[player]);
    let colors = if rules.ownership == Ownership::Assigned { player..player + 1 } else { 0..rules.colors.len() };
    let kinds = |only: Option<usize>| only.map_or(&rules.pieces[..], |piece| &rules.pieces[piece..=piece]);
    let spots = |pieces: &[Piece], colors: std::ops::Range<usize>| {
        pieces.iter().flat_map(|piece| &piece.start[colors.clone()]).fold(SpotSet::EMPTY, |all, &spots| all | spots)
    };
    let mut by_color = colors.clone().map(|color| spots(&rules.pieces, color..color + 1));
    match condition {
        Condition::Row(row) => {
            let has_row = |set: SpotSet| {
                set.len() >= row.length && board.row(&set, row.length, row.exactly, row.directions).is_some()
            };
            match row.same_shape {
                true => rules.pieces.chunks(1).map(|piece| spots(piece, colors.clone())).any(has_row),
                false => by_color.any(has_row),
            }
        }
        Condition::Connect { items, directions } => {
            let joins = |group: SpotSet| items.iter().all(|item| item.seen_from(side).intersects(&group));
            by_color.any(|set| joins(set) && board.groups(set, *directions).any(joins))
        }
        Condition::Reach { region, piece } => region.seen_from(side).intersects(&spots(kinds(*piece), colors.clone())),
        Condition::Fill(region) => by_color.any(|set| region.seen_from(side).is_subset(&set)),
        &Condition::Fewer { than, piece, on_board_only } => {
            let reserves =
                kinds(piece).iter().flat_map(|piece| &piece.reserve[colors.clone()]).filter(|_| !on_board_only);
            reserves.map(|&count| u64::from(count)).sum::<u64>() + (spots(kinds(piece), colors.clone()).len() as u64)
                < u64::from(than)
        }
        Condition::Captured(_) | Condition::NoLegalMove => false,
    }
}
