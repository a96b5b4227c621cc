//! What the cards are, and how they are dealt, played and bet on.

use super::cards_in_words;
use super::deck::ranks_in_words;
use super::deeds::toward;
use super::words::{limit_in_words, matching_in_words};
use crate::language::english::{SEATS, counted, words_if};
use crate::language::explain::Teller;
use crate::language::source::{capitalized, listed};
use crate::rules::{
    Amount, Betting, CardEffect, CardEvent, CardMeasure, CardPlay, CardRules, CardSet, DealTo, Deck, Effect, GiveTo,
    Hands, HowMany, PlayedTo, Reaction, Trigger, cards_in,
};

/// Whether a rule that acts comes from a sentence about cards or shuffled pieces, and is told with those.
pub(crate) fn is_told_with_the_cards(reaction: &Reaction) -> bool {
    matches!(reaction.trigger, Trigger::Cards(CardEvent::Dealing | CardEvent::Showdown) | Trigger::Flip)
        || matches!(reaction.effects[0].effect, Effect::Cards(CardEffect::Give(GiveTo::Play, _)))
}

impl Teller<'_> {
    pub fn cards(self, cards: &CardRules) -> Vec<String> {
        // How they are played is told with a turn.
        let CardRules {
            deck,
            hands,
            worths,
            value_limit,
            reuses_taken,
            deals,
            until,
            at_once: _,
            ties_stay: _,
            chips: _,
            phases: _,
        } = cards;
        let suits = if deck.suits.is_empty() { String::new() } else { format!(", in {}", listed(&deck.suits, "and")) };
        let mut points = vec![format!(
            "The deck has {}: from low to high {}{suits}.",
            counted(deck.size(), "card"),
            ranks_in_words(&deck.ranks)
        )];
        points.push(
            match hands {
                Hands::Private => "Only you see your hand.",
                Hands::FaceUp => "Everyone sees every hand.",
                Hands::FaceDown => "Your hand lies face down, and nobody sees it.",
            }
            .into(),
        );
        points.extend(values_in_words(deck, worths, *value_limit));
        for (index, phase) in self.rules.phases.iter().enumerate() {
            let is_dealt =
                |it: &&Reaction| it.trigger == Trigger::Cards(CardEvent::Dealing) && (it.in_phase || index == 0);
            let effects = phase.reactions.iter().filter(is_dealt).flat_map(|it| &it.effects);
            let steps: Vec<String> = effects
                .filter_map(
                    |deed| if let Effect::Cards(effect) = &deed.effect { Some(self.dealing(effect)) } else { None },
                )
                .collect();
            let when = if index == 0 { "To begin".to_owned() } else { format!("As phase {} begins", index + 1) };
            points.extend((!steps.is_empty()).then(|| format!("{when}, {}.", steps.join("; then "))));
        }
        points.extend(
            reuses_taken
                .then(|| "The cards that you take count as yours, and become your hand when it is empty.".into()),
        );
        if *deals > 1 {
            let until = until
                .as_ref()
                .map(|test| format!(", or fewer: none follows {} at the end of one, whoever you are", self.test(test)));
            points.push(format!(
                "A game has {deals} deals{}. Each goes through all the phases, and begins one seat further on.",
                until.unwrap_or_default()
            ));
        }
        if self.rules.reactions().any(|it| it.trigger == Trigger::Cards(CardEvent::Showdown)) {
            points.push("When a deal ends, the best poker hand of up to five cards from hand and table takes the pot. Ties share it.".into());
        }
        points
    }

    fn dealing(self, effect: &CardEffect) -> String {
        let count = |how_many: &HowMany| match how_many {
            HowMany::ByDeal(counts) if counts.len() > 1 => {
                format!("{} cards, deal by deal", listed(counts.iter().map(u8::to_string), "and"))
            }
            HowMany::ByDeal(counts) => counted(counts[0], "card"),
            HowMany::Amount(amount) => counted(amount.number, "card"),
            HowMany::Until(_) => "cards".to_owned(),
        };
        match effect {
            CardEffect::Deal(DealTo::EveryHand { last_is_trumps }, how_many) => {
                format!(
                    "each player is dealt {}{}",
                    count(how_many),
                    words_if(*last_is_trumps, ", and the last is shown for trumps")
                )
            }
            CardEffect::Deal(DealTo::Trumps, _) => "a card is turned up, and its suit is trumps".into(),
            CardEffect::Deal(DealTo::Pile, how_many) => format!("the pile gets {}", count(how_many)),
            CardEffect::Deal(DealTo::Table | DealTo::Hand, how_many) => {
                format!("the table gets {}, face up", count(how_many))
            }
            CardEffect::DealSuits => "each player gets a whole suit, in the order of the seats".into(),
            CardEffect::Ante(chips) => format!("each player pays {} into the pot", counted(chips, "chip")),
            CardEffect::Blinds(blinds) => format!(
                "the blinds of {} are bet from the first seat on",
                listed(blinds.iter().map(u32::to_string), "and")
            ),
            CardEffect::Give(..) | CardEffect::ClearTable | CardEffect::Showdown => String::new(),
        }
    }

    /// What a turn of the phase of this index may do with cards.
    pub fn card_play(self, index: usize) -> Vec<String> {
        let Some(cards) = &self.rules.cards else { return Vec::new() };
        let (deck, CardPlay { goes_to, must_follow, trumps, opener, limits, matching, wild, betting, first_bettor }) =
            (&cards.deck, &cards.phases[index]);
        let you = if self.rules.lacks_pieces() && self.rules.seeds.is_none() { "You" } else { "You may instead" };
        let card = if cards.hands == Hands::FaceDown { "your top card, by the move `play`," } else { "a card" };
        let has_trumps = trumps.is_some()
            || self.rules.effects().any(|it| {
                matches!(
                    it,
                    Effect::Cards(CardEffect::Deal(DealTo::Trumps | DealTo::EveryHand { last_is_trumps: true }, _))
                )
            });
        let mut points = Vec::from_iter(goes_to.map(|place| match place {
            PlayedTo::Pile => format!("{you} play {card} to the pile."),
            PlayedTo::Tricks if cards.at_once => format!(
                "{you} play {card} face down. When all have, the cards are turned over, and the highest rank takes the trick. On a tie they {}.",
                if cards.ties_stay { "stay for whoever takes the next" } else { "are out of play" }
            ),
            PlayedTo::Tricks => format!(
                "{you} play {card} to the trick. When all have, the highest {}of the suit led takes it and leads the next.",
                if has_trumps { "trump, or else the highest " } else { "card " }
            ),
        }));
        points.extend(trumps.map(|suit| format!("Trumps are {}.", deck.suits[usize::from(suit)])));
        points.extend(opener.map(|card| format!("Whoever holds the {} leads it to the first trick.", deck.name(card))));
        points.extend(must_follow.then(|| "You must play a card of the suit led if you have one.".into()));
        let limit = |&(limit, set)| {
            format!(
                "{} may not be {}, unless you have no other card to play.",
                capitalized(&cards_in_words(deck, set, "and")),
                limit_in_words(limit)
            )
        };
        points.extend(limits.iter().map(limit));
        points.extend(
            matching.map(|matching| {
                format!("Your card must match the top of the pile in {}.", matching_in_words(matching))
            }),
        );
        let names = words_if(!deck.suits.is_empty(), ", and you then name the suit");
        points.extend(
            (!wild.is_empty()).then(|| format!("You may always play {}{names}.", cards_in_words(deck, *wild, "or"))),
        );
        points.extend(betting.map(|Betting { size, most_bets }| {
            format!(
                "{you} check or bet, and after a bet you fold, call or raise. A bet or a raise is {}, and the round has at most {most_bets} of them. \
                 It ends in a stalemate when all who are still in have matched or checked. If only one is left, they take the pot and the deal ends.",
                counted(size, "chip")
            )
        }));
        points.extend(first_bettor.map(|seat| format!("The {} player of the deal speaks first.", SEATS[seat])));
        points
    }

    pub fn card_event(self, event: CardEvent) -> String {
        let one_of =
            |set| self.rules.cards.iter().map(|cards| cards_in_words(&cards.deck, set, "or")).collect::<String>();
        match event {
            CardEvent::Dealing | CardEvent::DealStart => {
                "once the cards of a deal are dealt, for each player in turn".into()
            }
            CardEvent::Showdown | CardEvent::DealEnd => "as a deal ends, for each player".into(),
            CardEvent::TrickStart => "before you lead a trick".into(),
            CardEvent::Playing(set) => format!("after you play {}", one_of(set)),
            CardEvent::Taking(set) => format!("each time that you take {}", one_of(set)),
            CardEvent::TakingTrick => "after you take a trick".into(),
            CardEvent::Tying => "after your card ties for a trick".into(),
        }
    }

    /// A verb, and the words after it.
    pub fn card_deed(self, effect: &CardEffect, your: &str) -> (&'static str, String) {
        let cards = |Amount { number, for_each }: Amount| {
            counted(number, "card")
                + &for_each.map(|it| format!(" for each {}", self.unit_for(it, your))).unwrap_or_default()
        };
        let to_the_table = |to| words_if(to != DealTo::Hand, " to the table");
        let verb = |to| if to == DealTo::Hand { "draw" } else { "deal" };
        match *effect {
            CardEffect::Deal(to, HowMany::Amount(amount)) => (verb(to), cards(amount) + to_the_table(to)),
            CardEffect::Deal(to, HowMany::Until(ref test)) => {
                (verb(to), format!("cards{} until {}", to_the_table(to), self.facts(test)))
            }
            CardEffect::Give(GiveTo::Pile | GiveTo::Play, amount) => ("discard", cards(amount) + " onto the pile"),
            CardEffect::Give(GiveTo::Stake, amount) => ("stake", cards(amount) + " on the next trick"),
            CardEffect::Give(GiveTo::Neighbor(neighbor), amount) => {
                ("send", format!("{} {}, who gets nothing until all have chosen", cards(amount), toward(neighbor)))
            }
            CardEffect::ClearTable => ("clear", "the table".into()),
            CardEffect::Deal(_, HowMany::ByDeal(_))
            | CardEffect::DealSuits
            | CardEffect::Ante(_)
            | CardEffect::Blinds(_)
            | CardEffect::Showdown => ("see", self.dealing(effect)),
        }
    }

    /// What a measure counts one for, and where.
    pub fn card_unit(self, measure: CardMeasure) -> (&'static str, &'static str) {
        match measure {
            CardMeasure::Cards => ("card", ""),
            CardMeasure::Value => ("point", " of card value in hand"),
            CardMeasure::Tricks => ("trick", ""),
            CardMeasure::TableCards => ("card", " on the table"),
            CardMeasure::TableValue => ("point", " of card value on the table"),
        }
    }
}

/// What the cards are worth, unless none is worth anything.
fn values_in_words(deck: &Deck, worths: &[[u32; 2]], limit: u32) -> Option<String> {
    let all = || cards_in(deck.all());
    let number = |card| deck.ranks[deck.rank_of(card)].parse::<u32>().ok();
    let numbered: CardSet = all().filter(|&card| number(card).is_some()).map(usize::from).collect();
    let is_its_number = |card| number(card).is_none_or(|number| worths[usize::from(card)] == [number; 2]);
    let plain = if all().all(is_its_number) { numbered } else { CardSet::EMPTY };
    let mut values: Vec<[u32; 2]> = (deck.all() - plain).iter().map(|card| worths[card]).collect();
    values.sort_unstable();
    values.dedup();
    let worth = |&[low, high]: &[u32; 2]| {
        let cards: CardSet = (deck.all() - plain).iter().filter(|&card| worths[card] == [low, high]).collect();
        let or_high = format!(" or {high}");
        format!("{low}{} for {}", words_if(high > low, &or_high), cards_in_words(deck, cards, "and"))
    };
    let numbers = (!plain.is_empty()).then(|| "its number for a number card".to_owned());
    let told = numbers.into_iter().chain(values.iter().map(worth)).collect::<Vec<_>>().join("; ");
    let choice =
        format!(" A card of two values has the one that gives the highest total up to {limit}, or else the lower.");
    let choice = words_if(values.iter().any(|[low, high]| low < high), &choice);
    worths.iter().any(|&worth| worth != [0; 2]).then(|| format!("A card's value is {told}.{choice}"))
}
