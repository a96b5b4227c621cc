//! Where the pieces come from, where they may be placed, and what they become.

mod explain;
mod footprint;
mod holds;
mod lower;
mod neutral;
pub(super) mod reading;
mod start;
mod syntax;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use holds::is_nothing;
pub(crate) use neutral::{is_about_neutrals, neutral_names};
pub(crate) use start::has_default_reserve;
pub(crate) use syntax::SetupSentence;
