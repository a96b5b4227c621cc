//! The standard spelling and the meaning of each sentence of variants.

use super::VariantSentence;
use crate::language::family::Wording;
use crate::language::format::Speller;

impl Wording for VariantSentence {
    const SAMPLES: &[&str] = &["Like Tic-Tac-Toe"];

    fn spell(&self, _: Speller) -> String {
        match self {
            Self::Like(game) => format!("Like {}", game.value),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Like(_) => {
                "Starts from a bundled game. Each rule of this file replaces that game's rules of the same kind."
            }
        }
        .into()
    }
}
