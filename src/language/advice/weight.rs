//! Which words matter, and whether a suggestion accounts for them. A word matters unless it is known not to.

use std::ops::Range;

use super::context::Context;
use super::patterns::Phrase;
use super::table::{COVERS, Entry, PIECE_WORDS, SPOT_WORDS};
use crate::language::spelling::{KEYWORDS, singular, stem};
use crate::language::words::Kind;
use crate::rules::Color;

/// Words that only hold a sentence together.
const FILLER: &str = "is be been being has get do does it its itself they them their you your he she his we player \
    person people whoever who which that this there anyone someone can may will shall allowed possible able to of in \
    on at by with into onto as for and then if when whenever game rule play played playing use used using make made \
    board grid each any also too please option";
const NEGATIONS: &str = "no not never cannot nobody none nothing neither nor without non forbidden illegal banned \
    prohibited disabled disallowed off";
/// Limits, exceptions, owners, directions and regions.
const QUALIFIERS: &str = "only except unless until but before after all every both either exactly least most fewer \
    fewest more less than must optional once twice again first last second third own friendly enemy opponent \
    opponent's forward backward back sideways diagonal diagonally orthogonal orthogonally horizontal horizontally \
    vertical vertically up down left right top bottom center middle corner edge home far column dark light half";
/// The numbers that have no standard spelling in digits.
const NUMBERS: &str = "zero thirty forty fifty sixty seventy eighty ninety hundred thousand dozen";

const BETWEEN_WORDS: [char; 4] = [' ', '(', '|', ')'];

fn is_among(list: &str, word: &str) -> bool {
    // A singular begins as its plural does, so only the words with the same first letter need a closer look.
    let Some(first) = word.chars().next() else { return false };
    list.match_indices(first)
        .filter(|&(at, _)| at == 0 || list[..at].ends_with(BETWEEN_WORDS))
        .filter_map(|(at, _)| list[at..].split(BETWEEN_WORDS).next())
        .any(|listed| listed == word || listed.ends_with('s') && singular(listed) == word)
}

pub(super) fn is_filler(word: &str) -> bool {
    is_among(FILLER, word) || is_a_piece(word) || is_among(SPOT_WORDS, word) || matches!(word, "," | "(" | ")" | ":")
}

pub(super) fn is_a_piece(word: &str) -> bool {
    is_among(PIECE_WORDS, word)
}

pub(super) fn is_negation(word: &str) -> bool {
    is_among(NEGATIONS, word) || word.ends_with("n't")
}

pub(super) fn is_qualifier(word: &str) -> bool {
    is_among(QUALIFIERS, word)
}

/// Whether a rule means something else without this word, whatever the rule.
pub(super) fn is_weighty(word: &str) -> bool {
    is_negation(word) || is_qualifier(word) || is_among(NUMBERS, word) || other_value(word).is_some()
}

/// Another word that a pattern would take in place of a number, a spot, a color, a direction or a verdict.
fn other_value(word: &str) -> Option<&'static str> {
    let either = |one: &'static str, other: &'static str| Some(if word == one { other } else { one });
    match word {
        "win" | "lose" | "draw" => either("lose", "win"),
        "forward" | "backward" | "sideways" => either("forward", "backward"),
        "diagonally" | "orthogonally" => either("diagonally", "orthogonally"),
        _ if Color::ALL.iter().any(|color| color.name() == word) => either("pink", "gray"),
        _ if word.starts_with(|mark: char| mark.is_ascii_digit()) => either("97", "98"),
        _ if word.ends_with(|mark: char| mark.is_ascii_digit()) => either("z97", "z98"),
        _ => None,
    }
}

/// What a row makes of some words: the tokens that it matches, and `answer` filled in.
fn outcome(entry: &Entry, answer: &str, phrase: &Phrase, context: &Context) -> Option<(Range<usize>, String)> {
    phrase.find(entry).map(|found| (found.tokens(), phrase.fill(answer, &found, context)))
}

/// Whether a row would answer otherwise if this token were another word.
pub(super) fn heeds(entry: &Entry, answer: &str, phrase: &Phrase, token: usize, context: &Context) -> bool {
    let changed = phrase.with_word(token, other_value(phrase.word(token)).unwrap_or("zzz"));
    outcome(entry, answer, &Phrase::new(&changed), context) != outcome(entry, answer, phrase, context)
}

/// One of `tokens` that a row's `answer` does not account for, and a weighty one if there is any.
pub(super) fn left_out_by_row(
    entry: &Entry,
    answer: &str,
    phrase: &Phrase,
    tokens: Range<usize>,
    context: &Context,
) -> Option<usize> {
    let (_, suggestion) = outcome(entry, answer, phrase, context)?;
    let suggestion = Phrase::new(&suggestion);
    let is_said = |word: &str| {
        let covers = |&(key, covered): &(&str, &str)| suggestion.has(&singular(key)) && is_among(covered, word);
        suggestion.has(word) || COVERS.iter().any(covers)
    };
    let is_accounted_for = |token: usize| {
        let word = phrase.word(token);
        let is_light = phrase.words.tokens[token].kind == Kind::Mark && word != "-"
            || is_filler(word)
            || word == "1" && phrase.words.word(token + 1) == "of"
            || context.is_the_only_piece(word);
        // The "no" of a suggestion need not be the author's.
        is_light
            || !is_negation(word) && is_said(word)
            || !is_weighty(word) && entry.knows(word)
            || heeds(entry, answer, phrase, token, context)
    };
    tokens.filter(|&token| !is_accounted_for(token)).min_by_key(|&token| !is_weighty(phrase.word(token)))
}

/// A word of `text` that `suggestion` mistreats, however it came about: it drops a name that the file defines, or takes
/// a word such as `nobody` for a name.
pub(super) fn mistreated(text: &str, suggestion: &str, context: &Context) -> Option<String> {
    let (phrase, suggested) = (Phrase::new(text), Phrase::new(suggestion));
    let is_kept = |word: &str| suggested.tokens().any(|token| stem(suggested.word(token)) == stem(word));
    let is_free_text = suggested.tokens().is_empty() || suggested.has("\"");
    let is_mistreated = |&token: &usize| match phrase.word(token) {
        word if context.defines(word) => !context.is_the_only_piece(word) && !is_kept(word),
        word => (is_negation(word) || is_qualifier(word)) && !KEYWORDS.contains(word) && suggested.has(word),
    };
    phrase.tokens().filter(|_| !is_free_text).find(is_mistreated).map(|token| phrase.words.written(token).to_owned())
}
