//! How a piece captures, and what comes of it.

mod explain;
mod lower;
mod refusals;
mod syntax;
mod warnings;
mod words;

pub(crate) use syntax::{Capture, CapturingSentence, Method};
pub(crate) use warnings::can_be_captured;
