//! The standard spelling and the meaning of each sentence about turns.

use super::TurnSentence;
use crate::language::english::{color_list, counted};
use crate::language::family::Wording;
use crate::language::format::Speller;

impl Wording for TurnSentence {
    const SAMPLES: &[&str] = &[
        "2 moves per turn",
        "1 move on the first turn",
        "30 seconds per turn",
        "Option to pass",
        "Option to swap",
        "Every move must capture",
        "No move may capture",
        "No move may repeat an earlier board",
        "No move may repeat the previous board",
        "Placement only",
        "Movement only",
        "Only black and white play",
        "Option to agree draw",
    ];

    fn spell(&self, _: Speller) -> String {
        match self {
            Self::MovesPerTurn(count) => format!("{} per turn", counted(count.value, "move")),
            Self::FirstTurnMoves(count) => format!("{} on the first turn", counted(count.value, "move")),
            Self::SecondsPerTurn(count) => format!("{} per turn", counted(count.value, "second")),
            Self::OptionToPass => "Option to pass".into(),
            Self::OptionToDraw => "Option to agree draw".into(),
            Self::OptionToSwap => "Option to swap".into(),
            Self::EveryMoveCaptures => "Every move must capture".into(),
            Self::NoMoveCaptures => "No move may capture".into(),
            Self::NoRepeatedBoard => "No move may repeat an earlier board".into(),
            Self::NoPreviousBoard => "No move may repeat the previous board".into(),
            Self::PlacementOnly => "Placement only".into(),
            Self::MovementOnly => "Movement only".into(),
            Self::OnlyPlay(who) => {
                format!("Only {} {}", color_list(who), if who.len() == 1 { "plays" } else { "play" })
            }
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::MovesPerTurn(_) => "How many moves a player makes in a row. A pass ends the turn.",
            Self::FirstTurnMoves(_) => "How many moves the very first turn has.",
            Self::SecondsPerTurn(_) => "At the keyboard a late move loses, and bots keep within this time.",
            Self::OptionToPass => "A player may pass at will. Without this rule, only a player who has no move passes.",
            Self::OptionToDraw => "A player may offer a draw before moving. The game is drawn if all the others agree.",
            Self::OptionToSwap => "For their first turn, the second player may exchange colors with the first.",
            Self::EveryMoveCaptures => "A move that captures nothing is illegal, even if there is no other.",
            Self::NoMoveCaptures => "A move that would capture is illegal, even if there is no other.",
            Self::NoRepeatedBoard => "A move that would bring back an earlier board is illegal.",
            Self::NoPreviousBoard => "A move that would bring back the board as its player last left it is illegal.",
            Self::PlacementOnly => "Pieces may be placed, but not moved.",
            Self::MovementOnly => "Pieces may be moved, but not placed.",
            Self::OnlyPlay(_) => "The turns of all other colors are skipped.",
        }
        .into()
    }
}
