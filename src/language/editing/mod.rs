//! What an editor shows about a rule file while it is being written. None of it needs the file to be valid.

mod completion;
mod examples;
mod highlight;
mod meaning;
mod subject;

pub(crate) use completion::completions;
pub(crate) use examples::examples;
pub(crate) use highlight::{Role, highlights};
pub(crate) use subject::{Subject, subject};

use super::effects::counter_names;
use super::format::standard_sentences;
use super::parse;
use super::source::Span;

/// A sentence or a heading in the standard spelling, and what it means.
pub(crate) struct Gloss {
    pub words: String,
    pub meaning: String,
}

/// The sentence or heading at byte `at` of `text`, and its place.
pub(crate) fn gloss(text: &str, at: usize) -> Option<(Span, Gloss)> {
    let file = parse(text).0;
    if let Some(heading) = file.headings.iter().find(|heading| heading.span.range().contains(&at)) {
        let meaning = meaning::of_heading(&heading.value).to_owned();
        return Some((heading.span, Gloss { words: heading.text.clone(), meaning }));
    }
    let rule = file.rule_at(at)?;
    let words = standard_sentences(&rule[0], text, &counter_names(&file)).join("; ");
    Some((rule[0].span, Gloss { words, meaning: meaning::of_rule(rule) }))
}
