//! The board of the school exercise, numbered from 0 at the top left.

use unicode_width::UnicodeWidthStr;

use crate::scene::{Content, Face, Scene, Sign};

/// Draws a two-dimensional grid of up to (10,10).
pub(crate) fn classroom_board(scene: &Scene) -> String {
    let columns = scene.plan.sizes[0] as usize;
    let width = scene.figures.possible().map(|figure| figure.glyph.width()).max().unwrap_or(1);
    let padded = |text: &str| text.to_owned() + &" ".repeat(width.saturating_sub(text.width()));
    let cell = |face: &Face| match &face.content {
        Content::Piece(figure) => padded(&scene.figures.all[*figure].glyph),
        Content::Label(label) => padded(label),
        Content::Sign(Sign::Missing) => padded("#"),
        Content::Sign(_) | Content::Empty | Content::Seeds(_) => padded(""),
    };
    let line =
        |label: &str, cells: &[String], wall| format!("{label} {}", cells.join(wall)).trim_end().to_owned() + "\n";

    let cells: Vec<String> = scene.faces.iter().map(cell).collect();
    let numbers: Vec<String> = (0..columns).map(|column| padded(&column.to_string())).collect();
    let rows: Vec<String> =
        cells.chunks(columns).rev().enumerate().map(|(row, cells)| line(&row.to_string(), cells, "|")).collect();
    line(" ", &numbers, " ") + &rows.join(&("-".repeat(columns * (width + 1) + 3) + "\n"))
}
