//! Looks ahead: playouts, bots, the solver and the analysis of a game.

mod alike;
pub(crate) mod analysis;
mod bots;
pub(crate) mod comparison;
mod estimate;
mod expectimax;
pub(crate) mod length;
mod matches;
mod material;
mod meter;
mod minimax;
pub(crate) mod playouts;
pub(crate) mod practice;
mod skill;
pub(crate) mod solver;
mod statistics;
mod tree;

pub use bots::{Bot, UnknownBot};
pub(crate) use bots::{BotSpec, Effort, Evaluation, Thought, TurnClock, Valued, evaluate};
pub(crate) use matches::{Bout, Contestant, Match, Meeting, Schedule, Standings};
pub(crate) use meter::Stop;
pub(crate) use skill::obstacle;
pub(crate) use statistics::{elo_of, share};
pub(crate) use tree::simulate;
