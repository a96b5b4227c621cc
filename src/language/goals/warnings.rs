//! Goals that cannot be reached.

use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::effects::prey_of_effects;
use crate::language::setup::SetupSentence;
use crate::rules::{Ban, Check, Condition, Effect, Fate, Piece, Rules, Ruling, StalemateOutcome, Taking};

impl Checker<'_> {
    pub(super) fn warn_of_no_winner(self, rules: &Rules, checks: &[&Check]) {
        let has_others = rules.players > 1;
        let has_captors = rules.pieces.iter().any(Piece::ever_captures);
        let captures = has_captors && !rules.phases.iter().all(|phase| phase.forbids(Ban::Capture))
            || !prey_of_effects(rules).is_empty()
            || rules.has_stores();
        let has_a_winner = |ruling: Ruling| match ruling {
            Ruling::Wins | Ruling::WinsFor(_) => true,
            Ruling::Loses | Ruling::Out => has_others,
            Ruling::Draws => false,
        };
        let decides = |check: &&Check| {
            has_a_winner(check.ruling) && (captures || !matches!(check.condition, Condition::Captured(_)))
        };
        // Whoever plays alone for a score needs no win.
        if rules.stake.is_some()
            || rules.effects().any(|it| matches!(*it, Effect::Rule(ruling) if has_a_winner(ruling)))
        {
            return;
        }
        let stalemate_decides = rules.stalemate.is_some_and(|(outcome, _)| match outcome {
            StalemateOutcome::Draws | StalemateOutcome::AllLose => false,
            StalemateOutcome::LastToMoveLoses => has_others,
            StalemateOutcome::WinsFor(_) | StalemateOutcome::LastToMoveWins | StalemateOutcome::AllWin => true,
        });
        if checks.iter().any(decides) || stalemate_decides || has_others && !rules.rankings.is_empty() {
            return;
        }
        let statements = &self.script.file.statements;
        let ending = checks.last().map(|check| check.statement).or(rules.stalemate.map(|(_, id)| id));
        let warning =
            blame(&statements[ending.unwrap_or(statements.len() - 1)], Code::NobodyCanWin, "nobody can win this game");
        self.script.report(warning.with_help(
            match checks.iter().any(|check| matches!(check.condition, Condition::Captured(_))) {
                true if !has_captors => "no piece captures: add a rule such as `Captures by covering`",
                true if !captures => "no move may capture: keep that rule to one phase, or choose another goal",
                _ => "add a goal, such as `First 3-same-color-in-a-row wins` or `Last to move wins`",
            },
        ));
    }

    pub(super) fn warn_of_small_reserve(self, rules: &Rules, check: &Check) {
        let (goal, length, any_color, smaller) = match &check.condition {
            Condition::Row(row) => (format!("a row of {}", row.length), row.length, row.same_shape, "a shorter row"),
            Condition::Form(pattern) => ("this shape".to_owned(), pattern.cells().len(), false, "a smaller shape"),
            _ => return,
        };
        let converts = rules.effects().any(|effect| matches!(effect, Effect::Take { how: Taking::Convert, .. }));
        if converts || rules.pieces.iter().any(|piece| piece.captives != Fate::Removed) {
            return;
        }
        let supply = |color: usize| {
            rules
                .pieces
                .iter()
                .map(|piece| u64::from(piece.reserve[color]) + piece.start[color].len() as u64)
                .sum::<u64>()
        };
        let colors = 0..rules.colors.len();
        let (who, most) = if self.cast.is_assigned() {
            let players = colors.filter(|&player| {
                check.only_for.map_or(!rules.chaos || player + 1 < rules.players, |only| only == player)
            });
            let Some(poorest) = players.min_by_key(|&player| supply(player)) else { return };
            (format!("{} has", rules.colors[poorest].name()), supply(poorest))
        } else if any_color {
            ("the game has".to_owned(), colors.map(supply).sum())
        } else {
            ("the largest color has".to_owned(), colors.map(supply).max().unwrap_or(0))
        };
        if most < length as u64 {
            let statement = &self.script.file.statements[check.statement];
            let reserve =
                self.script.find(|sentence| matches!(sentence, SetupSentence::Reserve(_))).unwrap_or(statement);
            let message = format!("{goal} takes {length} pieces, but {who} only {most}");
            let warning = blame(statement, Code::SmallReserve, message).with_label(reserve.span, "the reserve");
            self.script.report(warning.with_help(format!("give more pieces, or ask for {smaller}")));
        }
    }
}
