//! The standard spelling and the meaning of each sentence of setup.

use super::SetupSentence;
use super::syntax::Share;
use crate::board::Directions;
use crate::language::english::{proper, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::{capitalized, listed};
use crate::rules::{NeighborLimit, UNLIMITED, Whose};

impl Wording for SetupSentence {
    const SAMPLES: &[&str] = &[
        "5 black and 4 white start in reserve",
        "Unlimited of each color start in reserve",
        "Each player has 3 pieces",
        "Black starts on a1 and c3",
        "Starts on own rows 1 to 2",
        "Placed only on own rows 1 to 2",
        "Placed only next to own pieces",
        "Never placed next to enemy pieces",
        "Becomes King on the far row",
    ];

    fn spell(&self, speller: Speller) -> String {
        let its = |region| speller.region(region, "and");
        match self {
            Self::Reserve(shares) => reserve(shares),
            Self::StartsOn { color, region, .. } => {
                format!("{} starts on {}", capitalized(color.value.name()), its(region))
            }
            Self::AllStartOn(region) => format!("Starts on {}", its(region)),
            Self::PlacedOn(region) => format!("Placed only on {}", its(region)),
            Self::PlacedNextTo(limit) => next_to(limit),
            Self::Becomes(name, region) => format!("Becomes {} on {}", proper(&name.text), its(region)),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Reserve(_) => {
                "The pieces that wait off the board. A player places them one at a time on empty spots."
            }
            Self::StartsOn { .. } => "Pieces that stand on the board before the first move, besides any reserve.",
            Self::AllStartOn(_) => {
                "Each player begins with this piece on these spots. Own rows are counted from that player's side."
            }
            Self::PlacedOn(_) => "The piece may be placed on these spots and no others.",
            Self::PlacedNextTo(limit) if limit.required => {
                "The piece may be placed only one step from such a piece. The first piece is no exception."
            }
            Self::PlacedNextTo(_) => "The piece may not be placed one step from such a piece.",
            Self::Becomes(..) => "On arriving there, after its captures, the piece turns into the other.",
        }
        .into()
    }
}

fn reserve(shares: &[Share]) -> String {
    let all_unlimited = shares.iter().all(|share| share.count == UNLIMITED);
    let parts = shares.iter().enumerate().map(|(index, share)| {
        let color = share.color.map_or("of each color", |color| color.value.name());
        match share.count {
            UNLIMITED if all_unlimited && index > 0 => color.to_owned(),
            UNLIMITED => format!("unlimited {color}"),
            count => format!("{count} {color}"),
        }
    });
    let verb = if matches!(shares, [Share { count: 1, .. }]) { "starts" } else { "start" };
    format!("{} {verb} in reserve", capitalized(&listed(parts, "and")))
}

fn next_to(limit: &NeighborLimit) -> String {
    let verb = if limit.required { "Placed only" } else { "Never placed" };
    let whose = match limit.whose {
        Whose::Own => "own pieces",
        Whose::Enemy => "enemy pieces",
        Whose::Any => "any piece",
    };
    format!("{verb}{} next to {whose}", words_if(limit.directions != Directions::ANY, " orthogonally"))
}
