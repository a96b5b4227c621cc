//! Builds headings, and hands each sentence to its family.

use super::{Built, Node, Rule};
use crate::language::ast::{Heading, Name, Scope};
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::source::capitalized;
use crate::language::spelling;
use crate::rules::MAX_PHASES;

pub(super) fn heading(node: &Node) -> Built<Heading> {
    let name = node.child(0);
    Ok(match name.rule() {
        Rule::phase => match name.count()?.value {
            number if number as usize <= MAX_PHASES => Heading::Phase(number),
            _ => {
                let error = name.error(Code::OverLimit, format!("a game has at most {MAX_PHASES} phases"));
                return Err(error.with_help("number the phases from 1, without gaps"));
            }
        },
        Rule::all_pieces => Heading::AllPieces,
        Rule::label => Heading::Label,
        Rule::color => Heading::Color(name.color().value),
        _ => Heading::Piece(name.name()?),
    })
}

/// A sentence, and the scope that its subject gives it.
pub(super) fn statement(node: &Node) -> Built<(Scope, Sentence)> {
    let has_subject = node.rule() == Rule::with_subject;
    // A subject stands before the family's rule, or else within its sentence.
    let holder = if has_subject { node.clone() } else { node.child(0) };
    let mut scope =
        Scope { color: holder.find(Rule::color_subject).map(|subject| subject.color()), ..Scope::default() };
    if let Some(subject) = holder.find(Rule::subject) {
        let name = subject.name()?;
        scope.piece = Some(Name::new(capitalized(&spelling::singular(&name.text)), name.span));
    }
    scope.all_pieces = has_subject && scope.piece.is_none();
    let family = if has_subject { node.child(usize::from(scope.piece.is_some())) } else { node.clone() };
    Ok((scope, Sentence::read(&family)?))
}
