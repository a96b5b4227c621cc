//! Looks ahead: playouts, bots, the solver and the analysis of a game.

mod bots;
mod meter;
pub(crate) mod playouts;
mod tree;

pub use bots::{Bot, UnknownBot};
pub(crate) use bots::{BotSpec, Effort, Thought, TurnClock};
pub(crate) use meter::Stop;
pub(crate) use tree::simulate;
