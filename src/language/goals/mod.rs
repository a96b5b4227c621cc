//! Checks, which end a game at once. Their verdicts serve a stalemate too.

mod explain;
mod groups;
mod lower;
pub(super) mod reading;
mod rows;
mod shadows;
mod shapes;
mod start;
mod syntax;
mod warnings;
mod words;

pub(crate) use rows::RowWords;
pub(crate) use shapes::{Shape, shape};
pub(crate) use syntax::{Condition, GoalSentence, Verdict, Who, verdict};
