//! A position as an SVG picture.

mod boards;
mod cards;
mod dice;
mod seeds;
mod track;

use std::collections::BTreeSet;
use std::fmt::Write;

use super::faces::{column_letter, letter_and_meaning};
use super::flow;
use super::markup::escaped;
use super::standing::score_lines;
use crate::board::{Shape, Spot, join_coordinates};
use crate::scene::{Arrangement, Color, Content, Edge, End, Figure, Plan, Reserve, SEED_RISE, Scene, Sign, Site};

/// The distance between two spots, in pixels.
const STEP: f64 = 44.0;
/// Slices are set side by side up to this many steps.
const WIDEST_SHELF: f64 = 26.0;
const PAPER: &str = "#f6ecd4";
const LIGHT_SPOT: &str = "#fffaf0";
const DARK_SPOT: &str = "#e2cfa3";
const INK: &str = "#5b4a2f";
const ALARM: &str = "#f58f87";
const MARK: &str = "#d0271d";

/// A place in the picture, in steps from its top left.
type Point = (f64, f64);

/// The corners of a spot, clockwise.
const SQUARE: [Point; 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
const HEXAGON: [Point; 6] = [(0.0, -0.577), (0.5, -0.289), (0.5, 0.289), (0.0, 0.577), (-0.5, 0.289), (-0.5, -0.289)];

/// Draws a scene. It has its own background, so it reads on a dark page too.
pub(crate) fn svg(scene: &Scene) -> String {
    let layout = Layout::of(scene);
    let mut sheet = Sheet { scene, layout: &layout, text: String::new() };
    sheet.board();
    sheet.boxes();
    sheet.joins();
    sheet.goals();
    if scene.plan.shape == Shape::Boxes {
        sheet.numbers_of_dots()
    } else if scene.plan.shape.holds_pieces() && scene.plan.arrangement.is_none() {
        sheet.coordinates()
    }
    sheet.course();
    sheet.docks();
    sheet.contents();
    sheet.small_boards();
    let shows_reserves = scene.plan.is_algebraic || !scene.course.routes.is_empty();
    let bottom = if shows_reserves && scene.docks.is_empty() { sheet.reserves() } else { layout.size.1 };
    let bottom = sheet.dice(bottom);
    let bottom = sheet.cards(bottom);
    let (width, height) = (layout.size.0 * STEP, sheet.scores(bottom) * STEP);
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
    /// How far the docks reach to the left of the spots, and below them.
    before: Point,
    /// How much of that is only room for the cards.
    margin: f64,
    abreast: usize,
    size: Point,
}

impl Layout {
    fn of(Scene { plan, docks, standing, cards, .. }: &Scene) -> Self {
        let (mut before, (mut right, mut top)) = ((0.0_f64, 0.0_f64), plan.far_corner());
        for (x, y) in docks.iter().map(|dock| dock.position) {
            (before, right, top) = ((before.0.max(-x), before.1.max(-y)), right.max(x), top.max(y));
        }
        top += match plan.arrangement {
            Some(Arrangement::Heaps { height, .. }) => f64::from(height) * SEED_RISE,
            Some(Arrangement::Pits { .. } | Arrangement::Points(_)) => 0.3,
            Some(Arrangement::Winding(_)) | None => 0.0,
        };
        let dice = standing.dice.as_ref().map_or(0.0, |tray| tray.dice.len() as f64);
        let (right, top) = match plan.shape {
            Shape::Nothing => (dice.max(5.0), -1.8),
            _ => ((right + before.0).max(dice - 1.0), top + before.1),
        };
        // A narrow board goes in the middle above the cards.
        let spare = if cards.is_some() { (cards::LEAST_WIDTH - 2.2 - right).max(0.0) } else { 0.0 };
        let (before, right) = ((before.0 + spare / 2.0, before.1), right + spare);
        let slices = plan.slices.len();
        let slice =
            (right + if plan.shape == Shape::Hexagon { 2.8 } else { 2.2 }, top + if slices > 1 { 2.6 } else { 2.2 });
        let room = ((WIDEST_SHELF / slice.0) as usize).max(1);
        let depth = plan.sizes.get(2).map_or(1, |&depth| depth as usize);
        let abreast = if depth <= room { room - room % depth } else { room }.min(slices).min(depth.max(slices.isqrt()));
        Self {
            slice,
            before,
            margin: spare / 2.0,
            abreast,
            size: (slice.0 * abreast as f64, slice.1 * slices.div_ceil(abreast) as f64),
        }
    }

    /// The top left corner of a spot's slice.
    fn corner(&self, site: &Site) -> Point {
        ((site.slice % self.abreast) as f64 * self.slice.0, (site.slice / self.abreast) as f64 * self.slice.1)
    }

    fn center(&self, site: &Site) -> Point {
        let ((left, top), (x, y)) = (self.corner(site), self.in_a_slice(site.position));
        (left + x, top + y)
    }

    /// Where a position of the plan lies, from the corner of its slice.
    fn in_a_slice(&self, (x, y): Point) -> Point {
        (1.3 + self.before.0 + x, self.slice.1 - 1.3 - self.before.1 - y)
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
            let is_plain = plan.is_algebraic && !plan.is_checkered || !self.scene.course.routes.is_empty();
            let is_light = plan.sites[spot].is_light && !is_plain
                || self.scene.small_boards.iter().any(|it| it.is_next && it.spots.contains(&spot));
            let fill = if is_light { LIGHT_SPOT } else { DARK_SPOT };
            match plan.shape {
                Shape::Track => self.spot_of_a_track(spot),
                Shape::Heaps | Shape::Pits | Shape::Boxes | Shape::Nothing => {}
                Shape::Lines | Shape::Vertices => self.disc(self.center(spot), 0.07, INK, "none"),
                Shape::Rhombus | Shape::Hexagon | Shape::Triangle | Shape::Star => {
                    self.outline(&self.around(spot, &HEXAGON), fill)
                }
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
                false => ((x, top + layout.slice.1 - 0.45), (left + layout.margin + 0.45, y)),
            };
            if named.insert((slice, 0, column)) {
                self.label(foot, &if plan.is_algebraic { column_letter(column) } else { column.to_string() }, 13, INK);
            }
            // On the left of a hexagon the numbers of rows would meet those of columns.
            if plan.shape == Shape::Hexagon {
                if plan.spot_at(slice, column + 1, row).is_none() {
                    self.label((x + 0.95, y), &format!("y={row}"), 13, INK);
                }
            } else if plan.shape == Shape::Star {
                if named.insert((slice, 1, row)) {
                    self.label((left + layout.margin + 0.5, y), &format!("y={row}"), 13, INK);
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
            if face.is_in_check {
                self.disc(center, 0.46, ALARM, "none");
            }
            match &face.content {
                Content::Empty | Content::Sign(Sign::Missing) => {}
                Content::Piece(_) if self.scene.plan.shape == Shape::Boxes => {}
                Content::Seeds(seeds) => self.seeds(spot, *seeds),
                Content::Piece(_) if self.scene.plan.shape == Shape::Track || !face.crowd.is_empty() => self.pile(spot),
                Content::Piece(figure) => {
                    let all = &self.scene.figures.all;
                    self.piece(center, &all[*figure], face.origin.map(|origin| &all[origin]));
                }
                Content::Sign(sign) => self.note(center, &letter_and_meaning(*sign).0.to_string()),
                Content::Label(label) => self.note(center, label),
            }
            if face.is_deciding {
                self.disc(center, 0.44, "none", MARK);
            }
            if face.is_captured {
                let [a, b, c, d] = SQUARE.map(|(x, y)| points(&[(center.0 + x * 0.7, center.1 + y * 0.7)]));
                let _ = writeln!(self.text, "<path d=\"M{a} {c}M{b} {d}\" stroke=\"{MARK}\" stroke-width=\"4\"/>");
            }
        }
    }

    fn piece(&mut self, center: Point, figure: &Figure, origin: Option<&Figure>) {
        let (fill, lettering) = paints(figure.color);
        let Some(symbol) = figure.symbol else {
            self.disc(center, 0.4, fill, "#222");
            if !figure.is_plain {
                self.label(center, &figure.drawn(origin, false), 18, lettering);
            }
            return;
        };
        // A white symbol is only an outline, so its solid twin is painted beneath. The selector keeps emoji away.
        let twin = self.scene.figures.all.iter().find(|it| it.noun == figure.noun && it.color == Color::Black);
        if let Some(solid) = twin.and_then(|twin| twin.symbol).filter(|&solid| solid != symbol) {
            self.label(center, &format!("{solid}\u{fe0e}"), 40, fill);
        }
        self.label(center, &format!("{symbol}\u{fe0e}"), 40, "#222");
        if origin.is_some() {
            self.label((center.0 + 0.36, center.1 - 0.34), "~", 16, INK);
        }
    }

    /// Sets out each color's reserve under the board, and returns where the picture then ends.
    fn reserves(&mut self) -> f64 {
        let (figures, (width, mut bottom)) = (&self.scene.figures.all, self.layout.size);
        let is_of_one_color = |one: &Reserve, next: &Reserve| figures[one.figure].color == figures[next.figure].color;
        let abreast = ((width - 1.0) / 1.2).max(1.0) as usize;
        for shelf in self.scene.standing.reserves.chunk_by(is_of_one_color).flat_map(|held| held.chunks(abreast)) {
            for (index, &Reserve { figure, count }) in shelf.iter().enumerate() {
                let (x, y) = (1.3 + index as f64 * 1.2, bottom + 0.4);
                self.piece((x, y), &figures[figure], None);
                if count != Some(1) {
                    self.label((x + 0.52, y + 0.3), &count.map_or("∞".to_owned(), |count| count.to_string()), 14, INK);
                }
            }
            bottom += 1.0;
        }
        bottom
    }

    /// Writes the scores and counters from a height on, and returns where the picture then ends.
    fn scores(&mut self, mut bottom: f64) -> f64 {
        let width = self.layout.size.0;
        for line in score_lines(self.scene) {
            for part in flow(line.split(' '), " ", (width * STEP / 8.0) as usize).lines() {
                self.label((width / 2.0, bottom + 0.15), part.trim(), 14, INK);
                bottom += 0.45;
            }
        }
        bottom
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
        (Some(Edge::Right), Shape::Star) => &[1, 2],
        (Some(Edge::Left), Shape::Hexagon | Shape::Star) => &[4, 5],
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
        Color::Neutral => ("#7a5a3a", "#fff"),
    }
}
