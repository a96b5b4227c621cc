//! What the rest of the file says, where advice has to fit it.

use crate::board::{Shape, join_coordinates};
use crate::language::ast::{File, Name, Statement};
use crate::language::board::BoardSentence;
use crate::language::capturing::{Capture, CapturingSentence, Method};
use crate::language::family::Sentence;
use crate::language::goals::{Condition, GoalSentence};
use crate::language::moving::{DirectionList, Leg, MovingSentence, Way};
use crate::language::setup::SetupSentence;
use crate::language::source::{Span, capitalized, clean, listed};
use crate::rules::Color;

/// The rules that could be read, and the text that they stand in.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub file: &'a File,
    pub text: &'a str,
}

impl<'a> Context<'a> {
    fn board(&self) -> Option<(&'a Statement, Shape, &'a [u32])> {
        self.file.statements.iter().find_map(|statement| match &statement.sentence {
            Sentence::Board(BoardSentence::PlayedOn(shape, sizes)) => Some((statement, *shape, &sizes.value[..])),
            _ => None,
        })
    }

    pub fn board_sizes(&self) -> Option<&'a [u32]> {
        self.board().map(|(_, _, sizes)| sizes)
    }

    /// The rule that gives a grid, and the same board as stacks.
    pub fn board_as_stacks(&self) -> Option<(&'a Statement, String)> {
        let (statement, _, sizes) =
            self.board().filter(|(_, shape, sizes)| shape.is_grid() && (2..=6).contains(&sizes.len()))?;
        Some((statement, format!("Played on stacks ({})", join_coordinates(sizes))))
    }

    /// The first check that asks for a row in any direction.
    pub fn row_check(&self) -> Option<&'a Statement> {
        self.file.statements.iter().find(|statement| {
            matches!(&statement.sentence, Sentence::Goals(GoalSentence::Check(condition, _)) if matches!(condition.value, Condition::Row { only: None, .. }))
        })
    }

    /// Whether the file says anywhere that there are no diagonals.
    pub fn rules_out_diagonals(&self) -> bool {
        self.text.contains("No diagonal") || self.text.contains("no diagonal")
    }

    /// The first color that does not yet start anywhere.
    pub fn next_color(&self) -> String {
        let starts = |wanted: Color| {
            let mut sentences = self.file.statements.iter().map(|statement| &statement.sentence);
            sentences.any(|sentence| matches!(sentence, Sentence::Setup(SetupSentence::StartsOn { color, .. }) if color.value == wanted))
        };
        capitalized(Color::ALL.into_iter().find(|&color| !starts(color)).unwrap_or(Color::Black).name())
    }

    /// The rules that let each piece chain its jumps, in the directions in which it jumps or else moves.
    pub fn chain_jumps(&self) -> String {
        let jumps = self.file.statements.iter().filter_map(|statement| match &statement.sentence {
            Sentence::Capturing(CapturingSentence::Captures(Capture {
                method: Method::Jumping { directions, .. },
                ..
            })) => Some((&statement.scope.piece, directions)),
            _ => None,
        });
        let moves = self.file.statements.iter().filter_map(|statement| match &statement.sentence {
            Sentence::Moving(MovingSentence::Moves(ways, _)) => match &ways.first()?.value {
                Way::Straight(Leg::Measured(_, list)) => Some((&statement.scope.piece, list)),
                _ => None,
            },
            _ => None,
        });
        let mut pieces: Vec<(&Option<Name>, &DirectionList)> = Vec::new();
        for (piece, directions) in
            jumps.chain(moves).filter(|(_, directions)| (1..8).contains(&directions.len())).take(16)
        {
            if pieces.iter().all(|(known, _)| *known != piece) {
                pieces.push((piece, directions));
            }
        }
        let rule = |&(piece, directions): &(&Option<Name>, &DirectionList)| {
            let verb = piece.as_ref().map_or("Captures".to_owned(), |piece| format!("{} captures", piece.text));
            format!(
                "{verb} by chain-jumping {}",
                listed(directions.iter().map(|direction| self.words(direction.span)), "or")
            )
        };
        match pieces.is_empty() {
            true => "Captures by chain-jumping in any direction".to_owned(),
            false => pieces.iter().map(rule).collect::<Vec<_>>().join("; "),
        }
    }

    fn words(&self, span: Span) -> String {
        clean(&self.text[span.range()])
    }
}
