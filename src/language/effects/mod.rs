//! Rules that act, and the counters that they change.
//!
//! `events`, `deeds` and `places` read the parts of such a rule.

mod boards;
mod counters;
mod deeds;
mod events;
mod explain;
mod lower;
mod places;
mod refusals;
mod syntax;
mod traits;
mod words;

pub(crate) use counters::{Counters, Mention, counter_names, is_points};
pub(crate) use syntax::EffectSentence;
