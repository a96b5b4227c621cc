//! Who plays, with which colors, and from which side.

pub(super) mod reading;
mod cast;
mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use cast::Cast;
pub(crate) use syntax::PlayerSentence;
