//! Places in the text of a rule file, and how to put words into a message safely.

use std::ops::Range;

/// A stretch of a rule file, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Self) -> Self {
        Self::new(self.start, last.end)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// The bytes `range` of `text`, as far as it has them and in whole characters.
    pub fn within(text: &str, range: &Range<usize>) -> Self {
        let start = text.floor_char_boundary(range.start);
        Self::new(start, text.ceil_char_boundary(range.end.min(text.len())).max(start))
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// Every line of `text`, without its line end and without a byte-order mark. There is at least one.
pub(crate) fn lines(text: &str) -> Vec<Span> {
    let mut lines = Vec::new();
    let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
    for (at, end) in text.match_indices(['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}']) {
        if at >= start {
            lines.push(Span::new(start, at));
            start = at + if text[at..].starts_with("\r\n") { 2 } else { end.len() };
        }
    }
    lines.push(Span::new(start, text.len()));
    lines
}

/// The index of the line of `lines` on which byte `at` stands.
pub(crate) fn line_of(lines: &[Span], at: usize) -> usize {
    lines.partition_point(|line| line.start <= at).saturating_sub(1)
}

/// Whether a character would steer a terminal or reorder the text around it.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// `text` on one line, with single spaces and nothing unprintable.
pub(crate) fn clean(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(is_unprintable, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `text` cleaned, and cut short if it is too long for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((end, _)) => clean(&text[..end]) + "…",
        None => clean(text),
    }
}

/// `word` with its first letter in upper case.
pub(crate) fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `a`, `a and b` or `a, b and c`, with `joiner` for the `and`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {joiner} {last}", items.join(", ")) }
}

/// What to delete so that the rule at `rule` is gone: its line if it has one to itself, or else it and a separator.
pub(super) fn without_rule(text: &str, rule: Span) -> Span {
    let is_filler = |mark: char| matches!(mark, ' ' | '\t' | '\u{a0}' | ',' | ';' | '.');
    let (before, after) =
        (text[..rule.start].trim_end_matches(is_filler), text[rule.end..].trim_start_matches(is_filler));
    let is_bullet = |mark: char| is_filler(mark) || mark.is_ascii_digit() || "-*•)".contains(mark);
    let line_start = before.trim_end_matches(is_bullet);
    let begins_line = line_start.is_empty() || line_start.ends_with(['\n', '\r', '\u{feff}']);
    let rest = ["\r\n", "\n", "\r"].iter().find_map(|end| after.strip_prefix(end)).or(after.is_empty().then_some(""));
    match rest {
        Some(rest) if begins_line => Span::new(line_start.len(), text.len() - rest.len()),
        _ if begins_line || before.ends_with(':') => Span::new(rule.start, text.len() - after.len()),
        _ => Span::new(before.len(), rule.end),
    }
}
