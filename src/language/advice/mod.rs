//! What to say about words that are no rule. Each way to help is tried in turn, the surest first.
//!
//! No advice is better than wrong advice. A suggestion accounts for every word that matters (`weight`), and has been
//! tried in its file (`trial`).

mod acting;
mod context;
mod guesses;
mod headings;
mod hints;
mod offers;
mod patterns;
mod repair;
mod table;
mod titles;
mod trial;
mod weight;

use std::cell::OnceCell;
use std::ops::Range;

use context::Context;
use patterns::Phrase;
use repair::Repair;
use table::Purpose;
pub(super) use titles::{resembled_a_rule, resembles_a_rule};
use trial::{Duty, Trials};

use super::ast::File;
use super::code::Code;
use super::parser::is_rule;
use super::source::{Span, capitalized, excerpt, listed};
use super::words::{Kind, Words};
use super::{Diagnostic, Library};
use crate::rules::Color;

/// How many tokens of a file get more than a plain refusal. It is enough for a hundred sentences.
const ADVICE: usize = 1_000;
/// The most tokens and bytes of a rule that is searched for what it may mean.
const MAX_TOKENS: usize = 200;
const MAX_BYTES: usize = 1_000;
/// The most tokens of a rule in which each word is tried against every other.
const MAX_EDITED_TOKENS: usize = 24;
/// With more unread rules than this, nothing is known about the defaults of a file.
const MAX_UNREAD: usize = 50;

/// The parser's error for words that it cannot read, which [`advise`] explains.
pub(super) fn refusal(words: &Words, tokens: Range<usize>) -> Diagnostic {
    not_a_rule(words.span(tokens.clone()), &words.quote(tokens))
}

/// The diagnostics `found` in `file`, with advice for each [`refusal`] and without the fixes that would not work.
pub(super) fn advise(text: &str, file: &File, library: &Library, found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let is_refusal = |found: &Diagnostic| found.code() == Code::UnknownRule.name();
    if !found.iter().any(|found| is_refusal(found) || !found.fixes().is_empty()) {
        return found;
    }
    let words = Words::new(text);
    let (context, trials) = (Context::new(file, text), Trials::new(text, file, library, &found));
    let mut adviser = Adviser { words: &words, file, context, trials, meant: OnceCell::new(), advice_left: ADVICE };
    let (mut advised, mut advised_to) = (Vec::new(), 0);
    for found in found {
        if !is_refusal(&found) {
            advised.push(adviser.vetted(found));
            continue;
        }
        let tokens = adviser.tokens(found.span());
        // Advice on a heading may take in the rest of its line.
        if words.tokens[tokens.start].span.start < advised_to {
            continue;
        }
        match words.word(tokens.end - 1) {
            ":" => advised.push(adviser.on_heading(tokens)),
            _ => advised.extend(adviser.on_rule(tokens)),
        }
        advised_to = advised.last().map_or(0, |last| last.span().end);
    }
    advised
}

struct Adviser<'a> {
    words: &'a Words<'a>,
    file: &'a File,
    context: Context<'a>,
    trials: Trials<'a>,
    meant: OnceCell<Vec<(Span, String)>>,
    advice_left: usize,
}

/// Words that are no rule.
struct Unread {
    span: Span,
    text: String,
    has_heading: bool,
    /// False if a comment stands among them.
    can_be_replaced: bool,
    /// Why the best suggestion was withheld.
    doubt: OnceCell<String>,
}

impl Unread {
    fn in_other_words(&self) -> Diagnostic {
        let message = format!("`{}` is not how the language says it", excerpt(&self.text));
        Diagnostic::new(Code::OtherWording, self.span, message)
    }

    fn unknown(&self, span: Span) -> Diagnostic {
        not_a_rule(span, &self.text)
    }

    /// `rule`, beginning with a capital if these words do.
    fn cased(&self, rule: &str) -> String {
        if self.text.starts_with(char::is_lowercase) { rule.to_owned() } else { capitalized(rule) }
    }
}

impl Adviser<'_> {
    fn tokens(&self, span: Span) -> Range<usize> {
        let before = |at: usize| self.words.tokens.partition_point(|token| token.span.start < at);
        before(span.start)..before(span.end)
    }

    fn unread(&self, tokens: Range<usize>) -> Unread {
        let (span, text) = (self.words.span(tokens.clone()), self.words.quote(tokens));
        let can_be_replaced = !self.words.text[span.range()].contains('#');
        Unread { span, text, has_heading: false, can_be_replaced, doubt: OnceCell::new() }
    }

    /// Each unread rule that can be made out, in the words that patterns see. There is no telling if there are many.
    fn meant(&self) -> Option<&[(Span, String)]> {
        let unread = &self.file.unread;
        let meant = |&span: &Span| {
            let text = self.words.text.get(span.range()).filter(|text| text.len() <= MAX_BYTES)?;
            let rule = if is_rule(text) { text.to_owned() } else { self.repair(text).0?.text };
            Some((span, Phrase::new(&rule).plain))
        };
        (unread.len() <= MAX_UNREAD && !self.file.lacks_its_base)
            .then(|| &self.meant.get_or_init(|| unread.iter().filter_map(meant).collect())[..])
    }

    /// The errors for words that are no rule: one, unless they are several mistaken rules with commas between them.
    fn on_rule(&mut self, tokens: Range<usize>) -> Vec<Diagnostic> {
        let rule = self.unread(tokens.clone());
        if !self.spend(&tokens) {
            return vec![rule.unknown(rule.span)];
        }
        if self.words.text[rule.span.range()].contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
            let error = Diagnostic::new(Code::NotText, rule.span, "this rule has control characters in it");
            return vec![
                error.with_help("delete them; they may be a terminal's color codes that were copied with the text"),
            ];
        }
        let after_heading = tokens
            .start
            .checked_sub(2)
            .filter(|&name| self.words.word(name + 1) == ":" && self.words.begins_line(name));
        if let Some(whole) = after_heading.and_then(|name| self.with_its_line(name)) {
            return vec![whole];
        }
        let commas =
            tokens.clone().filter(|&token| self.words.tokens[token].kind == Kind::Comma && token + 1 < tokens.end);
        for comma in commas.take(3) {
            let first = self.unread(tokens.start..comma);
            if let Some(error) = repair::respell(&first.text).and_then(|it| self.repaired(&first, tokens.start, it)) {
                return [vec![error], self.on_rule(comma + 1..tokens.end)].concat();
            }
        }
        let (repair, reworded) = self.repair(&rule.text);
        let advice = repair.and_then(|repair| self.repaired(&rule, tokens.start, repair));
        let advice = advice.or_else(|| self.as_layout(&rule, &tokens)).or_else(|| self.in_two(&rule, &tokens));
        let advice = advice.or_else(|| self.hint(&rule, &[&rule.text, &reworded], ..Purpose::Example));
        let advice = advice.or_else(|| self.on_acting(&rule, &tokens));
        vec![advice.unwrap_or_else(|| self.guess(&rule, &tokens, &reworded))]
    }

    fn spend(&mut self, tokens: &Range<usize>) -> bool {
        let can = self.advice_left > 0
            && tokens.len() <= MAX_TOKENS
            && self.words.span(tokens.clone()).range().len() <= MAX_BYTES
            && self.trials.spend();
        self.advice_left = self.advice_left.saturating_sub(if can { tokens.len().max(10) } else { 0 });
        can
    }

    /// The rule that may mean what `text` does, if there is one, and `text` in words that are nearer the language's.
    fn repair(&self, text: &str) -> (Option<Repair>, String) {
        let respelled = repair::respell(text);
        if respelled.as_ref().is_some_and(|repair| repair.is_certain) {
            return (respelled, text.to_owned());
        }
        match repair::reword(text, &self.context) {
            Ok(repair) => (Some(repair.clone()), repair.text),
            Err(nearer) => {
                let both = || {
                    repair::respell(&nearer.text).map(|repair| Repair {
                        is_certain: false,
                        typos: Vec::new(),
                        ..repair
                    })
                };
                (respelled.or_else(both), nearer.text)
            }
        }
    }

    fn repaired(&self, rule: &Unread, first: usize, repair: Repair) -> Option<Diagnostic> {
        let wordings = vec![rule.cased(&repair.text)];
        let Some((&typo, others)) = repair.typos.split_first() else {
            let offer = self.offer(rule, wordings, Duty::WholeFile)?;
            return Some(offer.attach(rule.in_other_words(), rule, ("write", &noted(repair.note)), repair.is_certain));
        };
        let span = |token: usize| self.words.tokens.get(first + token).map_or(rule.span, |token| token.span);
        let message = format!("`{}` is not a word of the language", excerpt(&self.words.text[span(typo).range()]));
        let error = Diagnostic::new(Code::Misspelled, span(typo), message);
        let error = others.iter().fold(error, |error, &other| error.with_label(span(other), "nor is this"));
        match self.offer(rule, wordings, Duty::Itself) {
            Some(offer) => Some(offer.attach(error, rule, ("did you mean", "?"), repair.is_certain)),
            None => rule.doubt.get().filter(|_| repair.is_certain).map(|doubt| error.with_help(doubt)),
        }
    }

    /// Advice on a heading without its colon, and on a quotation that is not closed.
    fn as_layout(&self, rule: &Unread, tokens: &Range<usize>) -> Option<Diagnostic> {
        let words = self.words;
        let indent = |token: usize| words.tokens.get(token).map(|token| words.lines[token.line].indent);
        let (mended, why) = if indent(tokens.end) > indent(tokens.start) && is_rule(&format!("{}: Partners", rule.text))
        {
            (format!("{}:", rule.text), "a heading ends in a colon: write")
        } else {
            let closed = format!("{}\"", rule.text);
            (is_rule(&closed).then_some(closed)?, "the quotation is not closed: write")
        };
        Some(self.offer(rule, vec![mended], Duty::Itself)?.attach(rule.unknown(rule.span), rule, (why, ""), false))
    }

    /// Advice on two rules that are joined by a word, or by nothing.
    fn in_two(&self, rule: &Unread, tokens: &Range<usize>) -> Option<Diagnostic> {
        let words = self.words;
        // In "4 black and 4 white ..." the first words share what follows.
        let follows_a_color = |token: usize| Color::ALL.iter().any(|color| color.name() == words.word(token - 1));
        let is_joint =
            |&token: &usize| matches!(words.word(token), "and" | "but" | "," | "or") && !follows_a_color(token);
        let exact = |text: &str| {
            is_rule(text).then(|| Repair { text: text.to_owned(), is_certain: true, note: None, typos: Vec::new() })
        };
        let mended = |text: &str| exact(text).or_else(|| self.repair(text).0);
        let joined = (tokens.start + 1..tokens.end - 1).filter(is_joint).take(4).find_map(|joint| {
            let first = mended(&words.quote(tokens.start..joint))?;
            let second = mended(&words.quote(joint + 1..tokens.end))?;
            Some((first, second, matches!(words.word(joint), "and" | ",")))
        });
        let (first, second, is_plain) = joined.or_else(|| {
            let mut places = (tokens.start + 1..tokens.end).take(MAX_EDITED_TOKENS);
            places.find_map(|at| {
                Some((exact(&words.quote(tokens.start..at))?, exact(&words.quote(at..tokens.end))?, false))
            })
        })?;
        // "Pawns move ... and capture ..." has one subject for both.
        let with_subject = first.text.split(' ').find(|word| !matches!(*word, "a" | "A" | "an" | "An" | "the" | "The"));
        let with_subject = with_subject
            .filter(|subject| is_rule(&format!("{subject} must capture")) && subject.chars().all(char::is_alphabetic))
            .map(|subject| format!("{subject} {}", second.text))
            .filter(|text| is_rule(text));
        let both = format!("{}; {}", rule.cased(&first.text), capitalized(&with_subject.unwrap_or(second.text)));
        let is_certain = is_plain && first.is_certain && second.is_certain;
        let offer = self.offer(rule, vec![both], Duty::WholeFile)?;
        Some(offer.attach(rule.in_other_words(), rule, ("these are two rules: write", ""), is_certain))
    }
}

fn not_a_rule(span: Span, text: &str) -> Diagnostic {
    Diagnostic::new(Code::UnknownRule, span, format!("`{}` is not a rule", excerpt(text)))
}

fn quoted_choices(rules: &[impl AsRef<str>]) -> String {
    listed(rules.iter().map(|rule| format!("`{}`", rule.as_ref())), "or")
}

/// A note as one more sentence of a help.
fn noted(note: Option<&str>) -> String {
    note.map_or_else(String::new, |note| format!(". {}", capitalized(note)))
}
