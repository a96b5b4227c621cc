//! How a piece captures, and what comes of it.

pub(super) mod reading;
mod explain;
mod lower;
mod refusals;
mod syntax;
mod warnings;
mod words;

pub(crate) use syntax::CapturingSentence;
pub(crate) use warnings::all_prey;
