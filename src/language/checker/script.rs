//! The statements of a file, and the mistakes that are found in them.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use crate::language::Diagnostic;
use crate::language::ast::{File, Name, Statement};
use crate::language::code::Code;
use crate::language::diagnostic::MAX_DIAGNOSTICS;
use crate::language::family::{Facts, Family};
use crate::language::source::{Span, excerpt};
use crate::language::spelling::{self, nearest};
use crate::rules::{Color, StatementId};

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
    /// The spans of the rules that are for several pieces, in order.
    shared: Vec<Span>,
    /// While it is set, the pieces' rules for the other colors do not count.
    color: Cell<Option<Color>>,
    found: RefCell<Vec<Diagnostic>>,
}

impl<'a> Script<'a> {
    /// One that has no rules yet.
    pub fn new(file: &'a File, text: &str) -> Self {
        let unread = file.unread.iter().filter_map(|span| text.get(span.range()));
        let unread_words =
            unread.flat_map(|text| text.split(|mark: char| !mark.is_alphabetic())).map(spelling::stem).collect();
        let mut shared: Vec<Span> =
            file.written_rules().filter(|rule| rule.len() > 1).map(|rule| rule[0].span).collect();
        shared.sort();
        Self { file, rules: Vec::new(), unread_words, shared, color: Cell::new(None), found: RefCell::default() }
    }

    fn in_force(&self) -> impl Iterator<Item = (StatementId, &'a Statement)> + Clone {
        let color = self.color.get();
        let holds = move |rule: &Statement| color.is_none() || rule.only_color().is_none_or(|its| Some(its) == color);
        self.rules.iter().copied().filter(move |&(_, statement)| holds(statement))
    }

    /// Does `work` with the pieces' rules for one color, or for all, and returns what it would have reported.
    pub(super) fn try_for(&self, color: Option<Color>, work: impl FnOnce()) -> Vec<Diagnostic> {
        let before = self.report_count();
        self.color.set(color);
        work();
        self.color.set(None);
        self.found.borrow_mut().split_off(before)
    }

    /// Whether `span` is in a rule for several pieces.
    pub fn is_for_several(&self, span: Span) -> bool {
        self.shared
            .get(self.shared.partition_point(|rule| rule.end < span.end))
            .is_some_and(|rule| rule.start <= span.start)
    }

    pub fn statements(&self) -> impl Iterator<Item = &'a Statement> + Clone {
        self.in_force().map(|(_, statement)| statement)
    }

    /// The statements of one family, in the order written.
    pub fn all<F: Family>(&self) -> impl Iterator<Item = (&'a Statement, &'a F)> + Clone {
        self.numbered().map(|(_, statement, sentence)| (statement, sentence))
    }

    /// The same, each with the number by which a primitive can quote it.
    pub fn numbered<F: Family>(&self) -> impl Iterator<Item = (StatementId, &'a Statement, &'a F)> + Clone {
        self.in_force().filter_map(|(id, statement)| Some((id, statement, F::of(&statement.sentence)?)))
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

    /// Whether the next words after `span` could not be read, and so may be the rest of its list.
    pub fn goes_on_unread(&self, span: Span) -> bool {
        let next = |starts: &mut dyn Iterator<Item = usize>| starts.filter(|&start| start >= span.end).min();
        let unread = next(&mut self.file.unread.iter().map(|unread| unread.start));
        let read = next(&mut self.file.statements.iter().map(|statement| statement.span.start));
        unread.is_some_and(|unread| read.is_none_or(|read| unread < read))
    }

    /// Reports an unknown name, unless a rule which could not be read might have defined it.
    pub fn report_undefined(&self, name: &Name, diagnostic: impl FnOnce() -> Diagnostic) {
        if !self.unread_words.contains(&spelling::stem(&name.text)) && !self.file.lacks_its_base {
            self.report(diagnostic());
        }
    }

    /// Whether an error that has been reported is like this.
    pub fn has_error(&self, fits: impl Fn(&Diagnostic) -> bool) -> bool {
        self.found.borrow().iter().any(|it| it.is_error() && fits(it))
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

    /// All that has been reported, with each kind of fault in a rule for several pieces only once.
    pub fn finish(&self) -> Vec<Diagnostic> {
        let (mut found, mut seen) = (self.found.take(), HashSet::new());
        found.retain(|it| !self.is_for_several(it.span()) || seen.insert((it.code().to_owned(), it.span())));
        found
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
