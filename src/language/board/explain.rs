//! The board, its directions and its closed spots.

use super::EDGES;
use crate::board::{Directions, Shape, Spot, SpotSet};
use crate::language::english::counted;
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::Claiming;

impl Teller<'_> {
    pub fn board(self) -> Vec<String> {
        let board = &self.rules.board;
        let sizes: Vec<String> = board.sizes().iter().map(u32::to_string).collect();
        let (all, first) = (sizes.join(" by "), board.sizes()[0]);
        let shape = match board.shape() {
            Shape::Heaps | Shape::Pits => return self.seeds(),
            Shape::Nothing => return vec!["There is none.".into()],
            Shape::Track => "A track".to_owned(),
            _ if board.spot_count() == 1 => "A single spot".to_owned(),
            Shape::Stacks => {
                let (height, base) = sizes.split_last().unwrap_or((&all, &[]));
                format!("{}, {height} high", counted(base.join(" by "), "stack"))
            }
            Shape::Hexagon => format!("A hexagon of hexagons, {} along each side", first.div_ceil(2)),
            Shape::Triangle => format!("A triangle of hexagons, {first} along each side"),
            Shape::Star => format!("A star of hexagons, with six points of {} each", counted(first / 4, "row")),
            Shape::Boxes => return self.boxes(),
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
            1 if board.shape() == Shape::Track => ". They are numbered from 1.",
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
        for (edges, _) in EDGES.iter().zip(board.joined()).filter(|&(_, is_joined)| is_joined) {
            points.push(format!(
                "The {edges} edges join: steps, rows and shapes go on across them. A move stops short of its own start."
            ));
        }
        points.extend(self.small_boards());
        points.extend(self.tracks());
        points
    }

    fn boxes(self) -> Vec<String> {
        let board = &self.rules.board;
        let [width, height] = [0, 1].map(|axis| board.sizes()[axis] / 2);
        let mut points = vec![
            format!(
                "A grid of {} by {} dots, round {width} by {height} boxes. A dot is (x,y), counted from 1: x from the left and y \
                from the bottom. A box goes by the dot at its bottom left.",
                width + 1,
                height + 1
            ),
            "A move draws a line between two dots that are next to each other in a row or a column. Lines are nobody's.".into(),
            "A box is yours if you draw the last of its four sides. Where a rule speaks of your pieces, those are your boxes.".into(),
        ];
        let missing = board.cells() - *board.spots();
        points.extend(
            (!missing.is_empty()).then(|| format!("Missing: {}.", self.spots_among(&missing, &board.cells(), "and"))),
        );
        points
    }

    fn small_boards(self) -> Vec<String> {
        let (board, Claiming { row, picks_next }) = (&self.rules.board, self.rules.claiming);
        let Some(([across, up], [width, height])) = board.small_board_counts().zip(board.cut()) else {
            return Vec::new();
        };
        let mut points = vec![format!(
            "It is cut into {across} by {up} small boards of {width} by {height}. A row keeps within one of them."
        )];
        points.extend(row.map(|row| {
            format!("If {}, that small board is yours for good, and no more pieces are put on it.", self.row(&row))
        }));
        if picks_next {
            let closed = if row.is_some() { "claimed or full" } else { "full" };
            points.push(format!(
                "Where a piece is placed within its small board says on which small board the next must be placed. If that is {closed}, any will do."
            ));
        }
        points
    }

    /// Directions as they are on this board.
    pub fn directions(self, directions: Directions) -> String {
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
            (Directions::UP, "toward the top edge"),
            (Directions::DOWN, "toward the bottom edge"),
            (Directions::LEFT, "toward the left edge"),
            (Directions::RIGHT, "toward the right edge"),
        ];
        let is_meant = |&(kind, _): &(Directions, &str)| directions.contains(kind);
        let meant = straight.into_iter().filter(is_meant).chain(diagonal.into_iter().find(is_meant));
        listed(meant.map(|(_, words)| words), "or")
    }

    pub fn closed_spots(self, locked: &[SpotSet]) -> Vec<String> {
        let for_all = locked.iter().fold(*self.rules.board.spots(), |for_all, &locked| for_all & locked);
        let own =
            locked.iter().enumerate().map(|(player, &locked)| (self.player(player) + " may not", locked - for_all));
        let closed = [("Nobody may".to_owned(), for_all)].into_iter().chain(own);
        let sentence = |(who, spots): (String, SpotSet)| {
            format!("{who} put a piece or end a move on {}.", self.spots(&spots, "or"))
        };
        closed.filter(|(_, spots)| !spots.is_empty()).map(sentence).collect()
    }
}
