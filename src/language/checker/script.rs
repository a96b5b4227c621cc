//! The statements of a file, and the mistakes that are found in them.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::language::Diagnostic;
use crate::language::ast::{File, Name, Statement};
use crate::language::code::Code;
use crate::language::diagnostic::MAX_DIAGNOSTICS;
use crate::language::family::{Facts, Family};
use crate::language::source::{Span, excerpt};
use crate::language::spelling::{self, nearest};
use crate::rules::StatementId;

/// The most checks, rankings, named regions, or rules of one kind for one piece. It keeps compiling and playing cheap.
const MAX_OF_A_KIND: usize = 256;

/// With more different words than this in its unread rules, a file may have meant anything.
const MAX_UNREAD_WORDS: usize = 200;

/// The statements that count, and what has been found wrong with them.
pub(crate) struct Script<'a> {
    pub file: &'a File,
    /// Without those that repeat or contradict an earlier one.
    pub rules: Vec<(StatementId, &'a Statement)>,
    /// The stems of the words of the rules that could not be read.
    unread_words: HashSet<String>,
    found: RefCell<Vec<Diagnostic>>,
}

impl<'a> Script<'a> {
    /// One that has no rules yet.
    pub fn new(file: &'a File, text: &str) -> Self {
        let unread = file.unread.iter().filter_map(|span| text.get(span.range()));
        let unread_words =
            unread.flat_map(|text| text.split(|mark: char| !mark.is_alphabetic())).map(spelling::stem).collect();
        Self { file, rules: Vec::new(), unread_words, found: RefCell::default() }
    }

    pub fn statements(&self) -> impl Iterator<Item = &'a Statement> + Clone {
        self.rules.iter().map(|&(_, statement)| statement)
    }

    /// The statements of one family, in the order written.
    pub fn all<F: Family>(&self) -> impl Iterator<Item = (&'a Statement, &'a F)> + Clone {
        self.numbered().map(|(_, statement, sentence)| (statement, sentence))
    }

    /// The same, each with the number by which a primitive can quote it.
    pub fn numbered<F: Family>(&self) -> impl Iterator<Item = (StatementId, &'a Statement, &'a F)> + Clone {
        self.rules.iter().filter_map(|&(id, statement)| Some((id, statement, F::of(&statement.sentence)?)))
    }

    /// The first statement whose sentence passes `test`.
    pub fn find<F: Family>(&self, test: impl Fn(&F) -> bool) -> Option<&'a Statement> {
        self.all().find(|(_, sentence)| test(sentence)).map(|(statement, _)| statement)
    }

    /// The first statement that says `wanted`.
    pub fn stating<F: Family>(&self, wanted: F) -> Option<&'a Statement> {
        self.find(|sentence: &F| *sentence == wanted)
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        let mut found = self.found.borrow_mut();
        // Past the limit an error takes the last place, so that the file is still refused.
        if found.len() < MAX_DIAGNOSTICS || diagnostic.is_error() {
            found.truncate(MAX_DIAGNOSTICS - 1);
            found.push(diagnostic);
        }
    }

    /// Reports something that a rule which could not be read might have put right.
    pub fn report_if_all_read(&self, diagnostic: Diagnostic) {
        if self.file.unread.is_empty() {
            self.report(diagnostic);
        }
    }

    /// Whether a rule that could not be read has a word like one of `words`.
    pub fn has_unread_like(&self, words: &[&str]) -> bool {
        self.file.lacks_its_base
            || self.unread_words.len() > MAX_UNREAD_WORDS
            || words.iter().any(|word| nearest(word, self.unread_words.iter().map(String::as_str)).is_some())
    }

    /// Reports an unknown name, unless a rule which could not be read might have defined it.
    pub fn report_undefined(&self, name: &Name, diagnostic: impl FnOnce() -> Diagnostic) {
        if !self.unread_words.contains(&spelling::stem(&name.text)) && !self.file.lacks_its_base {
            self.report(diagnostic());
        }
    }

    /// Whether everything so far has been read and found right.
    pub fn is_sound(&self) -> bool {
        self.file.unread.is_empty() && !self.found.borrow().iter().any(Diagnostic::is_error)
    }

    /// Whether one more of something fits beside the `count` that there are. If not, it is reported once.
    pub fn has_room(&self, count: usize, what: &str, span: Span) -> bool {
        if count < MAX_OF_A_KIND {
            return true;
        }
        let message = format!("there are too many {what}: the limit is {MAX_OF_A_KIND}");
        if self.found.borrow().last().is_none_or(|last| last.message() != message) {
            self.report(
                Diagnostic::new(Code::OverLimit, span, message).with_help("join some of them, or leave some out"),
            );
        }
        false
    }

    /// Says that two rules do not combine.
    pub fn refuse_pair(&self, statement: &Statement, other: &Statement, why: &str) {
        let message = format!("`{}` cannot be combined with `{}`", excerpt(&statement.text), excerpt(&other.text));
        let error = blame(statement, Code::Incompatible, message).with_label(other.span, "the other rule");
        self.report(error.with_help(format!("delete one of the two: {why}")));
    }

    /// If there is such a `rule`, refuses each sentence that has an objection to it.
    pub fn refuse_beside(&self, rule: Option<&Statement>, objection: fn(Facts) -> Option<&'static str>) {
        let Some(rule) = rule else { return };
        for statement in self.statements() {
            if let Some(why) = objection(statement.sentence.facts()) {
                self.refuse_pair(statement, rule, why);
            }
        }
    }

    pub fn report_count(&self) -> usize {
        self.found.borrow().len()
    }

    /// All that has been reported.
    pub fn finish(&self) -> Vec<Diagnostic> {
        self.found.take()
    }
}

/// Says that `statement` is at fault.
pub(crate) fn blame(statement: &Statement, code: Code, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(code, statement.span, message)
}

/// Says that two statements cannot both hold, at the later of the two.
pub(crate) fn contradiction(one: &Statement, other: &Statement, message: impl Into<String>) -> Diagnostic {
    let (earlier, later) = if one.span < other.span { (one, other) } else { (other, one) };
    blame(later, Code::Contradiction, message)
        .with_label(earlier.span, "this says otherwise")
        .with_help("keep the one that you mean, and delete the other")
}
