//! The one gate through which a suggestion reaches the author: it keeps their meaning, and their file accepts it.

use super::context::Known;
use super::patterns::Phrase;
use super::trial::{Duty, Refusal};
use super::{Adviser, Unread, quoted_choices, weight};
use crate::language::Diagnostic;
use crate::language::ast::Statement;
use crate::language::code::Code;
use crate::language::source::{Span, excerpt, listed};

/// Words by which an author adds to the rules that there are.
const ADDING: &[&str] = &["also", "too", "well", "additionally", "addition", "besides", "another"];
/// And those by which they say what holds where the rules do not.
const OTHERWISE: &[&str] = &["otherwise", "else", "tie", "tied", "equal"];

/// Rules that can stand in place of some words.
pub(super) struct Offer<'a> {
    pub choices: Vec<String>,
    /// The inherited rules that the first choice replaces with a different sentence.
    replaces: Vec<&'a Statement>,
    /// False if the author has to choose, or would lose a rule that they cannot see.
    is_plain: bool,
}

impl Offer<'_> {
    /// `error` with the choices as its help, between `lead` and `tail`, and as its fixes.
    pub fn attach(self, error: Diagnostic, rule: &Unread, (lead, tail): (&str, &str), is_certain: bool) -> Diagnostic {
        let mut help = format!("{lead} {}{tail}", quoted_choices(&self.choices));
        if !self.replaces.is_empty() {
            let stop = if help.ends_with('?') { "" } else { "." };
            help += &format!("{stop} It replaces {}, which `Like` takes over", quoted_rules(&self.replaces));
        }
        let is_certain = is_certain && self.is_plain && rule.can_be_replaced;
        self.choices.into_iter().fold(error.with_help(help), |error, it| error.with_fix(rule.span, it, is_certain))
    }
}

impl<'a> Adviser<'a> {
    /// Those of `wordings` that may be offered for `rule`. One with two readings gives way to both.
    pub(super) fn offer(&self, rule: &Unread, wordings: Vec<String>, duty: Duty) -> Option<Offer<'a>> {
        let mut offer = Offer { choices: Vec::new(), replaces: Vec::new(), is_plain: wordings.len() == 1 };
        for wording in wordings {
            match self.judge(rule, &wording, duty) {
                Ok(replaces) => offer.add(wording, replaces),
                Err(None) => {
                    let beside = format!("Also {wording}");
                    let (said, suggested) = (Phrase::new(&rule.text), Phrase::new(&wording));
                    // What holds in a tie is no further rule of the same kind.
                    let is_further = adds(&said, &suggested) && !OTHERWISE.iter().any(|word| said.has(word));
                    if is_further && self.judge(rule, &beside, duty).is_ok() {
                        offer.is_plain = false;
                        offer.add(beside, Vec::new());
                    }
                }
                Err(Some(error)) => {
                    offer.is_plain = false;
                    for reading in readings(&error, rule.span.start, &wording) {
                        self.judge(rule, &reading, duty).into_iter().for_each(|gone| offer.add(reading.clone(), gone));
                    }
                }
            }
        }
        offer.is_plain &= duty == Duty::Itself || offer.replaces.is_empty();
        (!offer.choices.is_empty()).then_some(offer)
    }

    /// The inherited rules that `wording` replaces; or else, if that is its fault, the error that it has two readings.
    fn judge(&self, rule: &Unread, wording: &str, duty: Duty) -> Result<Vec<&'a Statement>, Option<Diagnostic>> {
        if let Some(word) = weight::mistreated(&rule.text, wording, &self.context) {
            rule.doubt_word(&word);
            return Err(None);
        }
        let mut replaces = match self.trials.run(rule.span, wording, duty) {
            Ok(replaces) => replaces,
            Err(Refusal::Error(error)) if error.code() == Code::TwoReadings.name() => return Err(Some(error)),
            Err(refusal) => {
                rule.doubt_refusal(&refusal);
                return Err(None);
            }
        };
        let (said, suggested) = (Phrase::new(&rule.text), Phrase::new(wording));
        let limits = said.has("only") && !suggested.has("only");
        // Such a word would be taken for the name of a piece.
        let subject = suggested.plain.split(' ').find(|&word| word != "also");
        if matches!(subject, Some("nobody" | "none" | "nothing" | "neither")) {
            return Err(None);
        }
        if adds(&said, &suggested) && !replaces.is_empty() {
            rule.doubt(format!(
                "a rule of this kind would replace {}, which `Like` takes over: write that out too, to keep it",
                quoted_rules(&replaces)
            ));
            return Err(None);
        }
        if let Some(other) = self.same_verb(&suggested, &replaces).filter(|_| limits) {
            let other = excerpt(&other.statement.text);
            rule.doubt(format!("a rule of this kind would add to `{other}`, and not limit it: change that rule"));
            return Err(None);
        }
        let shape = |plain: &str| plain.replace(|mark: char| mark.is_ascii_digit(), "");
        replaces.retain(|old| shape(&Phrase::new(&old.text).plain) != shape(&suggested.plain));
        Ok(replaces)
    }

    /// A rule that stays in force and gives some piece another way to move or to capture, as `suggested` does.
    fn same_verb(&self, suggested: &Phrase, replaced: &[&Statement]) -> Option<&Known<'a>> {
        let wanted = verb(&suggested.plain)?;
        let subject = Some(suggested.word(0)).filter(|&first| first != wanted && first != "piece");
        self.context.rules().iter().find(|rule| {
            let piece = rule.statement.scope.piece.as_ref().map(|name| Phrase::new(&name.text).plain);
            verb(&rule.plain) == Some(wanted)
                && piece.zip(subject).is_none_or(|(piece, subject)| piece == subject)
                && replaced.iter().all(|old| old.span != rule.statement.span)
        })
    }

    /// `found`, an error of the parser or the checker, without the fixes that its file would refuse.
    pub(super) fn vetted(&self, found: Diagnostic) -> Diagnostic {
        let mut refusal = None;
        let fixes = found.fixes().to_vec();
        let found = found.retain_fixes(|fix| {
            // A fix inside an inherited rule is never shown.
            if fix.span.end > self.words.text.len() {
                return true;
            }
            match self.trials.run(fix.span, &fix.replacement, Duty::Itself) {
                Err(Refusal::Error(error)) if error.code() != Code::TwoReadings.name() => refusal = Some(error),
                Err(Refusal::Untried) => {}
                Ok(_) | Err(Refusal::Error(_) | Refusal::Disturbs) => return true,
            }
            false
        });
        let is_exchange = |span: Span, new: &str| !new.is_empty() && !span.range().is_empty();
        let Some(error) = refusal.filter(|_| fixes.iter().all(|fix| is_exchange(fix.span, &fix.replacement))) else {
            return found;
        };
        let help = match found.fixes() {
            [] => misfit(&error),
            left => {
                let old = excerpt(&self.words.text[left[0].span.range()]);
                let new: Vec<&str> = left.iter().map(|fix| fix.replacement.as_str()).collect();
                format!("write {} in place of `{old}`", quoted_choices(&new))
            }
        };
        found.with_help(help)
    }
}

impl<'a> Offer<'a> {
    fn add(&mut self, choice: String, replaces: Vec<&'a Statement>) {
        if self.choices.is_empty() {
            self.replaces = replaces;
        }
        self.choices.push(choice);
    }
}

impl Unread {
    /// Notes why something was not offered. The first reason is kept.
    pub(super) fn doubt(&self, why: String) {
        _ = self.doubt.set(why);
    }

    pub(super) fn doubt_word(&self, word: &str) {
        self.doubt(format!(
            "nothing is suggested, since the nearest rule takes no account of `{}`; the manual lists every sentence",
            excerpt(word)
        ));
    }

    pub(super) fn doubt_refusal(&self, refusal: &Refusal) {
        match refusal {
            Refusal::Error(error) if error.code() != Code::UnknownRule.name() => self.doubt(misfit(error)),
            Refusal::Error(_) | Refusal::Disturbs | Refusal::Untried => {}
        }
    }
}

/// Whether the author means a rule to hold beside those that there are.
fn adds(said: &Phrase, suggested: &Phrase) -> bool {
    ADDING.iter().chain(OTHERWISE).any(|word| said.has(word))
        || !said.has("only") && (said.has("can") || said.has("may")) && verb(&suggested.plain).is_some()
}

fn misfit(error: &Diagnostic) -> String {
    format!("the nearest rule does not fit this file: {}", error.message())
}

/// `wording`, which stood at `start`, with each fix of `error` made.
fn readings(error: &Diagnostic, start: usize, wording: &str) -> Vec<String> {
    let fixes = error.fixes().iter().filter_map(|fix| {
        let (before, after) = (fix.span.start.checked_sub(start)?, fix.span.end.checked_sub(start)?);
        Some(format!("{}{}{}", wording.get(..before)?, fix.replacement, wording.get(after..)?))
    });
    fixes.collect()
}

/// `move` or `capture`, if a rule says how a piece does that.
fn verb(plain: &str) -> Option<&str> {
    let words: Vec<&str> = plain.split(' ').take(3).collect();
    let is_verb = |pair: &&[&str]| {
        pair == &["capture", "by"]
            || pair[0] == "move" && !["per", "/", "on", "first", "while", "may", "must"].contains(&pair[1])
    };
    words.windows(2).find(is_verb).map(|pair| pair[0])
}

fn quoted_rules(rules: &[&Statement]) -> String {
    listed(rules.iter().map(|rule| format!("`{}`", excerpt(&rule.text))), "and")
}
