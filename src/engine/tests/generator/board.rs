//! Boards, and the spots that are missing or closed.

use super::Generator;

const LINES: [&str; 3] = [
    "a1-b1-c1, a2-b2-c2, a3-b3-c3, a1-a2-a3, c1-c2-c3 and a1-b2-c3",
    "a1-b1-c1-d2, a2-b2-c2, a3-b3-c3-d4, a1-a2-a3, b1-b2-b3 and c1-c2-c3",
    "a1-c1-e1, e1-e3-e5, a5-c5-e5, a1-a3-a5, b2-c2-d2, d2-d3-d4, b4-c4-d4, b2-b3-b4, c1-c2, c4-c5, a3-b3 and d3-e3",
];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    Grid,
    Stacks,
    Rhombus,
    Hexagon,
    Triangle,
    Star,
    Lines,
}

#[derive(Default)]
pub(super) struct Layout {
    pub form: Form,
    pub spots: Vec<Vec<usize>>,
    /// The spots that are neither missing nor started on.
    pub unused: Vec<Vec<usize>>,
    pub has_joined_edges: bool,
    /// Whether small boards are claimed, and whether they are claimed or picked.
    pub has_claims: bool,
    pub has_boards_that_close: bool,
}

impl Layout {
    fn new(form: Form, spots: Vec<Vec<usize>>) -> Self {
        Self { form, unused: spots.clone(), spots, ..Self::default() }
    }

    pub fn grid(sizes: &[usize]) -> Self {
        Self::new(Form::Grid, boxed(sizes))
    }

    pub fn dimensions(&self) -> usize {
        self.spots[0].len()
    }

    pub fn is_flat(&self) -> bool {
        self.dimensions() == 2
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.form, Form::Grid | Form::Stacks)
    }

    pub fn has_diagonals(&self) -> bool {
        self.is_grid() && self.dimensions() > 1
    }
}

fn boxed(sizes: &[usize]) -> Vec<Vec<usize>> {
    let Some((&last, others)) = sizes.split_last() else { return vec![Vec::new()] };
    boxed(others).into_iter().flat_map(|spot| (1..=last).map(move |at| [&spot[..], &[at]].concat())).collect()
}

pub(super) fn bracketed(numbers: &[usize]) -> String {
    format!("({})", numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
}

impl Generator {
    pub(super) fn board(&mut self) {
        let (board, layout) = match self.random.below(27) {
            0 => {
                let side = self.number(3, 6);
                let spots = boxed(&[side; 2]).into_iter().filter(|at| at[0] + at[1] <= side + 1);
                (format!("a triangle of side {side}"), Layout::new(Form::Triangle, spots.collect()))
            }
            1 => {
                let side = self.number(2, 4);
                let spots = boxed(&[2 * side - 1; 2]).into_iter();
                let spots = spots.filter(|at| (side + 1..3 * side).contains(&(at[0] + at[1])));
                (format!("a hexagon of side {side}"), Layout::new(Form::Hexagon, spots.collect()))
            }
            2 | 3 => {
                let lines = self.random.pick(&LINES).unwrap();
                let is_named = |at: &Vec<usize>| lines.contains(&format!("{}{}", &"abcde"[at[0] - 1..at[0]], at[1]));
                let spots = boxed(&[5, 5]).into_iter().filter(is_named);
                (format!("lines\nLines run {lines}"), Layout::new(Form::Lines, spots.collect()))
            }
            4 => {
                let side = self.number(1, 2);
                let is_inside = |at: &Vec<usize>| {
                    let (x, y) = (at[0], at[1]);
                    x.min(y) > side && x + y <= 5 * side + 2 || x.max(y) <= 3 * side + 1 && x + y >= 3 * side + 2
                };
                let spots = boxed(&[4 * side + 1; 2]).into_iter().filter(is_inside);
                (format!("a star of side {side}"), Layout::new(Form::Star, spots.collect()))
            }
            5 | 6 => self.small_boards(),
            _ => self.boxed_board(),
        };
        self.add(format!("Played on {board}"));
        self.layout = layout;
        if self.layout.form != Form::Stacks && self.layout.spots.len() > 5 && self.chance(20) {
            let spot = self.unused_spot().unwrap();
            self.layout.spots.retain(|at| bracketed(at) != spot);
            self.add(format!("{spot} is missing"));
        }
    }

    fn boxed_board(&mut self) -> (String, Layout) {
        let (word, form, sizes) = match self.random.below(40) {
            // Effects on a large board take the reference engine long, and meet each other less.
            21.. if self.acts && self.chance(70) => ("squares", Form::Grid, vec![self.number(3, 5), self.number(3, 5)]),
            0..=20 => ("squares", Form::Grid, vec![self.number(2, 6), self.number(2, 6)]),
            21 | 22 => ("squares", Form::Grid, vec![self.number(3, 12)]),
            23 | 24 => ("squares", Form::Grid, vec![3, self.number(2, 3), self.number(2, 8)]),
            25 => ("squares", Form::Grid, vec![2; self.number(4, 5)]),
            26 | 27 => {
                let sizes = self.random.pick(&[[9, 8], [13, 11], [17, 16], [66, 2], [27, 20]]).unwrap();
                ("vertices", Form::Grid, sizes.to_vec())
            }
            28 | 29 => ("hash", Form::Grid, vec![self.number(8, 10), self.number(8, 10)]),
            30..=32 => ("stacks", Form::Stacks, vec![self.number(3, 12), self.number(3, 7)]),
            33 | 34 => ("stacks", Form::Stacks, vec![2, 3, 3]),
            _ => ("hexagons", Form::Rhombus, vec![self.number(3, 9), self.number(3, 9)]),
        };
        let (mut text, mut layout) = (format!("{word} {}", bracketed(&sizes)), Layout::new(form, boxed(&sizes)));
        let may_join = sizes.len() <= 2 && self.chance(22);
        for (size, edges) in sizes.iter().zip(["left and right", "top and bottom"]) {
            if may_join && *size >= 3 && self.chance(70) {
                text += &format!("\nThe {edges} edges join");
                layout.has_joined_edges = true;
            }
        }
        (text, layout)
    }

    fn small_boards(&mut self) -> (String, Layout) {
        let sizes = self.random.pick(&[[2, 2], [2, 2], [3, 2], [3, 3]]).unwrap();
        let counts = if self.chance(70) { sizes } else { [self.number(2, 3), self.number(1, 3)] };
        let (word, mut layout) =
            (self.one_of("hash|squares|vertices"), Layout::grid(&[0, 1].map(|it| counts[it] * sizes[it])));
        let mut text = format!("{}x{} boards of {word} {}", counts[0], counts[1], bracketed(&sizes));
        let picks = counts == sizes && self.chance(60);
        layout.has_claims = self.chance(70);
        layout.has_boards_that_close = picks || layout.has_claims;
        if layout.has_claims {
            let (exactly, length) = (self.one_of("|||exactly "), self.number(2, sizes[0]));
            text += &format!("\n{exactly}{length}-in-a-row claims a board{}", self.one_of("|| (no diagonal)"));
        }
        if picks {
            text += "\nThe spot played picks the next board";
        }
        (text, layout)
    }

    pub(super) fn closed_spots(&mut self) {
        self.maybe(10, |this| format!("{} is locked", this.spot()));
        if self.cast.assigned {
            self.maybe(7, |this| format!("{} is exclusive to {}", this.fixed_region(), this.some_colors()));
        }
    }
}
