//! Advice on a rule that acts: which of its parts cannot be read, and what may stand there.

use std::ops::Range;

use super::Adviser;
use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::parser::is_sentence;
use crate::language::source::excerpt;

const EVENTS: &str = "the events are `placing`, `moving`, `passing`, `landing on REGION`, `a PIECE lands on REGION`, \
    `capturing`, `making 3-in-a-row`, `forming a 2x2 block`, `completing a box` and `giving check`";
const TIMES: &str = "a rule acts `At the start`, `At the start of each turn`, `At the end`, or after an event, as in \
    `After each move`";
const TESTS: &str = "tests read like `the player has 3 coins`, `there are no Pawns on the edge`, `it is on the center`, \
    `it is next to an enemy piece` or `the player is in check`";
const EFFECTS: &str = "effects read like `score 1 point`, `pay 2 coins`, `go again`, `skip the next player`, `place a \
    Wall next to it`, `move it`, `remove 1 enemy piece`, `the piece becomes a King` or `the player wins`";
const OPTIONS: &str = "an option has a name of one word and a colon, as in `Option to rest: gain 1 coin`";

impl Adviser<'_> {
    pub(super) fn on_acting(&self, tokens: &Range<usize>) -> Option<Diagnostic> {
        let (words, span) = (self.words, self.words.span(tokens.clone()));
        let error = |part: Range<usize>, what: &str, help: &str| {
            let message = format!("`{}` is not {what}", excerpt(&words.quote(part.clone())));
            Some(Diagnostic::new(Code::UnknownRule, words.span(part), message).with_help(help))
        };
        let whole = words.spelled(tokens.clone());
        // By themselves, words such as "Black moves up" are meant as a piece's rule.
        let is_of_a_piece = tokens
            .clone()
            .take(2)
            .any(|token| matches!(words.word(token), "move" | "capture" | "place" | "push" | "become"));
        if !is_of_a_piece && is_sentence(&format!("after moving , {whole}")) {
            let error = Diagnostic::new(Code::UnknownRule, span, "this does not say when it happens");
            let example = format!("After moving, {}", excerpt(&words.quote(tokens.clone()).to_lowercase()));
            return Some(error.with_help(format!("begin with an event, as in `{example}`, or with `At the end`")));
        }
        if !matches!(words.word(tokens.start), "after" | "when" | "whenever" | "at" | "option" | "if" | "unless") {
            return None;
        }
        let is_joint = |token: usize| matches!(words.word(token), "," | ":" | "and" | "or" | "then" | "if" | "unless");
        let endings = [", go again ", ": go again ", ", player win "];
        let opens =
            |end: &usize| endings.iter().any(|it| is_sentence(&format!("{}{it}", words.spelled(tokens.start..*end))));
        let mut joints = (tokens.start + 1..=tokens.end).filter(|&token| token == tokens.end || is_joint(token));
        let part_from = |start: usize| {
            let ends = |&token: &usize| matches!(words.word(token), "," | ":" | "and" | "then");
            start..(start + 1..tokens.end).find(ends).unwrap_or(tokens.end)
        };
        let Some(read_to) = joints.rfind(opens) else {
            let has_more = part_from(tokens.start).end < tokens.end;
            return match words.word(tokens.start) {
                "after" | "whenever" if has_more => error(part_from(tokens.start + 1), "an event", EVENTS),
                "at" if has_more => error(part_from(tokens.start), "a time at which a rule acts", TIMES),
                "option" if whole.contains(':') => error(part_from(tokens.start), "how an option begins", OPTIONS),
                _ => None,
            };
        };
        let Some(start) =
            (read_to..tokens.end).find(|&token| !matches!(words.word(token), "," | ":" | "and" | "or" | "then"))
        else {
            let error = Diagnostic::new(Code::UnknownRule, span, "this does not say what happens");
            return Some(error.with_help(if words.word(tokens.start) == "option" { OPTIONS } else { EFFECTS }));
        };
        let goes_on = |more: &str| {
            let read = words.spelled(tokens.start..start);
            endings.iter().any(|ending| is_sentence(&format!("{read}{more}{ending}")))
        };
        match words.word(start) {
            "if" | "unless" if start + 1 < tokens.end => error(part_from(start + 1), "a test here", TESTS),
            _ if goes_on("it is on a1 ") => error(part_from(start), "a test", TESTS),
            _ if goes_on("passing ") => error(part_from(start), "an event", EVENTS),
            _ if matches!(words.word(tokens.start), "if" | "unless") => error(
                part_from(start),
                "a verdict",
                "write `the player wins`, `loses` or `is out`, or `the game is drawn`",
            ),
            _ => error(part_from(start), "an effect", EFFECTS),
        }
    }
}
