//! Finds the cards in what is typed: `QS`, `10h`, `TH`, `queen of spades`, `q♠`, a rank alone, and `8c hearts`.

use crate::rules::{CardSet, Deck, cards_in};
use crate::scene::{CardFace, SUIT_SYMBOLS};
use crate::sole::sole;

const FILLERS: [&str; 4] = ["the", "of", "and", "to"];
const NUMBERS: [&str; 13] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// One card of an entry.
pub(super) struct Mention {
    /// All that it could be.
    pub cards: CardSet,
    /// The suit that is named after it.
    pub named: Option<u8>,
}

/// The words of an entry in lower case, with each symbol of a suit as a word.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut text = text.to_lowercase().replace(['\u{fe0e}', '\u{fe0f}'], "");
    for (name, symbols) in SUIT_SYMBOLS {
        text = text.replace(symbols, &format!(" {name} "));
    }
    let parts = text.split(|letter: char| letter.is_whitespace() || ",;:=-()".contains(letter));
    parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A number in digits or as a word.
pub(super) fn number(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| NUMBERS.iter().position(|&name| name == word).map(|number| number as u32))
}

/// The cards that some words mention, if they are all about cards.
pub(super) fn mentions(words: &[String], deck: &Deck) -> Option<Vec<Mention>> {
    let is_filler =
        |word: &String| FILLERS.contains(&word.as_str()) && !deck.ranks.contains(word) && !is_code(word, deck);
    let mut words = words.iter().filter(|word| !is_filler(word)).peekable();
    let mut mentions = Vec::new();
    while let Some(word) = words.next() {
        let mut next_suit = || words.next_if(|next| suit(next, deck).is_some()).and_then(|next| suit(next, deck));
        let cards = match rank(word, deck) {
            Some(cards) => next_suit().map_or(cards, |suit| cards & deck.of_suit(suit)),
            None => card(word, deck)?,
        };
        mentions.push(Mention { cards, named: next_suit() });
    }
    (!mentions.is_empty()).then_some(mentions)
}

/// The cards of the rank with this name, or else of those with this initial.
pub(super) fn rank(word: &str, deck: &Deck) -> Option<CardSet> {
    let having = |test: &dyn Fn(&str) -> bool| {
        let ranks = deck.ranks.iter().enumerate().filter(|(_, name)| test(name));
        ranks.map(|(rank, _)| deck.of_rank(rank)).reduce(|all, more| all | more)
    };
    having(&|name| name == word)
        .or_else(|| having(&|name| is_initial(word, name)))
        .or_else(|| having(&|name| number(name).is_some_and(|it| Some(it) == number(word) || (word, it) == ("t", 10))))
}

/// The suit with this name, also in the singular, or the only one with this initial.
pub(super) fn suit(word: &str, deck: &Deck) -> Option<u8> {
    let only =
        |test: &dyn Fn(&str) -> bool| sole((0..).zip(&deck.suits).filter(|(_, name)| test(name))).map(|(suit, _)| suit);
    only(&|name| name == word).or_else(|| only(&|name| name.strip_suffix('s') == Some(word) || is_initial(word, name)))
}

/// A rank and a suit in one word, in either order.
fn card(word: &str, deck: &Deck) -> Option<CardSet> {
    let of = |of_rank: &str, of_suit: &str| Some(rank(of_rank, deck)? & deck.of_suit(suit(of_suit, deck)?));
    let splits = || word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    splits().find_map(|(head, tail)| of(head, tail)).or_else(|| splits().find_map(|(head, tail)| of(tail, head)))
}

/// Whether a card is shown as this word.
fn is_code(word: &str, deck: &Deck) -> bool {
    card(word, deck).into_iter().flat_map(cards_in).any(|it| CardFace::of(deck, it).code.eq_ignore_ascii_case(word))
}

fn is_initial(word: &str, name: &str) -> bool {
    word.chars().count() == 1 && word.starts_with(char::is_alphabetic) && name.starts_with(word)
}
