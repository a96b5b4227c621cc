//! The board, sets of its spots and its directions.

use super::Teller;
use crate::board::{Directions, Shape, Side, Spot, SpotSet};
use crate::language::english::{counted, stretch};
use crate::language::source::listed;
use crate::rules::Region;

impl Teller<'_> {
    pub(super) fn board(self) -> Vec<String> {
        let board = &self.rules.board;
        let sizes: Vec<String> = board.sizes().iter().map(u32::to_string).collect();
        let (all, first) = (sizes.join(" by "), board.sizes()[0]);
        let shape = match board.shape() {
            _ if board.spot_count() == 1 => "A single spot".to_owned(),
            Shape::Stacks => {
                let (height, base) = sizes.split_last().unwrap_or((&all, &[]));
                format!("{}, {height} high", counted(base.join(" by "), "stack"))
            }
            Shape::Hexagon => format!("A hexagon of hexagons, {} along each side", first.div_ceil(2)),
            Shape::Triangle => format!("A triangle of hexagons, {first} along each side"),
            Shape::Lines => format!("Points that are joined by {}", counted(board.drawn_lines().len(), "line")),
            _ if board.dimensions() == 1 => "A single strip".to_owned(),
            Shape::Rhombus => format!("A rhombus of hexagons, {all}"),
            Shape::Vertices => format!("The crossings of a grid, {all}"),
            Shape::Hash => format!("A grid without a frame, {all}"),
            Shape::Squares => format!("A grid of squares, {all}"),
        };
        let count = board.spots().len();
        let mut points =
            vec![if board.spot_count() == 1 { shape } else { format!("{shape}: {}", counted(count, "spot")) }];
        points[0] += match board.dimensions() {
            1 if count == 1 => ".",
            1 => ". They are numbered from 1 at the left.",
            2 => ". A spot is (x,y), counted from 1: x from the left and y from the bottom.",
            _ if board.shape() == Shape::Stacks => ". A spot's coordinates count from 1, and the last is its height.",
            _ => ". A spot's coordinates count from 1: x from the left, y from the bottom, and then the layers.",
        };
        let missing = board.all() - *board.spots();
        if !missing.is_empty() {
            let missing = self.spots_among(&missing, &board.all(), "and");
            points.push(format!("Missing from the board: {missing}. Nothing passes through there."));
        }
        if board.shape() == Shape::Lines {
            let path = |line: &Vec<Spot>| line.iter().map(|&spot| self.spot(spot)).collect::<Vec<_>>().join("-");
            points.push(format!("The lines run {}.", listed(board.drawn_lines().iter().map(path), "and")));
            points.push("A step goes to the next spot of a line, and anything straight stays on one line.".into());
        }
        if board.shape() == Shape::Stacks {
            points.push("A piece is dropped on a stack, and lands on the lowest empty spot that is open to it.".into());
        }
        if self.rules.classroom {
            points.push("In play the board is shown in classroom style, numbered from 0 at the top left.".into());
        }
        points
    }

    fn spot(self, spot: Spot) -> String {
        format!("({})", self.rules.board.name(spot))
    }

    /// Spots in few words. With `or` for `joiner`, the words are for any one of them.
    pub(super) fn spots(self, spots: &SpotSet, joiner: &str) -> String {
        self.spots_among(spots, self.rules.board.spots(), joiner)
    }

    fn spots_among(self, spots: &SpotSet, all: &SpotSet, joiner: &str) -> String {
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
        let mut edges = edges.filter(|_| matches!(board.shape(), Shape::Hexagon | Shape::Triangle));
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
                let line: SpotSet = all.iter().filter(|&spot| board.coordinates(spot)[axis] == number).collect();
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
    pub(super) fn region(self, region: &Region, joiner: &str) -> String {
        let seen_from = |side: Side| self.spots(region.seen_from(side), joiner);
        match self.rules.sides[..] {
            _ if let Some(player) = self.player => seen_from(self.rules.sides[player]),
            [first, second] if region.from_bottom != region.from_top => {
                let (one, other) = (self.color(0), self.color(1));
                format!("{} (for {one}; {} for {other})", seen_from(first), seen_from(second))
            }
            _ => seen_from(Side::Bottom),
        }
    }

    /// Directions as they are on this board.
    pub(super) fn directions(self, directions: Directions) -> String {
        let board = &self.rules.board;
        let is_grid = board.shape().is_grid();
        match directions {
            _ if !directions.contains(Directions::ORTHOGONAL) => {}
            _ if board.shape() == Shape::Lines => return "along a line".into(),
            _ if board.dimensions() == 1 => return "along the strip".into(),
            _ if !is_grid => return "in any of the six directions".into(),
            Directions::ANY => return "in any direction (diagonals too)".into(),
            Directions::ORTHOGONAL if board.dimensions() == 2 => {
                return "horizontally or vertically".into();
            }
            Directions::ORTHOGONAL => return "along one dimension (not diagonally)".into(),
            _ => {}
        }
        let diagonal = [
            (Directions::DIAGONAL, "diagonally"),
            (Directions::DIAGONALLY_FORWARD, "diagonally forward"),
            (Directions::DIAGONALLY_BACKWARD, "diagonally backward"),
        ];
        let straight = [
            (Directions::FORWARD, if is_grid { "straight forward" } else { "forward" }),
            (Directions::BACKWARD, if is_grid { "straight backward" } else { "backward" }),
            (Directions::SIDEWAYS, "sideways"),
        ];
        let is_meant = |&(kind, _): &(Directions, &str)| directions.contains(kind);
        let meant = straight.into_iter().filter(is_meant).chain(diagonal.into_iter().find(is_meant));
        listed(meant.map(|(_, words)| words), "or")
    }
}
