//! Shapes: `a 2x2 block` and `the shape a1, a2 and b1`.

use crate::board::Shape as BoardShape;
use crate::language::ast::Spanned;
use crate::language::board::Geometry;
use crate::language::code::Code;
use crate::language::explain::Teller;
use crate::language::format::Speller;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Point, point};
use crate::language::source::listed;
use crate::rules::Pattern;

/// The most shapes in a file. With [`MAX_SPOTS`], it bounds the tables of where they can lie.
pub(super) const MAX_SHAPES: usize = 32;
const MAX_SPOTS: u64 = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Block {
        width: u32,
        height: u32,
    },
    /// Each has two coordinates.
    Spots(Vec<Point>),
}

/// Builds a `block` or a `drawn_shape`.
pub(crate) fn shape(node: &Node) -> Built<Spanned<Shape>> {
    let (shape, size) = match node.rule() {
        Rule::block => {
            let (width, height) = (node.child(0).whole(1)?.value, node.child(1).whole(1)?.value);
            (Shape::Block { width, height }, u64::from(width) * u64::from(height))
        }
        Rule::drawn_shape => {
            let mut points = Vec::new();
            for spot in node.children().take(MAX_SPOTS as usize + 1) {
                points.push(next_point(&spot, &points)?);
            }
            let size = points.len() as u64;
            (Shape::Spots(points), size)
        }
        _ => node.unexpected(),
    };
    if size > MAX_SPOTS {
        let error = node.error(Code::OverLimit, format!("this shape is too large: the limit is {MAX_SPOTS} spots"));
        return Err(error.with_help("ask for a smaller one"));
    }
    Ok(node.spanned(shape))
}

fn next_point(node: &Node, earlier: &[Point]) -> Built<Point> {
    let point = point(node)?;
    if point.value.len() != 2 {
        let error = node.error(Code::BadRegion, "a spot of a shape has two coordinates");
        return Err(error.with_help("write it like `b3` or `(2,3)`"));
    }
    if let Some(same) = earlier.iter().find(|other| other.value == point.value) {
        let error = node.error(Code::BadRegion, "this spot is in the shape twice");
        return Err(error.with_label(same.span, "the first time").with_help("name each spot once"));
    }
    Ok(point)
}

fn block(width: i64, height: i64) -> Pattern {
    Pattern::new((0..width).flat_map(|x| (0..height).map(move |y| [x, y])))
}

/// `a 2x3 block` or `an 8x1 block`.
fn block_in_words(width: i64, height: i64) -> String {
    format!("{} {width}x{height} block", if matches!(width, 8 | 11 | 18) { "an" } else { "a" })
}

impl Geometry<'_> {
    /// The pattern of a shape, unless the board has no place for it.
    pub fn pattern(&self, shape: &Spanned<Shape>) -> Option<Pattern> {
        let board = self.board()?;
        if board.dimensions() != 2 || board.shape() == BoardShape::Lines {
            let help = "ask for a row, or for fixed spots with `First to fill`";
            self.refuse(shape.span, "a shape needs a grid of two dimensions, or hexagons", help);
            return None;
        }
        let pattern = match &shape.value {
            &Shape::Block { width, height } => block(width.into(), height.into()),
            Shape::Spots(points) => Pattern::new(points.iter().map(|at| [at.value[0].into(), at.value[1].into()])),
        };
        if pattern.places(board).is_empty() {
            let help = "ask for a smaller one, or make the board larger";
            self.refuse(shape.span, "this shape fits nowhere on the board, however it is turned", help);
            return None;
        }
        Some(pattern)
    }
}

impl Speller<'_> {
    pub fn shape(self, shape: &Shape) -> String {
        match shape {
            &Shape::Block { width, height } => block_in_words(width.into(), height.into()),
            Shape::Spots(points) => format!("the shape {}", listed(points.iter().map(|at| self.point(at)), "and")),
        }
    }
}

impl Teller<'_> {
    pub fn pattern(self, pattern: &Pattern) -> String {
        let cells = pattern.cells();
        let [width, height] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(1));
        if width * height == cells.len() as i64 {
            return block_in_words(width, height);
        }
        format!("the shape of {}", listed(cells.iter().map(|[x, y]| format!("({},{})", x + 1, y + 1)), "and"))
    }
}
