//! Heaps and pits.

mod explain;
mod lower;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use syntax::SeedSentence;
pub(crate) use words::{harvest_in_words, last_seed_in_words};
