//! The standard spelling and the meaning of each sentence about shuffled pieces.

use super::ShuffleSentence;
use crate::language::family::Wording;
use crate::language::format::Speller;

impl Wording for ShuffleSentence {
    const SAMPLES: &[&str] = &[
        "Pieces on row 1 start shuffled",
        "Pieces start face down",
        "The first piece turned up is its player's",
        "Pieces are turned up in pairs",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Start { on, face_down } => {
                let on: String = on.iter().map(|region| format!(" on {}", speller.region(region, "and"))).collect();
                format!("Pieces{on} start {}", if *face_down { "face down" } else { "shuffled" })
            }
            Self::FirstIsOwn => "The first piece turned up is its player's".into(),
            Self::InPairs => "Pieces are turned up in pairs".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Start { face_down: false, .. } => "Before the first move, Chance rearranges these pieces among their starting spots.",
            Self::Start { face_down: true, .. } => "They are shuffled, and belong to nobody until a player turns one up as a move.",
            Self::FirstIsOwn => "This comes to the same as letting the first piece decide who plays which color.",
            Self::InPairs => "A turn turns up two pieces. Two of a kind are captured, and the player goes again. Others are turned back.",
        }
        .into()
    }
}
