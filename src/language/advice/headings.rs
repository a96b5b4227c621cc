//! Advice on words before a colon that are no heading.

use std::ops::Range;

use super::Adviser;
use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::parser::is_rule;
use crate::language::source::excerpt;

const LABELS: &str = "the labels are `Rules:`, `Setup:`, `Board:` and `Goal:`";
const PHASES: &str = "a phase has a number and no name, as in `Phase 1:`";

impl Adviser<'_> {
    pub(super) fn on_heading(&self, tokens: Range<usize>) -> Diagnostic {
        let (span, text) = (self.words.span(tokens.clone()), self.words.quote(tokens.clone()));
        let error = Diagnostic::new(Code::BadHeading, span, format!("`{}` is not a heading", excerpt(&text)));
        let words: Vec<&str> = tokens.clone().map(|token| self.words.word(token)).collect();
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        let number = words.iter().find(|word| word.parse::<u8>().is_ok());
        let before = text.trim_end_matches(':');
        // A label holds for everyone, so it cannot stand for a heading that singles something out.
        let is_general = !words.iter().any(|word| super::weight::is_weighty(word) || self.defines(word));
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
                let name: String = text.chars().filter(|letter| letter.is_alphabetic()).collect();
                let is_one = !name.is_empty() && number.is_none() && !has(&["and", "or", ",", "&"]);
                (is_one.then(|| format!("{name}:")), "a piece's name is one word of letters")
            }
        };
        match guess.filter(|guess| self.trials.run(span, guess).is_ok()) {
            Some(guess) => error.with_help(format!("{what}: write `{guess}`")).with_fix(span, guess, false),
            None => error.with_help(what),
        }
    }
}
