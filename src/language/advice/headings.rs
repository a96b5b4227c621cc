//! Advice on words before a colon that are no heading.

use std::ops::Range;

use super::trial::Duty;
use super::{Adviser, MAX_BYTES, MAX_EDITED_TOKENS, Unread};
use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::parser::is_rule;
use crate::language::source::excerpt;

const LABELS: &str = "the labels are `Rules:`, `Setup:`, `Board:` and `Goal:`";
const PHASES: &str = "a phase has a number and no name, as in `Phase 1:`";

impl Adviser<'_> {
    pub(super) fn on_heading(&mut self, tokens: Range<usize>) -> Diagnostic {
        let heading = self.unread(tokens.clone());
        let error =
            Diagnostic::new(Code::BadHeading, heading.span, format!("`{}` is not a heading", excerpt(&heading.text)));
        if !self.spend(&tokens) {
            return error;
        }
        if let Some(whole) = self.with_its_line(tokens.start) {
            return whole;
        }
        let words: Vec<&str> = tokens.clone().map(|token| self.words.word(token)).collect();
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        let number = words.iter().find(|word| word.parse::<u8>().is_ok());
        let before = heading.text.trim_end_matches(':');
        // A label holds for everyone, so it cannot stand for a heading that singles something out.
        let is_general = !words.iter().any(|word| super::weight::is_weighty(word) || self.context.defines(word));
        let label = |label: &str| is_general.then(|| label.to_owned());
        let (guess, what) = match number {
            _ if is_rule(before) => (Some(format!("{before};")), "a rule ends at a line end, `;`, `,` or `.`"),
            _ if has(&["player", "side", "team"]) => (None, "a player's checks stand under that player's color"),
            Some(number)
                if words.len() == 3 && strsim::osa_distance(words[0], "phase") <= 2 || has(&["phase", "stage"]) =>
            {
                (Some(format!("Phase {number}:")), "a phase has a number and no name")
            }
            _ if has(&["phase", "stage"]) => (None, PHASES),
            _ if has(&["win", "winning", "end", "victory", "goal"]) => (label("Goal:"), LABELS),
            _ if has(&["how", "rule", "play", "game", "set", "setup", "start"]) => (label("Rules:"), LABELS),
            _ if has(&["piece"]) => (None, "a heading names one kind of piece, or is `All pieces:`"),
            _ => {
                let name: String = heading.text.chars().filter(|letter| letter.is_alphabetic()).collect();
                let is_one = !name.is_empty() && number.is_none() && !has(&["and", "or", ",", "&"]);
                (is_one.then(|| format!("{name}:")), "a piece's name is one word of letters")
            }
        };
        match guess.filter(|guess| self.trials.run(heading.span, guess, Duty::Itself).is_ok()) {
            Some(guess) => error.with_help(format!("{what}: write `{guess}`")).with_fix(heading.span, guess, false),
            None => error.with_help(what),
        }
    }

    /// Advice on a line such as `Players: 2`, whose first words are not meant as a heading.
    pub(super) fn with_its_line(&self, first: usize) -> Option<Diagnostic> {
        let end = (first + 1..first + MAX_EDITED_TOKENS)
            .find(|&token| self.words.begins_line(token) || self.words.word(token) == ";")?;
        let line = Unread { has_heading: true, ..self.unread(first..end) };
        (line.text.len() <= MAX_BYTES).then(|| self.hint(&line, &[&line.text], ..))?
    }
}
