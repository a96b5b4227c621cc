//! The rules about cards that make no sense together, or with the rest of a file.

use super::CardSentence;
use super::lower::{PLAY, phases_of};
use super::syntax::ChipRule;
use crate::engine::Bet;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::dice::DiceSentence;
use crate::language::effects::EffectSentence;
use crate::language::english::counted;
use crate::language::kings::KingSentence;
use crate::language::stalemate::StalemateSentence;
use crate::language::turns::TurnSentence;
use crate::rules::{
    CardEffect, CardEvent, CardMeasure, CardPlay, CardRules, DealTo, Effect, Fact, GiveTo, Hands, HowMany, Measure,
    Neighbor, PlayedTo, Reaction, Rules, Test, Trigger, Whom,
};

/// What is missing, and a rule that would give it.
type Lack = Option<(&'static str, &'static str)>;

const NO_TRICKS: Lack = Some(("no cards are played in tricks here", "add `Cards are played in tricks`"));
const NO_PILE: Lack = Some(("no cards are played to the pile here", "add `Cards are played to the pile`"));
const NO_TIES: Lack =
    Some(("a trick can be tied only where cards are played at once", "add `Cards are played at once`"));
const NO_SUITS: Lack = Some(("the deck has no suits", "give it some, as in `Played with a deck of 1 to 9 in 4 suits`"));
const NO_BETS: Lack = Some(("there is no betting here", "add a rule such as `Players bet 2 at a time, up to 4 bets`"));
const VALUE: Measure = Measure::Cards(CardMeasure::Value);

fn has_tricks(plays: &[CardPlay]) -> bool {
    plays.iter().any(|play| play.goes_to == Some(PlayedTo::Tricks))
}

impl<'a> Checker<'a> {
    fn statement_of(self, reaction: &Reaction) -> &'a Statement {
        &self.script.file.statements[reaction.statement]
    }

    fn refuse_for(self, statement: &Statement, lack: Lack) {
        if let Some((message, help)) = lack.filter(|_| !self.script.has_error(|error| error.span() == statement.span)) {
            self.script.report_if_all_read(blame(statement, Code::Incompatible, message).with_help(help));
        }
    }

    pub(super) fn refuse_cards(self, cards: &CardRules, rules: &Rules) {
        for (statement, sentence) in self.script.all() {
            self.refuse_for(statement, self.lack_of(statement, sentence, cards, rules));
            if let Some((other, why)) = self.clash_of(statement, sentence, cards) {
                self.script.refuse_pair(statement, other, why);
            }
        }
        for reaction in rules.reactions() {
            self.refuse_for(self.statement_of(reaction), lack_of_reaction(reaction, cards, rules));
        }
        self.refuse_peeking(cards, rules);
        self.refuse_like_moves(cards, rules);
    }

    fn lack_of(self, statement: &Statement, sentence: &CardSentence, cards: &CardRules, rules: &Rules) -> Lack {
        let plays = &cards.phases[phases_of(statement, self.phase_count)];
        let deals_hands = || {
            self.script
                .all()
                .any(|(other, it)| matches!(it, CardSentence::Dealt(_)) && other.scope.phase == statement.scope.phase)
        };
        match sentence {
            CardSentence::MustFollow
            | CardSentence::TurnedForTrumps
            | CardSentence::LastForTrumps
            | CardSentence::DealtSuit
                if cards.deck.suits.is_empty() =>
            {
                NO_SUITS
            }
            CardSentence::MustMatch(matching) if matching.suit && cards.deck.suits.is_empty() => NO_SUITS,
            CardSentence::DealtSuit if cards.deck.suits.len() < rules.players => {
                Some(("the deck has fewer suits than there are players", "add suits, or deal a number of cards"))
            }
            CardSentence::LastForTrumps if !deals_hands() => Some((
                "no cards are dealt to the players here",
                "add a rule such as `Each player is dealt 13 cards` beside it",
            )),
            CardSentence::TurnedForTrumps | CardSentence::LastForTrumps if !has_tricks(&cards.phases) => NO_TRICKS,
            CardSentence::MustFollow
            | CardSentence::Trumps(_)
            | CardSentence::Leads(_)
            | CardSentence::Limit(..)
            | CardSentence::AtOnce
            | CardSentence::TakenReused
                if !has_tricks(plays) =>
            {
                NO_TRICKS
            }
            CardSentence::TiesStay if !cards.at_once => NO_TIES,
            CardSentence::MustMatch(_) | CardSentence::Wild(_)
                if plays.iter().all(|play| play.goes_to != Some(PlayedTo::Pile)) =>
            {
                NO_PILE
            }
            CardSentence::Chips(ChipRule::Bet(_), _) if rules.players < 2 => Some((
                "betting takes two players or more",
                "for a stake against a dealer, let a rule gain and lose chips",
            )),
            CardSentence::Chips(ChipRule::Bet(_), _) if plays.iter().any(|play| play.goes_to.is_some()) => Some((
                "a turn cannot be both a bet and the play of a card",
                "give the betting and the play a phase each",
            )),
            CardSentence::Chips(ChipRule::Blinds(_), _) if plays[0].betting.is_none() => NO_BETS,
            CardSentence::Chips(ChipRule::BetsFirst(_), _) if plays.iter().all(|play| play.betting.is_none()) => {
                NO_BETS
            }
            CardSentence::Chips(ChipRule::BetsFirst(seat), _) if *seat >= rules.players => {
                Some(("the game has no such player", "name an earlier seat"))
            }
            _ => None,
        }
    }

    /// Another rule with which a sentence cannot stand, and why.
    fn clash_of(
        self,
        statement: &Statement,
        sentence: &CardSentence,
        cards: &CardRules,
    ) -> Option<(&'a Statement, &'static str)> {
        let script = self.script;
        let face_down = script
            .stating(CardSentence::Hands(Hands::FaceDown))
            .map(|rule| (rule, "nobody chooses a card of a hand that is face down"));
        let at_once = script
            .stating(CardSentence::AtOnce)
            .map(|rule| (rule, "where cards are played at once, none is led and suits do not count"));
        match sentence {
            CardSentence::Deck(_) => {
                let swap = script
                    .stating(TurnSentence::OptionToSwap)
                    .map(|rule| (rule, "it is unclear who would hold which cards after a swap"));
                swap.or_else(|| {
                    self.counting_positions().map(|rule| {
                        (rule, "with cards a position seldom returns, so write `Stalemate after 200 turns`")
                    })
                })
            }
            CardSentence::MustFollow | CardSentence::Leads(_) | CardSentence::Limit(..) => at_once.or(face_down),
            CardSentence::Trumps(_) | CardSentence::TurnedForTrumps | CardSentence::LastForTrumps => at_once,
            CardSentence::MustMatch(_) | CardSentence::Wild(_) => face_down,
            CardSentence::PlayedTo(_) | CardSentence::AtOnce => self.judging_moves(),
            CardSentence::Chips(ChipRule::Bet(_), _) => {
                let is_beside = |other: &Statement| {
                    phases_of(other, cards.phases.len())
                        .any(|it| phases_of(statement, cards.phases.len()).contains(&it))
                };
                let long_turns = script.all().find(|(other, it)| {
                    matches!(it, TurnSentence::MovesPerTurn(_) | TurnSentence::FirstTurnMoves(_)) && is_beside(other)
                });
                let long_turns = long_turns.map(|(other, _)| other).or(script.stating(DiceSentence::EachIsAMove));
                long_turns.map(|rule| (rule, "a player would answer their own bet")).or_else(|| self.judging_moves())
            }
            _ => None,
        }
    }

    pub fn counting_positions(self) -> Option<&'a Statement> {
        self.script.find(|it| matches!(it, StalemateSentence::Occurs(_)))
    }

    /// A rule by which a move is legal only if it ends well, and why a card or a flip cannot be such a move.
    pub fn judging_moves(self) -> Option<(&'a Statement, &'static str)> {
        let rule = self
            .script
            .stating(KingSentence::Royal)
            .or(self.script.find(|it| matches!(it, EffectSentence::Forbids(_))));
        rule.map(|rule| (rule, "only the moves of pieces and options can be judged by what they leave"))
    }

    /// Refuses the rules by which a player's legal moves would depend on cards that they cannot see.
    fn refuse_peeking(self, cards: &CardRules, rules: &Rules) {
        let Some(deck) =
            self.script.find(|it| matches!(it, CardSentence::Deck(_))).filter(|_| cards.hands != Hands::FaceUp)
        else {
            return;
        };
        let is_blind = cards.hands == Hands::FaceDown;
        let peeks = |test: &Test| {
            let is_next = |fact: &Fact| matches!(fact, Fact::Has { next: true, measure: VALUE, .. });
            test.facts.iter().any(|fact| {
                is_next(fact)
                    || matches!(fact, Fact::Compared(fact, _) if is_next(fact))
                    || is_blind && fact.measures().contains(&VALUE)
            })
        };
        let lack =
            Some(("which moves are legal would tell of hidden cards", "ask about `cards`, or add `Hands are face up`"));
        for reaction in rules.reactions() {
            let is_option = matches!(reaction.trigger, Trigger::Option(_));
            let limits_a_move = |whom, effect: &Effect| match effect {
                Effect::Pay(..) => is_option && (is_blind || whom != Whom::Player),
                Effect::Choose(_) => is_blind,
                _ => false,
            };
            if is_option && reaction.test.iter().any(peeks)
                || reaction
                    .effects
                    .iter()
                    .any(|it| limits_a_move(it.whom, &it.effect) && it.effect.measures().contains(&VALUE))
            {
                self.refuse_for(self.statement_of(reaction), lack);
            }
        }
        let is_judged = self.judging_moves().is_some() && rules.looks_at_hands();
        if is_judged || rules.every_piece().flat_map(|piece| piece.tests()).any(peeks) {
            self.refuse_for(deck, lack);
        }
    }

    /// Refuses the moves that would be written like a card or a bet.
    fn refuse_like_moves(self, cards: &CardRules, rules: &Rules) {
        let has_bets = cards.phases.iter().any(|play| play.betting.is_some());
        for reaction in rules.reactions() {
            let Trigger::Option(index) = reaction.trigger else { continue };
            let name = &rules.option_names[index];
            let is_taken = cards.deck.read(name).is_some()
                || has_bets && Bet::ALL.iter().any(|bet| bet.word() == name)
                || name == PLAY && rules.option_names[index + 1..].contains(name);
            let lack = ("an option is played by its name, and this is another move of the game", "choose another word");
            self.refuse_for(self.statement_of(reaction), is_taken.then_some(lack));
        }
        let names_spots_by_a_number = !rules.board.spots().is_empty()
            && rules.board.dimensions() - usize::from(rules.board.stack_count().is_some()) == 1;
        if let Some(deck) = self.script.find(|it| matches!(it, CardSentence::Deck(_)))
            && names_spots_by_a_number
            && cards.deck.suits.is_empty()
            && cards.deck.ranks.iter().any(|rank| rank.parse::<u32>().is_ok())
        {
            self.refuse_for(
                deck,
                Some((
                    "these cards would be written like the spots of the board",
                    "give them a suit, as in `in 1 suit`",
                )),
            );
        }
    }

    /// Refuses a first phase that deals more cards than there are.
    pub(super) fn refuse_short_deck(self, cards: &CardRules, rules: &Rules) {
        let mut needed = 0;
        for reaction in rules.phases[0].reactions.iter().filter(|it| it.trigger == Trigger::Cards(CardEvent::Dealing)) {
            needed += match &reaction.effects[0].effect {
                Effect::Cards(CardEffect::Deal(_, HowMany::ByDeal(counts))) => {
                    rules.players * usize::from(counts.iter().take(cards.deals as usize).copied().max().unwrap_or(0))
                }
                Effect::Cards(CardEffect::Deal(_, HowMany::Amount(amount))) => amount.number as usize,
                Effect::Cards(CardEffect::DealSuits) => rules.players * cards.deck.ranks.len(),
                _ => 0,
            };
            if needed > cards.deck.size() {
                let message = format!(
                    "this brings the deal to {}, but the deck has {}",
                    counted(needed, "card"),
                    cards.deck.size()
                );
                return self.script.report(
                    blame(self.statement_of(reaction), Code::WrongCount, message)
                        .with_help("deal fewer, or use a larger deck"),
                );
            }
        }
    }

    pub(super) fn warn_of_cards(self, cards: &CardRules, rules: &Rules) {
        let of_rules =
            rules.rankings.iter().map(|ranking| ranking.measure).chain(rules.effects().flat_map(Effect::measures));
        let mut measures = of_rules.chain(rules.tests().flat_map(|test| &test.facts).flat_map(Fact::measures));
        let counts_value =
            measures.any(|it| matches!(it, Measure::Cards(CardMeasure::Value | CardMeasure::TableValue)));
        let worth = self.script.find(|it| matches!(it, CardSentence::Worth { .. } | CardSentence::WorthRank));
        let fills_hands = rules.effects().any(|it| {
            matches!(
                it,
                Effect::Cards(CardEffect::DealSuits | CardEffect::Deal(DealTo::Hand | DealTo::EveryHand { .. }, _))
            )
        });
        let has_showdown = rules.effects().any(|it| *it == Effect::Cards(CardEffect::Showdown));
        let pays_in = self.script.find(|it| matches!(it, CardSentence::Chips(ChipRule::Ante(_) | ChipRule::Bet(_), _)));
        for (statement, sentence) in self.script.all() {
            let (why, help) = match sentence {
                CardSentence::Deck(_) if counts_value && worth.is_none() => (
                    "a rule counts `card value`, but no card is worth anything",
                    "add a rule such as `Cards are worth their rank`",
                ),
                CardSentence::Worth { .. } | CardSentence::WorthRank if !counts_value => (
                    "no rule counts `card value`",
                    "add one such as `Least card value wins`; for cards in tricks, write `After taking a heart, score 1 point`",
                ),
                CardSentence::PlayedTo(_) if !fills_hands => {
                    ("nobody ever has a card", "add a rule such as `Each player is dealt 5 cards`")
                }
                CardSentence::Wild(_) if cards.phases.iter().all(|play| play.matching.is_none()) => {
                    ("any card may be played anyway", "add `Must match the pile in suit or rank`")
                }
                CardSentence::Chips(ChipRule::Showdown, _) if pays_in.is_none() => {
                    ("nothing is paid into the pot", "add a rule such as `Each player antes 1`")
                }
                CardSentence::Chips(..)
                    if !has_showdown && pays_in.is_some_and(|first| first.span == statement.span) =>
                {
                    ("nobody gets the pot unless all the others fold", "add `The best poker hand takes the pot`")
                }
                _ => continue,
            };
            self.script.report(blame(statement, Code::NoEffect, why).with_help(help));
        }
    }
}

fn lack_of_reaction(reaction: &Reaction, cards: &CardRules, rules: &Rules) -> Lack {
    let is_played = cards.phases.iter().any(|play| play.goes_to.is_some());
    let of_event = match reaction.trigger {
        Trigger::Cards(CardEvent::TrickStart | CardEvent::Taking(_) | CardEvent::TakingTrick)
            if !has_tricks(&cards.phases) =>
        {
            NO_TRICKS
        }
        Trigger::Cards(CardEvent::Tying) if !cards.at_once => NO_TIES,
        Trigger::Cards(CardEvent::Playing(_)) if !is_played => {
            Some(("no cards are played", "add `Cards are played in tricks` or `Cards are played to the pile`"))
        }
        _ => None,
    };
    of_event.or_else(|| {
        reaction.effects.iter().find_map(|deed| match deed.effect {
            Effect::Cards(CardEffect::Give(GiveTo::Stake, _)) if !has_tricks(&cards.phases) => NO_TRICKS,
            Effect::Cards(CardEffect::Give(GiveTo::Neighbor(_), _)) if cards.hands == Hands::FaceDown => Some((
                "cards cannot be passed from a hand that is face down",
                "delete this rule, or `Hands are face down`",
            )),
            Effect::Cards(CardEffect::Give(GiveTo::Neighbor(Neighbor::Across), _)) if rules.players % 2 == 1 => Some((
                "with an odd number of players, nobody sits across",
                "pass `to the next player` or `to the previous player`",
            )),
            _ => None,
        })
    })
}
