//! A board of hexagons. Each row lies half a spot further right than the one below it.

use super::canvas::{Canvas, Ink};
use super::edges::Drawn;
use super::panels::Panel;
use crate::board::Shape;

/// Up to so many rows, a star is drawn with room for whole numbers in its notches.
const WIDEST_SPREAD_STAR: u32 = 21;

pub(super) fn draw(panel: &Panel) -> Drawn {
    let faces = panel.faces;
    let is_star = faces.plan.shape == Shape::Star;
    let half = match panel.roomy {
        false if faces.widest == 1 && (!is_star || panel.rows > WIDEST_SPREAD_STAR) => 1,
        _ => faces.slot / 2 + 1,
    };
    let (slot, down) = (2 * half - 1, 1 + usize::from(panel.roomy));
    let spots =
        || (1..=panel.rows).flat_map(|y| panel.columns.clone().filter_map(move |x| Some((x, y, panel.spot(x, y)?))));
    let slant = |x: u32, y: u32| (2 * x + y) as usize * half;
    let leftmost = spots().map(|(x, y, _)| slant(x, y)).min().unwrap_or(0);
    // The numbers of a hexagon's columns run up its lower left side, so those of its rows go on the right.
    let rows_on_right = faces.plan.shape == Shape::Hexagon;
    let indent = if rows_on_right { 2 } else { panel.margin().max(2) + 4 * usize::from(is_star) } + half;
    let place = |x, y| ((panel.rows - y) as usize * down + down - 1, indent + slant(x, y) - leftmost);

    let mut canvas = Canvas::default();
    for (x, y, _) in spots() {
        let (row, column) = place(x, y);
        canvas.fill(row, column - half..column + half + 1, ' ', Ink::Board);
        if panel.roomy {
            draw_outline(&mut canvas, row, column, half);
        }
    }
    for (x, y, spot) in spots() {
        let (row, column) = place(x, y);
        faces.draw(&mut canvas, (row, column), spot, slot, if panel.roomy { ' ' } else { '·' });
        if rows_on_right && panel.spot(x + 1, y).is_none() {
            canvas.write(row, column + half + 2, &format!("y={y}"), Ink::Margin);
        }
        if is_star && panel.spot(x - 1, y).is_none() {
            canvas.write(row, 0, &format!("y={y}"), Ink::Margin);
        }
        if !rows_on_right && !is_star && x == *panel.columns.start() && panel.margin() > 0 {
            canvas.right_align(row, column - half - 1, &y.to_string());
        }
        if panel.spot(x, y - 1).is_none() {
            number_column(&mut canvas, x, (row + down, column - half), half);
        }
    }
    let places = spots().map(|(x, y, spot)| (spot, place(x, y))).collect();
    Drawn { canvas, places, slant: half as f64 / down as f64 }
}

fn draw_outline(canvas: &mut Canvas, row: usize, column: usize, half: usize) {
    let (rising, falling) = if half == 2 { ("/", "\\") } else { (".'", "'.") };
    canvas.write(row - 1, column + 1 - half, &format!("{rising} {falling}"), Ink::Board);
    canvas.write(row + 1, column + 1 - half, &format!("{falling} {rising}"), Ink::Board);
    for side in [column - half, column + half] {
        canvas.put(row, side, '|', Ink::Board);
        for corner in [row - 1, row + 1] {
            canvas.put(corner, side, ' ', Ink::Board);
        }
    }
}

/// Writes a column's number where its next spot down would be. On a tight board the digits follow the slant.
fn number_column(canvas: &mut Canvas, x: u32, (row, column): (usize, usize), half: usize) {
    if half > 1 {
        canvas.center(row, column, &x.to_string(), Ink::Margin);
        return;
    }
    for (index, digit) in x.to_string().chars().enumerate() {
        canvas.put(row + index, column.saturating_sub(index), digit, Ink::Margin);
    }
}
