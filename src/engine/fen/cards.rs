//! The parts of a position that hold cards, chips in the pot, and face-down pieces.

use super::draft::Draft;
use super::values::{joined, number, optional, or_none, parts, read_each, read_flag, write_flag};
use super::{Codec, Read};
use crate::engine::{Backs, Layout, Promise, Setup, State};
use crate::language::source::excerpt;
use crate::rules::{
    Card, CardEffect, CardRules, CardSet, Deck, Effect, GiveTo, Hands, MAX_CARDS, MAX_SEATS, PlayedTo, Shuffles,
    cards_in,
};

/// In the order in which they are written. The deck holds whatever they do not name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CardPart {
    Deal,
    Hands,
    Passing,
    Table,
    Pile,
    Named,
    Turned,
    Trumps,
    Trick,
    Leader,
    Stake,
    Won,
    Spent,
    Tricks,
    HadTrick,
    Gone,
    Lead,
    Owed,
    Pot,
    Wagers,
    Bets,
    Spoken,
    Folded,
}

fn read_card(deck: &Deck, text: &str) -> Read<Card> {
    deck.read(text).ok_or_else(|| format!("`{}` is no card: one is written like {}", excerpt(text), deck.notation(0)))
}

/// The cards that lie anywhere but in the deck, each as often as it does. A sealed card lies in its hand.
fn placed(layout: &Layout, rules: &CardRules) -> Vec<Card> {
    let sets = layout.hands.into_iter().chain(layout.taken).chain([layout.table, layout.pile, layout.stake]);
    let trick = layout.trick.into_iter().flatten().filter(|_| !rules.at_once);
    sets.flat_map(cards_in).chain(trick).chain(layout.turned).collect()
}

impl Codec<'_> {
    /// Gives a part the value that it has before the first card is dealt.
    pub(super) fn assume_cards(&self, part: CardPart, setup: &mut Setup) {
        let Some((layout, rules)) = setup.cards.as_deref_mut().zip(self.rules.cards.as_ref()) else { return };
        match part {
            CardPart::Deal => layout.deal = 0,
            CardPart::Hands => layout.hands = Default::default(),
            CardPart::Passing => layout.promised.clear(),
            CardPart::Table => layout.table = CardSet::EMPTY,
            CardPart::Pile => (layout.pile, layout.top) = Default::default(),
            CardPart::Named => layout.named = None,
            CardPart::Turned => layout.turned = None,
            CardPart::Trumps => layout.trumps = layout.turned.map(|card| rules.deck.suit_of(card)),
            CardPart::Trick => layout.trick = Default::default(),
            CardPart::Leader => {
                let (turn, players) = (usize::from(setup.turn.player), self.rules.players);
                layout.leader =
                    (turn..players).chain(0..turn).find(|&it| layout.trick[it].is_some()).map(|it| it as u8);
            }
            CardPart::Stake => layout.stake = CardSet::EMPTY,
            CardPart::Won => layout.taken = Default::default(),
            CardPart::Spent => {
                layout.deck = rules.deck.all() - placed(layout, rules).into_iter().map(usize::from).collect()
            }
            CardPart::Tricks => layout.tricks = layout.taken.map(|taken| (taken.len() / self.rules.players) as u32),
            CardPart::HadTrick => layout.had_a_trick = layout.tricks.iter().any(|&tricks| tricks > 0),
            CardPart::Gone => {
                let trick = layout.trick.into_iter().flatten().filter(|_| !rules.at_once).map(usize::from).collect();
                layout.played = layout.taken.into_iter().fold(trick, |all: CardSet, taken| all | taken);
            }
            CardPart::Lead => layout.next = None,
            CardPart::Owed => layout.owed = 0,
            CardPart::Pot => layout.pot = 0,
            CardPart::Wagers => layout.wagers = Default::default(),
            CardPart::Bets => layout.bets = 0,
            CardPart::Spoken => layout.spoken = 0,
            CardPart::Folded => layout.folded = 0,
        }
    }

    pub(super) fn write_cards(&self, part: CardPart, setup: &Setup) -> String {
        let Some((layout, rules)) = setup.cards.as_deref().zip(self.rules.cards.as_ref()) else { return String::new() };
        let (deck, players) = (&rules.deck, self.rules.players);
        let list = |cards: &mut dyn Iterator<Item = Card>| joined(cards.map(|card| deck.notation(card)), ",");
        let set = |cards: CardSet| list(&mut cards_in(cards));
        let each = |of: &dyn Fn(usize) -> String| joined((0..players).map(of), "/");
        let suit = |suit: Option<u8>| or_none(suit.and_then(|suit| deck.suits.get(usize::from(suit)).cloned()));
        let player = |player| self.write_player(player);
        match part {
            CardPart::Deal => (layout.deal + 1).to_string(),
            CardPart::Hands => each(&|it| set(layout.hands[it])),
            CardPart::Passing => joined(
                layout.promised.iter().map(|it| format!("{}:{}", deck.notation(it.card), player(Some(it.to)))),
                ",",
            ),
            CardPart::Table => set(layout.table),
            CardPart::Pile => {
                list(&mut cards_in(layout.pile).filter(|&card| Some(card) != layout.top).chain(layout.top))
            }
            CardPart::Named => suit(layout.named),
            CardPart::Turned => list(&mut layout.turned.into_iter()),
            CardPart::Trumps => suit(layout.trumps),
            CardPart::Trick => each(&|it| list(&mut layout.trick[it].into_iter())),
            CardPart::Leader => player(layout.leader),
            CardPart::Stake => set(layout.stake),
            CardPart::Won => each(&|it| set(layout.taken[it])),
            CardPart::Spent => {
                set(deck.all() - layout.deck - placed(layout, rules).into_iter().map(usize::from).collect())
            }
            CardPart::Tricks => each(&|it| layout.tricks[it].to_string()),
            CardPart::HadTrick => write_flag(layout.had_a_trick),
            CardPart::Gone => set(layout.played),
            CardPart::Lead => player(layout.next),
            CardPart::Owed => layout.owed.to_string(),
            CardPart::Pot => layout.pot.to_string(),
            CardPart::Wagers => each(&|it| layout.wagers[it].to_string()),
            CardPart::Bets => layout.bets.to_string(),
            CardPart::Spoken => self.write_players(layout.spoken),
            CardPart::Folded => self.write_players(layout.folded),
        }
    }

    pub(super) fn read_cards(&self, part: CardPart, text: &str, setup: &mut Setup) -> Read {
        let (layout, rules) =
            setup.cards.as_deref_mut().zip(self.rules.cards.as_ref()).ok_or("this game has no cards")?;
        let (deck, players) = (&rules.deck, self.rules.players);
        let one = |text: &str| optional(text, |card| read_card(deck, card));
        let set = |text: &str| {
            parts(text, ',').try_fold(CardSet::EMPTY, |set, text| match read_card(deck, text)? {
                card if set.contains(card.into()) => Err(format!("{} is there twice", deck.notation(card))),
                card => Ok(set | CardSet::single(card.into())),
            })
        };
        let suit = |name: &str| {
            let suit = deck.suits.iter().position(|it| it == name);
            suit.map(|it| it as u8).ok_or_else(|| "that is no suit of the deck".to_owned())
        };
        let player = |name: &str| self.read_player(name);
        match part {
            CardPart::Deal => {
                layout.deal =
                    number(text)?.checked_sub(1).filter(|&it| it < rules.deals).ok_or("the game has no such deal")?
                        as u8
            }
            CardPart::Hands => read_each(text, &mut layout.hands[..players], set)?,
            CardPart::Passing => {
                for promise in parts(text, ',').take(MAX_CARDS + 1) {
                    let (card, to) = promise.split_once(':').ok_or("each is a card, `:` and who gets it")?;
                    let (card, to) = (read_card(deck, card)?, player(to)?);
                    let from = layout
                        .hands
                        .iter()
                        .position(|hand| hand.contains(card.into()))
                        .ok_or("a card that is being passed is still in a hand")?;
                    layout.promised.push(Promise { from: from as u8, to, card });
                }
            }
            CardPart::Table => layout.table = set(text)?,
            CardPart::Pile => (layout.pile, layout.top) = (set(text)?, one(text.rsplit(',').next().unwrap_or(text))?),
            CardPart::Named => layout.named = optional(text, suit)?,
            CardPart::Turned => layout.turned = one(text)?,
            CardPart::Trumps => layout.trumps = optional(text, suit)?,
            CardPart::Trick => read_each(text, &mut layout.trick[..players], one)?,
            CardPart::Leader => layout.leader = optional(text, player)?,
            CardPart::Stake => layout.stake = set(text)?,
            CardPart::Won => read_each(text, &mut layout.taken[..players], set)?,
            CardPart::Spent if !set(text)?.is_subset(&layout.deck) => {
                return Err("a card that is out of play lies nowhere else".to_owned());
            }
            CardPart::Spent => layout.deck -= set(text)?,
            CardPart::Tricks => read_each(text, &mut layout.tricks[..players], number)?,
            CardPart::HadTrick => layout.had_a_trick = read_flag(text)?,
            CardPart::Gone => layout.played = set(text)?,
            CardPart::Lead => layout.next = optional(text, player)?,
            CardPart::Owed => layout.owed = number(text)?.min((MAX_CARDS * MAX_SEATS) as u32) as u16,
            CardPart::Pot => {
                layout.pot = text.parse().ok().filter(|&pot| pot < 1 << 50).ok_or("that is no number of chips")?
            }
            CardPart::Wagers => read_each(text, &mut layout.wagers[..players], number)?,
            CardPart::Bets => layout.bets = number(text)?,
            CardPart::Spoken => layout.spoken = self.read_players(text)?,
            CardPart::Folded => layout.folded = self.read_players(text)?,
        }
        Ok(())
    }

    fn shuffles(&self) -> Read<&Shuffles> {
        self.rules.shuffles.as_ref().ok_or_else(|| "no piece of this game is shuffled".to_owned())
    }

    /// The pieces that have been turned up, as Chance's moves name them.
    pub(super) fn write_turned_up(&self, backs: &Backs) -> String {
        let Some(shuffles) = &self.rules.shuffles else { return String::new() };
        let turned = (0..shuffles.pieces.len()).filter(|&index| !backs.unturned.contains(index));
        joined(turned.map(|index| self.game.piece_notation(shuffles, index).replace("deal:", "")), ",")
    }

    pub(super) fn read_turned_up(&self, text: &str, backs: &mut Backs) -> Read {
        let shuffles = self.shuffles()?;
        for name in parts(text, ',') {
            let index = backs
                .unturned
                .iter()
                .find(|&index| self.game.piece_notation(shuffles, index).strip_prefix("deal:") == Some(name));
            backs
                .unturned
                .remove(index.ok_or_else(|| format!("`{}` is no shuffled piece, or is there twice", excerpt(name)))?);
        }
        Ok(())
    }

    /// `a1:black-bell/c2:black-star`.
    pub(super) fn write_known(&self, backs: &Backs) -> String {
        let known = backs.known.iter();
        joined(known.map(|&(spot, it)| format!("{}:{}", self.spot_name(spot), self.game.occupant_name(it))), "/")
    }

    pub(super) fn read_known(&self, text: &str, setup: &mut Setup) -> Read {
        let shuffles = self.shuffles()?;
        for known in parts(text, '/') {
            let (spot, name) = known.split_once(':').ok_or("each is a spot, `:` and the piece that lies there")?;
            let (spot, piece) = (self.read_spot(spot)?, self.game.occupant_named(name));
            let is_new = setup.backs.known.iter().all(|&(other, _)| other != spot);
            let has_room = shuffles.in_pairs && is_new && setup.cells[spot].is_some_and(|it| it.piece == shuffles.back);
            let piece = piece.filter(|it| has_room && shuffles.pieces.contains(&(it.color, it.piece)));
            let piece =
                piece.ok_or_else(|| format!("no such piece has been turned back on {}", self.spot_name(spot)))?;
            setup.backs.known.push((spot, piece));
        }
        setup.backs.known.sort_unstable();
        Ok(())
    }

    /// What the engine relies on.
    pub(super) fn refuse_cards(&self, draft: &Draft) -> Read {
        let setup = &draft.setup;
        if let Some(shuffles) = &self.rules.shuffles {
            let backs = setup.cells.iter().flatten().filter(|it| it.piece == shuffles.back).count();
            if backs > setup.backs.unturned.len() + setup.backs.known.len() {
                return Err("more pieces lie face down than are left to be turned up".to_owned());
            }
        }
        let Some((layout, rules)) = setup.cards.as_deref().zip(self.rules.cards.as_ref()) else { return Ok(()) };
        let mut cards = placed(layout, rules);
        cards.sort_unstable();
        if let Some(twice) = cards.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!("the {} lies in two places", rules.deck.name(twice[0])));
        }
        let sealed =
            (0..MAX_SEATS).filter_map(|player| Some((player, layout.trick[player].filter(|_| rules.at_once)?)));
        let chosen: Vec<Card> =
            sealed.clone().map(|(_, card)| card).chain(layout.promised.iter().map(|it| it.card)).collect();
        let has_a_trick = layout.trick.iter().any(Option::is_some);
        Err(match () {
            _ if sealed.clone().any(|(player, card)| !layout.hands[player].contains(card.into())) => {
                "a card that is played at once is still in its hand"
            }
            _ if chosen.iter().map(|&card| usize::from(card)).collect::<CardSet>().len() < chosen.len() => {
                "a card cannot be chosen twice"
            }
            _ if layout.leader.map_or(has_a_trick, |leader| layout.trick[usize::from(leader)].is_none()) => {
                "`leader=` names someone who has a card in the trick"
            }
            _ if layout.promised.iter().any(|it| it.from == it.to || rules.hands == Hands::FaceDown) => {
                "that card cannot be passed there"
            }
            _ if !setup.turn.awaits_effect()
                && draft.ended.is_none()
                && (layout.owed > 0 || !layout.promised.is_empty()) =>
            {
                "cards are owed or being passed only while an effect is waiting"
            }
            _ if layout.named.is_some() && layout.top.is_none() => "a suit is named only for the top of a pile",
            _ if layout.bets == 0 && layout.wagers.iter().any(|&wager| wager > 0) => {
                "there are wagers, so `bets=` is at least 1"
            }
            _ if layout.folded != 0 && rules.phases.iter().all(|play| play.betting.is_none()) => {
                "nobody folds in this game"
            }
            _ => return Ok(()),
        }
        .to_owned())
    }

    /// What the engine can tell of a card that is due, once the position is set up.
    pub(super) fn refuse_owed(&self, state: &State) -> Read {
        let (Some(layout), Some((.., effect))) = (state.layout(), state.acting()) else { return Ok(()) };
        let is_by_chance = state.awaits_chance();
        let is_blind = self.rules.cards.as_ref().is_some_and(|cards| cards.hands == Hands::FaceDown);
        let fits = match effect {
            Effect::Cards(CardEffect::Deal(..)) => layout.owed > 0 && is_by_chance,
            Effect::Cards(CardEffect::Give(GiveTo::Play, _)) => {
                let has_room = state.player_served().is_some_and(|player| layout.trick[player].is_none());
                layout.owed == 1
                    && is_by_chance
                    && state
                        .card_play()
                        .and_then(|play| play.goes_to)
                        .is_some_and(|to| has_room || to == PlayedTo::Pile)
            }
            Effect::Cards(CardEffect::Give(..)) => layout.owed > 0 && is_by_chance == is_blind,
            _ => layout.owed == 0,
        };
        if fits { Ok(()) } else { Err("`owed=` and `step=` do not fit the effect in hand".to_owned()) }
    }
}
