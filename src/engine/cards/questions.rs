//! Plain questions about the cards of a game, a position or a view.

use serde::Serialize;

use super::{Backs, Destination, Entry, History, Layout, News, UNSEEN};
use crate::engine::agenda::hash_of;
use crate::engine::{Game, Move, MoveKind, State, View, mix};
use crate::rules::{Card, CardEffect, CardPlay, CardSet, DealTo, Deck, Effect, GiveTo, Hands, PlayedTo, cards_in};

/// Where the cards are. Each is in the notation of moves, or `None` if it cannot be seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cards {
    /// By seat, in the order of the deck. A card that is played at once or passed stays here until it is shown or received.
    pub hands: Vec<Vec<Option<String>>>,
    /// The seat and the card of each play to the present trick, from the lead on.
    pub trick: Vec<(usize, Option<String>)>,
    /// In the order dealt.
    pub table: Vec<String>,
    /// Its top comes last.
    pub pile: Vec<String>,
    /// The suit that was named for the top of the pile.
    pub named_suit: Option<String>,
    /// The card that was turned up for trumps.
    pub turned_up: Option<String>,
    /// The suit that is trumps.
    pub trumps: Option<String>,
    /// What goes with the next trick that is taken.
    pub stake: Vec<String>,
    /// By seat, the cards of the tricks that it has taken.
    pub taken: Vec<Vec<String>>,
    /// By seat, how many tricks it has taken in this deal.
    pub tricks: Vec<u32>,
    /// How many cards the deck has.
    pub deck: usize,
    /// The chips that have been paid and not yet won.
    pub pot: u64,
    /// By seat, whether it has folded.
    pub folded: Vec<bool>,
    /// Which deal it is, from 1.
    pub deal: u32,
}

impl Game {
    pub(crate) fn deck(&self) -> Option<&Deck> {
        self.rules().cards.as_ref().map(|cards| &cards.deck)
    }

    pub(crate) fn has_betting(&self) -> bool {
        self.rules().cards.iter().flat_map(|cards| &cards.phases).any(|play| play.betting.is_some())
    }
}

impl State {
    /// Where the cards are, in a game that has any.
    ///
    /// ```
    /// let game = redscience::Game::bundled("kuhn-poker").unwrap();
    /// let mut state = game.start();
    /// state.play(state.parse_move("deal:king")?)?;
    /// assert_eq!(state.cards().unwrap().hands[0], [Some("king".to_owned())]);
    /// assert_eq!(state.view(1).cards().unwrap().hands[0], [None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cards(&self) -> Option<Cards> {
        let (deck, layout, seats) = (self.game().deck()?, self.layout()?, 0..self.game().seats());
        let seen = |card| (card != UNSEEN).then(|| deck.notation(card));
        let names = |cards: &mut dyn Iterator<Item = Card>| cards.map(|card| deck.notation(card)).collect();
        let suit = |suit: Option<u8>| deck.suits.get(usize::from(suit?)).cloned();
        let hand = |seat: usize| {
            cards_in(layout.hands[seat]).map(seen).chain(vec![None; layout.unseen[seat].into()]).collect()
        };
        let covered = layout.top.map_or(CardSet::EMPTY, |top| layout.pile - CardSet::single(top.into()));
        Some(Cards {
            hands: seats.clone().map(hand).collect(),
            trick: self.trick().into_iter().map(|(seat, card)| (seat, seen(card))).collect(),
            table: names(&mut self.table_cards().into_iter()),
            pile: names(&mut cards_in(covered).chain(layout.top)),
            named_suit: suit(layout.named),
            turned_up: layout.turned.and_then(seen),
            trumps: suit(self.trumps()),
            stake: names(&mut cards_in(layout.stake)),
            taken: seats.clone().map(|seat| names(&mut cards_in(layout.taken[seat]))).collect(),
            tricks: layout.tricks[seats.clone()].to_vec(),
            deck: layout.deck_size(),
            pot: layout.pot,
            folded: seats.map(|seat| layout.has_folded(seat)).collect(),
            deal: u32::from(layout.deal) + 1,
        })
    }

    #[inline]
    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.machine.cards().map(|cards| &cards.layout)
    }

    pub(crate) fn history(&self) -> Option<&History> {
        self.machine.cards().map(|cards| &cards.history)
    }

    pub(crate) fn backs(&self) -> &Backs {
        self.machine.backs()
    }

    /// What a turn may do with cards in this phase.
    pub(crate) fn card_play(&self) -> Option<&CardPlay> {
        self.game().rules().card_play(self.phase_index())
    }

    pub(crate) fn trumps(&self) -> Option<u8> {
        self.card_play()?.trumps.or(self.layout()?.trumps)
    }

    /// The players and the cards of the present trick, from the lead on.
    pub(crate) fn trick(&self) -> Vec<(usize, Card)> {
        let (Some(layout), seats) = (self.layout(), self.game().seats()) else { return Vec::new() };
        let stride = if self.is_reversed() { seats - 1 } else { 1 };
        let order = (0..seats).map(|step| (usize::from(layout.leader.unwrap_or(0)) + step * stride) % seats);
        order.filter_map(|player| Some((player, layout.trick[player]?))).collect()
    }

    /// The cards on the table, in the order dealt as far as that is known.
    pub(crate) fn table_cards(&self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.layout().into_iter().flat_map(|layout| cards_in(layout.table)).collect();
        let dealt = |card| Entry::News(News::Dealt { to: Destination::Table, card });
        let entries = self.history().map_or(&[][..], History::of_deal);
        cards.sort_by_key(|&card| entries.iter().rposition(|&entry| entry == dealt(card)));
        cards
    }

    /// Whether a seat learns the card of a move that is made here. Without a seat, whether all do.
    pub(crate) fn shows_card(&self, chosen: Move, viewer: Option<usize>) -> bool {
        let Some(rules) = self.game().rules().cards.as_ref().filter(|_| super::history::has_a_card(chosen)) else {
            return true;
        };
        let player = self.player_served().unwrap_or(self.player());
        let sees_hand = rules.hands == Hands::FaceUp || rules.hands == Hands::Private && viewer == Some(player);
        match self.acting().map(|(.., effect)| effect) {
            Some(Effect::Cards(CardEffect::Deal(DealTo::EveryHand { last_is_trumps: true }, _)))
                if self.layout().is_some_and(|it| it.owed == 1) =>
            {
                true
            }
            Some(Effect::Cards(
                CardEffect::Deal(DealTo::Hand | DealTo::EveryHand { .. }, _) | CardEffect::Give(GiveTo::Neighbor(_), _),
            )) => sees_hand,
            None | Some(Effect::Cards(CardEffect::Give(GiveTo::Play, _))) => {
                let is_sealed =
                    rules.at_once && self.card_play().is_some_and(|play| play.goes_to == Some(PlayedTo::Tricks));
                !is_sealed || sees_hand && viewer == Some(player)
            }
            Some(_) => true,
        }
    }

    /// A hash of all that a seat has seen of a game with cards. It is the same just where the seat cannot tell two apart.
    pub(crate) fn seen_key(&self, seat: usize) -> u64 {
        let Some((rules, history)) = self.game().rules().cards.as_ref().zip(self.history()) else { return 0 };
        history.seen_by(Some(seat), rules).fold(0, |key, entry| mix(key ^ hash_of(&entry)))
    }

    /// Whether a move is that of Chance.
    pub(crate) fn is_by_chance(chosen: Move) -> bool {
        matches!(chosen.kind(), MoveKind::Roll | MoveKind::Deal | MoveKind::DealPiece)
    }
}

impl View {
    /// Where the cards are, as far as the seat has seen, in a game that has any.
    pub fn cards(&self) -> Option<Cards> {
        self.known().cards()
    }

    /// In a game with cards, each move so far with its seat, as this seat saw it. An unseen card is written `?`.
    pub fn moves_seen(&self) -> Vec<(usize, String)> {
        let entries = self.known().history().into_iter().flat_map(|history| &history.entries);
        let written = |entry: &Entry| match *entry {
            Entry::Made { seat, chosen } => Some((seat.into(), self.game().notation(chosen))),
            _ => None,
        };
        entries.filter_map(written).collect()
    }
}
