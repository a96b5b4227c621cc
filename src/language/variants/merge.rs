//! Joins a file and the game that it is like.

use super::VariantSentence;
use super::replace::Cuts;
use super::without::drop_pieces;
use crate::language::Diagnostic;
use crate::language::ast::{File, Heading, Name, Statement, WrittenHeading};
use crate::language::checker::{Script, piece_names};
use crate::language::family::{Place, Sentence};
use crate::language::players::Cast;
use crate::language::setup::neutral_names;
use crate::language::source::Span;
use crate::rules::Color;

/// Each rule that replaces or drops some, with the words of those.
pub(super) type Replaced = Vec<(Span, Vec<String>)>;

/// Puts the rules of `base` that `file` neither replaces nor drops after its `like`, and takes out each `Without`.
/// The spans of both are in `text`.
pub(super) fn merge(
    file: &mut File,
    mut base: File,
    like: Span,
    text: &str,
    keeps_title: bool,
) -> (Replaced, Vec<Diagnostic>) {
    // A rule for all pieces is not for the neutral ones.
    let nobodys: Vec<Name> = neutral_names(&base).into_iter().chain(neutral_names(file)).cloned().collect();
    let (neutral, mut pieces): (Vec<_>, Vec<_>) = piece_names(&base).into_iter().partition(|it| nobodys.contains(it));
    base.statements.retain(|statement| {
        let facts = statement.sentence.facts();
        !facts.is_never_inherited || keeps_title && facts.place == Place::Title
    });
    if pieces.len() <= 1 {
        // Its one piece needs a name only if this file names any.
        if pieces.is_empty() && piece_names(file).iter().any(|name| !nobodys.contains(name)) {
            pieces.push(Name::new("Circle".to_owned(), like));
        }
        for statement in file.statements.iter_mut().chain(&mut base.statements) {
            if statement.sentence.facts().belongs_to_a_piece() && !statement.scope.all_pieces && !is_without(statement)
            {
                statement.scope.piece = statement.scope.piece.take().or(pieces.first().cloned());
            }
        }
    }
    let (mut cuts, mut problems) = Cuts::of(&file.statements);
    let colors =
        if cuts.tell_colors_apart() { colors(file, cuts.apply(&base.statements, &pieces, None)) } else { Vec::new() };
    let mut inherited = cuts.apply(&base.statements, &pieces, Some(&colors));
    problems.extend(cuts.refuse_idle(&base.statements));
    let replaced = cuts.replaced();
    pieces.extend(neutral);
    problems.extend(drop_pieces(&file.statements, &mut pieces, &mut inherited, text));

    // The game's pieces come first and keep its order and spelling, even one whose every rule is replaced.
    for heading in &mut base.headings {
        if let Heading::Pieces(names) = &mut heading.value {
            names.clear();
        }
    }
    base.headings.push(WrittenHeading {
        value: Heading::Pieces(pieces),
        span: Span::new(text.len(), text.len()),
        text: String::new(),
        adds: false,
    });
    file.statements.retain(|statement| !is_without(statement));
    file.statements.iter_mut().flat_map(|own| &mut own.headings).for_each(|index| *index += base.headings.len());
    file.headings.splice(..0, base.headings);
    let place = file.statements.partition_point(|statement| statement.span <= like);
    file.statements.splice(place..place, inherited);
    // What could not be dropped may be the cause of other errors.
    file.unread.extend(problems.iter().map(Diagnostic::span));
    (replaced, problems)
}

fn is_without(statement: &Statement) -> bool {
    use VariantSentence::{WithoutPieces, WithoutRule};
    matches!(statement.sentence, Sentence::Variants(WithoutPieces(_) | WithoutRule(_)))
}

/// The colors of the game that `file` makes with the `inherited` rules.
fn colors(file: &File, mut inherited: Vec<Statement>) -> Vec<Color> {
    inherited.extend(file.statements.iter().cloned());
    let joined = File { statements: inherited, ..File::default() };
    let mut script = Script::new(&joined, "");
    script.rules = joined.statements.iter().enumerate().collect();
    Cast::new(&script).colors
}
