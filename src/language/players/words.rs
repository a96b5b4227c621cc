//! The standard spelling and the meaning of each sentence about the players.

use super::PlayerSentence;
use crate::board::Side;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::capitalized;
use crate::rules::Ownership;

impl Wording for PlayerSentence {
    const SAMPLES: &[&str] = &[
        "Black sits at the top",
        "2-Player",
        "2 vs Chaos",
        "Partners",
        "Assigned Colors",
        "Shared Color",
        "Players choose color",
        "White moves first",
    ];

    fn spell(&self, _: Speller) -> String {
        match self {
            Self::Players(count) => format!("{}-Player", count.value),
            Self::VersusChaos(count) => format!("{} vs Chaos", count.value),
            Self::Partners => "Partners".into(),
            Self::Ownership(Ownership::Assigned) => "Assigned Colors".into(),
            Self::Ownership(Ownership::Shared) => "Shared Color".into(),
            Self::Ownership(Ownership::Chosen) => "Players choose color".into(),
            Self::MovesFirst(color) => format!("{} moves first", capitalized(color.value.name())),
            Self::Sits(color, Side::Top) => format!("{} sits at the top", capitalized(color.value.name())),
            Self::Sits(color, Side::Bottom | Side::Own(_)) => {
                format!("{} sits at the bottom", capitalized(color.value.name()))
            }
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Players(_) => "How many players there are, from 1 to 8. The default is 2.",
            Self::VersusChaos(_) => "This many players, and Chaos, which moves last and at random.",
            Self::Partners => {
                "Of four players, the first and the third win and lose together, and so do the second and the fourth."
            }
            Self::Ownership(Ownership::Assigned) => "Each player owns the pieces of one color. This is the default.",
            Self::Ownership(Ownership::Shared) => "All players use one color and one reserve.",
            Self::Ownership(Ownership::Chosen) => "All players share one reserve, and each may play any color.",
            Self::MovesFirst(_) => {
                "This color begins. By default the earliest of black, white, pink, yellow, red, blue, green, orange, purple and gray does."
            }
            Self::Sits(..) => {
                "The side from which this color's `forward` and own rows count. By default the first to move sits at the bottom."
            }
        }
        .into()
    }
}
