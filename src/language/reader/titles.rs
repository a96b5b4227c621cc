//! The name at the top of a draft, which says nothing of how the game is played.

use super::sentence::{Clause, Sentence};

/// The most words of a title, and of one that shares its sentence with a rule.
const MAX_WORDS: usize = 6;
const MAX_LEADING_WORDS: usize = 4;
/// What can follow such a one.
const AFTER: [&str; 8] = [",", "<open>", "<colon>", "<dash>", "is", "on", "in", "for"];

/// The note that makes these words the title.
pub(super) fn title_note(words: &str) -> String {
    format!("@title {}", words.replace(['"', '“', '”'], ""))
}

/// A few words at the top, none of which could change a game. With capitals, a number or a verb may be among them.
pub(super) fn is_a_title(sentence: &Sentence, is_open: &[bool]) -> bool {
    let has = |class: &str| !sentence.phrases(class, is_open).is_empty();
    let is_a_name = || sentence.is_in_title_case() && !["NOT", "VERDICT", "DIR", "IF", "SPOT"].into_iter().any(has);
    sentence.tokens.len() <= MAX_WORDS && (!has("RULING") || is_a_name())
}

/// The clauses of a first sentence that begins with a title, as "Freeze tag on a 6x6 board" does.
pub(super) fn after_a_title(text: &str, sentence: &Sentence, is_open: &[bool]) -> Option<Vec<Clause>> {
    let tokens = &sentence.tokens;
    let can_end = |cut: &usize| tokens.get(*cut).is_some_and(|it| AFTER.contains(&it.text.as_str()));
    (1..=MAX_LEADING_WORDS).filter(can_end).find_map(|cut| {
        let name = Sentence::new(text, tokens[..cut].to_vec());
        let naming = name.phrases("TITLEWORD", is_open);
        let is_all_names = name.tokens.iter().all(|it| naming.iter().any(|(words, _)| words.contains(&it.span.start)));
        let has_a_verb = name.tokens.iter().any(|it| ["is", "are", "can", "may"].contains(&it.text.as_str()));
        let is_a_name = is_all_names && !has_a_verb || name.is_in_title_case() && is_a_title(&name, is_open);
        // Only a size or the players may follow: before anything else, the words may be a subject.
        let mut clauses = Sentence::new(text, tokens[cut..].to_vec()).read(is_open)?;
        let is_a_setting =
            |note: &String| note.ends_with("-Player") || note.starts_with("@size") || note.starts_with("@maybe");
        let is_apart = ["<colon>", "<dash>"].contains(&tokens[cut].text.as_str()) && name.is_in_title_case();
        let fits = is_apart || clauses.iter().flat_map(|it| &it.notes).all(is_a_setting);
        let words = tokens[0].span.start..tokens[cut - 1].span.end;
        let title = title_note(&text[words.clone()]);
        clauses.insert(0, Clause { words, notes: vec![title] });
        (is_a_name && fits && name.phrases("GAMENAME", is_open).is_empty()).then_some(clauses)
    })
}
