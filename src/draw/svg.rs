//! A position as an SVG picture.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::faces::letter_and_meaning;
use crate::board::{Shape, Spot, join_coordinates};
use crate::language::source::is_unprintable;
use crate::scene::{Color, Content, Edge, End, Plan, Scene, Sign, Site};

/// The distance between two spots, in pixels.
const STEP: f64 = 44.0;
/// Slices are set side by side up to this many steps.
const WIDEST_SHELF: f64 = 26.0;
const PAPER: &str = "#f6ecd4";
const LIGHT_SPOT: &str = "#fffaf0";
const DARK_SPOT: &str = "#e2cfa3";
const INK: &str = "#5b4a2f";
const MARK: &str = "#d0271d";

/// A place in the picture, in steps from its top left.
type Point = (f64, f64);

/// The corners of a spot, clockwise.
const SQUARE: [Point; 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
const HEXAGON: [Point; 6] = [(0.0, -0.577), (0.5, -0.289), (0.5, 0.289), (0.0, 0.577), (-0.5, 0.289), (-0.5, -0.289)];

/// Draws a scene. It has its own background, so it reads on a dark page too.
pub(crate) fn svg(scene: &Scene) -> String {
    let layout = Layout::of(&scene.plan);
    let (width, height) = (layout.size.0 * STEP, layout.size.1 * STEP);
    let mut sheet = Sheet { scene, layout: &layout, text: String::new() };
    sheet.board();
    sheet.goals();
    sheet.coordinates();
    sheet.contents();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
         viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{PAPER}\"/>\n{}</svg>",
        escaped(&scene.title),
        sheet.text
    )
}

/// Where each slice lies.
struct Layout {
    slice: Point,
    abreast: usize,
    size: Point,
}

impl Layout {
    fn of(plan: &Plan) -> Self {
        let positions = plan.sites.iter().map(|site| site.position);
        let (right, top) = positions.fold((0.0, 0.0), |(right, top), (x, y)| (x.max(right), y.max(top)));
        let slices = plan.slices.len();
        let slice =
            (right + if plan.shape == Shape::Hexagon { 2.8 } else { 2.2 }, top + if slices > 1 { 2.6 } else { 2.2 });
        let room = ((WIDEST_SHELF / slice.0) as usize).max(1);
        let depth = plan.sizes.get(2).map_or(1, |&depth| depth as usize);
        let abreast = if depth <= room { room - room % depth } else { room }.min(slices).min(depth.max(slices.isqrt()));
        Self { slice, abreast, size: (slice.0 * abreast as f64, slice.1 * slices.div_ceil(abreast) as f64) }
    }

    /// The top left corner of a spot's slice.
    fn corner(&self, site: &Site) -> Point {
        ((site.slice % self.abreast) as f64 * self.slice.0, (site.slice / self.abreast) as f64 * self.slice.1)
    }

    fn center(&self, site: &Site) -> Point {
        let ((left, top), (x, y)) = (self.corner(site), site.position);
        (left + 1.3 + x, top + self.slice.1 - 1.3 - y)
    }
}

struct Sheet<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    text: String,
}

impl Sheet<'_> {
    fn center(&self, spot: Spot) -> Point {
        self.layout.center(&self.scene.plan.sites[spot])
    }

    fn around(&self, spot: Spot, corners: &[Point]) -> Vec<Point> {
        let (x, y) = self.center(spot);
        corners.iter().map(|&(right, down)| (x + right, y + down)).collect()
    }

    fn board(&mut self) {
        let Scene { plan, faces, .. } = self.scene;
        for step in plan.lines.iter().flat_map(|line| line.windows(2)) {
            self.outline(&[self.center(step[0].min(step[1])), self.center(step[0].max(step[1]))], "none");
        }
        for spot in (0..faces.len()).filter(|&spot| faces[spot].content != Content::Sign(Sign::Missing)) {
            let fill = if plan.sites[spot].is_light { LIGHT_SPOT } else { DARK_SPOT };
            match plan.shape {
                Shape::Lines | Shape::Vertices => self.disc(self.center(spot), 0.07, INK, "none"),
                Shape::Rhombus | Shape::Hexagon | Shape::Triangle => self.outline(&self.around(spot, &HEXAGON), fill),
                Shape::Squares | Shape::Hash | Shape::Stacks => self.outline(&self.around(spot, &SQUARE), fill),
            }
        }
    }

    /// Paints the rim of each color's edges. An end that lies on no edge gets a ring on each spot.
    fn goals(&mut self) {
        for goal in &self.scene.goals {
            let (paint, mut path) = (paints(goal.color).0, String::new());
            for end in &goal.ends {
                let rim = rim(&self.scene.plan, end);
                for &spot in &end.spots {
                    let corners = self.around(spot, &rim);
                    path += &format!("M{}", points(&corners));
                }
            }
            // A dark stroke beneath sets a pale color off from the paper.
            for (stroke, width) in [("#222", 8), (paint, 6)] {
                let style = format!("stroke=\"{stroke}\" stroke-width=\"{width}\" stroke-linecap=\"round\"");
                let _ = writeln!(self.text, "<path d=\"{path}\" fill=\"none\" stroke-linejoin=\"round\" {style}/>");
            }
        }
    }

    /// Numbers each row at its left end and each column at its foot, and names each slice.
    fn coordinates(&mut self) {
        let (layout, plan) = (self.layout, &self.scene.plan);
        let mut named = BTreeSet::new();
        for site @ &Site { column, row, slice, .. } in &plan.sites {
            let ((x, y), (left, top), beyond) = (layout.center(site), layout.corner(site), &plan.slices[slice]);
            let (foot, end) = match plan.shape.is_hexagonal() {
                true => ((x - 0.45, y + 0.8), (x - 0.85, y)),
                false => ((x, top + layout.slice.1 - 0.45), (left + 0.45, y)),
            };
            if named.insert((slice, 0, column)) {
                self.label(foot, &column.to_string(), 13, INK);
            }
            // On the left of a hexagon the numbers of rows would meet those of columns.
            if plan.shape == Shape::Hexagon {
                if plan.spot_at(slice, column + 1, row).is_none() {
                    self.label((x + 0.95, y), &format!("y={row}"), 13, INK);
                }
            } else if plan.sizes.len() > 1 && named.insert((slice, 1, row)) {
                self.label(end, &row.to_string(), 13, INK);
            }
            if !beyond.is_empty() && named.insert((slice, 2, 0)) {
                let title = format!("(x,y,{})", join_coordinates(beyond));
                self.label((left + layout.slice.0 / 2.0 + 0.2, top + 0.45), &title, 13, INK);
            }
        }
    }

    fn contents(&mut self) {
        for (spot, face) in self.scene.faces.iter().enumerate() {
            let center = self.center(spot);
            match &face.content {
                Content::Empty | Content::Sign(Sign::Missing) => {}
                Content::Piece(figure) => {
                    let figure = &self.scene.figures.all[*figure];
                    let (fill, lettering) = paints(figure.color);
                    self.disc(center, 0.4, fill, "#222");
                    if !figure.is_plain {
                        self.label(center, &figure.glyph, 18, lettering);
                    }
                }
                Content::Sign(sign) => self.note(center, &letter_and_meaning(*sign).0.to_string()),
                Content::Label(label) => self.note(center, label),
            }
            if face.is_deciding {
                self.disc(center, 0.44, "none", MARK);
            }
        }
    }

    fn note(&mut self, center: Point, text: &str) {
        self.disc(center, 0.27, PAPER, "none");
        self.label(center, text, 18, INK);
    }

    fn outline(&mut self, corners: &[Point], fill: &str) {
        let _ = writeln!(self.text, "<polygon points=\"{}\" fill=\"{fill}\" stroke=\"{INK}\"/>", points(corners));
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

fn points(corners: &[Point]) -> String {
    corners.iter().map(|(x, y)| format!("{:.1},{:.1}", x * STEP, y * STEP)).collect::<Vec<_>>().join(" ")
}

/// The corners of each spot of an end that its paint runs through.
fn rim(plan: &Plan, end: &End) -> Vec<Point> {
    let corners: &[Point] = if plan.shape.is_hexagonal() { &HEXAGON } else { &SQUARE };
    let indices: &[usize] = match (end.edge, plan.shape) {
        (None, _) => return corners.iter().chain(&corners[..1]).map(|(x, y)| (x * 0.8, y * 0.8)).collect(),
        (Some(Edge::Left), Shape::Rhombus | Shape::Triangle) => &[4, 5, 0],
        (Some(Edge::Right), Shape::Rhombus) => &[1, 2, 3],
        (Some(Edge::Right), Shape::Triangle) => &[0, 1, 2],
        (Some(Edge::Left), Shape::Hexagon) => &[4, 5],
        (Some(Edge::Bottom), shape) if shape.is_hexagonal() => &[2, 3, 4],
        (Some(Edge::Top), shape) if shape.is_hexagonal() => &[5, 0, 1],
        (Some(Edge::Left), _) => &[3, 0],
        (Some(Edge::Right), _) => &[1, 2],
        (Some(Edge::Bottom), _) => &[2, 3],
        (Some(Edge::Top), _) => &[0, 1],
    };
    indices.iter().map(|&index| corners[index]).collect()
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
