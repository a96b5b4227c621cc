//! What the author of a draft is told when it has no reading.

use crate::language::advice::{self, Adviser};
use crate::language::ast::File;
use crate::language::code::Code;
use crate::language::diagnostic::{self, Fix};
use crate::language::reader::{Choice, MAX_DRAFT_BYTES, Trouble};
use crate::language::source::{self, Span, clean, excerpt};
use crate::language::words::Words;
use crate::language::{Advice, Diagnostic, Library};

/// Errors of a standard sentence that no reading of the other sentences takes away.
const LASTING: [Code; 6] =
    [Code::OffBoard, Code::RowTooLong, Code::BadNumber, Code::BadSymbol, Code::SpotTaken, Code::OverLimit];

/// With more unread sentences than so many, a text is not meant as standard.
const MOST_SLIPS: usize = 10;

/// The errors of a draft, in line order. `file` is what the parser made of it, and `found` what is wrong with that.
pub(super) fn explain(
    troubles: &[Trouble],
    text: &str,
    file: &File,
    found: &[Diagnostic],
    library: &Library,
    advice: Advice,
) -> Vec<Diagnostic> {
    let words = Words::new(text);
    let mut adviser = (advice == Advice::Given).then(|| Adviser::new(&words, file, library, found));
    let span = |range| Span::within(text, range);
    let mut errors = Vec::new();
    for trouble in troubles {
        match trouble {
            Trouble::Unread { sentence, word } => {
                let (sentence, word) = (span(sentence), word.as_ref().map(span));
                match &mut adviser {
                    Some(adviser) => errors.extend(adviser.on_sentence(sentence, word)),
                    None => errors.push(advice::unread(text, sentence, word)),
                }
            }
            Trouble::Lacks { words, what } => errors.push(lacks(span(words), what)),
            Trouble::Question { words, question, choices } => errors.push(ask(span(words), question, choices, text)),
            Trouble::TooLong => {
                errors.push(too_long());
                // A long file of standard sentences needs only these mended.
                let slips: Vec<&Diagnostic> = found.iter().filter(|found| found.is(Code::UnknownRule)).collect();
                if let Some(adviser) = adviser.as_mut().filter(|_| slips.len() <= MOST_SLIPS) {
                    errors.extend(slips.iter().flat_map(|slip| adviser.on_sentence(slip.span(), None)));
                }
            }
        }
    }
    if troubles.iter().all(|trouble| matches!(trouble, Trouble::Unread { .. })) {
        let vetted = |error: &Diagnostic| match &adviser {
            Some(adviser) => adviser.vetted(error.clone()),
            None => error.clone().retain_fixes(|_| false),
        };
        let mut lasting: Vec<Diagnostic> = lasting(text, file, found).map(vetted).collect();
        diagnostic::locate(&mut lasting, file, text);
        errors.retain(|error| !lasting.iter().any(|other| other.span() == error.span()));
        errors.extend(lasting);
    }
    diagnostic::number(&mut errors, text);
    errors.dedup();
    errors
}

/// The errors that the standard sentences have anyway, so that one run reports them too. A sentence that shares its
/// line with other words may be only a part of what the line says.
fn lasting<'a>(text: &str, file: &File, found: &'a [Diagnostic]) -> impl Iterator<Item = &'a Diagnostic> {
    let lines = source::lines(text);
    let mut is_loose = vec![false; lines.len()];
    for unread in found.iter().filter(|found| found.is(Code::UnknownRule)) {
        is_loose[source::line_of(&lines, unread.span().start)] = true;
    }
    let is_lasting = move |error: &&Diagnostic| {
        LASTING.iter().any(|&code| error.is(code))
            && !is_loose[source::line_of(&lines, file.place_in_text(error.span()).start)]
    };
    found.iter().filter(is_lasting)
}

fn lacks(words: Span, what: &str) -> Diagnostic {
    Diagnostic::new(Code::Unsupported, words, format!("the language cannot state this game: it has no {}", clean(what)))
        .with_help("no other wording would help, and without this rule it would be another game")
}

fn ask(words: Span, question: &str, choices: &[Choice], text: &str) -> Diagnostic {
    let answers: Vec<Fix> = choices.iter().map(|choice| answer(choice, text)).collect();
    let listed = answers.iter().zip(1..).map(|(answer, number)| {
        let (label, new) = (answer.title(text), clean(&answer.replacement));
        let edit = match excerpt(&text[answer.span.range()]) {
            old if old.is_empty() => format!("add `{new}`"),
            old if new.is_empty() => format!("delete `{old}`"),
            _ if answer.span == words => format!("write `{new}`"),
            old => format!("write `{new}` for `{old}`"),
        };
        if label == new { format!("\n  {number}. {edit}") } else { format!("\n  {number}. {label}: {edit}") }
    });
    let help = match answers.is_empty() {
        true => "add a sentence that says so".to_owned(),
        false => format!("choose one of these:{}", listed.collect::<String>()),
    };
    Diagnostic::new(Code::OpenQuestion, words, clean(question)).with_help(help).with_fixes(answers)
}

fn answer(choice: &Choice, text: &str) -> Fix {
    let (span, label) = (Span::within(text, &choice.replaces), Some(excerpt(&choice.label)));
    match span.start == text.len() {
        true => Fix { label, ..Fix::adding(choice.text.trim_matches(['\r', '\n']), text) },
        false => Fix { span, replacement: choice.text.clone(), certain: false, label },
    }
}

fn too_long() -> Diagnostic {
    let message = format!("this draft is too long: the limit is {} kB", MAX_DRAFT_BYTES / 1000);
    Diagnostic::new(Code::OverLimit, Span::default(), message)
        .with_help("check that this is the file that you meant; comments do not count, and a file of standard sentences may have 1 MiB")
}
