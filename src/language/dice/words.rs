//! The standard spelling and the meaning of each sentence about dice.

use super::DiceSentence;
use crate::language::english::counted;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::rules::{Dice, Rolls};

impl Wording for DiceSentence {
    const SAMPLES: &[&str] = &[
        "Each turn starts with a roll of 2 dice",
        "Each turn starts with a roll of 1 die of 8 sides",
        "Each turn starts with a roll of 4 coins",
        "Each die is a move",
        "Doubles are played twice",
        "Must use as much of the roll as possible",
        "A roll of 0 counts as 5",
    ];

    fn spell(&self, _: Speller) -> String {
        match self {
            Self::TurnRoll(dice) => format!("Each turn starts with a roll of {}", dice_in_words(*dice)),
            Self::EachIsAMove => "Each die is a move".into(),
            Self::DoublesTwice => "Doubles are played twice".into(),
            Self::UsesMost => "Must use as much of the roll as possible".into(),
            Self::CountsAs(sum, roll) => format!("A roll of {sum} counts as {roll}"),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::TurnRoll(_) => "Chance throws each die, and their sum is `the roll`. A coin shows 0 or 1. A player who can use none of it passes.",
            Self::EachIsAMove => "The dice are used one at a time, in any order. A player who can use no more of them ends the turn.",
            Self::DoublesTwice => "When all the dice show the same, each of them is two moves.",
            Self::UsesMost => "A move must let the most dice be used, and if that is one, the higher. A move that ends the game is always allowed.",
            Self::CountsAs(..) => "When the dice add up to the first number, the roll is the second.",
        }
        .into()
    }
}

/// `2 dice`, `1 die of 8 sides` or `4 coins`.
pub(crate) fn dice_in_words(dice: Dice) -> String {
    let plain = format!("{} {}", dice.count, if dice.count == 1 { "die" } else { "dice" });
    match dice.most {
        _ if dice.are_coins() => counted(dice.count, "coin"),
        6 => plain,
        sides => format!("{plain} of {sides} sides"),
    }
}

/// `6`, `2 to 6` or `a double`.
pub(crate) fn rolls_in_words(rolls: Rolls) -> String {
    match rolls {
        Rolls::Between(least, most) if least == most => least.to_string(),
        Rolls::Between(least, most) => format!("{least} to {most}"),
        Rolls::Double => "a double".into(),
        Rolls::Showing(face) => format!("a die that shows {face}"),
    }
}

/// The same as a fact.
pub(crate) fn roll_is(rolls: Rolls) -> String {
    match rolls {
        Rolls::Showing(face) => format!("a die shows {face}"),
        Rolls::Between(..) | Rolls::Double => format!("the roll is {}", rolls_in_words(rolls)),
    }
}
