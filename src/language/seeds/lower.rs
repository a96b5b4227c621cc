//! Fills heaps and pits, and refuses all that is about pieces on a board that has none.

use super::SeedSentence;
use crate::board::Shape;
use crate::language::Diagnostic;
use crate::language::ast::{Heading, Statement};
use crate::language::board::BoardSentence;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::display::DisplaySentence;
use crate::language::effects::EffectSentence;
use crate::language::family::{Lower, Sentence};
use crate::language::source::Span;
use crate::language::turns::TurnSentence;
use crate::language::variants::VariantSentence;
use crate::rules::{Cause, Condition, Kinds, Rules, SeedMoves, Seeds, Sowing};

impl Lower for SeedSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let (mut takes, mut each, mut sowing) = (None, None, Sowing::default());
        for (statement, sentence) in checker.script.all() {
            match *sentence {
                Self::Takes(ref numbers) => takes = Some(numbers.clone()),
                Self::StartInEachPit(seeds) => each = Some(seeds as u16),
                Self::Goes { clockwise } => sowing.clockwise = clockwise,
                Self::IncludesStore => sowing.has_stores = true,
                Self::SkipsStart => sowing.skips_start = true,
                Self::MustFeed => sowing.must_feed = true,
                Self::SparesLast => sowing.spares_last = true,
            }
            if !matches!(sentence, Self::Takes(_)) {
                checker.require_pits(statement.span);
            } else if checker.geometry.shape().is_some_and(|shape| shape != Shape::Heaps) {
                checker.geometry.refuse(
                    statement.span,
                    "this game has no heaps",
                    "write `Played on heaps of 3, 4 and 5`",
                );
            }
        }
        let Some((board, BoardSentence::PlayedOn(_, sizes, _))) =
            checker.script.all().find(|(_, it)| matches!(it, BoardSentence::PlayedOn(..)))
        else {
            return;
        };
        let lack = |message: &str, example: &str| {
            let error = blame(board, Code::BadBoard, message).with_help(format!("add a rule such as `{example}`"));
            checker.script.report_if_all_read(error.with_fix(
                Span::new(board.span.end, board.span.end),
                format!("\n{example}"),
                false,
            ));
            None
        };
        rules.seeds = match (checker.geometry.shape(), takes, each) {
            (Some(Shape::Heaps), Some(numbers), _) => Some(Seeds {
                start: sizes.value.iter().map(|&heap| heap as u16).collect(),
                moves: SeedMoves::Take(numbers),
            }),
            (Some(Shape::Heaps), None, _) => {
                lack("no rule says what a move takes from these heaps", "A move takes 1 or more from one heap")
            }
            (Some(Shape::Pits), _, Some(seeds)) => {
                Some(Seeds { start: vec![seeds; rules.board.spot_count()], moves: SeedMoves::Sow(sowing) })
            }
            (Some(Shape::Pits), _, None) => lack("these pits have no seeds", "4 seeds start in each pit"),
            _ => None,
        };
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        let (script, cast) = (checker.script, checker.cast);
        if !rules.lacks_pieces() {
            return;
        }
        if rules.board.shape() == Shape::Pits && rules.players != 2 {
            checker.geometry.refuse(
                cast.players_rule.unwrap_or_default(),
                "pits have two sides, so they are for two players",
                "delete this rule",
            );
        }
        if let Some(ownership) = cast.ownership_rule.filter(|_| !cast.is_assigned()) {
            checker.require_pieces_for(ownership);
        }
        if let Some(heading) =
            script.file.headings.iter().find(|it| matches!(&it.value, Heading::Pieces(names) if !names.is_empty()))
        {
            return checker.require_pieces_for(heading.span);
        }
        script.statements().filter(|it| is_about_pieces(it)).take(5).for_each(|it| checker.require_pieces_for(it.span));
        for phase in &rules.phases {
            let checks = phase.checks.iter().filter(|it| {
                !matches!(it.condition, Condition::Captured(_) | Condition::NoLegalMove | Condition::Holds(_))
            });
            let lulls = phase
                .stalemates
                .iter()
                .filter(|it| matches!(it.cause, Cause::Lull(lull) if lull.placements || lull.moves_of != Kinds::NONE));
            for id in checks.map(|check| check.statement).chain(lulls.filter_map(|rule| rule.statement)) {
                checker.require_pieces_for(script.file.statements[id].span);
            }
        }
    }
}

fn is_about_pieces(statement: &Statement) -> bool {
    use TurnSentence::*;
    statement.scope.piece.is_some()
        || match &statement.sentence {
            Sentence::Setup(_) | Sentence::Moving(_) | Sentence::Capturing(_) | Sentence::Kings(_) => true,
            Sentence::Tracks(_) | Sentence::Secrets(_) => true,
            Sentence::Board(sentence) => !matches!(sentence, BoardSentence::PlayedOn(..)),
            Sentence::Display(sentence) => !matches!(sentence, DisplaySentence::Called(_)),
            Sentence::Effects(sentence) => matches!(sentence, EffectSentence::Costs(_) | EffectSentence::OutLosePieces),
            Sentence::Turns(sentence) => matches!(
                sentence,
                EveryMoveCaptures | NoMoveCaptures | NoRepeatedBoard | NoPreviousBoard | PlacementOnly | MovementOnly
            ),
            Sentence::Variants(sentence) => matches!(sentence, VariantSentence::Kinds(_)),
            Sentence::Players(_) | Sentence::Goals(_) | Sentence::Stalemate(_) => false,
            Sentence::Shuffles(_)
            | Sentence::Cards(_)
            | Sentence::Seeds(_)
            | Sentence::Dice(_)
            | Sentence::Regions(_) => false,
        }
}

impl Checker<'_> {
    /// Refuses the words at `span`, which are about pieces, on a board that has none.
    pub fn require_pieces_for(self, span: Span) {
        let is_told = |it: &Diagnostic| {
            it.code() == Code::NoBoard.name() || it.span().start < span.end && span.start < it.span().end
        };
        let help = match self.geometry.shape() {
            _ if self.geometry.shape().is_none_or(Shape::holds_pieces) || self.script.has_error(is_told) => return,
            Some(Shape::Heaps) => "leave this out: on heaps a move takes from one, and that counts as `captures`",
            Some(Shape::Pits) => "leave this out: on pits a move sows, and the seeds that are won count as `captures`",
            Some(Shape::Nothing) => {
                let error = Diagnostic::new(Code::NoBoard, span, "this needs pieces, but the game has no board");
                return self.script.report_if_all_read(error.with_help("add a rule such as `Played on a track of 30`"));
            }
            _ => return,
        };
        self.geometry.refuse(span, "this needs pieces, and this board has only seeds", help);
    }

    /// Whether the board is one of pits. If not, the words at `span` are refused.
    pub fn require_pits(self, span: Span) -> bool {
        let has_them = self.geometry.shape().is_none_or(|shape| shape == Shape::Pits);
        if !has_them {
            self.geometry.refuse(span, "this game has no pits", "write `Played on pits (6,2)`");
        }
        has_them
    }

    /// Refuses the words at `span` unless they are in a rule about where the last seed of a sowing falls.
    pub fn require_last_pit(self, span: Span) {
        if self.require_pits(span) && !self.is_after_a_pit(span) {
            let error = Diagnostic::new(Code::UndefinedName, span, "this is about a pit, but the rule has none");
            self.script.report(
                error.with_help("only a rule such as `After sowing into an enemy pit` has one: that of the last seed"),
            );
        }
    }
}
