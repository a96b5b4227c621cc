//! The board, and what a rule may ask of each kind.

use std::cell::RefCell;
use std::collections::HashMap;

use super::joins::join_edges;
use super::outline::outline;
use super::{BoardSentence, Landmarks};
use crate::board::{Board, Directions, Shape, Spot, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::checker::{Script, blame};
use crate::language::code::Code;
use crate::language::moving::DirectionList;
use crate::language::players::Cast;
use crate::language::regions::Definition;
use crate::language::source::Span;
use crate::rules::Region;

/// The board and its named regions. Without a valid board, regions are empty and little is said about them.
pub(crate) struct Geometry<'a> {
    pub script: &'a Script<'a>,
    pub cast: &'a Cast,
    /// The board as `Played on` gives it.
    pub landmarks: Option<Landmarks>,
    pub definitions: RefCell<HashMap<&'a Name, Definition<'a>>>,
    /// The regions on which measures count, as far as they have been lowered.
    pub counted_regions: RefCell<Vec<Region>>,
    /// Each region that has been worked out, with the place of its words.
    pub resolved: RefCell<Vec<(Span, Region)>>,
    /// By player. Empty in a game without tracks.
    pub tracks: Vec<Vec<Spot>>,
    /// The `Played on` rule.
    rule: Span,
    board: Option<Board>,
}

impl<'a> Geometry<'a> {
    pub fn new(script: &'a Script<'a>, cast: &'a Cast) -> Self {
        let played_on = script.find(|sentence| matches!(sentence, BoardSentence::PlayedOn(..)));
        let outline = outline(script, played_on);
        let mut geometry = Self {
            script,
            cast,
            landmarks: outline.clone().map(Landmarks::new),
            definitions: RefCell::default(),
            counted_regions: RefCell::default(),
            resolved: RefCell::default(),
            tracks: Vec::new(),
            rule: played_on.map_or(Span::default(), |statement| statement.span),
            board: None,
        };
        geometry.tracks = geometry.lay_tracks();
        geometry.define_regions();
        let mut missing = if geometry.shape() == Some(Shape::Nothing) { SpotSet::single(0) } else { SpotSet::EMPTY };
        for (statement, sentence) in script.all() {
            let BoardSentence::Missing(region) = sentence else { continue };
            let spots = geometry.fixed_region(region);
            if outline.as_ref().is_some_and(|outline| missing | spots == outline.cells()) {
                let error = blame(statement, Code::BadBoard, "this leaves no spot on the board");
                script.report(error.with_help("name only the spots that are not part of it"));
            } else {
                missing |= spots;
            }
        }
        geometry.board = outline.map(|outline| Board::new(join_edges(&geometry, outline), &missing));
        geometry
    }

    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// Those of some spots of the [landmarks](Self::landmarks) that are not missing, as the board numbers them.
    pub fn present(&self, spots: SpotSet) -> SpotSet {
        let spots = self.landmarks.as_ref().map_or(spots, |landmarks| landmarks.true_spots(spots));
        self.board().map_or(spots, |board| spots & *board.spots())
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
            let help = match self.shape() {
                Some(Shape::Track) => {
                    "write `Moves along the track`, or name directions as `left` or `right` and spots as `spot 4`"
                }
                _ => "name spots by their coordinates, and directions as `orthogonally` or `diagonally`",
            };
            self.refuse(span, message, help);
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
            if value == Directions::LEFT || value == Directions::RIGHT {
                if self.landmarks.as_ref().is_none_or(|landmarks| landmarks.outline().dimensions() != 1) {
                    self.require_flat("this direction", span);
                }
                continue;
            }
            if value == Directions::UP || value == Directions::DOWN {
                self.require_flat("this direction", span);
                continue;
            }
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
