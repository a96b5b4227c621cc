//! Sets of spots in few words.

use crate::board::{Shape, Side, Spot, SpotSet};
use crate::language::english::stretch;
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::Region;

impl Teller<'_> {
    pub fn spot(self, spot: Spot) -> String {
        format!("({})", self.rules.board.name(spot))
    }

    /// Spots in few words. With `or` for `joiner`, the words are for any one of them.
    pub fn spots(self, spots: &SpotSet, joiner: &str) -> String {
        self.spots_among(spots, &(*self.rules.board.spots() & self.rules.board.cells()), joiner)
    }

    pub fn spots_among(self, spots: &SpotSet, all: &SpotSet, joiner: &str) -> String {
        let (spots, rest) = (*spots & *all, *all - *spots);
        let every = if joiner == "or" { "any spot" } else { "every spot" };
        if let Some(edge) = self.slanted_edge(&spots, all).filter(|_| !rest.is_empty()) {
            return edge.to_owned();
        }
        let (named, others) = (self.parts(spots, all), self.parts(rest, all));
        match named.len() {
            0 => "no spot".to_owned(),
            _ if rest.is_empty() && spots.len() > 1 => every.to_owned(),
            count if count > 4 && others.len() < count => format!("{every} but {}", listed(others, "and")),
            _ => listed(named, joiner),
        }
    }

    /// The name of an edge that is no column, as on a hexagon or a triangle.
    fn slanted_edge(self, spots: &SpotSet, all: &SpotSet) -> Option<&'static str> {
        let board = &self.rules.board;
        let is_edge = |step: i64| all.iter().filter(|&spot| board.offset(spot, &[step, 0]).is_none()).eq(spots.iter());
        let edges = [(-1, "the left edge"), (1, "the right edge")].into_iter();
        let mut edges = edges.filter(|_| matches!(board.shape(), Shape::Hexagon | Shape::Triangle | Shape::Star));
        edges.find(|&(step, _)| is_edge(step)).map(|(_, name)| name)
    }

    /// Whole rows, whole columns, and then the spots that are left.
    fn parts(self, spots: SpotSet, all: &SpotSet) -> Vec<String> {
        let board = &self.rules.board;
        let (mut parts, mut left) = (Vec::new(), spots);
        for (axis, noun) in [(1, "row"), (0, "column")].into_iter().filter(|_| board.dimensions() == 2) {
            // Each run has its first and its last number.
            let mut runs: Vec<(u32, u32)> = Vec::new();
            for number in 1..=board.sizes()[axis] {
                let line: SpotSet = all.iter().filter(|&spot| board.label(spot)[axis] == number).collect();
                if line.len() > 1 && line.is_subset(&spots) && line.intersects(&left) {
                    left -= line;
                    let first = runs.pop_if(|&mut (_, last)| last + 1 == number).map_or(number, |(first, _)| first);
                    runs.push((first, number));
                }
            }
            parts.extend(runs.into_iter().map(|(first, last)| stretch(noun, first, last)));
        }
        parts.extend(left.iter().map(|spot| self.spot(spot)));
        parts
    }

    /// A region, for each color if it depends on the side.
    pub fn region(self, region: &Region, joiner: &str) -> String {
        let seen_from = |side: Side| self.spots(region.seen_from(side), joiner);
        match self.rules.sides[..] {
            _ if let Some(player) = self.player => seen_from(self.rules.sides[player]),
            [_, _, _, ..] if !region.is_fixed() => {
                let each = self
                    .rules
                    .sides
                    .iter()
                    .enumerate()
                    .map(|(player, &side)| format!("{} for {}", seen_from(side), self.color(player)));
                each.collect::<Vec<_>>().join("; ")
            }
            [first, second] if !region.is_fixed() => {
                let (one, other) = (self.color(0), self.color(1));
                format!("{} (for {one}; {} for {other})", seen_from(first), seen_from(second))
            }
            _ => seen_from(Side::Bottom),
        }
    }
}
