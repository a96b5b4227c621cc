//! A position as an SVG picture.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::Glyphs;
use super::faces::Sign;
use crate::board::{Board, Directions, Shape, Spot, join_coordinates};
use crate::engine::View;
use crate::language::source::is_unprintable;
use crate::rules::Color;

/// The distance between two spots, in pixels.
const STEP: f64 = 44.0;
const HEXAGON_RISE: f64 = 0.866;
/// Slices are set side by side up to this many steps.
const WIDEST_SHELF: f64 = 26.0;
const PAPER: &str = "#f6ecd4";
const LIGHT_SPOT: &str = "#fffaf0";
const DARK_SPOT: &str = "#e2cfa3";
const INK: &str = "#5b4a2f";
const MARK: &str = "#d0271d";

/// A place in the picture, in steps from its top left.
type Point = (f64, f64);

/// Draws what a view shows. It has its own background, so it reads on a dark page too.
pub(crate) fn svg(view: &View) -> String {
    let layout = Layout::of(&view.game().rules().board);
    let (width, height) = (layout.size.0 * STEP, layout.size.1 * STEP);
    let mut sheet = Sheet { view, layout: &layout, text: String::new() };
    sheet.board();
    sheet.coordinates();
    sheet.contents();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
         viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{PAPER}\"/>\n{}</svg>",
        escaped(&view.game().title()),
        sheet.text
    )
}

/// Where each spot lies.
struct Layout<'a> {
    board: &'a Board,
    /// The place of each x and each y. A drawn board leaves out the coordinates that it does not use, if they are many.
    places: [BTreeMap<u32, f64>; 2],
    slice: Point,
    abreast: usize,
    size: Point,
}

impl<'a> Layout<'a> {
    fn of(board: &'a Board) -> Self {
        let places = [0, 1].map(|axis| {
            let used: BTreeSet<u32> = (0..board.spot_count()).map(|spot| flat(board, spot)[axis]).collect();
            let (first, last) = (used.first().copied().unwrap_or(1), used.last().copied().unwrap_or(1));
            let place = |(rank, at): (u32, u32)| (at, f64::from(if last - first < 40 { at - first } else { rank }));
            (0..).zip(used).map(place).collect()
        });
        let mut layout = Self { board, places, slice: (0.0, 0.0), abreast: 1, size: (0.0, 0.0) };
        let offsets = || (0..board.spot_count()).map(|spot| layout.within_slice(spot));
        let (right, top) = offsets().fold((0.0, 0.0), |(right, top), (x, y)| (x.max(right), y.max(top)));
        let slices = board.sizes().iter().skip(2).product::<u32>() as usize;
        let slice =
            (right + if board.shape() == Shape::Hexagon { 2.8 } else { 2.2 }, top + if slices > 1 { 2.6 } else { 2.2 });
        let room = ((WIDEST_SHELF / slice.0) as usize).max(1);
        let depth = board.sizes().get(2).map_or(1, |&depth| depth as usize);
        layout.abreast =
            if depth <= room { room - room % depth } else { room }.min(slices).min(depth.max(slices.isqrt()));
        layout.size = (slice.0 * layout.abreast as f64, slice.1 * slices.div_ceil(layout.abreast) as f64);
        Self { slice, ..layout }
    }

    /// How far right of and above the first spot of its slice a spot lies.
    fn within_slice(&self, spot: Spot) -> Point {
        let [x, y] = flat(self.board, spot);
        let (x, y) = (self.places[0][&x], self.places[1][&y]);
        match self.board.shape() {
            Shape::Hexagon => (x + (y - f64::from(self.board.sizes()[0] / 2)) / 2.0, y * HEXAGON_RISE),
            Shape::Rhombus | Shape::Triangle => (x + y / 2.0, y * HEXAGON_RISE),
            _ => (x, y),
        }
    }

    /// The top left corner of a spot's slice.
    fn corner(&self, spot: Spot) -> Point {
        let slice = if self.board.dimensions() > 2 { spot / (self.places[0].len() * self.places[1].len()) } else { 0 };
        ((slice % self.abreast) as f64 * self.slice.0, (slice / self.abreast) as f64 * self.slice.1)
    }

    fn center(&self, spot: Spot) -> Point {
        let ((left, top), (x, y)) = (self.corner(spot), self.within_slice(spot));
        (left + 1.3 + x, top + self.slice.1 - 1.3 - y)
    }
}

/// A spot's x and y.
fn flat(board: &Board, spot: Spot) -> [u32; 2] {
    let at = board.coordinates(spot);
    [at[0], at.get(1).copied().unwrap_or(1)]
}

struct Sheet<'a> {
    view: &'a View,
    layout: &'a Layout<'a>,
    text: String,
}

impl Sheet<'_> {
    fn board(&mut self) {
        let (layout, board) = (self.layout, self.layout.board);
        for spot in board.spots().iter() {
            let (x, y) = layout.center(spot);
            let around =
                |corners: &[Point]| corners.iter().map(|&(right, down)| (x + right, y + down)).collect::<Vec<_>>();
            match board.shape() {
                Shape::Lines | Shape::Vertices => {
                    for next in board
                        .neighbors(spot, Directions::ORTHOGONAL)
                        .filter(|&next| next > spot && layout.corner(next) == layout.corner(spot))
                    {
                        self.outline(&[(x, y), layout.center(next)], "none");
                    }
                    self.disc((x, y), 0.07, INK, "none");
                }
                shape if shape.is_hexagonal() => {
                    let corners =
                        [(0.0, -0.577), (0.5, -0.289), (0.5, 0.289), (0.0, 0.577), (-0.5, 0.289), (-0.5, -0.289)];
                    self.outline(&around(&corners), DARK_SPOT);
                }
                shape => {
                    let is_light = (board.coordinates(spot).iter().sum::<u32>() as usize + board.dimensions()) % 2 == 1;
                    let fill = if shape == Shape::Squares && is_light { LIGHT_SPOT } else { DARK_SPOT };
                    self.outline(&around(&[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]), fill);
                }
            }
        }
    }

    /// Numbers each row at its left end and each column at its foot, and names each slice.
    fn coordinates(&mut self) {
        let (layout, board) = (self.layout, self.layout.board);
        let mut named = BTreeSet::new();
        for spot in 0..board.spot_count() {
            let ([column, row], (x, y), (left, top)) = (flat(board, spot), layout.center(spot), layout.corner(spot));
            let beyond = board.coordinates(spot).get(2..).unwrap_or(&[]);
            let (foot, end) = match board.shape() {
                shape if shape.is_hexagonal() => ((x - 0.45, y + 0.8), (x - 0.85, y)),
                _ => ((x, top + layout.slice.1 - 0.45), (left + 0.45, y)),
            };
            if named.insert((beyond, 0, column)) {
                self.label(foot, &column.to_string(), 13, INK);
            }
            // On the left of a hexagon the numbers of rows would meet those of columns.
            if board.shape() == Shape::Hexagon {
                if board.offset(spot, &[1, 0]).is_none() {
                    self.label((x + 0.95, y), &format!("y={row}"), 13, INK);
                }
            } else if board.dimensions() > 1 && named.insert((beyond, 1, row)) {
                self.label(end, &row.to_string(), 13, INK);
            }
            if !beyond.is_empty() && named.insert((beyond, 2, 0)) {
                self.label(
                    (left + layout.slice.0 / 2.0 + 0.2, top + 0.45),
                    &format!("(x,y,{})", join_coordinates(beyond)),
                    13,
                    INK,
                );
            }
        }
    }

    fn contents(&mut self) {
        let (view, rules) = (self.view, self.view.game().rules());
        let (glyphs, deciding) = (Glyphs::of(rules), view.known().deciding_spots());
        for spot in rules.board.spots().iter() {
            let center = self.layout.center(spot);
            if let Some(occupant) = view.known().occupant(spot) {
                let (fill, lettering) = paints(rules.colors[occupant.color]);
                self.disc(center, 0.4, fill, "#222");
                // Two colors of one piece need no letter, but more must not differ by hue alone.
                let is_evident = rules.pieces.len() == 1 && rules.colors[occupant.color] <= Color::White;
                if !is_evident || rules.pieces[occupant.piece].glyphs[occupant.color].is_some() {
                    self.label(center, glyphs.glyph(occupant), 18, lettering);
                }
            } else if let Some(sign) = Sign::of_empty(view, spot) {
                self.disc(center, 0.27, PAPER, "none");
                self.label(center, &sign.letter_and_meaning().0.to_string(), 18, INK);
            }
            if deciding.contains(spot) {
                self.disc(center, 0.44, "none", MARK);
            }
        }
    }

    fn outline(&mut self, points: &[Point], fill: &str) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{:.1},{:.1}", x * STEP, y * STEP)).collect();
        let _ = writeln!(self.text, "<polygon points=\"{}\" fill=\"{fill}\" stroke=\"{INK}\"/>", points.join(" "));
    }

    fn disc(&mut self, (x, y): Point, radius: f64, fill: &str, stroke: &str) {
        let (x, y, radius, width) = (x * STEP, y * STEP, radius * STEP, if stroke == MARK { 4 } else { 1 });
        let paint = format!("fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{width}\"");
        let _ = writeln!(self.text, "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {paint}/>");
    }

    fn label(&mut self, (x, y): Point, text: &str, size: u8, fill: &str) {
        let (x, baseline, text) = (x * STEP, y * STEP + f64::from(size) * 0.35, escaped(text));
        let _ = writeln!(
            self.text,
            "<text x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size}\" fill=\"{fill}\">{text}</text>"
        );
    }
}

/// The paint of a piece, and of the letter on it.
fn paints(color: Color) -> (&'static str, &'static str) {
    match color {
        Color::Black => ("#222", "#fff"),
        Color::White => ("#fff", "#222"),
        Color::Pink => ("#f7a8c8", "#222"),
        Color::Yellow => ("#f7d930", "#222"),
        Color::Red => ("#c62828", "#fff"),
        Color::Blue => ("#1e5cc6", "#fff"),
        Color::Green => ("#2a7d34", "#fff"),
        Color::Orange => ("#f78f1e", "#222"),
        Color::Purple => ("#7b35b0", "#fff"),
        Color::Gray => ("#a0a0a0", "#222"),
    }
}

/// Text as XML, with a stand-in for each character that XML or a terminal cannot take.
fn escaped(text: &str) -> String {
    let mut xml = String::new();
    for letter in text.chars() {
        match letter {
            '&' => xml += "&amp;",
            '<' => xml += "&lt;",
            '>' => xml += "&gt;",
            '"' => xml += "&quot;",
            _ if is_unprintable(letter) || matches!(letter, '\u{fffe}' | '\u{ffff}') => xml.push('\u{fffd}'),
            _ => xml.push(letter),
        }
    }
    xml
}
