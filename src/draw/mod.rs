//! A position as text. Only a [`View`] is ever drawn, so a picture cannot leak a secret.

mod canvas;
mod classroom;
mod faces;
mod glyphs;
mod grid;
mod hexagons;
mod lines;
mod panels;
mod report;
mod standing;
mod svg;

use std::fmt;

use unicode_width::UnicodeWidthStr;

pub(crate) use classroom::classroom_board;
pub(crate) use glyphs::Glyphs;
pub(crate) use standing::standing;
pub(crate) use svg::svg;

use crate::board::{Shape, Spot, SpotSet};
use crate::engine::{State, View};
use faces::Faces;

/// Where text is going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Medium {
    pub color: bool,
    /// In columns.
    pub width: usize,
}

impl Medium {
    /// A file, a pipe or a string.
    pub const PLAIN: Self = Self { color: false, width: 100 };
}

/// A board with its legend. The spots that decided the game are marked.
pub(crate) struct Picture<'a> {
    view: &'a View,
    last_move: SpotSet,
    labels: Vec<(Spot, String)>,
}

impl<'a> Picture<'a> {
    pub fn of(view: &'a View) -> Self {
        Self { view, last_move: SpotSet::EMPTY, labels: Vec::new() }
    }

    /// Marks the spots of the last move.
    pub fn last_move(self, last_move: SpotSet) -> Self {
        Self { last_move, ..self }
    }

    /// Writes labels on spots, in place of what is there. Up to three columns fit any cell, and five are kept.
    pub fn labels(self, labels: impl IntoIterator<Item = (Spot, String)>) -> Self {
        Self { labels: labels.into_iter().collect(), ..self }
    }

    /// The lines of the picture, each with its line end.
    pub fn render(&self, medium: Medium) -> String {
        let faces = Faces::of(self);
        let board = &self.view.game().rules().board;
        let drawn = match board.shape() {
            Shape::Lines => lines::draw(&faces, medium),
            _ => panels::draw(&faces, medium.width).render(medium.color),
        };
        drawn + &faces.legend(medium)
    }
}

/// Fills lines of up to `width` columns with items, which may be styled. Each line has its line end.
pub(crate) fn flow(items: impl IntoIterator<Item = impl AsRef<str>>, gap: &str, width: usize) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for item in items {
        let needed: usize = anstream::adapter::strip_str(item.as_ref()).map(UnicodeWidthStr::width).sum();
        if used > 0 && used + gap.width() + needed > width {
            text.push('\n');
            used = 0;
        } else if used > 0 {
            text += gap;
            used += gap.width();
        }
        text += item.as_ref();
        used += needed;
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// The board as this seat sees it, in plain text.
impl fmt::Display for View {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Picture::of(self).render(Medium::PLAIN).trim_end())
    }
}

/// The board in plain text, hidden pieces included.
impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.revealed().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn labels_widen_the_cells_up_to_a_limit() {
        let view = Game::parse("Played on hash (3); 2 of each color start in reserve").unwrap().start().revealed();
        let first_line = |label: &str| {
            let drawn = Picture::of(&view).labels([(0, "78%".to_owned()), (2, label.to_owned())]).render(Medium::PLAIN);
            drawn.lines().next().unwrap().to_owned()
        };
        assert_eq!(first_line("5"), "78%|   | 5");
        assert_eq!(first_line("too long"), " 78% |     |too l");
    }
}
