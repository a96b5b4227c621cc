//! What people see: the title, the pieces' symbols and the style of play.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use syntax::{DisplaySentence, MAX_TITLE_LETTERS};
pub(crate) use words::called;
