//! Positions as plain text.

use std::fmt;

use crate::draw::{Medium, picture};
use crate::engine::{State, View};
use crate::scene::Scene;

/// The board as this seat sees it, in plain text.
impl fmt::Display for View {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(picture(&Scene::of(self), Medium::PLAIN).trim_end())
    }
}

/// The board in plain text, hidden pieces included.
impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.revealed().fmt(out)
    }
}
