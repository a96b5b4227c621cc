//! All that the reader asks of the standard language.

use std::ops::Range;

use crate::bundled;
use crate::language::format::standard_sentences;
use crate::language::{Library, checker, expand_with, parse, read};

/// One standard rule of a text.
#[derive(Clone, Debug)]
pub(crate) struct Stated {
    /// Its words, without headings.
    pub words: Range<usize>,
    pub phase: Option<u32>,
    pub color: Option<&'static str>,
    pub piece: Option<String>,
    /// Whether it says `Also`.
    pub adds: bool,
    /// Whether it can stand under a piece's heading.
    pub fits_a_piece: bool,
    /// In the standard spelling.
    pub text: String,
}

/// The standard rules of `text`, and whether it has nothing else.
pub(crate) fn rules_in(text: &str) -> (Vec<Stated>, bool) {
    let (file, problems) = parse(text);
    let mut rules = Vec::new();
    for statement in &file.statements {
        rules.extend(standard_sentences(statement, text, &[]).into_iter().map(|text| Stated {
            words: statement.span.range(),
            phase: statement.scope.phase.map(|phase| phase.value),
            color: statement.scope.color.map(|color| color.value.name()),
            piece: statement.scope.piece.as_ref().map(|piece| piece.text.clone()),
            adds: statement.adds,
            fits_a_piece: statement.sentence.facts().fits_a_piece,
            text,
        }));
    }
    (rules, !problems.iter().any(|problem| problem.is_error()))
}

/// Every name that a bundled game answers to, with its proper name.
pub(crate) fn game_names() -> Vec<(&'static str, &'static str)> {
    bundled::names().collect()
}

/// The rules of a bundled game, with its `Like` written out.
pub(crate) fn rules_of_game(name: &str) -> Vec<Stated> {
    bundled::find(name).map_or_else(Vec::new, |(_, text)| rules_in(&expand_with(text, &Library::BUNDLED)).0)
}

/// The columns and rows of the spots of `region` on a board, as the player at the bottom sees it.
pub(crate) fn spots_of(board: &str, region: &str) -> Option<Vec<(u32, u32)>> {
    let text = format!("{board}\nBlack starts on {region}\nUnlimited black and white start in reserve\n");
    let rules = checker::check(&read(&text).0, &text).0?;
    let flat = |at: &[u32]| (at.first().copied().unwrap_or(1), at.get(1).copied().unwrap_or(1));
    Some(rules.pieces.first()?.start.first()?.iter().map(|spot| flat(rules.board.coordinates(spot))).collect())
}
