//! A flat panel of a hash, squares, vertices or stacks.

use super::canvas::{Canvas, Ink};
use super::edges::Drawn;
use super::panels::Panel;
use crate::board::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Frame {
    /// Lines between the spots only.
    Hash,
    /// Lines around every spot.
    Boxes,
    /// Stacks seen from the side, open at the top.
    Tubes,
    /// Lines through the spots.
    Crossings,
    /// No lines, and a dot on each empty spot.
    Dots,
}

/// Where things go on the canvas.
struct Layout {
    slot: usize,
    /// The top left of the first spot.
    top: usize,
    left: usize,
    /// The distance from one spot to the next.
    down: usize,
    across: usize,
}

pub(super) fn draw(panel: &Panel) -> Drawn {
    let (faces, margin) = (panel.faces, panel.margin());
    let is_side_view = faces.plan.shape == Shape::Stacks && faces.plan.sizes.len() == 2;
    let frame = match faces.plan.shape {
        Shape::Vertices => Frame::Crossings,
        _ if !panel.roomy => Frame::Dots,
        Shape::Hash => Frame::Hash,
        _ if is_side_view => Frame::Tubes,
        _ => Frame::Boxes,
    };
    let slot = panel.slot();
    let border = usize::from(matches!(frame, Frame::Boxes | Frame::Tubes));
    let layout = Layout {
        slot,
        top: usize::from(frame == Frame::Boxes),
        left: margin + border,
        down: 1 + usize::from(panel.roomy && frame != Frame::Tubes),
        across: slot + usize::from(panel.roomy),
    };
    let (count, rows) = (panel.columns.clone().count(), panel.rows as usize);
    let right = layout.left + (count - 1) * layout.across + slot + border;
    let bottom = layout.top + (rows - 1) * layout.down + 1 + border;

    let (mut canvas, mut places) = (Canvas::default(), Vec::new());
    for row in 0..bottom {
        for column in margin..right {
            canvas.put(row, column, layout.line_at(frame, row, column, bottom, right), Ink::Board);
        }
    }
    for (index, x) in panel.columns.clone().enumerate() {
        let column = layout.left + index * layout.across + (slot - 1) / 2;
        for y in 1..=panel.rows {
            let Some(spot) = panel.spot(x, y) else { continue };
            let row = layout.top + (panel.rows - y) as usize * layout.down;
            let empty = match frame {
                Frame::Hash | Frame::Boxes => ' ',
                Frame::Tubes | Frame::Dots => '·',
                Frame::Crossings => draw_arms(&mut canvas, panel, &layout, (x, y), (row, column)),
            };
            faces.draw(&mut canvas, (row, column), spot, slot, empty);
            places.push((spot, (row, column)));
            if margin > 0 {
                canvas.right_align(row, margin - 1, &faces.plan.drawn_at(x, y).1.to_string());
            }
        }
        panel.name_column(&mut canvas, x, (bottom, column));
    }
    Drawn { canvas, places, slant: 0.0 }
}

impl Layout {
    /// The part of the frame that lies at a place, on a board that ends before `bottom` and `right`.
    fn line_at(&self, frame: Frame, row: usize, column: usize, bottom: usize, right: usize) -> char {
        let is_wall =
            (column + 1 - self.left).is_multiple_of(self.across) && column + 1 != self.left || column < self.left;
        let is_floor = match frame {
            Frame::Tubes => row + 1 == bottom,
            _ => row % 2 != self.top,
        };
        match (frame, is_wall, is_floor) {
            (Frame::Crossings | Frame::Dots, ..) | (_, false, false) => ' ',
            (Frame::Hash, true, true) => '+',
            (Frame::Hash, true, false) => '|',
            (Frame::Hash, false, true) => '-',
            _ => junction(
                is_wall && row > 0,
                is_wall && row + 1 < bottom,
                is_floor && column >= self.left,
                is_floor && column + 1 < right,
            ),
        }
    }
}

/// Draws the lines from a vertex to its neighbors, and returns the crossing itself.
fn draw_arms(canvas: &mut Canvas, panel: &Panel, layout: &Layout, (x, y): (u32, u32), at: (usize, usize)) -> char {
    let exists = |x, y| panel.spot(x, y).is_some_and(|spot| !panel.faces.is_missing(spot));
    let [up, down, left, right] =
        [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)].map(|(to_x, to_y)| exists(x, y) && exists(to_x, to_y));
    let (row, column) = at;
    let start = column - (layout.slot - 1) / 2;
    if left {
        canvas.fill(row, start..column, '─', Ink::Board);
    }
    if right {
        let reach = if x == *panel.columns.end() { layout.slot } else { layout.across };
        canvas.fill(row, column..start + reach, '─', Ink::Board);
    }
    if down && layout.down > 1 {
        canvas.put(row + 1, column, '│', Ink::Board);
    }
    // A plain stroke would hide the vertex.
    if (up || down) && (left || right) { junction(up, down, left, right) } else { '+' }
}

pub(super) fn junction(up: bool, down: bool, left: bool, right: bool) -> char {
    const JUNCTIONS: [[char; 4]; 4] =
        [[' ', '─', '─', '─'], ['│', '┌', '┐', '┬'], ['│', '└', '┘', '┴'], ['│', '├', '┤', '┼']];
    JUNCTIONS[usize::from(up) * 2 + usize::from(down)][usize::from(left) * 2 + usize::from(right)]
}
