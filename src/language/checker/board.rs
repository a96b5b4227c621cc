//! The board, and what a rule may ask of each kind.

use std::cell::RefCell;
use std::collections::HashMap;

use super::landmarks::Landmarks;
use super::players::Cast;
use super::regions::Definition;
use super::{Script, blame};
use crate::board::{BadSize, Board, Directions, MAX_DIMENSIONS, MAX_SPOTS, Outline, Shape, SpotSet, join_coordinates};
use crate::language::Diagnostic;
use crate::language::ast::{DirectionList, Name, Point, Sentence, Spanned, Statement};
use crate::language::code::Code;
use crate::language::source::Span;

/// A drawn board has to fit a screen, however few its spots.
const MAX_DRAWN_COORDINATE: u32 = 100;
const MAX_LINES: usize = 4096;

/// The board and its named regions. Without a valid board, regions are empty and little is said about them.
pub(super) struct Geometry<'a> {
    pub script: &'a Script<'a>,
    pub cast: &'a Cast,
    /// The board as `Played on` gives it.
    pub landmarks: Option<Landmarks>,
    pub definitions: RefCell<HashMap<&'a Name, Definition<'a>>>,
    /// The `Played on` rule.
    rule: Span,
    board: Option<Board>,
}

impl<'a> Geometry<'a> {
    pub fn new(script: &'a Script<'a>, cast: &'a Cast) -> Self {
        let played_on = script.find(|sentence| matches!(sentence, Sentence::PlayedOn(..)));
        let outline = outline(script, played_on);
        let mut geometry = Self {
            script,
            cast,
            landmarks: outline.clone().map(Landmarks::new),
            definitions: RefCell::default(),
            rule: played_on.map_or(Span::default(), |statement| statement.span),
            board: None,
        };
        geometry.define_regions();
        let mut missing = SpotSet::EMPTY;
        for statement in script.statements() {
            let Sentence::Missing(region) = &statement.sentence else { continue };
            let spots = geometry.fixed_region(region);
            if outline.as_ref().is_some_and(|outline| missing | spots == outline.all()) {
                let error = blame(statement, Code::BadBoard, "this leaves no spot on the board");
                script.report(error.with_help("name only the spots that are not part of it"));
            } else {
                missing |= spots;
            }
        }
        geometry.board = outline.map(|outline| Board::new(outline, &missing));
        geometry
    }

    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    pub fn shape(&self) -> Option<Shape> {
        self.landmarks.as_ref().map(|landmarks| landmarks.outline().shape())
    }

    /// Says that the words at `span` make no sense on this board.
    pub fn refuse(&self, span: Span, message: impl Into<String>, help: &str) {
        let error = Diagnostic::new(Code::WrongBoard, span, message).with_label(self.rule, "the board");
        self.script.report(error.with_help(help));
    }

    /// Whether the board has two dimensions. If not, `what` is refused.
    pub fn require_flat(&self, what: &str, span: Span) -> bool {
        let dimensions = self.landmarks.as_ref().map_or(2, |landmarks| landmarks.outline().dimensions());
        if dimensions != 2 {
            let message = format!("{what} needs a board of two dimensions, but this one has {dimensions}");
            self.refuse(
                span,
                message,
                "name spots by their coordinates, and directions as `orthogonally` or `diagonally`",
            );
        }
        dimensions == 2
    }

    /// Whether the board has diagonals. If not, the words at `span` are refused.
    pub fn require_diagonals(&self, span: Span) -> bool {
        let has_them = self.shape().is_none_or(Shape::is_grid);
        if !has_them {
            let help = "on hexagons and lines every step is orthogonal: say `in any direction`, `forward` or nothing";
            self.refuse(span, "this board has no diagonals", help);
        }
        has_them
    }

    /// All the directions of a list, or any if it is empty.
    pub fn directions(&self, list: &DirectionList) -> Directions {
        for &Spanned { value, span } in list {
            let is_relative = ![Directions::ANY, Directions::ORTHOGONAL, Directions::DIAGONAL].contains(&value);
            if (value.intersects(Directions::ORTHOGONAL) || self.require_diagonals(span))
                && is_relative
                && self.require_flat("this direction", span)
                && value != Directions::SIDEWAYS
            {
                self.cast.require_sides(self.script, "this direction", span);
            }
        }
        list.iter().map(|direction| direction.value).reduce(|all, one| all | one).unwrap_or(Directions::ANY)
    }

    /// Refuses a row that no straight line has room for.
    pub fn require_row(&self, length: Spanned<u32>, directions: Directions) -> usize {
        let longest = self.board().map(|board| board.lines(directions).map(<[_]>::len).max().unwrap_or(1));
        if let Some(longest) = longest.filter(|&longest| longest < length.value as usize) {
            let message = format!("a row of {} does not fit on this board", length.value);
            self.script.report(
                Diagnostic::new(Code::RowTooLong, length.span, message)
                    .with_label(self.rule, format!("its longest such row has {longest}"))
                    .with_help(format!("ask for {longest} or fewer, or make the board larger")),
            );
        }
        length.value as usize
    }

    /// Says that something is not on the board.
    pub fn off_board(&self, span: Span, message: String, help: String) {
        self.script
            .report(Diagnostic::new(Code::OffBoard, span, message).with_label(self.rule, "the board").with_help(help));
    }
}

fn outline(script: &Script, played_on: Option<&Statement>) -> Option<Outline> {
    let lines_run = script.find(|sentence| matches!(sentence, Sentence::LinesRun(_)));
    let Some((statement, Sentence::PlayedOn(shape, sizes))) = played_on.map(|rule| (rule, &rule.sentence)) else {
        let example = if lines_run.is_some() { "Played on lines" } else { "Played on squares (8,8)" };
        let span = script.statements().next().map_or(Span::default(), |first| first.span);
        let error = Diagnostic::new(Code::NoBoard, span, "the game has no board");
        script.report_if_all_read(error.with_help(format!("add a rule such as `{example}`")));
        return None;
    };
    let refuse = |code: Code, message: &str, help: &str| {
        script.report(Diagnostic::new(code, sizes.span, message).with_help(help));
        None
    };
    if let Some(lines_run) = lines_run.filter(|_| *shape != Shape::Lines) {
        let error = blame(lines_run, Code::WrongBoard, "only a board of lines can have lines drawn on it");
        script.report(
            error.with_label(statement.span, "the board").with_help("write `Played on lines`, or delete this rule"),
        );
    }
    let outline = match (shape, &sizes.value[..]) {
        (Shape::Lines, _) => Outline::lines(&drawn_lines(script, statement)?),
        (Shape::Hexagon, &[side]) => Outline::hexagon(side),
        (Shape::Triangle, &[side]) => Outline::triangle(side),
        (Shape::Rhombus, &[side]) => {
            let (hexagon, rhombus) =
                (format!("Played on a hexagon of side {side}"), format!("Played on hexagons ({side},{side})"));
            let error = Diagnostic::new(
                Code::TwoReadings,
                sizes.span,
                "one number does not say which board of hexagons this is",
            )
            .with_help(format!("write `{hexagon}` for a six-sided board, or `{rhombus}` for a rhombus"));
            script.report(error.with_fix(statement.span, hexagon, false).with_fix(statement.span, rhombus, false));
            return None;
        }
        (Shape::Rhombus, sizes) if sizes.len() != 2 => {
            return refuse(Code::BadBoard, "hexagons have two dimensions", "write two sizes, as in `hexagons (11,11)`");
        }
        (Shape::Stacks, [_]) => {
            return refuse(
                Code::BadBoard,
                "stacks need a height",
                "write how many there are and how high: `stacks (7,6)`",
            );
        }
        (_, sizes) if sizes.len() > MAX_DIMENSIONS => {
            return refuse(Code::OverLimit, "a board has at most 6 dimensions", "leave some out");
        }
        (_, sizes) => Outline::boxed(*shape, sizes),
    };
    match outline {
        Ok(outline) => Some(outline),
        Err(BadSize) => refuse(Code::OverLimit, "this board is too large: the limit is 1,024 spots", "make it smaller"),
    }
}

/// The lines of a drawn board, if they are all known and right.
fn drawn_lines(script: &Script, played_on: &Statement) -> Option<Vec<Vec<[u32; 2]>>> {
    let lines = script.statements().flat_map(|statement| match &statement.sentence {
        Sentence::LinesRun(lines) => lines.as_slice(),
        _ => &[],
    });
    if let Some(line) = lines.clone().nth(MAX_LINES) {
        let error = Diagnostic::new(Code::OverLimit, line.span, "there are too many lines: the limit is 4,096");
        script.report(error.with_help("join lines that run straight on"));
        return None;
    }
    let mut drawing = Drawing { spots: HashMap::new(), joined_by: vec![0; MAX_SPOTS * MAX_SPOTS], lines: Vec::new() };
    let drawn: Vec<_> = lines.map(|line| drawing.add(line).map_err(|error| script.report(error)).ok()).collect();
    if drawn.is_empty() {
        let error = blame(played_on, Code::BadBoard, "this board has no lines");
        script.report_if_all_read(error.with_help("draw them, as in `Lines run a1-b1-c1 and a1-a2-a3`"));
        return None;
    }
    let may_lack_lines = script.has_unread_like(&["line", "run"]);
    drawn.into_iter().collect::<Option<_>>().filter(|_| !may_lack_lines)
}

struct Drawing {
    /// A number for each spot so far.
    spots: HashMap<[u32; 2], usize>,
    /// For each pair of spots, the line that holds both, counted from 1.
    joined_by: Vec<u16>,
    lines: Vec<Span>,
}

impl Drawing {
    fn add(&mut self, line: &Spanned<Vec<Point>>) -> Result<Vec<[u32; 2]>, Diagnostic> {
        self.lines.push(line.span);
        let (mut points, mut numbers) = (Vec::new(), Vec::new());
        for point in &line.value {
            let refuse =
                |code: Code, message: &str, help: &str| Diagnostic::new(code, point.span, message).with_help(help);
            let at = match point.value[..] {
                [x @ 1..=MAX_DRAWN_COORDINATE, y @ 1..=MAX_DRAWN_COORDINATE] => [x, y],
                [(1..), (1..)] => {
                    return Err(refuse(Code::OverLimit, "lines are drawn within (100,100)", "move the spots closer"));
                }
                _ => {
                    return Err(refuse(
                        Code::OffBoard,
                        "a spot of a line has two coordinates, from 1",
                        "write one like `b3` or `(2,3)`",
                    ));
                }
            };
            let next = self.spots.len();
            let number = *self.spots.entry(at).or_insert(next);
            if number >= MAX_SPOTS {
                return Err(refuse(
                    Code::OverLimit,
                    "this board is too large: the limit is 1,024 spots",
                    "make it smaller",
                ));
            }
            if numbers.contains(&number) {
                let message = format!("this line names ({}) twice", join_coordinates(&at));
                return Err(refuse(Code::BadBoard, &message, "a line is straight: write a ring as several lines"));
            }
            for &earlier in &numbers {
                let owner = &mut self.joined_by[number.min(earlier) * MAX_SPOTS + number.max(earlier)];
                if *owner != 0 {
                    return Err(Diagnostic::new(Code::BadBoard, line.span, "two lines share more than one spot")
                        .with_label(self.lines[usize::from(*owner) - 1], "the other line")
                        .with_help("join them into one line, or let them only cross"));
                }
                *owner = self.lines.len() as u16;
            }
            numbers.push(number);
            points.push(at);
        }
        Ok(points)
    }
}
