//! A [`Scene`] as text or SVG, for which no rules are needed, and the results of searches as text and as data.

mod boxes;
mod canvas;
mod cards;
mod classroom;
mod comparison;
mod edges;
mod evaluation;
mod faces;
mod figures;
mod grid;
mod hexagons;
mod league;
mod lines;
mod markup;
mod panels;
mod plot;
mod report;
mod seeds;
mod small_boards;
mod standing;
mod svg;
mod table;
mod track;

use unicode_width::UnicodeWidthStr;

pub(crate) use classroom::classroom_board;
pub(crate) use comparison::PAGE_START;
pub(crate) use league::entrant_name;
pub(crate) use plot::plot;
pub(crate) use standing::standing;
pub(crate) use svg::svg;

use crate::board::Shape;
use crate::scene::{Arrangement, Scene};
use faces::Faces;

/// The lines of a screen that go to the news above a board, the prompt below it and the space between.
const AROUND_A_BOARD: usize = 4;
/// Longer lines are hard to read, however wide the terminal.
const WIDEST_PROSE: usize = 100;

/// Where text is going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Medium {
    pub color: bool,
    /// Whether it can show the symbols of suits and chess pieces, on a background that keeps white and black apart.
    pub symbols: bool,
    /// In columns.
    pub width: usize,
    /// In lines, if it is a screen.
    pub height: Option<usize>,
}

impl Medium {
    /// A file, a pipe or a string.
    pub const PLAIN: Self = Self { color: false, symbols: false, width: 100, height: None };

    /// The columns that a paragraph may take.
    pub fn prose_width(self) -> usize {
        self.width.min(WIDEST_PROSE)
    }
}

/// The board with its legend and then the cards, each line with its line end. Labels of up to three columns fit any cell,
/// and five are kept.
pub(crate) fn picture(scene: &Scene, medium: Medium) -> String {
    let cards = scene.cards.as_ref().map(|spread| cards::draw(scene, spread, medium)).unwrap_or_default();
    let height = medium.height.map(|height| height.saturating_sub(cards.lines().count()));
    board(scene, Medium { height, ..medium }) + &cards
}

fn board(scene: &Scene, medium: Medium) -> String {
    let faces = Faces::of(scene, medium);
    let legend = faces.legend(medium);
    let others = AROUND_A_BOARD + legend.lines().count() + standing(scene).lines().count();
    let (width, height) = (medium.width, medium.height.map_or(usize::MAX, |height| height.saturating_sub(others)));
    let canvas = match scene.plan.arrangement {
        Some(Arrangement::Winding(length)) => track::winding(&faces, length, width, height),
        Some(Arrangement::Points(length)) => track::points(&faces, length),
        Some(Arrangement::Heaps { .. }) => seeds::heaps(scene, width),
        Some(Arrangement::Pits { abreast, is_clockwise }) => seeds::pits(scene, (abreast, is_clockwise), width),
        None if scene.plan.shape == Shape::Nothing => return String::new(),
        None if scene.plan.shape == Shape::Lines => return lines::draw(&faces, medium) + &legend,
        None => small_boards::with_claims(scene, panels::draw(&faces, width, height), width),
    };
    canvas.render(medium.color) + &legend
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

/// A point of a list, in lines of up to `width` columns.
pub(crate) fn bullet(text: &str, width: usize) -> String {
    format!("- {}\n", flow(text.split(' '), " ", width.saturating_sub(2)).trim_end().replace('\n', "\n  "))
}

/// On a screen, breaks the lines that are too long at their spaces. Elsewhere programs may read them, so they stay whole.
pub(crate) fn wrap(text: &str, medium: Medium) -> String {
    let width = if medium.height.is_some() { medium.width } else { usize::MAX };
    text.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { flow(line.split(' '), " ", width) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn labels_widen_the_cells_up_to_a_limit() {
        let view = Game::parse("Played on hash (3); 2 of each color start in reserve").unwrap().start().revealed();
        let first_line = |label: &str| {
            let drawn =
                picture(&Scene::of(&view).labels([(0, "78%".to_owned()), (2, label.to_owned())]), Medium::PLAIN);
            drawn.lines().next().unwrap().to_owned()
        };
        assert_eq!(first_line("5"), "78%|   | 5");
        assert_eq!(first_line("too long"), " 78% |     |too l");
    }
}
