//! A sheet of character cells that grows as it is written on.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{Ansi256Color, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::scene::Color;

/// What a cell is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    /// Around the board, in the terminal's own colors.
    Margin,
    Board,
    /// Writing on the board.
    Note,
    /// The same two on a light square.
    LightBoard,
    LightNote,
    /// A piece in check.
    Alarm,
    Piece(Color),
}

/// The board brings its own background, so that black is black and white is white on any theme.
const WOOD: u8 = 180;
const LIGHT_WOOD: u8 = 223;

impl Ink {
    fn style(self) -> Style {
        let (black, white) = (16, 231);
        let (front, back) = match self {
            Self::Margin => return Style::new(),
            Self::Board => (94, WOOD),
            Self::Note => (black, WOOD),
            Self::LightBoard => (94, LIGHT_WOOD),
            Self::LightNote => (black, LIGHT_WOOD),
            Self::Alarm => (black, 210),
            Self::Piece(Color::Black) => (250, black),
            Self::Piece(Color::White) => (black, white),
            Self::Piece(Color::Pink) => (black, 212),
            Self::Piece(Color::Yellow) => (black, 226),
            Self::Piece(Color::Red) => (white, 160),
            Self::Piece(Color::Blue) => (white, 26),
            Self::Piece(Color::Green) => (white, 28),
            Self::Piece(Color::Orange) => (black, 208),
            Self::Piece(Color::Purple) => (white, 91),
            Self::Piece(Color::Gray) => (white, 242),
            Self::Piece(Color::Neutral) => (white, 94),
        };
        let style = Ansi256Color(front).on(Ansi256Color(back));
        if matches!(self, Self::Board | Self::LightBoard) { style } else { style.bold() }
    }

    /// `text` in this ink, for use outside a canvas.
    pub fn paint(self, text: &str, color: bool) -> String {
        let style = self.style();
        if color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

#[derive(Clone, Copy)]
struct Cell {
    /// `None` is the right half of a wide character.
    letter: Option<char>,
    ink: Ink,
}

const BLANK: Cell = Cell { letter: Some(' '), ink: Ink::Margin };

#[derive(Clone, Default)]
pub(super) struct Canvas {
    rows: Vec<Vec<Cell>>,
}

impl Canvas {
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn letter_at(&self, row: usize, column: usize) -> Option<char> {
        self.rows.get(row)?.get(column)?.letter
    }

    /// The columns from the first to the last that a row has anything on.
    pub fn written(&self, row: usize) -> Range<usize> {
        let cells = self.rows.get(row).map_or(&[][..], Vec::as_slice);
        cells.iter().position(|cell| cell.ink != Ink::Margin || cell.letter != Some(' ')).unwrap_or(0)..cells.len()
    }

    fn cell(&mut self, row: usize, column: usize) -> &mut Cell {
        if row >= self.rows.len() {
            self.rows.resize(row + 1, Vec::new());
        }
        let cells = &mut self.rows[row];
        if column >= cells.len() {
            cells.resize(column + 1, BLANK);
        }
        &mut cells[column]
    }

    pub fn put(&mut self, row: usize, column: usize, letter: char, ink: Ink) {
        *self.cell(row, column) = Cell { letter: Some(letter), ink };
    }

    pub fn fill(&mut self, row: usize, columns: Range<usize>, letter: char, ink: Ink) {
        columns.for_each(|column| self.put(row, column, letter, ink));
    }

    pub fn write(&mut self, row: usize, mut column: usize, text: &str, ink: Ink) {
        for letter in text.chars() {
            let Some(width @ 1..) = letter.width() else { continue };
            self.put(row, column, letter, ink);
            (column + 1..column + width).for_each(|covered| *self.cell(row, covered) = Cell { letter: None, ink });
            column += width;
        }
    }

    /// Writes around a column, and returns the columns that it took.
    pub fn center(&mut self, row: usize, column: usize, text: &str, ink: Ink) -> Range<usize> {
        let taken = around(column, text.width());
        self.write(row, taken.start, text, ink);
        taken
    }

    /// Writes so that the text ends just before a column.
    pub fn right_align(&mut self, row: usize, end: usize, text: &str) {
        self.write(row, end.saturating_sub(text.width()), text, Ink::Margin);
    }

    pub fn paste(&mut self, top: usize, left: usize, other: &Self) {
        for (row, cells) in other.rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                *self.cell(top + row, left + column) = *cell;
            }
        }
    }

    pub fn render(&self, color: bool) -> String {
        let mut text = String::new();
        for cells in &self.rows {
            let mut line = String::new();
            for run in cells.chunk_by(|a, b| a.ink == b.ink) {
                line += &run[0].ink.paint(&run.iter().filter_map(|cell| cell.letter).collect::<String>(), color);
            }
            let _ = writeln!(text, "{}", line.trim_end());
        }
        text
    }
}

/// `width` columns with `column` in their middle.
pub(super) fn around(column: usize, width: usize) -> Range<usize> {
    let start = column.saturating_sub(width.saturating_sub(1) / 2);
    start..start + width
}
