//! `Like GAME`: takes over the rules of a bundled game that this file does not replace.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use super::VariantSentence;
use crate::bundled;
use crate::language::ast::{File, Heading, Name, Spanned, Statement, WrittenHeading};
use crate::language::checker::piece_names;
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::source::{excerpt, listed};
use crate::language::{Diagnostic, Library, parser};

/// How many games may be like one another in a chain. It also ends a ring.
const MAX_DEPTH: usize = 8;

/// A rule replaces those of its own kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    family: Discriminant<Sentence>,
    name: &'static str,
    defines: Option<Name>,
}

pub(crate) fn kind(sentence: &Sentence) -> Kind {
    let facts = sentence.facts();
    Kind { family: discriminant(sentence), name: facts.kind, defines: facts.defines.cloned() }
}

/// The kinds of rule that a sentence replaces.
fn replaced_by(sentence: &Sentence) -> impl Iterator<Item = Kind> {
    let own = kind(sentence);
    let other = sentence.facts().also_replaces.map(|name| Kind { name, ..own.clone() });
    other.into_iter().chain([own])
}

/// Adds to `file`, which was parsed from `length` bytes, the rules that its `Like` stands for.
pub(crate) fn inherit(file: &mut File, length: usize, library: &Library) -> Result<(), Diagnostic> {
    inherit_within(file, length, library, MAX_DEPTH)
}

fn inherit_within(file: &mut File, length: usize, library: &Library, depth: usize) -> Result<(), Diagnostic> {
    let found = file.statements.iter().enumerate().find_map(|(place, statement)| match &statement.sentence {
        Sentence::Variants(VariantSentence::Like(game)) => Some((place, statement.span, game)),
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
            if statement.sentence.facts().fits_a_piece && !statement.scope.all_pieces {
                statement.scope.piece = statement.scope.piece.take().or(pieces.first().cloned());
            }
        }
    }
    let replaced: HashSet<_> = file
        .statements
        .iter()
        .filter(|own| !own.adds)
        .flat_map(|own| replaced_by(&own.sentence).map(|kind| (kind, own.scope.piece.clone())))
        .collect();
    let mut inherited = Vec::new();
    for statement in base.statements {
        let kind = kind(&statement.sentence);
        let is_replaced = |piece: Option<&Name>| replaced.contains(&(kind.clone(), piece.cloned()));
        if statement.sentence.facts().is_never_inherited
            || is_replaced(None)
            || is_replaced(statement.scope.piece.as_ref())
        {
            continue;
        }
        // A rule for all pieces stays in force for those that this file does not change.
        if statement.scope.piece.is_none() && pieces.iter().any(|piece| is_replaced(Some(piece))) {
            inherited.extend(
                pieces.iter().filter(|piece| !is_replaced(Some(piece))).map(|piece| statement.for_piece(piece)),
            );
        } else {
            inherited.push(statement);
        }
    }
    // The game's pieces come first and keep its spelling, even one whose every rule is replaced.
    let named = pieces.into_iter().map(|name| WrittenHeading {
        text: format!("{}:", name.text),
        span: name.span,
        value: Heading::Pieces(vec![name]),
        adds: false,
    });
    base.headings.extend(named);
    file.statements.iter_mut().flat_map(|own| &mut own.headings).for_each(|index| *index += base.headings.len());
    file.headings.splice(..0, base.headings);
    file.statements.splice(place + 1..place + 1, inherited);
}
