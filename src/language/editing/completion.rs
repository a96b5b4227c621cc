//! Whole sentences for the words that have been typed so far.

use std::sync::LazyLock;

use super::{Gloss, gloss};
use crate::bundled_games;
use crate::language::effects::EFFECT_SAMPLES;
use crate::language::family::samples;
use crate::language::parser::is_sentence;
use crate::language::source::{self, Span};
use crate::language::words::{Kind, Words};

/// Each sentence of the language in the standard spelling, with a `Like` for each bundled game.
static SENTENCES: LazyLock<Vec<Gloss>> = LazyLock::new(|| {
    let likes = bundled_games().map(|name| format!("Like {name}"));
    let sentences = samples().filter(|sample| !sample.starts_with("Like ")).map(str::to_owned).chain(likes);
    sentences.filter_map(|sentence| Some(gloss(&sentence, 0)?.1)).collect()
});

/// Each effect, and what it means beside its rule's occasion.
static EFFECTS: LazyLock<Vec<Gloss>> = LazyLock::new(|| {
    let meaning = |effect: &str| Some(gloss(&format!("After moving, {effect}"), 0)?.1.meaning);
    EFFECT_SAMPLES
        .iter()
        .filter_map(|&words| Some(Gloss { words: words.to_owned(), meaning: meaning(words)? }))
        .collect()
});
/// The most words before an effect that is completed.
const MAX_OPENING: usize = 100;

/// The sentence or effect that is being typed at byte `at` of `text`, and what may replace it, the likeliest first.
pub(crate) fn completions(text: &str, at: usize) -> (Span, Vec<&'static Gloss>) {
    let line_start = source::lines(&text[..at]).last().map_or(0, |line| line.start);
    let words = Words::new(&text[line_start..at]);
    if words.lines[0].comment.is_some() {
        return (Span::new(at, at), Vec::new());
    }
    let separates =
        |&token: &usize| matches!(words.tokens[token].kind, Kind::Stop | Kind::Comma) || words.word(token) == ":";
    let joint = (0..words.tokens.len()).rfind(|token| separates(token) || matches!(words.word(*token), "and" | "then"));
    let opens_an_effect = |&joint: &usize| {
        let mut starts = (joint.saturating_sub(MAX_OPENING)..joint).filter(|&it| it == 0 || separates(&(it - 1)));
        starts.any(|start| is_sentence(&format!("{}go again ", words.spelled(start..joint + 1))))
    };
    let (separator, choices) = match joint.filter(opens_an_effect) {
        Some(joint) => (Some(joint), &EFFECTS),
        None => ((0..words.tokens.len()).rfind(separates), &SENTENCES),
    };
    let typed =
        words.text[separator.map_or(words.lines[0].content.start, |token| words.tokens[token].span.end)..].trim_start();

    let wanted = plain_words(typed);
    let mut found: Vec<&Gloss> = choices.iter().filter(|sentence| has_in_order(&sentence.words, &wanted)).collect();
    found.sort_by_key(|sentence| !sentence.words.to_lowercase().starts_with(&typed.to_lowercase()));
    (Span::new(at - typed.len(), at), found)
}

fn plain_words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Whether words of `sentence` begin with each of `starts` in turn.
fn has_in_order(sentence: &str, starts: &[String]) -> bool {
    let mut words = plain_words(sentence).into_iter();
    starts.iter().all(|start| words.any(|word| word.starts_with(start)))
}
