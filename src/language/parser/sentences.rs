//! Builds headings, and hands each sentence to its family.

use super::{Built, Node, Rule};
use crate::language::ast::{Heading, Name, Scope, Statement, WrittenHeading};
use crate::language::code::Code;
use crate::language::family::Sentence;
use crate::language::source::{capitalized, excerpt};
use crate::language::spelling;
use crate::rules::{Color, MAX_PHASES, MAX_PIECES};

pub(super) fn heading(node: &Node) -> Built<WrittenHeading> {
    let adds = node.has(Rule::also);
    let name = node.child(usize::from(adds));
    let value = match name.rule() {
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
        _ => Heading::Pieces(names(node, Rule::name)?),
    };
    let text = excerpt(node.text().split_once(' ').filter(|_| adds).map_or(&node.text(), |(_, rest)| rest));
    Ok(WrittenHeading { value, span: node.span(), text, adds })
}

/// The pieces that a heading or a subject lists.
fn names(list: &Node, rule: Rule) -> Built<Vec<Name>> {
    let mut names = Vec::new();
    for node in list.all(rule) {
        let name = node.name()?;
        if Color::ALL.iter().any(|color| color.name() == node.spelled()) {
            let error = node.error(Code::BadHeading, "a color cannot stand in a list of pieces");
            return Err(error.with_help("give each color a heading of its own, as in `Black: Pawn: Moves adjacent`"));
        } else if names.contains(&name) {
            let error = node.error(Code::BadHeading, format!("`{}` is in this list twice", name.text));
            return Err(error.with_help("name each piece once"));
        } else if names.len() == MAX_PIECES {
            let error = node.error(Code::OverLimit, format!("a game has at most {MAX_PIECES} kinds of piece"));
            return Err(error.with_help("leave some out"));
        }
        names.push(name);
    }
    Ok(names)
}

/// A rule under no heading, and the pieces that are its subject.
pub(super) fn statement(whole: &Node) -> Built<(Statement, Vec<Name>)> {
    let adds = whole.rule() == Rule::also_sentence;
    let node = if adds { whole.child(1) } else { whole.clone() };
    let has_subject = node.rule() == Rule::with_subject;
    // A subject stands before the family's rule, or else within its sentence.
    let holder = if has_subject { node.clone() } else { node.child(0) };
    let singular = |name: Name| Name::new(capitalized(&spelling::singular(&name.text)), name.span);
    let subjects: Vec<Name> = names(&holder, Rule::subject)?.into_iter().map(singular).collect();
    let color = holder.find(Rule::color_subject).map(|subject| subject.color());
    let scope = Scope { color, all_pieces: has_subject && subjects.is_empty(), ..Scope::default() };
    let family = node.children().last().filter(|_| has_subject).unwrap_or_else(|| node.clone());
    let sentence = Sentence::read(&family)?;
    Ok((Statement { span: whole.span(), text: node.text(), adds, headings: Vec::new(), scope, sentence }, subjects))
}
