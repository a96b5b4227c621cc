//! Cuts a board into flat panels that fit the screen, and lays them out.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Ink};
use super::faces::Faces;
use super::{grid, hexagons};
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
    /// The coordinates after x and y.
    beyond: &'a [u32],
}

impl Panel<'_> {
    /// The spot at a place in the slice. It may be missing.
    pub fn spot(&self, x: u32, y: u32) -> Option<Spot> {
        let board = self.faces.board;
        match board.dimensions() {
            1 => board.spot_at(&[x]).filter(|_| y == 1),
            _ => board.spot_at(&[&[x, y], self.beyond].concat()),
        }
    }

    /// The columns that the numbers of the rows take, with a space. A board of one dimension has none.
    pub fn margin(&self) -> usize {
        if self.faces.board.dimensions() == 1 { 0 } else { self.rows.to_string().len() + 1 }
    }

    fn draw(&self) -> Canvas {
        let shape = self.faces.board.shape();
        let drawn = if shape.is_hexagonal() { hexagons::draw(self) } else { grid::draw(self) };
        let Some((last, others)) = self.beyond.split_last() else { return drawn };
        let title = match (shape, others) {
            (Shape::Stacks, []) => format!("height {last}"),
            (Shape::Stacks, _) => format!("(x,y,{}) height {last}", join_coordinates(others)),
            _ => format!("(x,y,{})", join_coordinates(self.beyond)),
        };
        let mut titled = Canvas::default();
        titled.write(0, self.margin(), &title, Ink::Margin);
        titled.paste(1, 0, &drawn);
        titled
    }
}

/// Draws a board of any shape but lines.
pub(super) fn draw(faces: &Faces, width: usize) -> Canvas {
    let (board, sizes) = (faces.board, faces.board.sizes());
    let (columns, rows) = (sizes[0], sizes.get(1).copied().unwrap_or(1));
    let first_spots = (0..board.spot_count()).step_by((columns * rows) as usize);
    let slices: Vec<&[u32]> = first_spots.map(|spot| board.coordinates(spot).get(2..).unwrap_or(&[])).collect();

    let is_hexagonal = board.shape().is_hexagonal();
    let roomy = rows <= if is_hexagonal { ROOMY_HEXAGON_ROWS } else { ROOMY_ROWS } && slices.len() <= ROOMY_SLICES;
    let mut model = Panel { faces, columns: 1..=columns, rows, roomy, beyond: slices[0] };
    model.roomy &= model.draw().width() <= width;
    // Bands of a tall slanting board would be little narrower than the whole.
    let may_cut = !is_hexagonal || rows <= ROOMY_HEXAGON_ROWS;
    let fits = |&band: &u32| Panel { columns: columns - band + 1..=columns, ..model.clone() }.draw().width() <= width;
    let mut bands = (1..=columns).map(|count| columns.div_ceil(count));
    let band = bands.find(|band| !may_cut || *band <= NARROWEST_BAND || fits(band)).unwrap_or(columns);

    let mut panels = Vec::new();
    for &beyond in &slices {
        for first in (1..=columns).step_by(band as usize) {
            panels.push(Panel { columns: first..=columns.min(first + band - 1), beyond, ..model.clone() }.draw());
        }
    }
    arrange(&panels, sizes.get(2).map_or(1, |&depth| depth as usize), width)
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
