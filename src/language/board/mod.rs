//! The board, and the spots that are missing or closed.

mod boxes;
mod explain;
mod geometry;
mod joins;
mod landmarks;
mod lower;
mod outline;
pub(super) mod reading;
mod small_boards;
mod syntax;
mod words;

pub(crate) use boxes::pieces_of_boxes;
pub(crate) use geometry::Geometry;
pub(crate) use landmarks::Landmarks;
pub(crate) use syntax::BoardSentence;
pub(crate) use words::EDGES;
