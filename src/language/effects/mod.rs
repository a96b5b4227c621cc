//! Rules that act, and the counters that they change.
//!
//! `events`, `deeds` and `places` read the parts of such a rule.

mod boards;
mod counters;
mod deeds;
mod events;
mod explain;
mod loops;
mod lower;
mod places;
mod pushes;
pub(super) mod reading;
mod refusals;
mod rotations;
mod syntax;
mod traits;
mod warnings;
mod without;
mod words;

pub(crate) use counters::{Counters, Mention, counter_names, is_points};
#[cfg(test)]
pub(crate) use refusals::COMMANDS;
pub(crate) use syntax::EffectSentence;
pub(crate) use warnings::prey_of_effects;
pub(crate) use words::EFFECT_SAMPLES;
