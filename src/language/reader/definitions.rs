//! Terms that a draft defines, as in `Define "leader" = the player who owns the center`.

use super::sentence::MAX_TOKENS;
use super::tokens::{Kind, Token};

/// What stands between a term and its meaning, the longest first.
const LINKS: [&str; 9] =
    ["is defined as", "<colon> <equals>", "to be", "to mean", "stands for", "means", "<equals>", "as", "be"];
/// With one of these, a sentence need not begin with "Define" or "Let".
const PLAIN_LINKS: [&str; 3] = ["is defined as", "stands for", "means"];
/// The most words of a term.
const MAX_WORDS: usize = 3;

pub(super) struct Definition {
    term: Vec<String>,
    meaning: Vec<Token>,
    /// Whether it says "Define" or quotes its term, so that it can be nothing else.
    pub is_explicit: bool,
}

impl Definition {
    /// The definition that a sentence is, if it is one.
    pub fn of(words: &[Token]) -> Option<Self> {
        let is_announced = ["define", "let"].contains(&words.first()?.text.as_str());
        let says_define = words[0].text == "define";
        let words = &words[usize::from(is_announced)..];
        let words = &words[usize::from(["a", "an", "the"].contains(&words.first()?.text.as_str()))..];
        (1..words.len().min(MAX_WORDS + 1)).find_map(|length| {
            let (term, rest) = words.split_at(length);
            let is_quoted = matches!(term, [only] if only.kind == Kind::Quoted);
            let link = LINKS.iter().find(|link| begins_with(rest, link.split(' ')))?;
            let meaning = rest[link.split(' ').count()..].to_vec();
            let is_clear = is_announced || PLAIN_LINKS.contains(link) || is_quoted && *link == "<equals>";
            let is_a_term = is_quoted || term.iter().all(|it| it.kind == Kind::Word);
            let term: Vec<String> =
                term.iter().flat_map(|it| it.text.split_whitespace()).map(str::to_lowercase).collect();
            (is_clear && is_a_term && !term.is_empty() && !meaning.is_empty()).then_some(Self {
                term,
                meaning,
                is_explicit: says_define || is_quoted,
            })
        })
    }

    /// A sentence with the meaning in the place of the term, if it has the term. The meaning has the term's bytes.
    pub fn put_into(&self, mut words: &[Token]) -> Option<Vec<Token>> {
        let (mut written, mut is_used) = (Vec::new(), false);
        while let Some(first) = words.first().filter(|_| written.len() <= MAX_TOKENS) {
            let is_quoted = first.kind == Kind::Quoted && first.text.to_lowercase() == self.term.join(" ");
            let length = if is_quoted { 1 } else { self.term.len() };
            if is_quoted || begins_with(words, self.term.iter().map(String::as_str)) {
                let span = first.span.start..words[length - 1].span.end;
                written.extend(self.meaning.iter().map(|it| Token { span: span.clone(), ..it.clone() }));
                (words, is_used) = (&words[length..], true);
            } else {
                written.push(first.clone());
                words = &words[1..];
            }
        }
        // One that was cut short is too long to have a reading.
        is_used.then_some(written)
    }
}

fn begins_with<'a>(words: &[Token], start: impl Iterator<Item = &'a str>) -> bool {
    start.enumerate().all(|(at, word)| words.get(at).is_some_and(|it| it.text == word))
}
