//! The rules of capturing that do not combine.

use super::CapturingSentence;
use super::syntax::{Capture, ChainRule, Method};
use crate::language::ast::Statement;
use crate::language::checker::{Checker, contradiction};
use crate::language::setup::SetupSentence;
use crate::language::turns::TurnSentence;
use crate::rules::{Fate, Timing};

const ONLY_JUMPED_STAY: &str = "only captives that are jumped can wait for the end of the move";

impl<'a> Checker<'a> {
    pub(super) fn refuse_captures(self) {
        // A file has few different rules of these kinds, however long it is.
        let stating = |test: fn(&CapturingSentence) -> bool| -> Vec<&'a Statement> {
            self.script.all().filter(|(_, sentence)| test(sentence)).map(|(statement, _)| statement).collect()
        };
        let fates = stating(|sentence| matches!(sentence, CapturingSentence::Captives(_)));
        let conversions = stating(|sentence| *sentence == CapturingSentence::Captives(Fate::Converted));
        let staying = stating(|sentence| *sentence == CapturingSentence::Chains(ChainRule::CaptivesStay));
        let longest = stating(|sentence| *sentence == CapturingSentence::MustCaptureMost);
        let rivals_of_runs = stating(|sentence| {
            matches!(
                sentence,
                CapturingSentence::Captures(Capture { method: Method::Jumping { .. } | Method::MakingRow(_), .. })
            )
        });
        let keeping = stating(|sentence| *sentence == CapturingSentence::Chains(ChainRule::KeepDirection));
        let jumping_on =
            self.script.find(|it| matches!(it, SetupSentence::Becomes(rule) if rule.timing == Timing::JumpsOn));
        let stacks = self.stacks().filter(|_| self.script.file.unread.is_empty());
        let repetition = self
            .script
            .find(|sentence| matches!(sentence, TurnSentence::NoRepeatedBoard | TurnSentence::NoPreviousBoard));

        for (statement, sentence) in self.script.all() {
            let refuse_beside = |others: &[&Statement], why: &str| {
                if let Some(other) = others.iter().find(|other| self.share_a_piece(statement, other)) {
                    self.script.refuse_pair(statement, other, why);
                }
            };
            match sentence {
                CapturingSentence::Captures(Capture { method, .. }) => match method {
                    Method::Covering(_) => {
                        refuse_beside(&conversions, "a converted piece stays on its spot, so nothing can land there");
                    }
                    Method::Jumping { .. } => {}
                    Method::Runs { .. } => {
                        refuse_beside(&staying, ONLY_JUMPED_STAY);
                        refuse_beside(&rivals_of_runs, "a chain or a pick could then be of either sort");
                        if let Some(promotion) = jumping_on {
                            self.script.refuse_pair(statement, promotion, "a chain is of jumps or of runs throughout");
                        }
                    }
                    Method::Flanking { .. } | Method::Touching(_) | Method::Surrounding | Method::MakingRow(_) => {
                        refuse_beside(&staying, ONLY_JUMPED_STAY);
                        if let Some(stacks) = stacks.filter(|_| !self.is_covered_by(statement, &conversions)) {
                            let why =
                                "a captive would leave a gap in its stack unless you add `Captives are converted`";
                            self.script.refuse_pair(statement, stacks, why);
                        }
                    }
                },
                CapturingSentence::Captives(_) => self.refuse_second_fate(statement, &fates),
                CapturingSentence::Chains(ChainRule::CaptivesStay) => {
                    refuse_beside(&conversions, "converted captives stay for good");
                    if let Some(repetition) = repetition {
                        let why = "the board that a chain leaves is not known until its last jump";
                        self.script.refuse_pair(statement, repetition, why);
                    }
                }
                CapturingSentence::Chains(ChainRule::MayStop) => {
                    refuse_beside(&longest, "a chain that stops early is not a longest one");
                }
                CapturingSentence::Chains(ChainRule::ChangeDirection) => {
                    refuse_beside(&keeping, "no second capture could then be made");
                }
                CapturingSentence::Enclosed(_) => {
                    if let Some(staying) = staying.first() {
                        self.script.refuse_pair(statement, staying, ONLY_JUMPED_STAY);
                    }
                }
                CapturingSentence::Chains(ChainRule::NeverTurnBack | ChainRule::KeepDirection)
                | CapturingSentence::Chains(ChainRule::NeverRevisit | ChainRule::CaptureOn)
                | CapturingSentence::Hostile(_)
                | CapturingSentence::MustCapture
                | CapturingSentence::MustCaptureMost
                | CapturingSentence::Safe(_) => {}
            }
        }
    }

    fn refuse_second_fate(self, statement: &Statement, fates: &[&Statement]) {
        let earlier = fates.iter().take_while(|other| !std::ptr::eq(**other, statement));
        let mut rivals = earlier.filter(|other| other.sentence != statement.sentence).collect::<Vec<_>>().into_iter();
        if let Some(rival) = rivals.rfind(|other| self.share_a_piece(statement, other)) {
            self.script.report(contradiction(rival, statement, "one piece's captives are given two fates"));
        }
    }

    /// Whether some piece of some color comes under both rules.
    fn share_a_piece(self, one: &Statement, other: &Statement) -> bool {
        let differ_in_color = one.scope.color.zip(other.scope.color).is_some_and(|(one, other)| one != other);
        !differ_in_color && self.concerned(one).any(|piece| self.concerned(other).contains(&piece))
    }

    /// Whether each piece of each color that comes under `statement` comes under one of `rules` too.
    fn is_covered_by(self, statement: &Statement, rules: &[&Statement]) -> bool {
        let is_for = |rule: &Statement, color| rule.scope.color.is_none_or(|only| only.value == color);
        self.cast.colors.iter().filter(|&&color| is_for(statement, color)).all(|&color| {
            let covers = |rule: &&Statement, piece| is_for(rule, color) && self.concerned(rule).contains(&piece);
            self.concerned(statement).all(|piece| rules.iter().any(|rule| covers(rule, piece)))
        })
    }
}
