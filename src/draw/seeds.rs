//! Heaps and pits as text.

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Ink};
use super::grid::junction;
use crate::language::source::capitalized;
use crate::scene::{Content, Dock, Face, Scene};

/// The most seeds of a heap that are drawn one by one.
const LONGEST_HEAP: usize = 30;

/// How many seeds a spot has, in brackets if the last move took from it.
fn count(face: &Face) -> String {
    match &face.content {
        Content::Seeds(seeds) if face.is_in_last_move => format!("({seeds})"),
        Content::Seeds(seeds) => format!(" {seeds} "),
        Content::Label(label) => label.clone(),
        Content::Empty | Content::Sign(_) | Content::Piece(_) => String::new(),
    }
}

/// A line for each heap.
pub(super) fn heaps(scene: &Scene, width: usize) -> Canvas {
    let mut canvas = Canvas::default();
    let seeds = |face: &Face| if let Content::Seeds(seeds) = face.content { seeds as usize } else { 0 };
    let most = scene.faces.iter().map(seeds).max().unwrap_or(0);
    let names = format!("Heap {}", scene.faces.len()).len();
    let left = names + most.to_string().len() + 4;
    let room = (width.saturating_sub(left + 3) / 2).clamp(1, LONGEST_HEAP);
    for (row, face) in scene.faces.iter().enumerate() {
        canvas.write(row, 0, &format!("Heap {:>digits$}", row + 1, digits = names - 5), Ink::Margin);
        canvas.right_align(row, left - 1, &count(face));
        if seeds(face) > 0 {
            let more = if seeds(face) > room { "… " } else { "" };
            canvas.write(row, left, &format!(" {}{more}", "● ".repeat(seeds(face).min(room))), Ink::Note);
        }
    }
    canvas
}

/// Two rows of pits between the stores, with the way that the seeds go. If that is too wide, the rows become columns.
pub(super) fn pits(scene: &Scene, (abreast, is_clockwise): (usize, bool), width: usize) -> Canvas {
    let stored = |dock: &Dock| format!(" {} ", dock.count.unwrap_or(0));
    let counts: Vec<String> = scene.faces.iter().map(count).collect();
    let widest = counts.iter().cloned().chain(scene.docks.iter().map(stored)).map(|it| it.width()).max();
    let pitch = widest.unwrap_or(0).max(5) + 1;
    let (left, right) = (2, 2 + (abreast + 2) * pitch);
    if right >= width {
        return pits_in_columns(scene, &counts, is_clockwise);
    }
    let (mut canvas, middle) = (Canvas::default(), |column: usize| left + column * pitch + pitch / 2);
    let parts_the_rows = |column: usize| (left + pitch..right - pitch).contains(&column);
    for (row, column) in (1..=5).flat_map(|row| (left..=right).map(move |column| (row, column))) {
        let (is_wall, is_rim) = ((column - left) % pitch == 0, row == 1 || row == 5);
        let goes_on = |column: usize| is_rim && (left..right).contains(&column) || row == 3 && parts_the_rows(column);
        let line = junction(is_wall && row > 1, is_wall && row < 5, goes_on(column - 1), goes_on(column));
        canvas.put(row, column, line, Ink::Board);
    }
    for (spot, count) in counts.iter().enumerate() {
        canvas.center(if spot < abreast { 4 } else { 2 }, middle(spot % abreast + 1), count, Ink::Note);
        canvas.center(6, middle(spot % abreast + 1), &(spot % abreast + 1).to_string(), Ink::Margin);
    }
    for dock in &scene.docks {
        let is_left = (dock.player == 0) == is_clockwise;
        let column = middle(if is_left { 0 } else { abreast + 1 });
        canvas.center(3, column, &stored(dock), Ink::Piece(dock.color));
        let (row, outside, name) = (4 - 2 * dock.player, if dock.player == 0 { 7 } else { 0 }, dock.color.name());
        canvas.write(row, 0, &(dock.player + 1).to_string(), Ink::Margin);
        let way = if is_left { format!("← {}", capitalized(name)) } else { format!("{} →", capitalized(name)) };
        canvas.center(outside, left.midpoint(right), &way, Ink::Margin);
    }
    canvas
}

fn pits_in_columns(scene: &Scene, counts: &[String], is_clockwise: bool) -> Canvas {
    const PITCH: usize = 10;
    let (mut canvas, abreast) = (Canvas::default(), counts.len() / 2);
    canvas.write(0, 0, "Pit", Ink::Margin);
    canvas.write(abreast + 1, 0, "Store", Ink::Margin);
    for (dock, counts) in scene.docks.iter().zip(counts.chunks(abreast)) {
        let (end, way) = (5 + PITCH * (dock.player + 1), if (dock.player == 0) == is_clockwise { '↑' } else { '↓' });
        canvas.right_align(0, end, &format!("{} {way}", capitalized(dock.color.name())));
        for (row, count) in (1..).zip(counts) {
            canvas.right_align(row, 3, &row.to_string());
            canvas.right_align(row, end, count);
        }
        canvas.right_align(abreast + 1, end - 1, &dock.count.unwrap_or(0).to_string());
    }
    canvas
}
