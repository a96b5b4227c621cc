//! The standard spelling and the meaning of each sentence of secrets.

use super::SecretSentence;
use crate::language::english::proper;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::listed;

impl Wording for SecretSentence {
    const SAMPLES: &[&str] = &["Every spot is cloaked", "Blocked players try again", "Simultaneous", "Beats Scissors"];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Cloaked(region) => speller.region_is(region, "cloaked"),
            Self::TryAgain => "Blocked players try again".into(),
            Self::Simultaneous => "Simultaneous".into(),
            Self::Beats(names) => format!("Beats {}", listed(names.iter().map(|name| proper(&name.text)), "and")),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Cloaked(_) => {
                "A piece on these spots is seen only by its owner, and by those who have tried its spot."
            }
            Self::TryAgain => "Trying a spot that a hidden piece holds does not use up the move.",
            Self::Simultaneous => "Play goes in rounds: all choose a move in secret, and the moves are made together.",
            Self::Beats(_) => {
                "Where pieces arrive on one spot in a simultaneous round, the one that beats all the others stays."
            }
        }
        .into()
    }
}
