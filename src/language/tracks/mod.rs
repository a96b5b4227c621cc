//! Tracks, what pieces do on them, and spots that are shared.

mod courses;
mod explain;
mod lower;
pub(super) mod reading;
mod refusals;
mod syntax;
mod words;

pub(crate) use syntax::TrackSentence;
