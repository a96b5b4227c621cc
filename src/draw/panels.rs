//! Cuts a board into flat panels that fit the screen, and lays them out.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Ink};
use super::faces::{Faces, column_letter};
use super::{boxes, edges, grid, hexagons, small_boards};
use crate::board::{Shape, Spot, join_coordinates};

/// More rows than these are drawn without a frame around each spot, so that the board stays on one screen.
const ROOMY_ROWS: u32 = 10;
const ROOMY_HEXAGON_ROWS: u32 = 14;
const ROOMY_SLICES: usize = 9;
/// A board is never cut into bands narrower than this.
const NARROWEST_BAND: u32 = 10;
const GAP: usize = 3;

/// Some columns of one two-dimensional slice of a board.
#[derive(Clone)]
pub(super) struct Panel<'a> {
    pub faces: &'a Faces<'a>,
    pub columns: RangeInclusive<u32>,
    pub rows: u32,
    /// Whether every spot gets a frame.
    pub roomy: bool,
    slice: usize,
}

impl Panel<'_> {
    /// The spot that is drawn at a place in the slice. It may be missing.
    pub fn spot(&self, x: u32, y: u32) -> Option<Spot> {
        let (column, row) = self.faces.plan.drawn_at(x, y);
        self.faces.plan.spot_at(self.slice, column, row)
    }

    /// The columns that the numbers of the rows take, with a space. A board of one dimension has none.
    pub fn margin(&self) -> usize {
        if self.faces.plan.sizes.len() == 1 { 0 } else { self.rows.to_string().len() + 1 }
    }

    /// The columns that a spot of a grid takes, with room for the number of its column.
    pub fn slot(&self) -> usize {
        self.faces.slot.max(self.faces.plan.sizes[0].to_string().len() + 1)
    }

    /// Writes the number of a grid's column, its letter, or one above the other.
    pub fn name_column(&self, canvas: &mut Canvas, x: u32, (row, column): (usize, usize)) {
        let plan = self.faces.plan;
        let x = plan.drawn_at(x, 1).0;
        let number = (!plan.is_algebraic).then(|| x.to_string());
        for (below, name) in number.into_iter().chain(plan.has_letters.then(|| column_letter(x))).enumerate() {
            canvas.center(row + below, column, &name, Ink::Margin);
        }
    }

    fn draw(&self) -> Canvas {
        let shape = self.faces.plan.shape;
        let drawn = match self.faces.plan.cut {
            Some(cut) => small_boards::draw(self, cut),
            None if shape == Shape::Boxes => boxes::draw(self),
            None if shape.is_hexagonal() => hexagons::draw(self),
            None => grid::draw(self),
        };
        let (drawn, beyond) = (edges::mark(self.faces.scene, drawn), &self.faces.plan.slices[self.slice]);
        let Some((last, others)) = beyond.split_last() else { return drawn };
        let title = match (shape, others) {
            (Shape::Stacks, []) => format!("height {last}"),
            (Shape::Stacks, _) => format!("(x,y,{}) height {last}", join_coordinates(others)),
            _ => format!("(x,y,{})", join_coordinates(beyond)),
        };
        let mut titled = Canvas::default();
        titled.write(0, self.margin(), &title, Ink::Margin);
        titled.paste(1, 0, &drawn);
        titled
    }
}

/// Draws a board of any shape but lines. Its spots get frames, unless it is like a chessboard or only fits without them.
pub(super) fn draw(faces: &Faces, width: usize, height: usize) -> Canvas {
    let plan = faces.plan;
    let most_rows = if plan.shape.is_hexagonal() { ROOMY_HEXAGON_ROWS } else { ROOMY_ROWS };
    let roomy = Panel { faces, columns: 1..=plan.sizes[0], rows: plan.rows(), roomy: true, slice: 0 };
    let tight = || lay_out(&Panel { roomy: false, ..roomy.clone() }, width);
    let is_chessboard = plan.is_algebraic && plan.shape == Shape::Squares;
    if is_chessboard || plan.rows() > most_rows || plan.slices.len() > ROOMY_SLICES || roomy.draw().width() > width {
        return tight();
    }
    let framed = lay_out(&roomy, width);
    (framed.height() > height).then(tight).filter(|tight| tight.height() < framed.height()).unwrap_or(framed)
}

/// Draws every slice as the model is drawn, in bands of columns if it is too wide.
fn lay_out(model: &Panel, width: usize) -> Canvas {
    let plan = model.faces.plan;
    let (columns, rows, is_hexagonal) = (plan.sizes[0], plan.rows(), plan.shape.is_hexagonal());
    // Bands of a tall slanting board would be little narrower than the whole.
    let may_cut = !is_hexagonal || rows <= ROOMY_HEXAGON_ROWS;
    let fits = |&band: &u32| Panel { columns: columns - band + 1..=columns, ..model.clone() }.draw().width() <= width;
    let mut bands = (1..=columns).map(|count| columns.div_ceil(count));
    let band = bands.find(|band| !may_cut || *band <= NARROWEST_BAND || fits(band)).unwrap_or(columns);

    let mut panels = Vec::new();
    for slice in 0..plan.slices.len() {
        for first in (1..=columns).step_by(band as usize) {
            panels.push(Panel { columns: first..=columns.min(first + band - 1), slice, ..model.clone() }.draw());
        }
    }
    arrange(&panels, plan.sizes.get(2).map_or(1, |&depth| depth as usize), width)
}

/// Sets panels side by side, keeping each run of `together` on one shelf where there is room.
fn arrange(panels: &[Canvas], together: usize, width: usize) -> Canvas {
    let pitch = panels.iter().map(Canvas::width).max().unwrap_or(0) + GAP;
    let room = ((width + GAP) / pitch).max(1);
    let abreast = if room >= together { room - room % together } else { together.div_ceil(together.div_ceil(room)) };
    let mut sheet = Canvas::default();
    for shelf in panels.chunks(abreast) {
        let top = sheet.height() + usize::from(sheet.height() > 0);
        for (index, panel) in shelf.iter().enumerate() {
            sheet.paste(top, index * pitch, panel);
        }
    }
    sheet
}
