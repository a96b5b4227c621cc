//! `Like GAME`: takes over the rules of a bundled game that this file does not replace.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use super::ast::{Capture, File, Heading, Name, Sentence, Spanned, Statement, Switch, WrittenHeading};
use super::checker::piece_names;
use super::code::Code;
use super::source::{excerpt, listed};
use super::{Diagnostic, Library, parser};
use crate::bundled;

/// How many games may be like one another in a chain. It also ends a ring.
const MAX_DEPTH: usize = 8;

/// A rule replaces those of its own kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Sentence(Discriminant<Sentence>),
    Switch(Switch),
    Capture(Discriminant<Capture>, bool),
    NextTo { required: bool },
    TurnLimit { without_capture: bool },
    Region(Name),
    Symbol,
    Outcome,
}

pub(super) fn kind(sentence: &Sentence) -> Kind {
    match sentence {
        Sentence::ShownAs(..) | Sentence::XAndO => Kind::Symbol,
        Sentence::Outcome(_) | Sentence::Ranking { .. } => Kind::Outcome,
        Sentence::Means(name, _) => Kind::Region(name.clone()),
        Sentence::PlacedNextTo(limit) => Kind::NextTo { required: limit.required },
        Sentence::TurnLimit { without_capture, .. } => Kind::TurnLimit { without_capture: *without_capture },
        Sentence::Captures(capture) => {
            Kind::Capture(discriminant(capture), matches!(capture, Capture::Jumping { chain: true, .. }))
        }
        Sentence::Switch(Switch::MovementOnly) => Kind::Switch(Switch::PlacementOnly),
        Sentence::Switch(switch) => Kind::Switch(*switch),
        _ => Kind::Sentence(discriminant(sentence)),
    }
}

/// Adds to `file`, which was parsed from `length` bytes, the rules that its `Like` stands for.
pub(super) fn inherit(file: &mut File, length: usize, library: &Library) -> Result<(), Diagnostic> {
    inherit_within(file, length, library, MAX_DEPTH)
}

fn inherit_within(file: &mut File, length: usize, library: &Library, depth: usize) -> Result<(), Diagnostic> {
    let found = file.statements.iter().enumerate().find_map(|(place, statement)| match &statement.sentence {
        Sentence::Like(game) => Some((place, statement.span, game)),
        _ => None,
    });
    let Some((place, like, game)) = found else { return Ok(()) };
    let name =
        game.value.trim_matches(['"', '“', '”', '\'', '‘', '’']).replace(['–', '—', '\u{2010}', '\u{2011}'], "-");
    let Some(text) = library.find(&name).filter(|_| depth > 0) else {
        let error = unknown_game(game, &name);
        file.unread.push(like);
        file.lacks_its_base = true;
        return Err(error);
    };
    // The game is read as if it followed this file, so that the spans of the two never meet.
    let padded = format!("{}\n{text}", " ".repeat(length));
    let mut base = parser::parse(&padded).0;
    inherit_within(&mut base, padded.len(), library, depth - 1)?;
    file.inheritance = Some((like, length));
    merge(file, base, place);
    Ok(())
}

fn unknown_game(game: &Spanned<String>, name: &str) -> Diagnostic {
    let error = Diagnostic::new(Code::UnknownGame, game.span, format!("no bundled game is called `{}`", excerpt(name)));
    let lower = name.to_lowercase();
    if let Some(end) = [" but ", " with ", " except ", " on "].iter().filter_map(|word| lower.find(word)).min()
        && let Some((known, _)) = bundled::find(&lower[..end])
    {
        return error
            .with_help(format!("write `Like {known}`, and each change as a rule of its own on the lines below"));
    }
    let nearest = bundled::nearest(name);
    let help = match nearest.is_empty() {
        true => "`redscience list` shows the games that a file can start from".to_owned(),
        false => format!("did you mean {}?", listed(nearest.iter().map(|name| format!("`{name}`")), "or")),
    };
    nearest.into_iter().fold(error.with_help(help), |error, name| error.with_fix(game.span, name, false))
}

/// Puts the rules of `base` that `file` does not replace after its `Like`, which is statement `place`.
fn merge(file: &mut File, mut base: File, place: usize) {
    let mut pieces = piece_names(&base);
    if pieces.len() <= 1 {
        // Its one piece needs a name only if this file names any.
        if pieces.is_empty() && !piece_names(file).is_empty() {
            pieces.push(Name::new("Circle".to_owned(), file.statements[place].span));
        }
        for statement in file.statements.iter_mut().chain(&mut base.statements) {
            if statement.sentence.is_about_a_piece() && !statement.scope.all_pieces {
                statement.scope.piece = statement.scope.piece.take().or(pieces.first().cloned());
            }
        }
    }
    let replaced: HashSet<_> =
        file.statements.iter().map(|own| (kind(&own.sentence), own.scope.piece.clone())).collect();
    let replaces = |test: fn(&Sentence) -> bool| file.statements.iter().any(|own| test(&own.sentence));
    let (new_board, chaos) = (
        replaces(|own| matches!(own, Sentence::PlayedOn(..))),
        replaces(|own| matches!(own, Sentence::VersusChaos(_))),
    );
    let mut inherited = Vec::new();
    for statement in base.statements {
        let is_replaced = |piece: Option<&Name>| replaced.contains(&(kind(&statement.sentence), piece.cloned()));
        match statement.sentence {
            Sentence::Like(_) | Sentence::Called(_) => {}
            Sentence::LinesRun(_) if new_board => {}
            Sentence::Players(_) if chaos => {}
            _ if is_replaced(None) || is_replaced(statement.scope.piece.as_ref()) => {}
            // A rule for all pieces stays in force for those that this file does not change.
            _ if statement.scope.piece.is_none() && pieces.iter().any(|piece| is_replaced(Some(piece))) => {
                inherited.extend(
                    pieces.iter().filter(|piece| !is_replaced(Some(piece))).map(|piece| for_piece(&statement, piece)),
                );
            }
            _ => inherited.push(statement),
        }
    }
    // The game's pieces come first and keep its spelling, even one whose every rule is replaced.
    let named = pieces.into_iter().map(|name| WrittenHeading {
        text: format!("{}:", name.text),
        span: name.span,
        value: Heading::Piece(name),
    });
    base.headings.extend(named);
    file.statements.iter_mut().flat_map(|own| &mut own.headings).for_each(|index| *index += base.headings.len());
    file.headings.splice(..0, base.headings);
    file.statements.splice(place + 1..place + 1, inherited);
}

fn for_piece(statement: &Statement, piece: &Name) -> Statement {
    let mut copy = statement.clone();
    (copy.scope.piece, copy.scope.all_pieces) = (Some(piece.clone()), false);
    copy
}
