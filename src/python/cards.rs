//! What `State` and `View` say of cards. All of it is read from one position, so a view's has no secret.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::engine::{Cards, Destination, Entry, News, Promise, State, UNSEEN};
use crate::rules::{Card, CardSet, MAX_SEATS, cards_in};

/// The most bets of one deal that are told.
const MOST_BETS: usize = 128;

/// The cards by place, with seats counted from 1.
pub(super) fn by_place(py: Python<'_>, cards: Option<Cards>) -> PyResult<Option<Bound<'_, PyDict>>> {
    let Some(cards) = cards else { return Ok(None) };
    let Cards {
        hands,
        trick,
        table,
        pile,
        named_suit,
        turned_up,
        trumps,
        stake,
        taken,
        tricks,
        deck,
        pot,
        folded,
        deal,
    } = cards;
    let places = PyDict::new(py);
    places.set_item("hands", hands)?;
    places.set_item("trick", trick.into_iter().map(|(seat, card)| (seat + 1, card)).collect::<Vec<_>>())?;
    places.set_item("table", table)?;
    places.set_item("pile", pile)?;
    places.set_item("named_suit", named_suit)?;
    places.set_item("turned_up", turned_up)?;
    places.set_item("trumps", trumps)?;
    places.set_item("stake", stake)?;
    places.set_item("taken", taken)?;
    places.set_item("tricks", tricks)?;
    places.set_item("deck", deck)?;
    places.set_item("pot", pot)?;
    places.set_item("folded", folded)?;
    places.set_item("deal", deal)?;
    Ok(Some(places))
}

fn single(card: Card) -> CardSet {
    if card == UNSEEN { CardSet::EMPTY } else { CardSet::single(card.into()) }
}

/// A number for each card of the deck, under the same names in every position of a game.
pub(super) fn planes(state: &State) -> Vec<(String, Vec<u32>)> {
    let (Some(deck), Some(layout), Some(history)) = (state.game().deck(), state.layout(), state.history()) else {
        return Vec::new();
    };
    let flags = |cards: CardSet| (0..deck.size()).map(|card| cards.contains(card).into()).collect::<Vec<u32>>();
    let (of_card, of_suit) = (|it: Option<Card>| it.map_or(CardSet::EMPTY, single), |it| deck.of_suit(it));
    let mut table = flags(CardSet::EMPTY);
    (1..).zip(state.table_cards()).for_each(|(place, card)| table[usize::from(card)] = place);
    let mut planes: Vec<(String, Vec<u32>)> = [
        ("pile", layout.pile),
        ("top of the pile", of_card(layout.top)),
        ("named suit", layout.named.map_or(CardSet::EMPTY, of_suit)),
        ("turned up", of_card(layout.turned)),
        ("trumps", state.trumps().map_or(CardSet::EMPTY, of_suit)),
        ("stake", layout.stake),
    ]
    .map(|(name, cards)| (name.to_owned(), flags(cards)))
    .into();
    planes.push(("table".to_owned(), table));
    let past = Past::of(history.of_deal(), deck.size());
    for seat in 0..state.game().seats() {
        let of_seat = [
            ("holds", flags(layout.hands[seat])),
            ("has in the trick", flags(of_card(layout.trick[seat]))),
            ("has taken", flags(layout.taken[seat])),
            ("has passed", flags(past.passed[seat])),
            ("lacks", flags(past.lacks[seat] - layout.hands[seat])),
            ("has played", past.played[seat].clone()),
        ];
        planes.extend(of_seat.map(|(name, plane)| (format!("seat {} {name}", seat + 1), plane)));
    }
    planes
}

/// What the history of a deal tells, by seat.
struct Past {
    passed: [CardSet; MAX_SEATS],
    /// The cards that it has been seen not to hold, since it last got one unseen.
    lacks: [CardSet; MAX_SEATS],
    /// By card, 0, or the place among all the plays of the deal at which the seat last played it.
    played: [Vec<u32>; MAX_SEATS],
}

impl Past {
    fn of(entries: &[Entry], cards: usize) -> Self {
        let (none, mut plays) = ([CardSet::EMPTY; MAX_SEATS], 0);
        let mut past = Self { passed: none, lacks: none, played: std::array::from_fn(|_| vec![0; cards]) };
        for &entry in entries {
            match entry {
                Entry::Lacks { player, cards } => past.lacks[usize::from(player)] |= cards,
                Entry::News(News::Dealt { to: Destination::Hand(player), card }) => past.receive(player, single(card)),
                Entry::News(News::PickedUp { player, cards }) => past.receive(player, cards),
                Entry::News(News::Promised(Promise { from, card, .. })) => {
                    past.passed[usize::from(from)] |= single(card)
                }
                Entry::News(News::Passed(Promise { from, to, card })) => {
                    past.passed[usize::from(from)] |= single(card);
                    past.receive(to, single(card));
                }
                Entry::News(
                    News::Played { player, card, .. }
                    | News::Discarded { player, card }
                    | News::Staked { player, card },
                ) => {
                    plays += 1;
                    cards_in(single(card)).for_each(|card| past.played[usize::from(player)][usize::from(card)] = plays);
                }
                _ => {}
            }
        }
        past
    }

    /// No cards stand for one that was not seen, and could be any.
    fn receive(&mut self, player: u8, cards: CardSet) {
        let lacks = &mut self.lacks[usize::from(player)];
        *lacks = if cards.is_empty() { CardSet::EMPTY } else { *lacks - cards };
    }
}

/// The numbers beside the cards, under the same names in every position of a game.
pub(super) fn tallies(state: &State) -> Vec<(String, i64)> {
    let (game, mut tallies) = (state.game(), Vec::new());
    let (Some(rules), Some(layout), Some(history)) = (&game.rules().cards, state.layout(), state.history()) else {
        return tallies;
    };
    tallies.push(("deal".to_owned(), i64::from(layout.deal) + 1));
    tallies.push(("phase".to_owned(), state.phase_index() as i64 + 1));
    tallies.push(("cards in the deck".to_owned(), layout.deck_size() as i64));
    tallies.push(("pot".to_owned(), layout.pot as i64));
    for seat in 0..game.seats() {
        let mut add = |name: &str, value: i64| tallies.push((format!("seat {} {name}", seat + 1), value));
        add("is to move", (state.seat() == Some(seat)).into());
        add("cards", layout.hand_size(seat) as i64);
        add("tricks", layout.tricks[seat].into());
        if game.has_betting() {
            add("has bet", layout.wagers[seat].into());
            add("has folded", layout.has_folded(seat).into());
        }
    }
    // Each speaks at most once before the first bet of a round, and once for each bet.
    let rounds = rules.phases.iter().filter_map(|play| play.betting);
    let most: usize = rounds.map(|betting| game.seats() * (betting.most_bets as usize + 1)).sum();
    let mut bets = history.of_deal().iter().filter_map(|entry| match entry {
        Entry::News(News::Spoke { bet, .. }) => Some(*bet as i64 + 1),
        _ => None,
    });
    tallies.extend((1..=most.min(MOST_BETS)).map(|place| (format!("bet {place}"), bets.next().unwrap_or(0))));
    tallies
}
