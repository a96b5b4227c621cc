//! A grid of small boards, and the rules that need one.

use super::BoardSentence;
use super::syntax::Sizes;
use crate::board::{BadSize, MAX_SMALL_BOARDS, Outline, Shape, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{Number, Statement};
use crate::language::checker::{Checker, Script, blame};
use crate::language::code::Code;
use crate::language::goals::RowWords;
use crate::language::kings::KingSentence;
use crate::language::source::Span;
use crate::rules::{Row, Rules};

const EXAMPLE: &str = "Played on 3x3 boards of hash (3,3)";

/// The outline of so many small boards, unless something other than its size is wrong with it.
pub(super) fn small_boards(
    script: &Script,
    shape: Shape,
    sizes: &Sizes,
    counts: &Sizes,
) -> Option<Result<Outline, BadSize>> {
    let is_plain = matches!(shape, Shape::Squares | Shape::Hash | Shape::Vertices);
    let (code, span, message) = match (&counts.value[..], &sizes.value[..]) {
        (&[1, 1], _) => (Code::BadBoard, counts.span, "it takes 2 small boards or more".to_owned()),
        (&[across, up], _) if across.saturating_mul(up) as usize > MAX_SMALL_BOARDS => {
            (Code::OverLimit, counts.span, format!("there are too many small boards: the limit is {MAX_SMALL_BOARDS}"))
        }
        (&[across, up], &[width, height]) if is_plain && width.min(height) > 1 => {
            return Some(Outline::of_small_boards(shape, [across, up], [width, height]));
        }
        ([_, _], _) => (Code::BadBoard, sizes.span, "a small board is a flat grid of at least 2 by 2 spots".to_owned()),
        _ => (Code::BadBoard, counts.span, "small boards lie side by side, so many across and so many up".to_owned()),
    };
    script.report(Diagnostic::new(code, span, message).with_help(format!("write it like `{EXAMPLE}`")));
    None
}

impl<'a> Checker<'a> {
    pub(super) fn claiming_row(self, words: &RowWords, statement: &Statement) -> Option<Row> {
        if words.same_shape {
            let error = blame(statement, Code::Unsupported, "only a row of one color can claim a board");
            self.script.report(error.with_help(format!("write `{}-in-a-row claims a board`", words.length.value)));
        }
        self.require_small_boards(statement.span)?;
        Some(self.geometry.row(words))
    }

    pub(super) fn can_pick_boards(self, statement: &Statement) -> bool {
        let Some((counts, sizes)) = self.require_small_boards(statement.span) else { return false };
        if counts != sizes {
            let [boards, spots] = [counts, sizes].map(|[across, up]| format!("{across}x{up}"));
            let message = format!("the {spots} spots of a small board do not match the {boards} boards");
            self.geometry.refuse(statement.span, message, &format!("lay both out alike, as in `{EXAMPLE}`"));
        }
        counts == sizes
    }

    /// How many small boards there are across and up, and the sizes of one. Without any, the words at `span` are refused.
    fn require_small_boards(self, span: Span) -> Option<([u32; 2], [u32; 2])> {
        let board = self.geometry.board()?;
        if board.cut().is_none() {
            self.geometry.refuse(span, "this board is not cut into small boards", &format!("write `{EXAMPLE}`"));
        }
        board.small_board_counts().zip(board.cut())
    }

    fn claims_rule(self) -> Option<&'a Statement> {
        self.script.find(|sentence| matches!(sentence, BoardSentence::ClaimsBoard(_)))
    }

    /// Refuses the words at `span`, which speak of claimed boards, if none can be claimed.
    pub fn require_claims(self, span: Span) {
        if self.require_small_boards(span).is_some() && self.claims_rule().is_none() {
            let error = Diagnostic::new(Code::WrongBoard, span, "no rule says what claims a board");
            self.script.report_if_all_read(error.with_help("add one, such as `3-in-a-row claims a board`"));
        }
    }

    /// The length of a row of claimed boards, if there is room for one.
    pub fn row_of_boards(self, length: Number, span: Span) -> Option<usize> {
        self.require_claims(span);
        let longest = self.geometry.board()?.small_board_counts()?.into_iter().max()?;
        if length.value > longest {
            let error =
                Diagnostic::new(Code::RowTooLong, length.span, format!("no {} boards lie in a row", length.value));
            self.script.report(error.with_help(format!("ask for {longest} or fewer, or add more boards")));
        }
        Some(length.value as usize)
    }

    pub(super) fn refuse_moves_between_boards(self) {
        let Some(rule) = self.claims_rule().or(self.script.stating(BoardSentence::PicksBoard)) else { return };
        self.script.refuse_beside(Some(rule), |facts| {
            facts.moves_pieces.then_some("where boards are claimed or picked, pieces stay where they are placed")
        });
        if let Some(royal) = self.script.stating(KingSentence::Royal) {
            self.script.refuse_pair(royal, rule, "a threat cannot be judged before it is known which boards are open");
        }
    }

    /// Refuses a start with a row that would claim a board.
    pub(super) fn refuse_early_claim(self, rules: &Rules) {
        let Some((row, rule)) = rules.claiming.row.zip(self.claims_rule()) else { return };
        let pieces = |color: usize| rules.pieces.iter().fold(SpotSet::EMPTY, |all, piece| all | piece.start[color]);
        let has_row = |color| rules.board.row(&pieces(color), row.length, row.exactly, row.directions).is_some();
        if (0..self.cast.colors.len()).any(has_row) {
            let error = blame(rule, Code::AlreadyOver, "this would claim a board before the first move");
            self.script.report(error.with_help("change where the pieces start, or lock that board"));
        }
    }
}
