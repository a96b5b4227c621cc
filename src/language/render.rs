//! Diagnostics as text for a terminal.

use std::fmt::{self, Write};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan,
    SpanContents, ThemeCharacters,
};

use super::english::counted;
use super::source::{self, Span};
use super::{Diagnostic, Severity};

/// How many diagnostics of a file are shown.
const SHOWN: usize = 20;
/// How many characters of a long line are shown, and how many of them come before the fault.
const WINDOW: usize = 110;
const LEAD: usize = 40;

/// The first diagnostics of a file, each with the lines that it points at, and a count of the rest.
pub(crate) fn render(diagnostics: &[Diagnostic], file_name: &str, text: &str, color: bool) -> String {
    let plain = if color { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let characters = ThemeCharacters { error: "error:".into(), warning: "warning:".into(), ..plain.characters };
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme { characters, styles: plain.styles })
        .with_links(false)
        .with_wrap_lines(false)
        .with_context_lines(0);
    let lines = source::lines(text);
    let file_name = file_name.replace(source::is_unprintable, "\u{fffd}");
    let mut output = String::new();
    for diagnostic in diagnostics.iter().take(SHOWN) {
        let report = Report::new(diagnostic, &file_name, text, &lines);
        if !output.is_empty() {
            output.push('\n');
        }
        if handler.render_report(&mut output, &report).is_err() {
            let _ = writeln!(output, "{file_name}:{}: {report}", diagnostic.line());
        }
    }
    if let Some(rest) = diagnostics.get(SHOWN..).filter(|rest| !rest.is_empty()) {
        let errors = rest.iter().filter(|diagnostic| diagnostic.is_error()).count();
        let counts =
            [(errors, "more error"), (rest.len() - errors, "more warning")].into_iter().filter(|&(count, _)| count > 0);
        let counts = counts.map(|(count, noun)| counted(count, noun));
        let _ = writeln!(output, "\n… and {} in {file_name}", source::listed(counts, "and"));
    }
    output
}

/// One diagnostic with its own small source: the lines that it points at, cut to size and cleaned.
#[derive(Debug)]
struct Report<'a> {
    diagnostic: &'a Diagnostic,
    file_name: &'a str,
    shown: String,
    /// Each shown line's index in the file, and where it is in `shown`.
    rows: Vec<(usize, Span)>,
    labels: Vec<LabeledSpan>,
}

impl<'a> Report<'a> {
    fn new(diagnostic: &'a Diagnostic, file_name: &'a str, text: &str, lines: &[Span]) -> Self {
        let mut report = Self { diagnostic, file_name, shown: String::new(), rows: Vec::new(), labels: Vec::new() };
        let others = diagnostic.labels().iter().map(|label| (label.span, Some(label.text.clone())));
        let mut marks: Vec<_> = std::iter::once((diagnostic.span(), None)).chain(others).collect();
        marks.retain(|(span, _)| text.get(span.range()).is_some_and(|words| !words.is_empty()));
        marks.sort_by_key(|(span, _)| source::line_of(lines, span.start));
        let rows = marks.chunk_by(|a, b| source::line_of(lines, a.0.start) == source::line_of(lines, b.0.start));
        let mut rows: Vec<_> = rows.map(|marks| (source::line_of(lines, marks[0].0.start), marks)).collect();
        // Lines that are apart get a frame each, and an editor jumps to the first: that has to be the fault's.
        if rows.windows(2).any(|pair| pair[0].0 + 1 != pair[1].0) {
            rows.sort_by_key(|&(line, _)| line + 1 != diagnostic.line());
        }
        for (line, marks) in rows {
            report.add_row(text, line, lines[line], marks);
        }
        report
    }

    /// Shows the part of a line that lies around its first mark. The mark without a text is the fault itself.
    fn add_row(&mut self, text: &str, index: usize, line: Span, marks: &[(Span, Option<String>)]) {
        let mut window = line;
        if text[line.range()].chars().nth(2 * WINDOW).is_some() {
            let before = &text[line.start..marks[0].0.start.clamp(line.start, line.end)];
            window.start += before.char_indices().nth_back(LEAD).map_or(0, |(at, _)| at);
            window.end = text[window.range()].char_indices().nth(WINDOW).map_or(line.end, |(at, _)| window.start + at);
        }
        let row_start = self.shown.len();
        self.shown += if window.start > line.start { "…" } else { "" };
        let start = self.shown.len();
        let place = |at: usize| start + visible(&text[window.start..at.min(window.end)]).len();
        for (span, label) in marks.iter().filter(|(span, _)| window.range().contains(&span.start)) {
            let range = place(span.start)..place(span.end);
            self.labels.push(match label {
                Some(_) => LabeledSpan::new_with_span(label.clone(), range),
                None => LabeledSpan::new_primary_with_span(None, range),
            });
        }
        self.shown += &visible(&text[window.range()]);
        self.shown += if window.end < line.end { "…\n" } else { "\n" };
        self.rows.push((index, Span::new(row_start, self.shown.len())));
    }
}

fn visible(text: &str) -> String {
    text.replace('\t', "    ").replace(source::is_unprintable, "\u{fffd}")
}

impl SourceCode for Report<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let row = |at: usize| self.rows.iter().find(|(_, row)| at < row.end).ok_or(MietteError::OutOfBounds);
        let (&(first_line, first), &(last_line, last)) = (row(span.offset())?, row(span.offset() + span.len())?);
        let shown_rows = self.rows.iter().filter(|(_, row)| (first.start..last.end).contains(&row.start));
        if !shown_rows.map(|&(line, _)| line).eq(first_line..=last_line) {
            return Err(MietteError::OutOfBounds);
        }
        let is_fault = first_line + 1 == self.diagnostic.line();
        let column = match is_fault {
            true => self.diagnostic.column() - 1,
            false => self.shown[first.start..span.offset()].chars().count(),
        };
        let range = first.to(last).range();
        let (name, data) = (self.file_name.to_owned(), &self.shown.as_bytes()[range.clone()]);
        Ok(Box::new(MietteSpanContents::new_named(
            name,
            data,
            range.into(),
            first_line,
            column,
            last_line - first_line + 1,
        )))
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.labels.is_empty() {
            write!(out, "{}: ", self.file_name)?;
        }
        write!(out, "{} [{}]", self.diagnostic.message(), self.diagnostic.code())
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity() {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help(&self) -> Option<Box<dyn fmt::Display + '_>> {
        Some(Box::new(self.diagnostic.help()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}
