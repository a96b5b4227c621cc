//! The standard spelling and the meaning of each sentence about the board.

use super::BoardSentence;
use crate::board::{Shape, join_coordinates};
use crate::language::english::color_list;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::regions::Point;
use crate::language::source::listed;

/// By dimension.
pub(crate) const EDGES: [&str; 2] = ["left and right", "top and bottom"];

impl Wording for BoardSentence {
    const SAMPLES: &[&str] = &[
        "Played on squares (8,8)",
        "Played on stacks (7,6)",
        "Played on hexagons (11,11)",
        "Played on a hexagon of side 5",
        "Played on a triangle of side 5",
        "Played on a star of side 4",
        "Played on boxes (3,3)",
        "Played on heaps of 3, 4 and 5",
        "Played on pits (6,2)",
        "Played on a track of 24",
        "Played on 3x3 boards of hash (3,3)",
        "The left and right edges join",
        "The top and bottom edges join",
        "3-same-color-in-a-row claims a board",
        "The spot played picks the next board",
        "Lines run a1-b1-c1 and a1-a2-a3",
        "The center is missing",
        "The corners are locked",
        "Row 1 is exclusive to black",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::PlayedOn(shape, sizes, counts) => {
                let counts = counts.as_ref().map(|it| join_coordinates(&it.value).replace(',', "x") + " boards of ");
                format!("Played on {}{}", counts.unwrap_or_default(), board(*shape, &join_coordinates(&sizes.value)))
            }
            Self::EdgesJoin(axis) => format!("The {} edges join", EDGES[*axis]),
            Self::ClaimsBoard(row) => format!("{} claims a board{}", row.spell(), row.note()),
            Self::PicksBoard => "The spot played picks the next board".into(),
            Self::LinesRun(paths) => {
                let path = |path: &[Point]| path.iter().map(|point| speller.point(point)).collect::<Vec<_>>().join("-");
                format!("Lines run {}", listed(paths.iter().map(|points| path(&points.value)), "and"))
            }
            Self::Missing(region) => speller.region_is(region, "missing"),
            Self::Locked(region) => speller.region_is(region, "locked"),
            Self::Exclusive(region, to) => speller.region_is(region, &format!("exclusive to {}", color_list(to))),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::PlayedOn(shape, _, None) => of_board(*shape),
            Self::PlayedOn(_, _, Some(_)) => {
                "One grid, cut into small boards. Spots count across the whole of it, but a row keeps within one small board."
            }
            Self::EdgesJoin(_) => {
                "Steps, rows and shapes that leave by one of these edges come in by the other. A move stops short of its own start."
            }
            Self::ClaimsBoard(_) => "Such a row wins its small board for good, and no more pieces are put on that board.",
            Self::PicksBoard => {
                "The next piece goes on the small board that lies as this spot does within its own, or on any if that is claimed or full."
            }
            Self::LinesRun(_) => {
                "Draws lines through these spots. A step goes to the next spot of a line, and a row stays on one line."
            }
            Self::Missing(_) => "These spots are not part of the board, and nothing passes through them.",
            Self::Locked(_) => "No piece may be put on these spots or end a move on them.",
            Self::Exclusive(..) => {
                "Only the players of these colors may put a piece on these spots or end a move on them."
            }
        }
        .into()
    }
}

fn board(shape: Shape, sizes: &str) -> String {
    match shape {
        Shape::Squares => format!("squares ({sizes})"),
        Shape::Hash => format!("hash ({sizes})"),
        Shape::Vertices => format!("vertices ({sizes})"),
        Shape::Stacks => format!("stacks ({sizes})"),
        Shape::Rhombus => format!("hexagons ({sizes})"),
        Shape::Hexagon => format!("a hexagon of side {sizes}"),
        Shape::Triangle => format!("a triangle of side {sizes}"),
        Shape::Star => format!("a star of side {sizes}"),
        Shape::Lines => "lines".into(),
        Shape::Boxes => format!("boxes ({sizes})"),
        Shape::Heaps if sizes.contains(',') => format!("heaps of {}", listed(sizes.split(','), "and")),
        Shape::Heaps => format!("a heap of {sizes}"),
        Shape::Pits => format!("pits ({sizes})"),
        Shape::Track => format!("a track of {sizes}"),
        Shape::Nothing => "nothing".into(),
    }
}

fn of_board(shape: Shape) -> &'static str {
    match shape {
        Shape::Squares => "A grid of 1 to 6 dimensions. Spots count from 1: x from the left and y from the bottom.",
        Shape::Hash => {
            "A grid that is drawn without a frame. Spots count from 1: x from the left and y from the bottom."
        }
        Shape::Vertices => {
            "A grid that is played on its crossings. Spots count from 1: x from the left and y from the bottom."
        }
        Shape::Stacks => {
            "A grid whose last dimension is height. A piece is dropped on a stack and lands on its lowest empty spot."
        }
        Shape::Rhombus => "A rhombus of hexagons. A spot has up to six neighbors.",
        Shape::Hexagon => "A hexagon of hexagons. A spot has up to six neighbors.",
        Shape::Triangle => "A triangle of hexagons. A spot has up to six neighbors.",
        Shape::Star => "A star of hexagons with six points, each so many rows long. A spot has up to six neighbors.",
        Shape::Boxes => {
            "A grid of dots round so many boxes. A move draws a line between two dots, and a box goes to whoever draws its last side."
        }
        Shape::Heaps => "Heaps of so many things, numbered from 1 at the left. There are no pieces.",
        Shape::Pits => {
            "Two rows of pits. Row 1 is the first player's side, and a move sows the seeds of an own pit one by one."
        }
        Shape::Track => "Spots that are numbered from 1, along which pieces move by the roll.",
        Shape::Nothing => "A game of dice or cards needs no board.",
        Shape::Lines => "A drawn board. Its spots are those that `Lines run` names.",
    }
}
