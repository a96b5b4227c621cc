//! What a player may do on a turn, and the phases.

pub(super) mod reading;
mod explain;
mod lower;
mod phases;
mod syntax;
mod words;

pub(crate) use phases::count_phases;
pub(crate) use syntax::TurnSentence;
