//! Finds the rule that some words are but for their spelling.

use std::sync::LazyLock;

use super::plain_words;
use super::weight::is_weighty;
use crate::language::parser::is_rule;
use crate::language::source::capitalized;
use crate::language::spelling::{self, KEYWORDS, NUMBERS};
use crate::language::words::{Kind, Words};

/// The most misspelled words in one rule, and the most guesses at each.
const MAX_TYPOS: usize = 4;
const MAX_GUESSES: usize = 4;

/// After one of these any words are a rule, or nearly so.
const OPEN_ENDED: [&str; 5] = ["like", "mean", "beat", "x", "o"];

/// Each word of the language in the forms that people write.
static DICTIONARY: LazyLock<Vec<String>> = LazyLock::new(|| {
    let plurals = KEYWORDS.iter().map(|word| format!("{word}s"));
    let others = ["the", "are", "vertices", "colour", "colours", "centre", "grey"].into_iter().chain(NUMBERS);
    KEYWORDS.iter().copied().chain(others).map(str::to_owned).chain(plurals).filter(|word| word.len() > 1).collect()
});

/// Words that are a rule, in place of some that are not.
pub(super) struct Repair {
    pub text: String,
    pub is_certain: bool,
    /// The tokens that were misspelled.
    pub typos: Vec<usize>,
}

struct Guess {
    token: usize,
    word: String,
    distance: usize,
}

/// The rule that `text` is with the fewest letters changed.
pub(super) fn respell(text: &str) -> Option<Repair> {
    let words = Words::new(text);
    let is_unknown = |&token: &usize| {
        words.tokens[token].kind == Kind::Word
            && !KEYWORDS.contains(words.word(token))
            && !is_weighty(words.word(token))
    };
    let unknown = (0..words.tokens.len()).filter(is_unknown).map(|token| guesses(&words, token));
    let guesses: Vec<Vec<Guess>> = unknown.filter(|guesses| !guesses.is_empty()).take(MAX_TYPOS).collect();
    // Any of the words may be a name, and so be right as it is.
    let mut choices: Vec<Vec<&Guess>> = vec![Vec::new()];
    for word in &guesses {
        let longer = choices.iter().flat_map(|choice| word.iter().map(|guess| [&choice[..], &[guess]].concat()));
        choices.extend(longer.collect::<Vec<_>>());
    }
    let cost = |choice: &[&Guess]| choice.iter().map(|guess| guess.distance).sum::<usize>();
    choices.sort_by_key(|choice| cost(choice));
    let mut rules =
        choices.iter().skip(1).map(|choice| (choice, respelled(&words, choice))).filter(|(_, text)| is_rule(text));
    let (best, text) = rules.next()?;

    let has_rival = rules
        .take_while(|(other, _)| cost(other) == cost(best))
        .any(|(_, other)| plain_words(&other) != plain_words(&text));
    let is_close = |guess: &&Guess| guess.distance == 1 || words.word(guess.token).get(..2) == guess.word.get(..2);
    let is_open_ended = best.iter().any(|guess| OPEN_ENDED.contains(&spelling::standard(&guess.word).as_str()));
    let is_certain = !has_rival && !is_open_ended && best.iter().all(is_close);
    Some(Repair { text, is_certain, typos: best.iter().map(|guess| guess.token).collect() })
}

fn guesses(words: &Words, token: usize) -> Vec<Guess> {
    let written = words.written(token).to_lowercase();
    let allowed = match written.len() {
        ..=4 => 1,
        5..=30 => 2,
        _ => return Vec::new(),
    };
    let near = DICTIONARY.iter().filter(|word| word.len().abs_diff(written.len()) <= allowed);
    // "Unlocked" is no way to spell "locked", nor "limited" to spell "unlimited".
    let negates = |long: &str, short: &str| matches!(long.strip_suffix(short), Some("un" | "in" | "im" | "no" | "de"));
    let near = near.filter(|word| !negates(&written, word) && !negates(word, &written));
    let mut guesses: Vec<Guess> =
        near.map(|word| Guess { token, distance: strsim::osa_distance(&written, word), word: word.clone() }).collect();
    let halves = (1..written.len()).filter_map(|at| written.split_at_checked(at));
    let glued =
        halves.filter(|(one, other)| [one, other].iter().all(|half| DICTIONARY.iter().any(|word| word == **half)));
    guesses.extend(glued.map(|(one, other)| Guess { token, distance: 1, word: format!("{one} {other}") }));
    guesses.retain(|guess| guess.distance <= allowed);
    guesses.sort_by_key(|guess| {
        let ends_otherwise = guess.word.chars().last() != written.chars().last();
        let is_other_number = guess.word.ends_with('s') != written.ends_with('s');
        (guess.distance, guess.word.get(..1) != written.get(..1), is_other_number, ends_otherwise)
    });
    let mut seen = Vec::new();
    guesses.retain(|guess| {
        !seen.contains(&spelling::standard(&guess.word)) && {
            seen.push(spelling::standard(&guess.word));
            true
        }
    });
    guesses.truncate(if written.len() <= 3 { 2 * MAX_GUESSES } else { MAX_GUESSES });
    guesses
}

fn respelled(words: &Words, choice: &[&Guess]) -> String {
    let mut text = words.text.to_owned();
    for guess in choice.iter().rev() {
        let is_capital = words.written(guess.token).starts_with(char::is_uppercase);
        let word = if is_capital { capitalized(&guess.word) } else { guess.word.clone() };
        text.replace_range(words.tokens[guess.token].span.range(), &word);
    }
    text
}
