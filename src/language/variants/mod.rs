//! Starting from another game.

mod expand;
mod like;
mod lower;
mod syntax;
mod words;

pub(crate) use expand::{expand, expand_with};
pub(crate) use like::inherit;
#[cfg(test)]
pub(crate) use like::kind;
pub(crate) use syntax::VariantSentence;
