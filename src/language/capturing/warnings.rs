//! Rules of capturing that do nothing, or that are missing.

use super::CapturingSentence;
use super::syntax::ChainRule;
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::effects::prey_of_effects;
use crate::language::moving::{directions_of, in_words};
use crate::rules::{Kinds, Method, Piece, Rules};

impl Checker<'_> {
    pub(super) fn warn_of_captures(self, rules: &Rules) {
        self.warn_of_lost_captures(rules);
        let prey = all_prey(rules).with(prey_of_effects(rules));
        for (statement, sentence) in self.script.all() {
            let pieces = || self.as_played(statement, rules);
            match sentence {
                CapturingSentence::Chains(ChainRule::CaptureOn) if !pieces().any(|(.., piece)| piece.takes_runs()) => {
                    let help = "it goes with `Captures by approach or withdrawal`; for jumps, write `by chain-jumping`";
                    self.warn_of_no_effect(statement, "the piece captures neither by approach nor by withdrawal", help);
                }
                CapturingSentence::Hostile(_) if !rules.every_piece().flat_map(Piece::methods).any(is_flanking) => {
                    let help = "add a rule such as `Captures by flanking exactly 1 orthogonally`";
                    self.warn_of_no_effect(statement, "no piece captures by flanking", help);
                }
                CapturingSentence::Hostile(_) | CapturingSentence::Enclosed(_) => {}
                CapturingSentence::Chains(_) if !pieces().any(|(_, _, piece)| piece.ever_chains()) => {
                    let help = "it is for a piece with a rule such as `Captures by chain-jumping diagonally`";
                    self.warn_of_no_effect(statement, "the piece makes no chain of jumps", help);
                }
                CapturingSentence::MustCaptureMost if !pieces().any(|(_, _, piece)| piece.ever_captures()) => {
                    let help = "it is for a piece with a rule such as `Captures by chain-jumping diagonally`";
                    self.warn_of_no_effect(statement, "the piece captures nothing", help);
                }
                CapturingSentence::Safe(_) if !pieces().any(|(_, kind, _)| prey.contains(kind)) => {
                    self.warn_of_no_effect(
                        statement,
                        "no rule captures this piece",
                        "delete it, or add a `Captures` rule",
                    );
                }
                CapturingSentence::Captures(_)
                | CapturingSentence::Captives(_)
                | CapturingSentence::MustCapture
                | CapturingSentence::MustCaptureMost
                | CapturingSentence::Safe(_)
                | CapturingSentence::Chains(_) => {}
            }
        }
    }

    /// "Men capture by jumping" is often meant for the kings too.
    fn warn_of_lost_captures(self, rules: &Rules) {
        let is_harmless = |piece: &Piece| !piece.moves.is_empty() && !piece.ever_captures();
        for (new, name) in self.names.iter().enumerate().filter(|&(new, _)| is_harmless(&rules.pieces[new])) {
            let mut sources = rules.pieces.iter().zip(self.names).filter(|(piece, _)| piece.can_become(new));
            let jumps = |piece: &Piece| chains(piece) || piece.jump_directions(false) != Directions::NONE;
            let Some((old, old_name)) = sources.find(|(piece, _)| jumps(piece)) else { continue };
            let chain = if chains(old) { "chain-" } else { "" };
            let directions =
                in_words(directions_of(&rules.pieces[new])).unwrap_or_else(|| "in any direction".to_owned());
            let message = format!("a {} stops capturing when it becomes a {}", old_name.text, name.text);
            let help = format!("rules are not inherited: add `{}: Captures by {chain}jumping {directions}`", name.text);
            self.script.report(Diagnostic::new(Code::LostCapture, name.span, message).with_help(help));
        }
    }
}

fn is_flanking(method: Method) -> bool {
    matches!(method, Method::Flank(_) | Method::Enclose)
}

fn chains(piece: &Piece) -> bool {
    piece.jump_directions(true) != Directions::NONE
}

/// The kinds that some piece has a way to capture.
pub(crate) fn all_prey(rules: &Rules) -> Kinds {
    rules.every_piece().flat_map(|piece| &piece.captures).map(|capture| capture.prey).fold(Kinds::NONE, Kinds::with)
}
