//! Who plays, with which colors, and from which side.

mod cast;
mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use cast::Cast;
pub(crate) use syntax::PlayerSentence;
