//! From the sentences about cards to the rules of each phase, and to the rules that deal.

use super::CardSentence;
use super::syntax::ChipRule;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Statement};
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::family::Lower;
use crate::language::source::Span;
use crate::language::spelling::singular;
use crate::rules::{
    Amount, CardEffect, CardEvent, CardMeasure, CardPlay, CardRules, DealTo, Deck, Effect, Fact, GiveTo, Hands,
    HowMany, MAX_DEALS, Phase, PlayedTo, Rules, StatementId, Test, Trigger, cards_in,
};

/// The move of a player whose hand is face down.
pub(super) const PLAY: &str = "play";

impl Lower for CardSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let Some(deck) = checker.deck else {
            return checker
                .script
                .all::<Self>()
                .take(1)
                .for_each(|(statement, _)| checker.require_deck(statement.span));
        };
        let mut cards = CardRules {
            deck: deck.clone(),
            hands: Hands::Private,
            worths: vec![[0; 2]; deck.size()],
            value_limit: 0,
            at_once: false,
            ties_stay: false,
            reuses_taken: false,
            chips: None,
            deals: 1,
            until: None,
            phases: vec![CardPlay::default(); checker.phase_count],
        };
        // A phase's own rule replaces the general one, and any worth that of the rank.
        let mut sentences: Vec<_> = checker.script.all().collect();
        sentences.sort_by_key(|&(statement, sentence)| (statement.scope.phase.is_some(), *sentence != Self::WorthRank));
        sentences.into_iter().for_each(|(statement, sentence)| checker.settle(statement, sentence, &mut cards));
        checker.script.numbered().for_each(|(id, _, sentence)| checker.add_dealing(id, sentence, rules));
        checker.finish_cards(&mut cards, rules);
        rules.phases.iter_mut().for_each(Phase::allow_repetition);
        rules.cards = Some(cards);
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        rules.cards.iter().for_each(|cards| checker.refuse_cards(cards, rules));
    }

    fn refuse_start(checker: Checker, rules: &Rules) {
        rules.cards.iter().for_each(|cards| checker.refuse_short_deck(cards, rules));
    }

    fn warn(checker: Checker, rules: &Rules) {
        rules.cards.iter().for_each(|cards| checker.warn_of_cards(cards, rules));
    }
}

/// The indices of the phases in which a statement holds.
pub(super) fn phases_of(statement: &Statement, count: usize) -> std::ops::Range<usize> {
    statement.scope.phase.map_or(0..count, |number| number.value as usize - 1..number.value as usize)
}

/// A number counts as itself, and any other rank as one more than the one below.
fn worths_by_rank(deck: &Deck) -> Vec<[u32; 2]> {
    let of_ranks: Vec<u32> = deck
        .ranks
        .iter()
        .scan(0, |worth, rank| {
            *worth = rank.parse().unwrap_or(*worth + 1);
            Some(*worth)
        })
        .collect();
    cards_in(deck.all()).map(|card| [of_ranks[deck.rank_of(card)]; 2]).collect()
}

/// The number for each deal, from those at which the count turns.
fn by_deal(turns: &[u32]) -> Vec<u8> {
    let mut counts = vec![turns[0] as u8];
    for &next in turns {
        while let Some(&last) = counts.last().filter(|&&last| u32::from(last) != next) {
            counts.push(if u32::from(last) < next { last + 1 } else { last - 1 });
        }
    }
    counts
}

impl Checker<'_> {
    /// Refuses the words at `span` in a game without cards.
    pub fn require_deck(self, span: Span) {
        if self.deck.is_none() && !self.script.has_error(|error| error.code() == Code::NoDeck.name()) {
            let error = Diagnostic::new(Code::NoDeck, span, "this needs cards, but the game has no deck");
            self.script.report_if_all_read(error.with_help("add a rule such as `Played with a standard deck`"));
        }
    }

    /// The measure that `cards` or `tricks` is, unless the file has a piece of that name.
    pub fn card_measure(self, name: &Name) -> Option<CardMeasure> {
        let measure = match singular(&name.text).as_str() {
            "card" => CardMeasure::Cards,
            "trick" => CardMeasure::Tricks,
            _ => return None,
        };
        (!self.names.contains(name) && self.counters.index(name).is_none()).then_some(measure)
    }

    /// Notes what a sentence says, other than what is dealt.
    fn settle(self, statement: &Statement, sentence: &CardSentence, cards: &mut CardRules) {
        let mut plays = cards.phases[phases_of(statement, self.phase_count)].iter_mut();
        match sentence {
            CardSentence::Hands(hands) => cards.hands = *hands,
            CardSentence::Deals(count) => cards.deals = *count,
            CardSentence::DealsUntil(test) => cards.until = Some(self.test(test)),
            CardSentence::WorthRank => cards.worths = worths_by_rank(&cards.deck),
            CardSentence::Worth { cards: list, values, limit } => {
                self.card_set(list).iter().for_each(|card| cards.worths[card] = *values);
                let differs = |it: &CardSentence| matches!(it, CardSentence::Worth { limit: Some(other), .. } if limit.is_some_and(|it| it != *other));
                if let Some(other) = self.script.find(differs).filter(|other| other.span < statement.span) {
                    self.script.report(contradiction(other, statement, "a hand can aim for only one total"));
                }
                cards.value_limit = limit.unwrap_or(cards.value_limit);
            }
            CardSentence::AtOnce => cards.at_once = true,
            CardSentence::TiesStay => cards.ties_stay = true,
            CardSentence::TakenReused => cards.reuses_taken = true,
            CardSentence::PlayedTo(place) => plays.for_each(|play| play.goes_to = Some(*place)),
            CardSentence::MustFollow => plays.for_each(|play| play.must_follow = true),
            CardSentence::Trumps(suit) => {
                self.suit(suit).into_iter().for_each(|suit| plays.by_ref().for_each(|play| play.trumps = Some(suit)))
            }
            CardSentence::TurnedForTrumps | CardSentence::LastForTrumps => plays.for_each(|play| play.trumps = None),
            CardSentence::Leads(card) => match self.cards_of(card) {
                Some(set) if set.len() > 1 => {
                    let error = blame(statement, Code::TwoReadings, "this is several cards, and only one can lead");
                    self.script.report(error.with_help("name one, as in `The 2 of clubs leads`"));
                }
                set => plays.for_each(|play| play.opener = set.and_then(|set| cards_in(set).next())),
            },
            CardSentence::Limit(limit, list) => {
                let set = self.card_set(list);
                plays
                    .filter(|play| self.script.has_room(play.limits.len(), "limits on cards", statement.span))
                    .for_each(|play| play.limits.push((*limit, set)));
            }
            CardSentence::MustMatch(matching) => plays.for_each(|play| play.matching = Some(*matching)),
            CardSentence::Wild(list) => {
                let set = self.card_set(list);
                plays.for_each(|play| play.wild |= set);
            }
            CardSentence::Chips(rule, name) => {
                cards.chips = self.measured_counter(name);
                match rule {
                    ChipRule::Bet(betting) => plays.for_each(|play| play.betting = Some(*betting)),
                    ChipRule::BetsFirst(seat) => plays.for_each(|play| play.first_bettor = Some(*seat)),
                    ChipRule::Ante(_) | ChipRule::Blinds(_) | ChipRule::Showdown => {}
                }
            }
            // `deck_of` and `add_dealing` read these.
            CardSentence::Deck(_) | CardSentence::Aces { .. } => {}
            CardSentence::Dealt(_)
            | CardSentence::DealtSuit
            | CardSentence::ToTable { .. }
            | CardSentence::StartsPile(_) => {}
        }
    }

    fn add_dealing(self, id: StatementId, sentence: &CardSentence, rules: &mut Rules) {
        let statement = &self.script.file.statements[id];
        let deal = |to, number| CardEffect::Deal(to, HowMany::Amount(Amount { number, for_each: None }));
        let effect = match sentence {
            CardSentence::Dealt(counts) => {
                let beside = || self.script.all().filter(|(other, _)| other.scope.phase == statement.scope.phase);
                let last = beside().filter(|(_, it)| matches!(it, CardSentence::Dealt(_))).last();
                let last_is_trumps = last.is_some_and(|(last, _)| last.span == statement.span)
                    && beside().any(|(_, it)| *it == CardSentence::LastForTrumps);
                CardEffect::Deal(DealTo::EveryHand { last_is_trumps }, HowMany::ByDeal(by_deal(counts)))
            }
            CardSentence::DealtSuit => CardEffect::DealSuits,
            CardSentence::ToTable { count, is_dealer: _ } => deal(DealTo::Table, *count),
            CardSentence::StartsPile(count) => deal(DealTo::Pile, *count),
            CardSentence::TurnedForTrumps => deal(DealTo::Trumps, 1),
            CardSentence::Chips(ChipRule::Ante(chips), _) => CardEffect::Ante(*chips),
            CardSentence::Chips(ChipRule::Blinds(blinds), _) => CardEffect::Blinds(blinds.clone()),
            CardSentence::Chips(ChipRule::Showdown, _) => CardEffect::Showdown,
            _ => return,
        };
        let event = if effect == CardEffect::Showdown { CardEvent::Showdown } else { CardEvent::Dealing };
        self.add_plain_reaction(id, Trigger::Cards(event), None, vec![Effect::Cards(effect)], rules);
    }

    /// Fills in what follows from several sentences, and drops the general rules where a phase has no use for them.
    fn finish_cards(self, cards: &mut CardRules, rules: &mut Rules) {
        let only_at_once = cards.at_once && cards.phases.iter().all(|play| play.goes_to.is_none());
        for play in &mut cards.phases {
            if only_at_once && play.betting.is_none() {
                play.goes_to = Some(PlayedTo::Tricks);
            }
            let CardPlay { goes_to, matching, wild, betting, first_bettor, .. } = *play;
            match goes_to {
                Some(PlayedTo::Tricks) => (play.matching, play.wild) = Default::default(),
                Some(PlayedTo::Pile) => *play = CardPlay { goes_to, matching, wild, betting, ..CardPlay::default() },
                None => *play = CardPlay { betting, ..CardPlay::default() },
            }
            play.first_bettor = first_bettor.filter(|_| betting.is_some());
        }
        if self.script.find(|it| matches!(it, CardSentence::Deals(_))).is_none() {
            let schedules = self.script.all().filter_map(|(_, it)| {
                if let CardSentence::Dealt(counts) = it { Some(by_deal(counts).len()) } else { None }
            });
            cards.deals = if cards.until.is_some() {
                MAX_DEALS
            } else {
                schedules.max().map_or(1, |deals| deals as u32).min(MAX_DEALS)
            };
        }
        let face_down =
            self.script.numbered::<CardSentence>().find(|(.., it)| **it == CardSentence::Hands(Hands::FaceDown));
        if let Some((id, ..)) = face_down.filter(|_| cards.phases.iter().any(|play| play.goes_to.is_some())) {
            let test = Test { facts: vec![Fact::CanPlay(true)], any: false, negated: false };
            let effect = Effect::Cards(CardEffect::Give(GiveTo::Play, Amount { number: 1, for_each: None }));
            rules.option_names.push(PLAY.to_owned());
            self.add_plain_reaction(id, Trigger::Option(rules.option_names.len() - 1), Some(test), vec![effect], rules);
        }
    }
}
