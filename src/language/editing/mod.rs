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

use super::drafts::reading_of;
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
    if let Some(read) = (!file.unread.is_empty()).then(|| gloss_in_draft(text, at)).flatten() {
        return Some(read);
    }
    if let Some(heading) = file.heading_at(at) {
        let meaning = meaning::of_heading(&heading.value).to_owned();
        return Some((heading.span, Gloss { words: heading.text.clone(), meaning }));
    }
    let rule = file.rule_at(at)?;
    let words = standard_sentences(&rule[0], text, &counter_names(&file)).join("; ");
    Some((rule[0].span, Gloss { words, meaning: meaning::of_rule(rule) }))
}

/// What the sentence of a draft is read as, and what that means.
fn gloss_in_draft(text: &str, at: usize) -> Option<(Span, Gloss)> {
    let draft = reading_of(text)?;
    let (span, rules) = draft.rules_from(at)?;
    let rules: Vec<&str> = rules.into_iter().filter(|rule| !rule.is_empty() && !rule.ends_with(':')).collect();
    let (words, file) = (rules.join("; "), parse(&rules.join("\n")).0);
    let meanings: Vec<String> = file.written_rules().map(meaning::of_rule).collect();
    let meaning = format!("Read as `{words}`. {}", meanings.join(" "));
    (!rules.is_empty()).then_some((span, Gloss { words, meaning }))
}
