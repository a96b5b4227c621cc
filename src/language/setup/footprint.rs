//! `Takes up SHAPE` and `May be turned`.

use std::sync::Arc;

use super::SetupSentence;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::explain::Teller;
use crate::language::family::Sentence;
use crate::language::source::excerpt;
use crate::rules::{Effect, Footprint, MAX_FOOTPRINT, Rules, Trigger};

impl<'a> Checker<'a> {
    pub(super) fn give_footprints(self, rules: &mut Rules) {
        let mut given: Vec<Option<&Statement>> = vec![None; rules.pieces.len()];
        for (statement, sentence) in self.script.all() {
            let SetupSentence::TakesUp(shape) = sentence else { continue };
            for kind in self.concerned(statement) {
                if let Some(earlier) = given[kind].replace(statement) {
                    if earlier.sentence != statement.sentence {
                        self.script.report(contradiction(earlier, statement, "one piece is given two shapes"));
                    }
                    continue;
                }
                let Some(pattern) = self.geometry.pattern(shape) else { break };
                if pattern.cells().len() > MAX_FOOTPRINT {
                    let message = format!("a piece takes up at most {MAX_FOOTPRINT} spots");
                    self.script.report(blame(statement, Code::OverLimit, message).with_help("choose a smaller shape"));
                    break;
                }
                let is_turning = |(rule, sentence): (&Statement, &SetupSentence)| {
                    *sentence == SetupSentence::MayBeTurned && self.concerned(rule).contains(&kind)
                };
                let footprint = Footprint::new(pattern, self.script.all().any(is_turning), &rules.board);
                if footprint.places().next().is_none() {
                    let help = "add `May be turned`, or change the shape: a `2x1 block` is 2 wide and 1 high";
                    self.geometry.refuse(shape.span, "this shape fits nowhere on the board as it lies", help);
                } else if footprint.pattern.cells().len() > 1 {
                    rules.pieces[kind].footprint = Some(Arc::new(footprint));
                }
            }
        }
    }

    /// Refuses what would move such a piece, capture with it or bring it onto one spot.
    pub(super) fn refuse_for_footprints(self, rules: &Rules) {
        for kind in (0..rules.pieces.len()).filter(|&kind| rules.pieces[kind].footprint.is_some()) {
            let is_its_shape = |rule: &&Statement| {
                matches!(rule.sentence, Sentence::Setup(SetupSentence::TakesUp(_)))
                    && self.concerned(rule).contains(&kind)
            };
            let Some(shape) = self.script.statements().find(is_its_shape) else { continue };
            for statement in self.script.statements() {
                if let Some(why) = self.objection_to_shape(statement, kind) {
                    self.script.refuse_pair(statement, shape, why);
                }
            }
            if rules.board.cut().is_some() || rules.board.cells().len() < rules.board.spot_count() {
                let message = "a piece of several spots needs a board that is not made of boxes or small boards";
                self.geometry.refuse(shape.span, message, "play on squares or on hexagons");
            }
            let reactions = rules.phases.iter().flat_map(|phase| &phase.reactions);
            let is_a_figure = |trigger: &Trigger| matches!(trigger, Trigger::Making(_) | Trigger::Forming(_));
            if let Some(rule) = reactions.clone().find(|rule| is_a_figure(&rule.trigger) && rule.kinds.contains(kind)) {
                let why = "that event is about a piece on one spot, so put it under the heading of such a piece";
                self.script.refuse_pair(&self.script.file.statements[rule.statement], shape, why);
            }
            let mut effects = reactions.flat_map(|rule| rule.effects.iter().map(move |deed| (rule, &deed.effect)));
            let brings = |(_, effect): &(_, &Effect)| match **effect {
                Effect::Place { kind: new, .. } | Effect::Fill { kind: new, .. } => new == kind,
                Effect::LeaveBehind(new) | Effect::Become(new) => new == kind,
                _ => false,
            };
            if let Some((rule, _)) = effects.find(brings) {
                let why = "an effect puts a piece on one spot";
                self.script.refuse_pair(&self.script.file.statements[rule.statement], shape, why);
            }
        }
    }

    fn objection_to_shape(self, statement: &Statement, kind: usize) -> Option<&'static str> {
        use crate::language::capturing::CapturingSentence::{Captives, Captures};
        let (name, is_about_it) = (&self.names[kind], self.concerned(statement).contains(&kind));
        match &statement.sentence {
            Sentence::Setup(SetupSentence::Holds(_, entries)) if entries.value.contains(name) => {
                Some("a piece of several spots comes from the reserve")
            }
            Sentence::Setup(SetupSentence::Becomes(becoming)) if is_about_it || becoming.into.contains(name) => {
                Some("a piece of several spots neither comes of a promotion nor has one")
            }
            Sentence::Capturing(Captives(fate)) if fate.refills() => {
                Some("each spot of such a piece is captured by itself, and cannot be placed again")
            }
            _ if !is_about_it => None,
            Sentence::Setup(SetupSentence::StartsOn { .. } | SetupSentence::AllStartOn(..)) => {
                Some("a piece of several spots comes from the reserve")
            }
            Sentence::Capturing(Captures(_)) => Some("a piece of several spots captures nothing"),
            Sentence::Kings(_) => Some("a piece of several spots has none of the rules of kings"),
            sentence => {
                let facts = sentence.facts();
                (facts.fits_a_piece && facts.moves_pieces)
                    .then_some("a piece of several spots stays where it is placed")
            }
        }
    }

    pub(super) fn warn_of_turning(self, rules: &Rules) {
        for (statement, sentence) in self.script.all() {
            let has_shape = || self.as_played(statement, rules).any(|(_, _, piece)| piece.footprint.is_some());
            if matches!(sentence, SetupSentence::MayBeTurned) && !has_shape() {
                let help = format!("`{}` goes with a rule such as `Takes up a 2x1 block`", excerpt(&statement.text));
                self.warn_of_no_effect(statement, "the piece takes up one spot", &help);
            }
        }
    }
}

impl Teller<'_> {
    pub fn footprint(self, Footprint { pattern, turns, poses: _ }: &Footprint) -> String {
        let how = if *turns { "turned or mirrored as you like" } else { "never turned (a block's width comes first)" };
        format!(
            "It takes up {}, {how}. All those spots must be open to it, and each then counts as a piece by itself.",
            self.pattern(pattern)
        )
    }
}
