//! Hidden pieces, and moves that are made at once.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use syntax::SecretSentence;
