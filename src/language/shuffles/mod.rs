//! Pieces that start shuffled, face up or face down.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use lower::back_of;
pub(crate) use syntax::ShuffleSentence;
