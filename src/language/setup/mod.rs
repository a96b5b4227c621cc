//! Where the pieces come from, where they may be placed, and what they become.

mod explain;
mod lower;
mod start;
mod syntax;
mod words;

pub(crate) use syntax::SetupSentence;
