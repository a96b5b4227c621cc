//! Sets what a turn allows in each phase.

use super::TurnSentence;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::rules::{Ban, Piece, Rules, TurnOption};

impl Lower for TurnSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        // The general rules come first, so that a phase's own number of moves replaces theirs.
        let mut statements: Vec<_> = checker.script.all().collect();
        statements.sort_by_key(|(statement, _)| statement.scope.phase.is_some());
        for (statement, sentence) in statements {
            let phases = checker.phases(statement, rules);
            match sentence {
                Self::MovesPerTurn(moves) => phases.for_each(|phase| phase.moves_per_turn = moves.value),
                Self::FirstTurnMoves(moves) => rules.first_turn_moves = Some(moves.value),
                Self::SecondsPerTurn(seconds) => phases.for_each(|phase| {
                    phase.seconds_per_turn = phase.seconds_per_turn.into_iter().chain([seconds.value]).min();
                }),
                Self::OptionToPass => phases.for_each(|phase| phase.add_option(TurnOption::Pass)),
                Self::OptionToDraw => phases.for_each(|phase| phase.add_option(TurnOption::OfferDraw)),
                Self::OptionToSwap => rules.swap = true,
                Self::EveryMoveCaptures => phases.for_each(|phase| phase.add_ban(Ban::QuietMove)),
                Self::NoMoveCaptures => phases.for_each(|phase| phase.add_ban(Ban::Capture)),
                Self::NoRepeatedBoard => phases.for_each(|phase| phase.add_ban(Ban::RepeatedBoard)),
                Self::NoPreviousBoard => phases.for_each(|phase| phase.add_ban(Ban::PreviousBoard)),
                Self::PlacementOnly => phases.for_each(|phase| phase.add_ban(Ban::Moving)),
                Self::MovementOnly => phases.for_each(|phase| phase.add_ban(Ban::Placing)),
                Self::OnlyPlay(colors) => {
                    phases.for_each(|phase| checker.cast.others(colors).for_each(|player| phase.plays[player] = false))
                }
            }
        }
        checker.refuse_idle_phases(&rules.phases);
    }

    fn refuse_combinations(checker: Checker, _: &Rules) {
        checker.refuse_options();
    }

    fn warn(checker: Checker, rules: &Rules) {
        if let Some(ban) = checker.script.stating(Self::NoMoveCaptures)
            && !rules.pieces.iter().any(Piece::ever_captures)
        {
            let warning = blame(ban, Code::NothingCaptures, "this forbids nothing, since no piece captures");
            let help = "say what would be a capture, as in `Captures by surrounding`, or delete this rule";
            checker.script.report(warning.with_help(help));
        }
    }
}

impl Checker<'_> {
    fn refuse_options(self) {
        let (script, cast) = (self.script, self.cast);
        let refuse = |option: &Statement, message: &str| {
            let error = blame(option, Code::WrongPlayers, message)
                .with_label(cast.players_rule.unwrap_or(option.span), "the players");
            script.report(error.with_help("delete this rule, or change the players"));
        };
        if let Some(swap) = script.stating(TurnSentence::OptionToSwap) {
            if cast.players != 2 || cast.chaos {
                refuse(swap, "the swap is for two players, without Chaos");
            } else if let Some(phase) = script.statements().find_map(|statement| statement.scope.phase) {
                let error = blame(swap, Code::Incompatible, "the swap cannot be combined with phases");
                script.report(
                    error.with_label(phase.span, "a phase").with_help("delete this rule, or do without phases"),
                );
            }
        }
        if let Some(offer) =
            script.stating(TurnSentence::OptionToDraw).filter(|_| cast.players - usize::from(cast.chaos) < 2)
        {
            refuse(offer, "there is nobody to answer an offer of a draw");
        }
    }
}
