//! The names of the pieces, and which pieces a statement is about.

use std::collections::HashSet;

use super::{Checker, Script, blame};
use crate::board::Shape;
use crate::language::Diagnostic;
use crate::language::ast::{File, Heading, Name, Statement};
use crate::language::board::pieces_of_boxes;
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::setup::neutral_names;
use crate::language::shuffles::back_of;
use crate::language::source::{capitalized, excerpt, listed};
use crate::language::spelling::{nearest, singular};
use crate::language::variants::VariantSentence;
use crate::rules::MAX_PIECES;

/// The pieces that a file names: those that it lists, those of its headings, then those that only its sentences name.
pub(crate) fn piece_names(file: &File) -> Vec<Name> {
    let listed = file.statements.iter().flat_map(|statement| match &statement.sentence {
        Sentence::Variants(VariantSentence::Kinds(names)) => names.as_slice(),
        _ => &[],
    });
    let headed = file.headings.iter().flat_map(|heading| match &heading.value {
        Heading::Pieces(names) => names.as_slice(),
        _ => &[],
    });
    let subjects = file.statements.iter().filter_map(|statement| statement.scope.piece.as_ref());
    let created = file.statements.iter().flat_map(|statement| statement.sentence.facts().creates);
    let mut seen = HashSet::new();
    listed.chain(headed).chain(subjects).chain(created).filter(|&name| seen.insert(name)).cloned().collect()
}

/// The pieces of the game with the neutral ones last, and how many are not neutral, which at least one is.
pub(super) fn checked_names(script: &Script) -> (Vec<Name>, usize) {
    if let Some(names) = pieces_of_boxes(script) {
        return (names, 1);
    }
    let neutral = neutral_names(script.file);
    let (neutral, mut names): (Vec<_>, Vec<_>) =
        piece_names(script.file).into_iter().partition(|it| neutral.contains(&it));
    if names.is_empty() {
        let is_taken = neutral.iter().any(|name| name.text.eq_ignore_ascii_case("circle"));
        names.push(Name::unplaced(if is_taken { "Disc" } else { "Circle" }));
    }
    let owned = names.len().min(MAX_PIECES);
    names.extend(neutral);
    names.extend(back_of(script, &names));
    if let Some(name) = names.get(MAX_PIECES) {
        let error =
            Diagnostic::new(Code::OverLimit, name.span, format!("a game has at most {MAX_PIECES} kinds of piece"));
        script.report(error.with_help("leave some out"));
        names.truncate(MAX_PIECES);
    }
    (names, owned)
}

impl Checker<'_> {
    /// The indices of the pieces to which a statement applies. A neutral one has only the rules that name it.
    pub fn concerned(self, statement: &Statement) -> std::ops::Range<usize> {
        match &statement.scope.piece {
            Some(name) => self.names.iter().position(|known| known == name).map_or(0..0, |index| index..index + 1),
            None => 0..self.owned,
        }
    }

    /// The index of a piece that a sentence refers to.
    pub fn piece(self, name: &Name) -> Option<usize> {
        let index = self.names.iter().position(|known| known == name);
        if index.is_none() {
            self.script.report_undefined(name, || self.undefined_piece(name));
        }
        index
    }

    /// In a game without pieces, a name can only have been meant for a counter or for the captures.
    fn undefined_measure(self, name: &Name) -> Diagnostic {
        let error = Diagnostic::new(Code::UndefinedName, name.span, format!("this game counts no `{}`", name.text));
        let counters = self.counters.all();
        let guess = nearest(&name.text, counters.iter().map(|counter| counter.plural.as_str()));
        match (guess, self.geometry.shape()) {
            (Some(guess), _) => error.with_help(format!("did you mean `{guess}`?")).with_fix(name.span, guess, false),
            (None, Some(Shape::Nothing)) => error.with_help(if self.deck.is_some() {
                "write `cards`, `card value`, `tricks`, or a counter that a rule gains"
            } else {
                "name a counter that a rule gains, or add a board for pieces"
            }),
            (None, _) => error
                .with_help("the seeds that a player has won are their `captures`")
                .with_fix(name.span, "captures", false),
        }
    }

    fn undefined_piece(self, name: &Name) -> Diagnostic {
        if self.geometry.shape().is_some_and(|shape| !shape.holds_pieces()) {
            return self.undefined_measure(name);
        }
        let error = Diagnostic::new(Code::UndefinedName, name.span, format!("no piece is called `{}`", name.text));
        let known = || self.names.iter().map(|name| name.text.as_str());
        if let Some(guess) = nearest(&name.text, known()) {
            return error.with_help(format!("did you mean `{guess}`?")).with_fix(name.span, guess, false);
        }
        let instead = |word: &str, why: &str| {
            error.clone().with_help(format!("write `{word}`: {why}")).with_fix(name.span, word, false)
        };
        match singular(&name.text).as_str() {
            "move" => instead("legal move", "`First with no legal move` is for a player who is stuck"),
            "box" => error.with_help("it takes a board of them, such as `Played on boxes (3,3)`"),
            "board" => error.with_help("it takes small boards, as in `Played on 3x3 boards of hash (3,3)`"),
            "territory" | "ground" | "space" | "land" => {
                error.with_help("nothing counts that: a measure is `pieces`, `captures`, `area`, a row or a counter")
            }
            "score" => instead("points", "they are gained by a rule such as `After capturing, score 1 point`"),
            _ => {
                let (known, new) = (
                    listed(known().map(|name| format!("`{name}`")).chain(["`pieces`".to_owned()]), "or"),
                    capitalized(&singular(&name.text)),
                );
                error.with_help(format!(
                    "write {known}, or give this piece a heading and a rule, as in `{new}: Moves adjacent`"
                ))
            }
        }
    }

    /// The piece of a statement that cannot apply to several.
    pub fn only_piece(self, statement: &Statement) -> Option<usize> {
        let mut pieces = self.concerned(statement);
        if pieces.len() > 1 {
            let (first, second) = (&self.names[0], &self.names[1]);
            self.script.report_if_all_read(
                blame(
                    statement,
                    Code::NeedsHeading,
                    "there are several kinds of piece, and this does not say which it means",
                )
                .with_label(second.span, "a second kind of piece")
                .with_help(format!(
                    "put it under a heading, as in `{}: {}`",
                    first.text,
                    excerpt(&statement.text)
                )),
            );
            return None;
        }
        pieces.next()
    }

    pub(super) fn warn_of_every_piece(self) {
        for statement in
            self.script.statements().filter(|rule| self.concerned(rule).len() > 1 && !rule.scope.all_pieces)
        {
            if statement.sentence.facts().wants_a_heading {
                let (text, first) = (excerpt(&statement.text), &self.names[0].text);
                let warning = blame(
                    statement,
                    Code::EveryPiece,
                    "this stands under no heading, so it applies to every kind of piece",
                );
                self.script
                    .report(warning.with_help(format!("write `{first}: {text}` for one, or `All pieces: {text}`")));
            }
        }
    }
}
