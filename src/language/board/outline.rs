//! From `Played on` and `Lines run` to the outline of a board.

use std::collections::HashMap;

use super::BoardSentence;
use super::small_boards::small_boards;
use crate::board::{BadSize, MAX_DIMENSIONS, MAX_SPOTS, Outline, Shape, join_coordinates};
use crate::language::Diagnostic;
use crate::language::ast::{Spanned, Statement};
use crate::language::checker::{Script, blame};
use crate::language::code::Code;
use crate::language::family::{Facts, Sentence};
use crate::language::regions::Point;
use crate::language::source::Span;
use crate::rules::{MAX_HEAP, MAX_HEAPS, MAX_PITS};

/// A drawn board has to fit a screen, however few its spots.
const MAX_DRAWN_COORDINATE: u32 = 100;
const MAX_LINES: usize = 4096;

/// The outline that `played_on` gives, unless there is something wrong with it.
pub(super) fn outline(script: &Script, played_on: Option<&Statement>) -> Option<Outline> {
    let lines_run = script.find(|sentence| matches!(sentence, BoardSentence::LinesRun(_)));
    let Some((statement, Sentence::Board(BoardSentence::PlayedOn(shape, sizes, counts)))) =
        played_on.map(|rule| (rule, &rule.sentence))
    else {
        // A rule that could not be read may have given a board.
        if lines_run.is_none()
            && script.file.unread.is_empty()
            && script.statements().any(|statement| {
                matches!(statement.sentence.facts(), Facts { rolls: true, .. } | Facts { has_cards: true, .. })
            })
        {
            return Outline::boxed(Shape::Nothing, &[1]).ok();
        }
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
        _ if counts.is_some() => small_boards(script, *shape, sizes, counts.as_ref()?)?,
        (Shape::Boxes, &[width, height]) => Outline::of_boxes(width, height),
        (Shape::Boxes, _) => {
            return refuse(
                Code::BadBoard,
                "boxes have two dimensions",
                "write how many across and up, as in `boxes (3,3)`",
            );
        }
        (Shape::Heaps, heaps) if heaps.len() > MAX_HEAPS || heaps.iter().any(|&heap| heap > MAX_HEAP) => {
            return refuse(
                Code::OverLimit,
                "there are at most 64 heaps, of at most 1,000 each",
                "make them fewer or smaller",
            );
        }
        (Shape::Heaps, heaps) => Outline::boxed(Shape::Heaps, &[heaps.len() as u32]),
        (Shape::Pits, &[length, 2]) if length > MAX_PITS => {
            return refuse(Code::OverLimit, "a side has at most 32 pits", "write fewer");
        }
        (Shape::Pits, &[length, 2]) => Outline::boxed(Shape::Pits, &[length, 2]),
        (Shape::Pits, _) => {
            return refuse(
                Code::BadBoard,
                "pits come in two rows, one for each player",
                "write how many each has and then 2, as in `pits (6,2)`",
            );
        }
        (Shape::Star, &[side]) => Outline::star(side),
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
        Err(BadSize) if *shape == Shape::Boxes => {
            refuse(Code::OverLimit, "this board is too large: the limit is 1,024 boxes and lines", "(18,18) fits")
        }
        Err(BadSize) => refuse(Code::OverLimit, "this board is too large: the limit is 1,024 spots", "make it smaller"),
    }
}

/// The lines of a drawn board, if they are all known and right.
fn drawn_lines(script: &Script, played_on: &Statement) -> Option<Vec<Vec<[u32; 2]>>> {
    let lines = script.all().flat_map(|(_, sentence)| match sentence {
        BoardSentence::LinesRun(lines) => lines.as_slice(),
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
