//! Tells a title from a first rule with a mistake. What it takes for a title, it must go on taking for one.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::context::Context;
use super::patterns::Phrase;
use super::{repair, table};
use crate::bundled;
use crate::language::parser::first_edition;
use crate::language::spelling::KEYWORDS;
use crate::language::words::{Kind, Words};

static RULE_LIKE: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    include_str!("titles.txt").lines().filter(|line| !line.starts_with('#')).map(table::compile).collect()
});

fn points_at_a_rule(text: &str) -> bool {
    let plain = Phrase::new(text).plain;
    RULE_LIKE.iter().any(|pattern| pattern.is_match(&plain))
}

/// Whether a first line is a rule with a mistake, rather than a title.
pub(in crate::language) fn resembles_a_rule(words: &Words, tokens: Range<usize>) -> bool {
    resembles(words, tokens, |word| KEYWORDS.contains(word), |_| true)
}

/// Whether it was one to the first edition of the language too.
pub(in crate::language) fn resembled_a_rule(words: &Words, tokens: Range<usize>) -> bool {
    resembles(words, tokens, first_edition::knows, first_edition::reads)
}

/// The edition `knows` some of today's words, and `has` some of today's rules.
fn resembles(words: &Words, tokens: Range<usize>, knows: fn(&str) -> bool, has: fn(&str) -> bool) -> bool {
    let text = words.quote(tokens.clone());
    let is_known = |&token: &usize| words.tokens[token].kind != Kind::Word || knows(words.word(token));
    let has_a_later_word = tokens.clone().map(|it| words.word(it)).any(|word| KEYWORDS.contains(word) && !knows(word));
    let is_mostly_known = tokens.len() >= 4 && 4 * tokens.clone().filter(is_known).count() >= 3 * tokens.len();
    let in_title_case = text
        .rsplit([' ', '-'])
        .find(|word| word.starts_with(char::is_alphabetic))
        .is_some_and(|last| last.starts_with(char::is_uppercase));
    let names_a_game = || text.split_once(' ').is_some_and(|(_, name)| bundled::find(name).is_some());
    words.word(tokens.start) == "played"
        || repair::respell(&text)
            .filter(|repair| has(&repair.text))
            .is_some_and(|repair| repair.is_certain || !in_title_case || names_a_game())
        || tokens.len() > 1 && repair::reworded_anyhow(&text, &Context::default()).is_some_and(|rule| has(&rule))
        || !in_title_case && (is_mostly_known || tokens.len() >= 3 && !has_a_later_word && points_at_a_rule(&text))
}
