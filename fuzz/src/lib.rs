//! What the targets share: their first inputs, ways to change an input that keep it readable, and the keeping of faults.

pub mod json;
pub mod seeds;
pub mod text;
mod watch;

pub use watch::watch;
