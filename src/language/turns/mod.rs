//! What a player may do on a turn, and the phases.

mod explain;
mod lower;
mod phases;
pub(super) mod reading;
mod syntax;
mod words;

pub(crate) use phases::count_phases;
pub(crate) use syntax::TurnSentence;
