//! The lines of the new text, with the comments and blank lines of the old one carried over between them.

use unicode_width::UnicodeWidthStr;

use crate::language::words::{Line, Words};

/// The columns that the sentences of one line may take.
pub(super) const WIDTH: usize = 100;
const INDENT: &str = "  ";

pub(super) struct Page<'a> {
    text: &'a str,
    old: Vec<Line>,
    /// How many of the old lines have had their comments carried over.
    passed: usize,
    new: Vec<String>,
    /// How deep the last rule or heading is indented.
    depth: usize,
    /// Whether the last line ends in a rule or a heading, and so has room for a comment.
    ends_in_rule: bool,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, old: Words::new(text).lines, passed: 0, new: Vec::new(), depth: 0, ends_in_rule: false }
    }

    /// The index of the old line on which byte `at` stands.
    pub fn line_of(&self, at: usize) -> usize {
        self.old.partition_point(|line| line.content.start <= at).saturating_sub(1)
    }

    pub fn has_passed(&self, line: usize) -> bool {
        line < self.passed
    }

    /// Begins a line with what stood on old line `line`. A long list goes on over several.
    pub fn write(&mut self, line: usize, depth: usize, text: &str) {
        self.catch_up(line, depth, self.old[line].indent);
        let indent = INDENT.repeat(depth);
        // Quoted text may hold a comma too, but cannot be wrapped.
        let mut parts =
            text.splitn(if text.contains(['"', '“']) || text.contains(" '") { 1 } else { usize::MAX }, ", ");
        let first = parts.next().unwrap_or_default();
        let mut width = first.width();
        self.new.push(format!("{indent}{first}"));
        for part in parts {
            width += 2 + part.width();
            if width <= WIDTH {
                self.append(&format!(", {part}"));
            } else {
                self.append(",");
                self.new.push(format!("{indent}{INDENT}{INDENT}{part}"));
                width = 2 * INDENT.len() + part.width();
            }
        }
        (self.depth, self.ends_in_rule) = (depth, true);
    }

    /// Writes a title line, underlined so that it is one whatever its words.
    pub fn write_title(&mut self, line: usize, title: &str) {
        self.catch_up(line, 0, usize::MAX);
        self.new.push(title.to_owned());
        self.ends_in_rule = true;
        self.catch_up(line + 1, 0, usize::MAX);
        self.new.push("=".repeat(title.width().max(3)));
        (self.passed, self.ends_in_rule) = (line + 2, false);
    }

    pub fn append(&mut self, text: &str) {
        if let Some(last) = self.new.last_mut() {
            last.push_str(text);
        }
    }

    /// The new text, with the line ends that the old one begins with.
    pub fn finish(mut self) -> String {
        let margin = self.old.iter().filter(|line| !line.content.range().is_empty()).map(|line| line.indent).min();
        self.catch_up(self.old.len(), 0, margin.unwrap_or(0));
        self.new.pop_if(|last| last.is_empty());
        let is_windows = self.text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        self.new.into_iter().map(|line| line + if is_windows { "\r\n" } else { "\n" }).collect()
    }

    /// Carries over what stands before old line `end`, which was indented by `indent` and will be by `depth`.
    fn catch_up(&mut self, end: usize, depth: usize, indent: usize) {
        for index in self.passed..end {
            let line = self.old[index];
            match line.comment.map(|comment| self.text[comment.range()].trim_end()) {
                Some(comment) if self.ends_in_rule && !line.content.range().is_empty() => {
                    self.append(&format!("  {comment}"));
                }
                Some(comment) => {
                    // One that is indented more than what follows belongs to what came before.
                    let depth = if line.indent > indent { depth.max(self.depth) } else { depth };
                    self.new.push(INDENT.repeat(depth) + comment);
                }
                None if line.is_blank() && self.new.last().is_some_and(|last| !last.is_empty()) => {
                    self.new.push(String::new());
                }
                None => continue,
            }
            self.ends_in_rule = false;
        }
        self.passed = self.passed.max(end);
    }
}
