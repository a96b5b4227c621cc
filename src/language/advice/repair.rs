//! Small changes that make words a rule: a spelling put right, other words for the same, one word more or less.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::context::Context;
use super::patterns::{Phrase, REWORDINGS};
use crate::language::parser::{is_rule, is_sentence};
use crate::language::source::{Span, capitalized, clean};
use crate::language::spelling::{self, KEYWORDS, NUMBERS};
use crate::language::words::{Kind, Words};

/// The most misspelled words in one rule, and the most guesses at each.
const MAX_TYPOS: usize = 4;
const MAX_GUESSES: usize = 3;
/// Leaving one of these out would turn a rule's meaning round.
const WEIGHTY: [&str; 12] =
    ["not", "no", "never", "cannot", "don't", "unless", "except", "without", "only", "if", "when", "or"];

/// After one of these any words are a rule, or nearly so.
const OPEN_ENDED: [&str; 5] = ["like", "mean", "beat", "x", "o"];

const USUALLY_PLURAL: [&str; 8] = ["win", "lose", "draw", "square", "stack", "hexagon", "piece", "move"];

/// Each word of the language in the forms that people write.
static DICTIONARY: LazyLock<Vec<String>> = LazyLock::new(|| {
    let plurals = KEYWORDS.iter().map(|word| format!("{word}s"));
    let others = ["the", "are", "vertices", "colour", "colours", "centre", "grey"].into_iter().chain(NUMBERS);
    KEYWORDS.iter().copied().chain(others).map(str::to_owned).chain(plurals).filter(|word| word.len() > 1).collect()
});

pub(in crate::language) fn examples() -> impl Iterator<Item = &'static str> {
    crate::language::family::samples()
}

/// Each example, and its words in their standard spelling.
static EXAMPLES: LazyLock<Vec<(&str, Vec<String>)>> =
    LazyLock::new(|| examples().map(|example| (example, plain_words(example))).collect());

fn plain_words(text: &str) -> Vec<String> {
    Phrase::new(text).plain.split(' ').map(str::to_owned).collect()
}

/// Words that are a rule, in place of some that are not.
#[derive(Clone)]
pub(super) struct Repair {
    pub text: String,
    pub is_certain: bool,
    pub note: Option<&'static str>,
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
            && words.word(token).parse::<u8>().is_err()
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
    let standard = |text: &str| Phrase::new(text).plain;
    let has_rival =
        rules.take_while(|(other, _)| cost(other) == cost(best)).any(|(_, other)| standard(&other) != standard(&text));
    let is_close = |guess: &&Guess| guess.distance == 1 || words.word(guess.token).get(..2) == guess.word.get(..2);
    let is_open_ended = best.iter().any(|guess| OPEN_ENDED.contains(&spelling::standard(&guess.word).as_str()));
    let is_certain = !has_rival && !is_open_ended && best.iter().all(is_close);
    Some(Repair { text, is_certain, note: None, typos: best.iter().map(|guess| guess.token).collect() })
}

fn guesses(words: &Words, token: usize) -> Vec<Guess> {
    let written = words.written(token).to_lowercase();
    let allowed = match written.len() {
        ..=4 => 1,
        5..=30 => 2,
        _ => return Vec::new(),
    };
    let near = DICTIONARY.iter().filter(|word| word.len().abs_diff(written.len()) <= allowed);
    // "Unlocked" is no way to spell "locked".
    let near = near.filter(|word| !matches!(written.strip_suffix(word.as_str()), Some("un" | "in" | "im")));
    let mut guesses: Vec<Guess> =
        near.map(|word| Guess { token, distance: strsim::osa_distance(&written, word), word: word.clone() }).collect();
    let halves = (1..written.len()).filter_map(|at| written.split_at_checked(at));
    let glued =
        halves.filter(|(one, other)| [one, other].iter().all(|half| DICTIONARY.iter().any(|word| word == **half)));
    guesses.extend(glued.map(|(one, other)| Guess { token, distance: 1, word: format!("{one} {other}") }));
    guesses.retain(|guess| guess.distance <= allowed);
    guesses.sort_by_key(|guess| {
        (guess.distance, guess.word.get(..1) != written.get(..1), guess.word.ends_with('s') != written.ends_with('s'))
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

/// `text` in the language's own words: a rule if it can be made one, or else as far as it got.
pub(super) fn reword(text: &str, context: &Context) -> Result<Repair, Repair> {
    let mut repair = Repair { text: text.to_owned(), is_certain: true, note: None, typos: Vec::new() };
    for _ in 0..3 {
        let before = repair.text.clone();
        let mut entries = REWORDINGS.iter();
        loop {
            let phrase = Phrase::new(&repair.text);
            let change = entries.find_map(|entry| {
                let found = phrase.find(entry)?;
                let text = phrase.replace(&found, &phrase.fill(entry.answer, &found, context));
                (Phrase::new(&text).plain != phrase.plain).then_some((entry, text))
            });
            let Some((entry, text)) = change else { break };
            repair = Repair {
                text,
                is_certain: repair.is_certain && entry.is_certain,
                note: entry.note.or(repair.note),
                ..repair
            };
            if is_rule(&repair.text) {
                return Ok(repair);
            }
        }
        if repair.text == before {
            break;
        }
    }
    Err(repair)
}

/// The rules that `text` is with one word added, left out or exchanged, and the token at which they differ.
pub(super) fn edit_one_word(text: &str) -> Option<(usize, Vec<String>)> {
    let words = Words::new(text);
    let count = words.tokens.len();
    let related = related_words(&words);
    // A name fits anywhere that any word does, so a change that only makes one is no help.
    let fits = |start: usize, end: usize, word: &str| {
        let with =
            |word: &str| is_sentence(&format!("{}{word} {}", words.spelled(0..start), words.spelled(end..count)));
        with(word) && !with("zzz")
    };
    let spliced = |span: Span, word: &str| {
        let word = if USUALLY_PLURAL.contains(&word) { format!("{word}s") } else { word.to_owned() };
        let gap = if text[..span.start].ends_with('-') { "" } else { " " };
        let text = clean(&format!("{}{gap}{word} {}", &text[..span.start], &text[span.end..]));
        text.replace(" )", ")").replace("( ", "(").replace(" ,", ",")
    };
    // Trying every word everywhere is slow, so the others are tried only where a related one fits.
    let choices = |start: usize, end: usize, span: Span| {
        let mut fitting: Vec<&str> = related.iter().copied().filter(|word| fits(start, end, word)).collect();
        if !fitting.is_empty() {
            let others = KEYWORDS.iter().filter(|word| !related.contains(word) && !OPEN_ENDED.contains(word));
            fitting.extend(others.filter(|word| fits(start, end, word)));
        }
        fitting.into_iter().map(|word| spliced(span, word)).collect()
    };
    let is_light = |token: usize| !WEIGHTY.contains(&words.word(token));
    let added = (0..=count).rev().map(|at| {
        let place = words.tokens.get(at).map_or(text.len(), |token| token.lead);
        (at.min(count - 1), choices(at, at, Span::new(place, place)))
    });
    let dropped = (0..count).filter(|&at| count > 2 && is_light(at)).map(|at| {
        let is_enough = is_sentence(&[words.spelled(0..at), words.spelled(at + 1..count)].concat());
        (at, is_enough.then(|| spliced(words.tokens[at].span, "")).into_iter().collect())
    });
    // A word that the language does not know is more likely at fault than one that it does.
    let mut suspects: Vec<usize> = (0..count).filter(|&at| count > 2 && is_light(at)).collect();
    suspects.sort_by_key(|&at| words.tokens[at].kind != Kind::Word || KEYWORDS.contains(words.word(at)));
    let exchanged = suspects.into_iter().map(|at| (at, choices(at, at + 1, words.tokens[at].span)));
    added.chain(dropped).chain(exchanged).find(|(_, rules): &(usize, Vec<String>)| !rules.is_empty())
}

/// The words of the examples that have a word in common with `words`, and those that are most often left out.
fn related_words(words: &Words) -> Vec<&'static str> {
    let has = |word: &String| word.len() > 2 && (0..words.tokens.len()).any(|token| words.word(token) == word);
    let related = EXAMPLES.iter().filter(|(_, plain)| plain.iter().any(has)).flat_map(|(_, plain)| plain);
    let keywords = related.filter_map(|word| KEYWORDS.get(word.as_str()).copied());
    let mut seen = HashSet::from(OPEN_ENDED);
    ["win", "lose", "draw", "(", ")", ","].into_iter().chain(keywords).filter(|word| seen.insert(word)).collect()
}

/// The one or two examples that share the most with `text`, where rare words count for more.
pub(super) fn nearest_examples(text: &str) -> Vec<&'static str> {
    let is_telling = |word: &&String| word.len() > 2 && *word != "and";
    let wanted = plain_words(text);
    let weight =
        |word: &String| 1.0 / (EXAMPLES.iter().filter(|(_, words)| words.contains(word)).count() as f64).sqrt();
    let score = |words: &[String]| {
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
