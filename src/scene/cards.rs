//! The cards and chips on the table. A part that the game does not have is `None`.

use serde::Serialize;

use super::CardFace;
use crate::board::Shape;
use crate::engine::{Entry, Game, Layout, News, State, UNSEEN, View};
use crate::rules::{
    Card, CardEffect, CardMeasure, CardRules, CardSet, DealTo, Effect, Hands, Measure, POINT, PlayedTo, Rules, Trigger,
    cards_in,
};

/// All the cards that a view has, by where they lie.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Spread {
    /// By seat.
    pub hands: Vec<Hand>,
    /// The seat whose view it is, where others' cards are hidden from it.
    pub viewer: Option<usize>,
    /// Whether not even their holders see the hands.
    pub are_face_down: bool,
    pub has_partners: bool,
    /// The seat and the card of each play to the present trick. One that is face down has no card.
    pub trick: Option<Vec<(usize, Option<CardFace>)>>,
    pub last_trick: Option<LastTrick>,
    pub table: Option<Row>,
    pub pile: Option<Pile>,
    pub trumps: Option<String>,
    /// The card that gave them.
    pub turned_up: Option<CardFace>,
    /// How many cards go with the next trick.
    pub stake: usize,
    pub deck: Option<usize>,
    /// The option that draws from the deck.
    pub draw: Option<String>,
    pub pot: Option<u64>,
    /// Its number from 1, and how many there are if that is settled.
    pub deal: Option<(u32, Option<u32>)>,
}

/// What one seat has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hand {
    /// Whose it is. A page has names of its own.
    #[serde(skip)]
    pub name: String,
    /// Those that can be seen, by suit and then by rank.
    pub cards: Vec<CardFace>,
    pub unseen: usize,
    /// Those of them that have been chosen for passing.
    pub chosen: Vec<Card>,
    /// How many it has taken, if they are played again.
    pub won: Option<usize>,
    pub tricks: Option<u32>,
    /// Where the rules ask for it, and all of the hand can be seen.
    pub value: Option<i64>,
    /// What it has bet in this round.
    pub wager: Option<u32>,
    pub has_folded: bool,
}

/// The latest trick that is complete.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LastTrick {
    pub plays: Vec<(usize, CardFace)>,
    /// A tie has none.
    pub taker: Option<usize>,
    /// Whether it still lies in the middle, since neither another trick nor another deal has begun.
    pub is_fresh: bool,
}

/// The cards that are dealt face up to nobody.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Row {
    /// `Table`, or `Dealer` if the rules call it so.
    pub title: &'static str,
    pub cards: Vec<CardFace>,
    pub value: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Pile {
    pub top: Option<CardFace>,
    pub size: usize,
    /// The suit that was named for its top.
    pub named: Option<String>,
}

/// Whether a game has cards and no board. Its seats have no colors, which would be taken for those of suits.
pub(super) fn is_only_cards(game: &Game) -> bool {
    game.deck().is_some() && game.board().shape() == Shape::Nothing
}

/// The index of the color by which a seat is known, if there is one.
pub(crate) fn seat_color(state: &State, seat: usize) -> Option<usize> {
    state.color_of(seat).filter(|_| !is_only_cards(state.game()))
}

/// What the rules call the cards that are dealt to nobody.
pub(crate) fn has_a_dealer(game: &Game) -> bool {
    // What stands in quotation marks is a title or a symbol.
    let words = game.written_rules().flat_map(|(_, text)| text.split(['"', '“', '”']).step_by(2));
    words.map(str::to_lowercase).any(|words| words.contains("dealer"))
}

impl Spread {
    pub(super) fn of(view: &View) -> Option<Self> {
        let (game, known) = (view.game(), view.known());
        let (rules, cards, layout) = (game.rules(), game.rules().cards.as_ref()?, known.layout()?);
        let face = |card| CardFace::of(&cards.deck, card);
        let suit = |suit: Option<u8>| cards.deck.suits.get(usize::from(suit?)).cloned();
        let plays_to = |place| cards.phases.iter().any(|play| play.goes_to == Some(place));
        let has_tricks = plays_to(PlayedTo::Tricks);
        let has_pile = plays_to(PlayedTo::Pile) || !layout.pile.is_empty();
        let has_table = rules.effects().any(|it| matches!(it, Effect::Cards(CardEffect::Deal(DealTo::Table, _))));
        let table = || Row {
            title: if has_a_dealer(game) { "Dealer" } else { "Table" },
            cards: known.table_cards().into_iter().map(face).collect(),
            value: value(known, CardMeasure::TableValue, 0).filter(|_| !layout.table.is_empty()),
        };
        let trick = known.trick().into_iter().map(|(seat, card)| (seat, (card != UNSEEN).then(|| face(card))));
        Some(Self {
            hands: (0..game.seats()).map(|seat| hand(known, cards, layout, seat, has_tricks)).collect(),
            viewer: view.viewer(),
            are_face_down: cards.hands == Hands::FaceDown,
            has_partners: rules.partners,
            trick: has_tricks.then(|| trick.collect()),
            last_trick: last_trick(known, cards),
            table: has_table.then(table),
            pile: has_pile.then(|| Pile {
                top: layout.top.map(face),
                size: layout.pile.len(),
                named: suit(layout.named),
            }),
            trumps: suit(known.trumps()),
            turned_up: layout.turned.map(face),
            stake: layout.stake.len(),
            deck: Some(layout.deck_size()).filter(|&size| size > 0 || has_pile),
            draw: drawing_option(rules),
            pot: cards.chips.map(|_| layout.pot),
            deal: (cards.deals > 1).then(|| (u32::from(layout.deal) + 1, cards.until.is_none().then_some(cards.deals))),
        })
    }
}

fn hand(known: &State, rules: &CardRules, layout: &Layout, seat: usize, has_tricks: bool) -> Hand {
    let (mut cards, mut unseen) = (layout.hands[seat], usize::from(layout.unseen[seat]));
    let is_seen = unseen == 0 && !cards.is_empty();
    // A card that is played at once lies in the trick, although it counts as in hand.
    match layout.trick[seat].filter(|_| rules.at_once) {
        Some(UNSEEN) => unseen -= usize::from(cards.is_empty() && unseen > 0),
        Some(card) => cards -= CardSet::single(card.into()),
        None => {}
    }
    let promised = layout.promised.iter().filter(|it| usize::from(it.from) == seat && it.card != UNSEEN);
    Hand {
        name: format!("Seat {}", seat + 1),
        cards: cards_in(cards).map(|card| CardFace::of(&rules.deck, card)).collect(),
        unseen,
        chosen: promised.map(|promise| promise.card).collect(),
        won: rules.reuses_taken.then(|| layout.taken[seat].len()),
        tricks: (has_tricks && !rules.reuses_taken).then_some(layout.tricks[seat]),
        value: value(known, CardMeasure::Value, seat).filter(|_| is_seen),
        wager: known.game().has_betting().then_some(if layout.pot == 0 { 0 } else { layout.wagers[seat] }),
        has_folded: layout.has_folded(seat),
    }
}

/// A measure of worth, if some rule asks for it.
fn value(known: &State, measure: CardMeasure, seat: usize) -> Option<i64> {
    let (rules, measure) = (known.game().rules(), Measure::Cards(measure));
    let is_asked = rules.tests().flat_map(|test| &test.facts).any(|fact| fact.measures().contains(&measure))
        || rules.effects().any(|effect| effect.measures().contains(&measure))
        || rules.rankings.iter().any(|ranking| ranking.measure == measure);
    is_asked.then(|| known.score(measure, seat) / POINT)
}

fn last_trick(known: &State, rules: &CardRules) -> Option<LastTrick> {
    let entries = &known.history()?.entries;
    let news = |entry: &Entry| if let Entry::News(news) = *entry { Some(news) } else { None };
    let ends_a_trick = |news: &News| matches!(news, News::Took { .. } | News::Tied { .. });
    let end = entries.iter().rposition(|entry| news(entry).as_ref().is_some_and(ends_a_trick))?;
    let mut plays: Vec<(usize, CardFace)> = Vec::new();
    for earlier in entries[..end].iter().rev().filter_map(news) {
        match earlier {
            News::Played { player, .. } if plays.iter().any(|&(seat, _)| seat == usize::from(player)) => break,
            News::Played { player, card, .. } => plays.insert(0, (player.into(), CardFace::of(&rules.deck, card))),
            News::Took { .. } | News::Tied { .. } | News::NewDeal(_) => break,
            _ => {}
        }
    }
    let since = || entries[end..].iter().filter_map(news);
    let is_dealt_again =
        since().skip_while(|it| !matches!(it, News::NewDeal(_))).any(|it| matches!(it, News::Dealt { .. }));
    let has_begun = since().any(|it| matches!(it, News::Played { .. } | News::Sealed { .. }));
    let taker = if let Some(News::Took { player, .. }) = news(&entries[end]) { Some(player.into()) } else { None };
    (!(is_dealt_again && has_begun)).then_some(LastTrick { plays, taker, is_fresh: !is_dealt_again && !has_begun })
}

fn drawing_option(rules: &Rules) -> Option<String> {
    rules.reactions().find_map(|reaction| match (&reaction.trigger, &reaction.effects[..]) {
        (&Trigger::Option(name), [only]) if matches!(only.effect, Effect::Cards(CardEffect::Deal(DealTo::Hand, _))) => {
            Some(rules.option_names[name].clone())
        }
        _ => None,
    })
}
