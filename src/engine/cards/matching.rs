//! Gives each of some slots a different card, at random among those that it may be.

use crate::engine::Random;
use crate::rules::{Card, CardSet, MAX_CARDS, cards_in};

/// How often each slot tries to change its card, which evens out the order in which they were filled.
const STIRS: usize = 4;

/// A card for each set, if there is a way.
pub(super) fn fill(slots: &[CardSet], random: &mut Random) -> Option<Vec<Card>> {
    let mut table = Table { slots, cards: vec![0; slots.len()], holders: [None; MAX_CARDS], used: CardSet::EMPTY };
    let mut order: Vec<usize> = (0..slots.len()).collect();
    order.sort_by_key(|&slot| slots[slot].len());
    for slot in order {
        table.find_card(slot, &mut CardSet::default(), random).then_some(())?;
    }
    let open: Vec<usize> = (0..slots.len()).filter(|&slot| slots[slot].len() > 1).collect();
    if open.iter().any(|&slot| slots[slot] != slots[open[0]]) {
        (0..STIRS).flat_map(|_| &open).for_each(|&slot| table.stir(slot, random));
    }
    Some(table.cards)
}

fn any_of(cards: CardSet, random: &mut Random) -> Option<Card> {
    cards_in(cards).nth(random.below(cards.len().max(1)))
}

struct Table<'a> {
    slots: &'a [CardSet],
    cards: Vec<Card>,
    holders: [Option<u16>; MAX_CARDS],
    used: CardSet,
}

impl Table<'_> {
    fn give(&mut self, slot: usize, card: Card) {
        (self.cards[slot], self.holders[usize::from(card)]) = (card, Some(slot as u16));
        self.used.insert(card.into());
    }

    /// Takes a free card, or else one whose holder can find another.
    fn find_card(&mut self, slot: usize, tried: &mut CardSet, random: &mut Random) -> bool {
        if let Some(card) = any_of(self.slots[slot] - self.used, random) {
            self.give(slot, card);
            return true;
        }
        while let Some(card) = any_of(self.slots[slot] - *tried, random) {
            tried.insert(card.into());
            if self.holders[usize::from(card)].is_some_and(|holder| self.find_card(holder.into(), tried, random)) {
                self.give(slot, card);
                return true;
            }
        }
        false
    }

    fn stir(&mut self, slot: usize, random: &mut Random) {
        let (old, Some(new)) = (self.cards[slot], any_of(self.slots[slot], random)) else { return };
        match self.holders[usize::from(new)].map(usize::from) {
            Some(other) if self.slots[other].contains(old.into()) => self.give(other, old),
            Some(_) => return,
            None => {
                self.holders[usize::from(old)] = None;
                self.used.remove(old.into());
            }
        }
        self.give(slot, new);
    }
}
