//! The sample sentences that look like some words.

use std::sync::LazyLock;

use super::plain_words;
use super::weight::{self, is_negation};
use crate::language::family::samples;

/// Each example, and its words in their standard spelling.
static EXAMPLES: LazyLock<Vec<(&str, Vec<String>)>> =
    LazyLock::new(|| samples().map(|example| (example, plain_words(example))).collect());

/// The one or two examples that share the most with `text`, where rare words count for more. One with a negation, or
/// without a limit, a direction or a region of the text, would mislead.
pub(super) fn nearest(text: &str) -> Vec<&'static str> {
    let is_telling = |word: &&String| word.len() > 2 && *word != "and";
    let wanted = plain_words(text);
    let weight =
        |word: &String| 1.0 / (EXAMPLES.iter().filter(|(_, words)| words.contains(word)).count() as f64).sqrt();
    let negates = |words: &[String]| words.iter().any(|word| is_negation(word));
    let score = |words: &[String]| {
        let is_left_out = |word: &String| weight::is_qualifier(word) && !words.contains(word);
        let in_common = words.iter().filter(|word| !weight::is_filler(word) && wanted.contains(word)).count();
        if wanted.iter().any(is_left_out)
            || negates(words)
            || negates(&wanted)
            || in_common < 2 && words.first() != wanted.first()
        {
            return 0.0;
        }
        let shared: f64 = words.iter().filter(is_telling).filter(|word| wanted.contains(word)).map(weight).sum();
        if shared == 0.0 {
            return 0.0;
        }
        let same_start = if words.first() == wanted.first() { 0.5 } else { 0.0 };
        (shared + same_start) * shared / words.iter().filter(is_telling).map(weight).sum::<f64>()
    };
    let mut scored: Vec<(f64, &str)> = EXAMPLES.iter().map(|(example, words)| (score(words), *example)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = scored[0].0;
    scored
        .into_iter()
        .take(2)
        .filter(|&(score, _)| score > 0.12 && score > 0.6 * best)
        .map(|(_, example)| example)
        .collect()
}
