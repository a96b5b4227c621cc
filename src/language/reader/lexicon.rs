//! What each token may be: a word in some form, a misspelling of one, a number, a name or a known game.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::standard;
use super::tokens::{Kind, Token};
use super::vocabulary::{Symbol, VOCABULARY};
use crate::language::spelling;

/// One thing that some tokens may be.
pub(super) struct Sense {
    pub symbol: Symbol,
    pub tokens: usize,
    pub cost: u32,
    pub meaning: Option<String>,
}

/// Endings, each with what may take its place in the plain word.
const ENDINGS: [(&str, &str); 15] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ed", "e"),
    ("ed", ""),
    ("ied", "y"),
    ("ing", "e"),
    ("ing", ""),
    ("ped", ""),
    ("ping", ""),
    ("ted", ""),
    ("ting", ""),
    ("ning", ""),
    ("ned", ""),
];
/// The most tokens in the name of a game.
const LONGEST_NAME: usize = 5;
/// The language has no higher number, and sums of such could overflow.
const MAX_NUMBER: f64 = 1e6;
const TYPO_COST: u32 = 4;
const NEW_NAME_COST: u32 = 7;
/// A slip must not turn into one of these, nor hide one, so they are never guessed.
const WEIGHTY: [&str; 9] = ["not", "never", "none", "nobody", "without", "unless", "except", "exactly", "until"];

/// The known games, by their names without hyphens. "Four in a row" is a goal far more often than a name.
static GAMES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    standard::game_names()
        .into_iter()
        .filter(|(name, _)| !name.ends_with("-in-a-row"))
        .map(|(name, game)| (name.replace('-', ""), game))
        .collect()
});

/// The words of the vocabulary that `word` is a form of.
fn words_for(word: &str) -> Vec<Symbol> {
    let mut found: Vec<Symbol> = VOCABULARY.find(word).into_iter().collect();
    if let Some(plain) = VOCABULARY.forms.get(word) {
        found.extend(VOCABULARY.find(plain));
        return found;
    }
    for (ending, plain) in ENDINGS {
        // Such an ending doubles the letter before it, as in "dropped".
        let is_doubled = |start: &str| !ending.starts_with(['p', 't', 'n']) || start.ends_with(&ending[..1]);
        if let Some(start) =
            word.strip_suffix(ending).filter(|start| start.len() + plain.len() > 2 && is_doubled(start))
        {
            let plain = format!("{start}{plain}");
            found.extend(VOCABULARY.find(VOCABULARY.forms.get(plain.as_str()).copied().unwrap_or(&plain)));
        }
    }
    found
}

/// Whether the vocabulary has a word in some form.
pub(super) fn is_known(token: &Token) -> bool {
    token.kind != Kind::Word || token.text.chars().count() == 1 || !words_for(&token.text).is_empty()
}

/// The known words that are one slip of the hand away from `word`.
fn mendings(word: &str) -> Vec<Symbol> {
    let letters: Vec<u8> = word.bytes().collect();
    let mut tried: Vec<Vec<u8>> = Vec::new();
    let with = |at: usize, dropped: usize, added: &[u8]| [&letters[..at], added, &letters[at + dropped..]].concat();
    // People seldom get the first letter wrong, and a short word is too near too many others.
    for at in (1..=letters.len()).filter(|_| (3..20).contains(&letters.len()) && word.is_ascii()) {
        if at + 1 < letters.len() {
            tried.push(with(at, 2, &[letters[at + 1], letters[at]]));
        }
        if at < letters.len() && (letters.len() > 4 || letters[at] == letters[at - 1]) {
            tried.push(with(at, 1, &[]));
        }
        for letter in (b'a'..=b'z').filter(|_| letters.len() > 3) {
            tried.push(with(at, 0, &[letter]));
            tried.extend((at < letters.len() && letters.len() > 5).then(|| with(at, 1, &[letter])));
        }
    }
    let mut found: Vec<Symbol> = tried.iter().flat_map(|it| words_for(&String::from_utf8_lossy(it))).collect();
    found.sort_unstable();
    found.dedup();
    let is_weighty = |symbol: &Symbol| WEIGHTY.contains(&VOCABULARY.names[*symbol as usize]);
    if found.iter().any(is_weighty) {
        found.retain(is_weighty);
    }
    found
}

/// For each token, all that begins with it.
pub(super) fn senses(tokens: &[Token], draft: &str) -> Vec<Vec<Sense>> {
    (0..tokens.len()).map(|first| senses_at(&tokens[first..], draft)).collect()
}

fn senses_at(tokens: &[Token], draft: &str) -> Vec<Sense> {
    let Token { kind, text, span } = &tokens[0];
    let word = |symbol: Symbol, cost: u32| Sense { symbol, tokens: 1, cost, meaning: None };
    let class =
        |name: &str, meaning: &str| Sense { meaning: Some(meaning.to_owned()), ..word(VOCABULARY.class(name), 0) };
    let mut senses: Vec<Sense> = match kind {
        Kind::Word => words_for(text).into_iter().map(|symbol| word(symbol, 0)).collect(),
        Kind::Quoted => words_for(&text.to_lowercase()).into_iter().map(|symbol| word(symbol, 1)).collect(),
        _ => VOCABULARY.find(text).map(|symbol| word(symbol, 0)).into_iter().collect(),
    };
    let (written, is_one_letter) = (&draft[span.clone()], text.chars().count() == 1);
    let as_a_glyph = |letter: &str| class("GLYPH", &format!("\"{letter}\""));
    match kind {
        Kind::Number if text.parse().is_ok_and(|number: f64| number > MAX_NUMBER) => {}
        Kind::Number => senses.push(class("DIGITS", text)),
        // "P1" is a player, and a board of sixteen columns is rare.
        Kind::Spot if ["p1", "p2", "p3", "p4"].contains(&text.as_str()) => {}
        Kind::Spot => senses.push(class("SPOT", text)),
        Kind::Picture => senses.push(as_a_glyph(text)),
        Kind::Quoted if is_one_letter && !text.contains(['"', '\\']) => senses.push(as_a_glyph(text)),
        Kind::Quoted => senses.push(class("QUOTED", &text.replace('"', "'"))),
        Kind::Word if is_one_letter => {
            senses.push(class("LETTER", text));
            if "xo".contains(text.as_str()) || written != text && !"ai".contains(text.as_str()) {
                senses.push(as_a_glyph(&text.to_uppercase()));
            }
        }
        Kind::Word if senses.is_empty() => {
            senses.extend(mendings(text).into_iter().map(|symbol| word(symbol, TYPO_COST)));
            let is_weighty = senses.iter().any(|sense| WEIGHTY.contains(&VOCABULARY.names[sense.symbol as usize]));
            if !is_weighty && text.len() <= 40 {
                senses.push(Sense { cost: NEW_NAME_COST, ..class("UNKNOWN", &spelling::singular(text)) });
            }
        }
        Kind::Word | Kind::Mark => {}
    }
    if *kind != Kind::Mark {
        senses.push(word(VOCABULARY.class("ANYTHING"), 1));
    }
    senses.extend(games_at(tokens, draft));
    senses
}

/// A name of one common word, such as "go" or "war", is a game only where the sentence says so.
fn games_at(tokens: &[Token], draft: &str) -> Vec<Sense> {
    let (mut written, mut in_digits, mut found) = (String::new(), String::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate().take(LONGEST_NAME) {
        written
            .extend(draft[token.span.clone()].chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase));
        in_digits += &token.text;
        if token.kind == Kind::Mark {
            break;
        }
        if let Some(game) = GAMES.get(&written).or(GAMES.get(&in_digits)) {
            let is_common = index == 0 && is_known(token) && token.kind != Kind::Quoted;
            let symbol = VOCABULARY.class(if is_common { "GAMEWORD" } else { "GAMENAME" });
            found.push(Sense { symbol, tokens: index + 1, cost: 0, meaning: Some((*game).to_owned()) });
        }
    }
    found
}
