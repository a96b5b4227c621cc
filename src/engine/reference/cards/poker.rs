//! Poker hands, by trying every five cards.

use crate::engine::PokerHand;
use crate::rules::{Card, Deck};

/// What the best five are, with their ranks in the order in which they break a tie.
pub(super) fn best_hand(cards: &[Card], deck: &Deck) -> (PokerHand, Vec<usize>) {
    best_with(&mut Vec::new(), cards, deck)
}

fn best_with(chosen: &mut Vec<Card>, rest: &[Card], deck: &Deck) -> (PokerHand, Vec<usize>) {
    let mut best = ranked(chosen, deck);
    for index in (0..rest.len()).filter(|_| chosen.len() < 5).collect::<Vec<_>>() {
        chosen.push(rest[index]);
        best = best.max(best_with(chosen, &rest[index + 1..], deck));
        chosen.pop();
    }
    best
}

fn ranked(cards: &[Card], deck: &Deck) -> (PokerHand, Vec<usize>) {
    let count = |rank: usize| cards.iter().filter(|&&card| deck.rank_of(card) == rank).count();
    let mut ranks: Vec<usize> = cards.iter().map(|&card| deck.rank_of(card)).collect();
    ranks.sort_by_key(|&rank| std::cmp::Reverse((count(rank), rank)));
    ranks.dedup();
    let is_flush = cards.len() == 5
        && !deck.suits.is_empty()
        && cards.iter().all(|&card| deck.suit_of(card) == deck.suit_of(cards[0]));
    let top = match ranks[..] {
        [high, _, _, _, low] if high - low == 4 => Some(high),
        [ace, 3, 2, 1, 0] if deck.ace_is_high() && ace + 1 == deck.ranks.len() => Some(3),
        _ => None,
    };
    let hand = match (&ranks.iter().map(|&rank| count(rank)).collect::<Vec<_>>()[..], top) {
        (_, Some(top)) => return (if is_flush { PokerHand::StraightFlush } else { PokerHand::Straight }, vec![top]),
        _ if is_flush => PokerHand::Flush,
        ([5], _) => PokerHand::Five,
        ([4, ..], _) => PokerHand::Four,
        ([3, 2], _) => PokerHand::FullHouse,
        ([3, ..], _) => PokerHand::Three,
        ([2, 2, ..], _) => PokerHand::TwoPairs,
        ([2, ..], _) => PokerHand::Pair,
        _ => PokerHand::HighCard,
    };
    (hand, ranks)
}
