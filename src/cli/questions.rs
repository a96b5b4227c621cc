//! Asks the author of a draft what it leaves open, if they are at a terminal.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use anstyle::Style;

use super::context::print_error;
use super::files;
use super::load::RuleFile;
use crate::language::source::{clean, excerpt};
use crate::language::{self, Advice, Diagnostic, Fix};

/// More than so many bytes are no answer.
const LONGEST_ANSWER: u64 = 4 << 10;

/// Works the answers into the text of `file`, until it has no question or one goes unanswered.
pub(super) fn ask(file: &mut RuleFile) {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal()) {
        return;
    }
    loop {
        let found = language::understand(&file.text, &file.library, Advice::Skipped).diagnostics;
        let Some(answer) = found.iter().find(|it| it.is_question()).and_then(|it| answer_to(it, file)) else { return };
        file.text = answer.applied_to(&file.text);
    }
}

fn answer_to(question: &Diagnostic, file: &RuleFile) -> Option<Fix> {
    let (bold, words, choices) = (Style::new().bold(), excerpt(&file.text[question.span().range()]), question.fixes());
    if !words.is_empty() {
        print_error(&format!("{}, line {}: {words}\n", file.label, question.line()));
    }
    print_error(&format!("{bold}{}{bold:#}\n", language::source::capitalized(question.message())));
    if choices.is_empty() {
        return entry("Answer in a sentence, or press Enter to stop: ").map(|it| Fix::adding(&it, &file.text));
    }
    for (choice, number) in choices.iter().zip(1..) {
        print_error(&format!("  {number}. {}\n", choice.title(&file.text)));
    }
    let range = if choices.len() == 1 { "1".to_owned() } else { format!("1 to {}", choices.len()) };
    loop {
        let entry = entry(&format!("Enter {range}, or nothing to stop: ")).filter(|entry| entry != "q")?;
        let numbered = entry.trim_end_matches('.').parse::<usize>().ok().and_then(|it| choices.get(it.checked_sub(1)?));
        let named = || choices.iter().find(|choice| choice.title(&file.text).eq_ignore_ascii_case(&entry));
        if let Some(choice) = numbered.or_else(named) {
            print_error("\n");
            return Some(choice.clone());
        }
    }
}

/// Writes the `answered` text to the file that was `written`, if its author wants that. Play goes on either way.
pub(super) fn offer_to_keep(path: &Path, written: &str, answered: &str) {
    let label = files::label(path);
    let wish = entry(&format!("Keep what you answered in {label}? [y/N] "));
    if !wish.is_some_and(|wish| matches!(wish.to_lowercase().as_str(), "y" | "yes")) {
        return print_error("\n");
    }
    match replace_unchanged(path, written, answered) {
        Ok(()) => print_error(&format!("Saved in {label}\n\n")),
        Err(error) => print_error(&format!("warning: {}\n\n", files::cannot_save(path, &error))),
    }
}

/// Replaces a file, unless it was edited while a question waited for its answer.
pub(super) fn replace_unchanged(path: &Path, written: &str, text: &str) -> io::Result<()> {
    if path.is_file() && !RuleFile::read(path).is_ok_and(|file| file.text == written) {
        return Err(io::Error::other("something else has changed it, so it is left as it is"));
    }
    files::replace(path, text)
}

/// A line that is typed, unless it is empty.
fn entry(prompt: &str) -> Option<String> {
    print_error(prompt);
    let mut bytes = Vec::new();
    io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes).ok()?;
    if !bytes.ends_with(b"\n") {
        print_error("\n");
    }
    Some(clean(&String::from_utf8_lossy(&bytes))).filter(|line| !line.is_empty())
}
