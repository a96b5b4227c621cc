//! What `State` and `View` say of cards. All of it is read from one position, so a view's has no secret.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::engine::{Cards, DealSoFar, State, seen};
use crate::rules::{Card, CardSet};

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

/// A number for each card of the deck, under the same names in every position of a game.
pub(super) fn planes(state: &State) -> Vec<(String, Vec<u32>)> {
    let (Some(deck), Some(layout), Some(history)) = (state.game().deck(), state.layout(), state.history()) else {
        return Vec::new();
    };
    let flags = |cards: CardSet| (0..deck.size()).map(|card| cards.contains(card).into()).collect::<Vec<u32>>();
    let (of_card, of_suit) = (|it: Option<Card>| it.map_or(CardSet::EMPTY, seen), |it| deck.of_suit(it));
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
    let past = DealSoFar::of(history.of_deal());
    for seat in 0..state.game().seats() {
        let of_seat = [
            ("holds", flags(layout.hands[seat])),
            ("has in the trick", flags(of_card(layout.trick[seat]))),
            ("has taken", flags(layout.taken[seat])),
            ("has passed", flags(past.passed[seat])),
            ("lacks", flags(past.lacks[seat] - layout.hands[seat])),
            ("has played", past.plays(seat, deck).collect()),
        ];
        planes.extend(of_seat.map(|(name, plane)| (format!("seat {} {name}", seat + 1), plane)));
    }
    planes
}

/// The numbers beside the cards, under the same names in every position of a game.
pub(super) fn tallies(state: &State) -> Vec<(String, i64)> {
    let (game, mut tallies) = (state.game(), Vec::new());
    let Some(layout) = state.layout() else { return tallies };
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
    tallies.extend((1..).zip(state.words_of_betting()).map(|(place, word)| (format!("bet {place}"), word.into())));
    tallies
}
