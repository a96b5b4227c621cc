//! Royal pieces, castling and en passant.

mod explain;
mod lower;
mod syntax;
mod words;

pub(crate) use syntax::KingSentence;
