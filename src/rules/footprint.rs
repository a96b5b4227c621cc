//! A piece that is placed on several spots at once.

use std::collections::HashSet;

use super::Pattern;
use crate::board::{Board, Spot};

/// The most spots that one piece takes up.
pub(crate) const MAX_FOOTPRINT: usize = 16;

/// The spots that a piece takes up. Once it is placed, each of them holds a piece of its kind.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    pub pattern: Pattern,
    /// Whether it may be turned and mirrored.
    pub turns: bool,
    /// By their lowest spot, the different sets of spots that it can take up, each in rising order. A *pose* is an index
    /// into one such list.
    pub poses: Vec<Vec<Vec<Spot>>>,
}

impl Footprint {
    pub fn new(pattern: Pattern, turns: bool, board: &Board) -> Self {
        let images = if turns { pattern.images(board.shape().is_hexagonal()) } else { vec![pattern.clone()] };
        let (mut poses, mut seen) = (vec![Vec::new(); board.spot_count()], HashSet::new());
        for (image, first) in images.iter().flat_map(|image| board.spots().iter().map(move |first| (image, first))) {
            let [left, bottom] = image.cells()[0];
            let spots = image.cells().iter().filter_map(|[x, y]| board.offset(first, &[x - left, y - bottom]));
            let mut spots: Vec<Spot> = spots.filter(|&spot| board.spots().contains(spot)).collect();
            spots.sort_unstable();
            spots.dedup();
            if spots.len() == image.cells().len() && seen.insert(spots.clone()) {
                poses[spots[0]].push(spots);
            }
        }
        poses.iter_mut().for_each(|poses| poses.sort_unstable());
        Self { pattern, turns, poses }
    }

    /// Every set of spots that it can take up, with its pose.
    pub fn places(&self) -> impl Iterator<Item = (usize, &[Spot])> {
        self.poses.iter().flat_map(|poses| poses.iter().map(Vec::as_slice).enumerate())
    }

    /// The pose in which it takes up just these spots, given in rising order.
    pub fn pose_on(&self, spots: &[Spot]) -> Option<usize> {
        self.poses.get(*spots.first()?)?.iter().position(|pose| pose == spots)
    }
}
