//! Closes spots, sets the rules of small boards, and refuses what a kind of board does not allow.

use super::BoardSentence;
use crate::board::Shape;
use crate::language::ast::{Spanned, Statement};
use crate::language::checker::Checker;
use crate::language::family::Lower;
use crate::language::regions::Region;
use crate::rules::{Color, Rules};

impl Lower for BoardSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        checker.hand_out_lines(rules);
        for (statement, sentence) in checker.script.all() {
            match sentence {
                // Every family needs the board, so `Geometry::new` has read these.
                Self::PlayedOn(..) | Self::LinesRun(_) | Self::Missing(_) | Self::EdgesJoin(_) => {}
                Self::ClaimsBoard(row) => rules.claiming.row = checker.claiming_row(row, statement),
                Self::PicksBoard => rules.claiming.picks_next = checker.can_pick_boards(statement),
                Self::Locked(region) => checker.lock(region, &[], statement, rules),
                Self::Exclusive(region, colors) => checker.lock(region, colors, statement, rules),
            }
        }
    }

    fn refuse_start(checker: Checker, rules: &Rules) {
        checker.refuse_early_claim(rules);
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        checker.refuse_two_ways_round(rules);
        checker.refuse_moves_between_boards();
        checker.refuse_beside_boxes();
        checker.script.refuse_beside(checker.stacks(), |facts| {
            facts.needs_no_stacks.or(facts.moves_pieces.then_some("pieces on stacks stay where they land"))
        });
    }
}

impl<'a> Checker<'a> {
    /// The rule that makes the board one of stacks.
    pub fn stacks(self) -> Option<&'a Statement> {
        self.script.find(|sentence| matches!(sentence, BoardSentence::PlayedOn(Shape::Stacks, ..)))
    }

    /// Locks a region for all but the players of some colors.
    fn lock(self, region: &Region, except: &[Spanned<Color>], statement: &Statement, rules: &mut Rules) {
        let spots = self.geometry.fixed_region(region);
        for player in self.cast.others(except) {
            self.phases(statement, rules).for_each(|phase| phase.locked[player] |= spots);
        }
    }
}
