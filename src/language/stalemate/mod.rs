//! What brings a stalemate, and how one is decided.

pub(super) mod reading;
mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use syntax::{Measure, StalemateSentence, measure};
