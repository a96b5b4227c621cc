//! Tests: what a sentence of any family can ask about a position, after `if` or `unless`.

mod explain;
mod lower;
mod readings;
mod syntax;
mod titles;
mod words;

pub(crate) use syntax::{Count, Fact, TestClause, count};
pub(crate) use titles::title_of;
