//! Cards, bets and face-down pieces.

mod betting;
mod dealing;
mod plays;
mod poker;
mod turning;

use super::Position;
use crate::engine::{Event, Layout, News};
use crate::rules::{Card, CardEvent, CardMeasure, CardPlay, CardRules, CardSet, Trigger, cards_in};

impl<'a> Position<'a> {
    /// The rules of cards, in a game that is known to have them.
    fn card_rules(&self) -> &'a CardRules {
        self.rules.cards.as_ref().expect("the game has cards")
    }

    pub fn card_play(&self) -> Option<&'a CardPlay> {
        self.rules.card_play(self.rules.phases.iter().position(|phase| std::ptr::eq(phase, self.phase))?)
    }

    /// The first seat of the deal.
    pub fn first_seat(&self) -> usize {
        usize::from(self.cards.deal) % self.rules.players
    }

    /// Whether a player takes turns now.
    pub fn takes_turns(&self, player: usize) -> bool {
        self.phase.plays[player] && !self.is_out(player) && !self.cards.has_folded(player)
    }

    /// Those who are neither out nor have folded, from the first seat of the deal on.
    pub fn still_in(&self) -> Vec<usize> {
        self.players_in(self.first_seat()).into_iter().filter(|&player| !self.cards.has_folded(player)).collect()
    }

    /// The player's cards that are neither sealed nor promised.
    fn free_cards(&self) -> Vec<Card> {
        let Layout { hands, trick, promised, .. } = &self.cards;
        let is_free =
            |card: &Card| trick[self.player] != Some(*card) && promised.iter().all(|promise| promise.card != *card);
        cards_in(hands[self.player]).filter(is_free).collect()
    }

    fn card_name(&self, card: Card) -> String {
        format!("the {}", self.card_rules().deck.name(card))
    }

    /// Reports some news, and calls on the rules that it is for.
    pub fn announce(&mut self, news: News) {
        self.events.push(Event::Cards(news));
        for player in 0..self.rules.players {
            let times = |event: CardEvent| match (event, news) {
                (CardEvent::Playing(cards), News::Played { player: who, card, .. }) => {
                    usize::from(usize::from(who) == player && cards.contains(card.into()))
                }
                (CardEvent::Taking(wanted), News::Took { player: who, cards }) if usize::from(who) == player => {
                    (cards & wanted).len()
                }
                (CardEvent::TakingTrick, News::Took { player: who, .. }) => usize::from(usize::from(who) == player),
                (CardEvent::Tying, News::Tied { players }) => usize::from(players >> player & 1),
                _ => 0,
            };
            self.as_player(player, |this| {
                this.note(None, |_, trigger| if let Trigger::Cards(event) = *trigger { times(event) } else { 0 })
            });
        }
    }

    pub fn count_cards(&self, measure: CardMeasure) -> i64 {
        let (cards, player) = (&self.cards, self.player);
        match measure {
            CardMeasure::Cards if self.card_rules().reuses_taken => {
                (cards.hand_size(player) + cards.taken[player].len()) as i64
            }
            CardMeasure::Cards => cards.hand_size(player) as i64,
            CardMeasure::Value => self.value_of(cards.hands[player]),
            CardMeasure::Tricks => cards.tricks[player].into(),
            CardMeasure::TableCards => cards.table.len() as i64,
            CardMeasure::TableValue => self.value_of(cards.table),
        }
    }

    fn value_of(&self, cards: CardSet) -> i64 {
        let (rules, mut sums) = (self.card_rules(), vec![0]);
        for card in cards.iter() {
            sums = sums.iter().flat_map(|sum| rules.worths[card].map(|worth| sum + i64::from(worth))).collect();
            sums.sort_unstable();
            sums.dedup();
            // Of those over the limit, only the lowest of all can matter.
            sums.truncate(sums.partition_point(|&sum| sum <= rules.value_limit.into()).max(1));
        }
        sums[sums.len() - 1]
    }
}
