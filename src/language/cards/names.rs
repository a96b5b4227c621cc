//! Lists of ranks, suits and cards: how they are read, resolved and put into words.

use crate::language::Diagnostic;
use crate::language::ast::Name;
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::english::with_article;
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::{Span, excerpt, listed};
use crate::language::spelling::{NUMBERS, nearest, plural, singular};
use crate::rules::{CardSet, Deck, cards_in};

/// `hearts and the queen of spades`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardList(pub Vec<CardItem>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardItem {
    Any,
    /// A rank or a suit.
    Every(Name),
    One {
        rank: Name,
        suit: Name,
    },
}

impl Node<'_> {
    /// It as a `card_word`, in lower case. `eights` is `8`.
    pub(super) fn card_word(&self) -> Built<Name> {
        let text = match self.find(Rule::number) {
            Some(number) => number.whole(0)?.value.to_string(),
            None => self.name()?.text.to_lowercase(),
        };
        let number = NUMBERS.iter().position(|&number| number == singular(&text));
        Ok(Name::new(number.map_or(text, |index| (index + 1).to_string()), self.span()))
    }

    pub(super) fn card_item(&self) -> Built<CardItem> {
        let mut words = self.all(Rule::card_word).map(|word| word.card_word());
        Ok(match (words.next().transpose()?, words.next().transpose()?) {
            (Some(rank), Some(suit)) => CardItem::One { rank, suit },
            (Some(word), None) => CardItem::Every(word),
            (None, _) => CardItem::Any,
        })
    }

    /// Its part that is `these_cards` or `some_cards`.
    pub fn card_list(&self) -> Built<CardList> {
        let list = self.find(Rule::these_cards).unwrap_or_else(|| self.get(Rule::some_cards));
        list.children().map(|item| item.card_item()).collect::<Built<_>>().map(CardList)
    }
}

/// `8s` or `queens`.
fn many(rank: &str) -> String {
    if singular(rank) == rank { plural(rank) } else { rank.to_owned() }
}

/// `an 8` or `a queen`.
fn one(rank: &str) -> String {
    if rank.starts_with('8') || matches!(rank, "11" | "18") {
        format!("an {rank}")
    } else {
        with_article(&singular(rank))
    }
}

impl CardItem {
    pub(super) fn spell(&self, is_plural: bool) -> String {
        let noun = if is_plural { many } else { one };
        match self {
            Self::Any => noun("card"),
            Self::Every(word) => noun(&word.text),
            Self::One { rank, suit } => format!("the {} of {}", rank.text, suit.text),
        }
    }
}

impl CardList {
    /// As a subject: `8s and hearts`.
    pub fn all_of(&self) -> String {
        listed(self.0.iter().map(|item| item.spell(true)), "and")
    }

    /// As an object: `an 8 or a heart`.
    pub fn one_of(&self) -> String {
        listed(self.0.iter().map(|item| item.spell(false)), "or")
    }

    /// `is` or `are`.
    pub fn verb(&self) -> &'static str {
        if matches!(self.0[..], [CardItem::One { .. }]) { "is" } else { "are" }
    }
}

/// A set by its whole suits, its whole ranks and then its other cards. With `or` it is any one of them.
pub(crate) fn cards_in_words(deck: &Deck, cards: CardSet, joiner: &str) -> String {
    let noun = if joiner == "or" { one } else { many };
    if cards == deck.all() {
        return noun("card");
    }
    let suits = (0..).zip(&deck.suits).map(|(suit, name)| (deck.of_suit(suit), name));
    let ranks = deck.ranks.iter().enumerate().map(|(rank, name)| (deck.of_rank(rank), name));
    let (mut words, mut left) = (Vec::new(), cards);
    for (all, name) in suits.chain(ranks) {
        if all.is_subset(&cards) && all.intersects(&left) {
            words.push(noun(name));
            left -= all;
        }
    }
    listed(words.into_iter().chain(cards_in(left).map(|card| format!("the {}", deck.name(card)))), joiner)
}

pub(super) fn place_of(word: &Name, names: &[String]) -> Option<usize> {
    names.iter().position(|name| Name::new(name.clone(), Span::default()) == *word)
}

impl Checker<'_> {
    /// The cards of a list, without those that the deck does not have.
    pub fn card_set(self, list: &CardList) -> CardSet {
        list.0.iter().fold(CardSet::EMPTY, |all, item| all | self.cards_of(item).unwrap_or_default())
    }

    pub(super) fn cards_of(self, item: &CardItem) -> Option<CardSet> {
        let deck = self.deck?;
        match item {
            CardItem::Any => Some(deck.all()),
            CardItem::Every(word) => {
                let place = self.among(word, &[&deck.ranks[..], &deck.suits].concat(), "rank or suit")?;
                Some(
                    place
                        .checked_sub(deck.ranks.len())
                        .map_or_else(|| deck.of_rank(place), |suit| deck.of_suit(suit as u8)),
                )
            }
            CardItem::One { rank, suit } => {
                Some(deck.of_rank(self.among(rank, &deck.ranks, "rank")?) & deck.of_suit(self.suit(suit)?))
            }
        }
    }

    pub(super) fn suit(self, word: &Name) -> Option<u8> {
        self.among(word, &self.deck?.suits, "suit").map(|suit| suit as u8)
    }

    fn among(self, word: &Name, names: &[String], what: &str) -> Option<usize> {
        let place = place_of(word, names);
        if place.is_none() {
            let error =
                Diagnostic::new(Code::UndefinedName, word.span, format!("the deck has no {what} `{}`", word.text));
            let is_a_number = word.text.starts_with(|letter: char| letter.is_ascii_digit());
            self.script.report(match nearest(&word.text, names.iter().map(String::as_str)).filter(|_| !is_a_number) {
                Some(guess) => error.with_help(format!("did you mean `{guess}`?")),
                None if names.is_empty() => {
                    error.with_help("give it some, as in `Played with a deck of 1 to 9 in 4 suits`")
                }
                None => error.with_help(format!("it has {}", listed(names.iter().map(|name| excerpt(name)), "and"))),
            });
        }
        place
    }
}
