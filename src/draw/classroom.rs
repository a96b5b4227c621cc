//! The board of the school exercise, numbered from 0 at the top left.

use unicode_width::UnicodeWidthStr;

use super::Glyphs;
use crate::engine::View;

/// Draws a two-dimensional grid of up to (10,10).
pub(crate) fn classroom_board(view: &View) -> String {
    let rules = view.game().rules();
    let (board, glyphs) = (&rules.board, Glyphs::of(rules));
    let columns = board.sizes()[0] as usize;
    let width = glyphs.all().map(|(_, glyph)| glyph.width()).max().unwrap_or(1);
    let padded = |text: &str| text.to_owned() + &" ".repeat(width.saturating_sub(text.width()));
    let cell = |spot| match view.known().occupant(spot) {
        Some(piece) => padded(glyphs.glyph(piece)),
        None if !board.spots().contains(spot) => padded("#"),
        None => padded(""),
    };
    let line =
        |label: &str, cells: &[String], wall| format!("{label} {}", cells.join(wall)).trim_end().to_owned() + "\n";

    let cells: Vec<String> = (0..board.spot_count()).map(cell).collect();
    let numbers: Vec<String> = (0..columns).map(|column| padded(&column.to_string())).collect();
    let rows: Vec<String> =
        cells.chunks(columns).rev().enumerate().map(|(row, cells)| line(&row.to_string(), cells, "|")).collect();
    line(" ", &numbers, " ") + &rows.join(&("-".repeat(columns * (width + 1) + 3) + "\n"))
}
