//! Writes out the rules that `Like` stands for.

use super::VariantSentence;
use crate::language::ast::{File, Inheritance, Name, Scope, Statement};
use crate::language::checker::piece_names;
use crate::language::display::called;
use crate::language::family::{Place, Sentence, Wording};
use crate::language::format::{Speller, standard_sentences};
use crate::language::source::{self, Span, capitalized};
use crate::language::{Library, fingerprint_of, parse, read_with};

/// The same game as `text`, without `Like`.
#[cfg(test)]
pub(crate) fn expand(text: &str) -> String {
    expand_with(text, &Library::BUNDLED)
}

/// The same game as `text`, without the `Like` that names a game of `library`. A text comes back as it is if it has no
/// `Like`, if it has an error, or if what is written out would be another game.
pub(crate) fn expand_with(text: &str, library: &Library) -> String {
    let file = read_with(text, library).0;
    let Some(inheritance) = &file.inheritance else { return text.to_owned() };
    let Some(game) = fingerprint_of(text, library) else { return text.to_owned() };
    let is_the_game = |written: &String| fingerprint_of(written, &Library::EMPTY).as_ref() == Some(&game);
    let styles = [(true, false), (true, true), (false, true)].into_iter().flat_map(|(sorts, lists_pieces)| {
        [false, true].map(|quotes_title| Style { sorts, lists_pieces, quotes_title })
    });
    let mut texts = styles
        .filter(|style| !style.quotes_title || file.title.is_some())
        .map(|style| write(&file, inheritance, text, style));
    texts.find(is_the_game).unwrap_or_else(|| text.to_owned())
}

/// The plainest way to write a game out may change the order of its pieces or rules, or make its title a rule.
#[derive(Clone, Copy)]
struct Style {
    /// Each piece's rules stand together.
    sorts: bool,
    lists_pieces: bool,
    quotes_title: bool,
}

fn write(file: &File, inheritance: &Inheritance, text: &str, style: Style) -> String {
    let (pieces, whole) = (piece_names(file), [text, &inheritance.sequel].concat());
    let mut page = Page { text: inheritance.opening.clone(), headings: Vec::new() };
    if let Some(title) = file.title.as_ref().filter(|_| style.quotes_title) {
        page.text = if file.description.is_empty() { String::new() } else { format!("# {}\n", file.description) };
        if file.statements.iter().all(|rule| rule.sentence.facts().place != Place::Title) {
            page.write_line(&called(&title.value));
        }
    }
    if style.lists_pieces && !pieces.is_empty() {
        page.write_line(&VariantSentence::Kinds(pieces.clone()).spell(Speller { text, written: "", counters: &[] }));
    }

    let lines = source::lines(text);
    let line_of = |at: usize| source::line_of(&lines, at);
    let mut comments = file.comments.iter().filter(|comment| comment.start >= inheritance.rules_start).peekable();
    let mut rules: Vec<(&Statement, Vec<Span>)> = Vec::new();
    let mut waiting = Vec::new();
    for statement in &file.statements {
        let last_line = line_of(file.place_in_text(statement.span).end);
        waiting.extend(std::iter::from_fn(|| comments.next_if(|comment| line_of(comment.start) <= last_line)));
        if !matches!(statement.sentence, Sentence::Variants(_)) {
            rules.push((statement, std::mem::take(&mut waiting)));
        }
    }
    if style.sorts {
        rules.sort_by_key(|(statement, _)| section(statement, &pieces));
    }
    for (index, (statement, comments)) in rules.into_iter().enumerate() {
        page.write_headings(headings(&statement.scope, &pieces));
        // A comment before the first rule would join the description.
        let (before, after) = comments.split_at(if index == 0 { 0 } else { comments.len() });
        before.iter().for_each(|comment| page.write_line(&text[comment.range()]));
        sentences(statement, &whole).iter().for_each(|sentence| page.write_line(sentence));
        after.iter().for_each(|comment| page.write_line(&text[comment.range()]));
    }
    page.write_headings(Vec::new());
    waiting.iter().chain(comments).for_each(|comment| page.write_line(&text[comment.range()]));
    page.text
}

/// A statement as it is written, unless its subject takes in more than it still holds for.
fn sentences(statement: &Statement, text: &str) -> Vec<String> {
    match &parse(&statement.text).0.statements[..] {
        [alone] if alone.sentence == statement.sentence => vec![capitalized(&statement.text)],
        _ => standard_sentences(statement, text, &[]),
    }
}

/// The board and the players come first, then each piece, then turns and endings.
fn section(statement: &Statement, pieces: &[Name]) -> (Place, usize) {
    let facts = statement.sentence.facts();
    let piece = pieces.iter().position(|piece| Some(piece) == statement.scope.piece.as_ref());
    (
        facts.place,
        if facts.belongs_to_a_piece() && statement.scope.phase.is_none() {
            piece.unwrap_or(pieces.len())
        } else {
            usize::MAX
        },
    )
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
