//! How a piece goes to an empty spot. Its ways, directions and limits serve the captures too.

mod directions;
mod explain;
mod limits;
mod lower;
mod pushing;
pub(super) mod reading;
mod syntax;
mod warnings;
mod ways;
mod words;

pub(crate) use directions::{DirectionList, directions, in_words};
pub(crate) use limits::Limits;
pub(crate) use lower::directions_of;
pub(crate) use syntax::MovingSentence;
pub(crate) use warnings::{has_long_move, travels};
pub(crate) use ways::{Way, ways};
