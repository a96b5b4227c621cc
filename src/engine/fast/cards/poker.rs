//! The best five cards of a hand.

use crate::engine::PokerHand;
use crate::rules::{CardSet, Deck};

/// What a hand is, and the ranks that break a tie, each counted from 1. A missing card is 0.
type Strength = (PokerHand, [u8; 5]);

pub(super) fn strength(cards: CardSet, deck: &Deck) -> Strength {
    let (all, count) = (u128::from(cards.0[1]) << 64 | u128::from(cards.0[0]), deck.ranks.len());
    let suits = (0..deck.suits.len().max(1)).map(|suit| all >> (suit * count) & u128::MAX >> (128 - count));
    // The ranks that are held at least once, twice and so on.
    let mut held = [0_u128; 5];
    for suit in suits.clone() {
        (1..5).rev().for_each(|times| held[times] |= held[times - 1] & suit);
        held[0] |= suit;
    }
    let made_of = |groups: &[usize]| {
        let (mut ranks, mut used) = ([0; 5], 0);
        for (rank, &size) in ranks.iter_mut().zip(groups) {
            match (held[size - 1] & !used).checked_ilog2() {
                Some(highest) => (*rank, used) = (highest as u8 + 1, used | 1 << highest),
                None if size > 1 => return None,
                None => {}
            }
        }
        Some(ranks)
    };
    let straight = |ranks: u128| {
        let tops = (1..5).fold(ranks, |tops, step| tops & ranks << step);
        let is_wheel = deck.ace_is_high() && count >= 5 && ranks & 15 == 15 && ranks >> (count - 1) != 0;
        Some([tops.checked_ilog2().or(is_wheel.then_some(3))? as u8 + 1, 0, 0, 0, 0])
    };
    let highest_five = |mut ranks: u128| {
        [(); 5].map(|()| {
            let highest = ranks.ilog2();
            ranks ^= 1 << highest;
            highest as u8 + 1
        })
    };
    let flushes = suits.filter(|suit| suit.count_ones() >= 5 && !deck.suits.is_empty());
    let is = |hand, ranks: Option<[u8; 5]>| ranks.map(|ranks| (hand, ranks));
    is(PokerHand::Five, made_of(&[5]))
        .or_else(|| is(PokerHand::StraightFlush, flushes.clone().filter_map(straight).max()))
        .or_else(|| is(PokerHand::Four, made_of(&[4, 1])))
        .or_else(|| is(PokerHand::FullHouse, made_of(&[3, 2])))
        .or_else(|| is(PokerHand::Flush, flushes.clone().map(highest_five).max()))
        .or_else(|| is(PokerHand::Straight, straight(held[0])))
        .or_else(|| is(PokerHand::Three, made_of(&[3, 1, 1])))
        .or_else(|| is(PokerHand::TwoPairs, made_of(&[2, 2, 1])))
        .or_else(|| is(PokerHand::Pair, made_of(&[2, 1, 1, 1])))
        .unwrap_or_else(|| (PokerHand::HighCard, made_of(&[1; 5]).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Game;

    #[test]
    fn the_hands_of_five_cards_are_as_many_as_is_known() {
        let game = Game::bundled("limit-holdem").unwrap();
        let (mut counts, mut different) = ([0; 10], HashSet::new());
        let mut hands = vec![(CardSet::EMPTY, 0)];
        while let Some((hand, next)) = hands.pop() {
            if hand.len() < 5 {
                hands.extend((next..52).map(|card| (hand | CardSet::single(card), card + 1)));
                continue;
            }
            let found = strength(hand, game.deck().unwrap());
            counts[found.0 as usize] += 1;
            different.insert(found);
        }
        assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40, 0]);
        assert_eq!(different.len(), 7462);
    }
}
