//! Checks that an earlier one always beats.

use crate::board::Board;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::rules::{Check, Condition, Fact, Region, Rules, Test};

impl Checker<'_> {
    pub(super) fn warn_of_shadow(self, rules: &Rules, check: &Check) {
        let mut winner = None;
        for phase in &rules.phases {
            let Some(place) = phase.checks.iter().position(|other| other.statement == check.statement) else {
                continue;
            };
            let beats = |earlier: &&Check| {
                // A general `with no legal move` is not tested where a phase's own is.
                let is_always_tested = earlier.in_phase || !check.in_phase || !check.condition.is_about_being_stuck();
                is_always_tested
                    && earlier.only_for.is_none_or(|only| Some(only) == check.only_for)
                    && implies(&check.condition, &earlier.condition, &rules.board)
            };
            let Some(earlier) = phase.checks[..place].iter().find(beats) else { return };
            winner = Some(earlier.statement);
        }
        let Some(winner) = winner else { return };
        let statements = &self.script.file.statements;
        self.script.report(
            blame(&statements[check.statement], Code::ShadowedCheck, "this check never ends the game")
                .with_label(statements[winner].span, "whenever it holds, so does this earlier one")
                .with_help("checks are tested in the order written: put this one first, or delete it"),
        );
    }
}

/// Whether `other` holds whenever `one` does.
fn implies(one: &Condition, other: &Condition, board: &Board) -> bool {
    use Condition::*;
    let within = |one: &Region, other: &Region| one.overlap(*other) == *one;
    match (one, other) {
        (Row(one), Row(other)) => {
            let is_long_enough =
                if other.exactly { one.exactly && one.length == other.length } else { one.length >= other.length };
            is_long_enough && one.same_shape == other.same_shape && other.directions.contains(one.directions)
        }
        (Reach { region, piece }, Reach { region: wider, piece: any }) => {
            within(region, wider) && (any.is_none() || any == piece)
        }
        (Fill(region), Fill(part)) => within(part, region),
        (Fill(region), Reach { region: part, piece: None }) => {
            region.overlap(**part).views().all(|spots| !spots.is_empty())
        }
        (Form(whole), Form(part)) => whole.includes(part, board),
        (BoardsInARow(long), BoardsInARow(short)) => long >= short,
        (Captured(many), Captured(fewer)) => many >= fewer,
        (Fewer { than, piece, on_board_only }, Fewer { than: more, piece: some, on_board_only: only }) => {
            than <= more && (piece.is_none() || piece == some) && (*only || !on_board_only)
        }
        (Holds(Test { facts, negated: false, .. }), Holds(Test { facts: others, negated: false, .. }))
            if let ([Fact::Has { next, measure, count }], [Fact::Has { next: also, measure: same, count: wider }]) =
                (&facts[..], &others[..]) =>
        {
            (next, measure) == (also, same) && wider.least <= count.least && count.most <= wider.most
        }
        (Checkmated, NoLegalMove) => true,
        _ => one == other,
    }
}
