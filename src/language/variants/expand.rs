//! Writes out the rules that `Like` stands for.

use crate::language::ast::{File, Name, Scope, Statement};
use crate::language::checker::piece_names;
use crate::language::family::{Place, Sentence};
use crate::language::source::{self, Span, capitalized};
use crate::language::{Library, check_with, read_with};

/// The same game as `text`, without `Like`. A text that has none, or has an error, comes back as it is.
pub(crate) fn expand(text: &str) -> String {
    expand_with(text, &Library::BUNDLED)
}

/// The same, where `Like` names a game of `library`.
pub(crate) fn expand_with(text: &str, library: &Library) -> String {
    let file = read_with(text, library).0;
    if file.inheritance.is_none() || check_with(text, library).rules.is_none() {
        return text.to_owned();
    }
    let lines = source::lines(text);
    let line_of = |at: usize| source::line_of(&lines, at);
    let starts = file.headings.iter().map(|heading| heading.span.start).chain([file.statements[0].span.start]);
    // The title and the description stay as they are.
    let opening = lines[line_of(starts.min().unwrap_or(0))].start;
    let mut page = Page { text: text[..opening].to_owned(), headings: Vec::new() };

    let pieces = piece_names(&file);
    let mut comments = file.comments.iter().filter(|comment| comment.start >= opening).peekable();
    let mut rules: Vec<(&Statement, Vec<Span>)> = Vec::new();
    let mut waiting = Vec::new();
    for statement in &file.statements {
        let last_line = line_of(file.place_in_text(statement.span).end);
        waiting.extend(std::iter::from_fn(|| comments.next_if(|comment| line_of(comment.start) <= last_line)));
        if !matches!(statement.sentence, Sentence::Variants(_)) {
            // A comment before the first rule would join the description.
            rules.push((statement, if rules.is_empty() { Vec::new() } else { std::mem::take(&mut waiting) }));
        }
    }
    // Sorting by piece would move a rule for every piece past those for one.
    if !file.statements.iter().any(|rule| rule.sentence.facts().keeps_its_order && rule.scope.piece.is_none()) {
        rules.sort_by_key(|(statement, _)| section(statement, &pieces));
    }
    for (statement, comments) in rules {
        page.write_headings(headings(&statement.scope, &pieces));
        comments.iter().for_each(|comment| page.write_line(&text[comment.range()]));
        page.write_line(&capitalized(&statement.text));
    }
    for piece in pieces.iter().filter(|&piece| has_no_rule(piece, &file)) {
        page.write_headings(vec![piece.text.clone()]);
        page.write_line("0 of each color start in reserve");
    }
    page.write_headings(Vec::new());
    waiting.iter().chain(comments).for_each(|comment| page.write_line(&text[comment.range()]));
    page.text
}

/// The board and the players come first, then each piece, then turns and endings.
fn section(statement: &Statement, pieces: &[Name]) -> (Place, usize) {
    let facts = statement.sentence.facts();
    let piece = pieces.iter().position(|piece| Some(piece) == statement.scope.piece.as_ref());
    (facts.place, if facts.fits_a_piece { piece.unwrap_or(pieces.len()) } else { usize::MAX })
}

fn has_no_rule(piece: &Name, file: &File) -> bool {
    file.statements.iter().all(|statement| statement.scope.piece.as_ref() != Some(piece))
}

fn headings(scope: &Scope, pieces: &[Name]) -> Vec<String> {
    let piece = pieces.iter().find(|&piece| Some(piece) == scope.piece.as_ref()).map(|piece| piece.text.clone());
    let phase = scope.phase.map(|phase| format!("Phase {}", phase.value));
    let color = scope.color.map(|color| capitalized(color.value.name()));
    [phase, color, piece, scope.all_pieces.then(|| "All pieces".to_owned())].into_iter().flatten().collect()
}

struct Page {
    text: String,
    /// The headings that cover the next line.
    headings: Vec<String>,
}

impl Page {
    fn write_headings(&mut self, wanted: Vec<String>) {
        let kept = self.headings.iter().zip(&wanted).take_while(|(open, wanted)| open == wanted).count();
        self.headings.truncate(kept);
        for heading in wanted.into_iter().skip(kept) {
            self.write_line(&format!("{heading}:"));
            self.headings.push(heading);
        }
    }

    fn write_line(&mut self, line: &str) {
        self.text.extend(["  ".repeat(self.headings.len()).as_str(), line, "\n"]);
    }
}
