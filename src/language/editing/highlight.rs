//! The role of each word, for coloring. Words that are no rule have none, so a mistake stands out.

use std::collections::HashSet;

use crate::language::ast::{Heading, Name};
use crate::language::checker::piece_names;
use crate::language::source::Span;
use crate::language::words::{Kind, Words};
use crate::language::{parse, read};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Comment,
    Keyword,
    Number,
    Text,
    Color,
    Piece,
    Region,
    Heading,
}

/// Stretches of `text` in order. None overlaps another or runs past the end of a line.
pub(crate) fn highlights(text: &str) -> Vec<(Span, Role)> {
    let (file, words) = (read(text).0, Words::new(text));
    let pieces: HashSet<Name> = piece_names(&file).into_iter().collect();
    let regions: HashSet<&Name> = file.region_names().collect();
    let role_of = |token: usize| {
        let (word, name) = (words.word(token), Name::unplaced(words.written(token)));
        match words.tokens[token].kind {
            Kind::Quoted => Some(Role::Text),
            Kind::Number | Kind::Lettered => Some(Role::Number),
            Kind::Word if pieces.contains(&name) => Some(Role::Piece),
            Kind::Word if regions.contains(&name) => Some(Role::Region),
            Kind::Word if Color::ALL.iter().any(|color| color.name() == word) => Some(Role::Color),
            Kind::Word if word.starts_with(|letter: char| letter.is_ascii_digit()) => Some(Role::Number),
            Kind::Word => Some(Role::Keyword),
            _ => None,
        }
    };

    let file = parse(text).0;
    let mut found: Vec<(Span, Role)> = file.comments.iter().map(|&comment| (comment, Role::Comment)).collect();
    found.extend(file.title.iter().map(|title| (title.span, Role::Text)));
    let headings = file.headings.iter().map(|heading| {
        (heading.span, (!matches!(heading.value, Heading::Pieces(_) | Heading::Color(_))).then_some(Role::Heading))
    });
    for (span, shared_role) in headings.chain(file.written_rules().map(|rule| (rule[0].span, None))) {
        let first = words.tokens.partition_point(|token| token.span.start < span.start);
        for (index, token) in words.tokens.iter().enumerate().skip(first).take_while(|(_, it)| it.span.end <= span.end)
        {
            let article = text[token.lead..token.span.start].trim_end();
            found.extend(
                (!article.is_empty()).then(|| (Span::new(token.lead, token.lead + article.len()), Role::Keyword)),
            );
            found.extend(shared_role.or_else(|| role_of(index)).map(|role| (token.span, role)));
        }
    }
    found.sort_by_key(|&(span, _)| span);
    found.dedup_by_key(|&mut (span, _)| span);
    found
}
