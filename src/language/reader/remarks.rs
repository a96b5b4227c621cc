//! Talk that states no rule: remarks about a game, and the reasons for its rules.
//!
//! Only a sentence that has no reading is searched. A stretch of it is talk if something shows that it is, and if none
//! of its words is one that rules are made of.

use std::ops::Range;

use super::lexicon::is_known;
use super::sentence::{Clause, Sentence};
use super::tokens::{Kind, Token};

/// The marks between stretches. Any other mark belongs to a formula.
const BREAKS: [&str; 5] = [",", "<colon>", "<open>", "<close>", "<dash>"];
/// After one of these, a stretch may say when the next one holds, as "For experts," does.
const CONFINING: [&str; 6] = ["for", "with", "in", "on", "as", "at"];

/// Where in the draft a sentence has phrases of some class.
struct Spans(Vec<Range<usize>>);

impl Spans {
    fn covers(&self, token: &Token) -> bool {
        self.0.iter().any(|span| span.contains(&token.span.start))
    }

    fn is(&self, token: &Token) -> bool {
        self.0.contains(&token.span)
    }

    fn begins_at(&self, token: &Token) -> bool {
        self.0.iter().any(|span| span.start == token.span.start)
    }
}

fn spans(sentence: &Sentence, class: &str, is_open: &[bool]) -> Spans {
    Spans(sentence.phrases(class, is_open).into_iter().map(|(words, _)| words).collect())
}

/// The tokens of a sentence without its talk, if it has any.
pub(super) fn without_talk(text: &str, sentence: &Sentence, is_open: &[bool]) -> Option<Vec<Token>> {
    if !sentence.phrases("LACKS", is_open).is_empty() {
        return None;
    }
    let reasons = spans(sentence, "REASON", is_open);
    let is_a_break = |token: &Token| token.kind == Kind::Mark && BREAKS.contains(&token.text.as_str());
    let goes_on = |last: &Token, next: &Token| !is_a_break(last) && !is_a_break(next) && !reasons.begins_at(next);
    let stretches: Vec<&[Token]> = sentence.tokens.chunk_by(goes_on).collect();
    let sorts: Vec<Sort> = stretches
        .iter()
        .map(|it| if is_a_break(&it[0]) { Sort::Idle } else { sort_of(text, it, reasons.begins_at(&it[0]), is_open) })
        .collect();
    if sorts.contains(&Sort::Remark) && !sorts.contains(&Sort::Rule) {
        return Some(Vec::new());
    }
    let is_talk = |words: &[Token], sort: Sort| {
        sort == Sort::Reason || sort == Sort::Remark && !CONFINING.contains(&words[0].text.as_str())
    };
    let kept = stretches.iter().zip(sorts).filter(|(words, sort)| !is_talk(words, *sort));
    let mut kept: Vec<Token> = kept.flat_map(|(words, _)| words.iter().cloned()).collect();
    let has_talk = kept.len() < sentence.tokens.len();
    kept.dedup_by(|next, last| next.text == "," && last.text == ",");
    has_talk.then_some(kept)
}

/// What a stretch of a sentence is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Remark,
    Reason,
    /// It has no word of a rule, and nothing shows that it is talk.
    Idle,
    /// It may state a rule.
    Rule,
}

/// Whether `clauses` pass over a word that says how the game is played, or take it for the name of a piece.
pub(super) fn loses_a_manner(text: &str, words: &[Token], clauses: &[Clause]) -> bool {
    let notes = || clauses.iter().flat_map(|clause| &clause.notes);
    let is_named = |it: &Token| it.text.ends_with("ly") && !is_known(it) && notes().any(|note| note.contains(&it.text));
    says_how_to_play(text, words) && (notes().next().is_none() || words.iter().any(is_named))
}

/// Whether a new word that is no name follows "play", as in "we play it blindfolded".
fn says_how_to_play(text: &str, words: &[Token]) -> bool {
    let is_new = |it: &Token| !is_known(it) && !text[it.span.clone()].starts_with(char::is_uppercase);
    let is_an_adverb = |it: &Token| it.text.ends_with("ly") || it.text.ends_with("ed");
    let mut after = words
        .iter()
        .skip_while(|it| !["play", "plays", "played", "playing"].contains(&it.text.as_str()))
        .skip(1)
        .peekable();
    while after.next_if(|it| ["it", "this", "the", "game", "without", "a"].contains(&it.text.as_str())).is_some() {}
    after.peek().copied().is_some_and(is_new) || after.any(|it| is_new(it) && is_an_adverb(it))
}

fn sort_of(text: &str, words: &[Token], is_a_reason: bool, is_open: &[bool]) -> Sort {
    let stretch = Sentence::new(text, words.to_vec());
    let of = |class: &str| spans(&stretch, class, is_open);
    let (idle, binding, harmless) = (of("IDLE"), of("BINDING"), of(if is_a_reason { "EXCUSE" } else { "HARMLESS" }));
    let is_idle = |token: &Token| harmless.covers(token) || !binding.is(token) && (idle.is(token) || !is_known(token));
    // A new word may be a new rule, unless it is a name.
    let is_plain =
        |(at, it): (usize, &Token)| is_known(it) || at > 0 && text[it.span.clone()].starts_with(char::is_uppercase);
    if !words.iter().all(is_idle) || says_how_to_play(text, words) {
        Sort::Rule
    } else if is_a_reason {
        Sort::Reason
    } else if !of("REMARK").0.is_empty() {
        Sort::Remark
    } else if !words.iter().enumerate().all(is_plain) {
        Sort::Rule
    } else if of("CHATTER").0.is_empty() {
        Sort::Idle
    } else {
        Sort::Remark
    }
}
