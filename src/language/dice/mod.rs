//! Dice, and how a roll is used.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use explain::is_the_turns_roll;
pub(crate) use syntax::{DiceSentence, is_the_roll};
pub(crate) use words::{dice_in_words, roll_is, rolls_in_words};
