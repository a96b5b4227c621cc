//! Tests: what a sentence of any family can ask about a position, after `if` or `unless`.

mod explain;
mod lower;
mod readings;
mod syntax;
mod words;

pub(crate) use syntax::{Count, Fact, TestClause, count};
