//! What the targets share: their first inputs, ways to change an input that keep it readable, and the keeping of faults.

#[cfg(feature = "guided")]
mod guided;
#[cfg(feature = "guided")]
pub mod json;
pub mod seeds;
pub mod text;
mod watch;

pub use watch::{keep, watch};
