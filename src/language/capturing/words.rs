//! The standard spelling and the meaning of each sentence of capturing.

use super::{Capture, CapturingSentence};
use crate::language::english::words_if;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::rules::Fate;

impl Wording for CapturingSentence {
    const SAMPLES: &[&str] = &[
        "Captures by covering",
        "Captures by jumping diagonally",
        "Captures by chain-jumping diagonally forward",
        "Captures by flanking exactly 2",
        "Captures by touching",
        "Captures by surrounding",
        "Captures by making 3-same-color-in-a-row",
        "Captives are converted",
        "Must capture",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Captures(capture) => format!("Captures by {}", speller.capture(capture)),
            Self::Captives(Fate::Removed) => "Captives are removed".into(),
            Self::Captives(Fate::Converted) => "Captives are converted".into(),
            Self::Captives(Fate::Reincarnated) => "Captives are reincarnated".into(),
            Self::MustCapture => "Must capture".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Captures(capture) => of_capture(capture),
            Self::Captives(Fate::Removed) => "What the piece captures leaves the game. This is the default.",
            Self::Captives(Fate::Converted) => {
                "What the piece captures stays where it is and takes the captor's color."
            }
            Self::Captives(Fate::Reincarnated) => {
                "What the piece captures goes to the captor's reserve, in the captor's color."
            }
            Self::MustCapture => "While this piece can capture, only moves that capture are legal.",
        }
        .into()
    }
}

impl Speller<'_> {
    fn capture(self, capture: &Capture) -> String {
        match capture {
            Capture::Covering(ways) => format!("covering{}", self.ways(ways)),
            Capture::Jumping { chain, directions: list } => {
                format!("{}jumping{}", words_if(*chain, "chain-"), self.directions(list))
            }
            Capture::Flanking { exactly: None, directions: list } => format!("flanking{}", self.directions(list)),
            Capture::Flanking { exactly: Some(count), directions: list } => {
                format!("flanking exactly {count}{}", self.directions(list))
            }
            Capture::Touching(list) => format!("touching{}", self.directions(list)),
            Capture::Surrounding => "surrounding".into(),
            Capture::MakingRow(length) => format!("making {}-same-color-in-a-row", length.value),
        }
    }
}

fn of_capture(capture: &Capture) -> &'static str {
    match capture {
        Capture::Covering(_) => {
            "The piece captures an enemy by landing on its spot. If no way is given, it does so as it moves."
        }
        Capture::Jumping { chain: false, .. } => {
            "The piece captures an enemy next to it by landing on the empty spot right behind it."
        }
        Capture::Jumping { .. } => {
            "The piece captures an enemy next to it by landing right behind it, and must jump on while it can."
        }
        Capture::Flanking { .. } => {
            "On arriving, the piece captures each straight run of enemies between it and another of its color."
        }
        Capture::Touching(_) => "On arriving, the piece captures each enemy one step away.",
        Capture::Surrounding => {
            "On arriving, the piece captures each enemy group next to it that is left with no empty neighbor. It may not leave its own group so."
        }
        Capture::MakingRow(_) => {
            "When the piece arrives in such a row, its player picks an enemy piece to capture: one in such a row only if all are."
        }
    }
}
