//! The standard spelling and the meaning of each sentence of capturing.

use super::CapturingSentence;
use super::syntax::{Capture, ChainRule, Method};
use crate::language::english::{proper, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::listed;
use crate::rules::Fate;

impl Wording for CapturingSentence {
    const SAMPLES: &[&str] = &[
        "Captures by covering",
        "Captures by jumping diagonally",
        "Captures by chain-jumping diagonally forward",
        "Captures by chain-jumping any distance diagonally",
        "Captures by flanking exactly 2",
        "Captures by touching",
        "Captures by surrounding",
        "Captures by making 3-same-color-in-a-row",
        "Captures Kings by covering any distance forward",
        "Captives are converted",
        "Captives are reincarnated without promotions",
        "Captives go back to their owner",
        "Captives swap places with their captor",
        "Captives stay until the move ends",
        "Must capture",
        "Must capture as many as possible",
        "Cannot be captured on the corners",
        "Jumps never turn back",
        "Jumps keep their direction",
        "May stop jumping",
        "Captures by approach or withdrawal",
        "Captures again while it can",
        "Chains always change direction",
        "Chains never return to a spot",
        "The corners are hostile",
        "Is flanked only on all sides on the center",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Captures(capture) => return speller.capture(capture),
            Self::Captives(Fate::Removed) => "Captives are removed",
            Self::Captives(Fate::Converted) => "Captives are converted",
            Self::Captives(Fate::Reincarnated) => "Captives are reincarnated",
            Self::Captives(Fate::Demoted) => "Captives are reincarnated without promotions",
            Self::Captives(Fate::Returned) => "Captives go back to their owner",
            Self::Captives(Fate::Swapped) => "Captives swap places with their captor",
            Self::MustCapture => "Must capture",
            Self::MustCaptureMost => "Must capture as many as possible",
            Self::Safe(None) => "Cannot be captured",
            Self::Safe(Some(region)) => return format!("Cannot be captured on {}", speller.region(region, "or")),
            Self::Chains(ChainRule::CaptivesStay) => "Captives stay until the move ends",
            Self::Chains(ChainRule::NeverTurnBack) => "Jumps never turn back",
            Self::Chains(ChainRule::KeepDirection) => "Jumps keep their direction",
            Self::Chains(ChainRule::MayStop) if speller.written.to_lowercase().ends_with("capturing") => {
                "May stop capturing"
            }
            Self::Chains(ChainRule::MayStop) => "May stop jumping",
            Self::Chains(ChainRule::ChangeDirection) => "Chains always change direction",
            Self::Chains(ChainRule::NeverRevisit) => "Chains never return to a spot",
            Self::Chains(ChainRule::CaptureOn) => "Captures again while it can",
            Self::Hostile(region) => return speller.region_is(region, "hostile"),
            Self::Enclosed(None) => "Is flanked only on all sides",
            Self::Enclosed(Some(region)) => {
                return format!("Is flanked only on all sides on {}", speller.region(region, "or"));
            }
        }
        .into()
    }

    fn meaning(&self) -> String {
        match self {
            Self::Captures(Capture { prey, method, limits: _ }) => {
                return format!(
                    "{}{}",
                    of_method(method),
                    words_if(!prey.is_empty(), " It takes only these kinds so.")
                );
            }
            Self::Captives(Fate::Swapped) => {
                "What the piece covers goes to the spot from which the move began. After a placement it goes to its owner's reserve."
            }
            Self::Captives(Fate::Removed) => "What the piece captures leaves the game. This is the default.",
            Self::Captives(Fate::Converted) => {
                "What the piece captures stays where it is and takes the captor's color."
            }
            Self::Captives(Fate::Reincarnated) => {
                "What the piece captures goes to the captor's reserve, in the captor's color."
            }
            Self::Captives(Fate::Demoted) => {
                "What the piece captures goes to the captor's reserve, as the kind that it was before any promotion."
            }
            Self::Captives(Fate::Returned) => "What the piece captures goes to the reserve of its own color.",
            Self::MustCapture => "While this piece can capture, only moves that capture are legal.",
            Self::MustCaptureMost => {
                "While this piece can capture, only the captures that begin or continue a longest chain are legal."
            }
            Self::Safe(None) => "No move takes this piece.",
            Self::Safe(Some(_)) => "No move takes this piece while it stands on one of these spots.",
            Self::Chains(ChainRule::CaptivesStay) => {
                "Jumped pieces are taken when the chain is over. Until then they block, and cannot be jumped again."
            }
            Self::Chains(ChainRule::NeverTurnBack) => "In a chain, no jump goes back along the line of the one before.",
            Self::Chains(ChainRule::KeepDirection) => {
                "In a chain, every jump goes on along the line of the one before."
            }
            Self::Chains(ChainRule::MayStop) => "After any jump of a chain, the player may end the move with `stop`.",
            Self::Chains(ChainRule::ChangeDirection) => "In a chain, no move goes in the direction of the one before.",
            Self::Chains(ChainRule::NeverRevisit) => "In a chain, the piece never comes back to a spot that it has left.",
            Self::Chains(ChainRule::CaptureOn) => {
                "After a capture by approach or withdrawal, the piece must go on with another while it can."
            }
            Self::Hostile(_) => "While such a spot is empty, it closes a flank for any player.",
            Self::Enclosed(_) => {
                "The piece is captured when, and only when, an enemy arrives next to it and leaves each of its orthogonal neighbors an enemy or hostile."
            }
        }
        .into()
    }
}

impl Speller<'_> {
    fn capture(self, Capture { prey, method, limits }: &Capture) -> String {
        let prey = listed(prey.iter().map(|name| proper(&name.text)), "and");
        let method = match method {
            Method::Covering(ways) => format!("covering{}", self.ways(ways)),
            Method::Jumping { chain, flies, directions: list } => {
                let (chain, far) = (words_if(*chain, "chain-"), words_if(*flies, " any distance"));
                format!("{chain}jumping{far}{}", self.directions(list))
            }
            Method::Flanking { exactly: None, directions: list } => format!("flanking{}", self.directions(list)),
            Method::Flanking { exactly: Some(count), directions: list } => {
                format!("flanking exactly {count}{}", self.directions(list))
            }
            Method::Touching(list) => format!("touching{}", self.directions(list)),
            Method::Surrounding => "surrounding".into(),
            Method::Runs { approach, withdrawal } => listed(
                [(approach, "approach"), (withdrawal, "withdrawal")].iter().filter(|it| *it.0).map(|it| it.1),
                "or",
            ),
            Method::MakingRow(length) => format!("making {}-same-color-in-a-row", length.value),
        };
        format!("Captures {prey}{}by {method}{}", words_if(!prey.is_empty(), " "), self.limits(limits))
    }
}

fn of_method(method: &Method) -> &'static str {
    match method {
        Method::Covering(_) => {
            "The piece captures an enemy by landing on its spot. If no way is given, it does so as it moves."
        }
        Method::Jumping { chain: false, flies: false, .. } => {
            "The piece captures an enemy next to it by landing on the empty spot right behind it."
        }
        Method::Jumping { chain: true, flies: false, .. } => {
            "The piece captures an enemy next to it by landing right behind it, and must jump on while it can."
        }
        Method::Jumping { chain: false, flies: true, .. } => {
            "The piece captures by going over empty spots and one enemy, to any empty spot beyond."
        }
        Method::Jumping { chain: true, flies: true, .. } => {
            "The piece captures by going over empty spots and one enemy, to any empty spot beyond. It must land where it can jump again, if it can, and do so."
        }
        Method::Flanking { .. } => {
            "On arriving, the piece captures each straight run of enemies between it and another of its color."
        }
        Method::Runs { .. } => {
            "A straight move takes the unbroken run of enemies just ahead of its end (approach), or just behind its start (withdrawal). If it could take both, the player picks one."
        }
        Method::Touching(_) => "On arriving, the piece captures each enemy one step away.",
        Method::Surrounding => {
            "On arriving, the piece captures each enemy group next to it that is left with no empty neighbor. It may not leave its own group so."
        }
        Method::MakingRow(_) => {
            "When the piece arrives in such a row, its player picks an enemy piece to capture: one in such a row only if all are."
        }
    }
}
