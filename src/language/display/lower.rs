//! Sets the title, the symbols and the style.

use std::collections::HashMap;

use super::DisplaySentence;
use crate::board::{Board, Shape};
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::rules::{Color, Rules};

/// For a piece, or for all, and a color: its symbol and the statement that gives it.
type Glyphs<'a> = HashMap<(Option<usize>, usize), (&'a Statement, char)>;

impl Lower for DisplaySentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let mut glyphs = Glyphs::new();
        for (statement, sentence) in checker.script.all() {
            match sentence {
                Self::Called(title) => rules.title = Some(title.clone()),
                Self::ShownAs(color, glyph) => checker.show(statement, color.value, *glyph, &mut glyphs),
                Self::NeutralShownAs(glyph) if checker.concerned(statement).all(|it| checker.is_neutral(it)) => {
                    checker.show(statement, Color::Neutral, *glyph, &mut glyphs);
                }
                Self::NeutralShownAs(glyph) => {
                    let error = blame(statement, Code::NeedsHeading, "this does not say which color is shown so");
                    checker.script.report(error.with_help(format!("write `Black is shown as \"{glyph}\"`")));
                }
                Self::XAndO(_) => {
                    checker.show(statement, Color::Black, 'X', &mut glyphs);
                    checker.show(statement, Color::White, 'O', &mut glyphs);
                }
                Self::Classroom => rules.classroom = true,
            }
        }
        for (index, piece) in rules.pieces.iter_mut().enumerate() {
            for (color, glyph) in piece.glyphs.iter_mut().enumerate() {
                let given = [Some(index), None].into_iter().find_map(|piece| glyphs.get(&(piece, color)));
                *glyph = given
                    .filter(|_| checker.is_neutral(index) == (color == checker.cast.colors.len()))
                    .map(|&(_, glyph)| glyph);
            }
        }
    }

    fn refuse_combinations(checker: Checker, _: &Rules) {
        checker.refuse_classroom();
    }
}

impl<'a> Checker<'a> {
    fn show(self, statement: &'a Statement, color: Color, glyph: char, glyphs: &mut Glyphs<'a>) {
        let piece = statement.scope.piece.as_ref().map(|_| self.concerned(statement).start);
        let neutral = (color == Color::Neutral).then_some(self.cast.colors.len());
        let Some(index) = neutral.or(self.cast.index(color)) else { return };
        let &mut (earlier, other) = glyphs.entry((piece, index)).or_insert((statement, glyph));
        if other != glyph {
            self.script.report(contradiction(earlier, statement, format!("{} is shown in two ways", color.name())));
        }
    }

    fn refuse_classroom(self) {
        let Some(classroom) = self.script.stating(DisplaySentence::Classroom) else { return };
        let fits = |board: &Board| {
            matches!(board.shape(), Shape::Squares | Shape::Hash | Shape::Vertices)
                && board.cut().is_none()
                && matches!(board.sizes(), [..=10, ..=10])
        };
        let needs_more = |statement: &&Statement| {
            let facts = statement.sentence.facts();
            facts.moves_pieces || facts.asks_a_choice
        };
        if !self.geometry.board().is_none_or(fits) {
            let help = "use a grid of two dimensions, up to (10,10), or delete this rule";
            self.geometry.refuse(classroom.span, "classroom style names a spot by two digits", help);
        } else if self.cast.players != 2 {
            let error = blame(classroom, Code::WrongPlayers, "classroom style is for two players");
            let error = error.with_label(self.cast.players_rule.unwrap_or(classroom.span), "the players");
            self.script.report(error.with_help("delete this rule, or write `2-Player`"));
        } else if let Some(other) = self.script.statements().find(needs_more) {
            self.script.refuse_pair(classroom, other, "in classroom style players only place pieces");
        }
    }
}
