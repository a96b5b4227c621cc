//! How a piece captures, and what comes of it.

mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use syntax::{Capture, CapturingSentence};
