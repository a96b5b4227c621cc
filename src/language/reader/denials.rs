//! A "Never" at the head of a sentence, which a reading must not leave without effect.

use super::sentence::{Clause, Sentence};
use super::tokens::Token;

/// Whether a sentence begins with a "Never" that is about nothing. `clauses` are those that it is read in.
pub(super) fn is_stray(text: &str, sentence: &Sentence, clauses: &[&Clause], is_open: &[bool]) -> bool {
    let [never, next, ..] = &sentence.tokens[..] else { return false };
    if never.text != "never" {
        return false;
    }
    // It begins a command, or goes on from one. Before a statement or a key, there is no telling what it denies.
    let is_a_command = sentence.phrases("DENIABLE", is_open).iter().any(|(words, _)| words.start <= next.span.start);
    let has_a_key = sentence.tokens.iter().any(|token| ["<colon>", "<equals>"].contains(&token.text.as_str()));
    let is_a_verdict = |token: &Token| ["ok", "okay", "fine"].contains(&token.text.as_str());
    let is_kept = |note: &String| clauses.iter().any(|clause| clause.notes.contains(note));
    let rest = Sentence::new(text, sentence.tokens[1..].to_vec()).read(is_open).unwrap_or_default();
    let mut notes = rest.iter().flat_map(|clause| &clause.notes).peekable();
    !is_a_command
        || has_a_key
        || sentence.tokens.last().is_some_and(is_a_verdict)
        || notes.peek().is_some() && notes.all(is_kept)
}
