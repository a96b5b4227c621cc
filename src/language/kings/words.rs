//! The standard spelling and the meaning of check, castling and en passant.

use super::KingSentence;
use super::syntax::CASTLING_STEPS;
use crate::language::english::{counted, proper, with_article};
use crate::language::family::Wording;
use crate::language::format::Speller;

impl Wording for KingSentence {
    const SAMPLES: &[&str] = &["Is royal", "Castles with a Rook", "Castles 3 steps with a Rook", "Captures en passant"];

    fn spell(&self, _: Speller) -> String {
        match self {
            Self::Royal => "Is royal".into(),
            Self::Castles { steps, with } => {
                let far = if *steps == CASTLING_STEPS { String::new() } else { counted(steps, "step") + " " };
                let partners: Vec<String> = with.iter().map(|name| with_article(&proper(&name.text))).collect();
                format!("Castles {far}with {}", partners.join(" or "))
            }
            Self::EnPassant => "Captures en passant".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Royal => {
                "A player is in check if an enemy could capture this piece of theirs. No move may leave its maker in check."
            }
            Self::Castles { .. } => {
                "If neither has moved and all between is empty, the piece goes along its row toward the other, which lands on the last spot that it crossed. It may not do so out of, through or into check."
            }
            Self::EnPassant => {
                "Just after an enemy with this rule has gone 2 or more steps straight, the piece may cover it on a spot that it crossed."
            }
        }
        .into()
    }
}
