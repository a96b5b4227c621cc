//! What joined edges, small boards and boxes add to a picture.

use std::fmt::Write;

use super::{DARK_SPOT, INK, Point, STEP, Sheet, paints, points};
use crate::board::{Shape, Spot};
use crate::scene::{BOX_SIDE, Content, Scene, Sign, SmallBoard};

/// The strokes along the left and right edges where they join, and along the top and bottom.
const JOINS: [&str; 2] = ["#1e5cc6", "#2a7d34"];

impl Sheet<'_> {
    /// Draws a dashed stroke of one color just outside each of two edges that join.
    pub(super) fn joins(&mut self) {
        let plan = &self.scene.plan;
        let (columns, rows) = (plan.sizes[0], plan.rows());
        for axis in (0..2).filter(|&axis| plan.joined[axis]) {
            let corners = [(1, 1), (columns, 1), (columns, rows), (1, rows)].map(|(x, y)| {
                let (column, row) = plan.drawn_at(x, y);
                plan.spot_at(0, column, row).map_or((0.0, 0.0), |spot| self.center(spot))
            });
            let (slant, gap) = if plan.shape.is_hexagonal() { (0.33, 0.6) } else { (0.0, 0.57) };
            let [a, b, c, d] = [(0, -1.0, -1.0), (1, 1.0, -1.0), (2, 1.0, 1.0), (3, -1.0, 1.0)]
                .map(|(index, right, up)| (corners[index].0 + right * gap + up * slant, corners[index].1 - up * gap));
            let [one, other] = if axis == 0 { [[a, d], [b, c]] } else { [[a, b], [d, c]] }.map(|ends| points(&ends));
            let style = format!("stroke=\"{}\" stroke-width=\"3\" stroke-dasharray=\"8 5\"", JOINS[axis]);
            let _ = writeln!(self.text, "<path d=\"M{one}M{other}\" fill=\"none\" {style}/>");
        }
    }

    /// Frames each small board, and lays a veil in its owner's paint over each that is claimed.
    pub(super) fn small_boards(&mut self) {
        for SmallBoard { spots, owner, can_be_claimed: _, is_next: _ } in &self.scene.small_boards {
            let (first, last) = (self.center(spots[0]), self.center(spots[spots.len() - 1]));
            let middle = (first.0.midpoint(last.0), first.1.midpoint(last.1));
            let size = ((first.0 - last.0).abs() + 1.0, (first.1 - last.1).abs() + 1.0);
            let (fill, lettering) = owner.as_ref().map_or(("none", INK), |(color, _)| paints(*color));
            self.rectangle(
                middle,
                size,
                &format!("fill=\"{fill}\" fill-opacity=\"0.7\" stroke=\"{INK}\" stroke-width=\"4\""),
            );
            if let Some((_, mark)) = owner {
                self.label(middle, mark, (size.0.min(size.1) * STEP * 0.7).min(200.0) as u8, lettering);
            }
        }
    }

    /// Paints each box that is somebody's, and draws the lines and the dots.
    pub(super) fn boxes(&mut self) {
        let Scene { plan, faces, .. } = self.scene;
        let spots = (0..faces.len())
            .filter(|&spot| plan.shape == Shape::Boxes && faces[spot].content != Content::Sign(Sign::Missing));
        let (boxes, lines): (Vec<Spot>, Vec<Spot>) =
            spots.partition(|&spot| plan.sites[spot].column % 2 + plan.sites[spot].row % 2 == 0);
        for spot in boxes {
            let owner = self.scene.piece_on(&faces[spot]).map(|(figure, _)| figure);
            let (fill, lettering) = owner.map_or((DARK_SPOT, INK), |figure| paints(figure.color));
            self.rectangle(self.center(spot), (BOX_SIDE - 0.24, BOX_SIDE - 0.24), &format!("rx=\"4\" fill=\"{fill}\""));
            owner.into_iter().for_each(|figure| self.label(self.center(spot), &figure.glyph, 24, lettering));
        }
        let mut dots = Vec::new();
        for spot in lines {
            let (right, down) =
                if plan.sites[spot].row % 2 == 1 { (BOX_SIDE / 2.0, 0.0) } else { (0.0, BOX_SIDE / 2.0) };
            let ends = self.around(spot, &[(-right, -down), (right, down)]);
            if let Content::Piece(_) = faces[spot].content {
                let _ = writeln!(self.text, "<path d=\"M{}\" stroke=\"{INK}\" stroke-width=\"6\"/>", points(&ends));
            }
            dots.extend(ends);
        }
        dots.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.total_cmp(&other.1)));
        dots.dedup_by_key(|dot| points(&[*dot]));
        dots.into_iter().for_each(|dot| self.disc(dot, 0.13, "#222", "none"));
    }

    /// Numbers the columns and rows of dots, which are those of the lines along the left and the bottom.
    pub(super) fn numbers_of_dots(&mut self) {
        for (spot, site) in self.scene.plan.sites.iter().enumerate() {
            let (x, y) = self.center(spot);
            match (site.column, site.row) {
                (column, 2) if column % 2 == 1 => {
                    self.label((x, y + BOX_SIDE / 2.0 + 0.6), &column.div_ceil(2).to_string(), 13, INK)
                }
                (2, row) if row % 2 == 1 => {
                    self.label((x - BOX_SIDE / 2.0 - 0.6, y), &row.div_ceil(2).to_string(), 13, INK)
                }
                _ => {}
            }
        }
    }

    pub(super) fn rectangle(&mut self, (x, y): Point, (width, height): Point, style: &str) {
        let [x, y, width, height] = [x - width / 2.0, y - height / 2.0, width, height].map(|it| it * STEP);
        let _ = writeln!(
            self.text,
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" {style}/>"
        );
    }
}
