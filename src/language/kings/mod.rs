//! Royal pieces, castling and en passant.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use syntax::KingSentence;
