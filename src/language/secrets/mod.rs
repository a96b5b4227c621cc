//! Hidden pieces, and moves that are made at once.

pub(super) mod reading;
mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use syntax::SecretSentence;
