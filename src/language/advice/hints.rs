//! Advice on words that only point at a rule, at a default, or at something that the language lacks.

use std::ops::RangeBounds;

use super::context::Known;
use super::patterns::{Found, Phrase};
use super::table::{Entry, HINTS, Purpose};
use super::trial::Duty;
use super::weight::{self, is_a_piece, is_negation, is_weighty};
use super::{Adviser, Unread, noted, quoted_choices};
use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::source::{Span, capitalized, excerpt, without_rule};

/// A row that matches a wording of a rule.
struct Match<'a> {
    rule: &'a Unread,
    entry: &'a Entry,
    phrase: &'a Phrase<'a>,
    found: Found,
}

impl Adviser<'_> {
    /// The first hint that is right for one of the wordings of a rule, among the rows of these `purposes`.
    pub(super) fn hint(
        &self,
        rule: &Unread,
        wordings: &[&str],
        purposes: impl RangeBounds<Purpose>,
    ) -> Option<Diagnostic> {
        let mut phrases: Vec<Phrase> = wordings.iter().map(|text| Phrase::new(text)).collect();
        phrases.dedup_by(|one, other| one.plain == other.plain);
        let entries = HINTS.iter().filter(|entry| purposes.contains(&entry.purpose));
        entries.filter(|entry| entry.has_heading == rule.has_heading).find_map(|entry| {
            phrases.iter().find_map(|phrase| self.advise(&Match { rule, entry, phrase, found: phrase.find(entry)? }))
        })
    }

    fn advise(&self, it: &Match) -> Option<Diagnostic> {
        let Match { rule, entry, .. } = *it;
        if !self.context.has_neighbors(entry, rule.span) {
            return None;
        }
        let obstacle = self.context.obstacle(entry);
        match entry.purpose {
            Purpose::Default => self.as_default(it, obstacle),
            _ if obstacle.is_some() => None,
            Purpose::Cannot => self.as_lacking(it),
            Purpose::Stacks => self.as_stacks(it),
            Purpose::Diagonals => self.as_no_diagonals(it),
            Purpose::Chains => {
                let chains = self.context.chain_jumps().filter(|_| self.accounts(it, "must capture by jumping"))?;
                let words = ("write", ". A piece that can jump again then has to");
                Some(self.offer(rule, vec![chains], Duty::WholeFile)?.attach(rule.in_other_words(), rule, words, false))
            }
            Purpose::Write | Purpose::Reword => {
                let answers = entry.answer.split(" | ").filter(|answer| self.accounts(it, answer));
                let mut choices: Vec<String> =
                    answers.map(|answer| capitalized(&it.phrase.fill(answer, &it.found, &self.context))).collect();
                let count = entry.answer.split(" | ").count();
                // A note may speak of the choices in their order.
                if self.context.rules_out_diagonals() && entry.note.is_none_or(|note| !note.contains("the first")) {
                    choices.sort_by_key(|choice| !choice.ends_with("orthogonally"));
                }
                let offer = self.offer(rule, choices, Duty::WholeFile)?;
                let note = noted(entry.note.filter(|_| count == 1 || offer.choices.len() == count));
                Some(offer.attach(rule.in_other_words(), rule, ("write", &note), entry.is_certain))
            }
            Purpose::Example | Purpose::Ask if self.is_negated(it) => None,
            Purpose::Example => {
                let examples: Vec<&str> = entry.answer.split(" | ").collect();
                let help = format!("rules of this kind read like {}{}", quoted_choices(&examples), noted(entry.note));
                Some(rule.unknown(rule.span).with_help(help))
            }
            Purpose::Ask => Some(rule.unknown(rule.span).with_help(entry.answer)),
        }
    }

    /// Whether `answer` accounts for every word of the rule.
    fn accounts(&self, it: &Match, answer: &str) -> bool {
        let left = weight::left_out_by_row(it.entry, answer, it.phrase, it.phrase.tokens(), &self.context);
        if let Some(token) = left.filter(|&token| is_weighty(it.phrase.word(token))) {
            it.rule.doubt_word(it.phrase.words.written(token));
        }
        left.is_none()
    }

    /// Whether the clause that matches has a negation of which the row knows nothing.
    fn is_negated(&self, it: &Match) -> bool {
        let (phrase, matched) = (it.phrase, it.found.tokens());
        let in_clause = |&token: &usize| phrase.word(token) != ",";
        let before = (0..matched.start).rev().take_while(in_clause);
        let after = (matched.end..phrase.tokens().end).take_while(in_clause);
        let mut negations = before.chain(matched).chain(after).filter(|&token| is_negation(phrase.word(token)));
        negations.any(|token| !weight::heeds(it.entry, "", phrase, token, &self.context))
    }

    fn as_lacking(&self, it: &Match) -> Option<Diagnostic> {
        let Match { rule, entry, phrase, .. } = *it;
        let is_name = |token: usize| self.context.defines(phrase.word(token)) && !is_a_piece(phrase.word(token));
        let is_cue = |token: usize| weight::heeds(entry, "", phrase, token, &self.context);
        if it.found.tokens().any(|token| is_name(token) && is_cue(token)) || self.is_negated(it) {
            return None;
        }
        let message = format!("the language cannot do this: it has no {}", entry.answer);
        let error = Diagnostic::new(Code::Unsupported, rule.span, message)
            .with_help(format!("leave this rule out{}", noted(entry.note)));
        Some(self.with_deletion(error, rule.span, false))
    }

    fn as_default(&self, it: &Match, obstacle: Option<&Known>) -> Option<Diagnostic> {
        let Match { rule, entry, .. } = *it;
        if let Some(Known { statement, is_inherited, .. }) = obstacle {
            let how = match is_inherited {
                true => {
                    ", which `Like` takes over: to change that, start from what `redscience show GAME --expand` prints"
                }
                false => ": change that rule, if it says otherwise",
            };
            let help =
                format!("leaving this out may not give what it says, because of `{}`{how}", excerpt(&statement.text));
            return Some(rule.unknown(rule.span).with_help(help));
        }
        let is_against = |(span, plain): &(Span, String)| {
            *span != rule.span
                && (plain.starts_with("like ") || entry.unless.as_ref().is_some_and(|it| it.is_match(plain)))
        };
        if self.meant().is_none_or(|meant| meant.iter().any(is_against)) {
            let help = "whether this holds anyway depends on rules that cannot be read: mend those first";
            return Some(rule.unknown(rule.span).with_help(help));
        }
        let error =
            Diagnostic::new(Code::AlreadyDefault, rule.span, format!("`{}` needs no rule", excerpt(&rule.text)))
                .with_help(format!("this is the default, so delete it: {}", entry.answer));
        Some(self.with_deletion(error, rule.span, entry.is_certain && rule.can_be_replaced))
    }

    fn as_stacks(&self, it: &Match) -> Option<Diagnostic> {
        let rule = it.rule;
        if !self.accounts(it, "gravity drop down to lowest empty spot in column") {
            return None;
        }
        let Some((board, sizes)) = self.context.board().filter(|_| self.context.shape() != "hexagons") else {
            let help =
                "pieces fall on stacks, a board that reads like `Played on stacks (7,6)`; they need no other rule";
            return Some(rule.in_other_words().with_help(help));
        };
        if self.context.shape() == "stacks" {
            let message = format!("`{}` needs no rule", excerpt(&rule.text));
            let error = Diagnostic::new(Code::AlreadyDefault, rule.span, message)
                .with_help("pieces fall on stacks anyway, so delete it");
            return Some(self.with_deletion(error, rule.span, it.entry.is_certain && rule.can_be_replaced));
        }
        let stacks = format!("Played on stacks ({})", sizes.join(","));
        self.in_place_of(board, "board", &stacks, rule, it.entry.is_certain)
    }

    fn as_no_diagonals(&self, it: &Match) -> Option<Diagnostic> {
        let Some(check) = self.context.row_check() else {
            let help = "to leave diagonals out of a row, put `(no diagonal)` after its check";
            return Some(it.rule.unknown(it.rule.span).with_help(help));
        };
        self.in_place_of(check, "check", &format!("{} (no diagonal)", check.statement.text), it.rule, false)
    }

    /// The advice to say `rule` by writing `new` for the rule `old`, which is the `what` of the game.
    fn in_place_of(&self, old: &Known, what: &str, new: &str, rule: &Unread, is_certain: bool) -> Option<Diagnostic> {
        if old.is_inherited {
            let offer = self.offer(rule, vec![new.to_owned()], Duty::WholeFile)?;
            return Some(offer.attach(rule.in_other_words(), rule, ("write", ""), false));
        }
        let (span, replacement) = moved(rule.span, old.statement.span, new, self.words.text);
        self.trials.run(span, &replacement, Duty::WholeFile).map_err(|refusal| rule.doubt_refusal(&refusal)).ok()?;
        let error = rule
            .in_other_words()
            .with_label(old.statement.span, format!("the {what}"))
            .with_help(format!("write `{}` in place of the {what}, and delete this rule", excerpt(new)));
        Some(error.with_fix(span, replacement, is_certain && rule.can_be_replaced))
    }

    /// `error`, with the deletion of `span` as its fix if the file accepts that.
    fn with_deletion(&self, error: Diagnostic, span: Span, is_certain: bool) -> Diagnostic {
        match self.trials.run(span, "", Duty::WholeFile) {
            Ok(_) => error.with_fix(span, "", is_certain),
            Err(_) => error,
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
