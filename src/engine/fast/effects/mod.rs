//! Rules that act.
//!
//! Whatever happens is at once held against the rules that listen for it, and each that fits goes on the
//! [`Agenda`](crate::engine::agenda::Agenda) as a call. `run.rs` works the calls off until a choice is due, and `flow.rs`
//! ties that to the turn machine. A game with effects always has general pieces.

mod board;
mod choices;
mod flow;
mod foresight;
mod happenings;
mod order;
mod places;
mod pushes;
mod run;
mod script;
mod trails;
mod turning;

pub(super) use script::Script;
pub(super) use trails::Trail;
