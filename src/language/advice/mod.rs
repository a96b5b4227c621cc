//! What to say about words that are no rule, and that the reader of drafts has not made one.
//!
//! No advice is better than wrong advice. Only a spelling or a mark is ever put right, and that has been tried in its
//! file (`trial`).

mod acting;
mod examples;
mod headings;
mod repair;
mod titles;
mod trial;
mod weight;

use std::collections::HashSet;
use std::ops::Range;

pub(super) use titles::{resembled_a_rule, resembles_a_rule, sounds_like_a_rule};
use trial::{Refusal, Trials};

use super::ast::{File, Name};
use super::checker::piece_names;
use super::code::Code;
use super::parser::is_rule;
use super::source::{Span, excerpt, listed};
use super::spelling::{KEYWORDS, singular};
use super::words::{Kind, Words};
use super::{Diagnostic, Library};

/// How many tokens of a file get more than a plain refusal. It is enough for a hundred sentences.
const ADVICE: usize = 1_000;
/// The most tokens and bytes of a rule that is searched for what it may mean.
const MAX_TOKENS: usize = 200;
const MAX_BYTES: usize = 1_000;

/// The parser's error for words that it cannot read, which [`advise`] explains.
pub(super) fn refusal(words: &Words, tokens: Range<usize>) -> Diagnostic {
    not_a_rule(words.span(tokens.clone()), &words.quote(tokens))
}

/// The error for a sentence of a draft, or for the one `word` of it that has found no place.
pub(super) fn unread(text: &str, sentence: Span, word: Option<Span>) -> Diagnostic {
    let Some(word) = word else { return not_a_rule(sentence, &text[sentence.range()]) };
    let message = format!("`{}` is not understood in this sentence", excerpt(&text[word.range()]));
    Diagnostic::new(Code::UnknownRule, word, message)
}

/// Whether some words have a character in them that was never typed as text.
pub(super) fn has_control_characters(words: &str) -> bool {
    words.contains(|letter: char| letter.is_control() && !letter.is_whitespace())
}

/// The diagnostics `found` in `file`, with advice for each [`refusal`] and without the fixes that would not work.
pub(super) fn advise(text: &str, file: &File, library: &Library, found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if !found.iter().any(|found| found.is(Code::UnknownRule) || !found.fixes().is_empty()) {
        return found;
    }
    let words = Words::new(text);
    let mut adviser = Adviser::new(&words, file, library, &found);
    let advised = |found: Diagnostic| match found.is(Code::UnknownRule) {
        true => adviser.on_sentence(found.span(), None),
        false => vec![adviser.vetted(found)],
    };
    found.into_iter().flat_map(advised).collect()
}

/// Gives the advice for one text.
pub(super) struct Adviser<'a> {
    words: &'a Words<'a>,
    /// The pieces and regions that the text defines.
    names: HashSet<Name>,
    trials: Trials<'a>,
    advice_left: usize,
}

impl<'a> Adviser<'a> {
    /// `file` is what the parser made of the words, and `found` what is wrong with it.
    pub fn new(words: &'a Words<'a>, file: &File, library: &'a Library, found: &[Diagnostic]) -> Self {
        let names = file.region_names().cloned().chain(piece_names(file)).collect();
        Self { words, names, trials: Trials::new(words.text, library, found), advice_left: ADVICE }
    }

    /// The errors for a sentence that cannot be read: one, unless it is several misspelled rules with commas between
    /// them. `word` is the only one that found no place, if that is known.
    pub fn on_sentence(&mut self, sentence: Span, word: Option<Span>) -> Vec<Diagnostic> {
        let (words, tokens) = (self.words, self.tokens(sentence));
        if has_control_characters(&words.text[sentence.range()]) {
            let error = Diagnostic::new(Code::NotText, sentence, "this rule has control characters in it");
            return vec![
                error.with_help("delete them; they may be a terminal's color codes that were copied with the text"),
            ];
        }
        if tokens.is_empty() || !self.spend(&tokens) {
            return vec![unread(words.text, sentence, word)];
        }
        if word.is_none() && words.word(tokens.end - 1) == ":" {
            return vec![self.on_heading(tokens)];
        }
        let commas = tokens.clone().filter(|&token| words.tokens[token].kind == Kind::Comma && token + 1 < tokens.end);
        for comma in commas.take(3).filter(|&comma| comma > tokens.start && word.is_none()) {
            if let Some(error) = self.on_spelling(tokens.start..comma, None) {
                return [vec![error], self.on_sentence(words.span(comma + 1..tokens.end), None)].concat();
            }
        }
        let advice = self.on_spelling(tokens.clone(), word).or_else(|| self.on_marks(tokens.clone()));
        let advice = advice.or_else(|| word.is_none().then(|| self.on_acting(&tokens))?);
        vec![advice.unwrap_or_else(|| self.with_examples(tokens, word))]
    }

    /// `found`, an error of the parser or the checker, without the fixes that its file would refuse.
    pub fn vetted(&self, found: Diagnostic) -> Diagnostic {
        let mut refusal = None;
        let fixes = found.fixes().to_vec();
        let found = found.retain_fixes(|fix| {
            // A fix inside an inherited rule is never shown.
            if fix.span.end > self.words.text.len() {
                return true;
            }
            match self.trials.run(fix.span, &fix.replacement) {
                Err(Refusal::Error(error)) if !error.is(Code::TwoReadings) => refusal = Some(error),
                Err(Refusal::Untried) => {}
                Ok(()) | Err(Refusal::Error(_)) => return true,
            }
            false
        });
        let is_exchange = |span: Span, new: &str| !new.is_empty() && !span.range().is_empty();
        let Some(error) = refusal.filter(|_| fixes.iter().all(|fix| is_exchange(fix.span, &fix.replacement))) else {
            return found;
        };
        let help = match found.fixes() {
            [] => misfit(&error),
            left => {
                let old = excerpt(&self.words.text[left[0].span.range()]);
                let new: Vec<&str> = left.iter().map(|fix| fix.replacement.as_str()).collect();
                format!("write {} in place of `{old}`", quoted_choices(&new))
            }
        };
        found.with_help(help)
    }

    /// The tokens of a sentence, without the stop that ends it.
    fn tokens(&self, span: Span) -> Range<usize> {
        let before = |at: usize| self.words.tokens.partition_point(|token| token.span.start < at);
        let (start, end) = (before(span.start), before(span.end));
        start..(start..end).rfind(|&token| self.words.tokens[token].kind != Kind::Stop).map_or(start, |last| last + 1)
    }

    fn defines(&self, word: &str) -> bool {
        self.names.contains(&Name::unplaced(word))
    }

    fn spend(&mut self, tokens: &Range<usize>) -> bool {
        let can = self.advice_left > 0
            && tokens.len() <= MAX_TOKENS
            && self.words.span(tokens.clone()).range().len() <= MAX_BYTES
            && self.trials.spend();
        self.advice_left = self.advice_left.saturating_sub(if can { tokens.len().max(10) } else { 0 });
        can
    }

    /// Advice on words that are a standard sentence but for their spelling.
    fn on_spelling(&self, tokens: Range<usize>, unplaced: Option<Span>) -> Option<Diagnostic> {
        let (words, rule) = (self.words, self.words.span(tokens.clone()));
        let repair = repair::respell(&words.quote(tokens.clone()))?;
        let typos = repair.typos.iter().map(|typo| Some(words.tokens.get(tokens.start + typo)?.span));
        let typos: Vec<Span> = typos.collect::<Option<_>>()?;
        let (&first, others) = typos.split_first()?;
        let is_beside_the_point = unplaced.is_some_and(|word| !typos.contains(&word));
        if is_beside_the_point || typos.iter().any(|typo| self.defines(&words.text[typo.range()])) {
            return None;
        }
        let message = format!("`{}` is not a word of the language", excerpt(&words.text[first.range()]));
        let error = Diagnostic::new(Code::Misspelled, first, message);
        let error = others.iter().fold(error, |error, &other| error.with_label(other, "nor is this"));
        match self.trials.run(rule, &repair.text) {
            Ok(()) => {
                // A comment among the words would be lost.
                let is_certain = repair.is_certain && !words.text[rule.range()].contains('#');
                Some(error.with_help(format!("did you mean `{}`?", repair.text)).with_fix(
                    rule,
                    repair.text,
                    is_certain,
                ))
            }
            Err(Refusal::Error(refusal)) if repair.is_certain => Some(error.with_help(misfit(&refusal))),
            Err(_) => None,
        }
    }

    /// Advice on a heading without its colon, and on a quotation that is not closed.
    fn on_marks(&self, tokens: Range<usize>) -> Option<Diagnostic> {
        let words = self.words;
        let (span, text) = (words.span(tokens.clone()), words.quote(tokens.clone()));
        let indent = |token: usize| words.tokens.get(token).map(|token| words.lines[token.line].indent);
        let (mended, why) = if indent(tokens.end) > indent(tokens.start) && is_rule(&format!("{text}: Partners")) {
            (format!("{text}:"), "a heading ends in a colon")
        } else {
            let closed = format!("{text}\"");
            (is_rule(&closed).then_some(closed)?, "the quotation is not closed")
        };
        self.trials.run(span, &mended).ok()?;
        Some(not_a_rule(span, &text).with_help(format!("{why}: write `{mended}`")).with_fix(span, mended, false))
    }

    /// The last resort: the sample sentences that look most like the words.
    fn with_examples(&self, tokens: Range<usize>, word: Option<Span>) -> Diagnostic {
        let (span, text) = (self.words.span(tokens.clone()), self.words.quote(tokens));
        let examples = examples::nearest(&text);
        let nearest =
            (!examples.is_empty()).then(|| format!("the nearest rules read like {}", quoted_choices(&examples)));
        if word.is_some() {
            let help = "the rest is clear, but this may change the rule, so it is not passed over: say it another way";
            let nearest = nearest.map(|nearest| format!("; {nearest}")).unwrap_or_default();
            return unread(self.words.text, span, word).with_help(format!("{help}{nearest}"));
        }
        let help = nearest.unwrap_or_else(|| "no rule is close to this; the manual lists every sentence".to_owned());
        not_a_rule(span, &text).with_help(format!("{help}; a comment begins with `#`"))
    }
}

/// The words of a text in their standard spelling, and all in the singular.
fn plain_words(text: &str) -> Vec<String> {
    let words = Words::new(text);
    let plain = |token: usize| {
        let word = words.word(token);
        let is_unknown = words.tokens[token].kind == Kind::Word && !KEYWORDS.contains(word) && !word.contains('\'');
        if is_unknown { singular(word) } else { word.to_owned() }
    };
    (0..words.tokens.len()).map(plain).collect()
}

fn not_a_rule(span: Span, text: &str) -> Diagnostic {
    Diagnostic::new(Code::UnknownRule, span, format!("`{}` cannot be read as a rule", excerpt(text)))
}

fn misfit(error: &Diagnostic) -> String {
    format!("the nearest rule does not fit this file: {}", error.message())
}

fn quoted_choices(rules: &[impl AsRef<str>]) -> String {
    listed(rules.iter().map(|rule| format!("`{}`", rule.as_ref())), "or")
}
