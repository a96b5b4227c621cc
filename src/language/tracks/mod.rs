//! Tracks, what pieces do on them, and spots that are shared.

pub(super) mod reading;
mod courses;
mod explain;
mod lower;
mod refusals;
mod syntax;
mod words;

pub(crate) use syntax::TrackSentence;
