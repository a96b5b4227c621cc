//! What brings a stalemate, and how one is decided.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use syntax::{Measure, StalemateSentence, measure};
