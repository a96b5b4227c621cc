//! Finds the lines, sentences and comments of a draft.

use std::ops::Range;

use super::tokens::{Kind, quotation, tokens};
use crate::language::source::{self, Span};

/// The most words before a colon that are a key.
pub(super) const MAX_KEY: usize = 4;

/// A line without its bullet and its comment, or several lines that are wrapped.
pub(super) struct Line {
    pub span: Range<usize>,
    pub indent: usize,
    pub has_a_bullet: bool,
    pub follows_a_gap: bool,
    pub sentences: Vec<Range<usize>>,
}

pub(super) struct Layout {
    /// The draft with spaces in place of its comments, so that places stay the same.
    pub text: String,
    pub lines: Vec<Line>,
    /// Each without the marks that begin it.
    pub comments: Vec<Range<usize>>,
}

/// A line that ends in one of these goes on.
const OPEN_ENDS: [&str; 14] =
    ["and", "or", "the", "a", "an", "of", "to", "with", "if", "by", "their", "your", "is", "but"];
/// A line of a paragraph is wrapped only if it is this long.
const WRAPPED_WIDTH: usize = 50;
const SHORTENED: [&str; 8] = ["incl", "excl", "i.e", "e.g", "vs", "approx", "max", "min"];

pub(super) fn layout(draft: &str) -> Layout {
    let mut layout = Layout { text: draft.to_owned(), lines: Vec::new(), comments: Vec::new() };
    let is_prose = draft.trim_end().ends_with(['.', '!']);
    let mut follows_a_gap = false;
    for Span { start: at, end } in source::lines(draft) {
        let whole = &draft[at..end];
        let code = comment_in(whole).unwrap_or(whole.len());
        if code < whole.len() {
            let words = whole[code..].trim_start_matches(['#', '/']);
            layout.comments.push(end - words.len()..end);
            layout.text.replace_range(at + code..end, &" ".repeat(whole.len() - code));
        }
        let content = whole[..code].trim_end();
        let plain = content.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        if plain.chars().all(|letter| "-=_*~`".contains(letter)) {
            follows_a_gap |= code == whole.len();
            continue;
        }
        let words = without_bullet(plain);
        let (span, has_a_bullet) = (at + content.len() - words.len()..at + content.len(), words.len() < plain.len());
        let goes_on = |last: &&mut Line| {
            let before = &layout.text[last.span.clone()];
            let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
            let is_wrapped = is_prose && before.len() >= WRAPPED_WIDTH && before.ends_with(char::is_alphanumeric);
            let is_open = before.ends_with(',') || OPEN_ENDS.contains(&word);
            let has_a_key = words.split_whitespace().take(2).any(|word| word.ends_with(':'));
            let is_wrapped = is_wrapped && words.starts_with(char::is_lowercase) && !has_a_key;
            !has_a_bullet && !follows_a_gap && (is_open || is_wrapped)
        };
        match layout.lines.last_mut().filter(goes_on) {
            Some(last) => last.span.end = span.end,
            None => {
                let indent = content.len() - plain.len();
                layout.lines.push(Line { span, indent, has_a_bullet, follows_a_gap, sentences: Vec::new() });
            }
        }
        follows_a_gap = false;
    }
    for line in &mut layout.lines {
        line.sentences = sentences(&layout.text, line.span.clone());
    }
    layout
}

/// The places in `text` that are not quoted, each with its character.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quoted_to, mut before) = (0, ' ');
    text.char_indices().filter(move |&(at, letter)| {
        if let Some(inside) = quotation(&text[at..]).filter(|_| at >= quoted_to && !before.is_alphanumeric()) {
            quoted_to = at + letter.len_utf8() + inside.len() + 1;
        }
        before = letter;
        at >= quoted_to
    })
}

fn comment_in(line: &str) -> Option<usize> {
    // In "player #1" the mark begins no comment, and what follows it must not be lost.
    let numbers = |at: usize| !line[..at].trim().is_empty() && line[at + 1..].starts_with(|it: char| it.is_numeric());
    unquoted(line).find(|&(at, letter)| letter == '#' && !numbers(at) || line[at..].starts_with("//")).map(|it| it.0)
}

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_letter = || {
        let inside = line.strip_prefix('(').unwrap_or(line);
        inside.strip_prefix(|it: char| matches!(it, 'a'..='f' | '1'..='9'))?.strip_prefix(')')
    };
    let rest = match line.len() - after_number.len() {
        0 => line.strip_prefix(['-', '*', '•', '–', '—', '·', '>', '+']).or_else(after_letter),
        1 | 2 => after_number.strip_prefix(['.', ')']),
        _ => None,
    };
    rest.filter(|rest| rest.starts_with(char::is_whitespace)).map_or(line, str::trim_start)
}

fn sentences(text: &str, line: Range<usize>) -> Vec<Range<usize>> {
    let content = &text[line.clone()];
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let mut end_at = |end: usize| {
        let words = content[start..end].trim_start();
        if words.contains(|letter: char| !letter.is_whitespace() && !"!?.;)".contains(letter)) {
            let first = line.start + end - words.len();
            found.push(first..first + words.trim_end().len());
        }
        start = (end + 1).min(content.len());
    };
    for (at, letter) in unquoted(content) {
        let after = content[at + letter.len_utf8()..].chars().next().unwrap_or(' ');
        let word = || content[..at].rsplit([' ', '(']).next().unwrap_or_default();
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ';' if depth == 0 => end_at(at),
            '!' | '?' if after != '=' => end_at(at),
            '.' if after == '.' || content[..at].ends_with('.') => {}
            '.' if after.is_whitespace() && !SHORTENED.contains(&word()) => end_at(at),
            '.' if after.is_uppercase() && content[..at].ends_with(char::is_lowercase) => end_at(at),
            _ => {}
        }
    }
    end_at(content.len());
    found
}

/// The few words with which a line begins, and their colon.
pub(super) fn key_of(line: &Line, text: &str) -> Option<Range<usize>> {
    let words = tokens(text, line.sentences.first()?.clone());
    let colon = words.iter().position(|token| token.text == "<colon>" && token.kind == Kind::Mark)?;
    (colon <= MAX_KEY || colon + 1 == words.len()).then(|| line.span.start..words[colon].span.end)
}
