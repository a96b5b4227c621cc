//! Dots, the lines between them and the boxes. The last line is drawn double.

use super::canvas::{Canvas, Ink};
use super::edges::Drawn;
use super::panels::Panel;
use crate::scene::Content;

pub(super) fn draw(panel: &Panel) -> Drawn {
    let (faces, first) = (panel.faces, *panel.columns.start());
    let (margin, half) = (panel.rows.div_ceil(2).to_string().len() + 1, faces.slot / 2 + 1);
    let place = |x: u32, y: u32| ((panel.rows - y) as usize, margin + half + (x - first) as usize * half);
    let places = || (1..=panel.rows).flat_map(|y| panel.columns.clone().map(move |x| (x, y)));
    let is_there = |x, y| panel.spot(x, y).is_some_and(|spot| !faces.is_missing(spot));

    let mut canvas = Canvas::default();
    let right = place(*panel.columns.end(), 1).1 + half + 1;
    (0..panel.rows as usize).for_each(|row| canvas.fill(row, margin..right, ' ', Ink::Board));
    // Boxes come first, so that a label on a line beside one is not written over.
    for is_box in [true, false] {
        for (x, y) in places().filter(|&(x, y)| (x % 2 + y % 2 == 0) == is_box) {
            let (row, column) = place(x, y);
            let Some(spot) = panel.spot(x, y) else {
                let is_used = is_there(x - 1, y) || is_there(x + 1, y) || is_there(x, y - 1) || is_there(x, y + 1);
                canvas.put(row, column, if is_used { '•' } else { ' ' }, Ink::Note);
                continue;
            };
            let face = &faces.scene.faces[spot];
            let strokes = if face.is_in_last_move { ['═', '║'] } else { ['─', '│'] };
            match face.content {
                Content::Piece(_) if y % 2 == 1 => {
                    canvas.fill(row, column + 1 - half..column + half, strokes[0], Ink::Note)
                }
                Content::Piece(_) if x % 2 == 1 => canvas.put(row, column, strokes[1], Ink::Note),
                Content::Empty | Content::Seeds(_) | Content::Sign(_) => {}
                Content::Piece(_) | Content::Label(_) => {
                    faces.draw(&mut canvas, (row, column), spot, 2 * half - 1, ' ')
                }
            }
        }
    }
    for y in (1..=panel.rows).step_by(2) {
        canvas.right_align(place(first, y).0, margin - 1, &y.div_ceil(2).to_string());
    }
    for x in panel.columns.clone().filter(|x| x % 2 == 1) {
        canvas.center(panel.rows as usize, place(x, 1).1, &x.div_ceil(2).to_string(), Ink::Margin);
    }
    let places = places().filter_map(|(x, y)| Some((panel.spot(x, y)?, place(x, y)))).collect();
    Drawn { canvas, places, slant: 0.0 }
}
