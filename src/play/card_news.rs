//! Puts what happened to cards and chips into words. A run of like events, such as a whole deal, is told as one.

use super::dealing::hands_of;
use super::{Narrator, Sighting};
use crate::engine::{Bet, Destination, Event, News, PokerHand, Promise, UNSEEN};
use crate::language::english::counted;
use crate::language::source::{capitalized, listed};
use crate::rules::{Card, CardMeasure, Hands, Measure, POINT};
use crate::scene::{has_a_dealer, price_of};

/// More cards than so many are counted, and not named.
const MOST_NAMED: usize = 5;

impl Narrator<'_> {
    /// The lines for the news at an index of a sighting's condensed events. A run has them all at its first.
    pub(super) fn card_news(&self, sighting: &Sighting, events: &[Event], index: usize) -> Vec<String> {
        let news = |event: &Event| if let Event::Cards(news) = *event { Some(news) } else { None };
        let Some(first) = news(&events[index]) else { return Vec::new() };
        if events[..index].last().and_then(news).is_some_and(|earlier| are_alike(earlier, first)) {
            return Vec::new();
        }
        let run: Vec<News> =
            events[index..].iter().map_while(news).take_while(|&it| it == first || are_alike(first, it)).collect();
        let cards = || self.cards(&run.iter().filter_map(|&it| card_of(it)).collect::<Vec<_>>());
        let (who, after) = (|player: u8| self.label(&sighting.before, player.into()), sighting.after.known());
        let Some(rules) = &self.game.rules().cards else { return Vec::new() };
        let suit = |suit: u8| rules.deck.suits.get(usize::from(suit)).cloned().unwrap_or_default();
        let line = match first {
            News::NewDeal(index) => format!("Deal {} begins", u32::from(index) + 1),
            News::Reshuffled(cards) => {
                format!("The pile is shuffled into a new deck of {}", counted(cards.len(), "card"))
            }
            News::Dealt { to: Destination::Hand(_), .. } => return self.dealt(sighting, &run),
            News::Dealt { to: Destination::Table, .. } if has_a_dealer(self.game) => {
                format!("The dealer gets {}", cards())
            }
            News::Dealt { to: Destination::Table, .. } => format!("The table gets {}", cards()),
            News::Dealt { to: Destination::Pile, .. } => format!("The pile gets {}", cards()),
            News::Dealt { to: Destination::Trumps, .. } => format!("{} is turned up", capitalized(&cards())),
            News::PickedUp { player, cards } => format!("{} picks up {}", who(player), counted(cards.len(), "card")),
            News::Shown { player, .. } => format!("{} shows {}", who(player), cards()),
            News::Trumps(trumps) => format!("Trumps are {}", suit(trumps)),
            News::Sealed { .. } if hands_of(self.game) == Some(Hands::FaceDown) => return Vec::new(),
            News::Sealed { player, .. } => format!("{} plays {} face down", who(player), cards()),
            News::Played { .. } if run.len() > 1 => {
                let play = |(nth, &news): (usize, &News)| {
                    let News::Played { player, card, .. } = news else { return None };
                    Some(format!(
                        "{} {}{}",
                        who(player),
                        if nth == 0 { "turns over " } else { "" },
                        self.cards(&[card])
                    ))
                };
                listed(run.iter().enumerate().filter_map(play), "and")
            }
            News::Played { player, named, .. } => {
                let named = named.map(|named| format!(", and names {}", suit(named))).unwrap_or_default();
                format!("{} plays {}{named}", who(player), cards())
            }
            News::Discarded { player, .. } => format!("{} discards {}", who(player), cards()),
            News::Staked { player, .. } => format!("{} stakes {}", who(player), cards()),
            // They are told when they change hands.
            News::Promised(_) => return Vec::new(),
            News::Passed(Promise { from, to, .. }) => format!("{} passes {} to {}", who(from), cards(), who(to)),
            News::Took { player, cards } if rules.reuses_taken => {
                let held = after.score(Measure::Cards(CardMeasure::Cards), player.into()) / POINT;
                format!("{} takes {}, and has {held}", who(player), counted(cards.len(), "card"))
            }
            News::Took { player, .. } => format!("{} takes the trick", who(player)),
            News::Tied { .. } if rules.ties_stay => "The trick is tied, and goes with the next".to_owned(),
            News::Tied { .. } => "The trick is tied, and nobody takes it".to_owned(),
            News::TableCleared => return Vec::new(),
            News::Posted { player, chips, is_blind: true } => format!("{} posts a blind of {chips}", who(player)),
            News::Posted { player, chips, is_blind: false } => format!("{} antes {chips}", who(player)),
            News::Spoke { player, bet, chips } => match bet {
                Bet::Check => format!("{} checks", who(player)),
                Bet::Fold => format!("{} folds", who(player)),
                Bet::Call => format!("{} calls {chips}", who(player)),
                Bet::Open => format!("{} bets {chips}", who(player)),
                Bet::Raise => format!("{} raises by {}", who(player), price_of(sighting.before.known(), bet)),
            },
            News::WonPot { player, chips, with } => {
                let with = with.map(|hand| format!(" with {}", poker_hand(hand))).unwrap_or_default();
                format!("{} takes {} from the pot{with}", who(player), counted(chips, "chip"))
            }
        };
        vec![line]
    }

    /// Cards that went to hands. The picture shows those of a whole deal.
    fn dealt(&self, sighting: &Sighting, run: &[News]) -> Vec<String> {
        let mut hands: Vec<(u8, Vec<Card>)> = Vec::new();
        for &news in run {
            let News::Dealt { to: Destination::Hand(player), card } = news else { continue };
            match hands.iter_mut().find(|(other, _)| *other == player) {
                Some((_, cards)) => cards.push(card),
                None => hands.push((player, vec![card])),
            }
        }
        let size = hands[0].1.len();
        if hands.len() > 1 && hands.len() == self.game.seats() && hands.iter().all(|(_, cards)| cards.len() == size) {
            return vec![format!("Each player is dealt {}", counted(size, "card"))];
        }
        let verb = if sighting.is_a_deal() || hands.len() > 1 { "is dealt" } else { "draws" };
        let line = |(player, cards): &(u8, Vec<Card>)| {
            format!("{} {verb} {}", self.label(&sighting.before, (*player).into()), self.cards(cards))
        };
        hands.iter().map(line).collect()
    }

    /// `the 2 of clubs and the ace of hearts`, or how many they are.
    fn cards(&self, cards: &[Card]) -> String {
        match self.game.deck() {
            Some(deck) if cards.len() <= MOST_NAMED && !cards.contains(&UNSEEN) => {
                listed(cards.iter().map(|&card| format!("the {}", deck.name(card))), "and")
            }
            _ if cards.len() == 1 => "a card".to_owned(),
            _ => counted(cards.len(), "card"),
        }
    }
}

/// Whether two pieces of news go in one line.
fn are_alike(one: News, next: News) -> bool {
    match (one, next) {
        (News::Dealt { to: Destination::Hand(_), .. }, News::Dealt { to: Destination::Hand(_), .. })
        | (News::Played { .. }, News::Played { .. }) => true,
        (News::Dealt { to: one, .. }, News::Dealt { to: next, .. }) => one == next,
        (News::Shown { player: one, .. }, News::Shown { player: next, .. })
        | (News::Staked { player: one, .. }, News::Staked { player: next, .. })
        | (News::Discarded { player: one, .. }, News::Discarded { player: next, .. }) => one == next,
        (News::Passed(one), News::Passed(next)) => (one.from, one.to) == (next.from, next.to),
        _ => false,
    }
}

fn card_of(news: News) -> Option<Card> {
    match news {
        News::Dealt { card, .. } | News::Shown { card, .. } | News::Sealed { card, .. } => Some(card),
        News::Played { card, .. } | News::Discarded { card, .. } | News::Staked { card, .. } => Some(card),
        News::Passed(promise) => Some(promise.card),
        _ => None,
    }
}

fn poker_hand(hand: PokerHand) -> &'static str {
    match hand {
        PokerHand::HighCard => "a high card",
        PokerHand::Pair => "a pair",
        PokerHand::TwoPairs => "two pairs",
        PokerHand::Three => "three of a kind",
        PokerHand::Straight => "a straight",
        PokerHand::Flush => "a flush",
        PokerHand::FullHouse => "a full house",
        PokerHand::Four => "four of a kind",
        PokerHand::StraightFlush => "a straight flush",
        PokerHand::Five => "five of a kind",
    }
}
