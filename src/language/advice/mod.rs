//! What to say about words that are no rule. Each way to help is tried in turn, the surest first.

mod context;
mod hints;
mod patterns;
mod repair;

use std::ops::Range;

use context::Context;
use patterns::Phrase;
use repair::Repair;

use super::Diagnostic;
use super::ast::File;
use super::code::Code;
use super::parser::is_rule;
use super::source::{Span, capitalized, excerpt, listed};
use super::spelling::KEYWORDS;
use super::words::{Kind, Words};
use crate::bundled;
use crate::rules::Color;

/// How many tokens of a file get more than a plain refusal. It is enough for a hundred sentences.
const ADVICE: usize = 1_000;
/// The most tokens and bytes of a rule that is searched for what it may mean.
const MAX_TOKENS: usize = 200;
const MAX_BYTES: usize = 1_000;
/// The most tokens of a rule in which each word is tried against every other.
const MAX_EDITED_TOKENS: usize = 24;

pub(super) struct Adviser<'a> {
    words: &'a Words<'a>,
    context: Context<'a>,
    advice_left: usize,
}

/// Words that are no rule.
struct Unread {
    span: Span,
    text: String,
    has_heading: bool,
    /// False if a comment stands among them.
    can_be_replaced: bool,
}

impl Unread {
    fn in_other_words(&self) -> Diagnostic {
        Diagnostic::new(
            Code::OtherWording,
            self.span,
            format!("`{}` is not how the language says it", excerpt(&self.text)),
        )
    }

    fn unknown(&self, span: Span) -> Diagnostic {
        Diagnostic::new(Code::UnknownRule, span, format!("`{}` is not a rule", excerpt(&self.text)))
    }

    /// `rule`, beginning with a capital if these words do.
    fn cased(&self, rule: &str) -> String {
        if self.text.starts_with(char::is_lowercase) { rule.to_owned() } else { capitalized(rule) }
    }
}

impl<'a> Adviser<'a> {
    /// `file` holds the rules of `words` that could be read.
    pub fn new(words: &'a Words<'a>, file: &'a File) -> Self {
        Self { words, context: Context { file, text: words.text }, advice_left: ADVICE }
    }

    fn unread(&self, tokens: Range<usize>) -> Unread {
        let (span, text) = (self.words.span(tokens.clone()), self.words.quote(tokens));
        Unread { span, text, has_heading: false, can_be_replaced: !self.words.text[span.range()].contains('#') }
    }

    /// Whether a first line is a rule with a mistake, rather than a title.
    pub fn resembles_a_rule(&self, tokens: Range<usize>) -> bool {
        let rule = self.unread(tokens.clone());
        let is_known =
            |&token: &usize| self.words.tokens[token].kind != Kind::Word || KEYWORDS.contains(self.words.word(token));
        let is_mostly_known = tokens.len() >= 4 && 4 * tokens.clone().filter(is_known).count() >= 3 * tokens.len();
        let in_title_case = rule
            .text
            .rsplit([' ', '-'])
            .find(|word| word.starts_with(char::is_alphabetic))
            .is_some_and(|last| last.starts_with(char::is_uppercase));
        let points_at_a_rule = || tokens.len() >= 3 && hints::hint(&rule, &[&rule.text], &self.context).is_some();
        let names_a_game = || rule.text.split_once(' ').is_some_and(|(_, name)| bundled::find(name).is_some());
        self.words.word(tokens.start) == "played"
            || repair::respell(&rule.text).is_some_and(|repair| repair.is_certain || !in_title_case || names_a_game())
            || tokens.len() > 1 && repair::reword(&rule.text, &self.context).is_ok()
            || !in_title_case && (is_mostly_known || points_at_a_rule())
    }

    /// The error for words before a colon that are no heading.
    pub fn on_heading(&mut self, tokens: Range<usize>) -> Diagnostic {
        let heading = self.unread(tokens.clone());
        let error =
            Diagnostic::new(Code::BadHeading, heading.span, format!("`{}` is not a heading", excerpt(&heading.text)));
        if !self.spend(&tokens) {
            return error;
        }
        if let Some(whole) = self.with_its_line(tokens.start) {
            return whole;
        }
        let words: Vec<&str> = tokens.clone().map(|token| self.words.word(token)).collect();
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        let number = words.iter().find(|word| word.parse::<u8>().is_ok());
        let before = heading.text.trim_end_matches(':');
        let (guess, what) = match number {
            _ if is_rule(before) => (format!("{before};"), "a rule ends at a line end, `;`, `,` or `.`"),
            _ if has(&["player", "side", "team"]) => {
                ("Black:".to_owned(), "a player's checks stand under that player's color")
            }
            Some(number) => (format!("Phase {number}:"), "a phase has a number and no name"),
            _ if has(&["phase", "stage"]) => ("Phase 1:".to_owned(), "a phase has a number and no name"),
            _ if has(&["win", "winning", "end", "victory", "goal"]) => {
                ("Goal:".to_owned(), "the labels are `Rules:`, `Setup:`, `Board:` and `Goal:`")
            }
            _ if has(&["how", "rule", "play", "game", "set", "setup", "start"]) => {
                ("Rules:".to_owned(), "the labels are `Rules:`, `Setup:`, `Board:` and `Goal:`")
            }
            _ if has(&["piece"]) => ("All pieces:".to_owned(), "one label stands for every kind of piece"),
            _ => {
                let name: String = heading.text.chars().filter(|letter| letter.is_alphabetic()).collect();
                (format!("{}:", if name.is_empty() { "King" } else { &name }), "a piece's name is one word of letters")
            }
        };
        error.with_help(format!("{what}: write `{guess}`")).with_fix(heading.span, guess, false)
    }

    /// The errors for words that are no rule: one, unless they are several mistaken rules with commas between them.
    pub fn on_rule(&mut self, tokens: Range<usize>) -> Vec<Diagnostic> {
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
            if let Some(repair) = repair::respell(&first.text) {
                let mut errors = vec![self.repaired(&first, tokens.start, repair)];
                errors.extend(self.on_rule(comma + 1..tokens.end));
                return errors;
            }
        }
        let reworded = match self.repair(&rule.text) {
            Ok(repair) => return vec![self.repaired(&rule, tokens.start, repair)],
            Err(reworded) => reworded,
        };
        let advice = self.as_layout(&rule, &tokens).or_else(|| self.in_two(&rule, &tokens));
        let advice = advice.or_else(|| hints::hint(&rule, &[&rule.text, &reworded], &self.context));
        vec![advice.unwrap_or_else(|| self.guess(&rule, &tokens, &reworded))]
    }

    fn spend(&mut self, tokens: &Range<usize>) -> bool {
        let can = self.advice_left > 0
            && tokens.len() <= MAX_TOKENS
            && self.words.span(tokens.clone()).range().len() <= MAX_BYTES;
        self.advice_left = self.advice_left.saturating_sub(if can { tokens.len().max(10) } else { 0 });
        can
    }

    /// Advice on a line such as `Players: 2`, whose first words are not meant as a heading.
    fn with_its_line(&self, first: usize) -> Option<Diagnostic> {
        let end = (first + 1..first + MAX_EDITED_TOKENS)
            .find(|&token| self.words.begins_line(token) || self.words.word(token) == ";")?;
        let line = Unread { has_heading: true, ..self.unread(first..end) };
        (line.text.len() <= MAX_BYTES).then(|| hints::hint(&line, &[&line.text], &self.context))?
    }

    /// A rule that means what `text` does, or else `text` in words that are nearer the language's.
    fn repair(&self, text: &str) -> Result<Repair, String> {
        let respelled = repair::respell(text);
        if let Some(repair) = respelled.clone().filter(|repair| repair.is_certain) {
            return Ok(repair);
        }
        repair::reword(text, &self.context).or_else(|reworded| {
            let both = || {
                repair::respell(&reworded.text).map(|repair| Repair { is_certain: false, typos: Vec::new(), ..repair })
            };
            respelled.or_else(both).ok_or(reworded.text)
        })
    }

    fn repaired(&self, rule: &Unread, first: usize, repair: Repair) -> Diagnostic {
        let text = rule.cased(&repair.text);
        let error = match repair.typos.split_first() {
            Some((&typo, others)) => {
                let span = |token: usize| self.words.tokens.get(first + token).map_or(rule.span, |token| token.span);
                let message =
                    format!("`{}` is not a word of the language", excerpt(&self.words.text[span(typo).range()]));
                let error =
                    Diagnostic::new(Code::Misspelled, span(typo), message).with_help(format!("did you mean `{text}`?"));
                others.iter().fold(error, |error, &other| error.with_label(span(other), "nor is this"))
            }
            None => rule.in_other_words().with_help(with_note(format!("write `{text}`"), repair.note)),
        };
        error.with_fix(rule.span, text, repair.is_certain && rule.can_be_replaced)
    }

    /// Advice on a heading without its colon, and on a quotation that is not closed.
    fn as_layout(&self, rule: &Unread, tokens: &Range<usize>) -> Option<Diagnostic> {
        let words = self.words;
        let indent = |token: usize| words.tokens.get(token).map(|token| words.lines[token.line].indent);
        let (mended, why) = if indent(tokens.end) > indent(tokens.start) && is_rule(&format!("{}: Partners", rule.text))
        {
            (format!("{}:", rule.text), "a heading ends in a colon")
        } else {
            Some((format!("{}\"", rule.text), "the quotation is not closed")).filter(|(closed, _)| is_rule(closed))?
        };
        Some(rule.unknown(rule.span).with_help(format!("{why}: write `{mended}`")).with_fix(rule.span, mended, false))
    }

    /// Advice on two rules that are joined by a word, or by nothing.
    fn in_two(&self, rule: &Unread, tokens: &Range<usize>) -> Option<Diagnostic> {
        let words = self.words;
        // In "4 black and 4 white ..." the first words share what follows.
        let follows_a_color = |token: usize| Color::ALL.iter().any(|color| color.name() == words.word(token - 1));
        let is_joint = |&token: &usize| {
            matches!(words.word(token), "and" | "but" | "then" | "while" | "," | "or") && !follows_a_color(token)
        };
        let inner = tokens.start + 1..tokens.end - 1;
        let exact = |text: &str| {
            is_rule(text).then(|| Repair { text: text.to_owned(), is_certain: true, note: None, typos: Vec::new() })
        };
        let mended = |text: &str| exact(text).or_else(|| self.repair(text).ok());
        // "Pawns move ... and capture ..." has one subject for both.
        let is_verb =
            |token: usize| matches!(words.word(token), "move" | "capture" | "become" | "must" | "can" | "may");
        let subject =
            Some(tokens.start).filter(|&first| is_verb(first + 1) && !is_verb(first)).map(|first| words.written(first));
        let joined = inner.filter(is_joint).take(4).find_map(|joint| {
            let (first, second) = (mended(&words.quote(tokens.start..joint))?, words.quote(joint + 1..tokens.end));
            let with_subject = subject.filter(|_| is_verb(joint + 1));
            let second = mended(&with_subject.map_or(second.clone(), |subject| format!("{subject} {second}")))?;
            Some((first, second, matches!(words.word(joint), "and" | "but" | ",")))
        });
        let (first, second, is_plain) = joined.or_else(|| {
            let mut places = (tokens.start + 1..tokens.end).take(MAX_EDITED_TOKENS);
            places.find_map(|at| {
                Some((exact(&words.quote(tokens.start..at))?, exact(&words.quote(at..tokens.end))?, false))
            })
        })?;
        let both = format!("{}; {}", rule.cased(&first.text), capitalized(&second.text));
        let is_certain = is_plain && first.is_certain && second.is_certain && rule.can_be_replaced;
        Some(
            rule.in_other_words()
                .with_help(format!("these are two rules: write `{both}`"))
                .with_fix(rule.span, both, is_certain),
        )
    }

    /// The last resort: rules that look like these words, whatever they mean.
    fn guess(&self, rule: &Unread, tokens: &Range<usize>, reworded: &str) -> Diagnostic {
        let edit = |text: &str| {
            let length = Phrase::new(text).words.tokens.len();
            (1..=MAX_EDITED_TOKENS).contains(&length).then(|| repair::edit_one_word(text))?
        };
        let edited = edit(&rule.text)
            .map(|(at, rules)| (self.words.tokens.get(tokens.start + at).map_or(rule.span, |token| token.span), rules));
        if let Some((span, rules)) =
            edited.or_else(|| (reworded != rule.text).then(|| edit(reworded))?.map(|(_, rules)| (rule.span, rules)))
        {
            let rules: Vec<String> = rules.iter().take(3).map(|other| rule.cased(other)).collect();
            let error = rule.unknown(span).with_help(format!("did you mean {}?", quoted_choices(&rules)));
            return rules.into_iter().fold(error, |error, other| error.with_fix(rule.span, other, false));
        }
        let error = rule.unknown(rule.span);
        if tokens.start == 0
            && self.words.begins_line(tokens.end)
            && tokens.len() < 7
            && !self.resembles_a_rule(tokens.clone())
        {
            let called = format!("Called \"{}\"", rule.text);
            return error.with_help(format!("if it is the title, write `{called}`")).with_fix(rule.span, called, false);
        }
        error.with_help(match &repair::nearest_examples(reworded)[..] {
            [] => "rules read like `Played on squares (8,8)` or `First 4-same-color-in-a-row wins`; a comment begins with `#`".to_owned(),
            examples => format!("the nearest rules read like {}; a comment begins with `#`", quoted_choices(examples)),
        })
    }
}

fn quoted_choices(rules: &[impl AsRef<str>]) -> String {
    listed(rules.iter().map(|rule| format!("`{}`", rule.as_ref())), "or")
}

fn with_note(help: String, note: Option<&str>) -> String {
    note.map_or(help.clone(), |note| format!("{help}. {}", capitalized(note)))
}
