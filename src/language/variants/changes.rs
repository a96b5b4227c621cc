//! Changes that are given apart from a game's file, as `--rule` gives them.

use super::VariantSentence;
use super::replace::quotation;
use crate::language::family::Sentence;
use crate::language::source::{excerpt, listed};
use crate::language::{Library, is_a_draft, parse, read_with};

/// How many of the rules that one change replaces are named.
const NAMED: usize = 8;

/// The text that makes `sentences` changes to the game of [`Library::for_changes_to`].
/// `bundled` is the name of that game, if it is a bundled one as it stands.
pub(crate) fn changed_by(bundled: Option<&str>, sentences: &[String], library: &Library) -> String {
    let text = like("GAME", sentences);
    // The library decides what `Like` stands for. But what loose words mean depends on the game, so the reader is told.
    if is_a_draft(&text, library) { like(bundled.unwrap_or("\"GAME.rules\""), sentences) } else { text }
}

fn like(game: &str, sentences: &[String]) -> String {
    let like = format!("Like {game}");
    let lines = std::iter::once(like.as_str()).chain(sentences.iter().map(|sentence| sentence.trim()));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// What each rule of a variant does to the game that it is like, in a line.
pub(crate) fn report_changes(text: &str, library: &Library) -> Vec<String> {
    // The reading of a draft may have the game written out, and then all of it is shown.
    let Some(replaced) = read_with(text, library).0.inheritance.map(|it| it.replaced) else { return Vec::new() };
    let file = parse(text).0;
    let reports = file.written_rules().filter_map(|rule| {
        let words = if let [only] = rule { quotation(only) } else { excerpt(&rule[0].text) };
        let rule = &rule[0];
        let old = replaced.binary_search_by_key(&rule.span, |&(span, _)| span).map_or(&[][..], |at| &replaced[at].1);
        let more = (old.len() > NAMED).then(|| format!("{} more", old.len() - NAMED));
        let old = listed(old.iter().take(NAMED).map(|rule| format!("`{rule}`")).chain(more), "and");
        Some(match &rule.sentence {
            Sentence::Variants(VariantSentence::Like(_)) => return None,
            Sentence::Variants(VariantSentence::WithoutPieces(_)) => format!("`{words}` drops all mention of them"),
            Sentence::Variants(VariantSentence::WithoutRule(_)) if old.is_empty() => return None,
            Sentence::Variants(VariantSentence::WithoutRule(_)) => format!("`Without` drops {old}"),
            _ if old.is_empty() => format!("`{words}` is added"),
            _ => format!("`{words}` replaces {old}"),
        })
    });
    reports.collect()
}
