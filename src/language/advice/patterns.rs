//! Words as the patterns of the tables see them.

use std::ops::Range;

use super::context::Context;
use super::table::Entry;
use crate::language::source::{capitalized, clean};
use crate::language::spelling::{KEYWORDS, singular};
use crate::language::words::{Kind, Words};

/// Some words, ready to be matched.
pub(super) struct Phrase<'a> {
    pub words: Words<'a>,
    /// The words in their standard spelling, and all in the singular.
    pub plain: String,
    /// Where each token is in `plain`.
    places: Vec<Range<usize>>,
}

/// What a pattern matched: the tokens of the whole, then those of each capture.
pub(super) struct Found(Vec<Range<usize>>);

impl Found {
    pub fn tokens(&self) -> Range<usize> {
        self.0[0].clone()
    }
}

impl<'a> Phrase<'a> {
    pub fn new(text: &'a str) -> Self {
        let (words, mut plain, mut places) = (Words::new(text), String::new(), Vec::new());
        for (index, token) in words.tokens.iter().enumerate() {
            let (word, start) = (words.word(index), plain.len());
            let is_unknown = token.kind == Kind::Word && !KEYWORDS.contains(word) && !word.contains('\'');
            plain += &if is_unknown { singular(word) } else { word.to_owned() };
            places.push(start..plain.len());
            plain.push(' ');
        }
        plain.pop();
        Self { words, plain, places }
    }

    pub fn tokens(&self) -> Range<usize> {
        0..self.places.len()
    }

    /// One token as it is in `plain`.
    pub fn word(&self, token: usize) -> &str {
        &self.plain[self.places[token].clone()]
    }

    pub fn has(&self, word: &str) -> bool {
        self.plain.split(' ').any(|own| own == word)
    }

    /// The text with another word for one token.
    pub fn with_word(&self, token: usize, word: &str) -> String {
        let (span, text) = (self.words.tokens[token].span, self.words.text);
        format!("{}{word}{}", &text[..span.start], &text[span.end..])
    }

    pub fn find(&self, entry: &Entry) -> Option<Found> {
        let tokens = |bytes: Range<usize>| {
            self.places.partition_point(|place| place.end <= bytes.start)
                ..self.places.partition_point(|place| place.start < bytes.end)
        };
        let captures = entry.pattern.captures(&self.plain)?;
        let found = Found(
            captures.iter().skip(1).map(|capture| capture.map_or(0..0, |capture| tokens(capture.range()))).collect(),
        );
        (!found.0[0].is_empty()).then_some(found)
    }

    /// The text with what was found replaced.
    pub fn replace(&self, found: &Found, replacement: &str) -> String {
        let (span, text) = (self.words.span(found.0[0].clone()), self.words.text);
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let gap = |needed: bool| if needed && !replacement.is_empty() { " " } else { "" };
        let (left, right) = (gap(!before.ends_with(['-', '('])), gap(after.starts_with(char::is_alphanumeric)));
        clean(&format!("{before}{left}{replacement}{right}{after}")).replace(" ,", ",")
    }

    /// `template` with its slots filled in.
    pub fn fill(&self, template: &str, found: &Found, context: &Context) -> String {
        let mut parts = template.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            filled += &(self.slot(slot, found, context) + rest);
        }
        filled
    }

    fn slot(&self, slot: &str, found: &Found, context: &Context) -> String {
        let capture =
            |number: &str| found.0.get(number.parse::<usize>().ok()?).filter(|tokens| !tokens.is_empty()).cloned();
        let number = || {
            found.0[0].clone().find_map(|token| self.words.word(token).parse::<u64>().ok()).unwrap_or(1).min(1 << 32)
        };
        match slot {
            "size" => self.size(),
            "verdict" => {
                let verdict = self.plain.rsplit(' ').find(|word| matches!(*word, "win" | "lose" | "draw"));
                format!("{}s", verdict.unwrap_or("win"))
            }
            "twice" => (2 * number()).to_string(),
            "one-more" => (number() + 1).to_string(),
            "last-rows" => context.height().map_or_else(String::new, |height| {
                format!("rows {} to {height}", height.saturating_add(1).saturating_sub(number()).max(1))
            }),
            "shape" => context.shape().to_owned(),
            "next-color" => context.next_color(),
            "plain1" => capture("1").map(|tokens| self.words.spelled(tokens).trim_end().to_owned()).unwrap_or_default(),
            _ => match slot.strip_prefix("Name") {
                Some(number) => capture(number).map(|tokens| capitalized(&singular(self.words.written(tokens.start)))),
                None => capture(slot).map(|tokens| self.quote(tokens)),
            }
            .unwrap_or_default(),
        }
    }

    /// Some tokens as written, but fit to stand anywhere in a rule: a number in digits, and no capital on a keyword.
    fn quote(&self, tokens: Range<usize>) -> String {
        let (text, first) = (self.words.quote(tokens.clone()), self.words.word(tokens.start));
        match self.words.tokens[tokens.start].kind {
            _ if tokens.len() == 1 && first.parse::<u32>().is_ok() => first.to_owned(),
            Kind::Word if tokens.start == 0 && (KEYWORDS.contains(first) || first.parse::<u8>().is_ok()) => {
                let (word, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
                word.to_lowercase() + rest
            }
            _ => text,
        }
    }

    /// The sizes that the words give, such as `(7,6)` for `7x6`, or else those of a chessboard.
    fn size(&self) -> String {
        let words: Vec<&str> = self.plain.split(' ').collect();
        let is_size = |&at: &usize| words.get(at + 1) == Some(&"x") || at > 0 && words[at - 1] == "x";
        let sizes: Vec<&str> = (0..words.len()).filter(is_size).map(|at| words[at]).collect();
        if sizes.is_empty() { "(8,8)".to_owned() } else { format!("({})", sizes.join(",")) }
    }
}
