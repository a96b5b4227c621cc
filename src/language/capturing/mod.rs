//! How a piece captures, and what comes of it.

mod explain;
mod lower;
pub(super) mod reading;
mod refusals;
mod syntax;
mod warnings;
mod words;

pub(crate) use syntax::CapturingSentence;
pub(crate) use warnings::all_prey;
