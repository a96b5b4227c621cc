//! The standard spelling and the meaning of each sentence about tracks.

use super::TrackSentence;
use crate::language::english::{color_list, counted};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::capitalized;

impl Wording for TrackSentence {
    const SAMPLES: &[&str] = &[
        "White runs the other way",
        "Black's track runs d1-a1-a2-h2",
        "The track runs a1-h1-h8",
        "Spot 4 leads to spot 14",
        "Own pieces may share a spot",
        "Pieces may share a spot",
        "Finishes by the exact roll",
        "Finishes by any roll",
        "Finishes only when all are on own spots 19 to 24",
        "The last piece may overshoot",
        "Bounces back from the end of the track",
        "Moves backward when no piece can move forward",
        "Enters on own spot 1",
        "Cannot pass spot 26",
        "Cannot pass 3 enemy pieces in a row",
        "Cannot pass 2 enemy pieces on one spot",
        "Cannot be captured next to an own piece",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::OtherWay(colors) => {
                format!(
                    "{} {} the other way",
                    capitalized(&color_list(colors)),
                    if colors.len() == 1 { "runs" } else { "run" }
                )
            }
            Self::Runs(color, points) => {
                let whose = color.map_or("The".to_owned(), |color| format!("{}'s", capitalized(color.value.name())));
                format!(
                    "{whose} track runs {}",
                    points.iter().map(|it| speller.point(it)).collect::<Vec<_>>().join("-")
                )
            }
            Self::Leads(from, to) => {
                format!("{} to {}", speller.region_as_subject(from, ["leads", "lead"]), speller.region(to, "or"))
            }
            Self::Share { only_own: true } => "Own pieces may share a spot".into(),
            Self::Share { only_own: false } => "Pieces may share a spot".into(),
            Self::Finishes { by_any_roll: true } => "Finishes by any roll".into(),
            Self::Finishes { by_any_roll: false } => "Finishes by the exact roll".into(),
            Self::FinishesFrom(region) => format!("Finishes only when all are on {}", speller.region(region, "or")),
            Self::LastOvershoots => "The last piece may overshoot".into(),
            Self::Bounces => "Bounces back from the end of the track".into(),
            Self::Retreats => "Moves backward when no piece can move forward".into(),
            Self::EntersOn(region) => format!("Enters on {}", speller.region(region, "or")),
            Self::NeverPasses(region) => format!("Cannot pass {}", speller.region(region, "or")),
            Self::BlockedByRow(count) => format!("Cannot pass {} in a row", counted(count, "enemy piece")),
            Self::BlockedByStack(count) => format!("Cannot pass {} on one spot", counted(count, "enemy piece")),
            Self::SafeInPairs => "Cannot be captured next to an own piece".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::OtherWay(_) => "This color's track begins where the others' ends. `own spot 1` is its first spot.",
            Self::Runs(..) => "The track goes straight from each of these spots to the next. `own spot N` counts along it.",
            Self::Leads(..) => "A piece that ends its move on the one goes to the other, if it can land there, and no further.",
            Self::Share { only_own: true } => "A spot holds any number of one color. Only a piece that is alone can be covered, and two or more close the spot to enemies.",
            Self::Share { only_own: false } => "A spot holds any number of pieces, of any colors. Only a piece that is alone can be covered.",
            Self::Finishes { by_any_roll: true } => "The piece leaves the board by any roll that takes it past the end of its track.",
            Self::Finishes { by_any_roll: false } => "The piece leaves the board by a roll that takes it just one step past the end of its track.",
            Self::FinishesFrom(_) => "No piece finishes until all of the player's that are left stand here, and none is in reserve.",
            Self::LastOvershoots => "With no own piece behind it or in reserve, a higher roll than the exact one finishes it too.",
            Self::Bounces => "The steps that would go past the last spot are counted back from it.",
            Self::Retreats => "When the player can neither enter, go on nor finish with the roll, this piece may go back by it.",
            Self::EntersOn(_) => "The piece is placed here whatever the roll but 0, and does not go the roll from before its track.",
            Self::NeverPasses(_) => "A move along the track may end on these spots, but never goes over one.",
            Self::BlockedByRow(_) => "A move along the track never goes over so many enemies on neighboring spots.",
            Self::BlockedByStack(_) => "A move along the track never goes over a spot with so many enemies.",
            Self::SafeInPairs => "It cannot be covered while a piece of its color stands on a neighboring spot of the track.",
        }
        .into()
    }
}
