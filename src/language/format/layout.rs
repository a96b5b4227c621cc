//! Which sentences share a line, and which headings stand over them.

use std::mem::discriminant;

use unicode_width::UnicodeWidthStr;

use super::page::{Page, WIDTH};
use super::standard_sentences;
use crate::language::ast::{File, Heading, Name, Statement, WrittenHeading};
use crate::language::checker::piece_names;
use crate::language::display::{DisplaySentence, called};
use crate::language::english::proper;
use crate::language::family::Sentence;
use crate::language::source::{capitalized, listed};
use crate::language::spelling;

/// Which of the rewritings that are not always possible to make.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// A title line becomes `Called`.
    pub quotes_title: bool,
    /// `Kings move …` becomes `King: Moves …`.
    pub heads_subjects: bool,
}

/// A heading to write.
struct Head {
    value: Heading,
    text: String,
    /// Where it starts in the old text, unless it stands for a sentence's subject.
    written_at: Option<usize>,
}

impl Head {
    fn is_served_by(&self, open: &Self) -> bool {
        self.value == open.value && self.written_at.is_none_or(|at| open.written_at == Some(at))
    }
}

/// A sentence to write.
struct Entry {
    /// The outermost first.
    heads: Vec<Head>,
    text: String,
    /// The line of the old text on which it starts.
    line: usize,
    /// Whether it follows the sentence before it on its line, after a `;`.
    joins: bool,
}

/// The new text of `file`, which was parsed from `text` without error.
pub(super) fn write(file: &File, text: &str, counters: &[Name], style: Style) -> String {
    let mut page = Page::new(text);
    let entries = entries(file, text, counters, style, &page);
    if let Some(title) = &file.title {
        let is_called =
            file.statements.iter().any(|rule| matches!(rule.sentence, Sentence::Display(DisplaySentence::Called(_))));
        if style.quotes_title && !is_called {
            // It goes below the opening comments, which would otherwise stop being the description.
            let starts = file.headings.iter().map(|heading| heading.span.start);
            let first_rule = starts.chain(file.statements.iter().map(|rule| rule.span.start)).min();
            page.write(page.line_of(first_rule.unwrap_or(text.len())), 0, &called(&title.value));
        } else {
            page.write_title(page.line_of(title.span.start), &title.value);
        }
    }
    let mut open: Vec<&Head> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if entry.joins {
            page.append(&format!("; {}", entry.text));
            continue;
        }
        open.truncate(entry.heads.iter().zip(&open).take_while(|(head, open)| head.is_served_by(open)).count());
        let mut on_its_heading = false;
        for head in &entry.heads[open.len()..] {
            let line = head.written_at.map(|at| page.line_of(at)).filter(|&line| !page.has_passed(line));
            let line = line.unwrap_or(entry.line);
            page.write(line, open.len(), &format!("{}:", head.text));
            let next_line = entries[index + 1..].iter().find(|next| !next.joins);
            let goes_on = next_line.and_then(|next| next.heads.get(open.len())).is_some_and(|it| it.is_served_by(head));
            on_its_heading = line == entry.line && !goes_on;
            open.push(head);
        }
        if on_its_heading && entry.text.width() <= WIDTH {
            // Like the number that it stands for, it takes no capital here.
            let unlimited = entry.text.strip_prefix("Unlimited ").map(|rest| format!("unlimited {rest}"));
            page.append(&format!(" {}", unlimited.as_ref().unwrap_or(&entry.text)));
        } else {
            page.write(entry.line, open.len(), &entry.text);
        }
    }
    page.finish()
}

fn entries(file: &File, text: &str, counters: &[Name], style: Style, page: &Page) -> Vec<Entry> {
    let pieces = piece_names(file);
    let has_other_pieces =
        pieces.len() > 1 || file.statements.iter().any(|rule| matches!(rule.sentence, Sentence::Variants(_)));
    let mut entries: Vec<Entry> = Vec::new();
    let (mut last_line, mut width, mut follows_a_check) = (0, 0, false);
    for rule in file.written_rules() {
        let statement = &rule[0];
        let line = page.line_of(statement.span.start);
        let written = || statement.headings.iter().map(|&index| written_head(&file.headings[index]));
        let subjects = || {
            let subjects = subject_heads(rule, &pieces, has_other_pieces);
            subjects.filter(|subject| !written().any(|head| subject.is_served_by(&head)))
        };
        let sentences = match subjects().next() {
            Some(_) if !style.heads_subjects => vec![capitalized(&statement.text)],
            _ => standard_sentences(statement, text, counters),
        };
        let is_check = statement.scope.color.is_some() && statement.sentence.facts().is_a_check();
        for text in sentences {
            let text = if statement.adds { also(&text) } else { text };
            let mut heads: Vec<Head> = written().collect();
            for subject in subjects().filter(|_| style.heads_subjects) {
                heads.retain(|head| discriminant(&head.value) != discriminant(&subject.value));
                heads.push(subject);
            }
            let is_under_the_same = entries.last().is_some_and(|last| {
                last.heads.len() == heads.len() && heads.iter().zip(&last.heads).all(|(new, old)| new.is_served_by(old))
            });
            // On its own line, a color heading holds only checks after a check.
            let may_follow = is_check || !follows_a_check;
            let joins = is_under_the_same && may_follow && line <= last_line && width + 2 + text.width() <= WIDTH;
            follows_a_check = is_check;
            width = if joins { width + 2 + text.width() } else { text.width() };
            last_line = page.line_of(statement.span.end);
            entries.push(Entry { heads, text, line, joins });
        }
    }
    entries
}

fn written_head(heading: &WrittenHeading) -> Head {
    let text = heading_text(&heading.value).unwrap_or_else(|| {
        let mut words = heading.text.split(|letter: char| !letter.is_alphabetic());
        match words.rfind(|word| !word.is_empty()).map(spelling::standard).as_deref() {
            Some("setup") => "Setup",
            Some("board") => "Board",
            Some("goal") => "Goal",
            _ => "Rules",
        }
        .to_owned()
    });
    Head { value: heading.value.clone(), text, written_at: Some(heading.span.start) }
}

/// The color heading and the piece heading that a rule needs for its scope.
fn subject_heads(rule: &[Statement], pieces: &[Name], has_other_pieces: bool) -> impl Iterator<Item = Head> {
    let scope = &rule[0].scope;
    let spelled = |statement: &Statement| pieces.iter().find(|&piece| Some(piece) == statement.scope.piece.as_ref());
    let names: Vec<Name> = rule.iter().filter_map(spelled).cloned().collect();
    let all = (scope.all_pieces && has_other_pieces).then_some(Heading::AllPieces);
    let piece = if names.is_empty() { all } else { Some(Heading::Pieces(names)) };
    let values = scope.color.map(|color| Heading::Color(color.value)).into_iter().chain(piece);
    values.filter_map(|value| Some(Head { text: heading_text(&value)?, value, written_at: None }))
}

fn also(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_lowercase).collect();
    format!("Also {first}{}", letters.as_str())
}

/// A label has no text of its own.
fn heading_text(heading: &Heading) -> Option<String> {
    match heading {
        Heading::Phase(number) => Some(format!("Phase {number}")),
        Heading::Color(color) => Some(capitalized(color.name())),
        Heading::Pieces(names) => Some(listed(names.iter().map(|name| proper(&name.text)), "and")),
        Heading::AllPieces => Some("All pieces".to_owned()),
        Heading::Label => None,
    }
}
