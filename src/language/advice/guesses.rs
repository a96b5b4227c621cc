//! The last resort: rules that look like some words.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use super::patterns::Phrase;
use super::repair::OPEN_ENDED;
use super::table::Purpose;
use super::trial::Duty;
use super::weight::{self, is_negation, is_weighty};
use super::{Adviser, MAX_EDITED_TOKENS, Unread, quoted_choices, resembles_a_rule};
use crate::language::Diagnostic;
use crate::language::family::samples;
use crate::language::parser::is_sentence;
use crate::language::source::{Span, clean, excerpt};
use crate::language::spelling::KEYWORDS;
use crate::language::words::{Kind, Words};
use crate::rules::Color;

const USUALLY_PLURAL: [&str; 8] = ["win", "lose", "draw", "square", "stack", "hexagon", "piece", "move"];

/// Each example, and its words in their standard spelling.
static EXAMPLES: LazyLock<Vec<(&str, Vec<String>)>> =
    LazyLock::new(|| samples().map(|example| (example, plain_words(example))).collect());

fn plain_words(text: &str) -> Vec<String> {
    Phrase::new(text).plain.split(' ').map(str::to_owned).collect()
}

impl Adviser<'_> {
    /// Rules that differ in one word, or else why there is no suggestion, or else examples.
    pub(super) fn guess(&self, rule: &Unread, tokens: &Range<usize>, reworded: &str) -> Diagnostic {
        let error = rule.unknown(rule.span);
        let edited = self.with_one_edit(rule, &rule.text, Some(tokens.start));
        if let Some(edited) =
            edited.or_else(|| (reworded != rule.text).then(|| self.with_one_edit(rule, reworded, None))?)
        {
            return edited;
        }
        if let Some(doubt) = rule.doubt.get() {
            return error.with_help(doubt);
        }
        if let Some(example) = self.hint(rule, &[&rule.text, reworded], Purpose::Example..) {
            return example;
        }
        let may_be_title = tokens.start == 0 && self.words.begins_line(tokens.end) && tokens.len() < 7;
        if may_be_title
            && !resembles_a_rule(self.words, tokens.clone())
            && let Some(offer) = self.offer(rule, vec![format!("Called \"{}\"", rule.text)], Duty::Itself)
        {
            return offer.attach(error, rule, ("if it is the title, write", ""), false);
        }
        let phrase = Phrase::new(reworded);
        let is_a_name = |word: &str| self.context.defines(word) && !self.context.is_the_only_piece(word);
        // No example has this file's names.
        let has_a_name = phrase.tokens().any(|token| is_a_name(phrase.word(token)));
        let examples = if has_a_name { Vec::new() } else { nearest_examples(reworded) };
        error.with_help(match &examples[..] {
            [] => "no rule is close to this; the manual lists every sentence, and a comment begins with `#`".to_owned(),
            examples => format!("the nearest rules read like {}; a comment begins with `#`", quoted_choices(examples)),
        })
    }

    /// Advice on a wording of `rule` that is one word away from a rule. `first` is its first token, if it is in the file.
    fn with_one_edit(&self, rule: &Unread, text: &str, first: Option<usize>) -> Option<Diagnostic> {
        let phrase = Phrase::new(text);
        let edit = (1..=MAX_EDITED_TOKENS).contains(&phrase.tokens().len()).then(|| edit_one_word(text))??;
        let token = first.and_then(|first| self.words.tokens.get(first + edit.token));
        let error = rule.unknown(token.map_or(rule.span, |token| token.span));
        let wordings =
            edit.rules.iter().take(if edit.is_another_rule { 6 } else { 3 }).map(|(_, other)| rule.cased(other));
        let offer = self.offer(rule, wordings.collect(), Duty::WholeFile)?;
        if !edit.is_another_rule {
            return Some(offer.attach(error, rule, ("did you mean", "?"), false));
        }
        let fitting = edit.rules.iter().filter(|(_, other)| offer.choices.contains(&rule.cased(other)));
        let known: Vec<&str> = fitting.map(|(word, _)| *word).collect();
        let unknown = excerpt(phrase.words.written(edit.token));
        let help = format!(
            "`{unknown}` has no meaning here; rules of this form have words such as {}",
            quoted_choices(&known)
        );
        (known.len() > 1).then(|| error.with_help(help))
    }
}

/// Rules that differ from some words in one place.
struct Edit {
    token: usize,
    /// Whether a word that may matter gave way, so that these rules say something else.
    is_another_rule: bool,
    /// Each new word, and the rule that it makes.
    rules: Vec<(&'static str, String)>,
}

/// The rules that `text` is with one word added, left out or exchanged. No negation comes or goes.
fn edit_one_word(text: &str) -> Option<Edit> {
    let words = Words::new(text);
    let count = words.tokens.len();
    let related = related_words(&words);
    // A color would take a whole rule away from the other players.
    let is_whole = is_sentence(words.spelled(0..count));
    let narrows = |word: &str| is_whole && Color::ALL.iter().any(|color| color.name() == word);
    // A name fits anywhere that any word does, so a change that only makes one is no help.
    let fits = |start: usize, end: usize, word: &str| {
        let with =
            |word: &str| is_sentence(&format!("{}{word} {}", words.spelled(0..start), words.spelled(end..count)));
        let turns_round = is_negation(word) || word == "except" || word == "must" && words.word(0) != "every";
        !turns_round && !narrows(word) && with(word) && !with("zzz")
    };
    let spliced = |span: Span, word: &str| {
        let word = if USUALLY_PLURAL.contains(&word) { format!("{word}s") } else { word.to_owned() };
        let gap = if text[..span.start].ends_with('-') { "" } else { " " };
        let text = clean(&format!("{}{gap}{word} {}", &text[..span.start], &text[span.end..]));
        text.replace(" )", ")").replace("( ", "(").replace(" ,", ",")
    };
    // Trying every word everywhere is slow, so the others are tried only where a related one fits.
    let choices = |start: usize, end: usize, span: Span| {
        let mut fitting: Vec<&'static str> = related.iter().copied().filter(|word| fits(start, end, word)).collect();
        if !fitting.is_empty() {
            let others = KEYWORDS.iter().copied().filter(|word| !related.contains(word) && !OPEN_ENDED.contains(word));
            fitting.extend(others.filter(|word| fits(start, end, word)));
        }
        fitting.into_iter().map(|word| (word, spliced(span, word))).collect()
    };
    let added = (0..=count).rev().map(|at| {
        let place = words.tokens.get(at).map_or(text.len(), |token| token.lead);
        Edit { token: at.min(count - 1), is_another_rule: false, rules: choices(at, at, Span::new(place, place)) }
    });
    // "At most" is not "most".
    let is_filler = |token: usize| weight::is_filler(words.word(token)) && !weight::is_qualifier(words.word(token + 1));
    let dropped = (0..count).filter(|&at| count > 2 && is_filler(at)).map(|at| {
        let is_enough = is_sentence(&[words.spelled(0..at), words.spelled(at + 1..count)].concat());
        let rules = is_enough.then(|| ("", spliced(words.tokens[at].span, ""))).into_iter().collect();
        Edit { token: at, is_another_rule: false, rules }
    });
    // A word that the language does not know is more likely at fault than one that it does.
    let is_unknown = |at: usize| words.tokens[at].kind == Kind::Word && !KEYWORDS.contains(words.word(at));
    let may_give_way = |&at: &usize| count > 2 && !is_weighty(words.word(at)) && (is_filler(at) || is_unknown(at));
    let mut suspects: Vec<usize> = (0..count).filter(may_give_way).collect();
    suspects.sort_by_key(|&at| !is_unknown(at));
    let exchanged = suspects.into_iter().map(|at| {
        let rules: Vec<_> = choices(at, at + 1, words.tokens[at].span);
        Edit {
            token: at,
            is_another_rule: !is_filler(at) || !rules.iter().all(|(word, _)| weight::is_filler(word)),
            rules,
        }
    });
    added.chain(dropped).chain(exchanged).find(|edit| !edit.rules.is_empty())
}

/// The words of the examples that have a word in common with `words`, and those that are most often left out.
fn related_words(words: &Words) -> Vec<&'static str> {
    let has = |word: &String| word.len() > 2 && (0..words.tokens.len()).any(|token| words.word(token) == word);
    let related = EXAMPLES.iter().filter(|(_, plain)| plain.iter().any(has)).flat_map(|(_, plain)| plain);
    let keywords = related.filter_map(|word| KEYWORDS.get(word.as_str()).copied());
    let mut seen = HashSet::from(OPEN_ENDED);
    ["win", "lose", "draw", "(", ")", ","].into_iter().chain(keywords).filter(|word| seen.insert(word)).collect()
}

/// The one or two examples that share the most with `text`, where rare words count for more. One that differs in a
/// negation, a limit, a direction or a region would mislead.
fn nearest_examples(text: &str) -> Vec<&'static str> {
    let is_telling = |word: &&String| word.len() > 2 && *word != "and";
    let wanted = plain_words(text);
    let weight =
        |word: &String| 1.0 / (EXAMPLES.iter().filter(|(_, words)| words.contains(word)).count() as f64).sqrt();
    let negates = |words: &[String]| words.iter().any(|word| is_negation(word));
    let has_number = |words: &[String]| words.iter().any(|word| word.starts_with(|mark: char| mark.is_ascii_digit()));
    let score = |words: &[String]| {
        let differs = |word: &String| weight::is_qualifier(word) && words.contains(word) != wanted.contains(word);
        let in_common = words.iter().filter(|word| !weight::is_filler(word) && wanted.contains(word)).count();
        if wanted.iter().chain(words).any(differs)
            || negates(words)
            || negates(&wanted)
            || has_number(&wanted) && !has_number(words)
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
