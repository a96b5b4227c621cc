//! Cards that come from the deck, and those that leave a hand without being played.

use super::Seating;
use crate::engine::{CardState, Destination, News, Promise};
use crate::rules::{Card, CardSet, DealTo};

impl CardState {
    /// Whether the deck has a card, if need be by being made anew.
    #[inline]
    pub(super) fn restock_deck(&mut self) -> bool {
        let layout = &mut self.layout;
        if layout.deck.is_empty() && layout.pile.len() > 1 {
            let top = layout.top.into_iter().map(usize::from).collect();
            let cards = std::mem::replace(&mut layout.pile, top) - top;
            layout.deck = cards;
            self.tell(News::Reshuffled(cards));
        }
        !self.layout.deck.is_empty()
    }

    #[inline]
    pub(super) fn deal(&mut self, seating: Seating, to: DealTo, player: usize, card: Card) {
        let layout = &mut self.layout;
        layout.deck.remove(card.into());
        let place = match to {
            DealTo::Hand | DealTo::EveryHand { .. } => {
                layout.hands[player].insert(card.into());
                Destination::Hand(player as u8)
            }
            DealTo::Table => {
                layout.table.insert(card.into());
                Destination::Table
            }
            DealTo::Pile => {
                self.cover_pile(card, None);
                Destination::Pile
            }
            DealTo::Trumps => {
                layout.turned = Some(card);
                Destination::Trumps
            }
        };
        self.tell(News::Dealt { to: place, card });
        let is_shown = to == DealTo::EveryHand { last_is_trumps: true } && self.layout.owed == 0;
        if is_shown {
            self.tell(News::Shown { player: player as u8, card });
        }
        if is_shown || to == DealTo::Trumps {
            let suit = seating.rules.deck.suit_of(card);
            self.layout.trumps = Some(suit);
            self.tell(News::Trumps(suit));
        }
    }

    pub(super) fn deal_suits(&mut self, seating: Seating) {
        for player in seating.round_from(0, seating.present) {
            let cards = self.layout.deck & seating.rules.deck.of_suit(player as u8);
            self.layout.deck -= cards;
            self.pick_up(player, cards);
        }
    }

    fn pick_up(&mut self, player: usize, cards: CardSet) {
        if !cards.is_empty() {
            self.layout.hands[player] |= cards;
            self.tell(News::PickedUp { player: player as u8, cards });
        }
    }

    /// Where taken cards are played again, puts them into each hand that is empty.
    #[inline]
    pub(super) fn restock_hands(&mut self, seating: Seating) {
        for player in (0..seating.players).take_while(|_| seating.rules.reuses_taken) {
            if self.layout.hands[player].is_empty() {
                let cards = std::mem::take(&mut self.layout.taken[player]);
                self.pick_up(player, cards);
            }
        }
    }

    pub(super) fn cover_pile(&mut self, card: Card, named: Option<u8>) {
        self.layout.pile.insert(card.into());
        (self.layout.top, self.layout.named) = (Some(card), named);
    }

    /// The cards of a hand that are neither sealed nor promised.
    #[inline]
    pub(super) fn free_cards(&self, player: usize) -> CardSet {
        let mut cards = self.layout.hands[player];
        let promised = self.layout.promised.iter().map(|promise| promise.card);
        // A view may not have seen them.
        promised
            .chain(self.layout.trick[player])
            .filter(|&card| card != crate::engine::UNSEEN)
            .for_each(|card| cards.remove(card.into()));
        cards
    }

    pub(super) fn discard(&mut self, player: usize, card: Card) {
        self.layout.hands[player].remove(card.into());
        self.cover_pile(card, None);
        self.tell(News::Discarded { player: player as u8, card });
    }

    pub(super) fn stake(&mut self, player: usize, card: Card) {
        self.layout.hands[player].remove(card.into());
        self.layout.stake.insert(card.into());
        self.tell(News::Staked { player: player as u8, card });
    }

    pub(super) fn promise(&mut self, promise: Promise) {
        self.layout.promised.push(promise);
        self.tell(News::Promised(promise));
    }

    pub(super) fn keep_promises(&mut self, seating: Seating) {
        for promise in std::mem::take(&mut self.layout.promised) {
            self.layout.hands[usize::from(promise.from)].remove(promise.card.into());
            self.layout.hands[usize::from(promise.to)].insert(promise.card.into());
            self.tell(News::Passed(promise));
        }
        self.restock_hands(seating);
    }
}
