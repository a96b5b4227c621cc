//! A draft that has been read: how its reading is shown and written down, and the way back to the draft's words.

use std::collections::HashSet;

use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::diagnostic::{self, Fix};
use crate::language::reader::Reading;
use crate::language::source::{self, Span, excerpt, is_unprintable};
use crate::language::words::Words;
use crate::sole::sole;

/// Stands above the author's own lines, once the reading is written down.
const KEPT: &str = "# Read from this draft:";

/// The reading of a draft. Its methods take the draft itself as `text`.
pub(crate) struct Draft {
    reading: String,
    /// Each line of the reading, and the words of the draft that it comes from.
    lines: Vec<(Span, Span)>,
}

impl Draft {
    pub(super) fn new(Reading { text: reading, sources }: Reading, text: &str) -> Self {
        let source = |line: usize| sources.get(line).map_or(Span::default(), |range| Span::within(text, range));
        let lines =
            source::lines(&reading).into_iter().enumerate().map(|(index, line)| (line, source(index))).collect();
        Self { reading, lines }
    }

    /// A whole rule file in standard sentences.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// The reading as a file that can take the draft's place. The lines that it lacks follow it as comments: before
    /// it, they would become the description.
    pub fn written_down(&self, text: &str) -> String {
        let mut lines: Vec<String> = self.lines.iter().map(|(line, _)| self.reading[line.range()].to_owned()).collect();
        while lines.pop_if(|last| last.trim().is_empty()).is_some() {}
        let there: HashSet<&str> = self.lines.iter().map(|(line, _)| self.reading[line.range()].trim()).collect();
        let own = source::lines(text).into_iter().map(|line| text[line.range()].trim_end());
        let mut lost = own.filter(|line| !line.is_empty() && !there.contains(line.trim_start())).peekable();
        if lost.peek().is_some() {
            lines.extend([String::new(), KEPT.to_owned()]);
            lines.extend(lost.map(|line| format!("# {line}")));
        }
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        lines.join(end) + end
    }

    /// The words of the draft at byte `at`, and the rules that they are read as.
    pub fn rules_from(&self, at: usize) -> Option<(Span, Vec<&str>)> {
        let source = self.lines.iter().map(|&(_, source)| source).find(|source| source.range().contains(&at))?;
        let lines = self.lines.iter().filter(|(_, other)| other.range().contains(&at));
        let rules = lines.map(|(line, _)| self.reading[line.range()].trim()).filter(|line| !line.starts_with('#'));
        Some((source, rules.collect()))
    }

    /// Whether any line of the reading comes from these words of the draft.
    pub(super) fn has_a_rule_from(&self, words: Span) -> bool {
        self.lines.iter().any(|(_, source)| source.overlaps(words))
    }

    /// The warning that holds the reading. It stands at these `words`.
    pub(super) fn warning(&self, text: &str, words: Span) -> Diagnostic {
        let (replacement, label) = (self.written_down(text), Some("Write the reading down".to_owned()));
        let fix = Fix { span: Span::new(0, text.len()), replacement, certain: true, label };
        Diagnostic::new(Code::Draft, words, "this is a draft: check that it is read as you mean it")
            .with_help(shown(
                &self.reading,
                "`redscience lint --fix` writes that down, and keeps your words as comments",
            ))
            .with_fixes([fix])
    }

    /// Moves diagnostics of the reading to the draft's own words.
    pub fn bring_back(&self, diagnostics: &mut [Diagnostic], text: &str) {
        for found in diagnostics.iter_mut() {
            *found = self.brought_back(found, text);
        }
        diagnostic::number(diagnostics, text);
    }

    fn brought_back(&self, found: &Diagnostic, text: &str) -> Diagnostic {
        let mut moved = found.bare_at(self.place_of(found.span(), text));
        for label in found.labels() {
            moved = moved.with_label(self.place_of(label.span, text), &label.text);
        }
        // An edit of other words than the author's cannot be made in the draft.
        let fixes =
            found.fixes().iter().filter_map(|fix| Some(Fix { span: self.same_place(fix.span, text)?, ..fix.clone() }));
        let help = [self.origin_of(found.span(), text), found.help().map(str::to_owned)];
        match help.into_iter().flatten().collect::<Vec<_>>().join("; ") {
            help if help.is_empty() => moved.with_fixes(fixes),
            help => moved.with_help(help).with_fixes(fixes),
        }
    }

    /// The line of the reading in which `span` begins, without its indentation, and its source.
    fn line_at(&self, span: Span) -> Option<(Span, Span)> {
        let &(line, source) = self.lines[..self.lines.partition_point(|(line, _)| line.start <= span.start)].last()?;
        Some((Span::new(line.end - self.reading[line.range()].trim_start().len(), line.end), source))
    }

    /// Where some bytes of the reading are in the draft, if that has their whole line word for word.
    fn same_place(&self, span: Span, text: &str) -> Option<Span> {
        let (line, source) = self.line_at(span).filter(|(line, _)| line.start <= span.start && span.end <= line.end)?;
        let is_same =
            text[source.range()].trim_end_matches(['.', ';', ',']).eq_ignore_ascii_case(&self.reading[line.range()]);
        is_same.then(|| Span::new(source.start + span.start - line.start, source.start + span.end - line.start))
    }

    /// The words of the draft for some of the reading: the very same if their sentence has them once, or else all of it.
    fn place_of(&self, span: Span, text: &str) -> Span {
        let Some((_, source)) = self.line_at(span).filter(|_| !span.range().is_empty()) else { return Span::default() };
        let sentence = text[source.range()].to_ascii_lowercase();
        let words = self.reading.get(span.range()).unwrap_or_default().to_ascii_lowercase();
        let is_whole = |&at: &usize| {
            !sentence[..at].ends_with(char::is_alphanumeric)
                && !sentence[at + words.len()..].starts_with(char::is_alphanumeric)
        };
        let only = sole(sentence.match_indices(&words).map(|(at, _)| at).filter(is_whole));
        let same = only.map(|at| Span::new(source.start + at, source.start + at + words.len()));
        self.same_place(span, text).or(same).unwrap_or(source)
    }

    /// Which rule a message is about, if the author has not written it so.
    fn origin_of(&self, span: Span, text: &str) -> Option<String> {
        let (line, source) = self.line_at(span).filter(|_| !span.range().is_empty())?;
        let rule = excerpt(&self.reading[line.range()]);
        match source.range().is_empty() {
            true => Some(format!("the draft implies `{rule}`")),
            false => self.same_place(line, text).is_none().then(|| format!("this is read as `{rule}`")),
        }
    }
}

/// The lines of a rule file that say something, without comments and with nothing that would steer a terminal.
pub(crate) fn without_comments(text: &str) -> Vec<String> {
    let lines = Words::new(text).lines.into_iter().filter(|line| !line.content.range().is_empty());
    lines
        .map(|line| " ".repeat(line.indent) + &text[line.content.range()].replace(is_unprintable, "\u{fffd}"))
        .collect()
}

/// A help that shows a reading, and ends in this advice.
pub(super) fn shown(reading: &str, advice: &str) -> String {
    let rules: String = without_comments(reading).iter().map(|rule| format!("  {rule}\n")).collect();
    format!("it is read as:\n{rules}{advice}")
}
