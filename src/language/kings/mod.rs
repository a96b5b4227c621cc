//! Royal pieces, castling and en passant.

pub(super) mod reading;
mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use syntax::KingSentence;
