//! The cards of a game, and their names.

use crate::board::Bits;

pub(crate) const MAX_CARDS: usize = 128;
pub(crate) const MAX_SUITS: usize = 12;

/// A card by its number: all of the first suit from low to high, then those of the second, and so on.
pub(crate) type Card = u8;
pub(crate) type CardSet = Bits<2>;

/// Every rank once in every suit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deck {
    /// From low to high, in lower case and in the singular.
    pub ranks: Vec<String>,
    /// In lower case. A deck without any counts as one suit.
    pub suits: Vec<String>,
}

impl Deck {
    #[inline]
    pub fn size(&self) -> usize {
        self.ranks.len() * self.suits.len().max(1)
    }

    #[inline]
    pub fn all(&self) -> CardSet {
        run_of(0, self.size())
    }

    #[inline]
    pub fn rank_of(&self, card: Card) -> usize {
        usize::from(card % self.ranks.len() as u8)
    }

    #[inline]
    pub fn suit_of(&self, card: Card) -> u8 {
        card / self.ranks.len() as u8
    }

    #[inline]
    pub fn of_suit(&self, suit: u8) -> CardSet {
        run_of(usize::from(suit) * self.ranks.len(), self.ranks.len())
    }

    pub fn of_rank(&self, rank: usize) -> CardSet {
        (rank..self.size()).step_by(self.ranks.len()).collect()
    }

    /// Whether its highest rank is an ace, which in a straight may also be low.
    pub fn ace_is_high(&self) -> bool {
        self.ranks.last().is_some_and(|rank| rank == "ace")
    }

    /// `queen-spades`, or `queen` without suits.
    pub fn notation(&self, card: Card) -> String {
        self.joined(card, "-")
    }

    /// `queen of spades`, or `queen` without suits.
    pub fn name(&self, card: Card) -> String {
        self.joined(card, " of ")
    }

    fn joined(&self, card: Card, between: &str) -> String {
        let rank = &self.ranks[self.rank_of(card)];
        self.suits
            .get(usize::from(self.suit_of(card)))
            .map_or_else(|| rank.clone(), |suit| format!("{rank}{between}{suit}"))
    }

    /// The card that has this [notation](Self::notation), in any letter case.
    pub fn read(&self, text: &str) -> Option<Card> {
        let text = text.to_lowercase();
        let (rank, suit) = match text.split_once('-') {
            Some((rank, suit)) => (rank, self.suits.iter().position(|known| known == suit)?),
            None => self.suits.is_empty().then_some((text.as_str(), 0))?,
        };
        Some((suit * self.ranks.len() + self.ranks.iter().position(|known| known == rank)?) as Card)
    }
}

#[inline]
fn run_of(first: usize, count: usize) -> CardSet {
    let bits = u128::MAX >> (MAX_CARDS - count) << first;
    Bits([bits as u64, (bits >> 64) as u64])
}

/// The cards of a set, in rising order.
#[inline]
pub(crate) fn cards_in(set: CardSet) -> impl Iterator<Item = Card> {
    set.iter().map(|card| card as Card)
}
