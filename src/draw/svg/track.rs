//! Tracks, arrows, docks and piles of pieces in a picture.

use std::fmt::Write;

use super::{DARK_SPOT, INK, LIGHT_SPOT, MARK, Point, SQUARE, Sheet, paints, points};
use crate::board::{Shape, Spot};
use crate::draw::track::sign;
use crate::scene::{Arrangement, Content, Figure, Holding, Lead, POINTS_APART};

const FORWARD: &str = "#2a7d34";
const DARK_POINT: &str = "#b9855a";
/// The most pieces that are drawn one above the other on a point.
const POINT_HEIGHT: u32 = 5;

impl Sheet<'_> {
    /// Whether a spot is a point, and if so the way from its foot to its tip.
    fn inward(&self, spot: Spot) -> Option<f64> {
        let Some(Arrangement::Points(length)) = self.scene.plan.arrangement else { return None };
        Some(if spot < length { 1.0 } else { -1.0 })
    }

    /// A square or a point, with its number.
    pub(super) fn spot_of_a_track(&mut self, spot: Spot) {
        let ((x, y), name, is_even) = (self.center(spot), &self.scene.plan.sites[spot].name, spot.is_multiple_of(2));
        if let Some(down) = self.inward(spot) {
            let corners = [(-0.5, -0.5 * down), (0.5, -0.5 * down), (0.0, (POINTS_APART / 2.0 - 0.7) * down)];
            self.outline(&self.around(spot, &corners), if is_even { DARK_POINT } else { LIGHT_SPOT });
            return self.label((x, y - 0.72 * down), name, 13, INK);
        }
        self.outline(&self.around(spot, &SQUARE), if is_even { DARK_SPOT } else { LIGHT_SPOT });
        self.label((x - 0.4 + 0.065 * name.len() as f64, y - 0.34), name, 10, INK);
    }

    /// Tints each color's own spots, and draws the signs and the arrows.
    pub(super) fn course(&mut self) {
        let (scene, course) = (self.scene, &self.scene.course);
        for spot in (0..scene.faces.len()).filter(|_| !course.routes.is_empty()) {
            if let Some(color) = course.owner_of(spot).filter(|_| scene.plan.shape == Shape::Squares) {
                self.rectangle(
                    self.center(spot),
                    (1.0, 1.0),
                    &format!("fill=\"{}\" opacity=\"0.35\"", paints(color).0),
                );
            }
            if let Some(sign) = sign(scene, spot).filter(|_| scene.faces[spot].content == Content::Empty) {
                let sign = if sign == '*' { '✱' } else { sign };
                self.label(self.center(spot), &format!("{sign}\u{fe0e}"), 18, INK);
            }
        }
        course.leads.iter().for_each(|&lead| self.arrow(lead));
    }

    /// One that leads back is dashed.
    fn arrow(&mut self, Lead { from, to, is_forward }: Lead) {
        let (from, to) = (self.center(from), self.center(to));
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let (right, down) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let back = |far: f64, aside: f64| (to.0 - far * right - aside * down, to.1 - far * down + aside * right);
        let (paint, dashes) = if is_forward { (FORWARD, "") } else { (MARK, " stroke-dasharray=\"7 4\"") };
        let (shaft, head) = (points(&[from, back(0.3, 0.0)]), points(&[to, back(0.34, 0.16), back(0.34, -0.16)]));
        let _ = writeln!(
            self.text,
            "<g opacity=\"0.8\"><path d=\"M{shaft}\" stroke=\"{paint}\" stroke-width=\"4\"{dashes}/>\
             <polygon points=\"{head}\" fill=\"{paint}\"/></g>"
        );
    }

    /// The stores, and the pieces that wait or have finished. The frame of those that wait is dashed.
    pub(super) fn docks(&mut self) {
        for dock in &self.scene.docks {
            let center = self.layout.in_a_slice(dock.position);
            let Some(figure) = dock.figure else {
                self.store(dock, center);
                continue;
            };
            let dashes = if dock.holding == Holding::Reserve { " stroke-dasharray=\"4 3\"" } else { "" };
            let style =
                format!("rx=\"9\" fill=\"{}\" fill-opacity=\"0.35\" stroke=\"{INK}\"{dashes}", paints(dock.color).0);
            self.rectangle(center, (dock.size - 0.12, dock.size - 0.12), &style);
            if dock.count != Some(0) {
                self.counter(center, 0.36, &self.scene.figures.all[figure], dock.count);
            }
        }
    }

    /// The pieces on a spot: up a point, or else side by side by color.
    pub(super) fn pile(&mut self, spot: Spot) {
        let ((x, y), pieces) = (self.center(spot), self.scene.pieces_on(&self.scene.faces[spot]));
        for (index, &(figure, count)) in pieces.iter().enumerate() {
            if let Some(down) = self.inward(spot) {
                for level in 0..count.min(POINT_HEIGHT) {
                    let number = if level + 1 == POINT_HEIGHT && count > POINT_HEIGHT { count } else { 1 };
                    self.counter((x, y + (f64::from(level) * 0.88 - 0.05) * down), 0.44, figure, Some(number));
                }
            } else if pieces.len() == 1 {
                self.counter((x + 0.06, y + 0.08), 0.34, figure, Some(count));
            } else {
                let (sine, cosine) = (index as f64 * std::f64::consts::TAU / pieces.len() as f64).sin_cos();
                let radius = if pieces.len() > 4 { 0.15 } else { 0.22 };
                self.counter((x - 0.25 * cosine, y + 0.05 + 0.25 * sine), radius, figure, Some(count));
            }
        }
    }

    /// A piece that stands for so many.
    fn counter(&mut self, center: Point, radius: f64, figure: &Figure, count: Option<u32>) {
        let (fill, lettering) = paints(figure.color);
        let number = count.map_or("∞".to_owned(), |count| if count == 1 { String::new() } else { count.to_string() });
        let text = if figure.is_plain { number } else { figure.glyph.clone() + &number };
        self.disc(center, radius, fill, "#222");
        if !text.is_empty() {
            self.label(center, &text, (radius * 100.0 / text.chars().count().max(2) as f64) as u8, lettering);
        }
    }
}
