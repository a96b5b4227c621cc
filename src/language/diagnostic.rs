//! What is wrong with a rule file, where, and what to write instead.

use super::ast::{File, Statement};
use super::code::Code;
use super::source::{self, Span};

/// How many mistakes are looked for in one file. It bounds the memory that they take.
pub(super) const MAX_DIAGNOSTICS: usize = 100_000;

/// Whether a [`Diagnostic`] keeps a file from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The file cannot be played.
    Error,
    /// The file can be played, but is probably not what its author meant.
    Warning,
}

/// One mistake in a rule file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Code,
    message: String,
    help: Option<String>,
    span: Span,
    line: usize,
    column: usize,
    labels: Vec<Label>,
    fixes: Vec<Fix>,
}

/// Another place that has to do with a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub span: Span,
    pub text: String,
}

/// An edit that mends a mistake. The fixes of one diagnostic are alternatives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fix {
    pub span: Span,
    pub replacement: String,
    /// Whether the author can have meant nothing else, so that it may be applied unseen.
    pub certain: bool,
    /// What to call it, if not by its words.
    pub label: Option<String>,
}

impl Fix {
    /// The edit that adds a sentence to `text`, on a line of its own at the end.
    pub fn adding(sentence: &str, text: &str) -> Self {
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if text.is_empty() || text.ends_with(['\n', '\r']) { "" } else { end };
        let replacement = [gap, &sentence.replace('\n', end), end].concat();
        Self { span: Span::new(text.len(), text.len()), replacement, certain: false, label: None }
    }

    /// What a button for it says. `text` is that of its file.
    pub fn title(&self, text: &str) -> String {
        let (old, new) = (source::excerpt(&text[self.span.range()]), source::excerpt(&self.replacement));
        match &self.label {
            Some(label) => label.clone(),
            None if new.is_empty() => format!("Delete `{old}`"),
            None => format!("Write `{new}`"),
        }
    }

    /// `text`, which is that of its file, with the edit made.
    pub fn applied_to(&self, text: &str) -> String {
        [&text[..self.span.start], &self.replacement, &text[self.span.end..]].concat()
    }
}

impl Diagnostic {
    /// Whether this is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.0.code.severity()
    }

    /// The stable name of this kind of mistake, such as `off-board`.
    pub fn code(&self) -> &str {
        self.0.code.name()
    }

    /// What is wrong, on one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to write instead.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line of the words at fault, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column of the words at fault, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// The words at fault. It is empty where the fault is the whole file's.
    pub(crate) fn span(&self) -> Span {
        self.0.span
    }

    pub(crate) fn labels(&self) -> &[Label] {
        &self.0.labels
    }

    pub(crate) fn fixes(&self) -> &[Fix] {
        &self.0.fixes
    }

    /// Whether it asks the author of a draft something. Its fixes are the answers.
    pub(crate) fn is_question(&self) -> bool {
        self.is(Code::OpenQuestion)
    }

    /// Whether it is the warning that holds the reading of a draft.
    pub(crate) fn is_reading(&self) -> bool {
        self.is(Code::Draft)
    }

    pub(super) fn is(&self, code: Code) -> bool {
        self.0.code == code
    }

    pub(super) fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        let (message, labels, fixes) = (message.into(), Vec::new(), Vec::new());
        Self(Box::new(Details { code, message, help: None, span, line: 1, column: 1, labels, fixes }))
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    /// The same fault, shown at other words.
    pub(super) fn moved_to(mut self, span: Span) -> Self {
        self.0.span = span;
        self
    }

    pub(super) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(super) fn with_label(mut self, span: Span, text: impl Into<String>) -> Self {
        if span != self.0.span {
            self.0.labels.push(Label { span, text: text.into() });
        }
        self
    }

    pub(super) fn with_fix(mut self, span: Span, replacement: impl Into<String>, certain: bool) -> Self {
        self.0.fixes.push(Fix { span, replacement: replacement.into(), certain, label: None });
        self
    }

    pub(super) fn with_fixes(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.0.fixes.extend(fixes);
        self
    }

    /// The same code and message at other words, with no help, labels or fixes.
    pub(super) fn bare_at(&self, span: Span) -> Self {
        Self::new(self.0.code, span, self.message())
    }

    pub(super) fn retain_fixes(mut self, keep: impl FnMut(&Fix) -> bool) -> Self {
        self.0.fixes.retain(keep);
        self
    }

    /// Points at the `Like` of `file` in place of the rules that it takes over, which the author cannot see or edit.
    fn bring_into(&mut self, file: &File, inherited: &[&Statement]) {
        let Details { span, labels, fixes, message, .. } = &mut *self.0;
        let rule_at = |span: Span| {
            inherited
                .iter()
                .find(|rule| rule.span.range().contains(&span.start))
                .map(|rule| source::excerpt(&rule.text))
        };
        if let Some(rule) = rule_at(*span).filter(|rule| !message.contains(rule)) {
            *message += &format!(", in `{rule}`, which `Like` takes over");
        }
        *span = file.place_in_text(*span);
        for label in labels.iter_mut() {
            if let Some(rule) = rule_at(label.span) {
                label.text += &format!(": `{rule}`");
            }
            label.span = file.place_in_text(label.span);
        }
        labels.retain(|label| label.span != *span);
        fixes.retain(|fix| !file.is_inherited(fix.span));
    }
}

/// Sorts diagnostics into the order of `text`, gives each its line and column, and makes its deletions tidy.
pub(super) fn locate(diagnostics: &mut [Diagnostic], file: &File, text: &str) {
    let inherited: Vec<&Statement> = file.statements.iter().filter(|rule| file.is_inherited(rule.span)).collect();
    for diagnostic in diagnostics.iter_mut() {
        diagnostic.bring_into(file, &inherited);
        for fix in diagnostic.0.fixes.iter_mut().filter(|fix| fix.replacement.is_empty()) {
            fix.span = source::without_rule(text, fix.span);
        }
    }
    number(diagnostics, text);
}

/// Sorts diagnostics into the order of `text`, and gives each its line and column.
pub(super) fn number(diagnostics: &mut [Diagnostic], text: &str) {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span().start);
    let lines = source::lines(text);
    // Counting on from the last diagnostic keeps one long line with many faults linear.
    let (mut counted_to, mut column) = (0, 1);
    for Diagnostic(details) in diagnostics {
        let line = source::line_of(&lines, details.span.start);
        if counted_to < lines[line].start {
            (counted_to, column) = (lines[line].start, 1);
        }
        let start = details.span.start.max(counted_to);
        column += text[counted_to..start].chars().count();
        counted_to = start;
        (details.line, details.column) = (line + 1, column);
    }
}
