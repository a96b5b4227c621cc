//! Marks the edges that each color must join.

use super::canvas::{Canvas, Ink};
use crate::board::Spot;
use crate::language::source::{capitalized, listed};
use crate::scene::{Edge, End, Goal, Scene};

/// The legend names so many spots of an end that is on no edge.
const SPOTS_NAMED: usize = 3;

/// A drawn panel, and the row and column at which it has each of its spots.
pub(super) struct Drawn {
    pub canvas: Canvas,
    pub places: Vec<(Spot, (usize, usize))>,
    /// How many columns the board's columns shift with each line upward.
    pub slant: f64,
}

/// Writes a color's letter outside each spot of its edges, beyond the numbers.
pub(super) fn mark(scene: &Scene, Drawn { canvas, places, slant }: Drawn) -> Canvas {
    let ends = || scene.goals.iter().flat_map(|goal| goal.ends.iter().map(move |end| (goal, end)));
    let has = |edge| ends().any(|(_, end)| end.edge == Some(edge));
    let (top, left) = (usize::from(has(Edge::Top)), 2 * usize::from(has(Edge::Left)));
    let mut marked = Canvas::default();
    marked.paste(top, left, &canvas);
    for (Goal { color, letter, .. }, End { spots, edge }) in ends() {
        for &(_, (row, column)) in places.iter().filter(|(spot, _)| spots.binary_search(spot).is_ok()) {
            let in_line = |to: usize| {
                let shift = ((top + row) as f64 - to as f64) * slant;
                (to, (left + column).saturating_add_signed(shift as isize))
            };
            let (row, column) = match edge {
                None => continue,
                Some(Edge::Left) => (top + row, canvas.written(row).start),
                Some(Edge::Right) => (top + row, left + canvas.written(row).end + 1),
                Some(Edge::Bottom) => in_line(top + canvas.height()),
                Some(Edge::Top) => in_line(0),
            };
            marked.put(row, column, *letter, Ink::Piece(*color));
        }
    }
    marked
}

/// What each color must join: `x Black joins bottom and top`.
pub(super) fn legend(scene: &Scene, color: bool) -> impl Iterator<Item = String> {
    let name = |end: &End| match end.edge {
        Some(Edge::Left) => "left".to_owned(),
        Some(Edge::Right) => "right".to_owned(),
        Some(Edge::Bottom) => "bottom".to_owned(),
        Some(Edge::Top) => "top".to_owned(),
        None => {
            let named = end.spots.iter().take(SPOTS_NAMED).map(|&spot| format!("({})", scene.plan.sites[spot].name));
            named.chain((end.spots.len() > SPOTS_NAMED).then(|| "…".to_owned())).collect::<Vec<_>>().join("/")
        }
    };
    scene.goals.iter().map(move |goal| {
        let is_marked = goal.ends.iter().any(|end| end.edge.is_some());
        let mark =
            if is_marked { Ink::Piece(goal.color).paint(&goal.letter.to_string(), color) + " " } else { String::new() };
        format!("{mark}{} joins {}", capitalized(goal.color.name()), listed(goal.ends.iter().map(name), "and"))
    })
}
