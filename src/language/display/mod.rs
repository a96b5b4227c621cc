//! What people see: the title, the pieces' symbols and the style of play.

pub(super) mod reading;
mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use syntax::{DisplaySentence, MAX_TITLE_LETTERS};
pub(crate) use words::called;
