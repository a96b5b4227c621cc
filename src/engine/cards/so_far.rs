//! What the history of the present deal tells, in the form that observations hold it.

use super::{Destination, Entry, History, News, Promise, seen};
use crate::engine::State;
use crate::rules::{CardSet, Deck, MAX_CARDS, MAX_SEATS, cards_in};

/// The most bets of one deal that are told.
const MOST_BETS: usize = 128;

/// All by player.
pub(crate) struct DealSoFar {
    pub passed: [CardSet; MAX_SEATS],
    /// The cards that they have been seen not to hold, since they last got one unseen.
    pub lacks: [CardSet; MAX_SEATS],
    played: [[u32; MAX_CARDS]; MAX_SEATS],
}

impl DealSoFar {
    pub fn of(entries: &[Entry]) -> Self {
        let (none, mut plays) = ([CardSet::EMPTY; MAX_SEATS], 0);
        let mut so_far = Self { passed: none, lacks: none, played: [[0; MAX_CARDS]; MAX_SEATS] };
        for &entry in entries {
            match entry {
                Entry::Lacks { player, cards } => so_far.lacks[usize::from(player)] |= cards,
                Entry::News(News::Dealt { to: Destination::Hand(player), card }) => so_far.receive(player, seen(card)),
                Entry::News(News::PickedUp { player, cards }) => so_far.receive(player, cards),
                Entry::News(News::Promised(Promise { from, card, .. })) => {
                    so_far.passed[usize::from(from)] |= seen(card)
                }
                Entry::News(News::Passed(Promise { from, to, card })) => {
                    so_far.passed[usize::from(from)] |= seen(card);
                    so_far.receive(to, seen(card));
                }
                Entry::News(
                    News::Played { player, card, .. }
                    | News::Discarded { player, card }
                    | News::Staked { player, card },
                ) => {
                    plays += 1;
                    cards_in(seen(card)).for_each(|card| so_far.played[usize::from(player)][usize::from(card)] = plays);
                }
                _ => {}
            }
        }
        so_far
    }

    /// By card, 0, or the place among all the plays of the deal at which the player last played it.
    pub fn plays(&self, player: usize, deck: &Deck) -> impl Iterator<Item = u32> {
        self.played[player][..deck.size()].iter().copied()
    }

    /// No cards stand for one that was not seen, and could be any.
    fn receive(&mut self, player: u8, cards: CardSet) {
        let lacks = &mut self.lacks[usize::from(player)];
        *lacks = if cards.is_empty() { CardSet::EMPTY } else { *lacks - cards };
    }
}

impl State {
    /// Each word of this deal's betting as its place in [`Bet::ALL`](super::Bet::ALL), from 1, and then 0s. Every position
    /// of a game has equally many.
    pub(crate) fn words_of_betting(&self) -> impl Iterator<Item = u8> {
        let rounds = self.game().rules().cards.iter().flat_map(|cards| &cards.phases).filter_map(|play| play.betting);
        // Each speaks at most once before the first bet of a round, and once for each bet.
        let most: usize = rounds.map(|betting| self.game().seats() * (betting.most_bets as usize + 1)).sum();
        let words = self.history().into_iter().flat_map(History::of_deal).filter_map(|entry| match entry {
            Entry::News(News::Spoke { bet, .. }) => Some(*bet as u8 + 1),
            _ => None,
        });
        words.chain(std::iter::repeat(0)).take(most.min(MOST_BETS))
    }
}
