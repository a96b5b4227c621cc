//! A grid that is cut into small boards: walls between those, and none between their spots.

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Ink, around};
use super::edges::Drawn;
use super::panels::Panel;
use crate::scene::{Content, Scene};

/// An empty spot of the board on which the next piece must go.
pub(super) const NEXT: char = '+';
const GAP: usize = 4;

pub(super) fn draw(panel: &Panel, [width, height]: [u32; 2]) -> Drawn {
    let (faces, margin, first) = (panel.faces, panel.margin(), *panel.columns.start());
    let slot = panel.slot();
    let left_of = |x: u32| margin + (x - first) as usize * slot + ((x - 1) / width - (first - 1) / width) as usize;
    let row_of = |y: u32| (panel.rows - y + (panel.rows - y) / height) as usize;
    let (right, bottom) = (left_of(*panel.columns.end()) + slot, row_of(1) + 1);

    let (mut canvas, mut places) = (Canvas::default(), Vec::new());
    for row in 0..bottom {
        let is_wall = row % (height as usize + 1) == height as usize;
        canvas.fill(row, margin..right, if is_wall { '─' } else { ' ' }, Ink::Board);
        for x in panel.columns.clone().skip(1).filter(|x| (x - 1) % width == 0) {
            canvas.put(row, left_of(x) - 1, if is_wall { '┼' } else { '│' }, Ink::Board);
        }
    }
    for x in panel.columns.clone() {
        let column = left_of(x) + (slot - 1) / 2;
        for (y, spot) in (1..=panel.rows).filter_map(|y| Some((y, panel.spot(x, y)?))) {
            let board = faces.scene.small_boards.iter().find(|board| board.spots.binary_search(&spot).is_ok());
            let (row, is_empty) = (row_of(y), faces.scene.faces[spot].content == Content::Empty);
            match board.map_or((&None, false), |board| (&board.owner, board.is_next)) {
                (Some((color, _)), _) if is_empty => canvas.fill(row, around(column, slot), ' ', Ink::Piece(*color)),
                (_, is_next) => faces.draw(&mut canvas, (row, column), spot, slot, if is_next { NEXT } else { '·' }),
            }
            places.push((spot, (row, column)));
            canvas.right_align(row, margin - 1, &faces.plan.drawn_at(x, y).1.to_string());
        }
        panel.name_column(&mut canvas, x, (bottom, column));
    }
    Drawn { canvas, places, slant: 0.0 }
}

/// Adds a map of who has claimed which small board: beside the board, or under it if there is no room.
pub(super) fn with_claims(scene: &Scene, mut canvas: Canvas, room: usize) -> Canvas {
    let (boards, Some([width, _])) = (&scene.small_boards, scene.plan.cut) else { return canvas };
    if !boards.iter().any(|board| board.can_be_claimed) {
        return canvas;
    }
    let across = (scene.plan.sizes[0] / width) as usize;
    let slot = 2 + boards.iter().filter_map(|board| Some(board.owner.as_ref()?.1.width())).max().unwrap_or(1);
    let mut map = Canvas::default();
    map.write(0, 0, "Claimed", Ink::Margin);
    for (index, board) in boards.iter().enumerate() {
        let index = if scene.plan.is_flipped { boards.len() - 1 - index } else { index };
        let (row, column) = (boards.len() / across - index / across, index % across * slot + (slot - 1) / 2);
        let (text, ink) = board.owner.as_ref().map_or(("·", Ink::Board), |(color, mark)| (mark, Ink::Piece(*color)));
        map.fill(row, around(column, slot), ' ', ink);
        map.center(row, column, text, ink);
    }
    let is_beside = canvas.width() + GAP + map.width() <= room;
    let (top, left) = if is_beside { (0, canvas.width() + GAP) } else { (canvas.height() + 1, 0) };
    canvas.paste(top, left, &map);
    canvas
}
