//! The cards and the chips of a position, and its face-down pieces, as plain values.

use crate::board::{Bits, Spot};
use crate::engine::Occupant;
use crate::rules::{Card, CardSet, Deck, MAX_SEATS, Rules};

/// Stands for a card that a seat has not seen.
pub(crate) const UNSEEN: Card = u8::MAX;

/// A card as a set, which is empty if the card was not seen.
pub(crate) fn seen(card: Card) -> CardSet {
    if card == UNSEEN { CardSet::EMPTY } else { CardSet::single(card.into()) }
}

/// Arrays are by player, and sets of players have a bit for each. A card that is nowhere is out of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// The index of the deal.
    pub deal: u8,
    /// In a view, it also has the cards that are `unseen`.
    pub deck: CardSet,
    /// With the cards that are promised, or played at once and not yet turned over.
    pub hands: [CardSet; MAX_SEATS],
    /// In a view, how many more cards each hand has.
    pub unseen: [u8; MAX_SEATS],
    /// The cards that are being passed, in the order chosen.
    pub promised: Vec<Promise>,
    pub table: CardSet,
    /// With its top.
    pub pile: CardSet,
    pub top: Option<Card>,
    /// The suit that was named for the top.
    pub named: Option<u8>,
    /// The card that was turned up for trumps, and the suit that some card has made trumps.
    pub turned: Option<Card>,
    pub trumps: Option<u8>,
    pub trick: [Option<Card>; MAX_SEATS],
    /// Who led it, while it has a card.
    pub leader: Option<u8>,
    /// What goes with the next trick that is taken.
    pub stake: CardSet,
    pub taken: [CardSet; MAX_SEATS],
    pub tricks: [u32; MAX_SEATS],
    /// Whether a trick of this deal is complete.
    pub had_a_trick: bool,
    /// The cards that have been played in this deal.
    pub played: CardSet,
    /// Who gets the next turn, out of order.
    pub next: Option<u8>,
    /// How many more cards the effect in hand moves, at most.
    pub owed: u16,
    pub pot: u64,
    /// What each has bet in this phase, how many bets it has had, and who has spoken since the last.
    pub wagers: [u32; MAX_SEATS],
    pub bets: u32,
    pub spoken: u16,
    pub folded: u16,
}

/// A card that has been chosen for passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Promise {
    pub from: u8,
    pub to: u8,
    pub card: Card,
}

impl Layout {
    /// Before the first card of a deal. Only the pot is ever left over from the one before.
    pub fn of_deal(deck: &Deck, deal: u8, pot: u64) -> Self {
        Self { deal, pot, deck: deck.all(), ..Self::default() }
    }

    #[inline]
    pub fn hand_size(&self, player: usize) -> usize {
        self.hands[player].len() + usize::from(self.unseen[player])
    }

    pub fn deck_size(&self) -> usize {
        self.deck.len() - self.unseen.iter().map(|&count| usize::from(count)).sum::<usize>()
    }

    #[inline]
    pub fn has_folded(&self, player: usize) -> bool {
        self.folded >> player & 1 != 0
    }

    /// The cards of the deck and of all the hands.
    pub fn unplayed(&self) -> CardSet {
        self.hands.iter().fold(self.deck, |all, &hand| all | hand)
    }
}

/// What is known of the pieces that start shuffled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Backs {
    /// Those that have never been turned up, by their indices in the rules.
    pub unturned: Bits<2>,
    /// Those that have been turned down again, by rising spot.
    pub known: Vec<(Spot, Occupant)>,
}

impl Backs {
    pub fn at_the_start(rules: &Rules) -> Self {
        Self {
            unturned: rules.shuffles.iter().flat_map(|shuffles| 0..shuffles.pieces.len()).collect(),
            known: Vec::new(),
        }
    }
}
