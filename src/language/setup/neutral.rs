//! `Belongs to nobody`, and what a neutral piece cannot do.

use super::SetupSentence;
use super::start::Taken;
use crate::board::Side;
use crate::language::Diagnostic;
use crate::language::ast::{File, Name, Spanned, Statement};
use crate::language::capturing::CapturingSentence;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::display::DisplaySentence;
use crate::language::family::Sentence;
use crate::language::moving::MovingSentence;
use crate::language::source::excerpt;
use crate::rules::{Condition, Fate, Kinds, Measure, Region, Rules};

/// The pieces that a file says belong to nobody.
pub(crate) fn neutral_names(file: &File) -> Vec<&Name> {
    let saying = file.statements.iter().filter(|rule| rule.sentence == Sentence::Setup(SetupSentence::Neutral));
    let mut names = Vec::new();
    for name in saying.filter_map(|rule| rule.scope.piece.as_ref()) {
        // A longer list is refused, and would make every look-up slow.
        if names.len() <= crate::rules::MAX_PIECES && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Whether a rule is about one of the `neutral` pieces alone, and so gives the players nothing.
pub(crate) fn is_about_neutrals(statement: &Statement, neutral: &[&Name]) -> bool {
    match &statement.sentence {
        Sentence::Setup(SetupSentence::Holds(_, entries)) => {
            entries.value.iter().any(|entry| neutral.contains(&entry))
                && entries.value.iter().all(|entry| neutral.contains(&entry) || super::is_nothing(entry))
        }
        _ => statement.scope.piece.as_ref().is_some_and(|piece| neutral.contains(&piece)),
    }
}

impl Checker<'_> {
    pub fn is_neutral(self, kind: usize) -> bool {
        kind >= self.owned
    }

    /// `Starts on`, for a neutral piece.
    pub(super) fn start_neutral(self, piece: usize, region: &Spanned<Region>, taken: &mut Taken, rules: &mut Rules) {
        if !region.value.is_fixed() {
            let error = Diagnostic::new(Code::TwoReadings, region.span, "a neutral piece has no side to count from");
            return self.script.report(error.with_help("name the spots as they are drawn, as in `row 3`"));
        }
        let spots = *region.value.seen_from(Side::Bottom);
        self.occupy(spots, region.span, taken);
        rules.pieces[piece].start[self.cast.colors.len()] |= spots;
    }

    pub(super) fn refuse_for_neutrals(self, rules: &Rules) {
        for statement in self.script.statements() {
            let is_neutral = statement.scope.piece.is_some() && self.concerned(statement).any(|it| self.is_neutral(it));
            if statement.sentence == Sentence::Setup(SetupSentence::Neutral) && statement.scope.piece.is_none() {
                let error = blame(statement, Code::NeedsHeading, "this does not say which piece belongs to nobody");
                self.script.report(error.with_help("give it a name, as in `Rock: Belongs to nobody`"));
            } else if let Some(why) = self.objection(statement, rules).filter(|_| is_neutral) {
                let message = format!("`{}` is not for a piece that belongs to nobody", excerpt(&statement.text));
                self.script.report(blame(statement, Code::Incompatible, message).with_help(why));
            } else if let Sentence::Setup(SetupSentence::Becomes(becoming)) = &statement.sentence {
                let differs = |name: &&Name| {
                    self.names.iter().position(|it| it == *name).is_some_and(|it| self.is_neutral(it) != is_neutral)
                };
                if let Some(name) = becoming.into.iter().find(differs) {
                    let message = "a promotion does not change whom a piece belongs to";
                    let help = "name a piece that is neutral if this one is, and otherwise one that is not";
                    self.script.report(Diagnostic::new(Code::Incompatible, name.span, message).with_help(help));
                }
            }
        }
        self.refuse_neutrals_as_own(rules);
    }

    /// Why a neutral piece cannot have a rule.
    fn objection(self, statement: &Statement, rules: &Rules) -> Option<&'static str> {
        const NEVER_PLACED: &str = "no player holds it: use `Starts on`, or an effect such as `place a Rock anywhere`";
        const ONLY_BY_EFFECTS: &str = "it is moved only by the effect `move a PIECE`, which this rule does not concern";
        let for_one_color = statement.scope.color.map(|_| "take it out from under the color's heading");
        let why = match &statement.sentence {
            Sentence::Setup(SetupSentence::StartsOn { .. }) => Some("it has no color: write `Starts on` and the spots"),
            Sentence::Setup(
                SetupSentence::Neutral | SetupSentence::AllStartOn(None, _) | SetupSentence::Becomes(_),
            ) => None,
            Sentence::Setup(_) | Sentence::Moving(MovingSentence::MovesInReserve) => Some(NEVER_PLACED),
            Sentence::Moving(_) | Sentence::Capturing(CapturingSentence::Captives(Fate::Removed | Fate::Returned)) => {
                None
            }
            Sentence::Capturing(CapturingSentence::Captives(_)) => Some("it has no color to give its captives"),
            Sentence::Capturing(CapturingSentence::Captures(_)) => {
                statement.sentence.facts().needs_assigned_colors.then_some("it has no pieces of its own to help it")
            }
            Sentence::Capturing(CapturingSentence::Safe(_)) => {
                let safe_on = self.concerned(statement).find_map(|kind| rules.pieces[kind].safe_on);
                safe_on.filter(|it| !it.is_fixed()).map(|_| "it has no side: name the spots as drawn")
            }
            Sentence::Capturing(_) | Sentence::Kings(_) | Sentence::Secrets(_) => Some(ONLY_BY_EFFECTS),
            Sentence::Display(DisplaySentence::ShownAs(..) | DisplaySentence::XAndO(_)) => {
                Some("it has no color: write `Is shown as \"*\"`")
            }
            _ => return None,
        };
        why.or(for_one_color)
    }

    /// Refuses the rules that would treat a neutral piece as a player's.
    fn refuse_neutrals_as_own(self, rules: &Rules) {
        let checks = rules.checks().filter_map(|check| match check.condition {
            Condition::Reach { piece, .. } | Condition::Fewer { piece, .. } => Some((piece?, check.statement)),
            _ => None,
        });
        let rankings = rules.rankings.iter().filter_map(|ranking| match ranking.measure {
            Measure::Pieces(piece) => Some((piece?, ranking.statement)),
            _ => None,
        });
        if let Some((kind, id)) = checks.chain(rankings).find(|&(kind, _)| self.is_neutral(kind)) {
            let name = &self.names[kind].text;
            let message = format!("this is about a player's own pieces, and `{name}` belongs to nobody");
            let help = format!("ask about the board, as in `If there is no {name}, the player wins`");
            self.script.report(blame(&self.script.file.statements[id], Code::Incompatible, message).with_help(help));
        }
        for (statement, sentence) in self.script.all() {
            let CapturingSentence::Captives(Fate::Converted) = sentence else { continue };
            let prey = self.as_played(statement, rules).flat_map(|(_, _, piece)| &piece.captures).map(|it| it.prey);
            let named = prey.filter(|&prey| prey != Kinds::ALL).flat_map(Kinds::iter).find(|&it| self.is_neutral(it));
            if let Some(kind) = named {
                let message = format!("`{}` belongs to nobody, so it cannot be converted", self.names[kind].text);
                let help = "leave it out of what this piece captures, or let the captives be removed";
                self.script.report(blame(statement, Code::Incompatible, message).with_help(help));
            }
        }
    }
}
