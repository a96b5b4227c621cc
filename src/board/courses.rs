//! The line along which a piece has gone from one spot to another.

use super::{Board, Directions, Spot};

/// A straight move, as a part of its line.
pub(crate) struct Course<'a> {
    /// The first spot after its start, and the last before its end.
    pub first: Spot,
    pub last: Spot,
    /// The spots beyond its end, and those behind its start, each with the nearest first.
    pub ahead: &'a [Spot],
    pub behind: &'a [Spot],
}

impl Board {
    /// The ray of the shortest straight way from one spot to another, and the index of that. Of several it is the first.
    pub fn ray_to(&self, from: Spot, to: Spot) -> Option<(&[Spot], usize)> {
        let ways = self.rays(from, Directions::ANY).filter_map(|ray| Some((ray, ray.iter().position(|&it| it == to)?)));
        ways.min_by_key(|&(_, index)| index)
    }

    /// That way as a part of its line.
    pub fn course(&self, from: Spot, to: Spot) -> Option<Course<'_>> {
        let (ray, index) = self.ray_to(from, to)?;
        let back = self.ray_through(ray[0], from)?;
        let last = index.checked_sub(1).map_or(from, |index| ray[index]);
        Some(Course { first: ray[0], last, ahead: &ray[index + 1..], behind: &back[1..] })
    }

    /// The ray from a spot that begins with a neighbor.
    pub fn ray_through(&self, from: Spot, next: Spot) -> Option<&[Spot]> {
        self.rays(from, Directions::ANY).find(|ray| ray[0] == next)
    }
}
