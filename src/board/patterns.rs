//! Rows and groups within a set of spots, found the plain way.

use super::{Board, Directions, Spot, SpotSet};

impl Board {
    /// Every unbroken straight run of `set` that cannot be made longer.
    pub fn runs<'a>(&'a self, set: &'a SpotSet, directions: Directions) -> impl Iterator<Item = &'a [Spot]> {
        self.lines(directions).flat_map(|line| line.split(|&spot| !set.contains(spot))).filter(|run| !run.is_empty())
    }

    /// The first run of `set` that has `length` spots, or more unless it must have them `exactly`.
    pub fn row<'a>(
        &'a self,
        set: &'a SpotSet,
        length: usize,
        exactly: bool,
        directions: Directions,
    ) -> Option<&'a [Spot]> {
        self.runs(set, directions).find(|run| run.len() == length || !exactly && run.len() > length)
    }

    /// `start` and the spots of `set` that steps within `set` lead to from it.
    pub fn group(&self, start: Spot, set: &SpotSet, directions: Directions) -> SpotSet {
        let mut group = SpotSet::single(start);
        let mut open = vec![start];
        while let Some(spot) = open.pop() {
            for next in self.neighbors(spot, directions) {
                if set.contains(next) && !group.contains(next) {
                    group.insert(next);
                    open.push(next);
                }
            }
        }
        group
    }

    /// All the groups that `set` falls into.
    pub fn groups(&self, set: SpotSet, directions: Directions) -> impl Iterator<Item = SpotSet> {
        let mut left = set;
        std::iter::from_fn(move || {
            let group = self.group(left.first()?, &set, directions);
            left -= group;
            Some(group)
        })
    }

    /// The spots that are one step from a spot of `set`.
    pub fn around(&self, set: &SpotSet, directions: Directions) -> SpotSet {
        set.iter().flat_map(|spot| self.neighbors(spot, directions)).collect()
    }
}
