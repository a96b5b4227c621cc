//! How a piece goes to an empty spot. Its ways and directions serve the captures too.

mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use lower::directions_of;
pub(crate) use syntax::{DirectionList, MovingSentence, Ways, directions, ways};
pub(crate) use words::in_words;
