//! Advice on words that only point at a rule, or at something that the language lacks.

use super::context::Context;
use super::patterns::{Entry, Found, HINTS, Phrase};
use super::{Unread, quoted_choices, with_note};
use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::source::{Span, capitalized, excerpt, without_rule};

/// The first hint that fits one of the wordings of a rule.
pub(super) fn hint(rule: &Unread, wordings: &[&str], context: &Context) -> Option<Diagnostic> {
    let phrases: Vec<Phrase> = wordings.iter().map(|text| Phrase::new(text)).collect();
    HINTS.iter().filter(|entry| entry.has_heading == rule.has_heading).find_map(|entry| {
        let (phrase, found) = phrases.iter().find_map(|phrase| Some((phrase, phrase.find(entry)?)))?;
        Some(advise(rule, entry, phrase, &found, context))
    })
}

fn advise(rule: &Unread, entry: &Entry, phrase: &Phrase, found: &Found, context: &Context) -> Diagnostic {
    let (span, text, is_certain) = (rule.span, excerpt(&rule.text), entry.is_certain && rule.can_be_replaced);
    match entry.kind {
        "default" => Diagnostic::new(Code::AlreadyDefault, span, format!("`{text}` needs no rule"))
            .with_help(format!("this is the default, so delete it: {}", entry.answer))
            .with_fix(span, "", is_certain),
        "cannot" => {
            Diagnostic::new(Code::Unsupported, span, format!("the language cannot do this: it has no {}", entry.answer))
                .with_fix(span, "", false)
                .with_help(with_note("delete this rule".to_owned(), entry.note))
        }
        "stacks" => match context.board_as_stacks() {
            Some((board, stacks)) => rule
                .in_other_words()
                .with_label(board.span, "the board")
                .with_help(format!(
                    "pieces fall on stacks: write `{stacks}` in place of the board, and delete this rule"
                ))
                .with_fix_of(moved(span, board.span, &stacks, context.text), is_certain),
            None => rule
                .in_other_words()
                .with_help("pieces fall on stacks: write `Played on stacks (7,6)` as the board, and delete this rule"),
        },
        "diagonals" => {
            let check = context.row_check();
            let row =
                format!("{} (no diagonal)", check.map_or("First 3-same-color-in-a-row wins", |check| &check.text));
            let error = rule.in_other_words().with_help(format!(
                "for rows, write `{}` in place of the check; for moves, write `Moves 1 step orthogonally`; then delete this rule",
                excerpt(&row)
            ));
            let Some(check) = check else { return error };
            error.with_label(check.span, "the check").with_fix_of(moved(span, check.span, &row, context.text), false)
        }
        "chains" => {
            let chains = context.chain_jumps();
            let help = format!("write `{chains}`. A piece that can jump again then has to");
            rule.in_other_words().with_help(help).with_fix(span, chains, false)
        }
        _ => {
            let mut choices: Vec<String> =
                entry.answer.split(" | ").map(|answer| capitalized(&phrase.fill(answer, found, context))).collect();
            if context.rules_out_diagonals() {
                choices.sort_by_key(|choice| !choice.ends_with("orthogonally"));
            }
            let error =
                rule.in_other_words().with_help(with_note(format!("write {}", quoted_choices(&choices)), entry.note));
            choices.into_iter().fold(error, |error, choice| error.with_fix(span, choice, is_certain))
        }
    }
}

/// One edit that deletes the rule at `gone` and puts `replacement` for the one at `changed`.
fn moved(gone: Span, changed: Span, replacement: &str, text: &str) -> (Span, String) {
    let gone = without_rule(text, gone);
    if changed.end <= gone.start {
        (changed.to(gone), format!("{replacement}{}", &text[changed.end..gone.start]))
    } else {
        (gone.to(changed), format!("{}{replacement}", &text[gone.end..changed.start]))
    }
}
