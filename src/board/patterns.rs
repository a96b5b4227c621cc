//! Rows and groups within a set of spots, found the plain way.

use super::{Board, Directions, Spot, SpotSet};

impl Board {
    /// Every unbroken straight run of `set` that cannot be made longer.
    pub fn runs<'a>(&'a self, set: &'a SpotSet, directions: Directions) -> impl Iterator<Item = &'a [Spot]> {
        let opened = self.laps(directions).map(|(line, laps)| {
            // A loop is cut open where no run is.
            let gap = (laps.len() > line.len()).then(|| line.iter().position(|&spot| !set.contains(spot))).flatten();
            &laps[gap.unwrap_or(0)..][..line.len()]
        });
        opened.flat_map(|line| line.split(|&spot| !set.contains(spot))).filter(|run| !run.is_empty())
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

    /// Whether a group of `set` goes all round a spot of a flat board, be that empty, missing or of `set` too.
    pub fn encloses(&self, set: &SpotSet, directions: Directions) -> bool {
        // What is not joined by a diagonal can be slipped through along the other.
        let ways_out: &[[i64; 2]] = match (self.shape().is_hexagonal(), directions) {
            _ if set.len() < 4 => return false,
            (true, _) => &[[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
            (false, Directions::ANY) => &[[1, 0], [0, 1], [-1, 0], [0, -1]],
            (false, _) => &[[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]],
        };
        let beside = |spot: Spot| ways_out.iter().map(move |step| self.offset(spot, step));
        let mut open: Vec<Spot> = self.cells().iter().filter(|&spot| beside(spot).any(|it| it.is_none())).collect();
        let mut reached: SpotSet = open.iter().copied().collect();
        while let Some(spot) = open.pop() {
            for next in beside(spot).flatten().filter(|_| !set.contains(spot)) {
                open.extend((!reached.contains(next)).then_some(next));
                reached.insert(next);
            }
        }
        reached != self.cells()
    }

    /// The spots that are one step from a spot of `set`.
    pub fn around(&self, set: &SpotSet, directions: Directions) -> SpotSet {
        set.iter().flat_map(|spot| self.neighbors(spot, directions)).collect()
    }
}
