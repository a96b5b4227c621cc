//! Pieces that start shuffled, face up or face down.

pub(super) mod reading;
mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use lower::back_of;
pub(crate) use syntax::ShuffleSentence;
