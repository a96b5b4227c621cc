//! How cards look and what they are called. No two cards of a deck look alike.

use serde::Serialize;

use crate::language::source::capitalized;
use crate::rules::{Card, Deck};

/// The suits that everyone knows, with their solid and their hollow symbols.
pub(crate) const SUIT_SYMBOLS: [(&str, [char; 2]); 4] =
    [("spades", ['♠', '♤']), ("hearts", ['♥', '♡']), ("diamonds", ['♦', '♢']), ("clubs", ['♣', '♧'])];

/// The front of a card.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CardFace {
    pub card: Card,
    /// `queen of spades`.
    pub name: String,
    pub rank: String,
    /// What its corner has: a number, a capital, or the whole rank if another has the same initial.
    pub index: String,
    pub suit: Option<String>,
    /// The place of its suit in the deck.
    pub suit_number: u8,
    /// As it is typed: `QS`, `queen` in a deck without suits, and `knight-cups` where initials would not do.
    pub code: String,
}

impl CardFace {
    pub fn of(deck: &Deck, card: Card) -> Self {
        let (rank, suit_number) = (&deck.ranks[deck.rank_of(card)], deck.suit_of(card));
        let suit = deck.suits.get(usize::from(suit_number));
        let index = if is_number(rank) { Some(rank.clone()) } else { initial(rank, &deck.ranks) };
        let code = index.as_ref().zip(suit.and_then(|suit| initial(suit, &deck.suits)));
        Self {
            card,
            name: deck.name(card),
            rank: rank.clone(),
            code: code.map_or_else(|| deck.notation(card), |(index, suit)| format!("{index}{suit}")),
            index: index.unwrap_or_else(|| capitalized(rank)),
            suit: suit.cloned(),
            suit_number,
        }
    }

    /// The symbol of its suit, if that has one.
    pub fn symbol(&self) -> Option<char> {
        SUIT_SYMBOLS.iter().find(|(name, _)| Some(*name) == self.suit.as_deref()).map(|(_, [solid, _])| *solid)
    }

    /// `Q♠` where symbols are wanted and it has one, or else its code.
    pub fn drawn(&self, symbols: bool) -> String {
        self.symbol().filter(|_| symbols).map_or_else(|| self.code.clone(), |symbol| format!("{}{symbol}", self.index))
    }
}

fn is_number(name: &str) -> bool {
    name.bytes().all(|letter| letter.is_ascii_digit())
}

/// The capital of a name that starts with a letter with which no other does.
fn initial(name: &str, all: &[String]) -> Option<String> {
    let first = name.chars().next().filter(char::is_ascii_alphabetic)?;
    (all.iter().filter(|other| other.starts_with(first)).count() == 1).then(|| first.to_ascii_uppercase().to_string())
}
