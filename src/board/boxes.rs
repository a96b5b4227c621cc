//! A board of boxes. Its spots are the boxes and the lines round them, on a grid that is twice as fine: the dot (x,y) would
//! be at (2x-1,2y-1), so a box has two even coordinates and a line has one.

use super::{BadSize, MAX_SPOTS, Outline, Shape, Spot, SpotSet};

impl Outline {
    pub fn of_boxes(width: u32, height: u32) -> Result<Self, BadSize> {
        if (width as usize).saturating_mul(height as usize) > MAX_SPOTS {
            return Err(BadSize);
        }
        let outline =
            Self::cut_from_box(Shape::Boxes, &[2 * width + 1, 2 * height + 1], |at| at[0] % 2 + at[1] % 2 < 2)?;
        Ok(outline.labeled(|at| match (at[0] % 2, at[1] % 2) {
            (0, 0) => vec![at[0] / 2, at[1] / 2],
            _ => vec![at[0].div_ceil(2), at[1].div_ceil(2), at[0] / 2 + 1, at[1] / 2 + 1],
        }))
    }

    /// Whether a spot is a line between two dots.
    pub fn is_between_dots(&self, spot: Spot) -> bool {
        self.shape() == Shape::Boxes && self.label(spot).len() == 4
    }

    /// Every numbered spot but the lines between dots.
    pub fn cells(&self) -> SpotSet {
        (0..self.spot_count()).filter(|&spot| !self.is_between_dots(spot)).collect()
    }

    /// The lines round a box, or the boxes beside a line.
    pub fn touching(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let (x, y) = (self.coordinates(spot)[0], self.coordinates(spot)[1]);
        [[x, y - 1], [x - 1, y], [x + 1, y], [x, y + 1]].into_iter().filter_map(|at| self.spot_at(&at))
    }

    /// Whether a board of boxes has a dot there.
    pub fn has_dot(&self, at: &[u32]) -> bool {
        at.len() == 2 && at.iter().zip(self.sizes()).all(|(&at, &size)| (1..=size.div_ceil(2)).contains(&at))
    }

    /// The line between two dots, if they are next to each other.
    pub fn line_between(&self, one: &[u32], other: &[u32]) -> Option<Spot> {
        let is_one_step =
            self.has_dot(one) && self.has_dot(other) && one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) == 1;
        is_one_step.then(|| self.spot_at(&[one[0] + other[0] - 1, one[1] + other[1] - 1]))?
    }

    /// The spot that people mean by some coordinates. On a board of boxes that is a box.
    pub fn cell_at(&self, at: &[u32]) -> Option<Spot> {
        match self.shape() {
            Shape::Boxes => self.spot_at(&at.iter().map(|at| at.saturating_mul(2)).collect::<Vec<_>>()),
            _ => self.spot_at(at),
        }
    }
}
