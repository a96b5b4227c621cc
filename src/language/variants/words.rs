//! The standard spelling and the meaning of each sentence of variants.

use super::VariantSentence;
use crate::language::ast::Name;
use crate::language::english::proper;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::{capitalized, listed};

impl Wording for VariantSentence {
    const SAMPLES: &[&str] =
        &["Like Tic-Tac-Toe", "Without Kings", "Without \"Must capture\"", "The kinds of piece are Man and King"];

    fn spell(&self, speller: Speller) -> String {
        let list = |names: &[Name]| listed(names.iter().map(|name| proper(&name.text)), "and");
        match self {
            Self::Like(game) => format!("Like {}", game.value),
            Self::WithoutPieces(names) => format!("Without {}", list(names)),
            Self::WithoutRule(rule) if rule.contains('"') => capitalized(speller.written),
            Self::WithoutRule(rule) => format!("Without \"{rule}\""),
            Self::Kinds(names) => format!("The kinds of piece are {}", list(names)),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Like(_) => {
                "Starts from a bundled game, or from a rule file beside this one. Each rule of this file replaces that \
                 game's rules of the same kind, unless it begins with `Also`."
            }
            Self::WithoutPieces(_) => "Drops these pieces from the game that `Like` names, with all mention of them.",
            Self::WithoutRule(_) => "Drops this rule from the game that `Like` names.",
            Self::Kinds(_) => "Names the pieces. They come in this order, and not in that of their headings.",
        }
        .into()
    }
}
