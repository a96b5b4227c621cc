//! An open file, and its places as the protocol counts them: by line, and by UTF-16 unit within the line.

use std::path::PathBuf;

use lsp_types::{Position, Range, TextDocumentContentChangeEvent};

use crate::language::Library;
use crate::language::source::{Span, line_of};

pub(super) struct Document {
    pub text: String,
    /// Whether a change may have been lost since the editor last sent the whole text.
    pub is_stale: bool,
    /// Without their ends. The protocol knows fewer line ends than the rule language does.
    lines: Vec<Span>,
    /// For each character beyond ASCII: where it ends, and how many UTF-16 units the text has up to there.
    wide: Vec<(usize, usize)>,
}

/// The games that the file at `uri` can be like. One that is not on this machine's disk has no folder.
pub(super) fn library(uri: &str) -> Library {
    Library::beside(path_of(uri).as_deref())
}

fn path_of(uri: &str) -> Option<PathBuf> {
    let rest = uri.strip_prefix("file:")?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    let mut parts = path.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (digits, plain) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(plain.bytes());
    }
    let path = String::from_utf8(bytes).ok()?;
    // A second slash would name another machine. On Windows the drive's letter comes first.
    let below_root = path.strip_prefix('/').filter(|rest| !rest.starts_with(['/', '\\']))?;
    Some(if cfg!(windows) { below_root.into() } else { path.into() })
}

impl Document {
    pub fn new(text: String) -> Self {
        let (mut lines, mut wide, mut start, mut units) = (Vec::new(), Vec::new(), 0, 0);
        for (at, letter) in text.char_indices() {
            units += letter.len_utf16();
            if !letter.is_ascii() {
                wide.push((at + letter.len_utf8(), units));
            } else if matches!(letter, '\n' | '\r') && at >= start {
                lines.push(Span::new(start, at));
                start = at + if text[at..].starts_with("\r\n") { 2 } else { 1 };
            }
        }
        lines.push(Span::new(start, text.len()));
        Self { text, is_stale: false, lines, wide }
    }

    /// A file whose text has not come through.
    pub fn unknown() -> Self {
        Self { is_stale: true, ..Self::new(String::new()) }
    }

    pub fn change(&mut self, change: TextDocumentContentChangeEvent) {
        let is_stale = self.is_stale && change.range.is_some();
        *self = Self::new(match change.range.map(|range| (self.offset(range.start), self.offset(range.end))) {
            Some((start, end)) => [&self.text[..start], &change.text, &self.text[end.max(start)..]].concat(),
            None => change.text,
        });
        self.is_stale = is_stale;
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    /// The byte at a position. One that lies past the end of its line or of the text is moved back to there.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.lines.get(position.line as usize) else { return self.text.len() };
        let mut units = 0;
        let mut letters = self.text[line.range()].char_indices();
        let found = letters.find(|(_, letter)| {
            units += letter.len_utf16();
            units > position.character as usize
        });
        found.map_or(line.end, |(at, _)| line.start + at)
    }

    fn position(&self, at: usize) -> Position {
        let index = line_of(&self.lines, at);
        let line = self.lines[index];
        Position::new(index as u32, (self.units_before(at.min(line.end)) - self.units_before(line.start)) as u32)
    }

    fn units_before(&self, at: usize) -> usize {
        let last = self.wide[..self.wide.partition_point(|&(end, _)| end <= at)].last();
        last.map_or(at, |&(end, units)| units + at - end)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_local_file_has_a_folder() {
        assert_eq!(path_of("file:///my%20games/caf%C3%A9.rules"), Some("/my games/café.rules".into()));
        for uri in ["untitled:Untitled-1", "file://host/a.rules", "file:///a%2"] {
            assert_eq!(path_of(uri), None);
        }
    }
}
