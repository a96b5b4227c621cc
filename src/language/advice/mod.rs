//! What to say about words that are no rule.

use std::ops::Range;

use super::Diagnostic;
use super::code::Code;
use super::source::excerpt;
use super::words::Words;

pub(super) struct Adviser<'a> {
    words: &'a Words<'a>,
}

impl<'a> Adviser<'a> {
    pub fn new(words: &'a Words<'a>) -> Self {
        Self { words }
    }

    pub fn resembles_a_rule(&self, tokens: Range<usize>) -> bool {
        self.words.spelled(tokens).contains(" on ")
    }

    pub fn on_heading(&self, tokens: Range<usize>) -> Diagnostic {
        Diagnostic::new(Code::BadHeading, self.words.span(tokens), "this is not a heading")
    }

    pub fn on_rule(&mut self, tokens: Range<usize>) -> Vec<Diagnostic> {
        let message = format!("`{}` is not a rule", excerpt(&self.words.quote(tokens.clone())));
        vec![Diagnostic::new(Code::UnknownRule, self.words.span(tokens), message)]
    }
}
