//! Whether the first line is a title or a rule.

use std::ops::Range;

use super::{Node, Parser, first_edition};
use crate::language::advice::{resembled_a_rule, resembles_a_rule, sounds_like_a_rule};
use crate::language::ast::{File, Heading, Spanned, Statement};
use crate::language::code::Code;
use crate::language::display::{MAX_TITLE_LETTERS, called};
use crate::language::source::{self, excerpt};
use crate::language::{Diagnostic, Library, checker, variants};

/// A first line above a gap.
pub(super) struct FirstLine {
    pub title: Spanned<String>,
    /// The token after it.
    pub end: usize,
    /// Whether it is a title only if the rest of the file [could be old](is_an_old_game).
    pub is_in_doubt: bool,
    /// What to say if it is taken as one.
    pub warning: Option<Diagnostic>,
}

impl Parser<'_> {
    /// The first line, if it may be a title.
    pub(super) fn first_line(&self) -> Option<FirstLine> {
        let words = self.words;
        let line = words.tokens.first()?.line;
        let end = words.tokens.partition_point(|token| token.line == line);
        let is_underlined = words.lines.get(line + 1).filter(|below| below.is_blank())?.is_underline;
        let span = words.lines[line].content;
        let title = Spanned { value: source::clean(&words.text[span.range()]), span };
        if end == words.tokens.len() || title.value.chars().count() > MAX_TITLE_LETTERS {
            return None;
        }
        let first_part = 0..self.stop_after(0).min(end);
        let rest = |node: &Node| node.tokens().end..first_part.end;
        let node = self.read(first_part.clone());
        // "Morris: a game of mills" begins like a heading, but no rule follows.
        let is_rule =
            node.as_ref().is_some_and(|it| !it.is_heading() || rest(it).is_empty() || self.read(rest(it)).is_some());
        let is_like_one = is_rule
            || node.is_some_and(|heading| resembles_a_rule(words, rest(&heading)))
            || !is_underlined && resembles_a_rule(words, first_part.clone());
        if is_like_one && self.was_a_rule(first_part, is_underlined) {
            return None;
        }
        let is_in_doubt = is_like_one && !is_underlined;
        let may_be_a_rule = is_in_doubt || !is_underlined && sounds_like_a_rule(&title.value);
        let warning = may_be_a_rule.then(|| taken_as_title(&title));
        Some(FirstLine { title, end, is_in_doubt, warning })
    }

    /// Whether the first edition took a first line for a rule, be it a mistaken one.
    fn was_a_rule(&self, tokens: Range<usize>, is_underlined: bool) -> bool {
        let words = self.words;
        let is_rule = first_edition::read(words, tokens.clone()).is_some_and(|reading| {
            let rest = reading.end..tokens.end;
            !reading.is_heading
                || rest.is_empty()
                || first_edition::read(words, rest.clone()).is_some()
                || resembled_a_rule(words, rest)
        });
        is_rule || !is_underlined && resembled_a_rule(words, tokens)
    }
}

fn taken_as_title(title: &Spanned<String>) -> Diagnostic {
    let (text, called) = (excerpt(&title.value), called(&title.value));
    Diagnostic::new(Code::TitleOrRule, title.span, format!("`{text}` is taken as the title, though it could be a rule"))
        .with_help(format!("if it is a rule, delete the empty line below it; if not, write `{called}`"))
}

/// Whether `file`, which was parsed from `text` without error, is a valid game with nothing that the first edition lacked.
pub(super) fn is_an_old_game(file: &File, text: &str) -> bool {
    let is_old = |rule: &Statement| {
        let is_for_a_color = rule.scope.color.is_some() && rule.sentence.facts().fits_a_piece;
        !rule.adds && !is_for_a_color && first_edition::reads(&rule.text)
    };
    let has_a_list = file.headings.iter().any(|it| matches!(&it.value, Heading::Pieces(names) if names.len() > 1));
    if has_a_list || !file.statements.iter().all(is_old) {
        return false;
    }
    let mut file = file.clone();
    variants::inherit(&mut file, text, &Library::BUNDLED).is_empty()
        && file.statements.iter().any(|rule| rule.sentence.facts().gives_pieces)
        && !checker::check(&file, text).1.iter().any(Diagnostic::is_error)
}
